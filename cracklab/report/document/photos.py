"""The numbered photos, each with its caption, its date and its approval."""

from collections.abc import Iterator
from itertools import groupby

from cracklab.project.details import INSPECTION_DATE
from cracklab.report.document import phrases
from cracklab.report.document.blocks import (
    Block,
    Caption,
    Figure,
    Heading,
    Paragraph,
    Picture,
    Run,
    Stack,
    Words,
    printable,
    spaced,
    strong,
    warning,
)
from cracklab.report.document.legends import legend
from cracklab.report.document.material import Drawn, Material, Plate
from cracklab.report.job import is_approved, lacks_crack_search
from cracklab.review.area_figures import MeasuredArea
from cracklab.wording import counted

PHOTO_MM, BARE_PHOTO_MM, CLOSE_UP_MM = 84, 56, 33  # two photos to a page, or three that show nothing


def photos(material: Material) -> Iterator[Block]:
    yield Heading("Photos", new_page=True)
    yield Paragraph(
        "Labels are the defects' ids. A defect's close-up stands beside the photo that shows it best.",
        small=True,
        leads_in=True,
    )
    drawn = [(plate, plate.overview) for plate in material.plates if plate.overview]
    for element, own in groupby(drawn, lambda pair: pair[0].record.element):
        yield Heading(element, 2)
        yield from (_figure(material, *pair) for pair in own)


def _figure(material: Material, plate: Plate, overview: Drawn) -> Figure:
    record, close_ups = plate.record, list[Picture | Paragraph]()
    for defect in plate.shown:
        name, sizes = f"{defect.id} {material.class_title(defect)}", phrases.sizes(defect.figures, material.unit)
        label = [*spaced([strong(name), phrases.doubt(defect)]), Run(f"\n{phrases.capital(sizes)}")]
        close_ups.append(plate.close_ups[defect.id].picture(CLOSE_UP_MM, f"Close-up of {name}", label))
    caption = " ".join(printable(plate.caption).split()) or record.element
    picture = overview.picture(PHOTO_MM if plate.findings else BARE_PHOTO_MM, f"{caption} ({record.name})")
    stacks = [Stack(0.7, [picture]), Stack(0.3, close_ups)] if close_ups else [Stack(1, [picture])]
    signs = legend(material.job, plate.findings, Run("? not reviewed" * bool(plate.unreviewed)))
    notes: list[Words] = [spaced(_facts(material, plate)), signs]
    return Figure(stacks, Caption("Photo", f"{phrases.sentence(caption)} {_dated(material, plate)}."), notes)


def _dated(material: Material, plate: Plate) -> str:
    if plate.taken:
        return f"Taken on {plate.taken.date()}"
    day = material.job.details.texts.get(INSPECTION_DATE)
    return f"Inspection of {day}" if day else "Date not recorded"


def _facts(material: Material, plate: Plate) -> Iterator[Run]:
    job, record, totals = material.job, plate.record, plate.totals
    areas = [each for each in plate.findings if isinstance(each, MeasuredArea)]
    found = ["Cracks not analysed" if lacks_crack_search(record) else counted(totals.cracks, "crack")]
    found += [f"{totals.boxes:,} marked by a box only"] * bool(totals.boxes)
    if accepted := sum(not area.suggested for area in areas):
        found.append(counted(accepted, "other defect"))
    has_scale = record.scale or ((surface := job.surface_of(record.id)) and surface.scale)
    yield Run(f"{record.name}: {', '.join(found)}." + " No scale." * (not has_scale))
    shown = {area.class_name for area in areas}
    if absent := [each.title for each in job.classes if each.name in record.inspected and each.name not in shown]:
        yield Run(f"Inspected for, and not found: {', '.join(absent)}.")
    if is_approved(record):
        yield Run(f"{plate.approval.describe() if plate.approval else 'Its areas are approved'}.")
    else:
        yield warning("Not reviewed.")
    if record.flaws:
        yield warning(f"The photo is {' and '.join(record.flaws)}, so cracks may be missed.")
    if deleted := [each.id for each in plate.findings if not job.defect_of(record, each.id)]:
        yield Run(f"Deleted in another photo, and in no total: {', '.join(deleted)}.")
