"""The columns that name a defect, and give its place, its photos, its governing width and the judgement of it."""

from typing import NamedTuple

from cracklab.defects.inventory import Defect
from cracklab.imaging.discovery import natural_key
from cracklab.measure.units import Unit, rounded_up
from cracklab.report.cells import Rounded, Row, rounded
from cracklab.report.job import ExportJob
from cracklab.report.surface import place_of
from cracklab.review.figures import MeasuredCrack
from cracklab.review.judgement import Judgement

COMPUTED = "computed"  # the basis of a width of which no more is known


class Width(NamedTuple):
    size: Rounded | None
    uncertainty: Rounded | None
    basis: str | None


def governing_width(crack: MeasuredCrack, unit: Unit) -> Width:
    """The one that its class follows, in as many digits as are supported."""
    decimals = crack.counting_width_decimals(unit)
    size = rounded(unit.of(crack.width_mm), decimals)
    if size is None or crack.is_gauged:
        return Width(size, None, "gauge" if crack.is_gauged else None)
    if crack.is_governed_elsewhere:
        return Width(size, None, COMPUTED)
    return Width(size, rounded(rounded_up(unit.of(crack.width_uncertainty_mm), decimals), decimals), crack.basis)


def change_text(job: ExportJob, defect: Defect) -> str:
    shown = job.changes.get(defect.number)
    return shown.kind + " (proposed)" * (shown.is_real and not shown.decision) if shown else ""


def judgement_columns(judged: Judgement) -> Row:
    said = {name: getattr(judged, name.lower()) for name in ("Severity", "Cause", "Action", "Urgency", "Note")}
    return said | {"Leads the report": "yes" if judged.leads else None}


def defect_columns(job: ExportJob, defect: Defect | None) -> Row:
    """Without a defect they are empty."""
    surface = job.surface_of(defect.seen_in[0].photo_id) if defect and defect.surface_id is not None else None
    unit = job.details.unit
    x, y = place_of(defect.figures) if defect and surface else (None, None)

    def real(size_px: float | None) -> float | None:
        size = unit.of(size_px * surface.scale.mm_per_px) if size_px is not None and surface and surface.scale else None
        return size and round(size, unit.decimals[0])

    return {
        "Defect id": defect.id if defect else None,
        "Surface": surface.name if surface else None,
        f"From left ({unit})": real(x),
        f"From top ({unit})": real(y),
        "From left (px)": x and round(x),
        "From top (px)": y and round(y),
        "Seen in": seen_in(job, defect) if defect else None,
    } | (_visit_columns(job, defect) if job.visit else {})


def _visit_columns(job: ExportJob, defect: Defect | None) -> Row:
    shown = job.changes.get(defect.number) if defect else None
    return {
        "Visit": job.visit if defect else None,
        "Change": shown.kind if shown else None,
        "Change accepted": ("yes" if shown.decision else "no") if shown else None,
    }


def seen_in(job: ExportJob, defect: Defect) -> str:
    """ "a.jpg: C1, C4; b.jpg: C2", with the best view first."""
    findings = {seen.photo_id: list[str]() for seen in defect.seen_in}
    for photo_id, finding in (
        defect.seen_in[0],
        *sorted(defect.seen_in[1:], key=lambda each: natural_key(each.finding)),
    ):
        findings[photo_id].append(finding)
    return "; ".join(f"{job.photos[photo_id].name}: {', '.join(own)}" for photo_id, own in findings.items())
