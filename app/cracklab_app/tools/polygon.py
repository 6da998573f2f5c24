"""Outlining an area to leave out."""

import math

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from cracklab.labels.shapes import Position
from cracklab.review import edits
from cracklab_app.tools.base import Pointer, Tool, outline, path_through
from cracklab_app.widgets import theme


class LeaveOut(Tool):
    hint = "Click the corners of an area to leave out. Enter, a double click or the first corner closes it."
    cursor = Qt.CursorShape.CrossCursor
    _hover: Position = (0, 0)

    def press(self, pointer: Pointer) -> None:
        self._hover = pointer.position
        if len(self.points) >= 3 and math.dist(self.points[0], pointer.position) <= pointer.reach_px:
            self.finish()
        else:
            self.points.append(pointer.position)

    def double_click(self, pointer: Pointer) -> None:
        self.finish()

    def move(self, pointer: Pointer) -> None:
        self._hover = pointer.position

    def finish(self) -> None:
        if len(corners := tuple((round(x), round(y)) for x, y in self.points)) >= 3:
            self.editor.apply("leaving out an area", lambda review: edits.leave_out(review, corners))
            self.reset()

    def paint(self, painter: QPainter) -> None:
        if self.points:
            outline(painter, path_through([*self.points, self._hover], closed=True), theme.SELECTED)
