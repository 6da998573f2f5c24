"""The areas, markers and boxes of one surface, each counted once."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import msgspec
import numpy as np
from scipy.cluster.hierarchy import DisjointSet

from cracklab.arrays import Array
from cracklab.defects.aligning import Overlap, PlacedView
from cracklab.defects.inventory import Advice, Defect, Proposal, Seen
from cracklab.defects.joining import finding_on_surface, has_own_scale
from cracklab.defects.shapes import DRAWN_PX, Pieces, Shape, drawn, traced
from cracklab.labels.boxes import Box, shared_areas
from cracklab.labels.classes import CRACK
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import MeasuredCrack, describe_crack
from cracklab.review.findings import Finding
from cracklab.surfaces.layout import Surface
from cracklab.surfaces.plane import LEAST_NEARNESS, mapped

SAME_FROM, DELETED_FROM, REVIEWED_FROM = 0.3, 0.5, 0.7  # as shares of a patch


@dataclass(frozen=True, eq=False)
class Patch(Shape):
    """A finding with no centreline, on the surface. A marker is a small square."""

    placed: PlacedView
    finding: Finding

    @property
    def seen(self) -> Seen:
        return Seen(self.placed.photo_id, self.finding.id)

    @property
    def is_suggested(self) -> bool:
        return self.placed.view.state.is_suggested(self.finding)

    @cached_property
    def own(self) -> MeasuredArea:
        """In its photo."""
        area = next(each for each in self.placed.view.state.figures.areas if each.id == self.finding.id)
        share = self.placed.view.kept_shares.get(area.id, 1)
        return replace(area, area_mm2=area.area_mm2 and round(area.area_mm2 * share, 2))


def patches_in(placed: PlacedView) -> Iterator[Patch]:
    """Without any that reach towards the surface's horizon."""
    matrix = placed.placement.matrix
    for item, finding in placed.view.state.listed.items():
        if (finding.class_name == CRACK.name and finding.pieces) or item in placed.view.spent:
            continue
        pieces = placed.view.pieces_of(item)
        if all((outer @ matrix[2, :2] + matrix[2, 2]).min() > LEAST_NEARNESS / 2 for outer, *_ in pieces):
            yield Patch([[mapped(matrix, ring) for ring in piece] for piece in pieces], placed, finding)


def count_patches(
    surface: Surface,
    views: Sequence[PlacedView],
    overlaps: Mapping[int, Sequence[Overlap]],
    with_earlier: Mapping[int, Sequence[Overlap]],
) -> tuple[list[Defect], dict[int, list[Proposal]]]:
    """The defects have no numbers yet. `with_earlier` also has the overlaps with earlier visits."""
    patches, proposals = {each.photo_id: list(patches_in(each)) for each in views}, defaultdict(list)
    for photo_id, own in patches.items():
        for patch in [each for each in own if each.is_suggested and each.placed.view.is_guess(each.finding.id)]:
            if other_id := _deleted_in(patch, with_earlier[photo_id], patches):
                proposals[photo_id].append(Proposal(Advice.DELETE, patch.finding.id, patch.finding.box, other_id))
                own.remove(patch)
    sets = DisjointSet(each for own in patches.values() for each in own)
    for patch in list(sets):
        found = [each for overlap in overlaps[patch.placed.photo_id] for each in _common(patch, overlap, patches)]
        reviewed = [(other, common) for other, common in found if patch.is_suggested and not other.is_suggested]
        if reviewed and np.any([common for _, common in reviewed], axis=0).mean() >= REVIEWED_FROM:
            other = max(reviewed, key=lambda pair: pair[1].sum())[0]
            sets.merge(patch, other)
            proposal = Proposal(Advice.CONFIRM, patch.finding.id, patch.finding.box, other.placed.photo_id)
            proposals[patch.placed.photo_id].append(proposal)
            continue
        for other, common in found:  # a suggestion that reaches beyond what was reviewed stays a suggestion
            if other.is_suggested == patch.is_suggested and common.mean() >= SAME_FROM:
                sets.merge(patch, other)
    return [_defect(surface, sorted(each, key=_best_first), overlaps) for each in sets.subsets()], proposals


def _common(patch: Patch, overlap: Overlap, patches: Mapping[int, Sequence[Patch]]) -> Iterator[tuple[Patch, Array]]:
    """The other photo's patches of its class nearby, each with the samples of this one that it holds."""
    near = patch.box.grown(int(overlap.slack_px))
    for other in patches.get(overlap.other.photo_id, ()):
        if other.finding.class_name == patch.finding.class_name and shared_areas(near, np.array([other.box]))[0]:
            yield other, other.holds(overlap.aligned(patch.samples))


