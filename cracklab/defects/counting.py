"""From a project's findings to its defects."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cracklab.defects.alone import by_themselves, measured_state
from cracklab.defects.changes import Change
from cracklab.defects.comparing import compare, uncompared
from cracklab.defects.inheriting import inherit_left_out
from cracklab.defects.inventory import Advice, Defect, Inventory, Seen
from cracklab.defects.numbers import numbered
from cracklab.defects.second_faces import Trimmed, hosts_of, trimmed, with_spent
from cracklab.defects.tally import Tally
from cracklab.defects.views import View, read_view
from cracklab.errors import ProjectError
from cracklab.imaging.discovery import natural_key
from cracklab.project.records import PhotoRecord
from cracklab.project.reviews import Reviews
from cracklab.project.visits import UNDATED, by_visit
from cracklab.review.state import Verdict
from cracklab.surfaces.comparisons import Comparisons
from cracklab.surfaces.layout import Layout, Surface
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
            views, failed = self._read_all(layout, own, part_of(progress, 0, 0.5))
            views, spent = self._trim(layout, views)
            counted = []
            for turn, surface in enumerate(layout.surfaces):
                if shown := [views[each.picture_id] for each in surface.photos if each.picture_id in views]:
                    tell = part_of(
                        part_of(progress, 0.5, 1), turn / len(layout.surfaces), (turn + 1) / len(layout.surfaces)
                    )
                    counted.append(self._count_surface(surface, shown, tallies[surface.id], tell))
                    tallies[surface.id] = [counted[-1].tally, *tallies[surface.id]]
            defects = [each for own in counted for each in (*own.tally.defects, *own.off_surface)]
            for view in (each for each in views.values() if each.record.id not in layout.placed):
                defects += by_themselves(self._reviews, view, view.unspent)
            defects += self._strays(defects, spent, views)
            inherited = {
                defect: sorted({numbers[each].number for each in forerunners})
                for own in counted
                for defect, forerunners in own.tally.forerunners.items()
                if forerunners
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
    ) -> tuple[dict[int, View], dict[int, str]]:
        """With the causes of those that fail."""
        records = [each for each in records if each.verdict != Verdict.NOT_ASSESSABLE and each.content_hash]
        records.sort(key=lambda each: (natural_key(each.element), natural_key(each.name)))
        found = {
            record.id: own for record, own in side_by_side(partial(self._read, layout.linked), records, on_progress)
        }
        views = {each: own for each, own in found.items() if isinstance(own, View)}
        self._views |= {each: own for each, own in views.items() if each in layout.linked}
        return views, {each: str(own) for each, own in found.items() if each not in views}

    def _read(self, linked: Collection[int], record: PhotoRecord) -> View:
        """A photo that overlaps no other needs no shapes."""
        if record.id not in linked:
            return View(record, measured_state(self._reviews, record), None, {}, {})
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

    def _strays(self, defects: Sequence[Defect], spent: Mapping[Seen, Seen], views: Mapping[int, View]) -> list[Defect]:
        """What the engineer has kept in a photo of a corner stays, also if it was deleted on the other face."""
        counted = {seen for each in defects for seen in each.seen_in} if spent else set()
        lost = ((views[photo], item) for (photo, item), taker in spent.items() if taker not in counted)
        return [e for view, item in lost if not view.is_guess(item) for e in by_themselves(self._reviews, view, [item])]

    def _count_surface(self, surface: Surface, views: list[View], earlier: list[Tally], tell: Progress) -> _Counted:
        key, known = (surface.id, views[0].record.visit), self._counted.get((surface.id, views[0].record.visit))
        if known and (known.tally.surface, known.tally.views, known.tally.earlier) == (surface, views, earlier):
            return known
        tell(0)
        tally, off_surface = Tally(surface, views, self._comparisons.face_links(), earlier), list[Defect]()
        for view in views:
            deleted = (each.finding for each in tally.proposals[view.record.id] if each.advice == Advice.DELETE)
            unplaced = {item for item in view.unspent if Seen(view.record.id, item) not in tally.by_finding}
            off_surface += by_themselves(self._reviews, view, items) if (items := unplaced - {*deleted}) else ()
        changes = compare(self._reviews.project, tally, tell) if earlier else {}
        self._counted[key] = _Counted(tally, off_surface, changes)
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
