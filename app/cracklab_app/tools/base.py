"""What every tool is given, and can answer."""

import math
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from cracklab.labels.boxes import Box
from cracklab.labels.classes import Geometry
from cracklab.labels.shapes import Position
from cracklab_app.canvas.annotations import pen, polygon
from cracklab_app.state.editor import Editor
from cracklab_app.state.view_options import ViewOptions

REACH_SCREEN_PX = 7
DRAG_SCREEN_PX = 4
EVERYWHERE = QRectF(-1e7, -1e7, 2e7, 2e7)


class Pointer(NamedTuple):
    position: Position  # in pixels of the photo
    zoom: float
    adding: bool  # Shift or Ctrl is down, or the button is the right one

    @property
    def reach_px(self) -> float:
        """How far a click may miss, in pixels of the photo."""
        return REACH_SCREEN_PX / self.zoom

    def has_left(self, start: Position) -> bool:
        return math.dist(self.position, start) * self.zoom >= DRAG_SCREEN_PX


class Tool:
    """The canvas calls a tool only while a photo is on screen. `paint` draws in pixels of the photo."""

    hint = ""
    area_hint = ""  # in its place while an area class is active, whose title fills the braces
    cursor = Qt.CursorShape.ArrowCursor
    only_for: Geometry | None = None
    marks_areas = False
    takes_right_button = False  # else that pans

    def __init__(self, editor: Editor, options: ViewOptions) -> None:
        self.editor, self.options = editor, options
        self.points: list[Position] = []  # of the gesture in progress
        self.view = Box(0, 0, 0, 0)  # the part of the photo that is on screen

    @property
    def is_busy(self) -> bool:
        return bool(self.points)

    def describe(self) -> str:
        return (self.editor.is_on_areas and self.area_hint.format(self.editor.active_class.title)) or self.hint

    def view_at_rest(self) -> None: ...

    def painted_area(self) -> QRectF | None:
        """What has to be drawn again when the pointer moves."""
        return EVERYWHERE if self.is_busy else None

    def press(self, pointer: Pointer) -> None: ...

    def double_click(self, pointer: Pointer) -> None:
        self.press(pointer)

    def move(self, pointer: Pointer) -> None: ...

    def release(self, pointer: Pointer) -> None: ...

    def leave(self) -> None: ...

    def finish(self) -> None:
        """Enter was pressed."""

    def reset(self) -> None:
        self.points = []

    def paint(self, painter: QPainter) -> None: ...


def outline(painter: QPainter, path: QPainterPath, colour: QColor) -> None:
    """With a dark edge, so that it shows on any surface."""
    painter.strokePath(path, pen(QColor(0, 0, 0, 160), 3))
    painter.strokePath(path, pen(colour, 1.5))


def path_through(points: list[Position], *, closed: bool = False) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(polygon(points))
    if closed:
        path.closeSubpath()
    return path
