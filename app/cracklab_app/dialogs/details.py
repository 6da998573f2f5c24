"""The dialog for a report's details, its unit and its width classes."""

import base64
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QFormLayout, QHeaderView, QLineEdit, QTableWidget, QTableWidgetItem, QWidget

from cracklab.imaging.photo import logo_png
from cracklab.measure.units import Unit
from cracklab.measure.width_classes import COLOURS, WidthTable, bundled_tables
from cracklab.project.details import FIELDS, Details
from cracklab_app.dialogs.form import Form
from cracklab_app.state.session import Session
from cracklab_app.widgets.basics import STRETCH, button, column, combo, label, row

CUSTOM = "Custom"


class DetailsForm(Form):
    def __init__(self, parent: QWidget, session: Session) -> None:
        details, self._session = session.details, session
        self._logo, self._tables = details.logo, bundled_tables() | {details.table.name: details.table}
        self.texts = {name: QLineEdit(details.texts.get(name, ""), maxLength=300) for name in FIELDS}
        self.unit = combo({"Millimetres": "mm", "Inches": "in"})
        self.unit.setCurrentIndex(self.unit.findData(str(details.unit)))
        self.table = combo({name: name for name in self._tables})
        self.table.setCurrentText(details.table.name)
        self._source, self._no_logo = label(role="muted", wrap=True), button("Remove", lambda: self._set_logo(""))
        self.classes = QTableWidget(len(COLOURS), 2)
        self.classes.setHorizontalHeaderLabels(["Widest, in mm", "Name"])
        self.classes.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.classes.verticalHeader().setDefaultSectionSize(22)
        self.classes.verticalHeader().hide()
        logo = row(button("Choose a picture…", self._choose_logo), self._no_logo, STRETCH)
        job = QFormLayout()
        for name, field in {**self.texts, "Unit": self.unit}.items():
            job.addRow(name, field)
        job.addRow("Logo", logo)
        sides = row(job, column(label("Width classes", "heading"), self.table, self._source, self.classes), spacing=24)
        self.classes.setMinimumSize(360, 195)
        text = "Edit the limits to make a table of your own. The last class has none, and < 0.3 leaves 0.3 to the next."
        super().__init__(parent, "Report details", text, {"": sides}, "Save", self._save)
        self.resize(820, self.height())
        self.table.currentIndexChanged.connect(self._show_table)
        self._show_table()
        self._set_logo(self._logo)

    def load_logo(self, path: Path) -> None:
        self._set_logo(base64.b64encode(logo_png(path)).decode())

    def _choose_logo(self) -> None:
        if path := QFileDialog.getOpenFileName(self, "Choose a logo", filter="Pictures (*.png *.jpg *.jpeg *.webp)")[0]:
            self.load_logo(Path(path))

    def _set_logo(self, logo: str) -> None:
        self._logo = logo
        self._no_logo.setEnabled(bool(logo))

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
        self._session.set_details(Details(texts, self._logo, Unit(self.unit.currentData()), table))
