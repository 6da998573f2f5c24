"""Drawing boxes, and moving or resizing the selected one."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPainterPath

from cracklab.labels.boxes import Box
from cracklab.labels.classes import Geometry
from cracklab.review import edits
from cracklab.review.picking import item_at, nearest_crack_pixel
from cracklab.review.review import Review
from cracklab_app.canvas.layers import rectangle
from cracklab_app.tools.base import Pointer, Tool, outline
from cracklab_app.widgets import theme

Grip = tuple[bool, bool, bool, bool]  # which of x0, y0, x1, y1 follow the pointer
WHOLE: Grip = (True, True, True, True)


class BoxDragging(Tool):
    """For tools in which the selected box can be taken by an edge or a corner."""

    moves_by_inside = False
    resting_cursor = Qt.CursorShape.ArrowCursor
    _grip: Grip | None = None
    _dragged: Box | None = None

    def press(self, pointer: Pointer) -> None:
        self.points, self._grip = [pointer.position], None if pointer.adding else self._grip_at(pointer)

    def move(self, pointer: Pointer) -> None:
        review = self.editor.review
        if not self.points:
            self.cursor = _cursor(grip) if (grip := self._grip_at(pointer)) else self.resting_cursor
        elif review and (len(self.points) > 1 or pointer.has_left(self.points[0])):
            self.points.append(pointer.position)
            if self._grip and (box := self._selected_box()):
                self._dragged = self._drag(box, self._grip, review.bounds)

    def release(self, pointer: Pointer) -> None:
        self.move(pointer)
        review, selection = self.editor.review, self.editor.selection
        if self._grip and len(self.points) > 1:
            if (box := self._dragged) and not box.is_empty and self._selected_box():
                changed = self.editor.apply(
                    "box change", lambda review: edits.set_box(review, selection[0], box), selection
                )
                self.editor.select([changed or ""])
        elif review and len(self.points) > 1:
            self.dragged_freely(review, pointer)
        elif review and self.points:
            item = item_at(review, pointer.position, pointer.reach_px)
            others = [each for each in selection if each != item] if pointer.adding else []
            self.editor.select(others if item is None or (pointer.adding and item in selection) else [*others, item])
            if pixel := nearest_crack_pixel(review, pointer.position, pointer.reach_px):
                self.editor.pointed.emit((pixel[0] + 0.5, pixel[1] + 0.5), pointer.reach_px)
        self.reset()

    def dragged_freely(self, review: Review, pointer: Pointer) -> None:
        """A drag that did not start on the selected box has ended."""

    def paint_free_drag(self, painter: QPainter) -> None: ...

    def reset(self) -> None:
        self.points, self._grip, self._dragged = [], None, None

    def paint(self, painter: QPainter) -> None:
        if self._dragged:
            _paint_box(painter, self._dragged)
        elif len(self.points) > 1:
            self.paint_free_drag(painter)

    def _selected_box(self) -> Box | None:
        review, selection = self.editor.review, self.editor.selection
        if review and len(selection) == 1 and (selection[0] in review.cracks or selection[0] in review.possible):
            return review.box_of(selection[0])
        return None

    def _grip_at(self, pointer: Pointer) -> Grip | None:
        box, (x, y), reach = self._selected_box(), pointer.position, pointer.reach_px
        if not (box and box.x0 - reach <= x <= box.x1 + reach and box.y0 - reach <= y <= box.y1 + reach):
            return None
        # On a small box the edges reach less far inwards, which leaves a middle to move it by.
        inward_x, inward_y = min(reach, box.width / 3), min(reach, box.height / 3)
        grip = x < box.x0 + inward_x, y < box.y0 + inward_y, x > box.x1 - inward_x, y > box.y1 - inward_y
        return grip if any(grip) else WHOLE if self.moves_by_inside else None

    def _drag(self, box: Box, grip: Grip, bounds: Box) -> Box:
        dx, dy = (round(now - then) for now, then in zip(self.points[-1], self.points[0], strict=True))
        if grip == WHOLE:
            return box.shifted(min(max(dx, -box.x0), bounds.x1 - box.x1), min(max(dy, -box.y0), bounds.y1 - box.y1))
        edges = (edge + shift * follows for edge, shift, follows in zip(box, (dx, dy, dx, dy), grip, strict=True))
        return Box.spanning(*edges).clipped(bounds)


class BoxTool(BoxDragging):
    hint = "Drag to draw a box. Click a box, then drag its inside or an edge."
    cursor = resting_cursor = Qt.CursorShape.CrossCursor
    moves_by_inside = True
    only_for = Geometry.LINE

    def dragged_freely(self, review: Review, pointer: Pointer) -> None:
        if not (box := self._drawn().clipped(review.bounds)).is_empty:
            self.editor.select([self.editor.apply("new box", lambda review: edits.add_box(review, box)) or ""])

    def paint_free_drag(self, painter: QPainter) -> None:
        _paint_box(painter, self._drawn())

    def _drawn(self) -> Box:
        return Box.spanning(*self.points[0], *self.points[-1])


def _paint_box(painter: QPainter, box: Box) -> None:
    path = QPainterPath()
    path.addRect(rectangle(box))
    outline(painter, path, theme.ENGINEER)


def _cursor(grip: Grip) -> Qt.CursorShape:
    left, top, right, bottom = grip
    if grip == WHOLE:
        return Qt.CursorShape.SizeAllCursor
    if (left or right) and (top or bottom):
        return Qt.CursorShape.SizeFDiagCursor if left == top else Qt.CursorShape.SizeBDiagCursor
    return Qt.CursorShape.SizeHorCursor if left or right else Qt.CursorShape.SizeVerCursor
