"""One copy's version of a thing that both have changed."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy, QWidget

from cracklab.arrays import Array
from cracklab_app.widgets.basics import ElidedLabel, button, column, dress, paint_in_middle, picture_icon

TEXT_LINES = 6


class FittedPicture(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.pixmap, self._text = QPixmap(), ""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_picture(self, rgb: Array) -> None:
        self.pixmap = picture_icon(rgb).pixmap(rgb.shape[1], rgb.shape[0])
        self.update()

    def show_text(self, text: str) -> None:
        self.pixmap, self._text = QPixmap(), text
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.pixmap.isNull():
            paint_in_middle(self, self._text)
            return
        place = QRect(QPoint(), self.pixmap.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio))
        place.moveCenter(self.rect().center())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(place, self.pixmap)


class VersionCard(QWidget):
    def __init__(self, title: str, place: str, on_choice: Callable[[], object]) -> None:
        super().__init__()
        (heading := ElidedLabel(heading=True)).show_text(title)
        (where := ElidedLabel(mode=Qt.TextElideMode.ElideLeft)).show_text(place)
        self.picture, self.words, self.keep = FittedPicture(), QPlainTextEdit(readOnly=True), button("", on_choice)
        dress(self, column(heading, where, self.picture, self.words, self.keep, margin=10), "card")

    def show_version(self, words: str, *, is_photo: bool, is_kept: bool) -> None:
        self.words.setPlainText(words)
        self.words.setMaximumHeight(
            (TEXT_LINES + 1) * self.fontMetrics().height() if is_photo else self.maximumHeight()
        )
        self.picture.setVisible(is_photo)
        self.keep.setText("✓ This one is kept" if is_kept else "Keep this one")
        self.keep.setProperty("role", "primary" if is_kept else "")
        self.keep.style().polish(self.keep)
