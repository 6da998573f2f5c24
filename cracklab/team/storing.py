"""Carrying out a plan, in the transaction that it was made in."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from cracklab.defects.decisions import Decision
from cracklab.errors import CrackLabError
from cracklab.files import write_file
from cracklab.imaging.discovery import PhotoFile
from cracklab.project import classes, write_ups
from cracklab.project.details import Details
from cracklab.project.lineage import Facts, Topic, write_versions
from cracklab.project.linking import unused_names
from cracklab.project.visits import DECISIONS
from cracklab.review.state import ReviewState, SetScale
from cracklab.surfaces.choices import Drawing, HandLink, drawing_path
from cracklab.team.folders import Progress, element_at
from cracklab.team.photo_reviews import Settled
from cracklab.team.plan import Plan
from cracklab.team.settling import Side


def store(plan: Plan, paths: Mapping[int, Path], on_progress: Progress, *, as_visit: bool = False) -> None:
    """`paths` say where new photos lie, by their ids in the other project, if that is not where it has them."""
    sql = plan.ours.sql
    _add_photos(plan, paths, as_visit=as_visit)
    _take_reviews(plan, on_progress)
    elements = _of(plan.settler.facts, Topic.ELEMENT)
    update = "UPDATE photos SET visit = ?, set_element = ? WHERE id = ?"
    sql.executemany(update, ((visit, elements.get((each,), ""), each) for each, visit in plan.visits.items()))
    if numbers := plan.numbers:
        sql.execute("DELETE FROM defects")
        sql.executemany("INSERT INTO defects VALUES (?, ?, ?)", ((*seen, each) for seen, each in numbers.rows.items()))
        plan.ours.project.set_setting_in(sql, "last_defect", str(numbers.last))
    _set_settings(plan)
    sql.execute("DELETE FROM lineage")
    write_versions(sql, plan.settler.versions)
    _copy_drawings(plan)


def _add_photos(plan: Plan, paths: Mapping[int, Path], *, as_visit: bool) -> None:
    ours, files = plan.ours, [PhotoFile(each.path, each.name) for each in plan.new]
    for record, name in zip(plan.new, unused_names(files, ours.records.values(), alike=as_visit), strict=True):
        path, own = paths.get(record.id, record.path), plan.photo_ids[record.id]
        ours.project.insert_photo(ours.sql, path, id=own, name=name, taken=record.taken)
        if (record.folder or not as_visit) and (element := element_at(record, name, path)):
            plan.settler.facts[Topic.ELEMENT, own] = element


def _take_reviews(plan: Plan, on_progress: Progress) -> None:
    ours, theirs = plan.ours, plan.theirs
    last_turn = max((each.turn or 0 for each in ours.records.values()), default=0)
    in_turn = sorted(plan.photo_ids.items(), key=lambda each: theirs.records[each[0]].turn or 0)
    for done, (other, own) in enumerate(in_turn):
        on_progress(done / len(in_turn))
        if not (settled := plan.reviews.get(own)) or settled.side == Side.THEIRS:
            ours.reviews.copy_review(ours.sql, own, theirs.sql, other, plan.class_of, last_turn)
        if settled and settled.next_numbers is not None:
            ours.reviews.restate(ours.sql, own, partial(_as_settled, plan.settler.facts, own, settled))
        if theirs.records[other].reported:
            ours.sql.execute("UPDATE photos SET reported = 1 WHERE id = ?", (own,))


def _as_settled(facts: Facts, photo_id: int, settled: Settled, state: ReviewState) -> ReviewState:
    return replace(
        state.with_scale(msgspec.convert(facts.get((Topic.SCALE, photo_id)), SetScale | None)),
        lacks_scale=facts.get((Topic.LACKS_SCALE, photo_id), False),
        caption=facts.get((Topic.CAPTION, photo_id), ""),
        next_numbers=dict(settled.next_numbers or {}),
    )


def _set_settings(plan: Plan) -> None:
    project, sql, facts, kinds = plan.ours.project, plan.ours.sql, plan.settler.facts, plan.classes
    for (name,), (title, colour) in _of(facts, Topic.CLASS).items():
        with suppress(CrackLabError):  # another class has that title here
            kinds = kinds.with_changed(name, title, colour)
    decisions = defaultdict[str, dict[int, Decision]](dict)
    for (visit, number), each in _of(facts, Topic.DECISION).items():
        decisions[visit][number] = msgspec.convert(each, Decision)
    points = (
        each | {"photo_id": photo, "other_id": other} for (photo, other), each in _of(facts, Topic.POINTS).items()
    )
    choices = replace(
        plan.choices,
        detached=tuple(each for (each,) in _of(facts, Topic.DETACHED)),
        by_hand=tuple(msgspec.convert(each, HandLink) for each in points),
        drawings=tuple(
            msgspec.convert(own | {"id": each}, Drawing) for (each,), own in _of(facts, Topic.DRAWING).items()
        ),
        names={each: name for (each,), name in _of(facts, Topic.SURFACE_NAME).items()},
        last_drawing=max([plan.choices.last_drawing, *(-each for each in plan.drawing_ids.values())]),
    )
    settings = {classes.SETTING: kinds, DECISIONS: decisions, "surfaces": choices, "layout": plan.layout}
    if details := {field: value for (field,), value in _of(facts, Topic.DETAIL).items()}:
        texts = {field: text for (field,), text in _of(facts, Topic.DETAIL_TEXT).items()}
        settings["details"] = msgspec.convert(details | {"texts": texts}, Details)
    for name, record in settings.items():
        project.set_setting_in(sql, name, msgspec.json.encode(record).decode())
    project.set_setting_in(
        sql, write_ups.SETTING, write_ups.encoded(write_ups.from_facts(facts), project.photos_in(sql))
    )


def _copy_drawings(plan: Plan) -> None:
    """If the transaction fails after this, nothing names these files, and the next drawing replaces them."""
    for other, own in plan.drawing_ids.items():
        subject, file = (Topic.DRAWING, own), drawing_path(plan.theirs.project, other)
        if subject in plan.settler.facts and subject not in plan.ours.facts and file.is_file():
            write_file(drawing_path(plan.ours.project, own), file.read_bytes(), durable=True)


def _of(facts: Facts, topic: Topic) -> dict[tuple[Any, ...], Any]:
    return {subject[1:]: value for subject, value in facts.items() if subject[0] == topic}
