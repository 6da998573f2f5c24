"""A region as polygons along its pixels' edges. Through the pixels' centres, a hairline would vanish."""

import numpy as np

from cracklab.arrays import Array
from cracklab.labels.regions import Region

_BITS = 28  # the key of a pixel or a corner is x, shifted by so many, plus y
_RIGHT = 1 << _BITS
_Y = _RIGHT - 1
_STEPS = np.array([_RIGHT, 1, -_RIGHT, -1])  # along a pixel's top, right, bottom and left side
_STARTS = (0, _RIGHT, _RIGHT + 1, 1)


def rings_of(region: Region) -> list[Array]:
    """One (N, 2) ring for each connected part. A hole hangs on it by a bridge without width, inside the region."""
    from scipy.sparse import csgraph, csr_array

    xs, ys = region.points().astype(np.int64).T
    corners, ways, following = _edges(np.sort(xs << _BITS | ys))

    def graph() -> csr_array:
        return csr_array((np.ones(len(following)), following, np.arange(len(following) + 1, dtype=np.int32)))

    count, loops = csgraph.connected_components(graph(), connection="strong")
    by_rows, tops = ((corners & _Y) << _BITS) | (corners >> _BITS), np.full(count, np.iinfo(np.int64).max)
    np.minimum.at(tops, loops, by_rows)
    firsts = np.flatnonzero(by_rows == tops[loops])  # the edge from each loop's top left corner
    holes, outers = firsts[ways[firsts] == 1], firsts[ways[firsts] != 1]
    # Edges are sorted by column, so the one before a hole's corner starts straight above it, on another loop.
    above = np.searchsorted(corners, corners[holes]) - 1
    down, up = len(following) + np.arange(2 * len(holes)).reshape(2, -1)
    following = np.concatenate([following, following[holes], following[above]])
    following[above], following[holes] = down, up
    corners, joined = np.concatenate([corners, corners[holes], corners[above]]), graph()
    return [_turns(corners[csgraph.depth_first_order(joined, each, return_predecessors=False)]) for each in outers]


def _edges(pixels: Array) -> tuple[Array, Array, Array]:
    """The sides of the sorted pixels that face outwards: where each starts, which way it runs, and which follows."""
    is_open = np.ones((4, len(pixels)), bool)
    is_open[0, 1:] = is_open[2, :-1] = np.diff(pixels) != 1
    beside = np.searchsorted(pixels, pixels + _RIGHT).clip(max=len(pixels) - 1)
    is_open[1] = pixels[beside] != pixels + _RIGHT
    is_open[3, beside[~is_open[1]]] = False
    by_way = [4 * (pixels[is_open[way]] + _STARTS[way]) + way for way in range(4)]
    edges = np.sort(np.concatenate(by_way), kind="stable")
    corners, ways = edges >> 2, edges & 3
    following = np.searchsorted(corners, ends := corners + _STEPS[ways])
    # Two edges leave a corner at which pixels touch. The left turn wins, so that they stay together.
    following += np.append(edges, -1)[following + 1] == 4 * ends + (ways - 1) % 4
    return corners, ways, following.astype(np.int32)


def _turns(ring: Array) -> Array:
    ways = np.sign(steps := np.roll(ring, -1) - ring) * (1 + (np.abs(steps) >= _RIGHT))
    turns = ring[ways != np.roll(ways, 1)]
    return np.stack([turns >> _BITS, turns & _Y], axis=1)
