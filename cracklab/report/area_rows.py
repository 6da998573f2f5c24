"""Areas, markers and their totals as rows of a table."""

from collections.abc import Sequence
from itertools import groupby

from cracklab.measure.units import MM_IN, Unit
from cracklab.report.cells import Row
from cracklab.report.job import ExportJob, ReviewedPhoto
from cracklab.report.quantities import Amount, PhotoAreas, quantities
from cracklab.review.area_figures import MeasuredArea

ALL_ELEMENTS = "All elements"


def area_row(reviewed: ReviewedPhoto, unit: Unit, area: MeasuredArea, finding: MeasuredArea) -> Row:
    """Of a defect, with the `finding` that shows it in this photo. Columns that cracks have too mean the same."""
    long_mm, short_mm = area.extent_mm or (None, None)
    (long_px, short_px), (x, y) = area.extent_px or (None, None), finding.point or (None, None)

    def length(size_mm: float | None) -> float | None:
        return (value := unit.of(size_mm)) and round(value, unit.decimals[0] + 1)

    return {
        "Element": reviewed.record.element,
        "Photo": reviewed.record.name,
        "Finding": finding.id,
        "Defect": reviewed.class_of(area).title,
        "Recorded as": "marker" if area.point else "suggestion, not accepted" if area.suggested else "outline",
        "Reviewed": "no" if area.suggested else "yes",
        f"Area ({unit}²)": area.area_mm2 and round(area.area_mm2 / MM_IN[unit] ** 2, 2 * unit.decimals[0] + 1),
        f"Extent, long ({unit})": length(long_mm),
        f"Extent, short ({unit})": length(short_mm),
        "Severity": area.severity,
        "Action": area.action,
        "Note": area.note,
        "Area (px²)": area.area_px,
        "Extent, long (px)": long_px,
        "Extent, short (px)": short_px,
        **{f"Box {edge} (px)": None if finding.point else value for edge, value in finding.box._asdict().items()},
        "Marker x (px)": x and round(x, 1),
        "Marker y (px)": y and round(y, 1),
        "Score": area.score,
        "Photo status": reviewed.status,
    }


def total_rows(job: ExportJob, photos: Sequence[PhotoAreas]) -> list[Row]:
    """Each class in all elements together, and then in each. `photos` are in the order of their elements."""
    large = job.details.unit.large
    elements = [(name, list(own)) for name, own in groupby(photos, lambda photo: photo[0].element)]

    def columns(name: str, amount: Amount) -> Row:
        return {
            f"{name}s": amount.count,
            f"{name} ({large}²)": amount.area_mm2 and round(amount.area_mm2 / MM_IN[large] ** 2, 6),
            f"{name} with no scale (px²)": amount.unscaled_px,
        }

    return [
        {"Element": element, "Defect": each.defect_class.title}
        | columns("Area", each.accepted)
        | {
            "Markers": each.markers,
            "Worst severity": each.worst,
            "Photos": len(own),
            "Photos inspected": each.inspected,
        }
        | columns("Suggested area", each.suggested)
        for element, own in ([(ALL_ELEMENTS, list(photos))] * (len(elements) > 1) + elements)
        for each in quantities(job.classes, own)
    ]
