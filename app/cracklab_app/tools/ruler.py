"""Measuring a distance, and picking the points that set a scale."""

import math
from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from cracklab.labels.shapes import Position
from cracklab_app.state.editor import Editor
from cracklab_app.state.view_options import ViewOptions
from cracklab_app.tools.base import Pointer, Tool, outline, path_through
from cracklab_app.widgets import theme


class _Clicks(Tool):
    cursor = Qt.CursorShape.CrossCursor
    count = 2
    _hover: Position = (0, 0)

    def press(self, pointer: Pointer) -> None:
        self._hover = pointer.position
        self.points = [*self.points[: len(self.points) % self.count], pointer.position]

    def move(self, pointer: Pointer) -> None:
        self._hover = pointer.position

    def release(self, pointer: Pointer) -> None:
        if len(self.points) == 1 == self.count - 1 and pointer.has_left(self.points[0]):  # a drag does as well
            self.press(pointer)

    def shown(self) -> list[Position]:
        return [*self.points, self._hover][: self.count] if self.points else []

    def paint(self, painter: QPainter) -> None:
        outline(painter, path_through(self.shown(), closed=len(self.points) > 2), theme.SELECTED)


class Ruler(_Clicks):
    hint = "Click two points to measure the distance between them."

    def reading(self) -> str:
        session, ends = self.editor.session, np.array(self.shown())
        scale, unit = session.current and session.current.review.state.scale, session.details.unit
        if scale and math.isfinite(length_mm := math.dist(*scale.to_mm(ends))):
            return f"{unit.of(length_mm):,.{unit.decimals[length_mm < 100]}f} {unit}"
        return f"{math.dist(*ends):,.1f} px"

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        if self.points:
            corner, text = painter.transform().map(QPointF(*self.shown()[1])) + QPointF(12, 10), self.reading()
            painter.resetTransform()
            plate = QRectF(corner, painter.fontMetrics().size(0, f"  {text}  "))
            painter.fillRect(plate, QColor(0, 0, 0, 190))
            painter.setPen(QColor("white"))
            painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, text)


class Reference(_Clicks):
    def __init__(
        self, editor: Editor, options: ViewOptions, count: int, on_picked: Callable[[list[Position]], None]
    ) -> None:
        super().__init__(editor, options)
        self.count, self._on_picked = count, on_picked
        self.hint = (
            "Click the two ends of a known length. Zoom in for a finer scale."
            if count == 2
            else "Click the four corners of a known rectangle, going round it."
        )

    def press(self, pointer: Pointer) -> None:
        super().press(pointer)
        if len(self.points) == self.count:
            self._on_picked(self.points)
