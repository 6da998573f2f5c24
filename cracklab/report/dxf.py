"""The CAD drawing: the surfaces and the other photos side by side, square-on and in real units, with Y up."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from pathlib import Path

import cv2
import ezdxf.filemanagement
import ezdxf.units
import numpy as np
from ezdxf.colors import RGB
from ezdxf.document import Drawing
from ezdxf.entities.text import Text
from PIL import ImageColor

from cracklab.arrays import Array
from cracklab.errors import PhotoError
from cracklab.files import replacing, write_file
from cracklab.imaging.pyramid import Photo
from cracklab.labels.classes import DefectClass
from cracklab.measure.units import MM_IN, Unit, area_text, extent_text
from cracklab.output_folder import OutputFolder
from cracklab.project.details import Details
from cracklab.report.drawing import box_ring
from cracklab.report.job import ExportJob, ReviewedPhoto, lacks_crack_search
from cracklab.report.pictures import jpeg
from cracklab.report.quantities import PhotoAreas, Quantity, quantities
from cracklab.report.surface import ReportedSurface
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import MeasuredCrack

UNDERLAY_PX, ELEVATION_PX = 4096, 8192
NO_SCALE = " (NO SCALE: one unit of the drawing is one pixel)"
MAX_STRETCH = 3  # towards the horizon, a square-on view grows without end
NOT_ANALYSED = " (cracks not analysed)"
Shown = ReviewedPhoto | ReportedSurface
Placing = Callable[[Iterable[Array]], list[Array]]  # from pixels to a view's millimetres


@dataclass(frozen=True)
class _View:
    """In millimetres from the underlay's lower left corner."""

    name: str
    file: str
    size_px: tuple[int, int]
    size_mm: Array
    cracks: list[tuple[MeasuredCrack, bool, list[Array]]]  # each with whether it is reviewed, and its lines
    areas: list[tuple[MeasuredArea, DefectClass, list[Array]]]  # each with its rings, or a marker's one point
    lettering_mm: float  # the side of a photo, which the size of labels follows
    defect_ids: dict[str, str] = field(default_factory=dict)  # in a photo, by the ids of its findings
    photos: Sequence[tuple[str, Array]] = ()  # on a surface, with their outlines
    gaps: Sequence[Array] = ()


def write_dxf(job: ExportJob, path: Path) -> None:
    details, photos = job.details, path.with_name(f"{path.stem} photos")
    drawing = ezdxf.filemanagement.new("R2018", units=ezdxf.units.MM if details.unit == Unit.MM else ezdxf.units.IN)
    drawing.objects.set_raster_variables(frame=0, quality=1, units=details.unit)
    for name in ("PHOTOS", "LABELS"):
        drawing.layers.add(name)
    with replacing(path) as temporary, OutputFolder(photos, "dxf", job.project.folder).replacing() as staging:
        found = list(job.each(partial(_photo, job, staging)))
        views = [_surface_view(job, staging, *each) for each in job.elevations()] + [view for view, _ in found if view]
        left_mm = 0.0
        for view in views:
            _place(drawing, view, left_mm, details, f"{photos.name}/{view.file}")
            left_mm += 1.1 * view.size_mm[0]
        height = views[0].size_mm.max() / MM_IN[details.unit] / 60
        _legend(drawing, quantities(job.classes, [areas for _, areas in found]), height, details.unit)
        drawing.set_modelspace_vport(left_mm / MM_IN[details.unit], (left_mm / MM_IN[details.unit] / 2, 0))
        drawing.saveas(temporary)


def _photo(job: ExportJob, folder: Path, reviewed: ReviewedPhoto) -> tuple[_View | None, PhotoAreas]:
    """A photo on a surface has no view of its own. With the areas that it shows best."""
    view = None if job.surface_of(reviewed.record.id) else _photo_view(job, folder, reviewed)
    return view, (reviewed.record, [each.figures for each in job.listed(reviewed.record, reviewed.areas)])


