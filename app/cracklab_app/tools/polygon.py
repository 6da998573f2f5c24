"""Clicking corners: of a defect, or of a part of the photo to leave out."""

import math
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from cracklab.labels.boxes import Polygon
from cracklab.labels.shapes import Position, fill_polygons
from cracklab.review import edits
from cracklab_app.tools.base import Pointer, Tool, outline, path_through
from cracklab_app.widgets import theme

CLOSING = "Enter, a double click or the first corner closes it."


class _Corners(Tool):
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
            self.close(corners)
            self.reset()

    def close(self, corners: Polygon) -> None:
        raise NotImplementedError

    def paint(self, painter: QPainter) -> None:
        if self.points:
            outline(painter, path_through([*self.points, self._hover], closed=True), theme.SELECTED)


class LeaveOut(_Corners):
    hint = f"Click the corners of a part to leave out. {CLOSING}"

    def close(self, corners: Polygon) -> None:
        self.editor.apply("leaving out an area", lambda review: edits.leave_out(review, corners))


class PolygonTool(_Corners):
    hint = f"Click the corners of a wide crack. {CLOSING}"
    area_hint = f"Click the corners of {{}}. {CLOSING}"
    marks_areas = True

    def close(self, corners: Polygon) -> None:
        if review := self.editor.review:
            where, earlier = fill_polygons([corners], review.bounds.width, review.bounds.height), set(review.findings)
            self.editor.apply("polygon", partial(edits.paint, where=where, defect_class=self.editor.active_class))
            self.editor.select(item for item in review.findings if item not in earlier)
