"""The PDF report's page for each surface, as data for its template."""

import math
from itertools import pairwise
from pathlib import Path

import numpy as np

from cracklab.imaging.pyramid import Photo
from cracklab.labels.boxes import Box
from cracklab.labels.classes import CRACK
from cracklab.measure.units import extent_text
from cracklab.report import pdf_areas
from cracklab.report.defect_rows import seen_in
from cracklab.report.drawing import NEW_HEX
from cracklab.report.job import ExportJob
from cracklab.report.pdf_cracks import crack_facts, size_text, sizes_text
from cracklab.report.pictures import jpeg
from cracklab.report.quantities import worst_first
from cracklab.report.surface import ReportedSurface, place_of
from cracklab.report.surface_pictures import MAX_LABELS, annotated
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import MeasuredCrack
from cracklab.wording import counted

ELEVATION_PX = 3200
ROOM_MM = 174, 165  # for the elevation
MOST_PARTS, GUTTER_MM = 5, 2


def page(job: ExportJob, shown: ReportedSurface, elevation: Photo, folder: Path) -> dict[str, object]:
    """It writes the pictures into `folder`."""
    surface, unit, scale = shown.surface, job.details.unit, shown.surface.scale
    (windows, columns), files = _parts(*surface.size), []
    height_mm = ROOM_MM[1] * columns / len(windows)
    for number, window in enumerate(windows):
        files.append(f"surface-{surface.id}-{number}.jpg")
        (folder / files[-1]).write_bytes(jpeg(annotated(shown, elevation, job.details, ELEVATION_PX, window)[0], 80))
    size_mm = (surface.size[0] * scale.mm_per_px, surface.size[1] * scale.mm_per_px) if scale else None
    facts = [counted(len(surface.photos), "photo"), extent_text(surface.size, size_mm, unit)]
    is_searched = job.has_crack_search(surface)
    return {
        "name": surface.name,
        "files": files,
        "columns": columns,
        "width_mm": min(ROOM_MM[0] / columns - GUTTER_MM, height_mm * windows[0].width / windows[0].height),
        "facts": ", ".join([*facts, crack_facts(shown.totals, unit) if is_searched else "cracks not analysed"]),
        "scale": scale.describe() if scale else "none, so sizes are in the surface's pixels",
        "remark": shown.remark,
        "cracks": bool(shown.cracks),
        "unreviewed": not all(map(shown.is_reviewed, shown.cracks)),
        "new": NEW_HEX if shown.new_lines else None,
        "gaps": bool(shown.gaps),
        "most_labels": MAX_LABELS * (max(len(shown.cracks), len(shown.areas)) > MAX_LABELS),
        "areas": pdf_areas.legend(job, shown.areas),
        "rows": [_row(job, shown, crack) for crack in shown.cracks]
        + [_row(job, shown, area) for area in sorted(shown.areas, key=worst_first)],
    }


def _parts(width: int, height: int) -> tuple[list[Box], int]:
    """A long wall or a tall pier is cut into parts, to fill the page. With how many of them stand side by side."""
    slenderness = (width / ROOM_MM[0]) / (height / ROOM_MM[1])
    count = min(MOST_PARTS, math.floor(math.sqrt(max(slenderness, 1 / slenderness)) + 0.3))
    cuts = pairwise(np.linspace(0, width if slenderness > 1 else height, count + 1).round().astype(int).tolist())
    if slenderness > 1:
        return [Box(start, 0, end, height) for start, end in cuts], 1
    return [Box(0, start, width, end) for start, end in cuts], count


def _row(job: ExportJob, shown: ReportedSurface, figures: MeasuredCrack | MeasuredArea) -> list[str]:
    unit, scale = job.details.unit, shown.surface.scale
    place = (size_text(each * scale.mm_per_px if scale else None, each, unit, 0) for each in place_of(figures))
    if isinstance(figures, MeasuredCrack):
        what = f"{CRACK.title}, {sizes_text(figures, unit)}"
    else:
        what = f"{shown.class_of(figures).title}, {pdf_areas.sizes(figures, unit)[0]}"
    return [figures.id, what, *place, seen_in(job, shown.by_id[figures.id])]
