"""Giving a drawing a scale, by two clicks and the length between them."""

from PySide6.QtWidgets import QLineEdit, QWidget

from cracklab.errors import CrackLabError
from cracklab.labels.shapes import Position
from cracklab.measure.scale import Scale
from cracklab.measure.units import parse_length_mm
from cracklab.surfaces.choices import scale_drawing
from cracklab_app.dialogs.form import Form
from cracklab_app.state.surfaces import Surfaces
from cracklab_app.surfaces.point_view import PointView

TEXT = "Click the two ends of a known length, and type what it measures on the structure. The wheel zooms."


class DrawingScaleForm(Form):
    def __init__(self, parent: QWidget, surfaces: Surfaces, drawing_id: int) -> None:
        self._surfaces, self._drawing_id, self._unit = surfaces, drawing_id, surfaces.session.details.unit
        self.view, self._length = (
            PointView(surfaces),
            QLineEdit(placeholderText=f"In {self._unit}, or with a unit: 12 m"),
        )
        fields: dict[str, QWidget] = {"": self.view, "Length": self._length}
        super().__init__(
            parent, "Set the drawing's scale", TEXT, fields, "Set the scale", self._set_scale, share_of_window=0.8
        )
        self.view.clicked.connect(self._add)
        self.view.show_picture(drawing_id)

    def _add(self, place: Position) -> None:
        self.view.guide = self.view.points = [*self.view.points[: len(self.view.points) % 2], place]
        self.view.viewport().update()
        if len(self.view.points) == 2:
            self._length.setFocus()

    def _set_scale(self) -> None:
        if len(points := self.view.points) < 2:
            raise CrackLabError("click the two ends of the length in the drawing")
        scale = Scale.from_length(points[0], points[1], parse_length_mm(self._length.text(), self._unit))
        scale_drawing(self._surfaces.session.project, self._drawing_id, scale)
        self._surfaces.follow_choices()
