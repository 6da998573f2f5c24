"""From a project's findings to its defects."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from cracklab.defects.changes import Change
from cracklab.defects.comparing import compare, uncompared
from cracklab.defects.inheriting import inherit_left_out
from cracklab.defects.inventory import Advice, Defect, Inventory, Seen
from cracklab.defects.numbers import numbered
from cracklab.defects.second_faces import Trimmed, hosts_of, trimmed, with_spent
from cracklab.defects.tally import Tally
from cracklab.defects.views import View, read_view
from cracklab.errors import PhotoError, ProjectError
from cracklab.imaging.discovery import natural_key
from cracklab.imaging.photo import open_photo
from cracklab.project.records import PhotoRecord
from cracklab.project.reviews import Reviews
from cracklab.project.visits import UNDATED, by_visit
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import MeasuredCrack
from cracklab.review.measuring import MeasuringJob
from cracklab.review.state import ReviewState, Verdict
from cracklab.surfaces.comparisons import Comparisons
from cracklab.surfaces.layout import Layout, Placement, Surface, rows_of
from cracklab.surfaces.placing import Placer
from cracklab.surfaces.scales import pass_scales
from cracklab.surfaces.side_by_side import Progress, part_of, side_by_side

ALONE, FIRST_SEEN = "its photo lies on no surface with earlier photos", "no earlier photo shows its surface"
UNSEEN, UNREAD = "no later photo shows its surface", "the earlier photos of its surface cannot be read"


class _Counted(NamedTuple):
    tally: Tally
    off_surface: list[Defect]  # whatever lies near its horizon
    changes: dict[Defect, Change]


def take_inventory(
    reviews: Reviews, records: Sequence[PhotoRecord], on_progress: Progress = lambda done: None
) -> Inventory:
    """Of the latest visit among these photos, with all that was analysed at the visits before it.

    It first places any photo of the project that is not placed yet, and passes scales and left-out areas on.
    """
    layout = (placer := Placer(reviews)).place(part_of(on_progress, 0, 0.6))
    with suppress(ProjectError):  # defects get the scale all the same
        pass_scales(reviews, layout)
        inherit_left_out(reviews, layout)
    wanted, latest = {record.id for record in records}, max((record.visit for record in records), default="")
    records = [each for each in reviews.project.photos() if each.id in wanted or each.visit < latest]
    return Counter(reviews, placer.known).count(layout, records, part_of(on_progress, 0.6, 1))


class Counter:
    """It counts again only the surfaces whose photos have changed. For one thread at a time."""

    def __init__(self, reviews: Reviews, known: Comparisons | None = None) -> None:
        self._reviews, self._known = reviews, known
        self._layout: Layout | None = None
        self._views: dict[int, View] = {}
        self._counted: dict[tuple[int, str], _Counted] = {}
        self._trimmed: dict[int, tuple[object, Trimmed]] = {}  # by photo, with all that it was made from

    def count(
        self, layout: Layout, records: Sequence[PhotoRecord], on_progress: Progress = lambda done: None
    ) -> Inventory:
        """Of the latest visit among these photos. It leads to the earlier ones."""
        if self._known and self._layout and self._layout.basis != layout.basis:
            self._known.reload()
        self._layout, visits, inventory = layout, by_visit(records) or {UNDATED: []}, None
        numbers, tallies = dict[Defect, Defect](), defaultdict[int, list[Tally]](list)
        for done, (visit, own) in enumerate(visits.items()):
            progress = part_of(on_progress, done / len(visits), (done + 1) / len(visits))
            views, alone, failed = self._read_all(layout, own, part_of(progress, 0, 0.5))
            views, spent = self._trim(layout, views)
            counted = []
            for turn, surface in enumerate(layout.surfaces):
                if shown := [views[each.picture_id] for each in surface.photos if each.picture_id in views]:
                    tell = part_of(
                        part_of(progress, 0.5, 1), turn / len(layout.surfaces), (turn + 1) / len(layout.surfaces)
                    )
                    counted.append(self._count_surface(surface, shown, tallies[surface.id], tell))
                    tallies[surface.id] = [counted[-1].tally, *tallies[surface.id]]
            alone += (
                each for view in views.values() if view.record.id not in layout.placed for each in self._alone(view)
            )
            defects = [each for own in counted for each in (*own.tally.defects, *own.off_surface)] + alone
            defects += _strays(defects, spent, views)
            inherited = {
                defect: sorted({numbers[each].number for each in forerunners})
                for own in counted
                for defect in own.tally.defects
                if (forerunners := own.tally.forerunners(defect))
            }
            reported, earlier = {each.id for each in own if each.reported}, {each.number for each in numbers.values()}
            numbers |= numbered(self._reviews.project, defects, reported, inherited, earlier)
            proposals = {photo: tuple(each) for own in counted for photo, each in own.tally.proposals.items() if each}
            listed = with_spent(sorted((numbers[each] for each in defects), key=lambda each: each.number), spent, views)
            changes = _changes(inventory, listed, counted, numbers, inherited) if inventory else ()
            inventory = Inventory(layout, listed, proposals, failed, visit, inventory, changes)
        assert inventory
        return inventory

    def _read_all(
        self, layout: Layout, records: Sequence[PhotoRecord], on_progress: Progress
    ) -> tuple[dict[int, View], list[Defect], dict[int, str]]:
        """The photos that overlap others, the defects of the rest, and the causes of those that fail."""
        records = [each for each in records if each.verdict != Verdict.NOT_ASSESSABLE and each.content_hash]
        records.sort(key=lambda each: (natural_key(each.element), natural_key(each.name)))
        views, alone, failed = dict[int, View](), list[Defect](), dict[int, str]()
        linked = {*layout.placed, *(photo for each in layout.crossings for photo in each.link)}
        for record, found in side_by_side(partial(self._read, linked), records, on_progress):
            if isinstance(found, PhotoError):
                failed[record.id] = str(found)
            elif isinstance(found, View):
                self._views[record.id] = views[record.id] = found
            else:
                alone += _by_themselves(View(record, found, None, {}, {}))
        return views, alone, failed

    def _read(self, linked: Collection[int], record: PhotoRecord) -> View | ReviewState:
        if record.id not in linked:
            return measured_state(self._reviews, record)
        if (known := self._views.get(record.id)) and _version(known.record) == _version(record):
            return known
        return read_view(self._reviews, record)

    @property
    def _comparisons(self) -> Comparisons:
        self._known = self._known or Comparisons(self._reviews.project)
        return self._known

    def _trim(self, layout: Layout, views: dict[int, View]) -> tuple[dict[int, View], dict[Seen, Seen]]:
        """The views without what they leave to another face, and where each finding goes that is left wholly."""
        hosts = hosts_of(layout, self._comparisons.links, views) if layout.crossings else {}
        bases = {e: [views[e], *((host.view, host.matrix.tobytes()) for host in own)] for e, own in hosts.items()}
        if any(each not in self._trimmed or self._trimmed[each][0] != own for each, own in bases.items()):
            self._trimmed |= {each: (bases[each], own) for each, own in trimmed(views, hosts).items()}
        found = {each: self._trimmed[each][1] for each in hosts}
        spent = {Seen(each, item): taker for each, own in found.items() for item, taker in own.spent.items()}
        return views | {each: own.view for each, own in found.items()}, spent

    def _alone(self, view: View) -> Iterator[Defect]:
        """Of a photo that overlaps another, and lies on no surface. It is counted as a surface in itself."""
        with suppress(PhotoError):
            view = replace(view, state=measured_state(self._reviews, view.record))
        shrunk = {Seen(view.record.id, item) for item in view.shrunk}
        yield from _by_themselves(view, shrunk | {Seen(view.record.id, item) for item in view.spent})
        if shrunk and (size := view.state.size):
            scale = view.record.scale and replace(view.record.scale, distortion=())
            surface = Surface(0, "", size, scale, (Placement(view.record.id, size, rows_of(np.eye(3))),))
            found = (each for each in Tally(surface, [view], {}, []).defects if each.seen_in[0] in shrunk)
            yield from (replace(each, surface_id=None, lines=(), outlines=()) for each in found)

    def _count_surface(self, surface: Surface, views: list[View], earlier: list[Tally], tell: Progress) -> _Counted:
        key, known = (surface.id, views[0].record.visit), self._counted.get((surface.id, views[0].record.visit))
        if known and (known.tally.surface, known.tally.views, known.tally.earlier) == (surface, views, earlier):
            return known
        tell(0)
        tally, off_surface = Tally(surface, views, self._comparisons.face_links(), earlier), list[Defect]()
        deleted = (
            Seen(photo, e.finding) for photo, own in tally.proposals.items() for e in own if e.advice == Advice.DELETE
        )
        answered = {*tally.by_finding, *deleted, *(Seen(e.record.id, item) for e in views for item in e.spent)}
        for view in views:
            if any(Seen(view.record.id, item) not in answered for item in view.state.listed):
                with suppress(PhotoError):
                    view = replace(view, state=measured_state(self._reviews, view.record))
                off_surface += _by_themselves(view, answered)
        self._counted[key] = _Counted(
            tally, off_surface, compare(self._reviews.project, tally, tell) if earlier else {}
        )
        return self._counted[key]


def _version(record: PhotoRecord) -> object:
    return record.revision, record.visit, record.path


def _changes(
    earlier: Inventory,
    defects: Sequence[Defect],
    counted: Sequence[_Counted],
    numbers: Mapping[Defect, Defect],
    inherited: Mapping[Defect, Sequence[int]],
) -> tuple[Change, ...]:
    """Whatever could not be compared has its reason."""
    changes = {}
    for own in counted:
        for defect, change in own.changes.items():
            number, is_lost = numbers[defect].number, defect.seen_in[0].photo_id not in own.tally.placed
            changes[number] = replace(
                change, number=number, before=(number,) if is_lost else (*inherited.get(defect, ()),)
            )
    answered = {number for change in changes.values() for number in (change.number, *change.before)}
    unread = (earlier.layout.surface_of(photo) for each in earlier.visits.values() for photo in each.failed)
    reasons = dict.fromkeys(unread, UNREAD) | {None: ALONE}
    for defect in (each for each in defects if each.number not in changes):
        changes[defect.number] = uncompared(defect, reasons.get(defect.surface_id, FIRST_SEEN))
    for defect in (each for each in earlier.defects if each.number not in answered):
        change = uncompared(defect, UNSEEN)
        changes[defect.number] = replace(
            change, since=earlier.visit, photos=change.photos[::-1], before=(defect.number,)
        )
    return tuple(changes[number] for number in sorted(changes))


def _strays(defects: Sequence[Defect], spent: Mapping[Seen, Seen], views: Mapping[int, View]) -> list[Defect]:
    """What the engineer has kept in a photo of a corner stays, also if it was deleted on the other face."""
    counted = {seen for each in defects for seen in each.seen_in} if spent else set()
    kept = [
        seen
        for seen, taker in spent.items()
        if taker not in counted and not views[seen.photo_id].is_guess(seen.finding)
    ]
    return [each for seen in kept for each in _by_themselves(views[seen.photo_id]) if each.seen_in == (seen,)]


def measured_state(reviews: Reviews, record: PhotoRecord) -> ReviewState:
    if not (state := reviews.state(record.id)).unmeasured():
        return state
    document = reviews.read(record.id)
    reviews.add_measurements(document, MeasuringJob.of(document.review).run(open_photo(record.path)))
    return document.review.state


def _by_themselves(view: View, but: Collection[Seen] = ()) -> Iterator[Defect]:
    figures = list[MeasuredCrack | MeasuredArea]((*view.state.figures.cracks, *view.state.figures.areas))
    for own in figures:
        if (seen := Seen(view.record.id, own.id)) not in but:
            yield Defect(0, view.state.listed[own.id].class_name, None, (seen,), own, view.is_reviewed(own.id))
