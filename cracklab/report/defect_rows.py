"""The columns that name a defect, and say where it lies and which photos show it."""

from cracklab.defects.inventory import Defect
from cracklab.imaging.discovery import natural_key
from cracklab.report.job import ExportJob
from cracklab.report.surface import place_of

Row = dict[str, str | float | None]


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
