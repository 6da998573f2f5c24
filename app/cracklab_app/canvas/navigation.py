"""The minimap and the scale bar."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cracklab.imaging.pyramid import Photo
from cracklab.measure.units import Unit, scale_bar
from cracklab_app.canvas.annotations import pen
from cracklab_app.canvas.layers import rectangle, to_image
from cracklab_app.canvas.view import PhotoView
from cracklab_app.state.session import OVERVIEW_PX
from cracklab_app.widgets import theme

MINIMAP_PX = 170
MARGIN_PX = 12
MAX_BAR_PX = 150


class Minimap(QWidget):
    """Shown while a part of the photo is out of view. Click or drag in it to go there."""

    def __init__(self, view: PhotoView) -> None:
        super().__init__(view)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._view = view
        self._image: QImage | None = None
        self._scale = 1.0
        view.moved.connect(self._follow)
        self.hide()

    def set_photo(self, photo: Photo | None) -> None:
        """It may be a reduced copy of what the view shows."""
        self._image = to_image(photo.read_all(photo.level_within(OVERVIEW_PX))) if photo else None
        if photo:
            bounds = self._view.bounds
            self._scale = MINIMAP_PX / bounds.span
            self.resize(max(1, round(bounds.width * self._scale)), max(1, round(bounds.height * self._scale)))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._image:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawImage(self.rect(), self._image)
                painter.fillRect(self.rect(), QColor(0, 0, 0, 70))
                painter.setPen(pen(QColor(0, 0, 0, 200), 2))
                painter.drawRect(self.rect())
                painter.scale(self._scale, self._scale)
                painter.setPen(pen(theme.SELECTED, 1.5))
                painter.setBrush(QColor(255, 255, 255, 50))
                painter.drawRect(self._view.visible().intersected(rectangle(self._view.bounds)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._view.centre_on(event.position() / self._scale)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def _follow(self) -> None:
        view = self._view
        self.move(view.width() - self.width() - MARGIN_PX, view.height() - self.height() - MARGIN_PX)
        self.setVisible(self._image is not None and not view.visible().contains(rectangle(view.bounds)))
        self.update()


def paint_scale_bar(painter: QPainter, area: QRect, zoom: float, mm_per_px: float | None, unit: Unit) -> None:
    length_px, text = scale_bar(MAX_BAR_PX / zoom, mm_per_px, unit)
    length = length_px * zoom
    plate = QRectF(MARGIN_PX, area.height() - MARGIN_PX - 32, length + 20, 32)
    painter.fillRect(plate, QColor(0, 0, 0, 150))
    painter.setPen(pen(QColor("white"), 2))
    painter.drawText(plate.adjusted(0, 2, 0, -10), Qt.AlignmentFlag.AlignCenter, text)
    painter.drawLine(plate.bottomLeft() + QPointF(11, -7), plate.bottomRight() + QPointF(-11, -7))
