"""A photo of a corner lies on one face. What it shows of the other is left to the photos there, if they have it too."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np
from scipy.ndimage import median_filter
from scipy.spatial import KDTree

from cracklab.arrays import Array
from cracklab.defects.aligning import LINKED_SLACK
from cracklab.defects.inventory import Defect, Seen
from cracklab.defects.shapes import DRAWN_PX, Shape, drawn, traced
from cracklab.defects.stretches import LEAST_COSINE, LEAST_RUN, SAME_PLACE_PX, zooms
from cracklab.defects.views import View
from cracklab.labels.classes import CRACK
from cracklab.review.judgement import joined, judgement_of
from cracklab.surfaces.layout import Layout
from cracklab.surfaces.links import Link, Pair
from cracklab.surfaces.plane import mapped

SPENT_FROM = 0.9  # of an area. The rest of it is then no defect by itself


class Host(NamedTuple):
    """A photo of the second face."""

    view: View
    matrix: Array  # from the corner's photo to this one. It keeps what lies before both cameras at a positive depth

    def carried(self, points: Array) -> tuple[Array, Array]:
        """Where these lie in it, and whether it shows them."""
        places = mapped(self.matrix, points)
        is_before = points @ self.matrix[2, :2] + self.matrix[2, 2] > 0
        return places, is_before & ((places >= 0) & (places <= self.view.state.size)).all(axis=1)


class Trimmed(NamedTuple):
    view: View
    spent: dict[str, Seen]  # the findings that are left wholly, each with the one that has the most of it


def hosts_of(layout: Layout, links: Mapping[Pair, Link], views: Mapping[int, View]) -> dict[int, list[Host]]:
    """For each photo of a corner among the views: those that it is linked to across the edge, and their neighbours."""
    found, around = defaultdict[int, dict[int, Array]](dict), defaultdict[int, list[int]](list)
    for first, second in links if layout.crossings else ():
        if layout.surface_of(first) == layout.surface_of(second) is not None:
            around[first].append(second)
            around[second].append(first)
    for guest, host, pair in (each for each in layout.crossings if each.guest in views and each.link in links):
        link = links[pair] if pair[0] == guest else links[pair].reversed
        found[guest][host] = link.matrix / (link.matrix[2] @ (*link.anchors.mean(axis=0), 1))
        for other in around[host] if layout.surface_of(guest) != layout.surface_of(host) else ():
            found[guest].setdefault(
                other, layout.placed[other][1].inverse @ layout.placed[host][1].matrix @ found[guest][host]
            )
    return {e: [Host(views[host], matrix) for host, matrix in own.items() if host in views] for e, own in found.items()}


def trimmed(views: Mapping[int, View], hosts: Mapping[int, Sequence[Host]]) -> dict[int, Trimmed]:
    """Nothing is left to a stretch or an area that is itself left to another, so no defect can vanish between them."""
    matches = {each: [*_matches(views[each], own)] for each, own in hosts.items()}
    offered = {each: _cracks_left(views[each], own).view.is_left for each, own in matches.items()}
    result, givers, takers = dict[int, Trimmed](), set[Seen](), set[Seen]()
    for photo_id, own in hosts.items():
        for host, found in matches[photo_id]:
            if (is_offered := offered.get(host.record.id)) is not None:
                found[is_offered[found]] = -1
        view, spent = _cracks_left(views[photo_id], matches[photo_id])
        rests = dict[str, list[list[Array]]]()
        for item in (each for each in view.state.areas if Seen(photo_id, each) not in takers):
            rest, taken_by = _area_left(view, item, own, givers)
            if taken_by:
                givers.add(Seen(photo_id, item))
                takers.update(taken_by)
                rests |= {item: rest} if rest else {}
                spent |= {} if rest else {item: taken_by[0]}
        shares = {item: Shape(rest).area_px / Shape(view.rings[item]).area_px for item, rest in rests.items()}
        view = replace(view, rings={**view.rings, **rests}, kept_shares=shares, spent=frozenset(spent))
        result[photo_id] = Trimmed(view, spent)
    return result


def with_spent(defects: Sequence[Defect], spent: Mapping[Seen, Seen], views: Mapping[int, View]) -> tuple[Defect, ...]:
    """Each with the findings that were left to it, and with what the engineer has said of them."""
    left_to = defaultdict[Seen, list[Seen]](list)
    for seen, taker in spent.items():
        left_to[taker].append(seen)

    def joined_in(defect: Defect) -> Defect:
        if not (more := [each for seen in defect.seen_in for each in left_to.get(seen, ())]):
            return defect
        judged = defect.figures, *(views[photo].state.listed[item] for photo, item in more)
        figures = replace(defect.figures, **joined([judgement_of(each) for each in judged]))
        return replace(defect, seen_in=(*defect.seen_in, *more), figures=figures)

    return tuple(map(joined_in, defects))


def _matches(view: View, hosts: Sequence[Host]) -> Iterator[tuple[View, Array]]:
    """For each station, that of the same crack in each host, or -1."""
    for host in hosts:
        if (course := view.course) and (other := host.view.course):
            places, is_shown = host.carried(course.points)
            apart, nearest = KDTree(other.points).query(np.where(is_shown[:, None], places, -1e9))
            along, across_zoom = zooms(host.matrix, course.points, course.widths.across)
            reach = np.maximum(course.widths.mask_px * across_zoom, other.widths.mask_px[nearest]) / 2 + SAME_PLACE_PX
            sines = np.abs((along * other.widths.across[nearest]).sum(axis=1)) / np.hypot(*along.T)
            slack = LINKED_SLACK * max(host.view.state.size or ()) * np.where(1 - sines**2 > LEAST_COSINE**2, 1, 0.5)
            is_same = is_shown & (apart < reach + slack)
            # A crack that only crosses another is not the same.
            yield host.view, np.where(is_same & median_filter(is_same, 2 * LEAST_RUN - 1, mode="mirror"), nearest, -1)


def _cracks_left(view: View, matches: Sequence[tuple[View, Array]]) -> Trimmed:
    if not (matches and (course := view.course)):
        return Trimmed(view, {})
    is_marked = course.widths.is_pinned | (course.widths.gauge_mm > 0)  # the engineer's word on a width stays
    is_left, spent = np.any([found >= 0 for _, found in matches], axis=0) & ~is_marked, {}
    for number in np.unique(course.crack[is_left]).tolist():
        at = course.crack == number
        if not is_marked[at].any() and (~is_left[at]).sum() < min(2 * LEAST_RUN, is_left[at].sum()):
            is_left[at] = True
            takers = Counter(
                Seen(host.record.id, f"{CRACK.prefix}{each}")
                for host, found in matches
                if host.course
                for each in host.course.crack[found[at & (found >= 0)]].tolist()
            )
            spent[f"{CRACK.prefix}{number}"] = takers.most_common(1)[0][0]
    return Trimmed(replace(view, is_left=is_left), spent)


def _area_left(view: View, item: str, hosts: Sequence[Host], but: set[Seen]) -> tuple[list[list[Array]], list[Seen]]:
    """The rings of what no host has, and the hosts' findings that have the rest."""
    finding, size = view.state.areas[item], max(view.state.size or ())
    shape = Shape(view.pieces_of(item))
    zoom = min(1, DRAWN_PX / shape.box.span)
    picture = drawn(shape.pieces, shape.box, zoom)
    rows, columns = np.nonzero(picture)
    points, takers = (np.column_stack([columns, rows]) + 0.5) / zoom + shape.box[:2], Counter[Seen]()
    for host in hosts:
        (places, is_shown), state = host.carried(points), host.view.state
        for other in state.areas.values() if is_shown.any() else ():
            seen, is_alike = Seen(host.view.record.id, other.id), other.class_name == finding.class_name
            is_as_firm = view.state.is_suggested(finding) or not state.is_suggested(other)
            if is_alike and is_as_firm and (other.pieces or not finding.pieces) and seen not in but:
                is_held = is_shown & Shape(host.view.pieces_of(other.id)).holds(np.where(is_shown[:, None], places, 0))
                picture[rows[is_held], columns[is_held]] = 0
                takers += Counter({seen: int(is_held.sum())})
    # Two outlines of one area never quite agree, which leaves slivers.
    picture = cv2.morphologyEx(picture, cv2.MORPH_OPEN, np.ones((2 * int(LINKED_SLACK * size * zoom / 2) + 1,) * 2))
    is_spent = not finding.pieces or np.count_nonzero(picture) <= (1 - SPENT_FROM) * len(points)
    return [] if is_spent else traced(picture, shape.box, zoom), [seen for seen, _ in takers.most_common()]
