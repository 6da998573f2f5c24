"""Taking another project's photos and reviews in as further visits."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from pathlib import Path

from cracklab.errors import CrackLabError
from cracklab.project.lineage import Topic
from cracklab.project.records import PhotoRecord
from cracklab.project.store import Project
from cracklab.project.visits import GUESSED, UNDATED, Dating, by_visit, date_before
from cracklab.surfaces.side_by_side import part_of
from cracklab.team.arrivals import copied_photos
from cracklab.team.copies import Copy, open_other
from cracklab.team.folders import Progress
from cracklab.team.plan import Plan
from cracklab.team.storing import store
from cracklab.wording import counted, listed

_CARRIED = (
    *(Topic.ELEMENT, Topic.DETACHED, Topic.POINTS, Topic.DRAWING, Topic.SURFACE_NAME),
    *(Topic.SUMMARY, Topic.CONDITION, Topic.COMMENT),
)


def combine(
    project: Project,
    other_path: Path,
    on_progress: Progress = lambda done: None,
    *,
    day: date | None = None,
    first: date | None = None,
) -> str:
    """In one transaction, and without writing to the other project. Says what it did.

    `day` and `first` date the other project and this one, if they have no visits. What both have changed stays as it
    is here.
    """
    with open_other(other_path, project) as other:
        if not (theirs := other.project.photos()):
            raise CrackLabError(f"{other.name} has no photos")
        if day and theirs[0].visit != UNDATED:
            raise CrackLabError(f"the visits of {other.name} have their dates: {listed(list(by_visit(theirs)))}")
        ours = project.photos()
        their_day, our_day = _dates(project, ours, other.project, theirs, day, first)
        visits = {each.id: each.visit or str(their_day and their_day.day) for each in theirs}
        pairs = _known(ours, theirs, visits)
        new = [each for each in theirs if each.id not in pairs]
        with (
            copied_photos(project, other, new, part_of(on_progress, 0, 0.3)) as paths,
            project.database.writing() as sql,
            other.project.database.reading() as source,
        ):
            plan = Plan(Copy(project, sql), Copy(other.project, source), pairs, new, lambda _: None, are_copies=False)
            plan.settle_reviews(part_of(on_progress, 0.3, 0.5))
            dated = {each.id: each.visit or str(our_day and our_day.day) for each in plan.ours.records.values()}
            plan.settle_visits(
                dated | {own: visits[e] for e, own in plan.photo_ids.items() if our_day or e not in pairs}
            )
            plan.settle_facts(_CARRIED)
            store(plan, paths, part_of(on_progress, 0.5, 1), as_visit=True)
            left_behind = _left_behind(plan.theirs)
    reviewed = sum(each.is_work for each in plan.reviews.values())
    dates, kept = listed(sorted({visits[each.id] for each in new})), len(pairs) - reviewed
    sentences = [
        f"Added {counted(len(new), 'photo')} of {other.name}" + f", taken on {dates}" * bool(new) + ".",
        their_day.told(f"The photos of {other.name}") if their_day and their_day.source and new else "",
        our_day.told(f"The photos of {project.name}") if our_day and len(ours) > len(pairs) else "",
        f"Took its reviews of {counted(reviewed, 'photo')} that nobody had changed here." * bool(reviewed),
        f"Already here, and kept as they are: {counted(kept, 'photo')}." * bool(kept),
        left_behind,
    ]
    return " ".join(filter(None, sentences))


def _known(ours: Sequence[PhotoRecord], theirs: Sequence[PhotoRecord], visits: Mapping[int, str]) -> dict[int, int]:
    """Our id for each of their photos that is the same file, or has the same content at the same visit."""
    by_path = {each.path: each.id for each in ours}
    pairs = {each.id: by_path[each.path] for each in theirs if each.path in by_path}
    taken = set(pairs.values())
    by_content = {
        (each.visit, each.content_hash): each.id for each in ours if each.content_hash and each.id not in taken
    }
    for each in theirs:
        if each.id not in pairs and (own := by_content.pop((visits[each.id], each.content_hash), None)):
            pairs[each.id] = own
    return pairs


def _left_behind(other: Copy) -> str:
    """Its defects take the ids that they have at this project's visits."""
    things = {"defect ids": other.setting("last_defect"), "decisions on changes": other.keys_of(Topic.DECISION)}
    left = [thing for thing, stored in things.items() if stored]
    return f"Its {listed(left)} were not taken over." * bool(left)


def _dates(
    project: Project,
    ours: Sequence[PhotoRecord],
    other: Project,
    theirs: Sequence[PhotoRecord],
    day: date | None,
    first: date | None,
) -> tuple[Dating | None, Dating | None]:
    """For the other project and for this one, where they have none. A guess never makes two visits one."""
    their_day, taken = None, set(by_visit(ours))
    if theirs[0].visit == UNDATED:
        paths = {each.path for each in theirs}
        joined = (Dating(date.fromisoformat(each.visit)) for each in ours if each.visit and each.path in paths)
        their_day = Dating(day) if day else next(joined, None) or date_before(other, theirs, date.max)
        if UNDATED in taken and not (own := Dating(first) if first else date_before(project, ours, date.max)).is_guess:
            taken.add(own.day.isoformat())
        while their_day.is_guess and their_day.day.isoformat() in taken:
            their_day = Dating(
                their_day.day + timedelta(days=1), f"the first free day after their files' dates{GUESSED}"
            )
    if UNDATED not in taken:
        return their_day, None
    earliest = their_day.day if their_day else date.fromisoformat(min(each.visit for each in theirs))
    return their_day, Dating(first) if first else date_before(project, ours, earliest)
