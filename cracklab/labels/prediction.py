"""What a model, or an imported label file, says about one photo."""

import math
from dataclasses import dataclass, replace
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct

from cracklab.labels.boxes import Detection
from cracklab.labels.gaps import close_gaps, fill_pinholes
from cracklab.labels.regions import Region, RegionFinder
from cracklab.labels.sparse import SparseMask

IMPORTED = "imported"
MIN_CRACK_SPAN_PX = 24
Share = Annotated[float, Meta(ge=0, le=1)]
Weight = Annotated[float, Meta(ge=-30, le=30)]


class ConfidenceFit(Struct, frozen=True):
    """A logistic fit of whether a region is a crack, to its span and to its mean probability."""

    bias: Weight
    span_weight: Weight
    margin_weight: Weight
    minimum: Share  # a less likely region is dropped

    def chance(self, region: Region, probability: SparseMask, threshold: float) -> float:
        values = region.values_in(probability)
        values = values[values >= probability_level(threshold)]  # not what was bridged, or painted on
        mean = float(values.mean()) / 255 if len(values) else threshold
        margin = (mean - threshold) / (1 - threshold)
        span = region.box.span / _unit_px(probability)
        return 1 / (1 + math.exp(-self.bias - self.span_weight * math.log(span) - self.margin_weight * margin))


@dataclass(frozen=True)
class Prediction:
    """Never edited: corrections are a layer of their own."""

    source: str  # the model's id, IMPORTED, or empty before any analysis
    mask: SparseMask  # 1 on cracks
    probability: SparseMask  # 0..255, and 0 wherever it is negligible
    detections: tuple[Detection, ...] = ()
    threshold: float = 0.5  # the model's own
    confidence: ConfidenceFit | None = None  # None unless it is from a model

    @classmethod
    def none(cls, width: int, height: int) -> "Prediction":
        return cls("", SparseMask(width, height), SparseMask(width, height))

    @classmethod
    def given(cls, mask: SparseMask) -> "Prediction":
        return cls(IMPORTED, mask, SparseMask(mask.width, mask.height))

    def at(self, threshold: float) -> "Prediction":
        """A model's prediction, with the mask for another threshold."""
        assert self.confidence
        return replace(self, mask=cracks_at(self.probability, threshold, self.confidence)[0])


def probability_level(threshold: float) -> int:
    return max(1, int(threshold * 255))


def cracks_at(probability: SparseMask, threshold: float, fit: ConfidenceFit) -> tuple[SparseMask, list[Detection]]:
    """The pixels at or over the threshold without short or doubtful specks, and each crack's box and confidence."""
    mask, level, cracks = SparseMask(probability.width, probability.height), probability_level(threshold), []
    mask.update({key: (tile >= level).view(np.uint8) for key, tile in probability.tiles.items()})
    fill_pinholes(mask)
    close_gaps(mask, finder := RegionFinder(), _unit_px(mask))
    for region in finder.find(mask):
        is_long = region.box.span >= MIN_CRACK_SPAN_PX
        if is_long and (chance := fit.chance(region, probability, threshold)) >= fit.minimum:
            cracks.append(Detection(region.box, chance))
        else:
            region.fill(mask, 0)
    return mask, cracks


def _unit_px(layer: SparseMask) -> float:
    """A large photo has longer gaps, and more places where something short happens to look like a crack."""
    return min(max(1, math.sqrt(max(layer.width, layer.height) / 1200)), 2.5)
