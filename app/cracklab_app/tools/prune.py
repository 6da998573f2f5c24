"""Deleting one branch of a crack, or a stretch of one."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from cracklab.arrays import Array
from cracklab.labels.classes import Geometry
from cracklab.labels.regions import Region
from cracklab.labels.shapes import Position
from cracklab.review import edits
from cracklab.review.branches import Branches
from cracklab.review.picking import nearest_crack_pixel
from cracklab_app.canvas.annotations import pen, polygon
from cracklab_app.tools.base import Pointer, Tool, path_through
from cracklab_app.widgets import theme

MAX_DRAWN_POINTS = 400


class Prune(Tool):
    hint = "Click a branch to delete it up to the next junction, or drag along a crack to delete that stretch."
    cursor = Qt.CursorShape.CrossCursor
    only_for = Geometry.LINE
    _known: tuple[Region, Branches] | None = None  # thinning a crack takes too long to repeat for each move
    _stretch: Array | None = None
    _line: tuple[Position, ...] = ()

    def painted_area(self) -> QRectF | None:
        return polygon(self._line).boundingRect().adjusted(-1, -1, 1, 1) if self._line else None

    def press(self, pointer: Pointer) -> None:
        self.points = [pointer.position]
        self.move(pointer)

    def double_click(self, pointer: Pointer) -> None:
        """Its first click has done the work already."""

    def move(self, pointer: Pointer) -> None:
        self.leave()
        review, start = self.editor.review, self.points[0] if self.points else pointer.position
        pixel = nearest_crack_pixel(review, start, pointer.reach_px) if review else None
        if review and pixel and (region := review.layers().region_at(*pixel)):
            if not self._known or self._known[0] is not region:
                self._known = region, Branches(region)
            self._stretch = self._known[1].stretch(start, pointer.position if pointer.has_left(start) else None)
            line = self._known[1].line(self._stretch)
            self._line = tuple((x, y) for x, y in (*line[:: len(line) // MAX_DRAWN_POINTS + 1], line[-1]))

    def release(self, pointer: Pointer) -> None:
        self.editor.end()
        self.move(pointer)
        if self.points and self._known and self._stretch is not None and (review := self.editor.review):
            pixels = self._known[1].pixels(self._stretch, review.bounds.width, review.bounds.height)
            self.editor.apply("deletion of a branch", lambda review: edits.erase_pixels(review, pixels))
        self.reset()

    def leave(self) -> None:
        self._stretch, self._line = None, ()

    def reset(self) -> None:
        super().reset()
        self.leave()

    def paint(self, painter: QPainter) -> None:
        for colour, width in ((QColor("black"), 6), (theme.SELECTED, 3)):
            painter.strokePath(path_through(list(self._line)), pen(colour, width))
