"""A row with all figures of each defect, under the photo that shows it best. Programs read these by column."""

from cracklab.defects.inventory import Defect
from cracklab.labels.boxes import Box
from cracklab.labels.classes import CRACK
from cracklab.measure.units import rounded_up
from cracklab.project.details import Details
from cracklab.report.area_rows import area_row
from cracklab.report.cells import Row, rounded
from cracklab.report.defect_rows import defect_columns, governing_width, judgement_columns
from cracklab.report.job import ExportJob, ReviewedPhoto
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import BOX_ONLY, MeasuredCrack

GOVERNING_WIDTH = "Governing width"


def _crack_row(
    reviewed: ReviewedPhoto, details: Details, crack: MeasuredCrack, finding: MeasuredCrack, *, is_reviewed: bool
) -> Row:
    """Of a defect, with the `finding` that shows it in this photo."""
    unit, table, index = details.unit, details.table, crack.width_class(details.table)

    def size(size_mm: float | None, decimals: int = unit.decimals[1] + 1) -> float | None:
        return rounded(unit.of(size_mm), decimals)

    def in_px(width_px: float | None) -> float | None:
        return rounded(width_px, crack.width_decimals(None))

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
        f"Width uncertainty (± {unit})": rounded(rounded_up(unit.of(crack.width_uncertainty_mm), decimals), decimals),
        "Width basis": crack.basis if crack.pieces else BOX_ONLY,
        f"Gauge reading ({unit})": size(crack.gauge_mm),
        f"Class ({table.name})": None if index is None else table.title(index, unit),
        "Near a class limit": "yes" if crack.is_borderline(table) else None,
        "Orientation (°)": crack.orientation_deg,
        "Length (px)": crack.length_px,
        "Mean width (px)": in_px(crack.mean_width_px),
        "Max. width (px)": in_px(crack.max_width_px),
        "Width uncertainty (± px)": in_px(rounded_up(crack.width_uncertainty_px, crack.width_decimals(None))),
        **{f"Box {edge} (px)": value for edge, value in finding.box._asdict().items()},
        "Score": crack.score,
        "Note": crack.note,
        "Why no width": crack.why_no_width,
        "Widest point checked": reviewed.widest_is_checked(finding),
        "All gauge readings": "; ".join(each.describe(unit) for each in crack.gauge_readings) or None,
        **{f"Length ({unit}), {title}": size(lengths_mm.get(i), unit.decimals[0] + 1) for i, title in classes.items()},
    }


def blank_rows(job: ExportJob, reviewed: ReviewedPhoto) -> tuple[Row, Row, Row]:
    """The columns of a crack, of an area, and those that both end with, even if there is no such finding."""
    details, bounds = job.details, Box(0, 0, 1, 1)
    crack, area = MeasuredCrack("", bounds, 0, False, None), MeasuredArea("", CRACK.name, bounds, 0, False)
    return (
        _crack_row(reviewed, details, crack, crack, is_reviewed=False),
        area_row(reviewed, details.unit, area, area),
        _last_columns(job, None, crack),
    )


def _last_columns(job: ExportJob, defect: Defect | None, figures: MeasuredCrack | MeasuredArea) -> Row:
    """New columns go last, so that the others keep their places."""
    row, unit = defect_columns(job, defect) | judgement_columns(figures), job.details.unit
    if isinstance(figures, MeasuredCrack):
        row[f"{GOVERNING_WIDTH} ({unit})"] = governing_width(figures, unit).size
    return row


def crack_rows(job: ExportJob, reviewed: ReviewedPhoto) -> list[tuple[Defect, Row]]:
    """For the cracks that this photo shows best."""
    return [
        (each.defect, row | _last_columns(job, each.defect, each.figures))
        for each in job.listed(reviewed.record, reviewed.figures.cracks)
        for row in [_crack_row(reviewed, job.details, each.figures, each.finding, is_reviewed=each.defect.is_reviewed)]
    ]


def area_rows(job: ExportJob, reviewed: ReviewedPhoto) -> list[tuple[Defect, Row]]:
    """For the areas and markers that this photo shows best."""
    return [
        (
            each.defect,
            area_row(reviewed, job.details.unit, each.figures, each.finding)
            | _last_columns(job, each.defect, each.figures),
        )
        for each in job.listed(reviewed.record, reviewed.areas)
    ]
