"""Brush and eraser."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from cracklab.labels.shapes import Position, brush_centre, stroke
from cracklab.review.layers import Correction
from cracklab.tracing.fill import dark_pixels
from cracklab_app.tools.base import Pointer, Tool, outline
from cracklab_app.widgets import theme


class Brush(Tool):
    hint = "Drag to paint a crack. [ and ] set the size; K paints only dark pixels."
    area_hint = "Drag to paint {}. [ and ] set the size."
    marks_areas = True
    cursor = Qt.CursorShape.CrossCursor
    correction, colour = Correction.PAINTED, theme.ENGINEER
    _hover: Position | None = None

    def painted_area(self) -> QRectF | None:
        if self._hover is None:
            return None
        area = QRectF(0, 0, self.options.active_brush_px, self.options.active_brush_px)
        area.moveCenter(QPointF(*brush_centre(self._hover, self.options.active_brush_px)))
        return area

    def press(self, pointer: Pointer) -> None:
        self.editor.begin_stroke(self.correction)
        self.points = [pointer.position]
        self.move(pointer)

    def move(self, pointer: Pointer) -> None:
        self._hover, session, size = pointer.position, self.editor.session, self.options.active_brush_px
        if self.editor.stroke and self.points and (held := session.current):  # Undo or Approve ends a stroke early
            dark_only = self.options.dark_only and self.correction == Correction.PAINTED and not self.editor.is_on_areas
            for patch in stroke(self.points[0], pointer.position, size):
                self.editor.stroke.add(held.review, dark_pixels(held.photo, patch, size) if dark_only else patch)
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
    area_hint = "Drag over what is not {}. Other classes stay as they are."
    correction, colour = Correction.ERASED, theme.SELECTED
