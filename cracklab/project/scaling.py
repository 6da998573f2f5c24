"""Giving a scale to many photos."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cracklab.errors import PhotoError
from cracklab.imaging.photo import read_header
from cracklab.measure.scale import Scale
from cracklab.project.records import PhotoRecord
from cracklab.project.reviews import Reviews
from cracklab.review.state import ReviewState, SetScale
from cracklab.wording import counted

ScaleFor = Callable[[Path], Scale | None]  # None takes the engineer's scale away


@dataclass
class Scaled:
    kept: list[str] = field(default_factory=list)  # photos whose scale was measured or approved
    problems: dict[str, str] = field(default_factory=dict)  # photos that could not be given one, with the cause

    def summary(self) -> str:
        return f"Kept the measured or approved scale of {counted(len(self.kept), 'photo')}." * bool(self.kept)


def set_scales(reviews: Reviews, records: Sequence[PhotoRecord], scale_for: ScaleFor, *, replace: bool) -> Scaled:
    """A scale that was measured, or that somebody has approved figures with, stays unless `replace` is given."""
    scales, outcome = {}, Scaled()
    for record in records:
        try:
            scale = scale_for(record.path)
            scales[record.id] = SetScale(scale, read_header(record.path).size, replace) if scale else None
        except PhotoError as error:
            outcome.problems[record.name] = str(error)

    def change(record: PhotoRecord, state: ReviewState) -> ReviewState:
        own = scales[record.id]
        if replace or not record.has_firm_scale:
            return state.with_scale(own)
        if record.scale != (own.scale if own else state.found_scale or state.passed_scale):
            outcome.kept.append(record.name)
        return state

    outcome.problems |= reviews.change_together("scale", scales, change)
    return outcome


def as_in(scale: Scale, size: tuple[int, int]) -> ScaleFor:
    """A scale that was clicked in a photo of this size."""

    def scale_for(path: Path) -> Scale:
        if read_header(path).size != size:
            raise PhotoError("it has another size than the photo in which the scale was set")
        return scale

    return scale_for
