"""What a network saw in a photo. A prediction follows from it, under any second stage, without the photo."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np

from cracklab.arrays import Array
from cracklab.inference.detections import box_of_chain, distinct, doubted_too, merge_scales
from cracklab.inference.model_file import Card
from cracklab.labels.boxes import Detection
from cracklab.labels.prediction import Prediction, cracks_at
from cracklab.labels.sparse import SparseMask

if TYPE_CHECKING:  # SciPy takes a quarter of a second to import, and a close-up needs none of it
    from cracklab.inference.candidates import Candidates

# A close-up shows too little around a crack for the second stage, whose say grows between these mean sides.
CLOSE_UP_PX = (500, 900)


def is_close_up(say: float) -> bool:
    return say <= 0.5


def say_in(width: int, height: int) -> float:
    """The second stage's, from 0 to 1."""
    return float(np.interp(math.sqrt(width * height), CLOSE_UP_PX, (0, 1)))


@dataclass(frozen=True)
class Sighting:
    fused: SparseMask  # the network's probability, from all scales
    detections: Mapping[int, list[Detection]]  # by level
    say: float
    candidates: "Candidates | None" = None
    features: Mapping[str, Array] = field(default_factory=dict)  # of the candidates' points
    other_boxes: tuple[Detection, ...] | None = None  # from another model, in place of this one's

    def prediction(self, card: Card, source: str = "") -> Prediction:
        fitted, probability = card.fitted, self.fused
        if self.say and self.candidates:
            from cracklab.inference.second_stage import judged

            # With a part of the say, it could not drop what the engineer has taught it to drop.
            say = 1 if fitted.second_stage.memory.odds and not is_close_up(self.say) else self.say
            probability = judged(self.fused, self.candidates, self.features, fitted.second_stage, say)
        confidence = fitted.confidence if is_close_up(self.say) else fitted.whole_confidence
        cracks, detections = cracks_at(probability, card.threshold, confidence), dict(self.detections)
        if card.box_level is None and probability is not self.fused:
            detections = {level: doubted_too(found, self.fused, probability) for level, found in detections.items()}
        merged = merge_scales(detections, cracks.boxes, card.box_level, fitted.fusion.mask_vote)
        if merged and card.box_level is None:
            merged += [box_of_chain(chain, probability, min(detections)) for chain in cracks.chains]
        boxes = distinct(merged, self.fused.bounds) if self.other_boxes is None else self.other_boxes
        pixels = cracks.mask, probability, cracks.doubted
        return Prediction(source, *pixels, cracks.links, boxes, card.threshold, confidence)
