"""Telling labels that belong to another photo, or to this one turned or shifted."""

from collections.abc import Sequence

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.training.examples import CRACK, Example

MISFIT = "its labels do not lie on lines in the photo"
CELL_PX, LEAST_CELLS, MOST_PIXELS = 24, 8, 60_000
SHIFT_PX, SHIFTS = 37, 12
LEAST_SHARE = 0.45  # of the cells. By chance, it is 3 in 13


def labels_fit(pieces: Sequence[Example]) -> bool:
    """Along most of a right label, the photo is darker or lighter than under nearly every shifted copy of it."""
    stands_out = np.concatenate([np.zeros((0, 2)), *(_stands_out(piece) for piece in pieces if piece.has_cracks)])
    return len(stands_out) < LEAST_CELLS or bool(stands_out.mean(axis=0).max() >= LEAST_SHARE)


def _stands_out(piece: Example) -> Array:
    """For each cell that a label runs through: as a line, and by darkness alone, as a wide crack does."""
    if (found := cv2.findNonZero((piece.label == CRACK).view(np.uint8))) is None:
        return np.zeros((0, 2))
    points = found.reshape(-1, 2)[:: len(found) // MOST_PIXELS + 1]
    _, cell, counts = np.unique(points // CELL_PX @ (1, 1 << 20), return_inverse=True, return_counts=True)
    grey = cv2.cvtColor(piece.rgb, cv2.COLOR_RGB2GRAY)
    contrast = cv2.absdiff(cv2.blur(grey, (3, 3)), cv2.blur(grey, (41, 41)))
    angles = np.arange(SHIFTS) * 2 * np.pi / SHIFTS
    shifts = np.vstack([(0, 0), SHIFT_PX * np.column_stack([np.cos(angles), np.sin(angles)])]).round().astype(int)
    places = [((points + each)[:, ::-1] % grey.shape).T for each in shifts]
    sums = np.array([[np.bincount(cell, look[*each]) for each in places] for look in (contrast, 255 - grey)])
    return np.asarray(((sums[:, 1:] >= sums[:, :1]).sum(axis=1) <= 2).T[counts >= counts.mean() / 2])
