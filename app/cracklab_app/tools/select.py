"""Selecting by click or lasso."""

from PySide6.QtGui import QPainter

from cracklab.review.picking import items_in
from cracklab.review.review import Review
from cracklab_app.tools.base import Pointer, outline, path_through
from cracklab_app.tools.boxes import BoxDragging
from cracklab_app.widgets import theme


class Select(BoxDragging):
    hint = "Click a crack, or drag a loop around several. N steps to the next; C confirms; Del deletes."
    area_hint = "Click an area or a crack, or drag a loop around several. N steps to the next; C accepts; Del deletes."

    def dragged_freely(self, review: Review, pointer: Pointer) -> None:
        inside = items_in(review, tuple((round(x), round(y)) for x, y in self.points))
        self.editor.select(self.editor.selection * pointer.adding + inside)

    def paint_free_drag(self, painter: QPainter) -> None:
        outline(painter, path_through(self.points, closed=True), theme.SELECTED)
