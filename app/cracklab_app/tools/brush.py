"""Brush and eraser."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from cracklab.labels.review import Correction
from cracklab.labels.shapes import Position, brush_centre, stroke
from cracklab.tracing.fill import dark_pixels
from cracklab_app import theme
from cracklab_app.tools.base import Pointer, Tool, outline


class Brush(Tool):
    hint = "Drag to paint a crack. [ and ] set the size; K paints only dark pixels."
    cursor = Qt.CursorShape.CrossCursor
    name, correction, colour = "brush stroke", Correction.CRACK, theme.ENGINEER
    _hover: Position | None = None

    def painted_area(self) -> QRectF | None:
        if self._hover is None:
            return None
        area = QRectF(0, 0, self.options.brush_px, self.options.brush_px)
        area.moveCenter(QPointF(*brush_centre(self._hover, self.options.brush_px)))
        return area

    def press(self, pointer: Pointer) -> None:
        self.editor.begin(self.name)
        self.points = [pointer.position]
        self.move(pointer)

    def move(self, pointer: Pointer) -> None:
        self._hover, session, size = pointer.position, self.editor.session, self.options.brush_px
        if self.points and session.mid_gesture and (held := session.current):  # Undo or Approve ends a stroke early
            dark_only = self.options.dark_only and self.correction == Correction.CRACK
            for patch in stroke(self.points[0], pointer.position, size):
                held.review.correct(dark_pixels(held.photo, patch, size) if dark_only else patch, self.correction)
            self.points = [pointer.position]
            self.editor.painted.emit()

    def release(self, pointer: Pointer) -> None:
        self.reset()
        self.editor.end()

    def leave(self) -> None:
        self._hover = None

    def paint(self, painter: QPainter) -> None:
        if area := self.painted_area():
            shape = QPainterPath()
            (shape.addRect if area.width() <= 3 else shape.addEllipse)(area)  # the smallest discs are squares of pixels
            outline(painter, shape, self.colour)


class Eraser(Brush):
    hint = "Drag over what is not a crack. The model learns from that too."
    name, correction, colour = "erasing", Correction.NOT_CRACK, theme.SELECTED
