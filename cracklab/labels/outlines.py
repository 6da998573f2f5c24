"""A region as polygons along its pixels' edges. Through the pixels' centres, a hairline would vanish."""

import numpy as np

from cracklab.arrays import Array
from cracklab.labels.regions import Region

_STEPS = np.array([(1, 0), (0, 1), (-1, 0), (0, -1)])  # along a pixel's top, right, bottom and left side
_STARTS = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
_COLUMN = 1 << 28  # a corner's key is x times this, plus y


def rings_of(region: Region) -> list[Array]:
    """One (N, 2) ring for each connected part. A hole hangs on it by a bridge without width, inside the region."""
    from scipy.sparse import csgraph, csr_array

    corners, ways, following = _edges(region.points().astype(np.int64))

    def graph() -> csr_array:
        return csr_array((np.ones(len(following)), following, np.arange(len(following) + 1)))

    loops = csgraph.connected_components(graph(), directed=False)[1]
    by_rows, tops = corners @ (4, 4 * _COLUMN) + ways, np.full(loops.max() + 1, np.iinfo(np.int64).max)
    np.minimum.at(tops, loops, by_rows)
    firsts = np.flatnonzero(by_rows == tops[loops])  # the edge from each loop's top left corner
    holes, outers = firsts[ways[firsts] == 1], firsts[ways[firsts] != 1]
    # Edges are sorted by column, so the one before a hole's corner starts straight above it, on another loop.
    above = np.searchsorted(keys := corners @ (_COLUMN, 1), keys[holes]) - 1
    down, up = len(following) + np.arange(2 * len(holes)).reshape(2, -1)
    following = np.concatenate([following, following[holes], following[above]])
    following[above], following[holes] = down, up
    corners, joined = np.concatenate([corners, corners[holes], corners[above]]), graph()
    return [_turns(corners[csgraph.depth_first_order(joined, each, return_predecessors=False)]) for each in outers]


def _edges(points: Array) -> tuple[Array, Array, Array]:
    """The pixels' sides that face outwards: where each starts, which way it runs, and which one follows it."""
    keys = np.sort(points @ (_COLUMN, 1))
    points = np.stack(divmod(keys, _COLUMN), axis=1)
    is_open = [_places_of(keys + _STEPS[way - 1] @ (_COLUMN, 1), keys) < 0 for way in range(4)]
    corners = np.concatenate([points[is_open[way]] + _STARTS[way] for way in range(4)])
    ways = np.repeat(np.arange(4), np.count_nonzero(is_open, axis=1))
    order = (edge_keys := corners @ (4 * _COLUMN, 4) + ways).argsort(kind="stable")
    corners, ways, edge_keys = corners[order], ways[order], edge_keys[order]
    ends, following = (corners + _STEPS[ways]) @ (4 * _COLUMN, 4), np.zeros(len(ways), np.int32)
    for turn in (1, 0, -1):  # the left turn wins, so pixels that touch at a corner stay together
        found = _places_of(ends + (ways + turn) % 4, edge_keys)
        following = np.where(found < 0, following, found)
    return corners, ways, following


def _places_of(wanted: Array, keys: Array) -> Array:
    """In the sorted `keys`, or -1."""
    found = np.searchsorted(keys, wanted).clip(max=len(keys) - 1)
    return np.where(keys[found] == wanted, found, -1)


def _turns(ring: Array) -> Array:
    ways = np.sign(np.roll(ring, -1, axis=0) - ring)
    return np.asarray(ring[(ways != np.roll(ways, 1, axis=0)).any(axis=1)])
