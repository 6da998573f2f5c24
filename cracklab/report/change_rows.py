"""A visit's changes as rows of a table."""

from cracklab.defects.inventory import PREFIX, Defect
from cracklab.defects.telling import in_unit, wider_px
from cracklab.measure.units import MM_IN, rounded_up, supported_decimals
from cracklab.report.cells import Row, rounded
from cracklab.report.changes import ReportedChange
from cracklab.report.job import ExportJob
from cracklab.review.area_figures import MeasuredArea


def change_row(job: ExportJob, shown: ReportedChange) -> Row:
    change, unit, scale = shown.change, job.details.unit, shown.surface.scale if shown.surface else None
    before = next((each for each in shown.before if each.number == change.number), None)
    earlier, later = (job.photos[each].name if each in job.photos else None for each in change.photos)
    per_px, wider = unit.of(scale.mm_per_px) if scale else None, wider_px(change)

    def length(size_px: float) -> float | None:
        return round(size_px * per_px, unit.decimals[0]) if per_px and change.compared_px else None

    def width(found: tuple[float, float] | None, *, in_px: bool) -> Row:
        name, decimals = "px" if in_px else unit, supported_decimals(found and found[1], None if in_px else unit)
        return {
            f"Wider by ({name})": found and rounded(found[0], decimals),
            f"Wider by, uncertainty (± {name})": found and rounded(rounded_up(found[1], decimals), decimals),
        }

    return {
        "Defect id": shown.id,
        "Defect": job.all_classes[change.class_name].title,
        "Surface": shown.surface.name if shown.surface else None,
        "Change": shown.kind,
        "Accepted": "yes" if shown.decision else "no",
        "Measured": shown.measured,
        "Visit": job.visit,
        "Compared with": change.since,
        **width(in_unit(*wider, scale, unit) if wider and scale else None, in_px=False),
        f"New length ({unit})": length(shown.new_px),
        f"Compared length ({unit})": length(change.compared_px),
        **_sizes(job, before, "before"),
        **_sizes(job, job.inventory.by_number.get(change.number), "now"),
        **width(wider, in_px=True),
        "New length (px)": round(shown.new_px) if change.compared_px else None,
        "Compared length (px)": round(change.compared_px) or None,
        "Goes on from": ", ".join(f"{PREFIX}{number}" for number in change.before) or None,
        "Earlier photo": earlier,
        "Later photo": later,
        "Proposed as": change.kind,
        "Decision": shown.decision.describe() if shown.decision else None,
    }


def _sizes(job: ExportJob, defect: Defect | None, when: str) -> Row:
    unit, figures = job.details.unit, defect.figures if defect else None
    length = width = area = None
    if isinstance(figures, MeasuredArea):
        area = figures.area_mm2 and round(figures.area_mm2 / MM_IN[unit] ** 2, 2 * unit.decimals[0])
    elif figures:
        length = (size := unit.of(figures.length_mm)) and round(size, unit.decimals[0])
        width = rounded(unit.of(figures.max_width_mm), figures.width_decimals(unit))
    row: Row = {f"Length {when} ({unit})": length, f"Max. width {when} ({unit})": width}
    return row | ({f"Area {when} ({unit}²)": area} if job.classes else {})