def _surface_view(job: ExportJob, folder: Path, shown: ReportedSurface, elevation: Photo) -> _View:
    surface, level = shown.surface, elevation.level_within(ELEVATION_PX)
    write_file(folder / (file := f"surface-{surface.id}.jpg"), jpeg(elevation.read_all(level)))
    mm_per_px = surface.scale.mm_per_px if surface.scale else MM_IN[job.details.unit]
    size_mm = np.multiply(elevation.size_at(level), 2**level * mm_per_px)

    def placed(lines: Iterable[Array]) -> list[Array]:
        return [line * (mm_per_px, -mm_per_px) + (0, size_mm[1]) for line in lines]

    outlines = placed(each.outline for each in surface.photos)
    return _View(
        surface.name
        + NOT_ANALYSED * (not job.has_crack_search(surface))
        + NO_SCALE * (not surface.scale)
        + f". {shown.remark}" * bool(shown.remark),
        file,
        elevation.size_at(level),
        size_mm,
        _cracks(shown, shown.cracks, placed),
        _areas(shown, placed),
        float(np.median([np.ptp(outline, axis=0).max() for outline in outlines])),
        photos=[(job.photos[each.picture_id].name, own) for each, own in zip(surface.photos, outlines, strict=True)],
        gaps=placed(shown.gaps),
    )


def _photo_view(job: ExportJob, folder: Path, reviewed: ReviewedPhoto) -> _View:
    if not (scale := reviewed.record.scale):
        raise PhotoError("it has no scale, and a drawing is in real units")
    photo = reviewed.photo
    grid = np.stack(np.meshgrid(np.linspace(0, photo.width, 33), np.linspace(0, photo.height, 33)), -1).reshape(-1, 2)
    surface = scale.to_mm(grid)
    middle, reach = np.nanmedian(surface, axis=0), MAX_STRETCH * max(photo.width, photo.height) * scale.mm_per_px / 2
    low, high = (
        np.maximum(np.nanmin(surface, axis=0), middle - reach),
        np.minimum(np.nanmax(surface, axis=0), middle + reach),
    )
    step_mm = max(scale.mm_per_px, (high - low).max() / UNDERLAY_PX)
    width, height = np.ceil((high - low) / step_mm - 1e-6).astype(int).tolist()
    level = int(np.log2(step_mm / scale.mm_per_px))
    zoom, shift = scale.mm_per_px / step_mm, -low / step_mm - 0.5
    from_level = np.array([[2**level, 0, 2**level / 2], [0, 2**level, 2**level / 2], [0, 0, 1]])
    distortion = np.reshape(scale.distortion, (3, 3)) if scale.distortion else np.eye(3)
    matrix = np.array([[zoom, 0, shift[0]], [0, zoom, shift[1]], [0, 0, 1]]) @ distortion @ from_level
    underlay = cv2.warpPerspective(photo.read_all(level), matrix, (width, height), borderValue=(255, 255, 255))
    write_file(folder / (file := f"{reviewed.record.id}.jpg"), jpeg(underlay))

    def placed(lines: Iterable[Array]) -> list[Array]:
        in_mm = ((scale.to_mm(line) - low) * (1, -1) + (0, height * step_mm) for line in lines)
        return [line for line in in_mm if np.isfinite(line).all()]

    record = reviewed.record
    return _View(
        job.place_name(record) + NOT_ANALYSED * lacks_crack_search(record),
        file,
        (width, height),
        np.array([width, height]) * step_mm,
        _cracks(reviewed, reviewed.analysis.cracks, placed),
        _areas(reviewed, placed),
        max(width, height) * step_mm,
        {each: defect.id for each in reviewed.findings if (defect := job.defect_of(record, each))},
    )


def _cracks(
    shown: Shown, cracks: Iterable[MeasuredCrack], placed: Placing
) -> list[tuple[MeasuredCrack, bool, list[Array]]]:
    return [(each, shown.is_reviewed(each), placed(shown.centrelines(each) or [box_ring(each.box)])) for each in cracks]


def _areas(shown: Shown, placed: Placing) -> list[tuple[MeasuredArea, DefectClass, list[Array]]]:
    return [
        (each, shown.class_of(each), placed([np.array([each.point])] if each.point else chain(*shown.outlines(each))))
        for each in shown.areas
    ]


