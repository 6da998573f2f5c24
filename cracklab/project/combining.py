"""Taking another project's photos and reviews in as further visits."""

import json
from collections.abc import Callable, Mapping, Sequence
from datetime import date, timedelta
from pathlib import Path

import msgspec

from cracklab.errors import CrackLabError
from cracklab.imaging.discovery import PhotoFile
from cracklab.labels.classes import AreaClasses, DefectClass
from cracklab.project import classes as area_classes
from cracklab.project.linking import unused_names
from cracklab.project.records import PhotoRecord
from cracklab.project.reviews import Reviews
from cracklab.project.store import Project
from cracklab.project.visits import DECISIONS, GUESSED, UNDATED, Dating, by_visit, date_before
from cracklab.wording import counted, listed

CHOICES = "surfaces"  # the setting that holds `surfaces.choices.Choices`


def combine(
    project: Project,
    other_path: Path,
    on_progress: Callable[[float], None] = lambda done: None,
    *,
    day: date | None = None,
    first: date | None = None,
) -> str:
    """In one transaction, and without writing to the other project. Says what it did.

    `day` and `first` date the other project and this one, if they have no visits. `on_progress` may raise to cancel.
    """
    with Project(other_path, upgrade=False) as other:
        if other.database.path.samefile(project.database.path):
            raise CrackLabError("a project cannot be combined with itself")
        other.database.upgrade_copy()
        if not (theirs := other.photos()):
            raise CrackLabError(f"{other.name} has no photos")
        if day and theirs[0].visit != UNDATED:
            raise CrackLabError(f"the visits of {other.name} have their dates: {listed(list(by_visit(theirs)))}")
        ours = project.photos()
        their_day, our_day = _dates(project, ours, other, theirs, day, first)
        visits = {each.id: each.visit or str(their_day and their_day.day) for each in theirs}
        new, reviewed, kept = _copy(project, other, visits, our_day, on_progress)
        is_ours_apart = len(ours) > reviewed + kept
        dates = listed(sorted({visits[each.id] for each in new}))
        sentences = [
            f"Added {counted(len(new), 'photo')} of {other.name}" + f", taken on {dates}" * bool(new) + ".",
            their_day.told(f"The photos of {other.name}") if their_day and their_day.source and new else "",
            our_day.told(f"The photos of {project.name}") if our_day and is_ours_apart else "",
            f"Took its reviews of {counted(reviewed, 'photo')} that nobody had worked on here." * bool(reviewed),
            f"Already here, and kept as they are: {counted(kept, 'photo')}." * bool(kept),
            _left_behind(other),
        ]
    return " ".join(filter(None, sentences))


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


def _copy(
    project: Project,
    other: Project,
    visits: Mapping[int, str],
    our_day: Dating | None,
    on_progress: Callable[[float], None],
) -> tuple[list[PhotoRecord], int, int]:
    """Returns the photos that were new, and how many known ones took the other's review or kept their own."""
    theirs, their_classes, choices = other.photos(), area_classes.load_classes(other), other.setting(CHOICES)
    reviews, ids, reviewed = Reviews(project), dict[int, int](), 0
    with project.database.writing() as sql, other.database.reading() as source:
        ours = project.photos_in(sql)
        by_path = {each.path: each for each in ours}
        by_content = {(each.visit, each.content_hash): each for each in ours if each.content_hash}
        known = {e.id: by_path.get(e.path) or by_content.get((visits[e.id], e.content_hash)) for e in theirs}
        if our_day:
            sql.execute("UPDATE photos SET visit = ? WHERE visit = ?", (our_day.day.isoformat(), UNDATED))
            sql.executemany(
                "UPDATE photos SET visit = ? WHERE id = ?", ((visits[e], own.id) for e, own in known.items() if own)
            )
        stored = area_classes.decoded(project.setting_in(sql, area_classes.SETTING))
        classes, renamed = _joined(stored, their_classes, area_classes.classes_of(theirs))
        project.set_setting_in(sql, area_classes.SETTING, msgspec.json.encode(classes).decode())
        new = [each for each in theirs if not known[each.id]]
        names = iter(unused_names([PhotoFile(each.path, each.name) for each in new], ours, alike=True))
        last_turn = max((each.turn or 0 for each in ours), default=0)
        for done, record in enumerate(theirs):
            on_progress(done / len(theirs))
            if not (own := known[record.id]):
                name = next(names)
                element = record.element if record.folder and name != record.name else record.set_element
                ids[record.id] = project.insert_photo(
                    sql, record.path, name=name, taken=record.taken, visit=visits[record.id], set_element=element
                )
            elif record.worked_on and not own.worked_on:
                ids[record.id], reviewed = own.id, reviewed + 1
                if not own.set_element:
                    sql.execute("UPDATE photos SET set_element = ? WHERE id = ?", (record.set_element, own.id))
            else:
                continue
            reviews.copy_review(sql, ids[record.id], source, record.id, renamed, last_turn)
        if choices and ids:
            project.set_setting_in(sql, CHOICES, _with_choices(project.setting_in(sql, CHOICES), choices, ids))
    return new, reviewed, len(theirs) - len(ids)


def _joined(ours: AreaClasses, theirs: AreaClasses, in_use: set[str]) -> tuple[AreaClasses, dict[str, DefectClass]]:
    """This project's classes with those that it lacks, and the one for each name of the other's. No two become one."""
    found = {each.name: same for each in theirs if (same := ours.titled(each.title))}
    for each in theirs:
        if each.name not in found and (each.name in in_use or each not in AreaClasses().members):
            if not (same := ours.meant_by(each.title)) or same in found.values():
                ours, same = ours.with_new(each.title, each.colour, is_hollow=each.is_hollow)
            found[each.name] = same
    return ours, found


def _with_choices(ours: str | None, theirs: str, ids: Mapping[int, int]) -> str:
    """Adds the photos that were detached, and the points that were clicked between two photos."""
    own, other = json.loads(ours or "{}"), json.loads(theirs)
    own.setdefault("detached", []).extend(ids[each] for each in other.get("detached", ()) if each in ids)
    own.setdefault("by_hand", []).extend(
        link | {"photo_id": ids[link["photo_id"]], "other_id": ids[link["other_id"]]}
        for link in other.get("by_hand", ())
        if link["photo_id"] in ids and link["other_id"] in ids
    )
    return json.dumps(own)


def _left_behind(other: Project) -> str:
    choices = json.loads(other.setting(CHOICES) or "{}")
    things = {
        "drawings": choices.get("drawings"),
        "names of surfaces": choices.get("names"),
        "defect ids": other.setting("last_defect"),
        "decisions on changes": other.setting(DECISIONS),
    }
    left = [thing for thing, stored in things.items() if stored]
    return f"Its {listed(left)} were not taken over." * bool(left)
