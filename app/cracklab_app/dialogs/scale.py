"""The dialogs that give photos a scale."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from cracklab.errors import CrackLabError
from cracklab.labels.shapes import Position
from cracklab.measure.scale import Scale
from cracklab.measure.scale_sources import camera_scale, world_file_scale
from cracklab.measure.units import MM_IN, parse_length_mm
from cracklab.project.scaling import ScaleFor, as_in, set_scales
from cracklab.wording import counted
from cracklab_app.dialogs.form import Form, PhotoChoice
from cracklab_app.session import Session
from cracklab_app.widgets import combo, tell_problems


class ScaleDialogs:
    def __init__(self, parent: QWidget, session: Session) -> None:
        self._parent, self._session = parent, session

    def from_points(self, points: list[Position]) -> None:
        first, second = self._length_field("300 mm"), self._length_field("210 mm")
        if len(points) == 2:
            fields, text = {"Length": first}, "The surface must be flat and square to the camera."
        else:
            fields = {"From the first corner to the second": first, "From the second to the third": second}
            text = "This also corrects the perspective, for the plane that the rectangle lies in."

        def scale() -> Scale:
            sides_mm = [parse_length_mm(field.text(), self._session.details.unit) for field in fields.values()]
            if len(points) == 2:
                return Scale.from_length(points[0], points[1], *sides_mm)
            return Scale.from_rectangle(points, *sides_mm)

        self._ask("Set the scale", text, dict(fields), lambda: self._as_here(scale()))

    def from_camera(self) -> None:
        def scale_for() -> ScaleFor:
            return partial(
                camera_scale, distance_mm=parse_length_mm(text, "m") if (text := distance.text().strip()) else None
            )

        distance = QLineEdit(placeholderText="4.5 m; or leave it empty to use each photo's rangefinder")
        text = "From each photo's focal length and the distance to the surface, which must be square to the camera."
        self._ask("Scale from the camera's data", text, {"Distance": distance}, scale_for)

    def from_world_file(self) -> None:
        unit = combo({"Metres": MM_IN["m"], "Feet": MM_IN["ft"], "Millimetres": 1.0, "Inches": MM_IN["in"]})
        text = (
            "A world file does not name its unit. With a .prj file beside it, or in a GeoTIFF, the scale is automatic."
        )
        self._ask(
            "Scale from a world file",
            text,
            {"Its unit": unit},
            lambda: partial(world_file_scale, mm_per_unit=unit.currentData()),
        )

    def typed(self) -> None:
        def scale_for() -> ScaleFor:
            scale = Scale.typed(parse_length_mm(size.text(), self._session.details.unit))
            return lambda path: scale

        size = self._length_field("0.12 mm")
        self._ask("Type the scale", "The length that one pixel covers on the surface.", {"One pixel": size}, scale_for)

    def copy(self) -> None:
        def scale_for() -> ScaleFor:
            if not (held := self._session.current) or not (scale := self._session.scale_of(held)):
                raise CrackLabError("this photo has no scale")
            return self._as_here(scale)

        text = "Only for photos that were taken with the same camera, from the same distance and angle."
        self._ask("Give this scale to other photos", text, {}, scale_for)

    def clear(self) -> None:
        text = "A photo with a georeference or a printed target goes back to that scale, and any other to pixels."
        self._ask("Remove the scale", text, {}, lambda: lambda path: None, "Remove")

    def _length_field(self, example: str) -> QLineEdit:
        return QLineEdit(placeholderText=f"In {self._session.details.unit}, or with a unit: {example}")

    def _as_here(self, scale: Scale) -> ScaleFor:
        if not (held := self._session.current):
            raise CrackLabError("the photo is not open")
        return as_in(scale, (held.photo.width, held.photo.height))

    def _ask(
        self,
        title: str,
        text: str,
        fields: dict[str, QWidget],
        read: Callable[[], ScaleFor],
        verb: str = "Set the scale",
    ) -> None:
        session, photos = self._session, PhotoChoice(self._session)

        def done(refused: dict[str, str]) -> None:
            session.reread_records()
            if refused:
                tell_problems(
                    self._parent, title, f"The scale is unchanged for {counted(len(refused), 'photo')}.", refused
                )

        def apply() -> None:
            session.jobs.run("scale", partial(set_scales, session.project, photos.records(), read()), done)

        def warn() -> None:
            replaced = sum(bool(record.set_scale) for record in photos.records())
            form.explanation.setText(
                text + f" It replaces your scale in {counted(replaced, 'photo')}." * bool(replaced)
            )

        form = Form(self._parent, title, text, fields | {"For": photos}, verb, apply)
        photos.currentIndexChanged.connect(warn)
        warn()
