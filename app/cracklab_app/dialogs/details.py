"""The dialog for a report's details, its unit and its width classes."""

from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QFormLayout, QHeaderView, QLineEdit, QTableWidget, QTableWidgetItem, QWidget

from cracklab.measure.units import Unit
from cracklab.measure.width_classes import COLOURS, WidthTable, bundled_tables
from cracklab.profile import Profile, load_profile, usable_profile
from cracklab.project.details import FIELDS, Details, has_firm, remembering_firm
from cracklab_app.dialogs.firm import LogoField, PaperChoice
from cracklab_app.dialogs.form import Form
from cracklab_app.state.session import Session
from cracklab_app.widgets.basics import column, combo, label, row

CUSTOM = "Custom"


class DetailsForm(Form):
    def __init__(self, parent: QWidget, session: Session) -> None:
        details, self._session = session.details, session
        self._tables = bundled_tables() | {details.table.name: details.table}
        self.logo, self.paper = LogoField(details.logo), PaperChoice(details.paper)
        self.remember = QCheckBox("Remember the firm, logo and paper for my new projects")
        # Only the first time: a firm that is remembered, or one that a colleague has entered, needs asking for.
        self.remember.setChecked(has_firm(Details(), usable_profile()) and has_firm(details, Profile()))
        self.texts = {name: QLineEdit(details.texts.get(name, ""), maxLength=300) for name in FIELDS}
        self.unit = combo({"Millimetres": "mm", "Inches": "in"})
        self.unit.setCurrentIndex(self.unit.findData(str(details.unit)))
        self.table = combo({name: name for name in self._tables})
        self.table.setCurrentText(details.table.name)
        self._source = label(role="muted", wrap=True)
        self.classes = QTableWidget(len(COLOURS), 2)
        self.classes.setHorizontalHeaderLabels(["Widest, in mm", "Name"])
        self.classes.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.classes.verticalHeader().setDefaultSectionSize(22)
        self.classes.verticalHeader().hide()
        job = QFormLayout(verticalSpacing=6)
        for name, field in {**self.texts, "Logo": self.logo, "Paper": self.paper, "Unit": self.unit}.items():
            job.addRow(name, field)
        job.addRow(self.remember)
        sides = row(job, column(label("Width classes", "heading"), self.table, self._source, self.classes), spacing=24)
        self.classes.setMinimumSize(360, 195)
        text = "Edit the limits to make a table of your own. The last class has none, and < 0.3 leaves 0.3 to the next."
        super().__init__(parent, "Report details", text, {"": sides}, "Save", self._save)
        self.resize(820, self.height())
        self.table.currentIndexChanged.connect(self._show_table)
        self._show_table()

    def load_logo(self, path: Path) -> None:
        self.logo.load(path)

    def _show_table(self) -> None:
        table = self._tables[self.table.currentText()]
        self._source.setText(table.source)
        for line in range(self.classes.rowCount()):
            for place, texts in enumerate((table.limits, table.labels)):
                self.classes.setItem(line, place, QTableWidgetItem(texts[line] if line < len(texts) else ""))

    def _cell(self, line: int, place: int) -> str:
        return item.text().strip() if (item := self.classes.item(line, place)) else ""

    def _save(self) -> None:
        table = self._tables[self.table.currentText()]
        lines = [line for line in range(self.classes.rowCount()) if self._cell(line, 0)]
        limits = tuple(self._cell(line, 0) for line in lines)
        labels = tuple(self._cell(line, 1) for line in (*lines, max(lines, default=0) + 1))
        if (limits, labels) != (table.limits, table.labels):  # it must not go on under a standard's name
            table = WidthTable(CUSTOM, "Limits that the engineer set for this project", limits, labels)
        texts = {name: field.text().strip() for name, field in self.texts.items()}
        details = Details(texts, self.logo.logo, Unit(self.unit.currentData()), table, self.paper.paper)
        self._session.set_details(details)
        if self.remember.isChecked() and not has_firm(details, profile := load_profile()):
            self._session.set_profile(remembering_firm(profile, details))
