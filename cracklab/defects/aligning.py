"""From one photo's places to another's. A face is never quite flat, so the places that both show correct the plane."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.spatial import KDTree

from cracklab.arrays import Array
from cracklab.defects.views import DELETED_LEVEL, View
from cracklab.surfaces.layout import Placement
from cracklab.surfaces.links import Link
from cracklab.surfaces.plane import inside, mapped, overlapping, zoom_at

NEAREST_TIES = 5
LINKED_SLACK, UNLINKED_SLACK = 0.005, 0.012  # of the longer side of the coarser photo
DELETED_SLACK = 0.002
_AROUND = np.array([(x, y) for x in (-1, -0.5, 0, 0.5, 1) for y in (-1, -0.5, 0, 0.5, 1)])


@dataclass(frozen=True, eq=False)
class PlacedView:
    view: View
    placement: Placement

    @property
    def photo_id(self) -> int:
        return self.placement.picture_id

    @cached_property
    def span_px(self) -> float:
        """Its longer side on the surface."""
        return max(size := self.placement.size) * float(zoom_at(self.placement.matrix, np.array([size]) / 2)[0])


@dataclass(frozen=True, eq=False)
class Overlap:
    """As one photo sees it. Places are on the surface."""

    own: PlacedView
    other: PlacedView
    link: Link | None  # from the own photo to the other

    @property
    def slack_px(self) -> float:
        """How far off an aligned place may still be."""
        return (LINKED_SLACK if self.link else UNLINKED_SLACK) * max(self.own.span_px, self.other.span_px)

    def aligned(self, places: Array) -> Array:
        """Where the other photo has what the own one has at these places."""
        if not self.link:
            return places
        ties, shifts = self._ties
        return np.asarray(places + shifts[ties.query(places, [1, 2, 3])[1]].mean(axis=1))

    def is_shown(self, aligned: Array) -> Array:
        return inside(self.other.placement.outline, aligned)

    def is_deleted(self, aligned: Array, class_name: str) -> Array:
        """In the other photo."""
        is_shown = self.is_shown(aligned)
        if not (mask := self.other.view.deleted.get(class_name)):
            return np.zeros(len(aligned), bool)
        reach = (DELETED_SLACK if self.link else LINKED_SLACK) * max(self.other.placement.size) + 2
        around = mapped(self.other.placement.inverse, aligned[is_shown])[:, None] + reach * _AROUND
        values = mask.values_at(around.reshape(-1, 2).astype(int).clip(0) >> DELETED_LEVEL)
        is_shown[is_shown] = values.reshape(-1, len(_AROUND)).any(axis=1)
        return is_shown

    @cached_property
    def _ties(self) -> tuple[KDTree, Array]:
        assert self.link
        here = mapped(self.own.placement.matrix, self.link.here)
        shifts, ties = mapped(self.other.placement.matrix, self.link.there) - here, KDTree(here)
        return ties, np.median(shifts[ties.query(here, NEAREST_TIES)[1]], axis=1)


def overlaps_of(views: Sequence[PlacedView], links: Mapping[tuple[int, int], Link]) -> dict[int, list[Overlap]]:
    """For each photo by id, with the sharpest other one first."""
    found = defaultdict[int, list[Overlap]](list)
    for pair in overlapping([each.placement.outline for each in views]):
        first, second = sorted((views[pair[0]], views[pair[1]]), key=lambda each: each.photo_id)
        link = links.get((first.photo_id, second.photo_id))
        found[first.photo_id].append(Overlap(first, second, link))
        found[second.photo_id].append(Overlap(second, first, link.reversed if link else None))
    for own in found.values():
        own.sort(key=lambda each: each.other.span_px / max(each.other.placement.size) * each.other.placement.blur)
    return found
