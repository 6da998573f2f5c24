"""Scoring a model on labelled photos, through the same code that analyses them."""

from collections.abc import Callable, Iterable

import numpy as np

from cracklab.imaging.pyramid import Photo
from cracklab.labels.boxes import overlaps
from cracklab.labels.prediction import Prediction
from cracklab.training.examples import UNKNOWN, Example, LabelledPhoto, Labels
from cracklab.training.metrics import Tally
from cracklab.training.truth import Truth


def whole_example(labelled: LabelledPhoto) -> Example:
    return example_from(*labelled.load())


def example_from(photo: Photo, labels: Labels) -> Example:
    return Example(photo.read_all(), labels.read(labels.mask.bounds), labels.boxes, labels.complete)


def tally_examples(
    predict: Callable[[Photo], Prediction], examples: Iterable[Example], *, masks: bool = True, boxes: bool = True
) -> Tally:
    """`masks` and `boxes` say what the model can find."""
    pairs = ((predict(Photo(example.rgb)), Truth.of(example)) for example in examples)
    return Tally.of_all(tally_photo(*pair, masks=masks, boxes=boxes) for pair in pairs)


def tally_photo(prediction: Prediction, truth: Truth, *, masks: bool, boxes: bool) -> Tally:
    tally, label = Tally(), truth.label.to_dense()
    if masks and (label != UNKNOWN).any():
        tally.add_mask(prediction.mask, truth, prediction.links)
        tally.add_probability(prediction.probability.to_dense(), label)
    if boxes:
        detections = prediction.detections
        if not truth.complete:  # a detection elsewhere may be right: nobody has looked
            drawn = np.array(truth.boxes).reshape(-1, 4)
            detections = tuple(found for found in detections if (overlaps(found.box, drawn) > 0.1).any())
        tally.add_boxes(detections, truth.boxes)
    return tally
