"""The PDF report's chapter on changes, as data for its template."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from cracklab.defects.changes import Kind
from cracklab.measure.units import Unit
from cracklab.report.change_pictures import Scene, scene_picture, scenes_of
from cracklab.report.changes import ReportedChange
from cracklab.report.job import COMPARING, ExportJob
from cracklab.report.method import lost_note
from cracklab.report.pdf_cracks import long_text
from cracklab.report.pictures import jpeg
from cracklab.surfaces.elevation import Elevation
from cracklab.wording import listed

MOST_PICTURED = 200


def chapter(job: ExportJob, folder: Path) -> dict[str, object] | None:
    """It writes the pictures into `folder`. The first visit has no such chapter."""
    if not job.inventory.earlier:
        return None
    changes = list(job.changes.values())
    real = [each for each in changes if each.is_real]
    pictured = [each for each in real if each.surface and each.change.since]
    scenes = [scene for each in pictured[:MOST_PICTURED] for scene in scenes_of(each)]
    sides = _draw(job, scenes, folder)
    counts, proposed = Counter(each.kind for each in changes), Counter(e.kind for e in changes if not e.decision)
    reasons = defaultdict[str, list[str]](list)
    for each in sorted(changes, key=lambda each: each.change.number):
        if each.kind == Kind.NOT_COMPARABLE:
            reasons["the engineer's decision" if each.is_dismissed else each.change.reason].append(each.id)
    return {
        "since": listed(sorted({e.change.since for e in changes if e.change.since})) or job.inventory.earlier.visit,
        "counts": [
            {"kind": kind.capitalize(), "count": counts[kind], "proposed": proposed[kind]}
            for kind in Kind
            if kind != Kind.LARGER or counts[kind] or job.classes
        ],
        "proposed": sum(not each.decision for each in real),
        "lost": lost_note(job),
        "lengths": _lengths(changes, job.details.unit),
        "rows": [_row(job, each) for each in real],
        "pairs": [_pair(job, scene) | {"sides": own} for scene, own in zip(scenes, sides, strict=True)],
        "unpictured": len(real) - len(pictured[:MOST_PICTURED]),
        "dismissed": [_row(job, each) for each in changes if each.is_dismissed and not each.is_real],
        "not_comparable": [(reason[:1].upper() + reason[1:], ", ".join(ids)) for reason, ids in reasons.items()],
        "unchanged": ", ".join(
            e.id for e in sorted(changes, key=lambda e: e.change.number) if e.kind == Kind.UNCHANGED
        ),
    }


def _row(job: ExportJob, shown: ReportedChange) -> dict[str, object]:
    best = job.photos.get(shown.defect.seen_in[0].photo_id) if shown.defect else None
    return {
        "id": shown.id,
        "class": job.all_classes[shown.change.class_name].title,
        "place": shown.surface.name if shown.surface else best.name if best else "",
        "kind": shown.kind,
        "measured": shown.measured,
        "status": shown.status,
        "accepted": bool(shown.decision),
    }


def _pair(job: ExportJob, scene: Scene) -> dict[str, object]:
    shown = scene.shown
    title = shown.measured if shown.kind in shown.measured else ", ".join(filter(None, [shown.kind, shown.measured]))
    marks = "where it is wider" if scene.is_ringed else "what is new" if scene.lines and shown.new_lines else ""
    return _row(job, shown) | {"title": title, "marks": marks}


def _lengths(changes: Sequence[ReportedChange], unit: Unit) -> str:
    sums = defaultdict[bool, list[float]](lambda: [0, 0])  # by whether they have a scale
    for each in (each for each in changes if each.change.compared_px):
        scale = each.surface.scale if each.surface else None
        for index, length_px in enumerate((each.change.compared_px, each.new_px)):
            sums[bool(scale)][index] += length_px * (scale.mm_per_px if scale else 1)
    compared, new = (
        " and ".join(long_text(own[index], unit) if in_mm else f"{own[index]:,.0f} px" for in_mm, own in sums.items())
        for index in (0, 1)
    )
    new = new if any(each.new_px for each in changes) else "none"
    return f"Of {compared} of crack that the earlier photos could have shown, {new} is new." * bool(sums)


def _draw(job: ExportJob, scenes: Sequence[Scene], folder: Path) -> list[list[dict[str, str | None]]]:
    """The earlier and the later picture of each. One elevation is held at a time."""
    sides = [[{"visit": visit, "file": None} for visit in (each.shown.change.since, job.visit)] for each in scenes]
    due, done = defaultdict[tuple[str | None, int | None], list[int]](list), count(1)
    for index, scene in sorted(enumerate(scenes), key=lambda pair: pair[1].place):  # neighbours share their photos
        for side in sides[index]:
            due[side["visit"], scene.shown.change.surface_id].append(index)
    for own, surface in ((visit, each.surface) for visit in job.visits for each in visit.surfaces):
        elevation, is_later = Elevation(job.project, surface), own is job
        for index in due[own.visit, surface.id]:
            job.on_stage(COMPARING, next(done) / (2 * len(scenes)))
            sides[index][is_later]["file"] = file = f"change-{index}-{own.visit}.jpg"
            picture = scene_picture(scenes[index], elevation, job.details.unit, is_later=is_later)
            (folder / file).write_bytes(jpeg(picture))
    return sides
