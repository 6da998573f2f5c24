"""The register that a client reads: every defect with one id, one width and the engineer's judgement, and no pixels."""

from collections.abc import Iterator, Sequence

from cracklab.defects.inventory import Defect
from cracklab.defects.open_points import Matter
from cracklab.measure.units import MM_IN
from cracklab.report.cells import Cell, Row, area_in, rounded, table
from cracklab.report.defect_rows import change_text, defect_columns, governing_width, judgement_columns
from cracklab.report.job import ExportJob
from cracklab.report.repairs import defects_by_element
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import BOX_ONLY, MeasuredCrack
from cracklab.review.state import Approval


def register_table(job: ExportJob, approvals: dict[int, Approval | None]) -> list[Sequence[Cell]]:
    """By element and then by id. `approvals` are by photo."""
    unchecked = {each.name for each in job.open_points if each.matter == Matter.WIDTHS}
    rows = [
        _row(job, defect, approvals[defect.seen_in[0].photo_id], is_unchecked=defect.id in unchecked)
        for defects in defects_by_element(job).values()
        for defect in defects
    ]
    return table(_columns(job), ({name: cell for name, cell in row.items() if cell != ""} for row in rows))


def _columns(job: ExportJob) -> list[str]:
    unit, large = job.details.unit, job.details.unit.large
    return [
        *("Defect id", "Defect", "Element"),
        *("Surface", f"From left ({large})", f"From top ({large})") * bool(job.surfaces),
        *(f"Width ({unit})", f"Width ± ({unit})", "Width basis", "Width class", f"Length ({large})"),
        *(f"Area ({large}²)",) * bool(job.classes),
        *("Change",) * bool(job.changes),
        *("Severity", "Cause", "Action", "Urgency", "Note", "Photo", "Approved by", "Approved on", "Remark"),
    ]


def _row(job: ExportJob, defect: Defect, approval: Approval | None, *, is_unchecked: bool) -> Row:
    figures, photo, place = defect.figures, job.photos[defect.seen_in[0].photo_id], defect_columns(job, defect)
    unit, large = job.details.unit, job.details.unit.large

    def in_large(size: Cell) -> float | None:
        return rounded(size * MM_IN[unit] / MM_IN[large], 2) if isinstance(size, int | float) else None

    row: Row = {
        "Defect id": defect.id,
        "Defect": job.all_classes[defect.class_name].title,
        "Element": photo.element,
        "Surface": place["Surface"],
        **{f"From {edge} ({large})": in_large(place[f"From {edge} ({unit})"]) for edge in ("left", "top")},
        "Change": change_text(job, defect),
        **judgement_columns(figures),
        "Photo": photo.name,
        "Approved by": _approver(approval) if approval else None,
        "Approved on": approval.at if approval and not approval.is_imported else None,
        "Remark": "; ".join(_remarks(job, defect, is_unchecked=is_unchecked)),
    }
    if isinstance(figures, MeasuredArea):
        return row | {f"Area ({large}²)": area_in(figures.area_mm2, large)}
    width, index = governing_width(figures, unit), figures.width_class(job.details.table)
    return row | {
        f"Width ({unit})": width.size,
        f"Width ± ({unit})": width.uncertainty,
        "Width basis": width.basis,
        "Width class": None if index is None else job.details.table.title(index, unit),
        f"Length ({large})": in_large(unit.of(figures.length_mm)),
    }


def _approver(approval: Approval) -> str:
    return "imported labels" if approval.is_imported else approval.by or "not recorded"


def _remarks(job: ExportJob, defect: Defect, *, is_unchecked: bool) -> Iterator[str]:
    """Why a size is missing, or may not be relied on."""
    if isinstance(figures := defect.figures, MeasuredCrack):
        gauge = (unit := job.details.unit).of(figures.gauge_mm) or 0
        found: dict[str, object] = {
            "not reviewed": not defect.is_reviewed,
            BOX_ONLY: not figures.pieces,
            "no scale": figures.length_px and figures.length_mm is None,
            f"no width: {figures.why_no_width}": figures.why_no_width and not figures.width_mm,
            "width not checked": is_unchecked and defect.is_reviewed,
            f"gauge reading of {gauge:.4g} {unit} at another place": gauge and not figures.is_gauged,
            "near a class limit": figures.is_borderline(job.details.table),
        }
    else:
        found = {
            "suggestion, not accepted": figures.suggested,
            "marker": figures.point,
            "no scale": figures.area_px and figures.area_mm2 is None,
        }
    return (remark for remark, applies in found.items() if applies)