def _deleted_in(patch: Patch, overlaps: Sequence[Overlap], patches: Mapping[int, Sequence[Patch]]) -> int | None:
    name = patch.finding.class_name
    found = (each for overlap in overlaps for each in _common(patch, overlap, patches))
    for overlap in (each for each in overlaps if name in each.other.view.deleted):
        if overlap.is_deleted(overlap.aligned(patch.samples), name).mean() >= DELETED_FROM:
            is_kept = any(not other.is_suggested and common.mean() >= SAME_FROM for other, common in found)
            return None if is_kept else overlap.other.photo_id
    return None


def _best_first(patch: Patch) -> tuple[bool, bool, float, Seen]:
    return patch.is_suggested, not patch.finding.pieces, -patch.area_px, patch.seen


def _defect(surface: Surface, members: Sequence[Patch], overlaps: Mapping[int, Sequence[Overlap]]) -> Defect:
    best, whole = members[0], finding_on_surface([(each.placed, each.finding.id) for each in members])
    figures: MeasuredCrack | MeasuredArea
    outlines: Pieces = ()
    if whole.class_name == CRACK.name:
        box = Box.around(each.box for each in members)
        figures = describe_crack(msgspec.structs.replace(whole, set_box=box), None, by_model=False)
    elif not best.finding.pieces:
        x, y = best.pieces[0][0].mean(axis=0).round(1).tolist()
        figures = MeasuredArea("", whole.class_name, Box.around_pixels(np.array([(x, y)])), 1.0, False, (x, y))
        figures = figures.judged_as(whole)
    else:
        outlined = [each for each in members if each.finding.pieces and each.is_suggested == best.is_suggested]
        outlines, area_px = _union(outlined, overlaps)
        figures = _sized(surface, outlined, outlines, area_px).judged_as(whole)
    seen_in, rings = tuple(each.seen for each in members), tuple(map(tuple, outlines))
    return Defect(0, whole.class_name, surface.id, seen_in, figures, not best.is_suggested, outlines=rings)


def _sized(surface: Surface, members: Sequence[Patch], outlines: Pieces, area_px: float) -> MeasuredArea:
    best, corners = members[0], np.concatenate([outer for outer, *_ in outlines])
    short, long = sorted(cv2.minAreaRect((corners - corners[0]).astype(np.float32))[1])
    area = replace(
        best.own, box=Shape(outlines).box, area_px=round(area_px), extent_px=(round(long, 1), round(short, 1))
    )
    if not surface.scale:
        return replace(area, area_mm2=None, extent_mm=None)
    own_mm2 = [each.own.area_mm2 if has_own_scale(each.placed) else None for each in members]
    if len(members) == 1 and own_mm2[0] and best.finding.id not in best.placed.view.kept_shares:
        return area
    parts_mm2 = (own or each.area_px * surface.scale.mm_per_px**2 for own, each in zip(own_mm2, members, strict=True))
    mm = (sum(parts_mm2) / sum(each.area_px for each in members)) ** 0.5
    return replace(area, area_mm2=round(area_px * mm**2, 2), extent_mm=(round(long * mm, 1), round(short * mm, 1)))


def _union(members: Sequence[Patch], overlaps: Mapping[int, Sequence[Overlap]]) -> tuple[Pieces, float]:
    """Aligned with the first."""
    if len(members) == 1:
        return members[0].pieces, members[0].area_px
    shapes = []
    for each in members:
        way = next((own for own in overlaps[each.placed.photo_id] if own.other is members[0].placed), None)
        shift = (way.aligned(each.samples) - each.samples).mean(axis=0) if way else 0
        shapes.append([[ring + shift for ring in piece] for piece in each.pieces])
    box = Box.around(Shape(each).box for each in shapes)
    zoom, drawn_px = DRAWN_PX / box.span, 0
    union = drawn([], box, zoom)
    for shape in shapes:
        union |= (picture := drawn(shape, box, zoom))
        drawn_px += int(np.count_nonzero(picture))
    pieces = traced(union, box, zoom)
    # Drawing adds half a pixel all round, to the union and to its parts alike.
    return pieces or shapes[0], sum(each.area_px for each in members) * np.count_nonzero(union) / drawn_px
