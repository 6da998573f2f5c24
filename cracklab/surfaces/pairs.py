"""Which pairs of photos are worth comparing. Each photo gets only a few, so the work grows as their number does."""

from collections.abc import Collection, Mapping, Sequence
from itertools import chain, zip_longest

import numpy as np
from scipy.spatial import KDTree

from cracklab.arrays import Array
from cracklab.labels.shapes import Position
from cracklab.surfaces.likeness import votes

BY_LIKENESS, BY_TIME, BY_PLACE = 8, 2, 4
NEAR_DEGREES = 0.0003  # about 30 m


def partners(
    asked: Collection[int], in_order: Sequence[int], signatures: Mapping[int, Array], places: Mapping[int, Position]
) -> dict[int, list[int]]:
    """For each photo that is asked about, the likeliest first. `in_order` is by time, and `places` are from GPS."""
    alike, near, turns = votes(signatures, asked), _near(asked, places), {e: turn for turn, e in enumerate(in_order)}
    found = {}
    for photo in asked:
        others = (turns[photo] + side * gap for gap in range(1, BY_TIME + 1) for side in (-1, 1))
        by_time = [in_order[turn] for turn in others if 0 <= turn < len(in_order)]
        by_likeness = [other for other, _ in alike[photo].most_common(BY_LIKENESS)]
        mixed = zip_longest(by_likeness[::2], by_time, by_likeness[1::2], near.get(photo, ()))
        found[photo] = [other for other in dict.fromkeys(chain(*mixed)) if other not in (None, photo)]
    return found


def _near(asked: Collection[int], places: Mapping[int, Position]) -> dict[int, list[int]]:
    if not places:
        return {}
    longitude, latitude = np.array(list(places.values())).T
    ids, tree = list(places), KDTree(np.column_stack([longitude * np.cos(np.radians(latitude[0])), latitude]))
    nearest = tree.query(tree.data, BY_PLACE + 1, distance_upper_bound=NEAR_DEGREES)[1].tolist()
    rows = zip(ids, nearest, strict=True)
    return {photo: [ids[each] for each in row if each < len(ids)] for photo, row in rows if photo in asked}
