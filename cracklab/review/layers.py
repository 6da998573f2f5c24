"""The pixels of one class in one photo."""

from collections import defaultdict
from collections.abc import Iterator
from enum import IntEnum
from itertools import pairwise

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.labels.boxes import Box, Point
from cracklab.labels.regions import Region, RegionFinder
from cracklab.labels.sparse import SparseMask, TileKey, changed_keys

ANSWER_PX = 4  # a trace this near a doubted stretch is of the same crack


class Correction(IntEnum):
    UNTOUCHED = 0
    PAINTED = 1
    ERASED = 2
    CUT = 3  # taken out of the mask, but it teaches nothing


class Shown(IntEnum):
    """In rising precedence, so that an overview can take the maximum."""

    NOTHING = 0
    REMOVED = 1
    MODEL = 2
    ENGINEER = 3


class ClassLayers:
    """Four layers are stored. The rest follows from them, and from what is left out, when `compose` is called."""

    STORED = ("probability", "predicted", "doubted", "corrections")

    def __init__(self, width: int, height: int, left_out: SparseMask) -> None:
        self.probability, self.predicted, self.doubted, self.corrections = (SparseMask(width, height) for _ in range(4))
        self.shown, self.mask = SparseMask(width, height), SparseMask(width, height)
        self.regions: dict[Point, Region] = {}  # of the mask, by their first pixel, from the top down
        self._left_out = left_out
        self._finder, self._doubted_finder = RegionFinder(), RegionFinder()
        self._composed: list[dict[TileKey, Array]] = [{}, {}, {}]
        self.region_at = self._finder.region_at

    def compose(self) -> None:
        layers = self.predicted, self.corrections, self._left_out
        changes = (changed_keys(old, new.tiles) for old, new in zip(self._composed, layers, strict=True))
        if not (keys := set[TileKey]().union(*changes)):
            return
        for key in keys:
            if key in self.corrections.tiles or key in self._left_out.tiles:
                self.shown.put(key, shown := self._shown_tile(key, self.corrections.tile(key)))
                self.mask.put(key, (shown >= int(Shown.MODEL)).view(np.uint8))
            else:
                self.shown.put(key, self.predicted.tile(key) * np.uint8(Shown.MODEL))
                self.mask.put(key, self.predicted.tile(key))
        self._composed = [dict(layer.tiles) for layer in layers]
        self.regions = {region.first_pixel: region for region in self._finder.find(self.mask)}

    def open_doubts(self) -> list[Region]:
        """The doubted stretches, but for those that the engineer has mostly painted, erased or left out."""
        stretches = self._doubted_finder.find(self.doubted)
        return [each for each in stretches if 2 * sum(map(self._is_answered, each.anchors)) < len(each.anchors)]

    def parted_by_left_out(self) -> Iterator[tuple[Region, Region]]:
        """Regions that the prediction joins under a left-out area, such as a narrow gap in an orthophoto."""
        hidden = self._left_out.tiles
        if any((self.predicted.tile(key) & hidden[key]).any() for key in hidden.keys() & self.predicted.tiles.keys()):
            (finder := RegionFinder()).find(self.predicted)
            groups = defaultdict(list)
            for region in self.regions.values():
                groups[finder.region_at(*region.first_pixel)].append(region)
            for whole, regions in groups.items():
                yield from pairwise(regions if whole and whole.values_in(self._left_out).any() else ())

    def shown_with(self, key: TileKey, stroke: SparseMask, correction: Correction) -> Array:
        """That tile of `shown`, as it would be after a stroke."""
        return self._shown_tile(key, np.where(stroke.tile(key) != 0, np.uint8(correction), self.corrections.tile(key)))

    def _is_answered(self, point: Point) -> bool:
        near = Box(*point, point[0] + 1, point[1] + 1).grown(ANSWER_PX)
        return self.corrections.any_in(near) or bool(self._left_out.value_at(*point))

    def _shown_tile(self, key: TileKey, corrections: Array) -> Array:
        return cv2.LUT(self.predicted.tile(key) + corrections * 2 + self._left_out.tile(key) * 8, _SHOWN)


# By predicted + 2 * correction + 8 * left out.
_SHOWN = np.zeros(256, np.uint8)
_SHOWN[1] = Shown.MODEL
_SHOWN[[2 * Correction.PAINTED, 2 * Correction.PAINTED + 1]] = Shown.ENGINEER
_SHOWN[[2 * Correction.ERASED + 1, 2 * Correction.CUT + 1]] = Shown.REMOVED
