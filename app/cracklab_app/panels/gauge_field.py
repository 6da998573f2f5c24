"""The gauge reading at the place that the engineer is looking at, and the day on which it was read."""

import datetime
from typing import cast

from PySide6.QtCore import QDate, QSignalBlocker
from PySide6.QtWidgets import QDateEdit, QLineEdit, QWidget

from cracklab.errors import CrackLabError
from cracklab.measure.marks import GaugeReading
from cracklab.measure.units import parse_length_mm
from cracklab_app.state.width_probe import WidthProbe
from cracklab_app.widgets.basics import dress, message_box, row, sentence


class GaugeField(QWidget):
    def __init__(self, probe: WidthProbe) -> None:
        super().__init__()
        self._probe, self._session = probe, probe.session
        self._shown: GaugeReading | None = None
        self._shown_for: object = None
        self.text, self.date = QLineEdit(maxLength=30), QDateEdit()
        self.date.setCalendarPopup(True)
        self.date.setDisplayFormat("yyyy-MM-dd")
        self.date.setToolTip("The day of the reading. A place can have one for each day.")
        dress(self, row(self.text, self.date))
        self.text.editingFinished.connect(self.save)
        self.date.dateChanged.connect(self._show_reading)
        self._session.finishing.connect(self.save)
        probe.leaving.connect(self.save)
        probe.changed.connect(self._refresh)

    def save(self) -> None:
        item, text = self._probe.item, self.text.text().strip()
        if not (self.text.isModified() and self._probe.place):
            return
        self.text.setModified(False)
        try:
            width_mm = parse_length_mm(text, self._session.details.unit) if text else None
        except CrackLabError as error:
            message_box(self, "Gauge reading", f"It was not stored for {item}. {sentence(str(error))}").open()
            self._show_reading()
        else:
            self._probe.set_reading(self._shown, width_mm, self._day())

    def _day(self) -> datetime.date:
        return cast(datetime.date, self.date.date().toPython())

    def _readings(self) -> list[GaugeReading]:
        return [each for each in self._probe.marks_here() if isinstance(each, GaugeReading)]

    def _refresh(self) -> None:
        """At a new place, the date is that of its latest reading, or else that of the visit or the photo."""
        record, place = self._session.record, self._probe.place
        if record and not self.text.isModified() and (record.id, place) != self._shown_for:
            self._shown_for = record.id, place
            days = [each.date for each in self._readings() if each.date]
            taken = datetime.date.fromtimestamp(max(record.taken, 1e5))
            day = max(days, default=datetime.date.fromisoformat(record.visit) if record.visit else taken)
            with QSignalBlocker(self.date):
                self.date.setDate(QDate(day.year, day.month, day.day))
        self._show_reading()

    def _show_reading(self) -> None:
        unit = self._session.details.unit
        self.text.setPlaceholderText(f"Gauge reading here, in {unit}")
        if not self.text.isModified():
            self._shown = next((each for each in self._readings() if each.date in (self._day(), None)), None)
            self.text.setText(f"{unit.of(self._shown.width_mm):.4g} {unit}" if self._shown else "")
