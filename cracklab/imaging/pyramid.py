"""Upright 8-bit RGB, readable by region and level. Level 0 is the full resolution, and each further one halves it."""

import math
import threading
from collections.abc import Callable
from functools import cached_property

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.imaging.gaps import Gaps

MAX_HELD_PX = 70e6  # of a photo that is read from the disk
BLOCK_PX = 2048


class Photo:
    def __init__(self, pixels: Array, gaps: Gaps | None = None) -> None:
        self._levels = [pixels]
        self._find_gaps: Callable[[], Gaps | None] = lambda: gaps
        self.height: int = pixels.shape[0]
        self.width: int = pixels.shape[1]

    @cached_property
    def gaps(self) -> Gaps | None:
        return self._find_gaps()

    def read(self, x0: int, y0: int, x1: int, y1: int, level: int = 0) -> Array:
        """(rows, columns, 3) for the part of the region, in pixels of that level, that lies in the photo."""
        self.prepare(level)
        return self._levels[level][max(y0, 0) : y1, max(x0, 0) : x1]

    def read_grey(self, x0: int, y0: int, x1: int, y1: int, level: int = 0) -> Array:
        return cv2.cvtColor(self.read(x0, y0, x1, y1, level), cv2.COLOR_RGB2GRAY)

    def read_all(self, level: int = 0) -> Array:
        return self.read(0, 0, self.width, self.height, level)

    def size_at(self, level: int) -> tuple[int, int]:
        return -(-self.width >> level), -(-self.height >> level)

    def level_within(self, side_px: int) -> int:
        return level_within(self.width, self.height, side_px)

    def prepare(self, level: int) -> None:
        levels = self._levels
        while len(levels) <= level:
            self._levels = levels = [*levels, _halved(levels[-1], 1)]


class DiskPhoto(Photo):
    """An orthomosaic. Its finest levels are read from the disk as they are asked for, and the rest are held."""

    def __init__(
        self,
        width: int,
        height: int,
        fetch: Callable[[int, int, int, int], Array],
        find_gaps: Callable[[], Gaps | None],
    ) -> None:
        self.width, self.height, self._fetch, self._find_gaps = width, height, fetch, find_gaps
        self._first_held = max(1, math.ceil(math.log(width * height / MAX_HELD_PX, 4)))
        self._reduced: Photo | None = None
        self._reducing = threading.Lock()

    def read(self, x0: int, y0: int, x1: int, y1: int, level: int = 0) -> Array:
        if level >= self._first_held:
            return self._held().read(x0, y0, x1, y1, level - self._first_held)
        left, top = max(x0, 0) << level, max(y0, 0) << level
        right, bottom = min(x1 << level, self.width), min(y1 << level, self.height)
        if right <= left or bottom <= top:
            return np.zeros((0, 0, 3), np.uint8)
        return _halved(self._fetch(left, top, right - left, bottom - top), level)

    def prepare(self, level: int) -> None:
        if level >= self._first_held:
            self._held().prepare(level - self._first_held)

    def _held(self) -> Photo:
        with self._reducing:
            if self._reduced is None:
                pixels = np.empty((*self.size_at(level := self._first_held)[::-1], 3), np.uint8)
                for y in range(0, self.height, BLOCK_PX):
                    for x in range(0, self.width, BLOCK_PX):
                        block = _halved(self.read(x, y, x + BLOCK_PX, y + BLOCK_PX), level)
                        pixels[y >> level :, x >> level :][: block.shape[0], : block.shape[1]] = block
                self._reduced = Photo(pixels)
            return self._reduced


def level_within(width: int, height: int, side_px: int) -> int:
    """The finest level whose longer side is at most `side_px`."""
    return max(0, math.ceil(math.log2(max(width, height) / side_px)))


def _halved(pixels: Array, times: int) -> Array:
    for _ in range(times):
        rows, columns = pixels.shape[:2]
        if rows % 2 or columns % 2:
            pixels = cv2.copyMakeBorder(pixels, 0, rows % 2, 0, columns % 2, cv2.BORDER_REPLICATE)
        pixels = cv2.resize(pixels, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    return pixels
