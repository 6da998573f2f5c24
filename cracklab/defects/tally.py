"""One surface at one visit: its defects, and the earlier findings that they go on from."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np

from cracklab.defects.aligning import Overlap, PlacedView, overlaps_of
from cracklab.defects.area_changes import is_same, shape_of
from cracklab.defects.cracks import SAME_FROM_PX, SAME_FROM_SHARE, cracks_of
from cracklab.defects.evidence import Partners
from cracklab.defects.inventory import Defect, Seen
from cracklab.defects.patches import count_patches
from cracklab.defects.proposing import answers, misses
from cracklab.defects.stretches import NOBODY, Stretches, take_reviews
from cracklab.defects.views import View
from cracklab.surfaces.layout import Surface
from cracklab.surfaces.links import Link


class Tally:
    """Its defects run from left to right, and have no numbers. `earlier` ones are of the same surface, latest first."""

    def __init__(
        self, surface: Surface, views: Sequence[View], links: Mapping[tuple[int, int], Link], earlier: Sequence["Tally"]
    ) -> None:
        self.surface, self.views, self.earlier = surface, list(views), list(earlier)
        self.visit, placements = views[0].record.visit, {each.picture_id: each for each in surface.photos}
        self.placed = {view.record.id: PlacedView(view, placements[view.record.id]) for view in views}
        newest = max(view.record.taken for view in views)
        self.everyone = {
            e: Stretches(own, own.view.course, newest) for e, own in self.placed.items() if own.view.course
        }
        self._overlaps = overlaps_of([own for each in (self, *earlier) for own in each.placed.values()], links)
        overlaps = {each: self.overlaps(each, self) for each in self.placed}
        all_visits = {photo_id: own for each in (self, *earlier) for photo_id, own in each.everyone.items()}
        for photo_id, own in self.everyone.items():
            take_reviews(own, self._overlaps[photo_id], all_visits)
        self.partners = [
            {e: Partners.of(own, self.overlaps(e, other), other.everyone) for e, own in self.everyone.items()}
            for other in earlier
        ]
        patches, proposals = count_patches(surface, list(self.placed.values()), overlaps, self._overlaps)
        self.proposals = defaultdict(list, proposals)
        for photo_id, each in self.placed.items():
            self.proposals[photo_id] += answers(self.everyone[photo_id]) if photo_id in self.everyone else ()
            self.proposals[photo_id] += misses(each, overlaps, self.everyone)
        self._followed = self._followed_cracks()
        cracks = cracks_of(surface, self.everyone, overlaps, {seen: own[0] for seen, own in self._followed.items()})
        self.defects = sorted([*cracks, *patches], key=lambda each: each.box)

    @cached_property
    def by_finding(self) -> dict[Seen, Defect]:
        return {seen: defect for defect in self.defects for seen in defect.seen_in}

    def overlaps(self, photo_id: int, other: "Tally") -> list[Overlap]:
        """Of a photo of this visit or an earlier one, with the photos of the other visit."""
        return [each for each in self._overlaps[photo_id] if each.other.photo_id in other.placed]

    @cached_property
    def forerunners(self) -> dict[Defect, list[Defect]]:
        """For each of its defects, the earlier ones that it goes on from."""
        return {defect: self._forerunners(defect) if self.earlier else [] for defect in self.defects}

    def _forerunners(self, defect: Defect) -> list[Defect]:
        if defect.lines:
            return list(dict.fromkeys(each for seen in defect.seen_in for each in self._followed.get(seen, ())))
        shape = shape_of(defect, span_px := self.placed[defect.seen_in[0].photo_id].span_px)
        for other in self.earlier:
            alike = (each for each in other.defects if each.class_name == defect.class_name and not each.lines)
            if found := [each for each in alike if is_same(shape, shape_of(each, span_px))]:
                return found
        return []

    def _followed_cracks(self) -> dict[Seen, list[Defect]]:
        """For each finding, from the latest visit that has any, and with the one that it shares most with first."""
        followed = dict[Seen, list[Defect]]()
        for other, all_partners in zip(self.earlier, self.partners, strict=True):
            for photo_id, partners in all_partners.items():
                own = self.everyone[photo_id]
                for seen, at in (each for each in own.findings() if each[0] not in followed):
                    common = Counter[Defect]()
                    for station in np.flatnonzero(partners.photo[at] != NOBODY) + at.start:
                        there = other.everyone[partners.photo[station]]
                        common[other.by_finding[there.seen(there.course.crack[partners.station[station]])]] += 1
                    step_px, count = own.step_px[at].mean(), at.stop - at.start
                    least = min(SAME_FROM_PX / step_px, SAME_FROM_SHARE * count)
                    found = [
                        e
                        for e, n in common.most_common()
                        if n >= least or n * step_px >= SAME_FROM_SHARE * _length_px(e)
                    ]
                    followed |= {seen: found} if found else {}
        return followed


def _length_px(defect: Defect) -> float:
    return sum(float(np.hypot(*np.diff(line, axis=0).T).sum()) for line in defect.lines)