def _place(drawing: Drawing, view: _View, left_mm: float, details: Details, underlay: str) -> None:
    space, unit, per_unit = drawing.modelspace(), details.unit, MM_IN[details.unit]
    origin, size = np.array([left_mm, 0]) / per_unit, view.size_mm / per_unit
    space.add_image(
        drawing.add_image_def(underlay, view.size_px), origin.tolist(), size.tolist(), dxfattribs={"layer": "PHOTOS"}
    )

    label, side = partial(_text, drawing, "LABELS"), view.lettering_mm / per_unit
    label(view.name, origin + (0, size[1] + size.max() / 50), size.max() / 50)  # noqa: RUF005

    def finding_label(finding: str, text: str, at: Array) -> None:
        label(text, at, side / 120)
        if finding in view.defect_ids:
            label(view.defect_ids[finding], at + (0, side / 90), side / 120)  # noqa: RUF005

    def outline(title: str, ring: Array) -> None:
        attributes = {"layer": _coloured_layer(drawing, title, "#b0b0b0")}
        space.add_lwpolyline((ring / per_unit + origin).tolist(), format="xy", close=True, dxfattribs=attributes)

    for name, ring in view.photos:
        outline("PHOTO OUTLINES", ring)
        _text(drawing, "PHOTO OUTLINES", name, ring[-1] / per_unit + origin + side / 150, side / 120)
    for ring in view.gaps:
        outline("NOT PHOTOGRAPHED", ring)
    for crack, is_reviewed, lines in view.cracks:
        layer = _layer(drawing, details, crack)
        for line in lines:
            space.add_lwpolyline((line / per_unit + origin).tolist(), format="xy", dxfattribs={"layer": layer})
        if lines:
            decimals = crack.counting_width_decimals(unit)
            width = f" w={unit.of(crack.width_mm):.{decimals}f} {unit}" if crack.width_mm else ""
            longest = max(lines, key=len)
            text = crack.id + width + " (not reviewed)" * (not is_reviewed)
            finding_label(crack.id, text, longest[len(longest) // 2] / per_unit + origin + side / 300)
    for area, defect_class, rings in view.areas:
        kind = "MARKERS" if area.point else "SUGGESTED" if area.suggested else "AREAS"
        layer, rings = _area_layer(drawing, kind, defect_class), [ring / per_unit + origin for ring in rings]
        for ring in rings:
            if area.point:
                space.add_point(ring[0].tolist(), dxfattribs={"layer": layer})
                space.add_circle(ring[0].tolist(), side / 150, dxfattribs={"layer": layer})
            else:
                space.add_lwpolyline(ring.tolist(), format="xy", close=True, dxfattribs={"layer": layer})
        if rings:
            top, height = rings[0][rings[0][:, 1].argmax()] + side / 120, side / 120
            title = f"{area.id} {area_text(area.area_px, area.area_mm2, unit)}".strip()
            finding_label(area.id, title + " (suggested, not accepted)" * area.suggested, top)
            extent = extent_text(area.extent_px, area.extent_mm, unit)
            details_text = "; ".join(filter(None, (defect_class.title, extent, area.severity, area.action, area.note)))
            _text(drawing, "AREA DETAILS", details_text, top - (0, height), height / 2)


def _legend(drawing: Drawing, totals: Sequence[Quantity], height: float, unit: Unit) -> None:
    """Below the first view."""
    for line, each in enumerate(totals, 2):
        own = each.defect_class
        text = f"{own.prefix}: {own.title}: {each.text(unit)}"
        _text(drawing, "LEGEND", text, np.array([0, -1.6 * height * line]), height).rgb = _rgb(own.colour)


def _text(drawing: Drawing, layer: str, text: str, at: Array, height: float) -> Text:
    plain = re.sub(r"[\x00-\x1f]", " ", text).replace("^", "^ ").replace("%", "%%%")  # both start control codes
    if layer not in drawing.layers:
        drawing.layers.add(layer)
    return drawing.modelspace().add_text(plain, height=height, dxfattribs={"layer": layer, "insert": at.tolist()})


def _area_layer(drawing: Drawing, kind: str, defect_class: DefectClass) -> str:
    return _coloured_layer(drawing, f"{kind} {defect_class.title} ({defect_class.prefix})", defect_class.colour)


def _layer(drawing: Drawing, details: Details, crack: MeasuredCrack) -> str:
    index = crack.width_class(details.table)
    title = "no width" if index is None else f"{index + 1} {details.table.title(index, details.unit)}"
    return _coloured_layer(drawing, f"CRACKS {title}" if crack.pieces else "CRACK BOXES", details.table.colour(index))


def _coloured_layer(drawing: Drawing, title: str, colour: str) -> str:
    if (name := re.sub(r"[^\w .()-]", "_", title)[:207]) not in drawing.layers:
        drawing.layers.add(name).rgb = _rgb(colour)
    return name


def _rgb(colour: str) -> RGB:
    return RGB(*ImageColor.getrgb(colour)[:3])
