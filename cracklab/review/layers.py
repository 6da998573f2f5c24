"""The pixels of one class in one photo."""

from enum import IntEnum

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.labels.boxes import Point
from cracklab.labels.regions import Region, RegionFinder
from cracklab.labels.sparse import SparseMask, TileKey, changed_keys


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
    """Three layers are stored. The rest follows from them, and from what is left out, when `compose` is called."""

    STORED = ("probability", "predicted", "corrections")

    def __init__(self, width: int, height: int, left_out: SparseMask) -> None:
        self.probability, self.predicted, self.corrections = (SparseMask(width, height) for _ in self.STORED)
        self.shown, self.mask = SparseMask(width, height), SparseMask(width, height)
        self.regions: dict[Point, Region] = {}  # of the mask, by their first pixel, from the top down
        self._left_out = left_out
        self._finder = RegionFinder()
        self._composed: list[dict[TileKey, Array]] = [{}, {}, {}]
        self.region_at = self._finder.region_at

    def compose(self) -> None:
        layers = self.predicted, self.corrections, self._left_out
        changes = (changed_keys(old, new.tiles) for old, new in zip(self._composed, layers, strict=True))
        if not (keys := set[TileKey]().union(*changes)):
            return
        for key in keys:
            self.shown.put(key, shown := self._shown_tile(key, self.corrections.tile(key)))
            is_touched = key in self.corrections.tiles or key in self._left_out.tiles
            self.mask.put(key, (shown >= int(Shown.MODEL)).view(np.uint8) if is_touched else self.predicted.tile(key))
        self._composed = [dict(layer.tiles) for layer in layers]
        self.regions = {region.first_pixel: region for region in self._finder.find(self.mask)}

    def shown_with(self, key: TileKey, stroke: SparseMask, correction: Correction) -> Array:
        """That tile of `shown`, as it would be after a stroke."""
        return self._shown_tile(key, np.where(stroke.tile(key) != 0, np.uint8(correction), self.corrections.tile(key)))

    def _shown_tile(self, key: TileKey, corrections: Array) -> Array:
        return cv2.LUT(self.predicted.tile(key) + corrections * 2 + self._left_out.tile(key) * 8, _SHOWN)


# By predicted + 2 * correction + 8 * left out.
_SHOWN = np.zeros(256, np.uint8)
_SHOWN[1] = Shown.MODEL
_SHOWN[[2 * Correction.PAINTED, 2 * Correction.PAINTED + 1]] = Shown.ENGINEER
_SHOWN[[2 * Correction.ERASED + 1, 2 * Correction.CUT + 1]] = Shown.REMOVED
