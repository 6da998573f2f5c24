"""The register, with a row for each defect, as CSV and as XLSX."""

import io
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import xlsxwriter

from cracklab.defects.inventory import Defect
from cracklab.exchange.spreadsheet_text import csv_bytes
from cracklab.files import write_file
from cracklab.labels.classes import CRACK
from cracklab.measure.units import rounded_up
from cracklab.project.details import Details
from cracklab.report.area_rows import area_row, total_rows
from cracklab.report.change_rows import change_row
from cracklab.report.defect_rows import Row, defect_columns
from cracklab.report.job import ExportJob, ReviewedPhoto, lacks_crack_search
from cracklab.report.method import method_notes, unreported
from cracklab.report.quantities import PhotoAreas
from cracklab.report.surface import ReportedSurface
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import BOX_ONLY, MeasuredCrack

NOT_TO_ADD = "no: other photos show the same defects. See the sheet Surfaces"


def _crack_row(
    reviewed: ReviewedPhoto, details: Details, crack: MeasuredCrack, finding: MeasuredCrack, *, is_reviewed: bool
) -> Row:
    """Of a defect, with the `finding` that shows it in this photo."""
    unit, table, index = details.unit, details.table, crack.width_class(details.table)

    def size(size_mm: float | None, decimals: int = unit.decimals[1] + 1) -> float | None:
        return (value := unit.of(size_mm)) and round(value, decimals)

    def in_px(width_px: float | None) -> float | None:
        return width_px and round(width_px, crack.width_decimals(None))

    decimals, lengths_mm = crack.width_decimals(unit), crack.lengths_by_class_mm(table)
    classes = {index: table.title(index, unit) for index in range(len(table.labels))} | {None: "no width"}
    return {
        "Element": reviewed.record.element,
        "Photo": reviewed.record.name,
        "Crack": finding.id,
        "Reviewed": "yes" if is_reviewed else "no",
        f"Length ({unit})": size(crack.length_mm, unit.decimals[0] + 1),
        f"Mean width ({unit})": size(crack.mean_width_mm, decimals),
        f"Max. width ({unit})": size(crack.max_width_mm, decimals),
        f"Width uncertainty (± {unit})": rounded_up(unit.of(crack.width_uncertainty_mm), decimals),
        "Width basis": crack.basis if crack.pieces else BOX_ONLY,
        f"Gauge reading ({unit})": size(crack.gauge_mm),
        f"Class ({table.name})": None if index is None else table.title(index, unit),
        "Near a class limit": "yes" if crack.is_borderline(table) else None,
        "Orientation (°)": crack.orientation_deg,
        "Length (px)": crack.length_px,
        "Mean width (px)": in_px(crack.mean_width_px),
        "Max. width (px)": in_px(crack.max_width_px),
        "Width uncertainty (± px)": rounded_up(crack.width_uncertainty_px, crack.width_decimals(None)),
        **{f"Box {edge} (px)": value for edge, value in finding.box._asdict().items()},
        "Score": crack.score,
        "Note": crack.note,
        "Why no width": crack.why_no_width,
        "Widest point checked": reviewed.widest_is_checked(finding),
        "All gauge readings": "; ".join(each.describe(unit) for each in crack.gauge_readings) or None,
        **{f"Length ({unit}), {title}": size(lengths_mm.get(i), unit.decimals[0] + 1) for i, title in classes.items()},
    }


def crack_rows(job: ExportJob, reviewed: ReviewedPhoto) -> list[tuple[Defect, Row]]:
    """For the cracks that this photo shows best."""
    return [
        (each.defect, row | defect_columns(job, each.defect))
        for each in job.listed(reviewed.record, reviewed.analysis.cracks)
        for row in [_crack_row(reviewed, job.details, each.figures, each.finding, is_reviewed=each.defect.is_reviewed)]
    ]


def area_rows(job: ExportJob, reviewed: ReviewedPhoto) -> list[tuple[Defect, Row]]:
    """For the areas and markers that this photo shows best."""
    return [
        (
            each.defect,
            area_row(reviewed, job.details.unit, each.figures, each.finding) | defect_columns(job, each.defect),
        )
        for each in job.listed(reviewed.record, reviewed.areas)
    ]


class _Rows(NamedTuple):
    """Of one photo. A blank row has the columns, even if there is no such finding."""

    photo: Row
    cracks: list[Row]
    areas: list[Row]
    blank_crack: Row
    blank_area: Row
    measured: PhotoAreas


