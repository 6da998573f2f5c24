"""Erasing everything inside a loop."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from cracklab.review import edits
from cracklab_app.tools.base import Pointer, Tool, outline, path_through
from cracklab_app.widgets import theme


class LoopEraser(Tool):
    hint = "Drag a loop around what is not a crack. What lies outside it stays."
    cursor = Qt.CursorShape.CrossCursor

    def press(self, pointer: Pointer) -> None:
        self.points = [pointer.position]

    def move(self, pointer: Pointer) -> None:
        if self.points and pointer.has_left(self.points[-1]):
            self.points.append(pointer.position)

    def release(self, pointer: Pointer) -> None:
        self.move(pointer)
        if len(loop := tuple((round(x), round(y)) for x, y in self.points)) >= 3:
            self.editor.apply("erasing", lambda review: edits.erase_inside(review, loop))
        self.reset()

    def paint(self, painter: QPainter) -> None:
        outline(painter, path_through(self.points, closed=True), theme.REMOVED)
