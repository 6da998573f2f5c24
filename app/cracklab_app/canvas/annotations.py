"""Boxes, their numbers and left-out areas, all in one item: an item for each would be slow with hundreds."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetrics, QPainter, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QApplication, QStyleOptionGraphicsItem, QWidget

from cracklab.labels.boxes import Box
from cracklab.labels.review import Review
from cracklab.labels.shapes import Position
from cracklab_app import theme
from cracklab_app.canvas.layers import rectangle

MAX_LABELS = 60  # when more boxes are in view, the largest get theirs
HANDLE_PX = 7


def polygon(points: Iterable[Position]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])


def pen(colour: QColor, width: float = 1, *, dashed: bool = False) -> QPen:
    """Its width is in pixels of the screen."""
    result = QPen(colour, width, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine)
    result.setCosmetic(True)
    result.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
    return result


class Annotations(pg.GraphicsObject):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.setFlag(self.GraphicsItemFlag.ItemUsesExtendedStyleOption)
        self._extent = QRectF()
        self._items: list[tuple[str, Box, QColor]] = []
        self._corners = np.zeros((0, 4))
        self._areas: Mapping[str, QPolygonF] = {}
        self._selection: set[str] = set()

    def set_review(self, review: Review | None, selection: Iterable[str]) -> None:
        self.prepareGeometryChange()
        self._selection, self._items, self._areas, self._extent = set(selection), [], {}, QRectF()
        if review:
            self._extent = rectangle(review.bounds.grown(max(review.bounds)))  # labels stick out of the photo
            self._items = [(item, found.box, theme.POSSIBLE) for item, found in review.possible.items()]
            self._items += [
                (item, crack.box, theme.ENGINEER if item in review.engineers else theme.MODEL)
                for item, crack in review.cracks.items()
            ]
            self._items.sort(key=lambda item: (item[0] not in self._selection, -item[1].width - item[1].height))
            self._areas = {item: polygon(points) for item, points in review.areas.items()}
        self._corners = np.array([box for _, box, _ in self._items]).reshape(-1, 4)
        self.update()

    def boundingRect(self) -> QRectF:
        return self._extent

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        to_screen, screen = painter.worldTransform(), QRectF(painter.window())
        painter.resetTransform()
        for item, area in self._areas.items():
            painter.setPen(
                pen(theme.SELECTED, 2) if item in self._selection else pen(QColor(235, 235, 235), dashed=True)
            )
            for brush in (
                QBrush(QColor(10, 12, 16, 130)),
                QBrush(QColor(255, 255, 255, 60), Qt.BrushStyle.BDiagPattern),
            ):
                painter.setBrush(brush)
                painter.drawPolygon(to_screen.map(area))
        painter.setBrush(Qt.BrushStyle.NoBrush)

        corners = self._corners * ([to_screen.m11(), to_screen.m22()] * 2) + [to_screen.dx(), to_screen.dy()] * 2
        size = (screen.width(), screen.height())
        visible = np.flatnonzero(((corners[:, 2:] > 0) & (corners[:, :2] < size)).all(axis=1)).tolist()
        edges = corners.clip(-20, np.add(size * 2, 20)).round().tolist()
        boxes = {index: QRectF(x0, y0, x1 - x0, y1 - y0) for index in visible for x0, y0, x1, y1 in [edges[index]]}
        for colour in (theme.MODEL, theme.ENGINEER, theme.POSSIBLE):
            painter.setPen(pen(colour, dashed=colour is theme.POSSIBLE))
            painter.drawRects([box for index, box in boxes.items() if self._items[index][2] is colour])
        ratio = painter.device().devicePixelRatioF()
        for index in reversed(visible[:MAX_LABELS]):
            (item, _, colour), box = self._items[index], boxes[index]
            tag = _label("?" if colour is theme.POSSIBLE else item, colour.name(), ratio)
            painter.drawPixmap(QPointF(max(box.left(), 0), max(box.top() - tag.height() / ratio, 0)), tag)
        for index in visible[: len(self._selection)]:
            if self._items[index][0] in self._selection:
                _paint_selected(painter, boxes[index], with_handles=len(self._selection) == 1)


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
def _label(text: str, colour: str, ratio: float) -> QPixmap:
    font = QApplication.font()
    font.setPixelSize(11)
    font.setBold(True)
    area = QRectF(0, 0, QFontMetrics(font).horizontalAdvance(text) + 8, 15)
    pixmap = QPixmap((area.size() * ratio).toSize())
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(QColor(colour))
    with QPainter(pixmap) as painter:
        painter.setFont(font)
        painter.setPen(QColor("black"))
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)
    return pixmap
