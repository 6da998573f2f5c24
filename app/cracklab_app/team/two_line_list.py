"""A list whose entries have a title and a second line."""

from collections.abc import Iterable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

PADDING_PX = 18


class TwoLineList(QListWidget):
    def __init__(self, texts: Iterable[str]) -> None:
        super().__init__()
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        for text in texts:  # left to themselves, rows are laid out before the style sheet pads them
            QListWidgetItem(text, self).setSizeHint(QSize(0, 2 * self.fontMetrics().height() + PADDING_PX))
