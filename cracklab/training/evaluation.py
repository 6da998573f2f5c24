"""Scoring a model on labelled photos, through the same code that analyses them."""

from collections.abc import Callable, Iterable

import numpy as np

from cracklab.imaging.pyramid import Photo
from cracklab.labels.boxes import overlaps
from cracklab.labels.prediction import Prediction
from cracklab.training.examples import UNKNOWN, Example, LabelledPhoto
from cracklab.training.metrics import Tally


def whole_example(labelled: LabelledPhoto) -> Example:
    photo, labels = labelled.load()
    return Example(photo.read_all(), labels.read(labels.mask.bounds), labels.boxes, labels.complete)


def tally_examples(
    predict: Callable[[Photo], Prediction], examples: Iterable[Example], *, masks: bool = True, boxes: bool = True
) -> Tally:
    """`masks` and `boxes` say what the model can find."""
    tally = Tally()
    for example in examples:
        prediction = predict(Photo(example.rgb))
        if masks and (example.label != UNKNOWN).any():
            tally.add_mask(prediction.mask.to_dense() > 0, example.label)
            tally.add_probability(prediction.probability.to_dense(), example.label)
        if boxes:
            true, detections = example.all_boxes(), prediction.detections
            if not example.complete:  # a detection elsewhere may be right: nobody has looked
                drawn = np.array(true).reshape(-1, 4)
                detections = tuple(found for found in detections if (overlaps(found.box, drawn) > 0.1).any())
            tally.add_boxes(detections, true)
    return tally
