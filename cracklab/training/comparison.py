"""Pictures of what two models find in the same place."""

import base64
from collections.abc import Sequence

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo
from cracklab.inference.predictor import Predictor
from cracklab.labels.prediction import Prediction
from cracklab.review.review import POSSIBLE_CRACK_SCORE
from cracklab.training.examples import CRACK, UNKNOWN, Example
from cracklab.training.plan import Changed, Comparison
from cracklab.training.trials import Trial
from cracklab.training.views import Role

SIDE_PX = 320
MODEL_RGB = (255, 138, 0)
MAX_SEARCHED_PX = 6e6
MOST_CHANGED, MOST_SEARCHED = 4, 12


class LiveComparison:
    """Watches the held-out crop in which the model in use errs the most."""

    def __init__(self, rival: Predictor, held_out: Sequence[Example]) -> None:
        errors = (
            (example, (_found(rival, example.rgb) != (example.label == CRACK)) & (example.label != UNKNOWN))
            for example in _some(held_out)
        )
        _, window, example = max(((*_busiest(wrong), example) for example, wrong in errors), key=lambda each: each[0])
        self._name, self._rgb = example.name, np.ascontiguousarray(example.rgb[window])
        self._before = _picture(self._rgb, _found(rival, self._rgb))

    def against(self, predictor: Predictor) -> Comparison:
        return Comparison(self._name, self._before, _picture(self._rgb, _found(predictor, self._rgb)))


def most_changed(old: Trial, new: Trial, *, all_held_out: bool) -> list[Changed]:
    """As each sees the whole photo."""
    changes = []
    for view, answer in [*new.answers.items()][:MOST_SEARCHED]:
        before, after = (
            _shown(old.answers[view].sighting.prediction(old.card)),
            _shown(answer.sighting.prediction(new.card)),
        )
        # A crack that only grew or shrank by a pixel has not changed.
        near_before, near_after = (cv2.dilate(each, np.ones((7, 7), np.uint8)) for each in (before, after))
        amount, window = _busiest((before > near_after) | (after > near_before))
        if amount:
            changes.append((amount, view, window, before[window].copy(), after[window].copy()))
    found = []
    for _, view, window, *masks in sorted(changes, key=lambda change: -change[0])[:MOST_CHANGED]:
        rgb = view.example().rgb[window]
        role = "held out" if all_held_out or view.role == Role.HELD_OUT else "learned from"
        found.append(Changed(f"{view.labelled.name} ({role})", *(_picture(rgb, mask) for mask in masks)))
    return found


def _some(examples: Sequence[Example]) -> Sequence[Example]:
    return examples[:: int(sum(example.label.size for example in examples) / MAX_SEARCHED_PX) + 1]


def _found(predictor: Predictor, rgb: Array) -> Array:
    return _shown(predictor.predict(Photo(rgb)))


def _shown(prediction: Prediction) -> Array:
    """The mask; or from a model that finds none, the outlines of its boxes."""
    found = prediction.mask.to_dense()
    for box, score in () if prediction.probability.tiles else prediction.detections:
        if score >= POSSIBLE_CRACK_SCORE:
            cv2.rectangle(found, box[:2], (box.x1 - 1, box.y1 - 1), (1,), 2)
    return found


def _busiest(where: Array) -> tuple[float, tuple[slice, slice]]:
    """How many of these pixels lie in the window that holds the most, and that window."""
    height, width = (min(side, SIDE_PX) for side in where.shape)
    sums = cv2.integral(where.astype(np.uint8))
    inside = sums[height:, width:] + sums[:-height, :-width] - sums[height:, :-width] - sums[:-height, width:]
    top, left = np.unravel_index(inside.argmax(), inside.shape)
    return float(inside.max()), (slice(top, top + height), slice(left, left + width))


def _picture(rgb: Array, found: Array) -> str:
    shown = np.where(found[..., None] > 0, np.array(MODEL_RGB, np.uint8), rgb)
    return base64.b64encode(cv2.imencode(".jpg", cv2.cvtColor(shown, cv2.COLOR_RGB2BGR))[1].tobytes()).decode()
