"""The branch of a crack under a click: the stretch from one junction or tip to the next."""

import numpy as np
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

    def stretch(self, start: Position, end: Position | None = None) -> slice:
        """The branch that is nearest to `start`: all of it, or the part from there to the point nearest to `end`."""
        first = int(np.hypot(*(self._points + 0.5 - start).T).argmin())
        own = np.flatnonzero(self._owners == self._owners[first])
        if end is None:
            return slice(own[0], own[-1] + 1)
        last = own[np.hypot(*(self._points[own] + 0.5 - end).T).argmin()]
        return slice(min(first, last), max(first, last) + 1)

    def line(self, stretch: slice) -> Array:
        """x, y, where whole numbers are pixel corners."""
        return np.asarray(self._points[stretch] + 0.5)

    def pixels(self, stretch: slice, width: int, height: int) -> SparseMask:
        """Those that are nearest to it. At a junction, the other branches keep their full width."""
        pixels = self._region.points()
        is_chosen = np.zeros(len(self._points), bool)
        is_chosen[stretch] = True
        pixels = pixels[is_chosen[KDTree(self._points).query(pixels)[1]]]
        if len(others := np.flatnonzero(self._owners != self._owners[stretch.start])):
            distances, nearest = KDTree(self._points[others]).query(pixels)
            pixels = pixels[distances > self._half_widths[others[nearest]] + 0.5]
        mask, keys = SparseMask(width, height), pixels[:, ::-1] // TILE
        for key in np.unique(keys, axis=0):
            x, y = (pixels[(keys == key).all(axis=1)] % TILE).T
            tile = np.zeros((TILE, TILE), np.uint8)
            tile[y, x] = 1
            mask.put((int(key[0]), int(key[1])), tile)
        return mask
