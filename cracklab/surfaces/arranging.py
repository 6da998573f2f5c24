"""A project's surfaces, from its links and the engineer's choices. Surfaces keep their ids and names."""

import hashlib
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import count

import msgspec
import numpy as np
from msgspec.structs import replace

from cracklab.arrays import Array
from cracklab.project.records import PhotoRecord
from cracklab.project.visits import by_visit
from cracklab.surfaces.appending import appended
from cracklab.surfaces.choices import Choices, HandLink
from cracklab.surfaces.comparisons import Comparisons
from cracklab.surfaces.faces import MOST_HAND_MISFIT, faces, groups
from cracklab.surfaces.layout import Crossing, Layout, Surface
from cracklab.surfaces.links import Link, Pair
from cracklab.surfaces.pictures import Picture
from cracklab.surfaces.plane import mapped, zoom_at

FEW_LANDMARKS = 50
HAND_ERROR = 0.01  # of the clicked points' spread
DETACHED = "the engineer detached it"
PLAIN = "it shows too little detail to be matched"
NOT_FLAT = "it overlaps other photos, but not on one flat face"
ONLY_ALIKE = "it looks like another photo, but the surface itself does not match"
NO_OVERLAP = "it overlaps no other photo"


def pictures_of(records: Sequence[PhotoRecord], known: Comparisons, choices: Choices) -> dict[int, Picture]:
    photos = {
        record.id: Picture(own.size, own.focal_px, own.blur, None if scale and scale.is_passed else scale, record.visit)
        for record in records
        for own, scale in [(known.photos[record.id], record.scale)]
    }
    return photos | {each.id: Picture(each.size, scale=each.scale) for each in choices.drawings}


def checksum(content: object) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(content)).hexdigest()[:16]


def arranged(records: Sequence[PhotoRecord], known: Comparisons, choices: Choices, earlier: Layout) -> Layout:
    """Only the groups that have changed are solved again."""
    pictures, surfaces = pictures_of(records, known, choices), list[Surface]()
    by_hand = {
        (e.photo_id, e.other_id): _link_of(e) for e in choices.by_hand if {e.photo_id, e.other_id} <= {*pictures}
    }
    free = pictures.keys() - choices.detached
    links = {
        p: link for p, link in known.face_links().items() if free.issuperset(p) and p[::-1] not in by_hand
    } | by_hand
    for members, own in groups(pictures, links):
        if own or members[0] < 0:
            surfaces += _solved({each: pictures[each] for each in members}, own, by_hand, earlier)
    surfaces = list(_named(surfaces, {record.id: record for record in records}, choices, earlier))
    layout = Layout(tuple(surfaces), last_id=max([earlier.last_id, *(each.id for each in surfaces)]))
    crossings = tuple(_crossings(known, [pair for pair in known.links if free.issuperset(pair)], layout))
    linked, alone = {each for pair in (*links, *(e.link for e in crossings)) for each in pair}, {}
    for photo in (record.id for record in records if record.id not in layout.placed):
        reasons = {
            DETACHED: photo in choices.detached,
            NOT_FLAT: photo in linked,
            PLAIN: known.photos[photo].landmarks < FEW_LANDMARKS,
            ONLY_ALIKE: known.photos[photo].looks_alike,
        }
        alone[photo] = next((reason for reason, holds in reasons.items() if holds), NO_OVERLAP)
    return replace(layout, alone=alone, crossings=crossings)


def _crossings(known: Comparisons, pairs: Iterable[Pair], layout: Layout) -> Iterator[Crossing]:
    """Also the links that solving has cut. There, a photo that is alone gives way, or else the farther one."""
    for pair in pairs:
        guests, (first, second) = (
            [e for e in pair if pair in (known.photos[e].second_face or ())],
            map(layout.surface_of, pair),
        )
        if guests or first is None or first != second:
            zooms = 1.0, zoom_at(known.links[pair].matrix, known.links[pair].anchors).mean()
            guest = min(guests or pair, key=lambda each: (each in layout.placed, zooms[pair.index(each)]))
            yield Crossing(guest, sum(pair) - guest, pair)


def _solved(
    group: Mapping[int, Picture], links: Mapping[Pair, Link], by_hand: Collection[Pair], earlier: Layout
) -> list[Surface]:
    basis = _basis(group, links)
    if same := [each for each in earlier.surfaces if each.basis == basis]:
        return same
    new = {each: picture for each, picture in group.items() if each not in earlier.placed}
    before = _basis({each: picture for each, picture in group.items() if each not in new}, links)
    unchanged = [each for each in earlier.surfaces if each.basis == before]
    latest = max((picture.visit for each, picture in group.items() if each not in new), default="")
    if (
        len(unchanged) == 1
        and all(each.visit == latest for each in new.values())
        and (grown := appended(unchanged[0], new, links))
    ):
        return [replace(grown, basis=basis)]
    base = _base(group, links, by_hand, earlier)
    found = faces(group, links, by_hand, _start(list(group), links, earlier), base)
    return [
        replace(each, basis=basis, earlier_bases=(*base.earlier_bases, base.basis) if base else ()) for each in found
    ]


