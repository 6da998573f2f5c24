"""Which stretches of crack several photos show, and which photo counts for each.

A stretch is passed over only where another photo has a crack too. So a photo that was placed badly may count a crack
twice, but cannot hide one.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

import numpy as np
from scipy.ndimage import median_filter
from scipy.spatial import KDTree

from cracklab.arrays import Array
from cracklab.defects.aligning import Overlap, PlacedView
from cracklab.defects.inventory import Seen
from cracklab.defects.views import Course
from cracklab.labels.classes import CRACK
from cracklab.measure.profiles import Flaw
from cracklab.surfaces.plane import LEAST_NEARNESS, mapped, steps_at

SAME_PLACE_PX = 4  # in the coarser photo, beyond the mask's edge
LEAST_COSINE = 0.7  # between two cracks that lie further apart
NO_WIDTH_COST, REVIEWED_GAIN = 1.5, 0.8  # as factors on the finest detail that a photo shows
OLD_COST, OLD_AFTER_S, MOST_AGES = 30.0, 30 * 86_400, 120
LEAST_RUN = 11  # stations
MOSTLY = 0.7
NOBODY = 0


class Stretches:
    """The stations of one photo's cracks, on the surface."""

    def __init__(self, placed: PlacedView, course: Course, newest: float) -> None:
        """`newest` is when the last photo of its surface and visit was taken."""
        self.placed, self.course, (view, placement) = placed, course, (placed.view, placed.placement)
        widths, points = course.widths, course.points.astype(float)
        is_far = points @ placement.matrix[2, :2] + placement.matrix[2, 2] < LEAST_NEARNESS / 2
        spent = [each.number for item, each in view.state.cracks.items() if item in view.spent]
        self.is_on_face = ~np.isin(course.crack, np.union1d(course.crack[is_far], spent))
        points[~self.is_on_face] = np.array(placement.size) / 2
        self.places = mapped(placement.matrix, points)
        self.along, self.across_zoom = zooms(placement.matrix, points, widths.across)
        along_zoom = np.hypot(*self.along.T)
        self.along, self.step_px = self.along / along_zoom[:, None], course.step_px * along_zoom
        self.reach_px = (SAME_PLACE_PX + widths.mask_px / 2) * np.maximum(along_zoom, self.across_zoom)
        numbers = {each.number: item for item, each in view.state.cracks.items()}
        self.is_reviewed, self.is_guess = (
            np.isin(course.crack, [number for number, item in numbers.items() if holds(item)])
            for holds in (view.is_reviewed, view.is_guess)
        )
        cost = self.across_zoom * placement.blur * np.where(widths.speaker < 0, NO_WIDTH_COST, 1)
        cost *= np.where(self.is_reviewed, REVIEWED_GAIN, 1) * (1 + 1e-9 * placed.photo_id)
        # A folder may hold several years. An old photo, however sharp, shows the crack as it was.
        cost *= OLD_COST ** min((newest - view.record.taken) // OLD_AFTER_S, MOST_AGES)
        # The engineer's word on a width comes before any photo: a reading, then a pin, then a rejection.
        said = (
            widths.is_pinned * 2.0 + (widths.flaw == Flaw.REJECTED.code) + (widths.gauge_mm > 0) * (4 + widths.gauge_mm)
        )
        self.rank = np.where(said > 0, -1000 * said, 0) + np.log(cost)  # the least is the best
        self.counts = self.is_on_face.copy()
        if view.is_left is not None:
            self.counts[view.is_left], self.rank[view.is_left] = False, np.inf
        self.confirmed_in, self.deleted_in = (np.full(len(points), NOBODY) for _ in range(2))

    @cached_property
    def tree(self) -> KDTree:
        return KDTree(np.where(self.is_on_face[:, None], self.places, -1e9))

    @cached_property
    def widths(self) -> Array:
        """(3, N): each station's width on the surface, its uncertainty, and its gauge reading in mm. NaN for none."""
        own = self.course.widths
        in_px = np.where(own.speaker < 0, np.nan, np.array([own.single_px, own.uncertainty_px])[:, own.speaker])
        return np.vstack([in_px * self.across_zoom, np.where(own.gauge_mm > 0, own.gauge_mm, np.nan)])

    def seen(self, number: int) -> Seen:
        return Seen(self.placed.photo_id, f"{CRACK.prefix}{number}")

    def findings(self) -> Iterator[tuple[Seen, slice]]:
        """Each with its stations."""
        crack = self.course.crack
        starts = np.flatnonzero(np.diff(crack, prepend=-1)).tolist()
        for start, end in zip(starts, [*starts[1:], len(crack)], strict=True):
            if self.is_on_face[start]:
                yield self.seen(int(crack[start])), slice(start, end)

    def partners(self, chosen: Array, other: "Stretches | None", overlap: Overlap) -> tuple[Array, Array]:
        """For these stations: where they lie in the other photo, and its station of the same crack there, or -1."""
        aligned, found = overlap.aligned(self.places[chosen]), np.full(len(chosen), -1)
        if not other:
            return aligned, found
        most_px = overlap.slack_px + max(self.reach_px.max(), other.reach_px.max())
        apart, nearest = other.tree.query(aligned, distance_upper_bound=most_px)
        near = np.flatnonzero(np.isfinite(apart))
        own, nearest, apart = chosen[near], nearest[near], apart[near]
        reach = np.maximum(self.reach_px[own], other.reach_px[nearest])
        # Of two cracks side by side, only the nearer is the other photo's.
        least, rival = self.tree.query(other.places[nearest] - aligned[near] + self.places[own])
        least += reach * np.where(self.course.crack[rival] == self.course.crack[own], 1, 0.25)
        is_parallel = np.abs((self.along[own] * other.along[nearest]).sum(axis=1)) > LEAST_COSINE
        is_close = apart < reach + overlap.slack_px * np.where(is_parallel, 1, 0.5)
        is_same = is_close & (apart < least) & overlap.is_shown(aligned[near])
        found[near[is_same]] = nearest[is_same]
        return aligned, found


def zooms(matrix: Array, points: Array, across: Array) -> tuple[Array, Array]:
    """What becomes of a pixel along a crack, and what its width is multiplied by: an area over a length."""
    steps = steps_at(matrix, points)
    across = np.where(across.any(axis=1, keepdims=True), across, (1, 0))  # a dot has no direction
    along = (steps @ (across[:, ::-1] * (1, -1))[..., None])[..., 0]
    return along, np.abs(np.linalg.det(steps)) / np.hypot(*along.T)


def take_reviews(own: Stretches, overlaps: Sequence[Overlap], everyone: Mapping[int, Stretches]) -> None:
    """Marks what the engineer has confirmed or deleted in other photos. Where they disagree, the crack stays.

    An earlier visit can dismiss a finding, but not confirm it: the crack may have changed.
    """
    chosen, is_kept = np.flatnonzero(own.is_on_face & ~own.is_reviewed), ~own.is_guess
    for overlap in overlaps if len(chosen) else ():
        other, other_id = everyone.get(overlap.other.photo_id), overlap.other.photo_id
        if CRACK.name in overlap.other.view.deleted or (other and other.is_reviewed.any()):
            aligned, found = own.partners(chosen, other, overlap)
            is_kept[chosen] |= (found >= 0) & other.is_reviewed[found] if other else False
            own.deleted_in[chosen[(found < 0) & overlap.is_deleted(aligned, CRACK.name)]] = other_id
            if other and other.placed.view.record.visit == own.placed.view.record.visit:
                own.confirmed_in[chosen[(found >= 0) & other.is_reviewed[found]]] = other_id
    own.deleted_in[is_kept] = NOBODY
    for _, stations in own.findings() if own.deleted_in.any() else ():
        deleted_in = own.deleted_in[stations]
        if (deleted_in != NOBODY).mean() >= MOSTLY and np.count_nonzero(is_kept[stations]) < LEAST_RUN:
            deleted_in[:] = deleted_in.max()
        else:  # a crack that only crosses a deleted joint stays whole
            deleted_in[:] = median_filter(deleted_in, 2 * LEAST_RUN - 1, mode="constant")
    own.counts &= own.deleted_in == NOBODY


def give_way(
    own: Stretches, overlaps: Sequence[Overlap], everyone: Mapping[int, Stretches]
) -> Counter[tuple[Seen, Seen]]:
    """To better photos of the same stretches. Returns the length that each finding left to each other one."""
    left = Counter[tuple[Seen, Seen]]()
    for overlap in overlaps:
        if not (other := everyone.get(overlap.other.photo_id)):
            continue
        if not len(chosen := np.flatnonzero(own.counts & (own.rank > other.rank.min()))):
            continue
        found = own.partners(chosen, other, overlap)[1]
        is_better = (found >= 0) & (other.rank[found] < own.rank[chosen]) & (other.deleted_in[found] == NOBODY)
        chosen, found = chosen[is_better], found[is_better]
        own.counts[chosen] = False
        pairs, group = np.unique(own.course.crack[chosen] + 1j * other.course.crack[found], return_inverse=True)
        for pair, length_px in zip(pairs.tolist(), np.bincount(group, own.step_px[chosen]).tolist(), strict=True):
            left[own.seen(int(pair.real)), other.seen(int(pair.imag))] += round(length_px)
    return left


def runs(stretches: Stretches, is_chosen: Array, stations: slice, least: int = 1) -> list[Array]:
    """The numbers of the chosen stations that follow each other on one line."""
    chosen = np.flatnonzero(is_chosen[stations]) + stations.start
    breaks = (np.diff(chosen) > 1) | (np.diff(stretches.course.widths.line[chosen]) != 0)
    return [run for run in np.split(chosen, np.flatnonzero(breaks) + 1) if len(run) >= least]
