"""A surface at one visit, with its defects in the colours of what has changed."""

from collections.abc import Iterable, Sequence

import cv2
import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from cracklab.arrays import Array
from cracklab.defects.changes import Change
from cracklab.labels.shapes import Position
from cracklab_app.canvas.annotations import pen, polygon
from cracklab_app.canvas.layers import faded
from cracklab_app.canvas.navigation import MARGIN_PX
from cracklab_app.state.session import Session
from cracklab_app.state.view_options import ViewOptions
from cracklab_app.surfaces.defect_layer import DefectLayer
from cracklab_app.surfaces.elevation_view import ElevationView
from cracklab_app.visits.looks import FRESH
from cracklab_app.widgets import theme

CLEARANCE_PX = 5  # on the screen, on either side of the selected defect
RING_PX = 14  # more than that
DASH_PX = 6


class VisitView(ElevationView):
    """The selected defect has a line around it and none on it, so that the crack itself can be judged."""

    def __init__(self, session: Session, options: ViewOptions, *, is_earlier: bool) -> None:
        super().__init__(session, options, DefectLayer(bares_selected=True))
        self._is_earlier = is_earlier
        self.visit = ""
        self._new: dict[Change, QPainterPath] = {}  # the new stretches of the other defects
        self._selected: Sequence[Array] = ()
        self._selected_new: Sequence[Array] = ()
        self._colour, self._width_px = QColor(), 0.0
        self._widest: Position | None = None

    def show_new_stretches(self, changes: Iterable[Change]) -> None:
        self._new = {each: self._new[each] if each in self._new else _path_of(each.new_lines) for each in changes}

    def show_selected(
        self,
        lines: Sequence[Array],
        width_px: float,
        colour: QColor,
        new_lines: Sequence[Array],
        widest: Position | None,
    ) -> None:
        self._selected, self._width_px, self._colour = lines, width_px, colour
        self._selected_new, self._widest = new_lines, widest
        self.viewport().update()

    def paint_marks(self, painter: QPainter) -> None:
        visible, to_screen, fresh = self.visible(), self.to_screen(), pen(QColor(FRESH), 2.6)
        for path in self._new.values() if self.surface else ():
            if visible.intersects(path.controlPointRect().adjusted(-1, -1, 1, 1)):
                painter.strokePath(to_screen.map(path), fresh)
        # At the earlier visit, dashes show where to look for what is new.
        for lines, colour, is_dashed in (
            (self._selected, self._colour, False),
            (self._selected_new, QColor(FRESH), self._is_earlier),
        ):
            _stroke(painter, self._around(lines), colour, is_dashed=is_dashed)
        if self._widest:
            ring, radius = QPainterPath(), self._clearance_px + RING_PX
            ring.addEllipse(self.to_screen().map(QPointF(*self._widest)), radius, radius)
            _stroke(painter, ring, theme.SELECTED)

    def drawForeground(self, painter: QPainter, exposed: QRectF) -> None:
        """The dates stand in opposite corners, so that a swipe shows both, and a blink is easy to follow."""
        super().drawForeground(painter, exposed)
        if self.visit:
            text, metrics = f"{'Earlier' if self._is_earlier else 'Later'}: {self.visit}", painter.fontMetrics()
            width = metrics.horizontalAdvance(text) + 16
            left = MARGIN_PX if self._is_earlier else self.width() - MARGIN_PX - width
            painter.fillRect(plate := QRectF(left, MARGIN_PX, width, metrics.height() + 8), QColor(0, 0, 0, 170))
            painter.setPen(QColor("white"))
            painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, text)

    @property
    def _clearance_px(self) -> int:
        return round(CLEARANCE_PX + (self._width_px / 2 + 2) * self.zoom)

    def _around(self, lines: Sequence[Array]) -> QPainterPath:
        """On the screen. Outlining a drawn band takes a millisecond, where Qt's own stroker can take seconds."""
        path, to_screen, border = QPainterPath(), self.to_screen(), 4
        if lines:
            band = np.zeros((self.height() + 2 * border, self.width() + 2 * border), np.uint8)
            shift = to_screen.dx() + border, to_screen.dy() + border
            points = [(line * to_screen.m11() + shift).astype(np.int32) for line in lines]
            cv2.polylines(band, points, False, 1, min(2 * self._clearance_px, band.shape[0]))
            for ring in cv2.findContours(band, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
                path.addPolygon(polygon((cv2.approxPolyDP(ring, 0.9, True)[:, 0] - border + 0.5).tolist()))
                path.closeSubpath()
        return path


def _path_of(lines: Iterable[Array]) -> QPainterPath:
    path = QPainterPath()
    for line in lines:
        path.addPolygon(polygon(cv2.approxPolyDP(line.astype(np.float32), 0.5, False)[:, 0].tolist()))
    return path


def _stroke(painter: QPainter, path: QPainterPath, colour: QColor, *, is_dashed: bool = False) -> None:
    for line in (pen(faded(QColor("black"), 0.4), 3.2), pen(colour, 1.8)):
        if is_dashed:
            line.setCapStyle(Qt.PenCapStyle.FlatCap)
            line.setDashPattern([DASH_PX / line.widthF()] * 2)
        painter.strokePath(path, line)
