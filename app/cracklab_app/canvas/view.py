"""Panning and zooming over a photo. One coordinate frame: pixels of the upright, full-resolution photo."""

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QInputDevice, QKeyEvent, QNativeGestureEvent, QResizeEvent, QTransform, QWheelEvent

from cracklab.labels.boxes import Box
from cracklab_app.widgets import theme

MAX_ZOOM = 64.0
FIT_MARGIN = 0.97
ZOOM_PER_NOTCH = 1.25
ARROW_STEP_PX = 120
_ARROWS = {Qt.Key.Key_Left: (1, 0), Qt.Key.Key_Right: (-1, 0), Qt.Key.Key_Up: (0, 1), Qt.Key.Key_Down: (0, -1)}


def notches(event: QWheelEvent) -> float:
    return (event.angleDelta().y() or event.angleDelta().x()) / 120  # Shift turns the wheel sideways on a Mac


def _pans(event: QWheelEvent) -> bool:
    """Two fingers do. Windows sends them as a wheel, and a pinch as a wheel with Ctrl held."""
    is_trackpad = (
        event.phase() != Qt.ScrollPhase.NoScrollPhase or event.deviceType() == QInputDevice.DeviceType.TouchPad
    )
    return not event.modifiers() and (is_trackpad or abs(event.angleDelta().x()) > abs(event.angleDelta().y()))


class PhotoView(pg.GraphicsView):  # type: ignore[misc]
    moved = Signal()

    def __init__(self) -> None:
        self.bounds = Box(0, 0, 1, 1)
        self.zoom = 1.0  # logical pixels of the screen per pixel of the photo
        self._centre = QPointF()
        self._fitted = True
        self.view_box: pg.ViewBox = None  # pyqtgraph resizes the view before it is set up
        super().__init__()
        self.view_box = pg.ViewBox(invertY=True, enableMouse=False, enableMenu=False, defaultPadding=0)
        self.view_box.disableAutoRange()
        self.setCentralItem(self.view_box)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAcceptDrops(False)  # they are the window's

    def recolour(self) -> None:
        self.setBackground(theme.current.canvas)

    def add_layers(self, *layers: pg.GraphicsObject) -> None:
        for height, layer in enumerate(layers):
            self.view_box.addItem(layer, ignoreBounds=True)
            layer.setZValue(height)

    def to_screen(self) -> QTransform:
        transform: QTransform = self.view_box.childTransform()
        return transform

    def to_photo(self, point: QPointF) -> QPointF:
        return self.to_screen().inverted()[0].map(point)

    def visible(self) -> QRectF:
        size = QPointF(self.width(), self.height()) / self.zoom
        return QRectF(self._centre - size / 2, self._centre + size / 2)

    def fit(self) -> None:
        self._look(QPointF(*self.bounds.centre), self._zoom_for(self.bounds) * FIT_MARGIN, is_fitted=True)

    def zoom_by(self, factor: float, at: QPointF | None = None) -> None:
        """The photo's point under `at` stays there."""
        anchor = self._centre if at is None else self.to_photo(at)
        zoom = min(max(self.zoom * factor, min(self._zoom_for(self.bounds), 1) / 2), MAX_ZOOM)
        self._look(anchor + (self._centre - anchor) * (self.zoom / zoom), zoom)

    def zoom_to_actual_pixels(self) -> None:
        self.zoom_by(1 / self.devicePixelRatioF() / self.zoom)

    def pan_by(self, screen_offset: QPointF) -> None:
        self.centre_on(self._centre - screen_offset / self.zoom)

    def centre_on(self, point: QPointF) -> None:
        x, y = min(max(point.x(), 0), self.bounds.width), min(max(point.y(), 0), self.bounds.height)
        self._look(QPointF(x, y), self.zoom)

    def look_like(self, other: "PhotoView") -> None:
        """At the same place and zoom."""
        self._look(other._centre, other.zoom, is_fitted=other._fitted)

    def frame(self, box: Box) -> None:
        """Close enough to judge a crack, but no closer than twice the photo's own pixels."""
        whole = self._zoom_for(self.bounds) * FIT_MARGIN
        self._look(QPointF(*box.centre), max(whole, min(self._zoom_for(box) * 0.8, 2.0)))

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if self.view_box is not None:
            self.fit() if self._fitted else self._look(self._centre, self.zoom)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if _pans(event):
            self.pan_by(QPointF(event.pixelDelta() or event.angleDelta() / 2))
        else:
            self.zoom_by(ZOOM_PER_NOTCH ** notches(event), event.position())

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self.zoom_by(1 + event.value(), event.position())
            return True
        return bool(super().viewportEvent(event))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _ARROWS.get(Qt.Key(event.key())):
            self.pan_by(QPointF(*step) * ARROW_STEP_PX)
        else:
            event.ignore()

    def _zoom_for(self, box: Box) -> float:
        return float(min(max(self.width(), 1) / box.width, max(self.height(), 1) / box.height, MAX_ZOOM))

    def _look(self, centre: QPointF, zoom: float, *, is_fitted: bool = False) -> None:
        self._centre, self.zoom, self._fitted = centre, zoom, is_fitted
        self.view_box.setRange(self.visible(), padding=0)
        self.view_box.updateMatrix()  # now, or Qt would paint the frame twice
        self.moved.emit()
