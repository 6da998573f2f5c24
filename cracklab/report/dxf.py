"""The CAD drawing: each photo side by side, square-on and in real units, with Y up."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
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
from cracklab.labels.classes import DefectClass
from cracklab.measure.units import MM_IN, Unit, area_text, extent_text
from cracklab.output_folder import OutputFolder
from cracklab.project.details import Details
from cracklab.project.records import PhotoRecord
from cracklab.report.job import ExportJob, ReviewedPhoto, lacks_crack_search
from cracklab.report.pictures import jpeg
from cracklab.report.quantities import Quantity, quantities
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import MeasuredCrack

UNDERLAY_PX = 4096
MAX_STRETCH = 3  # towards the horizon, a square-on view grows without end


@dataclass(frozen=True)
class _View:
    """In millimetres from the underlay's lower left corner."""

    name: str
    file: str
    size_px: tuple[int, int]
    size_mm: Array
    cracks: list[tuple[MeasuredCrack, bool, list[Array]]]  # each with whether it is reviewed, and its lines
    record: PhotoRecord
    areas: list[tuple[MeasuredArea, DefectClass, list[Array]]]  # each with its rings, or a marker's one point


def write_dxf(job: ExportJob, path: Path) -> None:
    details, photos = job.details, path.with_name(f"{path.stem} photos")
    drawing = ezdxf.filemanagement.new("R2018", units=ezdxf.units.MM if details.unit == Unit.MM else ezdxf.units.IN)
    drawing.objects.set_raster_variables(frame=0, quality=1, units=details.unit)
    for name in ("PHOTOS", "LABELS"):
        drawing.layers.add(name)
    with replacing(path) as temporary, OutputFolder(photos, "dxf", job.project.folder).replacing() as staging:
        left_mm, views = 0.0, []
        for view in job.each(partial(_view, staging)):
            _place(drawing, view, left_mm, details, f"{photos.name}/{view.file}")
            left_mm += 1.1 * view.size_mm[0]
            views.append((view.record, [area for area, _, _ in view.areas]))
            height = view.size_mm.max() / MM_IN[details.unit] / 60
        _legend(drawing, quantities(job.classes, views), height, details.unit)
        drawing.set_modelspace_vport(left_mm / MM_IN[details.unit], (left_mm / MM_IN[details.unit] / 2, 0))
        drawing.saveas(temporary)


def _view(folder: Path, reviewed: ReviewedPhoto) -> _View:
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

    def rings(area: MeasuredArea) -> list[Array]:
        return placed([np.array([area.point])] if area.point else chain(*reviewed.outlines(area)))

    def lines(crack: MeasuredCrack) -> list[Array]:
        x0, y0, x1, y1 = crack.box
        return placed(reviewed.centrelines(crack) or [np.array([(x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0)])])

    cracks = [(crack, reviewed.is_reviewed(crack), lines(crack)) for crack in reviewed.analysis.cracks]
    return _View(
        f"{reviewed.record.element}: {reviewed.record.name}"
        + " (cracks not analysed)" * lacks_crack_search(reviewed.record),
        file,
        (width, height),
        np.array([width, height]) * step_mm,
        cracks,
        reviewed.record,
        [(area, reviewed.class_of(area), rings(area)) for area in reviewed.areas],
    )


def _place(drawing: Drawing, view: _View, left_mm: float, details: Details, underlay: str) -> None:
    space, unit, per_unit = drawing.modelspace(), details.unit, MM_IN[details.unit]
    origin, size = np.array([left_mm, 0]) / per_unit, view.size_mm / per_unit
    space.add_image(
        drawing.add_image_def(underlay, view.size_px), origin.tolist(), size.tolist(), dxfattribs={"layer": "PHOTOS"}
    )

    label = partial(_text, drawing, "LABELS")
    label(view.name, origin + (0, size[1] + size.max() / 50), size.max() / 50)  # noqa: RUF005
    for crack, is_reviewed, lines in view.cracks:
        layer = _layer(drawing, details, crack)
        for line in lines:
            space.add_lwpolyline((line / per_unit + origin).tolist(), format="xy", dxfattribs={"layer": layer})
        if lines:
            decimals = crack.counting_width_decimals(unit)
            width = f" w={unit.of(crack.width_mm):.{decimals}f} {unit}" if crack.width_mm else ""
            longest = max(lines, key=len)
            text = crack.id + width + " (not reviewed)" * (not is_reviewed)
            label(text, longest[len(longest) // 2] / per_unit + origin + size.max() / 300, size.max() / 120)
    for area, defect_class, rings in view.areas:
        kind = "MARKERS" if area.point else "SUGGESTED" if area.suggested else "AREAS"
        layer, rings = _area_layer(drawing, kind, defect_class), [ring / per_unit + origin for ring in rings]
        for ring in rings:
            if area.point:
                space.add_point(ring[0].tolist(), dxfattribs={"layer": layer})
                space.add_circle(ring[0].tolist(), size.max() / 150, dxfattribs={"layer": layer})
            else:
                space.add_lwpolyline(ring.tolist(), format="xy", close=True, dxfattribs={"layer": layer})
        if rings:
            top, line = rings[0][rings[0][:, 1].argmax()] + size.max() / 120, size.max() / 120
            title = f"{area.id} {area_text(area.area_px, area.area_mm2, unit)}".strip()
            label(title + " (suggested, not accepted)" * area.suggested, top, line)
            extent = extent_text(area.extent_px, area.extent_mm, unit)
            details_text = "; ".join(filter(None, (defect_class.title, extent, area.severity, area.action, area.note)))
            _text(drawing, "AREA DETAILS", details_text, top - (0, line), line / 2)


def _legend(drawing: Drawing, totals: Sequence[Quantity], height: float, unit: Unit) -> None:
    """Below the first photo."""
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
