"""What is to be done, and how much of it: the recommendations and the repair quantities."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from cracklab.defects.inventory import Defect
from cracklab.labels.classes import CRACK
from cracklab.report.document import phrases
from cracklab.report.document.blocks import (
    Block,
    Column,
    Heading,
    Paragraph,
    Row,
    Run,
    band,
    muted,
    spaced,
    strong,
    table,
)
from cracklab.report.document.material import Material
from cracklab.report.method import AREA_OVERLAP
from cracklab.report.repairs import Repair, repairs
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.judgement import Severity, most_pressing_first
from cracklab.wording import counted


def recommendations(material: Material) -> Iterator[Block]:
    yield Heading("Recommendations")
    defects = sorted(material.defects, key=lambda each: most_pressing_first(each.figures))
    rows = []
    for urgency, own in groupby(filter(_calls_for_action, defects), lambda each: each.figures.urgency):
        rows += [band(phrases.capital(urgency or "urgency not stated")), *_rows(material, own)]
    titles = {
        "Defects": 2.6,
        "Element": 2.8,
        "Class": 2,
        "Severity": 1.7,
        "Likely cause": 3,
        "Action": 3.6,
        "Photos": 1.5,
    }
    columns = [Column(*each) for each in titles.items()]
    if rows:
        yield table("Recommended actions, the most urgent first", columns, rows)
    else:
        yield Paragraph("No action has been recorded for any defect.")
    if noted := [each for each in defects if each.figures.note and not _calls_for_action(each)]:
        yield table("The engineer's notes on other defects", columns, list(_rows(material, noted)))


def _calls_for_action(defect: Defect) -> bool:
    judged = defect.figures
    return bool(judged.action or judged.urgency or judged.severity == Severity.SEVERE)


def _rows(material: Material, defects: Iterable[Defect]) -> Iterator[Row]:
    """Defects of which the same is said share a row."""
    alike = defaultdict[tuple[str, ...], list[Defect]](list)
    for defect in defects:
        judged, where = defect.figures, material.plate_of(defect).record.element
        said = judged.severity or "", judged.cause, judged.action, judged.note, phrases.doubt(defect).text
        alike[where, material.class_title(defect), *said].append(defect)
    for (*cells, note, _), own in alike.items():
        ids = spaced([strong(", ".join(each.id for each in own)), phrases.doubt(own[0])], "\n")
        yield Row([ids, *cells, phrases.ranges(map(material.number_of, own))], note and [muted("Note: "), Run(note)])


def quantities(material: Material) -> Iterator[Block]:
    job, groups = material.job, material.by_element
    yield Heading("Repair quantities")
    rows = []
    for name, defects in groups.items():
        if own := _quantity_rows(material, defects):
            rows += [band(name), *own]
    if sum(not row.cells for row in rows) > 1:
        rows += [band("All elements"), *_quantity_rows(material, material.defects)]
    if not rows:
        yield Paragraph("No defect with a quantity has been recorded.")
    else:
        columns = [Column("Defect", 6), Column("Number", 2, True), Column("Quantity", 2.5, True), Column("Remarks", 6)]
        yield table("Quantities by element, as seen on the surface and with no allowance", columns, rows)
    notes = []
    if any(each.class_name == CRACK.name for each in material.defects):
        notes.append(
            f"Width classes follow {job.details.table.name}. A crack is counted in the class of its governing width, "
            "and each stretch of its length in the class of its own width."
        )
    if job.classes:
        counts = {each.title: sum(each.name in record.inspected for record in job.written) for each in job.classes}
        inspected = "; ".join(f"{title}, {count:,} of {len(job.written):,}" for title, count in counts.items())
        notes += [AREA_OVERLAP, f"Photos that were inspected for each class: {inspected}. Others may show more."]
    if notes:
        yield Paragraph(" ".join(notes), small=True)


def _quantity_rows(material: Material, defects: Sequence[Defect]) -> list[Row]:
    found = repairs(material.job, defects)
    rows = [_quantity_row(material, each, defects) for each in found]
    cracks = [each for each in found if each.defect_class == CRACK]
    if len(cracks) > 1:
        length = phrases.total_length(sum(each.length_mm or 0 for each in cracks), material.unit)
        cells = "All cracks", f"{sum(each.defects for each in cracks):,}", length
        rows.insert(len(cracks), Row([*([strong(cell)] for cell in cells), ""]))
    return rows


def _quantity_row(material: Material, repair: Repair, defects: Sequence[Defect]) -> Row:
    widths, unit, own = material.job.details.table, material.unit, repair.defect_class
    remarks = [
        f"{repair.unscaled:,} with no scale, so in no quantity" * bool(repair.unscaled),
        f"{counted(repair.markers, 'marker')} with no size" * bool(repair.markers),
    ]
    if own == CRACK:
        span = "width not known" if repair.width_class is None else widths.title(repair.width_class, unit)
        title = Run(f"Cracks, {span}", swatch=widths.colour(repair.width_class))
        amount = phrases.total_length(repair.length_mm, unit) if repair.length_mm else ""
    else:
        title = Run(phrases.capital(own.title), swatch=own.colour)
        amount = phrases.total_area(repair.area_mm2, unit) if repair.area_mm2 else ""
        areas = (each.figures for each in defects if each.class_name == own.name)
        rated = [each.severity for each in areas if isinstance(each, MeasuredArea) and each.severity]
        remarks += [f"worst severity: {max(rated, key=list(Severity).index)}"] if rated else []
    return Row([[title], f"{repair.defects:,}", amount, "; ".join(filter(None, remarks))])