def _base(
    group: Mapping[int, Picture], links: Mapping[Pair, Link], by_hand: Collection[Pair], earlier: Layout
) -> Surface | None:
    """The largest part that the visits before the latest show, as it lay. So a new visit changes no earlier figure."""
    latest = max(each.visit for each in group.values())
    older = {each: picture for each, picture in group.items() if picture.visit < latest}
    parts = groups(older, {pair: link for pair, link in links.items() if pair[0] in older and pair[1] in older})
    members, own = max(parts, key=lambda part: len(part[0]), default=([], {}))
    if not any(min(pair) > 0 for pair in own):
        return None
    part = {each: older[each] for each in members}
    is_squared = any(each.scale and each.scale.distortion for each in group.values())
    if is_squared and not any(each.scale for each in part.values()):  # a first rectangle squares them all
        return None
    basis = _basis(part, own)
    for old in (each for each in earlier.surfaces if basis in each.earlier_bases):
        photos, drawings = (tuple(e for e in each if e.picture_id in part) for each in (old.photos, old.drawings))
        if photos:
            scale, before = old.scale if any(each.scale for each in part.values()) else None, old.earlier_bases
            bases = before[: before.index(basis)]
            return replace(old, photos=photos, drawings=drawings, scale=scale, basis=basis, earlier_bases=bases)
    return max(_solved(part, own, by_hand, earlier), key=lambda each: len(each.photos), default=None)


def _basis(group: Mapping[int, Picture], links: Mapping[Pair, Link]) -> str:
    own = sorted((pair, link.matrix.tobytes()) for pair, link in links.items() if pair[0] in group and pair[1] in group)
    return checksum(([(each, picture._replace(visit="")) for each, picture in group.items()], own))


def _link_of(clicked: HandLink) -> Link:
    here, there = np.array(clicked.points, float), np.array(clicked.other_points, float)
    error_px = HAND_ERROR * float(np.hypot(*np.ptp(there, axis=0)))
    return Link.of(here, there, clicked.matrix(), np.ones(len(here), bool), error_px)


def _earlier_ids(members: Sequence[int], earlier: Layout) -> Counter[int]:
    return Counter(earlier.placed[each][0].id for each in members if each in earlier.placed)


def _start(members: Sequence[int], links: Mapping[Pair, Link], earlier: Layout) -> dict[int, Array]:
    """The largest part that lay on one surface, and whose links still agree with how it lay."""
    ids = _earlier_ids(members, earlier)
    placed = (earlier.placed[each] for each in members if each in earlier.placed)
    kept = {own.picture_id: own for face, own in placed if face.id == max(ids, key=ids.__getitem__)}
    for (first, second), link in links.items():
        if first in kept and second in kept:
            apart = mapped(kept[second].inverse @ kept[first].matrix, link.anchors) - mapped(link.matrix, link.anchors)
            if np.abs(apart).max() > MOST_HAND_MISFIT * max(kept[second].size):
                return {}
    return {each: own.matrix for each, own in kept.items()}


def _named(
    surfaces: Sequence[Surface], records: Mapping[int, PhotoRecord], choices: Choices, earlier: Layout
) -> Iterator[Surface]:
    """An id goes to the surface that has the most of its pictures."""
    members = [[each.picture_id for each in (*face.drawings, *face.photos)] for face in surfaces]
    claims = sorted((-n, old, new) for new, own in enumerate(members) for old, n in _earlier_ids(own, earlier).items())
    ids, unused = dict[int, int](), count(earlier.last_id + 1)
    for _, old, new in claims:
        if new not in ids and old not in ids.values():
            ids[new] = old
    named = sorted((replace(e, id=ids.get(new) or next(unused)) for new, e in enumerate(surfaces)), key=lambda e: e.id)
    stems, names = {each.id: _stem(each, records, choices) for each in named}, dict[int, str]()
    lasting = [(e.id, e.name) for e in earlier.surfaces if e.id in stems and e.name.startswith(f"{stems[e.id]}, face ")]
    taken = set[str]()
    for each, name in (*choices.names.items(), *lasting):
        if each in stems and each not in names and name.casefold() not in taken:
            names[each] = name
            taken.add(name.casefold())
    for face in named:
        offered = (f"{stems[face.id]}, face {number}" for number in count(1))
        taken.add((name := names.get(face.id) or next(e for e in offered if e.casefold() not in taken)).casefold())
        yield replace(face, name=name)


def _stem(surface: Surface, records: Mapping[int, PhotoRecord], choices: Choices) -> str:
    """The element of most photos of its first visit."""
    if not surface.photos:
        return next(each.name for each in choices.drawings if each.id == surface.drawings[-1].picture_id)
    own = [records[each.picture_id] for each in surface.photos]
    return Counter(each.element for each in next(iter(by_visit(own).values()))).most_common(1)[0][0]
