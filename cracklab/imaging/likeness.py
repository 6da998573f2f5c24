"""Telling near-duplicates: a burst, or the same view saved again, resized, or exposed differently."""

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo

SIDE = 32
SHIFT = 3  # how far two views may lie apart, in the SIDE samples across a photo
MIN_CORRELATION = 0.8


class Likenesses:
    """The photos seen so far, each as a tiny picture of its details."""

    def __init__(self) -> None:
        self._middles = np.zeros((0, (SIDE - 2 * SHIFT) ** 2), np.float32)

    def add(self, photo: Photo) -> int | None:
        """Returns the number, from 0, of the earlier photo that this one repeats."""
        grey = cv2.cvtColor(photo.read_all(photo.level_within(16 * SIDE)), cv2.COLOR_RGB2GRAY).astype(np.float32)
        small = cv2.resize(grey, (SIDE, SIDE), interpolation=cv2.INTER_AREA)
        details = cv2.GaussianBlur(small, (0, 0), 0.7) - cv2.GaussianBlur(small, (0, 0), 3)
        inner = SIDE - 2 * SHIFT
        views = _unit(np.lib.stride_tricks.sliding_window_view(details, (inner, inner)).reshape(-1, inner**2))
        correlations = (self._middles @ views.T).max(axis=1)
        self._middles = np.vstack([self._middles, views[len(views) // 2]])
        return int(correlations.argmax()) if (correlations >= MIN_CORRELATION).any() else None


def _unit(rows: Array) -> Array:
    centred = rows - rows.mean(axis=1, keepdims=True)
    return np.asarray(centred / (np.linalg.norm(centred, axis=1, keepdims=True) + 0.05))
