"""A dialog of labelled fields that stays open, and says why, until what was typed can be used."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QFormLayout, QLayout, QWidget

from cracklab.errors import CrackLabError
from cracklab.project.records import PhotoRecord
from cracklab.wording import counted
from cracklab_app.state.session import Session
from cracklab_app.widgets.basics import column, label, sentence


class Form(QDialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        explanation: str,
        fields: Mapping[str, QWidget | QLayout],
        verb: str,
        apply: Callable[[], object],
        share_of_window: float = 0,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(500)
        self.fields, self._apply = fields, apply
        self.explanation, self.problem = label(explanation, "muted", wrap=True), label(role="problem", wrap=True)
        rows = QFormLayout(fieldGrowthPolicy=QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for text, field in fields.items():
            rows.addRow(text, field)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.ok = buttons.addButton(verb, QDialogButtonBox.ButtonRole.AcceptRole)
        self.ok.setProperty("role", "primary")
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.setLayout(column(self.explanation, rows, self.problem, buttons, margin=16, spacing=12))
        self.ok.setDefault(True)
        self.problem.hide()
        if share_of_window:
            self.resize(parent.window().size() * share_of_window)
        self.open()

    def accept(self) -> None:
        try:
            self._apply()
        except CrackLabError as error:
            self.problem.setText(sentence(str(error)))
            self.problem.show()
        else:
            super().accept()


class PhotoChoice(QComboBox):
    """Which photos a change is for."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        here, listed = session.record, [session.records[photo_id] for photo_id in session.order]
        same_visit = [record for record in session.records.values() if here and record.visit == here.visit]
        beside = [record for record in same_visit if here and record.folder == here.folder]
        self._choices = [[here] if here else []]
        self.addItem("This photo")
        for text, records in (
            ("The {} in the list", listed),
            ("The {} of this photo's visit", same_visit * session.is_revisited),
            ("The {} in this photo's folder", beside),
        ):
            if records and not any(len(records) == len(each) and set(records) == set(each) for each in self._choices):
                self._choices.append(records)
                self.addItem(text.format(counted(len(records), "photo")))

    def records(self) -> list[PhotoRecord]:
        return self._choices[self.currentIndex()]
