"""Trace: a missed crack in two clicks."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from cracklab.labels.classes import Geometry
from cracklab.labels.shapes import Position
from cracklab.tracing.path import snap_path
from cracklab.tracing.trace import trace
from cracklab_app.tools.base import Pointer, Tool, outline, path_through
from cracklab_app.widgets import theme

MAX_DRAWN_POINTS = 250


class Trace(Tool):
    hint = "Click one end of a crack, then the other. Shift+click goes on from there; Esc cancels."
    cursor = Qt.CursorShape.CrossCursor
    only_for = Geometry.LINE
    _target: Position | None = None
    _preview: list[Position] | None = None
    _filling: list[Position] | None = None  # stays on screen until its fill arrives

    def press(self, pointer: Pointer) -> None:
        held = self.editor.session.current
        if not (self.points and held):
            self.points = [pointer.position]
        elif pointer.has_left(start := self.points[0]):
            self.move(pointer)
            self._filling = self.preview()
            self.editor.paint_soon("trace", partial(trace, held.photo, start, pointer.position))
            self.points = [pointer.position] if pointer.adding else []
        self._preview = None
        self.move(pointer)

    def double_click(self, pointer: Pointer) -> None:
        """Its first click has done the work already."""

    def move(self, pointer: Pointer) -> None:
        if pointer.position != self._target or not self.points:
            self._target, self._preview = pointer.position, None

    def preview(self) -> list[Position]:
        """Found when it is drawn, so that moves which arrive faster than frames cost nothing."""
        held = self.editor.session.current
        if self._preview is None and self.points and self._target and held:
            path = snap_path(held.photo, self.points[0], self._target, exact=False) + 0.5
            self._preview = [(x, y) for x, y in (*path[: -1 : len(path) // MAX_DRAWN_POINTS + 1], path[-1])]
        return self._preview or []

    def paint(self, painter: QPainter) -> None:
        if self._filling and self.editor.is_busy:
            outline(painter, path_through(self._filling), theme.ENGINEER)
        if self.points:
            path, radius = path_through(self.preview()), 4 / painter.worldTransform().m11()
            path.addEllipse(self.points[0][0] - radius, self.points[0][1] - radius, 2 * radius, 2 * radius)
            outline(painter, path, theme.ENGINEER)
