"""The part of a crack under a click or a drag. A branch runs from one junction or tip to the next."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order
from scipy.spatial import KDTree

from cracklab.arrays import Array
from cracklab.labels.regions import Region
from cracklab.labels.shapes import Position
from cracklab.labels.sparse import TILE, SparseMask
from cracklab.measure.centreline import centreline


class Branches:
    def __init__(self, region: Region) -> None:
        branches = centreline(region)
        self._region = region
        self._points = np.concatenate([branch.points for branch in branches])
        self._half_widths = np.concatenate([branch.half_width_px for branch in branches])
        self._owners = np.repeat(np.arange(len(branches)), [len(branch.points) for branch in branches])

    def stretch(self, start: Position, end: Position | None = None) -> Array:
        """The whole branch at `start`, or the shortest way from there to `end`, as indices of centreline points."""
        first = self._nearest(start)
        if end is None:
            return np.flatnonzero(self._owners == self._owners[first])
        _, previous = breadth_first_order(self._links, first, directed=False)
        way = [self._nearest(end)]
        while previous[way[-1]] >= 0:
            way.append(int(previous[way[-1]]))
        return np.array(way)

    def along(self, lines: Sequence[Array], reach_px: float) -> Array:
        """The stretch that lies beside these (N, 2) lines, and not beyond their ends."""
        ends = np.cumsum([len(line) for line in lines])
        distances, nearest = KDTree(np.concatenate(lines)).query(self._points + 0.5)
        is_at_end = np.isin(nearest, (0, *ends, *(ends - 1)))
        return np.flatnonzero(distances <= reach_px + np.where(is_at_end, 0, self._half_widths))

    def line(self, stretch: Array) -> Array:
        """x, y, where whole numbers are pixel corners."""
        return np.asarray(self._points[stretch] + 0.5)

    def pixels(self, stretch: Array, width: int, height: int) -> SparseMask:
        """Those that are nearest to it. At a junction, the other branches keep their full width."""
        pixels = self._region.points()
        pixels = pixels[np.isin(KDTree(self._points).query(pixels)[1], stretch)]
        if len(others := np.flatnonzero(~np.isin(self._owners, self._owners[stretch]))):
            distances, nearest = KDTree(self._points[others]).query(pixels)
            pixels = pixels[distances > self._half_widths[others[nearest]] + 0.5]
        mask, keys = SparseMask(width, height), pixels[:, ::-1] // TILE
        for key in np.unique(keys, axis=0):
            x, y = (pixels[(keys == key).all(axis=1)] % TILE).T
            tile = np.zeros((TILE, TILE), np.uint8)
            tile[y, x] = 1
            mask.put((int(key[0]), int(key[1])), tile)
        return mask

    def _nearest(self, position: Position) -> int:
        return int(np.hypot(*(self._points + 0.5 - position).T).argmin())

    @cached_property
    def _links(self) -> csr_array:
        """Each point to the next one of its branch, and the ends that meet at a junction to each other."""
        along = np.flatnonzero(np.diff(self._owners) == 0)
        ends = np.setxor1d(along, along + 1)
        meeting = ends[KDTree(self._points[ends]).query_pairs(0.5, output_type="ndarray")]
        links = np.concatenate([np.column_stack([along, along + 1]), meeting])
        return csr_array((np.ones(len(links)), tuple(links.T)), shape=(len(self._points),) * 2)
