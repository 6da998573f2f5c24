"""What a model, or an imported label file, says about one photo."""

from dataclasses import dataclass, replace

import numpy as np

from cracklab.labels.boxes import Detection
from cracklab.labels.regions import RegionFinder
from cracklab.labels.sparse import SparseMask

IMPORTED = "imported"
MIN_CRACK_SPAN_PX = 24


@dataclass(frozen=True)
class Prediction:
    """Never edited: corrections are a layer of their own."""

    source: str  # the model's id, IMPORTED, or empty before any analysis
    mask: SparseMask  # 1 on cracks
    probability: SparseMask  # 0..255, and 0 wherever it is negligible
    detections: tuple[Detection, ...] = ()
    threshold: float = 0.5  # the model's own
    mask_threshold: float | None = None  # the one that `mask` was made with, if it is another

    @classmethod
    def none(cls, width: int, height: int) -> "Prediction":
        return cls("", SparseMask(width, height), SparseMask(width, height))

    @classmethod
    def given(cls, mask: SparseMask) -> "Prediction":
        return cls(IMPORTED, mask, SparseMask(mask.width, mask.height))

    @property
    def is_from_model(self) -> bool:
        return self.source not in ("", IMPORTED)

    def at(self, threshold: float | None) -> "Prediction":
        """With the mask for another threshold; None is the model's own."""
        return replace(self, mask=mask_at(self.probability, threshold or self.threshold), mask_threshold=threshold)


def probability_level(threshold: float) -> int:
    return max(1, int(threshold * 255))


def mask_at(probability: SparseMask, threshold: float) -> SparseMask:
    """The pixels at or over the threshold, without specks that are too short to be called cracks."""
    mask, level = SparseMask(probability.width, probability.height), probability_level(threshold)
    mask.update({key: (tile >= level).view(np.uint8) for key, tile in probability.tiles.items()})
    for region in RegionFinder().find(mask):
        if max(region.box.width, region.box.height) < MIN_CRACK_SPAN_PX:
            region.fill(mask, 0)
    return mask
