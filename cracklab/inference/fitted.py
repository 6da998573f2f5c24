"""The numbers that were fitted to a set of weights. They stand on the model's card, and fine-tuning passes them on."""

from collections.abc import Mapping
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct, json

from cracklab.arrays import Array
from cracklab.inference.memory import Memory
from cracklab.labels.prediction import ConfidenceFit, Share
from cracklab_resources import SECOND_STAGE

Level = Annotated[int, Meta(ge=1, le=254)]  # a probability, of 255
Halo = Annotated[int, Meta(ge=32, le=256, multiple_of=32)]
HAIRLINE_ODDS = 2.0
HAIRLINE_HALF_WIDTHS_PX = (1.5, 2.5)
CLEAR_AT_FULL_SIZE = (0.4, 0.8)


class FusionFit(Struct, frozen=True):
    weights: tuple[Share, Share, Share]  # of the three scales, from the finest up
    half_level: Level  # the weighted mean that becomes a probability of a half
    ridge_share: Share  # a pixel weaker than this share of its strongest neighbour is dropped
    mask_vote: Share  # the mask's part in the score of a box that both the mask and the detector found

    def __post_init__(self) -> None:
        if sum(self.weights) > 1.001:
            raise ValueError("the weights add up to more than 1")


class CascadeFit(Struct, frozen=True):
    trace_level: Level  # at a coarse scale, this much calls for a look at the finest
    follow_level: Level  # at the finest scale, a crack this strong is followed into the next tile
    halo_px: Halo


class SecondStageFit(Struct, frozen=True):
    """A logistic fit of whether a point of a candidate lies on a crack."""

    bias: float
    weights: dict[str, float]  # by the feature's name
    memory: Memory = Memory()

    def odds(self, features: Mapping[str, Array], say: float = 1) -> Array:
        """Their logarithm, for each point, before the memory. With little `say`, no hairline needs saving."""
        weighted = [self.weights.get(name, 0) * features[name].astype(float) for name in sorted(features)]
        return np.asarray(np.sum(weighted, axis=0) + self.bias + say * HAIRLINE_ODDS * _is_lone_hairline(features))


def _is_lone_hairline(features: Mapping[str, Array]) -> Array:
    """From 0 to 1: thin, and steadily clear at full size alone. The fit would hold it against it that it is so fine."""
    is_thin = np.interp(features["long width"], np.log1p(HAIRLINE_HALF_WIDTHS_PX), (1, 0))
    return np.asarray(
        is_thin * np.interp(features["long fine"], CLEAR_AT_FULL_SIZE, (0, 1)) * (1 - features["long middle"])
    )


class Fitted(Struct, frozen=True):
    fusion: FusionFit
    cascade: CascadeFit
    second_stage: SecondStageFit
    confidence: ConfidenceFit  # in close-ups
    whole_confidence: ConfidenceFit  # after the second stage
    halo_px: Halo  # context that is computed around a tile's core and thrown away


FOR_NEW_NETWORKS = Fitted(
    FusionFit((0.45, 0.35, 0.2), half_level=84, ridge_share=0.72, mask_vote=0.75),
    CascadeFit(trace_level=12, follow_level=40, halo_px=64),
    json.decode(SECOND_STAGE.read_bytes(), type=SecondStageFit),
    ConfidenceFit(bias=-5.12, span_weight=1.12, margin_weight=3.09, minimum=0.5, bridge_px=26, link_px=400),
    ConfidenceFit(bias=-4.1, span_weight=0.67, margin_weight=1.85, minimum=0.35, bridge_px=32, link_px=400),
    halo_px=96,
)
