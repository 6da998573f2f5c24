"""What the drawing shows of a surface or of a photo that is alone: its underlay and its defects, square-on."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.defects.inventory import Defect
from cracklab.errors import PhotoError
from cracklab.files import write_file
from cracklab.imaging.copies import bare_jpeg
from cracklab.imaging.photo import is_plain_file, read_header
from cracklab.imaging.pyramid import Photo
from cracklab.measure.scale import Scale
from cracklab.measure.units import MM_IN
from cracklab.report.drawing import box_ring
from cracklab.report.job import ExportJob, ReviewedPhoto, lacks_crack_search
from cracklab.report.pictures import jpeg
from cracklab.report.surface import ReportedSurface, place_of
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import MeasuredCrack

RECTIFIED_PX, UNDERLAY_PX = 4096, 8192
MAX_STRETCH = 3  # towards the horizon, a square-on view grows without end
NOT_ANALYSED = "Cracks were not analysed."
Placing = Callable[[Iterable[Array]], list[Array]]  # from pixels to a view's units


class Shape(NamedTuple):
    defect: Defect
    lines: list[Array]  # a crack's centrelines or its box, or an area's rings. A marker has none
    point: Array  # that its leader points at
    new_lines: Sequence[Array] = ()


@dataclass(frozen=True)
class View:
    """In the drawing's units, from the underlay's lower left corner and with Y up."""

    kind: str
    name: str
    file: str
    size_px: tuple[int, int]
    size: Array
    shapes: list[Shape]
    remarks: list[str]
    has_scale: bool = True
    photos: dict[str, Array] = field(default_factory=dict)  # their outlines on a surface, by name
    gaps: Sequence[Array] = ()


def surface_view(job: ExportJob, folder: Path, shown: ReportedSurface, elevation: Photo) -> View:
    surface, level = shown.surface, elevation.level_within(UNDERLAY_PX)
    write_file(folder / (file := f"surface-{surface.id}.jpg"), jpeg(elevation.read_all(level)))
    per_px = surface.scale.mm_per_px / MM_IN[job.details.unit] if surface.scale else 1
    size = np.multiply(elevation.size_at(level), 2**level * per_px)

    def placed(lines: Iterable[Array]) -> list[Array]:
        return [line * (per_px, -per_px) + (0, size[1]) for line in lines]

    new = {each.id: placed(each.new_lines) for each in shown.changes}
    defects = [shown.by_id[each.id] for own in (shown.cracks, shown.areas) for each in own]
    shapes = (_shape(shown, defect, defect.figures, placed) for defect in defects)
    remarks = (
        NOT_ANALYSED * (not job.has_crack_search(surface)),
        "This surface has no scale. One unit of the drawing is one pixel." * (not surface.scale),
        shown.remark,
    )
    return View(
        "Surface",
        surface.name,
        file,
        elevation.size_at(level),
        size,
        [each._replace(new_lines=new.get(each.defect.id, ())) for each in shapes if each],
        list(filter(None, remarks)),
        surface.scale is not None,
        {job.photos[each.picture_id].name: placed([each.outline])[0] for each in surface.photos},
        placed(shown.gaps),
    )


def photo_view(job: ExportJob, folder: Path, reviewed: ReviewedPhoto) -> View:
    record, per_unit = reviewed.record, MM_IN[job.details.unit]
    if not (scale := record.scale):
        raise PhotoError("it has no scale, and a drawing is in real units")
    header, file = read_header(record.path), f"{record.id}.jpg"
    if (
        header.format == "jpeg"
        and max(header.size) <= UNDERLAY_PX
        and not scale.distortion
        and is_plain_file(record.path)
    ):
        write_file(folder / file, bare_jpeg(record.path.read_bytes()))
        size_px, low, step_mm = header.size, np.zeros(2), scale.mm_per_px
    else:
        underlay, low, step_mm = _square_on(reviewed.photo, scale)
        write_file(folder / file, jpeg(underlay))
        size_px = underlay.shape[1], underlay.shape[0]
    size = np.multiply(size_px, step_mm / per_unit)

    def placed(lines: Iterable[Array]) -> list[Array]:
        in_units = ((scale.to_mm(line) - low) * (1, -1) / per_unit + (0, size[1]) for line in lines)
        return [line for line in in_units if np.isfinite(line).all()]

    found = {
        defect: _shape(reviewed, defect, each, placed)
        for each in reviewed.findings.values()
        if (defect := job.defect_of(record, each.id)) and defect.seen_in[0] == (record.id, each.id)
    }
    beyond = ", ".join(
        defect.id for defect, own in found.items() if not own or (abs(own.point / size - 0.5) > 0.51).any()
    )
    remarks = NOT_ANALYSED * lacks_crack_search(record), beyond and f"Too near the horizon to be shown: {beyond}."
    shapes = list(filter(None, found.values()))
    return View("Photo", job.place_name(record), file, size_px, size, shapes, list(filter(None, remarks)))


def _square_on(photo: Photo, scale: Scale) -> tuple[Array, Array, float]:
    """The picture, where its top left corner lies in millimetres, and the size of its pixels."""
    grid = np.stack(np.meshgrid(np.linspace(0, photo.width, 33), np.linspace(0, photo.height, 33)), -1).reshape(-1, 2)
    surface = scale.to_mm(grid)
    middle, reach = np.nanmedian(surface, axis=0), MAX_STRETCH * max(photo.width, photo.height) * scale.mm_per_px / 2
    low = np.maximum(np.nanmin(surface, axis=0), middle - reach)
    high = np.minimum(np.nanmax(surface, axis=0), middle + reach)
    step_mm = max(scale.mm_per_px, (high - low).max() / RECTIFIED_PX)
    size = np.ceil((high - low) / step_mm - 1e-6).astype(int).tolist()
    level = int(np.log2(step_mm / scale.mm_per_px))
    zoom, shift = scale.mm_per_px / step_mm, -low / step_mm - 0.5
    from_level = np.array([[2**level, 0, 2**level / 2], [0, 2**level, 2**level / 2], [0, 0, 1]])
    distortion = np.reshape(scale.distortion, (3, 3)) if scale.distortion else np.eye(3)
    matrix = np.array([[zoom, 0, shift[0]], [0, zoom, shift[1]], [0, 0, 1]]) @ distortion @ from_level
    return cv2.warpPerspective(photo.read_all(level), matrix, size, borderValue=(255, 255, 255)), low, step_mm


def _shape(
    shown: ReviewedPhoto | ReportedSurface, defect: Defect, figures: MeasuredCrack | MeasuredArea, placed: Placing
) -> Shape | None:
    """None if it lies beyond the horizon. `figures` are as `shown` has them."""
    points = placed([np.array([place_of(figures)])])
    if isinstance(figures, MeasuredCrack):
        lines = placed(shown.centrelines(figures) or [box_ring(figures.box)])
        is_on_it = bool(points and figures.widest_point)
    elif figures.point:
        return Shape(defect, [], points[0][0]) if points else None
    else:
        lines = placed(chain(*shown.outlines(figures)))
        is_on_it = bool(points) and sum(_encloses(ring, points[0][0]) for ring in lines) % 2 == 1
    if not lines:
        return None
    longest = max(lines, key=len)
    return Shape(defect, lines, points[0][0] if is_on_it else longest[len(longest) // 2])


def _encloses(ring: Array, point: Array) -> bool:
    return cv2.pointPolygonTest((ring - point).astype(np.float32), (0, 0), measureDist=False) > 0
