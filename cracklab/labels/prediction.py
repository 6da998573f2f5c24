"""What a model, or an imported label file, says about one photo."""

import math
from dataclasses import dataclass, replace

import numpy as np

from cracklab.labels.boxes import Detection
from cracklab.labels.gaps import close_gaps, fill_pinholes
from cracklab.labels.regions import Region, RegionFinder
from cracklab.labels.sparse import SparseMask

IMPORTED = "imported"
MIN_CRACK_SPAN_PX = 24
MIN_CONFIDENCE = 0.5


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


def confidence(region: Region, probability: SparseMask, threshold: float) -> float:
    """The chance that a region is a crack: a logistic fit to validation photos, on its size and mean probability."""
    values = region.values_in(probability)
    values = values[values >= probability_level(threshold)]  # not what was bridged, or painted on
    mean = float(values.mean()) / 255 if len(values) else threshold
    margin = (mean - threshold) / (1 - threshold)
    span = max(region.box.width, region.box.height) / _unit_px(probability)
    return 1 / (1 + math.exp(5.12 - 1.12 * math.log(span) - 3.09 * margin))


def cracks_at(probability: SparseMask, threshold: float) -> tuple[SparseMask, list[Detection]]:
    """The pixels at or over the threshold without short or doubtful specks, and each crack's box and confidence."""
    mask, level, cracks = SparseMask(probability.width, probability.height), probability_level(threshold), []
    mask.update({key: (tile >= level).view(np.uint8) for key, tile in probability.tiles.items()})
    fill_pinholes(mask)
    close_gaps(mask, finder := RegionFinder(), _unit_px(mask))
    for region in finder.find(mask):
        is_long = max(region.box.width, region.box.height) >= MIN_CRACK_SPAN_PX
        if is_long and (chance := confidence(region, probability, threshold)) >= MIN_CONFIDENCE:
            cracks.append(Detection(region.box, chance))
        else:
            region.fill(mask, 0)
    return mask, cracks


def mask_at(probability: SparseMask, threshold: float) -> SparseMask:
    return cracks_at(probability, threshold)[0]


def _unit_px(layer: SparseMask) -> float:
    """A large photo has longer gaps, and more places where something short happens to look like a crack."""
    return min(max(1, math.sqrt(max(layer.width, layer.height) / 1200)), 2.5)
