"""The preview of a label import: what matched, what did not, and which classes will count."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QListWidget, QListWidgetItem, QPlainTextEdit, QWidget

from cracklab.errors import CrackLabError
from cracklab.exchange.importing import Import, outcome
from cracklab.exchange.matching import crack_classes
from cracklab.wording import counted
from cracklab_app.dialogs.form import Form
from cracklab_app.dialogs.progress import Outcome, Progress, change_photos
from cracklab_app.state.session import Session

MAX_LISTED = 500


class LabelsForm(Form):
    def __init__(self, parent: QWidget, session: Session, found: Import) -> None:
        present, matched = found.matches.classes(), set(found.matched)
        self._parent, self._session, self._found = parent, session, found
        self._names, chosen = list(present), crack_classes(present) or []
        self.classes = QListWidget()
        for name, count in present.items():
            item = QListWidgetItem(f"{name or '(no name)'}  ({count:,})", self.classes)
            item.setCheckState(Qt.CheckState.Checked if name in chosen else Qt.CheckState.Unchecked)
        reviewed = sum(record.name in matched and record.worked_on for record in session.records.values())
        self.overwrite = QCheckBox(f"Replace the review or the earlier labels of {counted(reviewed, 'photo')}")
        problems = [*(f"{name}: {cause}" for name, cause in found.unusable.items()), *found.matches.unmatched.values()]
        fields: dict[str, QWidget] = {"Count as cracks": self.classes}
        if problems:
            fields[f"Not used ({len(problems):,})"] = QPlainTextEdit("\n".join(problems[:MAX_LISTED]), readOnly=True)
        fields |= {"": self.overwrite} if reviewed else {}
        text = f"{found.summary()}\nLabels from other programs count as approved."
        super().__init__(parent, "Import labels", text, fields, "Import", self._import)
        self.resize(680, self.height())
        self.ok.setEnabled(bool(matched))

    def _import(self) -> None:
        states = (self.classes.item(line).checkState() for line in range(self.classes.count()))
        chosen = [name for name, state in zip(self._names, states, strict=True) if state == Qt.CheckState.Checked]
        if self._names and not chosen:
            raise CrackLabError("tick the classes that are cracks")
        found, reviews, overwrite = self._found.labelled(), self._session.reviews, self.overwrite.isChecked()

        def work(progress: Progress) -> Outcome:
            done = []
            for photo in found.into(reviews, chosen, overwrite=overwrite):
                done.append(photo)
                progress(len(done), len(found.photos))
            return outcome(done), {photo.name: photo.error for photo in done if photo.error}

        change_photos(self._parent, self._session, "Importing labels", work)
