"""Deciding what is one finding, and which number it has: joining, splitting and renumbering."""

import dataclasses
import math
from collections import defaultdict
from collections.abc import Collection, Sequence

import numpy as np
from msgspec.structs import replace

from cracklab.arrays import Array
from cracklab.labels.boxes import Box
from cracklab.labels.classes import CRACK
from cracklab.labels.regions import Region
from cracklab.labels.shapes import Patch, Position, fill_patches, stroke
from cracklab.review.edits import correct, follower_of, found
from cracklab.review.findings import Finding
from cracklab.review.following import Follower
from cracklab.review.layers import Correction
from cracklab.review.review import Review
from cracklab.review.state import ReviewState

CUT_WIDTH_PX = 2  # the narrowest gap that also parts diagonal neighbours
MAX_CUT_REACH_PX = 200
ROWS = 8  # of the reading order


def join(review: Review, items: Collection[str]) -> str:
    """One finding of all their pieces, under the lowest number. Nothing is painted, so the gaps add no length."""
    findings = found(review, items)
    follower = follower_of(review, findings[0])
    number = follower.merge([each.number for each in findings if each.class_name == findings[0].class_name])
    follower.findings[number] = joined = replace(follower.findings[number], is_joined=True)
    follower.commit()
    return joined.id


def separate(review: Review, items: Collection[str]) -> list[str]:
    """Each piece becomes a finding. The largest keeps the id."""
    ids = []
    for finding in found(review, items):
        if len(finding.pieces) > 1:
            follower, regions = follower_of(review, finding), _largest_first(review.regions(finding))
            ids += [f"{finding.prefix}{n}" for n in follower.part(finding.number, [[each] for each in regions])]
            follower.commit()
    return ids


def split_along(review: Review, start: Position, end: Position) -> None:
    """Each part of a piece that the line cuts becomes a finding. Its other pieces go with the nearest part."""
    line = (Patch(p.x0, p.y0, p.where & (review.mask.read(p.box) > 0)) for p in stroke(start, end, CUT_WIDTH_PX))
    before, counts = set(review.layers().regions.values()), {item: len(f.pieces) for item, f in review.cracks.items()}
    correct(review, fill_patches(line, review.bounds.width, review.bounds.height), Correction.CUT)
    follower = Follower(review, CRACK)
    for crack in (each for item, each in review.cracks.items() if len(each.pieces) > counts.get(item, 0)):
        regions = review.regions(crack)
        groups = {region: [region] for region in regions if region not in before}
        for region in (each for each in regions if each in before):
            groups[min(groups, key=lambda part: _distance(part, region))].append(region)
        follower.part(crack.number, sorted(groups.values(), key=lambda group: -sum(r.area_px for r in group)))
    follower.commit()


def split_at(review: Review, position: Position) -> None:
    """Cut the shortest way through the crack pixel at `position`."""
    reach = MAX_CUT_REACH_PX
    centre = np.floor(position) + 0.5
    mask = review.mask.read(Box.around_pixels(centre[None]).grown(reach))
    chords = []
    for angle in np.linspace(0, math.pi, 16, endpoint=False):
        ends = []
        for direction in np.array([[1], [-1]]) * (math.cos(angle), math.sin(angle)):
            columns, rows = (reach + np.arange(reach)[:, None] * direction).round().astype(int).T
            ends.append(centre + direction * (np.append(mask[rows, columns], 0).argmin() + 1))
        chords.append(ends)
    start, end = min(chords, key=lambda ends: math.dist(*ends))
    split_along(review, tuple(start), tuple(end))


def renumbered(state: ReviewState) -> ReviewState:
    """From 1 on, in reading order. An approval stays, with the same figures under their new ids."""
    shown = _in_reading_order(list(state.listed.values()), (state.size or (0, 0))[1] / ROWS)
    numbers: dict[str, dict[int, int]] = defaultdict(dict)
    for finding in (*shown, *state.findings):
        numbers[finding.class_name].setdefault(finding.number, len(numbers[finding.class_name]) + 1)

    def moved(finding: Finding) -> Finding:
        own = numbers[finding.class_name]
        return replace(finding, number=own[finding.number], hidden_in=finding.hidden_in and own[finding.hidden_in])

    if all(moved(finding).number == finding.number for finding in shown):
        return state
    approval = state.approval
    if approval and approval.figures:
        by_id = {crack.id: crack for crack in approval.figures.cracks}
        cracks = tuple(dataclasses.replace(by_id[each.id], id=moved(each).id) for each in shown if each.id in by_id)
        old = {area.id: area for area in approval.figures.areas}
        areas = tuple(dataclasses.replace(old[each.id], id=moved(each).id) for each in shown if each.id in old)
        approval = replace(approval, figures=replace(approval.figures, cracks=cracks, areas=areas))
    return replace(
        state,
        findings=tuple(sorted(map(moved, state.findings), key=lambda each: (each.class_name, each.number))),
        next_numbers={name: len(own) + 1 for name, own in numbers.items()},
        approval=approval,
    )


def _in_reading_order(findings: Sequence[Finding], row_px: float) -> list[Finding]:
    """In rows by their tops, and each row from the left."""
    rows: list[list[Finding]] = []
    for finding in sorted(findings, key=lambda each: each.box.y0):
        if not rows or finding.box.y0 - rows[-1][0].box.y0 > row_px:
            rows.append([])
        rows[-1].append(finding)
    return [finding for row in rows for finding in sorted(row, key=lambda each: each.box.x0)]


def _largest_first(regions: Sequence[Region]) -> list[Region]:
    return sorted(regions, key=lambda region: -region.area_px)


def _distance(first: Region, second: Region) -> float:
    steps: Array = np.array(first.anchors)[:, None] - np.array(second.anchors)
    return float(np.hypot(*steps.T).min())
