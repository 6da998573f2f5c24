"""The chapter that shows where each defect is."""

import math
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice, pairwise

import numpy as np

from cracklab.imaging.pyramid import Photo
from cracklab.labels.boxes import Box
from cracklab.report.document import phrases
from cracklab.report.document.blocks import Block, Caption, Figure, Heading, Paragraph, Picture, Run, Stack
from cracklab.report.document.legends import legend
from cracklab.report.document.material import PREVIEWED, Material
from cracklab.report.drawing import NEW_HEX
from cracklab.report.job import PHOTOS_AT_ONCE
from cracklab.report.surface import ReportedSurface
from cracklab.report.surface_pictures import MAX_LABELS, annotated
from cracklab.wording import counted

ELEVATION_PX = 2800
ROOM_MM = 174, 165
MOST_PARTS = 5


def elevations(material: Material) -> Iterator[Block]:
    if not material.job.surfaces:
        return
    yield Heading("Elevations", new_page=True)
    yield Paragraph(
        "Each elevation is put together from the photos of one surface, whose edges show as faint lines. The register "
        "gives each defect's distance from its left and top edges.",
        leads_in=True,
    )
    due = islice(material.job.elevations(), PREVIEWED if material.is_preview else None)
    with ThreadPoolExecutor(PHOTOS_AT_ONCE) as pool:
        yield from pool.map(lambda pair: _figure(material, *pair), due)


def _figure(material: Material, shown: ReportedSurface, elevation: Photo) -> Figure:
    job, surface, unit = material.job, shown.surface, material.unit
    windows, columns = _parts(*surface.size)
    pictures: list[Picture | Paragraph] = [
        material.saved(annotated(shown, elevation, job.details, ELEVATION_PX, window, pixel_bar=False)[0]).picture(
            ROOM_MM[1] * columns / len(windows), f"Elevation of {surface.name}, with its defects"
        )
        for window in windows
    ]
    stacks = [Stack(1 / columns, [each]) for each in pictures] if columns > 1 else [Stack(1, pictures)]
    parts = f", in {len(windows)} parts from the {'top' if columns > 1 else 'left'}" * (len(windows) > 1)
    numbers = [material.numbers[each.picture_id] for each in surface.photos]
    sides = [phrases.total_length(side * scale.mm_per_px, unit) for side in surface.size if (scale := surface.scale)]
    cracks = counted(shown.totals.cracks, "crack") if job.has_crack_search(surface) else "Cracks not analysed"
    length = f", {phrases.total_length(length_mm, unit)} in all" if (length_mm := shown.totals.length_mm) else ""
    facts = (
        f"From photo{'s' * (len(numbers) > 1)} {phrases.ranges(numbers)}.",
        f"It spans {' by '.join(sides)}." if sides else "It has no scale.",
        f"{cracks}{length}.",
        f"{counted(len(shown.areas), 'other defect')} shown." * bool(shown.areas),
        shown.remark,
        "Hatched parts are in no photo of this report." * bool(shown.gaps),
        f"The {MAX_LABELS} worst cracks and areas of a picture are labelled."
        * (max(len(shown.cracks), len(shown.areas)) > MAX_LABELS),
    )
    signs = legend(
        job,
        [*shown.cracks, *shown.areas],
        Run("new since the last visit" * bool(shown.new_lines), swatch=NEW_HEX),
        Run("? not reviewed" * (not all(map(shown.is_reviewed, shown.cracks)))),
    )
    return Figure(stacks, Caption("Figure", surface.name + parts), [" ".join(filter(None, facts)), signs])


def _parts(width: int, height: int) -> tuple[list[Box], int]:
    """A long wall or a tall pier is cut into parts, to fill the page. With how many of them stand side by side."""
    slenderness = (width / ROOM_MM[0]) / (height / ROOM_MM[1])
    count = min(MOST_PARTS, math.floor(math.sqrt(max(slenderness, 1 / slenderness)) + 0.3))
    cuts = pairwise(np.linspace(0, width if slenderness > 1 else height, count + 1).round().astype(int).tolist())
    if slenderness > 1:
        return [Box(start, 0, end, height) for start, end in cuts], 1
    return [Box(0, start, width, end) for start, end in cuts], count
