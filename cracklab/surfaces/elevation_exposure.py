"""Evening out the brightness and colour of overlapping photos, so that their seams do not pass for joints."""

from collections.abc import Sequence

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.surfaces.layout import Placement
from cracklab.surfaces.plane import inside, mapped

CELLS = 24  # along each side of a photo
LEAST_SHARED_CELLS = 8
PULL = 0.02  # towards each photo as it was taken, against 1 for a full overlap. It stops a drift along a strip
MOST_GAIN = 1.5


def colours_of(rgb: Array) -> Array:
    """(CELLS, CELLS, 3), as logarithms."""
    return np.log(cv2.resize(rgb, (CELLS, CELLS), interpolation=cv2.INTER_AREA).astype(np.float32) + 1)


def gains(photos: Sequence[Placement], colours: Sequence[Array]) -> Array:
    """(N, 3): for each photo, the factors for red, green and blue that make the overlaps agree best."""
    low, high = (np.array([end(each.outline, axis=0) for each in photos]).reshape(-1, 2) for end in (np.min, np.max))
    cells = (np.indices((CELLS, CELLS))[::-1].reshape(2, -1).T + 0.5) / CELLS
    normal, wanted = PULL * np.eye(len(photos)), np.zeros((len(photos), 3))
    for own, photo in enumerate(photos):
        places = mapped(photo.matrix, cells * photo.size)
        for other in np.flatnonzero((low < high[own]).all(axis=1) & (high > low[own]).all(axis=1)).tolist():
            if other == own or (shared := inside(photos[other].outline, places)).sum() < LEAST_SHARED_CELLS:
                continue
            there = mapped(photos[other].inverse, places[shared]) / photos[other].size * CELLS
            x, y = there.astype(int).clip(0, CELLS - 1).T
            step = np.median(colours[other][y, x] - colours[own].reshape(-1, 3)[shared], axis=0)
            weight = shared.mean()
            normal[np.ix_((own, other), (own, other))] += weight * np.array([(1, -1), (-1, 1)])
            wanted[[own, other]] += weight * np.array([step, -step])
    logarithms = np.linalg.solve(normal, wanted)
    brightness = logarithms.mean(axis=1, keepdims=True)  # a limit on each colour by itself would tint the photo
    return np.asarray(np.exp(logarithms - brightness) * np.exp(brightness).clip(1 / MOST_GAIN, MOST_GAIN))
