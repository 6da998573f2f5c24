"""A brush stroke in progress. It shows at once, and changes the review only when it ends."""

from cracklab.arrays import Array
from cracklab.labels.classes import CRACK, DefectClass
from cracklab.labels.shapes import Patch
from cracklab.labels.sparse import SparseMask, TileKey, tile_keys
from cracklab.review.layers import Correction
from cracklab.review.review import Review


class Stroke:
    def __init__(self, review: Review, correction: Correction, defect_class: DefectClass = CRACK) -> None:
        self.where, self.correction, self.defect_class = review.blank_mask(), correction, defect_class
        self._shown: dict[TileKey, Array] = {}

    def add(self, review: Review, patch: Patch) -> None:
        self.where.paint(*patch, 1)
        for key in tile_keys(patch.box.clipped(review.bounds)):
            self._shown[key] = review.layers(self.defect_class.name).shown_with(key, self.where, self.correction)

    def shown_over(self, review: Review) -> SparseMask:
        (shown := review.layers(self.defect_class.name).shown.copy()).tiles.update(self._shown)
        return shown
