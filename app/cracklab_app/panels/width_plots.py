"""A crack's width along its course, and the grey levels across one place of it."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent

from cracklab.measure.profiles import Flaw
from cracklab.measure.section import Section
from cracklab.measure.stations import SPACING_PX
from cracklab.measure.widths import Widths
from cracklab_app.widgets import theme
from cracklab_app.widgets.plot import Plot

AXIS_WIDTH = 30
DRAG_PX = 5
GREY = QColor("#8a93a3")


class _SmallPlot(Plot):
    def __init__(self, height: int, tip: str) -> None:
        super().__init__("")
        self.setFixedHeight(height)
        self.setToolTip(tip)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.getAxis("left").setWidth(AXIS_WIDTH)
        for side in ("left", "bottom"):
            self.showLabel(side, False)
            self.getAxis(side).setStyle(maxTickLevel=1, maxTextLevel=0)


class WidthPlot(_SmallPlot):
    pointed = Signal(object)  # a place in the photo, or None
    clicked = Signal(object)
    dragged = Signal(int, int)  # from one station to another

    def __init__(self) -> None:
        super().__init__(
            72, "The width along the crack. Click to look at a place, or drag over a stretch to reject it."
        )
        self._widths: Widths | None = None
        self._per_station = 1.0
        self._pressed: tuple[QPointF, int] | None = None
        self.line = self.plot(pen=pg.mkPen(theme.MODEL, width=1.5), connect="finite", antialias=True)
        self._own, self._rejected = (
            self.plot(pen=pg.mkPen(colour, width=3), connect="finite") for colour in (theme.ENGINEER, theme.REMOVED)
        )
        self._cursor, self._here = pg.InfiniteLine(pen=pg.mkPen(GREY)), pg.InfiniteLine(pen=pg.mkPen(theme.ENGINEER))
        self._stretch = pg.LinearRegionItem(movable=False, brush=(204, 121, 167, 70), pen=pg.mkPen(None))
        for item in (self._cursor, self._here, self._stretch):
            self.addItem(item, ignoreBounds=True)
            item.hide()

    def show_widths(self, widths: Widths | None, per_px: float, per_mm: float | None) -> None:
        """Gauge readings are drawn only with a scale."""
        self._widths, self._per_station = widths, SPACING_PX * per_px
        if widths is None:
            for line in (self.line, self._own, self._rejected):
                line.setData([], [])
            return
        along, heights = np.arange(len(widths.line)) * self._per_station, widths.width_px * per_px
        own = np.where(widths.is_pinned, heights, np.nan)
        own = np.where(widths.gauge_mm > 0, widths.gauge_mm * per_mm, own) if per_mm else own
        rejected = np.where(widths.flaw == Flaw.REJECTED.code, 0, np.nan)
        for line, values in ((self.line, heights), (self._own, own), (self._rejected, rejected)):
            line.setData(*(([], []) if np.isnan(values).all() else (along, values)))
        highest = float(np.nan_to_num([heights, own]).max(initial=per_px))
        self.setRange(xRange=(0, max(along[-1], per_px)), yRange=(0, highest))

    def show_place(self, index: int | None, reach_px: float) -> None:
        self._here.setVisible(index is not None)
        self._here.setValue(middle := (index or 0) * self._per_station)
        self._stretch.setVisible(bool(reach_px))
        self._stretch.setRegion(middle + np.array([-1, 1]) * reach_px / SPACING_PX * self._per_station)

    def follow(self, place: QPointF) -> None:
        """The mouse is over this place in the photo."""
        if self._widths and self.isVisible():
            distances = np.hypot(*(self._widths.points - (place.x(), place.y())).T)
            self._cursor.setValue(distances.argmin() * self._per_station)
            self._cursor.setVisible(bool(distances.min() < 40))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = (event.position(), self._station(event)) if self._widths else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._widths:
            self.follow(place := QPointF(*self._widths.points[station := self._station(event)]))
            self.pointed.emit(place)
            if self._pressed:
                self._stretch.setRegion((self._pressed[1] * self._per_station, station * self._per_station))
                self._stretch.show()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed and self._widths and abs(event.position().x() - pressed[0].x()) >= DRAG_PX:
            self.dragged.emit(pressed[1], self._station(event))
        elif pressed and self._widths:
            self.clicked.emit(tuple(self._widths.points[self._station(event)].tolist()))

    def leaveEvent(self, event: QEvent) -> None:
        self._cursor.hide()
        self.pointed.emit(None)

    def _station(self, event: QMouseEvent) -> int:
        assert self._widths
        along = self.getViewBox().mapSceneToView(self.mapToScene(event.position().toPoint())).x()
        return int(np.clip(round(along / self._per_station), 0, len(self._widths.line) - 1))


class SectionPlot(_SmallPlot):
    edges_moved = Signal(float, float)  # in pixels of the photo

    def __init__(self) -> None:
        super().__init__(56, "The grey levels across the crack. Drag an edge to correct it, then pin the width.")
        self.hideAxis("bottom")
        self.setCursor(Qt.CursorShape.SizeHorCursor)
        self._section: Section | None = None
        self._per_px = 1.0
        self._still_px: float | None = None  # the edge that is not being dragged
        self.line = self.plot(pen=pg.mkPen(GREY, width=1.5), antialias=True)
        self.edges = pg.LinearRegionItem(movable=False, brush=(30, 170, 255, 45))
        self.addItem(self.edges, ignoreBounds=True)
        self.edges.hide()

    def show_section(self, section: Section | None, per_px: float) -> None:
        self._section, self._per_px = section, per_px
        self.edges.setVisible(section is not None)
        if section is None:
            self.line.setData([], [])
            return
        self.line.setData(offsets := section.offsets_px * per_px, section.grey)
        darkest, lightest = float(section.grey.min()), float(section.grey.max())
        self.setRange(xRange=(offsets[0], offsets[-1]), yRange=(min(darkest, 0.75 * lightest), lightest))
        self.edges.setRegion([each * per_px for each in section.edges_px])
        for edge in self.edges.lines:
            edge.setPen(
                pg.mkPen(GREY, style=Qt.PenStyle.DashLine) if section.flaw else pg.mkPen(theme.ENGINEER, width=2)
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """The nearer edge comes to the pointer, since those of a hairline are too close to take hold of."""
        if self._section:
            self._still_px = max(self._section.edges_px, key=lambda edge: abs(edge - self._offset_px(event)))
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._section and self._still_px is not None:
            self.edges_moved.emit(self._still_px, self._offset_px(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._still_px = None

    def _offset_px(self, event: QMouseEvent) -> float:
        assert self._section
        offset = self.getViewBox().mapSceneToView(self.mapToScene(event.position().toPoint())).x()
        return float(np.clip(offset / self._per_px, *self._section.offsets_px[[0, -1]]))
