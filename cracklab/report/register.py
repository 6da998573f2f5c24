"""The register, with a row for each defect, as CSV and as XLSX."""

import io
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cracklab.exchange.spreadsheet_text import csv_bytes
from cracklab.files import write_file
from cracklab.labels.classes import CRACK
from cracklab.report.area_rows import total_rows
from cracklab.report.cells import Row, table
from cracklab.report.change_rows import change_row
from cracklab.report.finding_rows import GOVERNING_WIDTH, area_rows, blank_rows, crack_rows
from cracklab.report.job import ExportJob, ReviewedPhoto, lacks_crack_search
from cracklab.report.method import method_notes, unreported
from cracklab.report.quantities import PhotoAreas
from cracklab.report.register_rows import register_table
from cracklab.report.summary_sheet import add_summary
from cracklab.report.surface import ReportedSurface
from cracklab.report.workbook import Workbook
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.state import Approval

NOT_TO_ADD = "no: other photos show the same defects. See the sheet Surfaces"


class _Rows(NamedTuple):
    """Of one photo."""

    photo: Row
    cracks: list[Row]
    areas: list[Row]
    blanks: tuple[Row, Row, Row]
    measured: PhotoAreas
    approval: Approval | None


def _photo_row(job: ExportJob, reviewed: ReviewedPhoto) -> Row:
    figures, unit, record = reviewed.figures, job.details.unit, reviewed.record
    length, spacing = (unit.of(size) for size in (figures.totals.length_mm, figures.totals.spacing_mm))
    cracks: Row = {
        "Cracks": figures.totals.cracks,
        f"Total length ({unit})": length and round(length, 1),
        "Density (m/m²)": figures.totals.density_m_per_m2,
        f"Spacing ({unit})": spacing and round(spacing, 1),
        "Total length (px)": figures.totals.length_px,
    }
    inspected = "; ".join(each.title for each in job.classes if each.name in record.inspected)
    areas, surface = _area_counts(figures.areas) | {"Inspected for": inspected}, job.surface_of(record.id)
    return {
        "Element": record.element,
        "Photo": record.name,
        "Status": reviewed.status,
        **(dict.fromkeys(cracks) if lacks_crack_search(record) else cracks),
        "Scale": record.scale.describe() if record.scale else "none",
        "Flaws": ", ".join(record.flaws),
        "Boxes with no mask": figures.totals.boxes,
        "Approval": approval.describe() if (approval := reviewed.state.approval) else None,
        **(areas if job.classes else {}),
        "Surface": surface.name if surface else None,
        "Why alone": job.why_alone(record.id),
        "Totals may be added up": NOT_TO_ADD if surface else "yes",
    }


def _surface_row(job: ExportJob, shown: ReportedSurface) -> Row:
    surface, unit, totals = shown.surface, job.details.unit, shown.totals
    width, height = (unit.of(side * surface.scale.mm_per_px) if surface.scale else None for side in surface.size)
    length = unit.of(totals.length_mm)
    cracks: Row = {
        "Cracks": totals.cracks,
        f"Total length ({unit})": length and round(length, 1),
        "Total length (px)": totals.length_px,
        "Widest crack": shown.cracks[0].id if shown.cracks else None,
    }
    return {
        "Surface": surface.name,
        "Photos": len(surface.photos),
        **(cracks if job.has_crack_search(surface) else dict.fromkeys(cracks)),
        **(_area_counts(shown.areas) if job.classes else {}),
        "Scale": surface.scale.describe() if surface.scale else "none",
        f"Width ({unit})": width and round(width, unit.decimals[0]),
        f"Height ({unit})": height and round(height, unit.decimals[0]),
        "Width (px)": surface.size[0],
        "Height (px)": surface.size[1],
        "Gaps between photos": len(shown.gaps),
        "Remark": shown.remark,
    }


def _area_counts(areas: Sequence[MeasuredArea]) -> Row:
    return {
        "Areas": sum(not (area.point or area.suggested) for area in areas),
        "Markers": sum(bool(area.point) for area in areas),
        "Suggested areas": sum(area.suggested for area in areas),
    }


def _rows(job: ExportJob, reviewed: ReviewedPhoto) -> _Rows:
    return _Rows(
        _photo_row(job, reviewed),
        [row for _, row in crack_rows(job, reviewed)],
        [row for _, row in area_rows(job, reviewed)],
        blank_rows(job, reviewed),
        (reviewed.record, [each.figures for each in job.listed(reviewed.record, reviewed.areas)]),
        reviewed.state.approval,
    )


def write_csv(job: ExportJob, path: Path) -> None:
    """Areas follow the cracks of their photo, in further columns."""
    found, rows = list(job.each(partial(_rows, job))), list[Row]()
    for own in found:
        shared = {"Defect": CRACK.title, "Photo status": own.photo["Status"]}
        rows += [row | shared | {"Finding": row["Crack"]} for row in own.cracks] + own.areas
    crack, area, last = found[0].blanks
    write_file(path, csv_bytes(table(crack | (area if job.classes else {}) | last, rows)))


def write_xlsx(job: ExportJob, path: Path) -> None:
    found, content = list(job.each(partial(_rows, job))), io.BytesIO()
    title, (crack, area, last) = job.details.texts.get("Structure") or job.project.name, found[0].blanks
    book = Workbook(content, job.details.paper, title, is_draft=bool(job.open_points))
    add_summary(book, job)
    approvals = {own.measured[0].id: own.approval for own in found}
    book.add_table("Register", register_table(job, approvals), widest=13, may_span=False)
    book.add_table("Cracks", table(crack | last, (row for own in found for row in own.cracks)), keys=3)
    if totals := total_rows(job, [own.measured for own in found]):
        columns = (name for name in area | last if not name.startswith(GOVERNING_WIDTH))
        book.add_table("Areas", table(columns, (row for own in found for row in own.areas)), keys=3)
        book.add_table("Area totals", table(totals[0], totals), keys=2)
    if changes := [change_row(job, shown) for shown in job.changes.values()]:
        book.add_table("Changes", table(changes[0], changes))
    if surfaces := [_surface_row(job, shown) for shown in job.surfaces]:
        book.add_table("Surfaces", table(surfaces[0], surfaces))
    book.add_table("Photos", table(found[0].photo, (own.photo for own in found)), keys=2)
    book.add_table("Not reported", [["Photo", "Reason"], *unreported(job).items()], widest=55)
    book.add_table("Method", [["Topic", "Statement"], *(job.details.texts | method_notes(job)).items()], widest=55)
    book.close()
    write_file(path, content.getvalue())
