"""The defects in map.json. Each is listed once, with what all visits show of it."""

from collections.abc import Sequence

from cracklab.defects.changes import Opening
from cracklab.defects.inventory import Defect
from cracklab.report.changes import ReportedChange
from cracklab.report.job import ExportJob
from cracklab.report.surface import place_of
from cracklab.review.figures import MeasuredCrack
from cracklab.review.judgement import judgement_of

CRACK_KEYS = (
    *("length_px", "mean_width_px", "max_width_px", "width_uncertainty_px"),
    *("length_mm", "mean_width_mm", "max_width_mm", "width_uncertainty_mm", "gauge_mm", "width_mm", "pieces"),
)
AREA_KEYS = ("area_px", "extent_px", "area_mm2", "extent_mm", "suggested")


def defect_entries(job: ExportJob) -> list[tuple[Defect, dict[str, object]]]:
    """By number, each as it was last seen."""
    last = {defect.number: defect for own in job.visits for defect in own.inventory.defects}
    changes: dict[int, ReportedChange] = {}
    for own in job.visits:  # a crack that has grown into another shares its change
        changes |= {number: each for each in own.changes.values() for number in each.change.before} | own.changes
    return [(last[number], _entry(job, last[number], changes.get(number))) for number in sorted(last)]


def _entry(job: ExportJob, defect: Defect, shown: ReportedChange | None) -> dict[str, object]:
    visits = [(own, found) for own in job.visits if (found := own.inventory.by_number.get(defect.number))]
    entry = {
        "id": defect.id,
        "class": job.all_classes[defect.class_name].title,
        "change": shown and shown.kind,
        "seen_in": [
            {"photo": job.photos[photo_id].name, "finding": finding}
            for _, found in reversed(visits)
            for photo_id, finding in found.seen_in
        ],
        "reviewed": defect.is_reviewed,
        "box": defect.figures.box,
        "place": _rounded(place_of(defect.figures)),
    } | _sizes(defect)
    if shown:
        entry |= _change(shown) if shown.id == defect.id else {"accepted": bool(shown.decision), "part_of": shown.id}
    if len(job.visits) > 1:
        entry["visits"] = [{"date": own.visit} | _sizes(found) for own, found in visits]
    return entry


def _sizes(defect: Defect) -> dict[str, object]:
    keys = CRACK_KEYS if isinstance(defect.figures, MeasuredCrack) else AREA_KEYS
    return {key: getattr(defect.figures, key) for key in keys} | judgement_of(defect.figures)


def _change(shown: ReportedChange) -> dict[str, object]:
    change, widening = shown.change, shown.change.widening
    return {
        "accepted": bool(shown.decision),
        "proposed": change.kind,
        "since": change.since,
        "measured": shown.measured,
        "reason": change.reason or None,
        "change_place": _rounded(change.place),
        "compared_length_px": round(float(change.compared_px), 1),
        "new_length_px": round(float(shown.new_px), 1),
        "new_lines": [[_rounded(point) for point in line.tolist()] for line in shown.new_lines],
        "grown_px": round(change.grown_px),
        **_opening(change.opening),
        "openings": [{"place": _rounded(each.place)} | _opening(each) for each in change.openings],
        "widening": widening
        and {"place": _rounded(widening.place)}
        | {key: round(float(getattr(widening, key)), 2) for key in ("before_px", "now_px", "uncertainty_px")},
    }


def _opening(opening: Opening | None) -> dict[str, object]:
    return {
        "opening_px": opening and round(float(opening.px), 3),
        "opening_uncertainty_px": opening and round(float(opening.uncertainty_px), 3),
    }


def _rounded(place: Sequence[float]) -> list[float]:
    return [round(float(each), 1) for each in place]
