"""Splitting a crack in two."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from cracklab.labels.classes import Geometry
from cracklab.review import grouping
from cracklab.review.picking import nearest_crack_pixel
from cracklab_app.tools.base import Pointer, Tool, outline, path_through
from cracklab_app.widgets import theme


class Split(Tool):
    hint = "Click a crack where it should part, or drag a line across it."
    cursor = Qt.CursorShape.CrossCursor
    only_for = Geometry.LINE

    def press(self, pointer: Pointer) -> None:
        self.points = [pointer.position] * 2

    def move(self, pointer: Pointer) -> None:
        if self.points:
            self.points[1] = pointer.position

    def release(self, pointer: Pointer) -> None:
        if self.points and (review := self.editor.review):
            if pointer.has_left(start := self.points[0]):
                self.editor.apply("split", lambda review: grouping.split_along(review, start, pointer.position))
            elif pixel := nearest_crack_pixel(review, start, pointer.reach_px):
                self.editor.apply("split", lambda review: grouping.split_at(review, pixel))
        self.reset()

    def paint(self, painter: QPainter) -> None:
        outline(painter, path_through(self.points), theme.SELECTED)
