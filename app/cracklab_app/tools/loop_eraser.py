"""Erasing everything inside a loop."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from cracklab.review import edits
from cracklab_app.tools.base import Pointer, Tool, outline, path_through
from cracklab_app.widgets import theme


class LoopEraser(Tool):
    hint = "Drag a loop around what is not a crack. What lies outside it stays."
    area_hint = "Drag a loop around what is not {}. Other classes stay as they are."
    marks_areas = True
    cursor = Qt.CursorShape.CrossCursor

    def press(self, pointer: Pointer) -> None:
        self.points = [pointer.position]

    def move(self, pointer: Pointer) -> None:
        if self.points and pointer.has_left(self.points[-1]):
            self.points.append(pointer.position)

    def release(self, pointer: Pointer) -> None:
        self.move(pointer)
        if len(loop := tuple((round(x), round(y)) for x, y in self.points)) >= 3:
            self.editor.apply("erasing", partial(edits.erase_inside, loop=loop, defect_class=self.editor.active_class))
        self.reset()

    def paint(self, painter: QPainter) -> None:
        outline(painter, path_through(self.points, closed=True), theme.REMOVED)
