"""The dialogs that give photos a scale."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from cracklab.errors import CrackLabError
from cracklab.labels.shapes import Position
from cracklab.measure.scale import Scale
from cracklab.measure.scale_sources import camera_scale, world_file_scale
from cracklab.measure.units import MM_IN, parse_length_mm
from cracklab.project.scaling import ScaleFor, as_in, set_scales
from cracklab.wording import counted
from cracklab_app.dialogs.form import Form, PhotoChoice
from cracklab_app.dialogs.progress import Outcome, Progress, change_photos
from cracklab_app.state.session import Session
from cracklab_app.widgets.basics import combo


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
            if not (held := self._session.current) or not (scale := held.review.state.scale):
                raise CrackLabError("this photo has no scale")
            if scale.is_passed:
                raise CrackLabError("this photo has no scale of its own: it takes one from its surface")
            return self._as_here(scale)

        text = "Only for photos that were taken with the same camera, from the same distance and angle."
        self._ask("Give this scale to other photos", text, {}, scale_for)

    def clear(self) -> None:
        text = (
            "A photo with a georeference or a printed target goes back to that scale, and any other to pixels. A "
            "photo on a surface takes a scale from it for as long as another picture there has one."
        )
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
        session, photos, replace = self._session, PhotoChoice(self._session), QCheckBox()

        def apply() -> None:
            records, scale_for = photos.records(), read()
            replaces = replace.isChecked() or photos.currentIndex() == 0  # "This photo" leaves no doubt

            def work(progress: Progress) -> Outcome:
                scaled = set_scales(session.reviews, records, scale_for, replace=replaces)
                count = len(records) - len(scaled.kept) - len(scaled.problems)
                return f"Changed the scale of {counted(count, 'photo')}. {scaled.summary()}", scaled.problems

            change_photos(self._parent, session, "Setting the scale", work)

        def offer_to_replace() -> None:
            firm = sum(record.has_firm_scale for record in photos.records()) if photos.currentIndex() else 0
            replace.setText(f"Also replace the measured or approved scale of {counted(firm, 'photo')}")
            replace.setVisible(bool(firm))

        Form(self._parent, title, text, fields | {"For": photos, "": replace}, verb, apply)
        photos.currentIndexChanged.connect(offer_to_replace)
        offer_to_replace()
