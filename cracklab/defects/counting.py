"""From a project's findings to its defects."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cracklab.defects.aligning import PlacedView, overlaps_of
from cracklab.defects.cracks import cracks_of
from cracklab.defects.inventory import Advice, Defect, Inventory, Proposal, Seen
from cracklab.defects.numbers import numbered
from cracklab.defects.patches import count_patches
from cracklab.defects.proposing import answers, misses
from cracklab.defects.stretches import Stretches, take_reviews
from cracklab.defects.views import View, read_view
from cracklab.errors import PhotoError, ProjectError
from cracklab.imaging.discovery import natural_key
from cracklab.imaging.photo import open_photo
from cracklab.project.records import PhotoRecord
from cracklab.project.reviews import Reviews
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import MeasuredCrack
from cracklab.review.measuring import MeasuringJob
from cracklab.review.state import ReviewState, Verdict
from cracklab.surfaces.comparisons import Comparisons
from cracklab.surfaces.layout import Layout, Surface
from cracklab.surfaces.links import Link
from cracklab.surfaces.placing import Placer
from cracklab.surfaces.scales import pass_scales
from cracklab.surfaces.side_by_side import Progress, part_of, side_by_side


class _Counted(NamedTuple):
    surface: Surface
    views: list[View]
    defects: list[Defect]
    proposals: dict[int, list[Proposal]]


def take_inventory(
    reviews: Reviews, records: Sequence[PhotoRecord], on_progress: Progress = lambda done: None
) -> Inventory:
    """Of these photos, after placing any photo of the project that is not placed yet and passing scales on."""
    layout = (placer := Placer(reviews)).place(part_of(on_progress, 0, 0.7))
    with suppress(ProjectError):  # defects get the scale all the same
        pass_scales(reviews, layout)
    wanted = {record.id for record in records}
    records = [record for record in reviews.project.photos() if record.id in wanted]
    return Counter(reviews, placer.known).count(layout, records, part_of(on_progress, 0.7, 1))


class Counter:
    """It counts again only the surfaces whose photos have changed. For one thread at a time."""

    def __init__(self, reviews: Reviews, known: Comparisons | None = None) -> None:
        self._reviews, self._known = reviews, known
        self._views: dict[int, View] = {}
        self._counted: dict[int, _Counted] = {}

    def count(
        self, layout: Layout, records: Sequence[PhotoRecord], on_progress: Progress = lambda done: None
    ) -> Inventory:
        records = [each for each in records if each.verdict != Verdict.NOT_ASSESSABLE and each.content_hash]
        records.sort(key=lambda each: (natural_key(each.element), natural_key(each.name)))
        views, failed, defects = dict[int, View](), dict[int, str](), list[Defect]()
        for record, found in side_by_side(partial(self._read, layout), records, part_of(on_progress, 0, 0.8)):
            if isinstance(found, PhotoError):
                failed[record.id] = str(found)
            elif isinstance(found, View):
                self._views[record.id] = views[record.id] = found
            else:
                defects += _by_themselves(View(record, found, None, {}, {}))
        self._views, proposals, on_surfaces = views, dict[int, tuple[Proposal, ...]](), list[Defect]()
        for done, surface in enumerate(layout.surfaces):
            on_progress(0.8 + 0.2 * done / len(layout.surfaces))
            counted = self._count_surface(
                surface, [views[e.picture_id] for e in surface.photos if e.picture_id in views]
            )
            on_surfaces += counted.defects
            proposals |= {photo: tuple(own) for photo, own in counted.proposals.items() if own}
        reported = {each.id for each in records if each.reported}
        return Inventory(layout, numbered(self._reviews.project, on_surfaces + defects, reported), proposals, failed)

    def _read(self, layout: Layout, record: PhotoRecord) -> View | ReviewState:
        if record.id in layout.placed:
            known = self._views.get(record.id)
            return known if known and known.record.revision == record.revision else read_view(self._reviews, record)
        return measured_state(self._reviews, record)

    def _count_surface(self, surface: Surface, views: list[View]) -> _Counted:
        if (earlier := self._counted.get(surface.id)) and (earlier.surface, earlier.views) == (surface, views):
            return earlier
        self._known = self._known or Comparisons(self._reviews.project)
        if not earlier or earlier.surface != surface:
            self._known.reload()
        defects, proposals = count_surface(surface, views, self._known.links)
        answered = {seen for defect in defects for seen in defect.seen_in}
        answered |= {
            Seen(photo, e.finding) for photo, own in proposals.items() for e in own if e.advice == Advice.DELETE
        }
        for view in views:  # whatever lies near the surface's horizon
            if any(Seen(view.record.id, item) not in answered for item in view.state.listed):
                with suppress(PhotoError):
                    view = replace(view, state=measured_state(self._reviews, view.record))
                defects += _by_themselves(view, answered)
        self._counted[surface.id] = _Counted(surface, views, defects, proposals)
        return self._counted[surface.id]


def count_surface(
    surface: Surface, views: Sequence[View], links: Mapping[tuple[int, int], Link]
) -> tuple[list[Defect], dict[int, list[Proposal]]]:
    """Its defects from left to right, with no numbers yet, and the proposals for each photo."""
    placements = {each.picture_id: each for each in surface.photos}
    placed = [PlacedView(view, placements[view.record.id]) for view in views]
    overlaps = overlaps_of(placed, links)
    everyone = {each.photo_id: Stretches(each, each.view.course) for each in placed if each.view.course}
    for photo_id, own in everyone.items():
        take_reviews(own, overlaps[photo_id], everyone)
    patches, found = count_patches(surface, placed, overlaps)
    proposals = defaultdict(list, found)
    for each in placed:
        proposals[each.photo_id] += answers(everyone[each.photo_id]) if each.photo_id in everyone else ()
        proposals[each.photo_id] += misses(each, overlaps, everyone)
    return sorted([*cracks_of(surface, everyone, overlaps), *patches], key=lambda each: each.box), proposals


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
