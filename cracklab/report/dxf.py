"""The CAD drawing: each surface and each other photo in real units with Y up, and on a sheet of its own."""

from functools import partial
from pathlib import Path

import ezdxf.filemanagement
import ezdxf.units
import numpy as np
from ezdxf.document import Drawing

from cracklab.arrays import Array
from cracklab.files import replacing
from cracklab.measure.units import Unit
from cracklab.output_folder import OutputFolder
from cracklab.report.cad import layers
from cracklab.report.cad.layouts import add_layout
from cracklab.report.cad.legend import draw_legend, legend_entries
from cracklab.report.cad.model import Sheet, add_view, arranged
from cracklab.report.cad.pen import Pen
from cracklab.report.cad.text import FONT, STYLE
from cracklab.report.cad.views import photo_view, surface_view
from cracklab.report.job import ExportJob, ReviewedPhoto

DRAWING = "Drawing sheets"
LEGEND_MM = (90, 270)


def write_dxf(job: ExportJob, path: Path) -> None:
    photos, drawing = path.with_name(f"{path.stem} photos"), _new_drawing(job.details.unit)
    with replacing(path) as temporary, OutputFolder(photos, "dxf", job.project.export_mark).replacing() as staging:
        alone = list(filter(None, job.each(partial(_photo_sheet, job, staging))))
        sheets = [Sheet.of(job, surface_view(job, staging, *each)) for each in job.elevations()] + alone
        origins, empty = arranged([sheet.plan for sheet in sheets]), drawing.active_layout().name
        for number, (sheet, origin) in enumerate(zip(sheets, origins, strict=True), 1):
            job.on_stage(DRAWING, number / (len(sheets) + 1))
            add_view(drawing, job, sheet, origin, photos.name, number)
            add_layout(drawing, job, sheet, origin, number, len(sheets))
        drawing.layouts.delete(empty)
        _add_overview(drawing, job, sheets, origins)
        drawing.saveas(temporary)


def _new_drawing(unit: Unit) -> Drawing:
    drawing = ezdxf.filemanagement.new("R2018", units=ezdxf.units.MM if unit == Unit.MM else ezdxf.units.IN)
    drawing.objects.set_raster_variables(frame=0, quality=1, units=unit)
    drawing.styles.add(STYLE, font=FONT)
    drawing.linetypes.add(layers.DASHED, [3, 2, -1], description="Dashed")  # in millimetres of paper
    drawing.header["$PSLTSCALE"] = 0  # each line has its own scale for its dashes
    drawing.header["$LWDISPLAY"] = 1
    return drawing


def _photo_sheet(job: ExportJob, folder: Path, reviewed: ReviewedPhoto) -> Sheet | None:
    """A photo on a surface has none."""
    return None if job.surface_of(reviewed.record.id) else Sheet.of(job, photo_view(job, folder, reviewed))


def _add_overview(drawing: Drawing, job: ExportJob, sheets: list[Sheet], origins: list[Array]) -> None:
    """A legend to the left of the first view, for programs that show no layouts. The drawing opens on all of it."""
    (low, high), mm = sheets[0].plan.bounds, sheets[0].plan.mm
    corner = low[0] - (LEGEND_MM[0] + 10) * mm, high[1]
    pen = Pen(drawing.modelspace(), mm, corner, mm)
    if job.open_points:
        pen.text(layers.DRAFT, "DRAFT", (0, 3), 6)
    draw_legend(pen, legend_entries(job, [sheet.view for sheet in sheets]), *LEGEND_MM)
    points = np.vstack([corner, *(origin + sheet.plan.bounds for sheet, origin in zip(sheets, origins, strict=True))])
    low, high = points.min(axis=0), points.max(axis=0)
    drawing.modelspace().reset_extents((*low, 0), (*high, 0))
    drawing.set_modelspace_vport(1.15 * max((high - low) / (1.4, 1)), ((low + high) / 2).tolist())
