"""A surface's defects over its elevation, all in one item."""

import math
from collections.abc import Mapping, Sequence

import cv2
import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTransform
from PySide6.QtWidgets import QStyleOptionGraphicsItem, QWidget

from cracklab.arrays import Array
from cracklab.defects.inventory import Defect
from cracklab.labels.boxes import Box
from cracklab.labels.shapes import Position
from cracklab.review.area_figures import MeasuredArea
from cracklab.surfaces.plane import corners_around
from cracklab_app.canvas.annotations import LABEL_PX, MARKER_PX, MAX_LABELS, label_picture, paint_marker, pen, polygon
from cracklab_app.canvas.label_places import place_labels
from cracklab_app.canvas.layers import faded, rectangle
from cracklab_app.widgets import theme

MAX_EDGED = 150  # with more in view, lines are thin and have no contrasting edge, which is many times quicker


class DefectLayer(pg.GraphicsObject):  # type: ignore[misc]
    def __init__(self, *, bares_selected: bool = False) -> None:
        """`bares_selected` leaves the selected defect only its label, so that it can be judged."""
        super().__init__()
        self._bares_selected = bares_selected
        self._extent, self._boxes = QRectF(), np.zeros((0, 4))
        self._defects: list[Defect] = []  # the largest first
        self._colours: Mapping[int, QColor] = {}
        self._paths: dict[tuple[int, int], QPainterPath] = {}  # by a defect's number and the level of detail
        self._selected: Defect | None = None

    def set_defects(self, defects: Sequence[Defect], colours: Mapping[int, QColor], bounds: Box) -> None:
        self.prepareGeometryChange()
        self._extent = rectangle(bounds.grown(bounds.span))  # labels stick out of the surface
        self._colours = colours
        if set(defects) != set(self._defects):
            self._defects, self._paths = sorted(defects, key=lambda each: -each.box.span), {}
            self._boxes = np.array([each.box for each in self._defects]).reshape(-1, 4)
        self.update()

    def select(self, defect: Defect | None) -> None:
        self._selected = defect
        self.update()

    def defect_at(self, place: Position, reach_px: float) -> Defect | None:
        """The nearest line or marker in reach, or else the smallest area that holds the place."""
        near = self._within(QRectF(*place, 0, 0).adjusted(-reach_px, -reach_px, reach_px, reach_px))
        distances = {each: _distance(each, place) for each in near if not each.outlines}
        if distances and min(distances.values()) <= reach_px:
            return min(distances, key=distances.__getitem__)
        return next((e for e in reversed(near) if e.outlines and self._path(e, 0).contains(QPointF(*place))), None)

    def boundingRect(self) -> QRectF:
        return self._extent

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        to_screen, screen = painter.worldTransform(), QRectF(painter.window())
        level = max(0, math.floor(-math.log2(to_screen.m11())))
        shown = self._within(to_screen.inverted()[0].mapRect(screen))
        is_edged = len(shown) <= MAX_EDGED
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, is_edged)
        drawn = (each for each in shown if not (self._bares_selected and each is self._selected))
        for defect in sorted(drawn, key=lambda each: (not each.outlines, each is self._selected)):
            colour, path = self._colours[defect.number], self._path(defect, level)
            if defect.outlines:
                painter.fillPath(path, faded(colour, 0.3))
            if defect is self._selected:
                painter.strokePath(path, _stroke(theme.SELECTED, 7))
            if is_edged:
                painter.strokePath(path, _stroke(faded(theme.ink_on(colour.name()), 0.6), 4))
            painter.strokePath(path, _stroke(colour, 2.2 if is_edged else 1))
        painter.resetTransform()
        for defect in shown:
            if point := _point(defect):
                centre = to_screen.map(QPointF(*point))
                paint_marker(painter, centre, self._colours[defect.number], is_selected=defect is self._selected)
        labelled = sorted(shown, key=lambda each: each is not self._selected)[:MAX_LABELS]
        self._paint_labels(painter, labelled, to_screen, screen)

    def _paint_labels(self, painter: QPainter, defects: list[Defect], to_screen: QTransform, screen: QRectF) -> None:
        """Each stands by a part of its defect that is in view."""
        ratio, labels, wanted = painter.device().devicePixelRatioF(), [], []
        for defect in defects:
            points = np.concatenate(shape_of(defect)) * to_screen.m11() + (to_screen.dx(), to_screen.dy())
            points = points[((points >= 0) & (points <= (screen.width(), screen.height()))).all(axis=1)]
            if len(points):
                (x, y), gap = points[len(points) // 2].tolist(), MARKER_PX if _point(defect) else 5
                colour = theme.SELECTED if defect is self._selected else self._colours[defect.number]
                labels.append(label := label_picture(defect.id, colour.name(), ratio))
                wanted.append(((x + gap, y - gap, x - gap, y + gap), (label.width() / ratio, LABEL_PX)))
        for label, place in zip(labels, place_labels(wanted, (screen.width(), screen.height())), strict=True):
            if place:
                painter.drawPixmap(QPointF(*place).toPoint(), label)

    def _within(self, area: QRectF) -> list[Defect]:
        starts_before = self._boxes[:, :2] <= (area.right(), area.bottom())
        ends_after = self._boxes[:, 2:] >= (area.left(), area.top())
        return [self._defects[index] for index in np.flatnonzero((starts_before & ends_after).all(axis=1)).tolist()]

    def _path(self, defect: Defect, level: int) -> QPainterPath:
        if (key := (defect.number, level)) not in self._paths:
            self._paths[key] = path = QPainterPath()
            for line in () if _point(defect) else shape_of(defect):
                simpler = cv2.approxPolyDP(line.astype(np.float32), 0.4 * 2**level, closed=not defect.lines)
                path.addPolygon(polygon(simpler[:, 0].tolist()))
                if not defect.lines:
                    path.closeSubpath()
        return self._paths[key]


def _stroke(colour: QColor, width: float) -> QPen:
    (result := pen(colour, width)).setJoinStyle(Qt.PenJoinStyle.BevelJoin)
    return result


def _point(defect: Defect) -> Position | None:
    return defect.figures.point if isinstance(defect.figures, MeasuredArea) else None


def shape_of(defect: Defect) -> Sequence[Array]:
    """Its lines, its rings or its point; or else its box, for a crack with no mask."""
    if point := _point(defect):
        return [np.array([point])]
    box = defect.box
    rings = [ring for piece in defect.outlines for ring in piece]
    return defect.lines or rings or [corners_around(box)]


def _distance(defect: Defect, place: Position) -> float:
    if point := _point(defect):
        return math.dist(point, place)
    # There and back again makes a line a polygon.
    outlines = (np.concatenate([line, line[::-1]]) if defect.lines else line for line in shape_of(defect))
    return min(abs(cv2.pointPolygonTest(each.astype(np.float32), place, True)) for each in outlines)
