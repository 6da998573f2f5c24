"""Point markers, for defects that have no outline."""

from functools import partial

from PySide6.QtCore import Qt

from cracklab.labels.classes import Geometry
from cracklab.review.area_edits import add_marker
from cracklab_app.tools.base import Pointer, Tool


class Marker(Tool):
    area_hint = "Click to put a marker for {} where it has no outline."
    cursor = Qt.CursorShape.CrossCursor
    only_for, marks_areas = Geometry.AREA, True

    def press(self, pointer: Pointer) -> None:
        editor, (x, y) = self.editor, pointer.position
        if not ((review := editor.review) and 0 <= x < review.bounds.width and 0 <= y < review.bounds.height):
            return
        if review.left_out.value_at(int(x), int(y)):
            editor.session.notice.emit("That part of the photo is left out, so it takes no marker.")
        else:
            gesture = partial(add_marker, place=(round(x, 1), round(y, 1)), defect_class=editor.active_class)
            editor.select([editor.apply("marker", gesture) or ""])

    def double_click(self, pointer: Pointer) -> None:
        """Its first click has done the work already."""
