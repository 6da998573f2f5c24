"""The chapter on what has changed since the last visit."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count

from cracklab.defects.changes import Kind
from cracklab.report.change_pictures import Scene, scene_picture, scenes_of
from cracklab.report.changes import ReportedChange
from cracklab.report.document import phrases
from cracklab.report.document.blocks import (
    Block,
    Caption,
    Column,
    Figure,
    Heading,
    KeyFigures,
    Paragraph,
    Row,
    Run,
    Stack,
    strong,
    table,
    warning,
)
from cracklab.report.document.material import PREVIEWED, Drawn, Material
from cracklab.report.job import COMPARING
from cracklab.report.method import lost_note
from cracklab.surfaces.elevation import Elevation
from cracklab.wording import listed

MOST_PICTURED, PICTURE_MM = 200, 54
COLUMNS = {"Defect": 1.3, "Class": 1.8, "Where": 3.2, "Change": 2.2, "Measured": 5, "Status": 3.6}


def changes(material: Material) -> Iterator[Block]:
    job = material.job
    if not job.inventory.earlier:
        return
    every = list(job.changes.values())
    real, by_number = [each for each in every if each.is_real], sorted(every, key=lambda each: each.change.number)
    since = listed(sorted({each.change.since for each in every if each.change.since})) or job.inventory.earlier.visit
    yield Heading(f"Changes since {since}", new_page=True)
    counts = Counter(each.kind for each in every)
    kinds = [kind for kind in Kind if kind != Kind.LARGER or counts[kind] or job.classes]
    yield KeyFigures([(kind.capitalize(), f"{counts[kind]:,}") for kind in kinds])
    if lengths := " ".join(_lengths(material, every)):
        yield Paragraph(lengths)
    if lost := lost_note(job):
        yield Paragraph([warning(lost)])
    if real:
        yield _table(material, "What has changed, the most pressing first. Each ± is at 95% or more", real)
    else:
        yield Paragraph(
            "No change was found in what could be compared." if counts[Kind.UNCHANGED] else "Nothing was compared."
        )
    if dismissed := [each for each in every if each.is_dismissed and not each.is_real]:
        yield _table(material, "Proposed changes that the engineer has set aside", dismissed)
    reasons = defaultdict[str, list[str]](list)
    for each in (each for each in by_number if each.kind == Kind.NOT_COMPARABLE):
        reasons["the engineer's decision" if each.is_dismissed else each.change.reason].append(each.id)
    if reasons:
        rows = [Row([phrases.capital(reason), ", ".join(ids)]) for reason, ids in reasons.items()]
        caption = "Not comparable: nothing is known about whether these have changed"
        yield table(caption, [Column("Reason", 1), Column("Defects", 1)], rows)
    if unchanged := ", ".join(each.id for each in by_number if each.kind == Kind.UNCHANGED):
        yield Paragraph([strong("Unchanged: "), Run(f"{unchanged}.")], small=True)
    yield from _pairs(material, real)


def is_in_pixels(shown: ReportedChange) -> bool:
    """Then only the register gives its size."""
    return " px" in shown.measured


def _measured(shown: ReportedChange) -> str:
    if not is_in_pixels(shown):
        return shown.measured
    return "also longer; " * (shown.change.kind == Kind.WIDER and bool(shown.new_px)) + phrases.NO_SCALE


def _status(shown: ReportedChange) -> list[Run]:
    return [Run(shown.status) if shown.decision else warning(shown.status)]


def _table(material: Material, caption: str, own: Sequence[ReportedChange]) -> Block:
    job = material.job

    def row(shown: ReportedChange) -> Row:
        best = job.photos.get(shown.defect.seen_in[0].photo_id) if shown.defect else None
        place = shown.surface.name if shown.surface else best.name if best else ""
        title = phrases.capital(job.all_classes[shown.change.class_name].title)
        return Row([[strong(shown.id)], title, place, [strong(shown.kind)], _measured(shown), _status(shown)])

    return table(caption, [Column(*each) for each in COLUMNS.items()], list(map(row, own)))


def _lengths(material: Material, every: Sequence[ReportedChange]) -> Iterator[str]:
    compared = [(each, each.surface.scale if each.surface else None) for each in every if each.change.compared_px]
    if scaled := [(each, scale.mm_per_px) for each, scale in compared if scale]:
        whole = phrases.total_length(sum(each.change.compared_px * size for each, size in scaled), material.unit)
        new_mm = sum(each.new_px * size for each, size in scaled)
        new = phrases.total_length(new_mm, material.unit) if new_mm else "none"
        yield f"Of {whole} of crack that the earlier photos could have shown, {new} is new."
    if unscaled := [each for each, scale in compared if not scale]:
        share = sum(each.new_px for each in unscaled) / sum(each.change.compared_px for each in unscaled)
        new = "none" if not share else "under 1%" if share < 0.01 else f"about {share:.0%}"
        yield f"On surfaces with no scale, {new} of the length of crack that could be compared is new."


def _pairs(material: Material, real: Sequence[ReportedChange]) -> Iterator[Block]:
    pictured = [each for each in real if each.surface and each.change.since][:MOST_PICTURED]
    scenes = [scene for each in pictured for scene in scenes_of(each)][: PREVIEWED if material.is_preview else None]
    if not scenes:
        return
    yield Heading("The same place at both visits", 2)
    yield Paragraph(
        "Both pictures are square-on and at the same size. A band surrounds what is new or no longer seen, and a ring "
        "marks where a crack is wider. The earlier picture has the same marks in white, and an area's earlier outline."
        + f" Changes with no pictures: {len(real) - len(pictured):,}."
        * (len(real) > len(pictured)),
        small=True,
        leads_in=True,
    )
    drawn = _draw(material, scenes)
    for index, scene in enumerate(scenes):
        shown, stacks = scene.shown, []
        for visit in (shown.change.since or "", material.job.visit):
            if side := drawn.get((index, visit)):
                stacks.append(Stack(0.5, [side.picture(PICTURE_MM, f"{shown.id} on {visit}", visit)]))
            else:
                stacks.append(Stack(0.5, [Paragraph(f"The photos of {visit} cannot be read.", small=True)]))
        measured = _measured(shown)
        title = measured if shown.kind in measured else ", ".join(filter(None, [shown.kind, measured]))
        marks = "where it is wider" if scene.is_ringed else "what is new" if scene.lines and shown.new_lines else ""
        place = f"On {shown.surface.name}. " if shown.surface else ""
        note = [Run(place + f"Marked: {marks}. " * bool(marks) + "Status: "), *_status(shown)]
        yield Figure(stacks, Caption("Figure", f"{shown.id}: {title}"), [note])


def _draw(material: Material, scenes: Sequence[Scene]) -> dict[tuple[int, str], Drawn]:
    """By the scene's index and the visit. One elevation is held at a time."""
    job, drawn = material.job, {}
    due, done = defaultdict[tuple[str | None, int | None], list[int]](list), count(1)
    for index, scene in sorted(enumerate(scenes), key=lambda pair: pair[1].place):  # neighbours share their photos
        for visit in (scene.shown.change.since, job.visit):
            due[visit, scene.shown.change.surface_id].append(index)
    for own, surface in ((visit, each.surface) for visit in job.visits for each in visit.surfaces):
        elevation = Elevation(job.project, surface)
        for index in due[own.visit, surface.id]:
            job.on_stage(COMPARING, next(done) / (2 * len(scenes)))
            picture = scene_picture(scenes[index], elevation, material.unit, is_later=own is job)
            drawn[index, own.visit] = material.saved(picture)
    return drawn
