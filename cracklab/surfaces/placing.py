"""Placing a project's photos on surfaces. It goes on from where it stopped, and needs no analysis."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property

from msgspec.structs import replace

from cracklab.errors import PhotoError, ProjectError
from cracklab.imaging.discovery import natural_key
from cracklab.project.records import PhotoRecord
from cracklab.project.reviews import Reviews
from cracklab.surfaces.arranging import arranged, checksum, pictures_of
from cracklab.surfaces.choices import Choices, load_choices
from cracklab.surfaces.comparisons import Comparisons
from cracklab.surfaces.corners import second_face
from cracklab.surfaces.layout import Layout, load_layout, save_layout
from cracklab.surfaces.links import Link, Outcome, Pair, check_link, find_link
from cracklab.surfaces.pairs import partners
from cracklab.surfaces.plane import overlapping
from cracklab.surfaces.side_by_side import Progress, part_of, side_by_side

FIRST_PARTNERS = 4  # the others are tried only for a photo that these leave alone
MORE_LINKS, LEAST_OVERLAP = 3, 0.1  # for each photo, among those that turn out to overlap it
BATCH = 40  # photos between two writes


class Placer:
    """For one thread at a time."""

    def __init__(self, reviews: Reviews) -> None:
        self._project = reviews.project
        self._failed: dict[tuple[int, str, str], str] = {}
        self._unsaved: Layout | None = None

    @cached_property
    def known(self) -> Comparisons:
        return Comparisons(self._project)

    def is_behind(self) -> bool:
        return self._is_behind(self._project.photos(), self._last)

    def place(self, on_progress: Progress = lambda done: None) -> Layout:
        """`on_progress` gets the share done, and may raise to cancel."""
        self.known.reload()
        records, earlier = self._project.photos(), self._last
        if not self._is_behind(records, earlier):
            return earlier
        layout = earlier
        stale = [each for each in self._unpaired(records) if not self.known.is_current(each)]
        self._examine(stale, part_of(on_progress, 0, 0.5))
        usable = {each.id: each for each in records if self.known.is_current(each)}
        if new := [each.id for each in self._unpaired(records)]:
            self._pair(new, usable, part_of(on_progress, 0.5, 0.85))
        self._find_corners(set(new), usable)
        if new:
            layout = arranged(list(usable.values()), self.known, load_choices(self._project), layout)
            self._close_loops(set(new), usable, layout, part_of(on_progress, 0.85, 1))
            self.known.keep({each: replace(self.known.photos[each], is_paired=True) for each in new}, {})
        records, choices = self._project.photos(), load_choices(self._project)
        start = earlier if any(each.appended for each in layout.surfaces) else layout  # they may have more links now
        layout = arranged([each for each in records if self.known.is_current(each)], self.known, choices, start)
        layout = replace(layout, alone=layout.alone | self._causes(records), basis=self._basis(records, choices))
        try:
            save_layout(self._project, layout)
            self._unsaved = None
        except ProjectError:
            self._unsaved = layout
        return layout

    @property
    def _last(self) -> Layout:
        return self._unsaved or load_layout(self._project)

    def _is_behind(self, records: Sequence[PhotoRecord], last: Layout) -> bool:
        return bool(self._unpaired(records)) or self._basis(records, load_choices(self._project)) != last.basis

    def _unpaired(self, records: Iterable[PhotoRecord]) -> list[PhotoRecord]:
        known = self.known
        waiting = (each for each in records if not (known.is_current(each) and known.photos[each.id].is_paired))
        return [each for each in waiting if _file_of(each) not in self._failed]

    def _causes(self, records: Iterable[PhotoRecord]) -> dict[int, str]:
        return {each.id: cause for each in records if (cause := self._failed.get(_file_of(each)))}

    def _basis(self, records: Sequence[PhotoRecord], choices: Choices) -> str:
        usable = [each for each in records if self.known.is_current(each)]
        photos = [
            (each.element, own.content_hash, own.second_face) for each in usable for own in [self.known.photos[each.id]]
        ]
        return checksum((pictures_of(usable, self.known, choices), photos, choices, self._causes(records)))

    def _examine(self, records: Sequence[PhotoRecord], on_progress: Progress) -> None:
        examined = {}
        try:
            for record, found in side_by_side(self.known.examine, records, on_progress):
                if isinstance(found, PhotoError):
                    self._failed[_file_of(record)] = str(found)
                else:
                    examined[record.id] = found
                if len(examined) == BATCH:
                    self.known.keep(examined, {})
                    examined = {}
        finally:
            self.known.keep(examined, {})

    def _pair(self, new: Collection[int], usable: Mapping[int, PhotoRecord], on_progress: Progress) -> None:
        known, signatures = self.known, {}
        for record in usable.values():
            with suppress(PhotoError):
                signatures[record.id] = known.signatures(record)
        if not (asked := signatures.keys() & new):
            return
        in_order = sorted(signatures, key=lambda each: (known.photos[each].taken, natural_key(usable[each].name)))
        places = {each: place for each in in_order if (place := known.photos[each].place)}
        likely, tried = partners(asked, in_order, signatures, places), set(known.links)

        def compare(pair: Pair) -> Outcome:
            return find_link(*(known.look(usable[each]) for each in pair))

        for most, progress in ((FIRST_PARTNERS, part_of(on_progress, 0, 0.7)), (None, part_of(on_progress, 0.7, 1))):
            linked = {each for pair in known.links for each in pair} if most is None else set()
            pairs = (
                _pair_of(e, other) for e in in_order if e in asked and e not in linked for other in likely[e][:most]
            )
            self._try(untried := [pair for pair in dict.fromkeys(pairs) if pair not in tried], compare, progress)
            tried.update(untried)

    def _find_corners(self, new: set[int], usable: Mapping[int, PhotoRecord]) -> None:
        """Among the photos that have new links. A photo stays on the face that it lay on."""
        known, around, found = self.known, defaultdict[int, dict[Pair, Link]](dict), {}
        for pair, link in known.links.items():
            for each in pair if pair[0] in usable and pair[1] in usable else ():
                around[each][pair] = link
        pictures = pictures_of(list(usable.values()), known, Choices())
        for photo in usable:
            old = [pair for pair in around[photo] if new.isdisjoint(pair)]
            if (before := known.photos[photo].second_face) is None or len(old) < len(around[photo]):
                pairs = second_face(photo, pictures, around[photo], () if before is None else {*old} - {*before})
                found[photo] = replace(known.photos[photo], second_face=tuple(pairs))
        known.keep(found, {})

    def _close_loops(
        self, new: Collection[int], usable: Mapping[int, PhotoRecord], layout: Layout, tell: Progress
    ) -> None:
        """Photos that turn out to overlap need no landmarks to be linked."""
        around = defaultdict[int, list[tuple[float, Pair]]](list)
        for surface in (each for each in layout.surfaces if any(own.picture_id in new for own in each.photos)):
            asked = [number for number, each in enumerate(surface.photos) if each.picture_id in new]
            for first, second, share in overlapping([each.outline for each in surface.photos], asked):
                pair = _pair_of(surface.photos[first].picture_id, surface.photos[second].picture_id)
                for each in pair if share > LEAST_OVERLAP and pair not in self.known.links else ():
                    around[each].append((-share, pair))

        def compare(pair: Pair) -> Outcome:
            here, there = (layout.placed[each][1] for each in pair)
            first, second = (self.known.look(usable[each]) for each in pair)
            return Outcome(check_link(first, second, there.inverse @ here.matrix))

        self._try(
            list(dict.fromkeys(pair for e in sorted(new) for _, pair in sorted(around[e])[:MORE_LINKS])), compare, tell
        )

    def _try(self, pairs: Sequence[Pair], compare: Callable[[Pair], Outcome], on_progress: Progress) -> None:
        links, alike = dict[Pair, Link](), set[int]()
        try:
            for pair, found in side_by_side(compare, pairs, on_progress):
                if not isinstance(found, PhotoError):
                    links |= {pair: found.link} if found.link else {}
                    links |= {pair[::-1]: found.round_the_edge.reversed} if found.round_the_edge else {}
                    alike.update(pair if found.looks_alike else ())
        finally:
            self.known.keep({each: replace(self.known.photos[each], looks_alike=True) for each in alike}, links)


def _pair_of(first: int, second: int) -> Pair:
    return min(first, second), max(first, second)


def _file_of(record: PhotoRecord) -> tuple[int, str, str]:
    """A photo that could not be read is tried again when it has been found or analysed."""
    return record.id, str(record.path), record.content_hash
