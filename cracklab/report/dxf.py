"""The CAD drawing: each photo side by side, square-on and in real units, with Y up."""

import re
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import cv2
import ezdxf.filemanagement
import ezdxf.units
import numpy as np
from ezdxf.colors import RGB
from ezdxf.document import Drawing
from PIL import ImageColor

from cracklab.arrays import Array
from cracklab.errors import PhotoError
from cracklab.files import replacing, write_file
from cracklab.measure.units import MM_IN, Unit
from cracklab.output_folder import OutputFolder
from cracklab.project.details import Details
from cracklab.report.job import ExportJob, ReviewedPhoto
from cracklab.report.pictures import jpeg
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


def write_dxf(job: ExportJob, path: Path) -> None:
    details, photos = job.details, path.with_name(f"{path.stem} photos")
    drawing = ezdxf.filemanagement.new("R2018", units=ezdxf.units.MM if details.unit == Unit.MM else ezdxf.units.IN)
    drawing.objects.set_raster_variables(frame=0, quality=1, units=details.unit)
    for name in ("PHOTOS", "LABELS"):
        drawing.layers.add(name)
    with replacing(path) as temporary, OutputFolder(photos, "dxf", job.project.folder).replacing() as staging:
        left_mm = 0.0
        for view in job.each(partial(_view, staging)):
            _place(drawing, view, left_mm, details, f"{photos.name}/{view.file}")
            left_mm += 1.1 * view.size_mm[0]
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

    def lines(crack: MeasuredCrack) -> list[Array]:
        x0, y0, x1, y1 = crack.box
        own = reviewed.centrelines(crack) or [np.array([(x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0)])]
        placed = ((scale.to_mm(line) - low) * (1, -1) + (0, height * step_mm) for line in own)
        return [line for line in placed if np.isfinite(line).all()]

    cracks = [(crack, reviewed.is_reviewed(crack), lines(crack)) for crack in reviewed.analysis.cracks]
    return _View(
        f"{reviewed.record.element}: {reviewed.record.name}",
        file,
        (width, height),
        np.array([width, height]) * step_mm,
        cracks,
    )


def _place(drawing: Drawing, view: _View, left_mm: float, details: Details, underlay: str) -> None:
    space, unit, per_unit = drawing.modelspace(), details.unit, MM_IN[details.unit]
    origin, size = np.array([left_mm, 0]) / per_unit, view.size_mm / per_unit
    space.add_image(
        drawing.add_image_def(underlay, view.size_px), origin.tolist(), size.tolist(), dxfattribs={"layer": "PHOTOS"}
    )

    def label(text: str, at: Array, height: float) -> None:
        plain = re.sub(r"[\x00-\x1f]", " ", text).replace("^", "^ ").replace("%", "%%%")  # both start control codes
        space.add_text(plain, height=height, dxfattribs={"layer": "LABELS", "insert": at.tolist()})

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


def _layer(drawing: Drawing, details: Details, crack: MeasuredCrack) -> str:
    index = crack.width_class(details.table)
    title = "no width" if index is None else f"{index + 1} {details.table.title(index, details.unit)}"
    name = "CRACK BOXES" if not crack.pieces else "CRACKS " + re.sub(r"[^\w .()-]", "_", title)[:200]
    if name not in drawing.layers:
        drawing.layers.add(name).rgb = RGB(*ImageColor.getrgb(details.table.colour(index))[:3])
    return name
