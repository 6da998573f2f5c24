"""Handing the regions of a changed mask to the findings that they belong to."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain
from typing import TypeVar

import numpy as np
from msgspec.structs import replace

from cracklab.labels.boxes import Box, Point
from cracklab.labels.classes import CRACK, DefectClass, Geometry
from cracklab.labels.gaps import linked
from cracklab.labels.regions import Region, shared_pixels
from cracklab.labels.shapes import Position
from cracklab.measure.footprint import Footprint
from cracklab.review.findings import Finding, Piece, merged
from cracklab.review.layers import Correction
from cracklab.review.review import Review

Crack = tuple[Region, ...]  # pieces that the model has linked
Key = TypeVar("Key")


class Follower:
    """Make one before a class's layers change. After the change, call `follow_edit` or `follow_prediction`."""

    def __init__(self, review: Review, defect_class: DefectClass) -> None:
        self._review, self._class, self._layers = review, defect_class, review.layers(defect_class.name)
        self.findings = {each.number: each for each in review.state.findings if each.class_name == defect_class.name}
        self._next_number = review.state.next_numbers.get(defect_class.name, 1)
        self._pieces = {piece.key: piece for each in self.findings.values() for piece in each.pieces}
        self._owners = {region: each.number for each in self.findings.values() for region in review.regions(each)}

    def changed_regions(self) -> dict[Region, Counter[Region]]:
        """Each region that is new or changed, with the earlier regions that it shares pixels with."""
        self._layers.compose()
        now = dict.fromkeys(self._layers.regions.values())
        return shared_pixels((r for r in now if r not in self._owners), (r for r in self._owners if r not in now))

    def follow_edit(self) -> None:
        """What is left of a finding stays in it, findings that now touch become one, and what is new is one more."""
        changed, now = self.changed_regions(), set(self._layers.regions.values())
        regions = {number: list[Region]() for region, number in self._owners.items() if region not in now}
        for region, number in self._owners.items():
            if number in regions and region in now:
                regions[number].append(region)
        hosts: dict[int, int] = {}
        for region, earlier in changed.items():
            if touching := {_root(hosts, self._owners[each]) for each in earlier}:
                hosts |= dict.fromkeys(touching - {min(touching)}, min(touching))
                regions[min(touching)].append(region)
        groups = defaultdict(list)
        for number in sorted(regions):
            groups[_root(hosts, number)].append(number)
        for numbers in groups.values():
            own = [(region,) for number in numbers for region in regions[number]]
            self._give(self.merge(numbers) if len(numbers) > 1 else numbers[0], own, is_joined=len(own) > 1)
        if new := [region for region, earlier in changed.items() if not earlier]:
            self._give(self._box_around(new) or self.new_number(), [(each,) for each in new], is_joined=len(new) > 1)
        self.commit()

    def follow_prediction(self) -> None:
        """Each finding takes the crack that its anchors lie on. Where two meet on one crack, the older holds it.

        That hardly depends on the mask in between, so going back to a mask brings its ids back.
        """
        changed, successors = self.changed_regions(), defaultdict[int, Counter[Region]](Counter)
        for region, earlier in changed.items():
            for each, count in earlier.items():
                successors[self._owners[each]][region] += count
        hits = {
            number: Counter(hit for anchor in finding.anchors if (hit := self._layers.region_at(*anchor)))
            for number, finding in self.findings.items()
        }
        anchored, cracks = set[Region]().union(*hits.values()), self._linked(hits)
        crack_of = {region: crack for crack in cracks for region in crack}
        holders: dict[Crack, int] = {}
        held: dict[int, list[Crack]] = {}
        for number, finding in self.findings.items():
            counts = hits[number] or successors[number]
            wanted = _most_shared((crack_of[region], count) for region, count in counts.items())
            free = [crack for crack in wanted if crack not in holders]
            held[number] = free if finding.is_joined else free[:1]
            self.findings[number] = replace(finding, hidden_in=holders[wanted[0]] if wanted and not free else None)
            holders |= dict.fromkeys(held[number], number)
        for crack in (each for each in cracks if each not in holders):
            shared = (pair for region in crack for pair in changed.get(region, Counter()).items())
            parents = _most_shared((self._owners[each], count) for each, count in shared)
            if parents and anchored.isdisjoint(crack) and self.findings[parents[0]].is_joined and held[parents[0]]:
                held[parents[0]].append(crack)
            else:
                held[self._box_around(crack, held) or self.new_number(is_fragment=bool(parents))] = [crack]
        for number, own in held.items():
            self._give(number, own)
        self.commit()

    def merge(self, numbers: Sequence[int]) -> int:
        """For good, together with the findings that are hidden in them. Returns the number that stays."""
        chosen = set(numbers)
        hidden = [number for number, each in self.findings.items() if each.hidden_in in chosen]
        first, *others = (*sorted(chosen), *hidden)
        self.findings[first] = merged([self.findings[first], *(self.findings.pop(number) for number in others)])
        return first

    def part(self, number: int, groups: Sequence[Sequence[Region]]) -> list[int]:
        """The first group stays in the finding, and each other one becomes a finding. Returns their numbers."""
        whole = self.findings[self.merge([number])]
        numbers = [number, *(self.new_number() for _ in groups[1:])]
        home = {region: each for each, group in zip(numbers, groups, strict=True) for region in group}
        places = [(home[min(home, key=partial(_distance, r.place))], r) for r in whole.readings]
        for each, group in zip(numbers, groups, strict=True):
            self.findings[each] = replace(
                self.findings[each],
                anchors=(),
                set_box=None,
                is_confirmed=whole.is_confirmed,
                is_joined=False,
                is_parted=True,
                severity=whole.severity,
                cause=whole.cause,
                action=whole.action,
                urgency=whole.urgency,
                readings=tuple(reading for owner, reading in places if owner == each),
            )
            self._give(each, [(region,) for region in group], is_joined=len(group) > 1)
        return numbers

    def new_number(self, box: Box | None = None, *, is_fragment: bool = False) -> int:
        number, self._next_number = self._next_number, self._next_number + 1
        self.findings[number] = Finding(
            self._class.name,
            self._class.prefix,
            number,
            box or self._review.bounds,
            set_box=box,
            is_fragment=is_fragment,
        )
        return number

    def commit(self) -> None:
        state, name = self._review.state, self._class.name
        hosts = {each.hidden_in for each in self.findings.values()}
        own = (f for f in self.findings.values() if f.pieces or f.anchors or f.has_details or f.number in hosts)
        self._review.state = replace(
            state,
            classes=tuple({each.name: each for each in (*state.classes, self._class)}.values()),
            findings=(*(each for each in state.findings if each.class_name != name), *own),
            next_numbers=state.next_numbers | {name: self._next_number},
        )

    def _linked(self, hits: dict[int, Counter[Region]]) -> list[Crack]:
        """As the model links them, but never to a finding that the engineer has parted from the rest."""
        parted = defaultdict[Region | None, set[int]](set)
        for number in (number for number, finding in self.findings.items() if finding.is_parted):
            for region in hits[number]:
                parted[region].add(number)
        links = self._review.state.links if self._class.name == CRACK.name else ()
        pairs: Iterable[tuple[Region | None, Region | None]]
        pairs = ((self._layers.region_at(*first), self._layers.region_at(*second)) for first, second in links)
        pairs = chain(pairs, self._layers.parted_by_left_out())
        allowed = ((first, second) for first, second in pairs if parted[first] == parted[second])
        return [tuple(group) for group in linked(self._layers.regions.values(), allowed)]

    def _give(self, number: int, cracks: Sequence[Crack], *, is_joined: bool = False) -> None:
        finding, origin = self.findings[number], self._review.state.origin
        anchored = {self._layers.region_at(*anchor) for anchor in finding.anchors} if cracks else set()
        added = (anchor for crack in cracks if anchored.isdisjoint(crack) for anchor in _anchors(crack))
        regions, chance = [region for crack in cracks for region in crack], 1.0
        if self._class.geometry == Geometry.AREA and regions:
            chance = max(self._layers.probability.value_at(*a) for region in regions for a in region.anchors) / 255
        elif origin.confidence and regions:
            chance = origin.confidence.chance(regions, self._layers.probability, origin.threshold)
        self.findings[number] = replace(
            finding.with_pieces(self._piece(region, chance) for region in regions),
            anchors=(*finding.anchors, *added),
            is_joined=finding.is_joined or is_joined,
        )

    def _piece(self, region: Region, chance: float) -> Piece:
        layers = self._layers
        is_painted = not layers.corrections.tiles.keys().isdisjoint(part.key for part in region.parts) and 2 * sum(
            layers.corrections.value_at(*anchor) == Correction.PAINTED for anchor in region.anchors
        ) > len(region.anchors)
        known = self._pieces.get((region.first_pixel, region.checksum))
        measurement = known.measurement if known else None
        piece = Piece(
            region.first_pixel, region.checksum, region.box, region.area_px, round(chance, 3), is_painted, measurement
        )
        if self._class.geometry == Geometry.LINE:
            return piece
        return replace(piece, footprint=(known and known.footprint) or Footprint.of(region))

    def _box_around(self, new: Iterable[Region], given: dict[int, list[Crack]] | None = None) -> int | None:
        """A box with no mask takes the crack that is traced or found in it."""
        centre = Box.around(region.box for region in new).centre
        boxes = (f for f in self.findings.values() if f.set_box and f.hidden_in is None and f.set_box.contains(*centre))
        return next((each.number for each in boxes if not (given[each.number] if given else each.pieces)), None)


def _anchors(crack: Crack) -> tuple[Point, ...]:
    """Most of them lie on the largest piece, so the id stays with that if the pieces part."""
    return (Region.union(crack) if len(crack) > 1 else crack[0]).anchors


def _distance(place: Position, region: Region) -> float:
    return float(np.hypot(*(region.points() + 0.5 - place).T).min())


def _most_shared(counts: Iterable[tuple[Key, int]]) -> list[Key]:
    totals = Counter[Key]()
    for key, count in counts:
        totals[key] += count
    return [key for key, _ in totals.most_common()]


def _root(hosts: dict[int, int], number: int) -> int:
    while number in hosts:
        number = hosts[number]
    return number
