"""The preview of a label import: what matched, what did not, and which classes will count."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QListWidget, QListWidgetItem, QPlainTextEdit, QWidget

from cracklab.errors import CrackLabError
from cracklab.exchange.importing import Import, is_engineers
from cracklab.exchange.matching import crack_classes
from cracklab.project.records import PhotoRecord
from cracklab.wording import counted
from cracklab_app.dialogs.form import Form

MAX_LISTED = 500


class LabelsForm(Form):
    def __init__(
        self, parent: QWidget, found: Import, records: Iterable[PhotoRecord], run: Callable[[list[str], bool], None]
    ) -> None:
        present, matched = found.matches.classes(), set(found.matched)
        self._names, self._run, chosen = list(present), run, crack_classes(present) or []
        self.classes = QListWidget()
        for name, count in present.items():
            item = QListWidgetItem(f"{name or '(no name)'}  ({count:,})", self.classes)
            item.setCheckState(Qt.CheckState.Checked if name in chosen else Qt.CheckState.Unchecked)
        reviewed = sum(record.name in matched and is_engineers(record) for record in records)
        self.overwrite = QCheckBox(f"Replace my own review of {counted(reviewed, 'photo')}")
        problems = [*(f"{name}: {cause}" for name, cause in found.unusable.items()), *found.matches.unmatched.values()]
        fields: dict[str, QWidget] = {"Count as cracks": self.classes}
        if problems:
            fields[f"Not used ({len(problems):,})"] = QPlainTextEdit("\n".join(problems[:MAX_LISTED]), readOnly=True)
        fields |= {"": self.overwrite} if reviewed else {}
        text = f"{found.summary()}\nThose photos will count as approved."
        super().__init__(parent, "Import labels", text, fields, "Import", self._import)
        self.resize(680, self.height())
        self.ok.setEnabled(bool(matched))

    def _import(self) -> None:
        states = (self.classes.item(line).checkState() for line in range(self.classes.count()))
        chosen = [name for name, state in zip(self._names, states, strict=True) if state == Qt.CheckState.Checked]
        if self._names and not chosen:
            raise CrackLabError("tick the classes that are cracks")
        self._run(chosen, self.overwrite.isChecked())
