"""Fitting the second stage to labelled photos. It takes about a second, once the network has looked at them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo
from cracklab.inference.candidates import find_candidates
from cracklab.inference.features import features_of
from cracklab.inference.fitted import SecondStageFit
from cracklab.inference.fusion import fuse
from cracklab.inference.predictor import Predictor
from cracklab.training.examples import CRACK, UNKNOWN, Example
from cracklab.training.metrics import slack_px

PULL = 5e-3
NEWTON_STEPS = 12


class Lesson(NamedTuple):
    """One value for each point of a photo's candidates."""

    features: dict[str, Array]
    is_crack: Array


def lesson_from(predictor: Predictor, example: Example) -> Lesson | None:
    photo = Photo(example.rgb)
    layers, _ = predictor.look_at(photo)
    fused = fuse(layers, photo.width, photo.height, predictor.card.fitted.fusion)
    if not (found := find_candidates(fused, min(layers))):
        return None
    places = (found.points[:, ::-1] * (1 << found.level)).astype(int).clip(0, np.subtract(example.label.shape, 1))
    labelled = KDTree(np.argwhere(example.label == CRACK), balanced_tree=False, compact_nodes=False)
    is_crack = np.isfinite(labelled.query(places, distance_upper_bound=slack_px(example.label.shape))[0])
    is_known = is_crack | (example.label[*places.T] != UNKNOWN)
    features = features_of(found, photo, fused, layers)
    return Lesson({name: values[is_known] for name, values in features.items()}, is_crack[is_known])


def fit_second_stage(
    lessons: Sequence[Lesson], start: SecondStageFit | None = None, pull: float = PULL
) -> SecondStageFit:
    """Logistic regression by Newton's method. The weights are pulled towards those of `start`, or towards 0."""
    start, names = start or SecondStageFit(0, {}), list(lessons[0].features)
    values = np.stack([np.concatenate([lesson.features[name] for lesson in lessons]) for name in names], axis=1)
    values = np.column_stack([values, np.ones(len(values))])
    truth = np.concatenate([lesson.is_crack for lesson in lessons])
    prior = np.array([*(start.weights.get(name, 0) for name in names), start.bias], float)
    stiffness, weights = pull * (values.var(axis=0) + 1e-3), prior.copy()
    for _ in range(NEWTON_STEPS):
        chances = (1 + np.tanh(values @ weights / 2)) / 2
        slope = values.T @ (chances - truth) / len(truth) + stiffness * (weights - prior)
        curvature = (values.T * (chances * (1 - chances))) @ values / len(truth) + np.diag(stiffness)
        step = np.linalg.solve(curvature, slope)
        weights -= step / max(1, np.abs(values @ step).mean() / 2)  # a full step can overshoot
    *own, bias = weights.round(4).tolist()
    return SecondStageFit(bias, dict(zip(names, own, strict=True)))
