"""Lessons drawn from a model's own answers: its false alarms, cracks that nobody labelled, and unlabelled photos."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import cv2
import numpy as np
from skimage.filters import apply_hysteresis_threshold

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo
from cracklab.inference.fusion import SCALES
from cracklab.labels.prediction import Prediction
from cracklab.training.examples import CRACK, SOUND, UNKNOWN, Example, grown

Probability = Callable[[Array], Array]  # RGB -> 0..255
FAINT, LIKELY, SHOWN, SURE = 20, 90, 115, 200
MIN_SURE_PX = 60


def mine(probability: Probability, labelled: Sequence[Example], unlabelled: Sequence[Example]) -> list[Example]:
    """What to train on next."""
    guessed = (_model_labelled(probability, example.rgb) for example in unlabelled)
    return [*(_revised(probability, example) for example in labelled), *filter(None, guessed)]


def filled_in(probability: Probability, example: Example) -> Example:
    """A piece that the engineer has only touched, with what a model is sure of wherever the engineer said nothing.

    A model that learned from strokes alone would drift everywhere else, and strokes alone would not show it.
    """
    if not example.is_touched:
        return example
    assert example.corrected is not None
    answers = probability(example.rgb)
    # With the faint stretches of its sure cracks. They are the first to go when strokes erase faint lines.
    own = np.where(apply_hysteresis_threshold(answers, SHOWN, SURE), CRACK, grown(answers >= FAINT, 3) * UNKNOWN)
    is_open = ~grown(example.corrected, 4) & (True if example.left_out is None else ~example.left_out)
    return replace(example, label=np.where(is_open, own, example.label).astype(np.uint8), corrected=None)


def as_seen(example: Example, prediction: Prediction) -> Example:
    """`filled_in`, with a prediction for the whole of it."""
    return filled_in(lambda _: prediction.probability.to_dense(), example)


def _revised(probability: Probability, example: Example) -> Example:
    if example.is_sound:
        alarms = _seen_at_any_scale(probability, example.rgb)
        return replace(example, false_alarms=alarms) if alarms.any() else example
    found = probability(example.rgb) >= LIKELY
    # People label the main crack and skip its faint branches. Finding those must not be punished.
    true = example.label == CRACK
    count, parts = cv2.connectedComponents((found | true).view(np.uint8))
    touches_label = np.bincount(parts[true], minlength=count) > 0
    branches = touches_label[parts] & ~grown(true, 4)
    doubtful = grown(branches, 2) & (example.label == SOUND)
    return replace(example, label=np.where(doubtful, UNKNOWN, example.label).astype(np.uint8))


def _seen_at_any_scale(probability: Probability, rgb: Array) -> Array:
    """A wide joint may look like a crack only from afar."""
    photo = Photo(rgb)
    answers = (cv2.resize(probability(photo.read_all(level)), rgb.shape[1::-1]) for level in range(SCALES))
    return np.asarray(np.any([each >= LIKELY for each in answers], axis=0))


def _model_labelled(probability: Probability, rgb: Array) -> Example | None:
    """Only what the model says of the photo and of its mirror image alike is taken as known."""
    plain, mirrored = probability(rgb), probability(np.ascontiguousarray(rgb.swapaxes(0, 1))).T
    mean = cv2.addWeighted(plain, 0.5, mirrored, 0.5, 0)
    if np.count_nonzero(mean >= SURE) < MIN_SURE_PX:
        return None
    crack = apply_hysteresis_threshold(mean, LIKELY, SURE)
    label = (grown(np.maximum(plain, mirrored) >= FAINT, 3) & ~grown(crack, 3)) * np.uint8(UNKNOWN)
    label[crack] = CRACK
    return Example(rgb, label, weight=0.35)
