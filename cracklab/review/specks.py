"""Masks from other tools leave specks along an area's edge. Each would be listed as a defect of its own."""

import numpy as np
from msgspec.structs import replace

from cracklab.labels.boxes import shared_areas
from cracklab.review.findings import Finding, merged
from cracklab.review.state import ReviewState

LARGEST_SPECK_PX = 200
SPECK_SHARE = 0.02  # of the area that it belongs to, at most
REACH = 0.1  # of that area's length, beyond its box


def with_specks_joined(state: ReviewState, class_name: str) -> ReviewState:
    """They become pieces of the area beside them. The findings of that class must be new, as their numbers change."""
    own = sorted((each for each in state.findings if each.class_name == class_name), key=lambda each: each.number)
    hosts = [each for each in own if _size(each) > 1 / SPECK_SHARE]
    if not hosts:
        return state
    sizes = np.array([_size(each) for each in hosts])
    reaches = np.array([each.box.grown(round(REACH * each.box.span)) for each in hosts])
    groups = {each.number: [each] for each in own}
    for speck in sorted((each for each in own if _size(each) <= LARGEST_SPECK_PX), key=_size):
        fits = (shared_areas(speck.box, reaches) > 0) & (_size(speck) < SPECK_SHARE * sizes)
        if fits.any():
            groups[hosts[(fits * sizes).argmax()].number] += groups.pop(speck.number)
    joined = [
        replace(merged(group), number=number, is_joined=len(group) > 1)
        for number, group in enumerate(groups.values(), own[0].number)
    ]
    others = (each for each in state.findings if each.class_name != class_name)
    next_numbers = state.next_numbers | {class_name: joined[-1].number + 1}
    return replace(state, findings=(*others, *joined), next_numbers=next_numbers)


def _size(finding: Finding) -> int:
    return sum(piece.area_px for piece in finding.pieces)
