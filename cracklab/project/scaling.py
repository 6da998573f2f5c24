"""Giving a scale to many photos."""

from collections.abc import Callable, Sequence
from pathlib import Path

from cracklab.errors import PhotoError
from cracklab.imaging.photo import read_header
from cracklab.measure.scale import Scale
from cracklab.project.records import PhotoRecord
from cracklab.project.store import Project

ScaleFor = Callable[[Path], Scale | None]  # None takes the engineer's scale away


def set_scales(project: Project, records: Sequence[PhotoRecord], scale_for: ScaleFor) -> dict[str, str]:
    """Returns the photos that could not be given one, each with the cause."""
    scales, refused = {}, {}
    for record in records:
        try:
            scales[record.id] = scale.to_json() if (scale := scale_for(record.path)) else ""
        except PhotoError as error:
            refused[record.name] = str(error)
    with project.database.writing() as sql:
        sql.executemany("UPDATE photos SET set_scale = ?2 WHERE id = ?1", scales.items())
    return refused


def as_in(scale: Scale, size: tuple[int, int]) -> ScaleFor:
    """A scale that was clicked in a photo of this size."""

    def scale_for(path: Path) -> Scale:
        if read_header(path).size != size:
            raise PhotoError("it has another size than the photo in which the scale was set")
        return scale

    return scale_for
