"""The crack register, as CSV and as XLSX."""

import io
from collections.abc import Sequence
from pathlib import Path

import xlsxwriter

from cracklab.exchange.spreadsheet_text import csv_bytes
from cracklab.files import write_file
from cracklab.measure.units import rounded_up
from cracklab.project.details import Details
from cracklab.report.job import ExportJob, ReviewedPhoto
from cracklab.report.method import method_notes, unreported
from cracklab.review.figures import BOX_ONLY, MeasuredCrack

Row = dict[str, str | float | None]


def crack_row(reviewed: ReviewedPhoto, details: Details, crack: MeasuredCrack) -> Row:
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
        "Crack": crack.id,
        "Reviewed": "yes" if reviewed.is_reviewed(crack) else "no",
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
        **{f"Box {edge} (px)": value for edge, value in crack.box._asdict().items()},
        "Score": crack.score,
        "Note": crack.note,
        "Why no width": crack.why_no_width,
        "Widest point checked": reviewed.widest_is_checked(crack),
        "All gauge readings": "; ".join(each.describe(unit) for each in crack.gauge_readings) or None,
        **{f"Length ({unit}), {title}": size(lengths_mm.get(i), unit.decimals[0] + 1) for i, title in classes.items()},
    }


def _rows(details: Details, reviewed: ReviewedPhoto) -> tuple[Row, list[Row]]:
    analysis, unit, scale = reviewed.analysis, details.unit, reviewed.record.scale
    length, spacing = (unit.of(size) for size in (analysis.totals.length_mm, analysis.totals.spacing_mm))
    photo: Row = {
        "Element": reviewed.record.element,
        "Photo": reviewed.record.name,
        "Status": str(reviewed.record.status),
        "Cracks": analysis.totals.cracks,
        f"Total length ({unit})": length and round(length, 1),
        "Density (m/m²)": analysis.totals.density_m_per_m2,
        f"Spacing ({unit})": spacing and round(spacing, 1),
        "Total length (px)": analysis.totals.length_px,
        "Scale": scale.describe() if scale else "none",
        "Flaws": ", ".join(analysis.flaws),
        "Boxes with no mask": analysis.totals.boxes,
        "Approval": approval.describe() if (approval := reviewed.review.state.approval) else None,
    }
    return photo, [crack_row(reviewed, details, crack) for crack in analysis.cracks]


def _tables(job: ExportJob) -> dict[str, list[Sequence[object]]]:
    def collect(reviewed: ReviewedPhoto) -> tuple[Row, list[Row], Row]:
        blank = MeasuredCrack("", reviewed.review.bounds, 0, False, "", None)
        return *_rows(job.details, reviewed), crack_row(reviewed, job.details, blank)

    found = list(job.each(collect))
    cracks = [list(row.values()) for _, rows, _ in found for row in rows]
    return {
        "Cracks": [list(found[0][2]), *cracks],
        "Photos": [list(found[0][0]), *(list(photo.values()) for photo, _, _ in found)],
    }


def write_csv(job: ExportJob, path: Path) -> None:
    write_file(path, csv_bytes(_tables(job)["Cracks"]))


def write_xlsx(job: ExportJob, path: Path) -> None:
    tables = _tables(job)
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
            page.freeze_panes(1, 0)
            page.autofilter(0, 0, len(rows) - 1, len(rows[0]) - 1)
    write_file(path, content.getvalue())
