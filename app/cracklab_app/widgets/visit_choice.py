"""Choosing one of a project's visits."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox


class VisitChoice(QComboBox):
    """It starts on the latest visit, or on `any_text` if it has that."""

    def __init__(self, any_text: str = "") -> None:
        super().__init__(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setAccessibleName("Visit")
        self._any_text, self._offered = any_text, list[str]()

    @property
    def chosen(self) -> str | None:
        """None stands for any."""
        visit: str | None = self.currentData()
        return visit

    def choose(self, visit: str | None) -> None:
        self.setCurrentIndex(max(0, self.findData(visit)))

    def offer(self, visits: Sequence[str]) -> None:
        """They are in order of date. The choice stays, unless it was the latest or is gone."""
        if list(visits) != self._offered:
            chosen, self._offered = self.chosen if self.currentIndex() > 0 else None, list(visits)
            with QSignalBlocker(self):
                self.clear()
                if self._any_text:
                    self.addItem(self._any_text, None)
                for visit in reversed(visits):
                    self.addItem(f"Visit of {visit}" if visit else "Undated photos", visit)
                self.choose(chosen)