def _photo_row(job: ExportJob, reviewed: ReviewedPhoto) -> Row:
    analysis, unit, record = reviewed.analysis, job.details.unit, reviewed.record
    length, spacing = (unit.of(size) for size in (analysis.totals.length_mm, analysis.totals.spacing_mm))
    cracks: Row = {
        "Cracks": analysis.totals.cracks,
        f"Total length ({unit})": length and round(length, 1),
        "Density (m/m²)": analysis.totals.density_m_per_m2,
        f"Spacing ({unit})": spacing and round(spacing, 1),
        "Total length (px)": analysis.totals.length_px,
    }
    inspected = "; ".join(each.title for each in job.classes if each.name in record.inspected)
    areas, surface = _area_counts(analysis.areas) | {"Inspected for": inspected}, job.surface_of(record.id)
    return {
        "Element": record.element,
        "Photo": record.name,
        "Status": reviewed.status,
        **(dict.fromkeys(cracks) if lacks_crack_search(record) else cracks),
        "Scale": record.scale.describe() if record.scale else "none",
        "Flaws": ", ".join(analysis.flaws),
        "Boxes with no mask": analysis.totals.boxes,
        "Approval": approval.describe() if (approval := reviewed.review.state.approval) else None,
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
    details, bounds = job.details, reviewed.review.bounds
    crack, area = MeasuredCrack("", bounds, 0, False, None), MeasuredArea("", CRACK.name, bounds, 0, False)
    return _Rows(
        _photo_row(job, reviewed),
        [row for _, row in crack_rows(job, reviewed)],
        [row for _, row in area_rows(job, reviewed)],
        _crack_row(reviewed, details, crack, crack, is_reviewed=False),
        area_row(reviewed, details.unit, area, area),
        (reviewed.record, [each.figures for each in job.listed(reviewed.record, reviewed.areas)]),
    )


def _table(columns: Row, rows: Iterable[Row]) -> list[Sequence[object]]:
    return [list(columns), *([row.get(column) for column in columns] for row in rows)]


def write_csv(job: ExportJob, path: Path) -> None:
    """Areas follow the cracks of their photo, in further columns."""
    found, rows = list(job.each(partial(_rows, job))), list[Row]()
    for own in found:
        shared = {"Defect": CRACK.title, "Photo status": own.photo["Status"]}
        rows += [row | shared | {"Finding": row["Crack"]} for row in own.cracks] + own.areas
    columns = found[0].blank_crack | (found[0].blank_area if job.classes else {}) | defect_columns(job, None)
    write_file(path, csv_bytes(_table(columns, rows)))


def write_xlsx(job: ExportJob, path: Path) -> None:
    found, last = list(job.each(partial(_rows, job))), defect_columns(job, None)
    tables = {"Cracks": _table(found[0].blank_crack | last, (row for own in found for row in own.cracks))}
    if totals := total_rows(job, [own.measured for own in found]):
        tables["Areas"] = _table(found[0].blank_area | last, (row for own in found for row in own.areas))
        tables["Area totals"] = _table(totals[0], totals)
    if changes := [change_row(job, shown) for shown in job.changes.values()]:
        tables["Changes"] = _table(changes[0], changes)
    if surfaces := [_surface_row(job, shown) for shown in job.surfaces]:
        tables["Surfaces"] = _table(surfaces[0], surfaces)
    tables["Photos"] = _table(found[0].photo, (own.photo for own in found))
    tables["Not reported"] = [["Photo", "Reason"], *unreported(job).items()]
    tables["Method"] = [["Topic", "Statement"], *(job.details.texts | method_notes(job)).items()]
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        heading = book.add_format({"bold": True, "text_wrap": True, "valign": "top", "bg_color": "#e8ebf0"})
        for name, rows in tables.items():
            page = book.add_worksheet(name)
            # By itself, it would read formulas and links into text.
            page.add_write_handler(str, lambda sheet, *cell: sheet.write_string(*cell))
            for line, row in enumerate(rows):
                page.write_row(line, 0, [str(c) if isinstance(c, str) else c for c in row], None if line else heading)
            for place, cells in enumerate(zip(*rows[1:1000], strict=True)):
                page.set_column(place, place, min(max(12, *(len(str(cell or "")) + 2 for cell in cells)), 120))
            if name == "Areas" and not any(own.cracks for own in found):
                page.activate()
            page.freeze_panes(1, 0)
            page.autofilter(0, 0, len(rows) - 1, len(rows[0]) - 1)
    write_file(path, content.getvalue())
