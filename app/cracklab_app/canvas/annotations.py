"""Boxes, markers, ids and left-out areas, all in one item: an item for each would be slow with hundreds."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetrics, QPainter, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QApplication, QStyleOptionGraphicsItem, QWidget

from cracklab.labels.boxes import Box
from cracklab.labels.classes import AreaClasses
from cracklab.labels.shapes import Position
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.findings import Finding
from cracklab.review.review import Review
from cracklab_app.canvas.label_places import Edges, Size, place_labels
from cracklab_app.canvas.layers import rectangle
from cracklab_app.widgets import theme

MAX_LABELS = 60  # when more boxes are in view, the largest get theirs
LABEL_PX = 15
HANDLE_PX = 7
MARKER_PX = 8  # its radius


def polygon(points: Iterable[Position]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])


def pen(colour: QColor, width: float = 1, *, dashed: bool = False) -> QPen:
    """Its width is in pixels of the screen."""
    result = QPen(colour, width, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine)
    result.setCosmetic(True)
    result.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
    return result


class _Item(NamedTuple):
    id: str
    box: Box
    colour: QColor
    tip: Box | None = None  # a pixel of its mask, for the label to stand by while boxes are hidden
    area: MeasuredArea | None = None  # which has no box drawn


def _tip(finding: Finding) -> Box | None:
    return Box(*finding.pieces[0].first_pixel * 2) if finding.pieces else None


class Annotations(pg.GraphicsObject):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.setFlag(self.GraphicsItemFlag.ItemUsesExtendedStyleOption)
        self._extent = QRectF()
        self.hides_boxes = False  # of the cracks that have a mask
        self._items: list[_Item] = []
        self._corners = np.zeros((0, 8))
        self._areas: Mapping[str, QPolygonF] = {}
        self._selection: set[str] = set()

    def set_review(self, review: Review | None, selection: Iterable[str], classes: AreaClasses) -> None:
        self.prepareGeometryChange()
        self._selection, self._items, self._areas, self._extent = set(selection), [], {}, QRectF()
        if review:
            self._extent = rectangle(review.bounds.grown(max(review.bounds)))  # labels stick out of the photo
            self._items = [_Item(item, found.box, theme.POSSIBLE) for item, found in review.possible.items()]
            self._items += [
                _Item(item, crack.box, theme.ENGINEER if crack.is_by_engineer else theme.MODEL, _tip(crack))
                for item, crack in review.cracks.items()
            ]
            self._items += [
                _Item(area.id, area.box, QColor(classes[area.class_name].colour), _tip(review.areas[area.id]), area)
                for area in review.state.figures.areas
            ]
            self._items.sort(key=lambda item: (item.id not in self._selection, -item.box.width - item.box.height))
            self._areas = {item: polygon(points) for item, points in review.left_out_areas.items()}
        self._corners = np.array([(*item.box, *(item.tip or item.box)) for item in self._items]).reshape(-1, 8)
        self.update()

    def boundingRect(self) -> QRectF:
        return self._extent

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        to_screen, screen = painter.worldTransform(), QRectF(painter.window())
        painter.resetTransform()
        for name, area in self._areas.items():
            painter.setPen(
                pen(theme.SELECTED, 2) if name in self._selection else pen(QColor(235, 235, 235), dashed=True)
            )
            for brush in (
                QBrush(QColor(10, 12, 16, 130)),
                QBrush(QColor(255, 255, 255, 60), Qt.BrushStyle.BDiagPattern),
            ):
                painter.setBrush(brush)
                painter.drawPolygon(to_screen.map(area))
        painter.setBrush(Qt.BrushStyle.NoBrush)

        corners = self._corners * ([to_screen.m11(), to_screen.m22()] * 4) + [to_screen.dx(), to_screen.dy()] * 4
        size = (screen.width(), screen.height())
        is_visible = ((corners[:, 2:4] > 0) & (corners[:, :2] < size)).all(axis=1)
        items = [self._items[index] for index in np.flatnonzero(is_visible).tolist()]
        edges = corners[is_visible].clip(-20, np.add(size * 4, 20)).round()
        boxes = [QRectF(x0, y0, x1 - x0, y1 - y0) for x0, y0, x1, y1 in edges[:, :4].tolist()]
        drawn = [(item, box) for item, box in zip(items, boxes, strict=True) if not (self.hides_boxes and item.tip)]
        for colour in (theme.MODEL, theme.ENGINEER, theme.POSSIBLE):
            painter.setPen(pen(colour, dashed=colour is theme.POSSIBLE))
            painter.drawRects([box for item, box in drawn if item.colour is colour])
        places = [self._label_place(item, own) for item, own in zip(items[:MAX_LABELS], edges.tolist(), strict=False)]
        for item, box in zip(items, boxes, strict=True):
            if item.area and item.area.point:
                paint_marker(painter, box.center(), item.colour, is_selected=item.id in self._selection)
        self._paint_labels(painter, items[:MAX_LABELS], places, size)
        for item, box in zip(items[: len(self._selection)], boxes, strict=False):
            if item.id in self._selection and not item.area:
                _paint_selected(painter, box, with_handles=len(self._selection) == 1)

    def _label_place(self, item: _Item, edges: list[float]) -> Edges:
        """`edges` are those of its box, and then of its tip."""
        if item.area and item.area.point:
            x, y = (edges[0] + edges[2]) / 2, (edges[1] + edges[3]) / 2
            return x + MARKER_PX, y - MARKER_PX, x - MARKER_PX, y + MARKER_PX
        if item.area or self.hides_boxes:
            return edges[4] + 3, edges[5] - 3, edges[6] - 3, edges[7] + 3
        return edges[0], edges[1], edges[2], edges[3]

    def _paint_labels(self, painter: QPainter, items: list[_Item], boxes: list[Edges], screen: Size) -> None:
        ratio, labels = painter.device().devicePixelRatioF(), []
        for item in items:
            text = "?" if item.colour is theme.POSSIBLE else item.id + "?" * bool(item.area and item.area.suggested)
            colour = theme.SELECTED if item.area and item.id in self._selection else item.colour
            labels.append(label_picture(text, colour.name(), ratio))
        sizes = ((label.width() / ratio, LABEL_PX) for label in labels)
        for label, place in zip(labels, place_labels(zip(boxes, sizes, strict=True), screen), strict=True):
            if place:
                painter.drawPixmap(QPointF(*place), label)


def paint_marker(painter: QPainter, centre: QPointF, colour: QColor, *, is_selected: bool) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for outline in (pen(QColor(0, 0, 0, 170), 5), pen(theme.SELECTED if is_selected else colour, 2.5)):
        painter.setPen(outline)
        painter.drawEllipse(centre, MARKER_PX, MARKER_PX)
    painter.setPen(pen(QColor(0, 0, 0, 170)))
    painter.setBrush(colour)
    painter.drawEllipse(centre, 3, 3)
    painter.restore()


def _paint_selected(painter: QPainter, box: QRectF, *, with_handles: bool) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for outline in (pen(QColor(0, 0, 0, 130), 4), pen(theme.SELECTED, 2)):
        painter.setPen(outline)
        painter.drawRect(box)
    if with_handles:
        painter.setPen(pen(QColor("black")))
        painter.setBrush(theme.SELECTED)
        for corner in (box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()):
            painter.drawRect(
                QRectF(corner.x() - HANDLE_PX // 2 - 1, corner.y() - HANDLE_PX // 2 - 1, HANDLE_PX, HANDLE_PX)
            )


@lru_cache(maxsize=1024)
def label_picture(text: str, colour: str, ratio: float) -> QPixmap:
    font = QApplication.font()
    font.setPixelSize(11)
    font.setBold(True)
    area = QRectF(0, 0, QFontMetrics(font).horizontalAdvance(text) + 8, LABEL_PX)
    pixmap = QPixmap((area.size() * ratio).toSize())
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(QColor(colour))
    with QPainter(pixmap) as painter:
        painter.setFont(font)
        painter.setPen(theme.ink_on(colour))
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)
    return pixmap
