"""Fitting one class's head to marked photos. It takes a fraction of a second, and needs no torch."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np
import safetensors.numpy
from scipy.optimize import minimize
from scipy.special import expit

from cracklab.areas.encoder import PATCH_PX, STEP
from cracklab.areas.views import View
from cracklab.arrays import Array
from cracklab.inference.area_head import FEATURES, AreaHead
from cracklab_resources import SOUND_PATCHES

MOST_ROWS, ROWS_PER_VIEW = 24_000, 500
SOUND_SHARE = 0.45  # what the bundled patches of sound surfaces weigh, against the engineer's photos
PULL = 0.02
ROUNDS = 15
THICK_PX = 1.2 * PATCH_PX  # the typical depth of a pixel in its area, from which on a class is smoothed
SMOOTHING = 0.8


@dataclass(frozen=True, eq=False)
class MarkedView:
    view: View
    masks: Mapping[str, Array]  # boolean, by the name of each class that is known in it
    known: Array  # boolean; false where the photo is left out

    def shares(self, name: str) -> Array:
        """Of each patch that the class covers."""
        return self._pooled(self.masks[name])

    @property
    def known_patches(self) -> Array:
        return self._pooled(self.known) > 0.5

    def shows(self, name: str) -> bool:
        return bool((self.shares(name) * self.known_patches).any())

    def checksum(self, name: str) -> int:
        return zlib.crc32(self.masks[name].data, zlib.crc32(self.view.rgb.data))

    def _pooled(self, where: Array) -> Array:
        return cv2.resize(where.astype(np.float32), self.view.steps.shape[1::-1], interpolation=cv2.INTER_AREA)


@dataclass(frozen=True)
class Rows:
    """A sample of patches. Each stands for `count` of them."""

    steps: Array
    share: Array
    count: Array

    @classmethod
    def of(cls, marked: MarkedView, name: str, views: int) -> "Rows":
        """Of one of so many `views`. Up to half of the rows are from the class and its surroundings."""
        shares, known, room = marked.shares(name), marked.known_patches, min(ROWS_PER_VIEW, MOST_ROWS // views)
        is_near, rng = cv2.dilate(shares, np.ones((3, 3), np.uint8)) > 0, np.random.default_rng(0)
        groups = [np.flatnonzero(known & where) for where in (is_near, ~is_near)]
        samples = [rng.permutation(group)[: room // 2] for group in groups]
        counts = [len(group) / max(len(sample), 1) for group, sample in zip(groups, samples, strict=True)]
        chosen = np.concatenate(samples)
        steps = marked.view.steps_in_context.reshape(-1, FEATURES)[chosen]
        return cls(steps, shares.ravel()[chosen], np.repeat(counts, [*map(len, samples)]))


def fit(samples: Sequence[Rows], teaches: Array, start: Array | None = None, firmness: float = 1.0) -> Array:
    """Several logistic regressions at the cost of two, each pulled towards `start`.

    `teaches` is (fits, samples) boolean, and gives each fit an example. Returns each one's weights and then its bias.
    """
    sound, sizes = _sound_patches(), [len(each.count) for each in samples]
    count = np.repeat(teaches, sizes, axis=1) * np.concatenate([each.count for each in samples])
    count = np.hstack([count, np.outer(count.sum(axis=1), np.full(len(sound), SOUND_SHARE / len(sound)))])
    share = np.concatenate([*(each.share for each in samples), np.zeros(len(sound))])
    yes = count * share * np.sqrt(count.sum(axis=1) / (count @ share))[:, None]  # a rare class weighs more
    both = yes + count * (1 - share)
    yes, both = ((each / both.sum(axis=1, keepdims=True)).astype(np.float32) for each in (yes, both))
    features = np.concatenate([*(each.steps for each in samples), sound]) * np.float32(STEP)
    features -= (mean := both.mean(axis=0) @ features)
    centre = np.zeros(FEATURES + 1) if start is None else np.append(start[:-1], start[-1] + mean @ start[:-1])
    pull = np.append(np.full(FEATURES, PULL * firmness), 0)
    scale = np.append(np.ones(FEATURES), 5)  # so that the bias moves as quickly as the weights

    def loss(flat: Array) -> tuple[float, Array]:
        change = flat.reshape(len(teaches), -1)
        weights = (centre + change * scale).astype(np.float32)
        odds = (features @ weights[:, :-1].T).T + weights[:, -1:]
        errors = (chances := expit(odds)) * both - yes
        softplus = np.maximum(odds, 0) - np.log(np.maximum(chances, 1 - chances))
        value = (softplus * both - odds * yes).sum(dtype=float) + (pull * change**2).sum() / 2
        return value, (np.column_stack([errors @ features, errors.sum(axis=1)]) * scale + pull * change).ravel()

    found = minimize(
        loss, np.zeros(len(teaches) * len(centre)), jac=True, method="L-BFGS-B", options={"maxiter": ROUNDS}
    )
    weights = centre + found.x.reshape(len(teaches), -1) * scale
    return np.column_stack([weights[:, :-1], weights[:, -1] - weights[:, :-1] @ mean])


def sound_odds(head: AreaHead) -> Array:
    return np.asarray(_sound_patches() @ np.array(head.weights, np.float32) * STEP + head.bias)


def smoothing_for(masks: Sequence[Array]) -> float:
    """Smoothing steadies a broad class, and would wipe out a thin one."""
    depths = [cv2.distanceTransform(each.view(np.uint8), cv2.DIST_L2, 3)[each] for each in masks if each.any()]
    return SMOOTHING if np.median([np.percentile(each, 75) for each in depths]) >= THICK_PX else 0.0


@cache
def _sound_patches() -> Array:
    return safetensors.numpy.load_file(SOUND_PATCHES)["steps"]
