"""Everything that may be a crack, as points that are strung into long lines, also across short gaps."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from scipy.sparse import coo_array, csgraph
from scipy.spatial import KDTree

from cracklab.arrays import Array
from cracklab.labels.sparse import SparseMask, tile_box
from cracklab.labels.thinning import thin

LEAST_PROBABILITY = 30  # of 255
# In pixels of the finest level that the network looked at.
CELL_PX = 8  # there is at most one point in each cell
MAX_GAP_PX = 40
SPUR_REACH = 2.5  # in half widths: every bump in the outline of a wide mask grows a branch up to this long
BAND_REACH = 1.4  # in half widths
_MARGIN = 56  # of the halved layer: more than half of the widest crack
_CLOSING = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (5, 5))


@dataclass(frozen=True)
class Candidates:
    """One value for each point, line after line. Sizes are in pixels of `level`."""

    level: int
    points: Array  # (N, 2) x, y
    half_width_px: Array
    line: Array  # ascending numbers
    network: Array  # lines that branch off each other have the same number

    def __len__(self) -> int:
        return len(self.points)

    @cached_property
    def tree(self) -> KDTree:
        return KDTree(self.points)

    @cached_property
    def wideness(self) -> Array:
        """From 0 for a line to 1 for a band."""
        return np.asarray(np.interp(self.half_width_px, (5, 20), (0, 1)))

    @cached_property
    def _wide(self) -> tuple[Array, KDTree]:
        return (indices := np.flatnonzero(self.wideness > 0.5)), KDTree(self.points[indices])

    def owners(self, places: Array) -> Array:
        """The point that speaks for each x, y, or -1. A band keeps its pixels where a thin line comes nearer."""
        distances, owners = self.tree.query(places)
        owners[distances > SPUR_REACH * self.half_width_px[owners] + 2 * CELL_PX] = -1
        wide, tree = self._wide
        if len(wide):
            distances, nearest = tree.query(places, distance_upper_bound=BAND_REACH * self.half_width_px.max())
            nearest = wide[nearest.clip(max=len(wide) - 1)]
            owners = np.where(distances <= BAND_REACH * self.half_width_px[nearest], nearest, owners)
        return np.asarray(owners)

    def around(self, reach: int) -> tuple[Array, Array]:
        """For each point, the start and end of the stretch of its line that has `reach` points on either side.

        Near the end of the line, the stretch moves inwards and keeps its length.
        """
        first, end = np.searchsorted(self.line, self.line), np.searchsorted(self.line, self.line, side="right")
        start = np.maximum(first, np.minimum(np.arange(len(self)) - reach, end - 2 * reach - 1))
        return start, np.minimum(end, start + 2 * reach + 1)

    def mean(self, values: Array, reach: int) -> Array:
        """Of (N, K) values, over the stretch around each point."""
        start, end = self.around(reach)
        sums = np.cumsum(np.vstack([np.zeros(values.shape[1]), values]), axis=0)
        return np.asarray((sums[end] - sums[start]) / (end - start)[:, None])

    def closed(self, values: Array, count: int) -> Array:
        """A dip along a line that is shorter than `count` points is filled up to the lower of its two sides."""
        places = np.arange(len(self)) + count * np.cumsum(np.diff(self.line, prepend=-1) > 0)
        row = np.full((1, places[-1] + count), values.min(), np.float32)
        row[0, places] = values
        return np.asarray(cv2.morphologyEx(row, cv2.MORPH_CLOSE, np.ones((1, count), np.uint8))[0, places])

    def fit(self, reach: int) -> tuple[Array, Array, Array]:
        """The angle of the stretch around each point, and its spread along and across that direction."""
        if reach not in self._fits:
            self._fits[reach] = self._fitted(reach)
        return self._fits[reach]

    @cached_property
    def _fits(self) -> dict[int, tuple[Array, Array, Array]]:
        return {}

    def _fitted(self, reach: int) -> tuple[Array, Array, Array]:
        x, y = (self.points - self.points[np.searchsorted(self.line, self.line)]).T
        mean_x, mean_y, xx, xy, yy = self.mean(np.stack([x, y, x * x, x * y, y * y], axis=1), reach).T
        xx, xy, yy = xx - mean_x**2, xy - mean_x * mean_y, yy - mean_y**2
        middle, half = (xx + yy) / 2, np.hypot((xx - yy) / 2, xy)
        return np.arctan2(2 * xy, xx - yy) / 2, np.sqrt((middle + half).clip(0)), np.sqrt((middle - half).clip(0))


def find_candidates(probability: SparseMask, level: int) -> Candidates | None:
    found = [_points_in(halved, key) for halved in [probability.overview(level + 1)] for key in sorted(halved.tiles)]
    if not sum(map(len, found)):
        return None
    points, half_widths = np.hsplit(2 * np.concatenate(found), [2])
    order, line, network = _strung(points, half_widths[:, 0])
    return Candidates(level, points[order], half_widths[order, 0], line, network[order])


def _points_in(halved: SparseMask, key: tuple[int, int]) -> Array:
    """Rows of x, y and half width: the middle of the centreline in each cell of a tile."""
    tile = tile_box(key)
    mask: Array = (halved.read(tile.grown(_MARGIN)) >= LEAST_PROBABILITY).view(np.uint8)
    left, top, width, height = cv2.boundingRect(mask)
    mask = cv2.morphologyEx(np.pad(mask[top : top + height, left : left + width], 3), cv2.MORPH_CLOSE, _CLOSING)
    rows, columns = np.divmod(np.flatnonzero(thin(mask).view(bool)), width + 6)
    depth = cv2.distanceTransform(mask, cv2.DIST_L2, 3)[rows, columns]
    x, y = columns + left - 3 - _MARGIN, rows + top - 3 - _MARGIN
    inside = (np.minimum(x, y) >= 0) & (np.maximum(x, y) < tile.width)
    cells = (y // (CELL_PX // 2) * tile.width + x // (CELL_PX // 2))[inside]
    _, cell, counts = np.unique(cells, return_inverse=True, return_counts=True)
    values = (x + tile.x0 + 0.5, y + tile.y0 + 0.5, depth - 0.5)
    return np.stack([np.bincount(cell, each[inside]) / counts for each in values], axis=1)


def _strung(points: Array, half_widths: Array) -> tuple[Array, Array, Array]:
    """The shortest forest over the points, cut so that each line goes on into the longest branch at every fork."""
    count = len(points)
    distances, others = KDTree(points).query(points, 12, distance_upper_bound=MAX_GAP_PX)
    own, nth = np.nonzero(np.isfinite(distances) & (distances > 0))
    forest = csgraph.minimum_spanning_tree(coo_array((distances[own, nth], (own, others[own, nth])), (count, count)))
    network = csgraph.connected_components(forest, directed=False)[1]
    depth = np.zeros(count)
    for _ in range(2):  # the point that is farthest from any other is an end of the longest line
        by_depth = np.argsort(-depth, kind="stable")
        roots = by_depth[np.unique(network[by_depth], return_index=True)[1]]
        depth, parents, _ = csgraph.dijkstra(forest, False, roots, return_predecessors=True, min_only=True)
    # From the farthest tip inwards, each line takes the points that no longer line has.
    order: list[int] = []
    line, parent_of = [-1] * count, parents.tolist()
    for tip in np.argsort(-depth, kind="stable").tolist():
        point, start = tip, len(order)
        while point >= 0 and line[point] < 0:
            line[point] = start
            order.append(point)
            point = parent_of[point]
        if point != tip and point >= 0 and depth[tip] - depth[point] < SPUR_REACH * half_widths[point]:
            del order[start:]
    return np.array(order), np.array(line)[order], network
