"""Photos that nobody has reviewed cannot say which model is right, but they show one that has changed too much."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

import numpy as np

from cracklab.arrays import Array
from cracklab.errors import PhotoError
from cracklab.labels.prediction import Prediction
from cracklab.labels.regions import RegionFinder
from cracklab.training.examples import LabelledPhoto
from cracklab.training.truth import cracks_of
from cracklab.training.views import Role, View

MOST_WITNESSES = 12
MOST_GROWTH, FEW = 1.5, (3, 10)  # and so many more findings, and possible cracks, always pass


def choose_witnesses(photos: Sequence[LabelledPhoto], budget_px: float) -> list[View]:
    """From all over the project."""
    views: list[View] = []
    for index in np.random.default_rng(0).permutation(len(photos))[:MOST_WITNESSES]:
        if sum(view.area_px for view in views) < budget_px:
            with suppress(PhotoError):
                views.append(View.of(photos[index], photos[index].load()[1], budget_px, Role.HELD_OUT))
    return views


def count_findings(predictions: Iterable[Prediction]) -> Array:
    """The cracks, each with all of its pieces, and the possible cracks."""
    counts = (
        [len(cracks_of(each.mask, each.links, RegionFinder())), len(RegionFinder().find(each.doubted))]
        for each in predictions
    )
    return np.asarray(sum(counts, np.zeros(2, int)))


def is_startling(before: Array, after: Array) -> bool:
    """Far more of either, or far fewer cracks."""
    return bool((after > MOST_GROWTH * before + FEW).any() or before[0] > 2 * after[0] + FEW[0])
