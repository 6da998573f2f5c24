"""How two photos may overlap, going by their landmarks. A guess proves nothing: a date stamp gives one too."""

from collections.abc import Iterator

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.surfaces.looks import Look
from cracklab.surfaces.plane import mapped

RATIO = 0.9  # of a match's distance to that of the next best
MOST_MATCHES, LEAST_MATCHES, MATCHES_TO_TILT = 500, 7, 14
MOST_GUESSES = 3
SLACK_PX = 4
MOST_SKEW = 0.45  # between what one match predicts for another and what that shows, as a tilt brings about
ROWS_AT_ONCE = 500


def guesses(first: Look, second: Look) -> Iterator[tuple[Array, int]]:
    """Homographies between the small copies, each with the number of its matches. No two rest on the same ones."""
    if min(len(first.points), len(second.points)) < LEAST_MATCHES:
        return
    own, other = _matches(first, second)
    here, there = first.points[own], second.points[other]
    agree = _agreement(here @ (1, 1j), there @ (1, 1j), second.frames[other] / first.frames[own])
    unused = np.ones(len(own), bool)
    for _ in range(MOST_GUESSES):
        support = (agree & unused).sum(axis=1) * unused
        if support.max(initial=0) < LEAST_MATCHES:
            return
        group = agree[support.argmax()] & unused
        if (matrix := _fitted(here[group], there[group])) is None:
            unused &= ~group
            continue
        fits = unused & (np.hypot(*(mapped(matrix, here) - there).T) < 2 * SLACK_PX)
        unused &= ~fits
        unused[support.argmax()] = False
        if fits.sum() >= LEAST_MATCHES:
            yield matrix, int(fits.sum())


def _matches(first: Look, second: Look) -> tuple[Array, Array]:
    """The clearest first. No place is in two of them."""
    own, others = (_unit(each.descriptors) for each in (first, second))
    nearest, ratios = [], []
    for start in range(0, len(own), ROWS_AT_ONCE):
        alike = own[start : start + ROWS_AT_ONCE] @ others.T
        at = np.arange(len(alike)), alike.argmax(axis=1)
        best, alike[at] = alike[at], 0
        nearest.append(at[1])
        ratios.append((1.0001 - best) / (1.0001 - alike.max(axis=1)))
    other, ratio = np.concatenate(nearest), np.concatenate(ratios)
    order = ratio.argsort()[: np.count_nonzero(ratio < RATIO**2)]
    for places in (first.points, second.points[other]):
        order = order[np.sort(np.unique(places[order] @ (1, 1j), return_index=True)[1])]
    return order[:MOST_MATCHES], other[order[:MOST_MATCHES]]


def _unit(descriptors: Array) -> Array:
    rows = descriptors.astype(np.float32)
    return np.asarray(rows / np.linalg.norm(rows, axis=1, keepdims=True).clip(1))


def _agreement(here: Array, there: Array, turns: Array) -> Array:
    """A single match tells a shift, a turn and a zoom. This says which others bear each one out."""
    here, there = here.astype(np.complex64), there.astype(np.complex64)
    expected = turns[:, None] * (here - here[:, None])
    lies_right = np.abs(there - there[:, None] - expected) < MOST_SKEW * np.abs(expected) + SLACK_PX
    return np.asarray(lies_right & (np.abs(turns / turns[:, None] - 1) < MOST_SKEW))


def _fitted(here: Array, there: Array) -> Array | None:
    """A tilt that rests on few matches goes astray just beyond them."""
    matrix, fits = cv2.findHomography(here, there, cv2.USAC_MAGSAC, SLACK_PX, maxIters=1000)
    if matrix is not None and fits.sum() >= MATCHES_TO_TILT:
        return np.asarray(matrix)
    affine, _ = cv2.estimateAffine2D(here, there, ransacReprojThreshold=SLACK_PX, maxIters=500)
    return None if affine is None else np.vstack([affine, (0, 0, 1)])
