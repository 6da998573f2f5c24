"""The preview of a label import: what matched, what did not, and which classes will count."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QCheckBox, QListWidget, QListWidgetItem, QPlainTextEdit, QWidget

from cracklab.arrays import Array
from cracklab.errors import CrackLabError
from cracklab.exchange.class_pictures import PICTURE_PX
from cracklab.exchange.importing import Import, outcome
from cracklab.wording import counted
from cracklab_app.dialogs.form import Form
from cracklab_app.dialogs.progress import Outcome, Progress, change_photos
from cracklab_app.state.session import Session
from cracklab_app.widgets.basics import picture_icon, sentence

MAX_LISTED, SHOWN_CLASSES = 500, 3


class LabelsForm(Form):
    def __init__(self, parent: QWidget, session: Session, found: Import, pictures: dict[str, Array]) -> None:
        classes, matched = found.matches.classes(), set(found.matched)
        default = classes.default_cracks(classes.default_areas)
        self._parent, self._session, self._found = parent, session, found
        self._names, self._needs_a_choice = [name for name, _ in classes.photos.most_common()], default != []
        self.classes = QListWidget()
        self.classes.setIconSize(QSize(PICTURE_PX, PICTURE_PX))
        self.classes.setMinimumHeight(min(len(pictures), SHOWN_CLASSES) * (PICTURE_PX + 12))
        for name in self._names:
            item = QListWidgetItem(classes.title(name), self.classes)
            item.setCheckState(Qt.CheckState.Checked if name in (default or ()) else Qt.CheckState.Unchecked)
            if name in pictures:
                item.setIcon(picture_icon(pictures[name]))
        reviewed = sum(record.name in matched and record.worked_on for record in session.records.values())
        self.overwrite = QCheckBox(f"Replace the review or the earlier labels of {counted(reviewed, 'photo')}")
        problems = found.problems()
        fields: dict[str, QWidget] = {"Count as cracks": self.classes}
        if problems:
            fields[f"Not used ({len(problems):,})"] = QPlainTextEdit("\n".join(problems[:MAX_LISTED]), readOnly=True)
        fields |= {"": self.overwrite} if reviewed else {}
        text = f"{found.summary()}\nLabels from other programs count as approved."
        if default is None:
            text += f"\n{sentence(classes.problem or 'it is not clear which classes are cracks')} Tick those that are."
        super().__init__(parent, "Import labels", text, fields, "Import", self._import)
        self.resize(680, self.height())
        self.ok.setEnabled(bool(matched))

    def _import(self) -> None:
        states = (self.classes.item(line).checkState() for line in range(self.classes.count()))
        chosen = [name for name, state in zip(self._names, states, strict=True) if state == Qt.CheckState.Checked]
        if self._needs_a_choice and not chosen:
            raise CrackLabError("tick the classes that are cracks")
        found, reviews, overwrite = self._found.labelled(), self._session.reviews, self.overwrite.isChecked()

        def work(progress: Progress) -> Outcome:
            done = []
            for photo in found.into(reviews, found.matches.classes().choice(chosen, {}), overwrite=overwrite):
                done.append(photo)
                progress(len(done), len(found.photos))
            return outcome(done), {photo.name: photo.error for photo in done if photo.error}

        change_photos(self._parent, self._session, "Importing labels", work)
