"""All the homographies of one surface, fitted together so that errors do not pile up along a strip.

The links fix the photos to each other. They leave open how the whole is tilted, which the cameras tell: a plane seen
through a pinhole has square pixels at one tilt only. A rectangle, a target or a drawing tells it more exactly.
Each picture is taken in shares of its longer side, from its middle.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import splu

from cracklab.arrays import Array

UNKNOWNS = 9  # of each picture: a small homography, and its focal length
MOST_ROUNDS, SETTLED = 60, 1e-3  # as a share of the cost
OUTLIER = 4.0  # standard deviations
SAMPLES = 48
SAMPLE_SHARE = 1e-3  # of their true distance, so that they stay where the solution is linear
_NUDGE = 1e-6
_BASIS = np.eye(9)[:8].reshape(8, 3, 3)


class Ties(NamedTuple):
    """One value for each link."""

    first: Array
    second: Array
    here: Array  # (L, 4, 2)
    there: Array
    error: Array  # in the second picture


class Priors(NamedTuple):
    """One value for each thing that is known about a picture's view of the plane. Spreads are standard deviations."""

    picture: Array
    squaring: Array  # (P, 3, 3) into the view that this is about
    focal: Array
    spreads: Array  # (P, 3) of its pixels' shape, of the sine of its tilt, and of the logarithm of its focal length


class Solution(NamedTuple):
    matrices: Array  # (N, 3, 3) onto the plane
    misfits: Array  # of each link, in shares of the second picture
    views: Array  # (P, 2) how far each prior's pixels are from square, and the sine of its tilt
    samples: Array  # (SAMPLES, N, 3, 3): other solutions, which are spread as this one is uncertain


def solve(start: Array, ties: Ties, priors: Priors) -> Solution:
    """By Levenberg-Marquardt, with less weight on whatever does not fit."""
    matrices, focals, damping = start, np.zeros(len(start)), 1e-2
    for _ in range(MOST_ROUNDS):
        errors = _tie_errors(matrices, ties), _prior_errors(matrices, focals, priors)
        weights = _weights(errors[0], OUTLIER * max(1, float(np.median(np.abs(errors[0]))))), _weights(errors[1])
        jacobian = _jacobian(matrices, focals, ties, priors, weights)
        cost, normal = float((flat := _weighted(errors, weights)) @ flat), (jacobian.T @ jacobian).tocsc()
        while True:
            factors = splu(normal + damping * sparse.identity(normal.shape[0], format="csc"), "MMD_AT_PLUS_A", 0)
            step = -factors.solve(jacobian.T @ flat).reshape(-1, UNKNOWNS)
            tried = _moved(matrices, step), focals + step[:, 8]
            after = _weighted((_tie_errors(tried[0], ties), _prior_errors(*tried, priors)), weights)
            if (gain := cost - float(after @ after)) > 0 or damping > 1e9:
                break
            damping *= 10
        if gain > 0:
            matrices, focals = tried
        if not gain > SETTLED * max(cost, 1) / len(start) ** 0.5 and (damping < 1 or not gain > 0):
            break
        damping = max(damping / 10, 1e-4)
    factors = splu(normal + 1e-4 * sparse.identity(normal.shape[0], format="csc"), "MMD_AT_PLUS_A", 0)
    noise = np.random.default_rng(0).standard_normal((len(flat), SAMPLES))
    steps = factors.solve(jacobian.T @ noise).T.reshape(SAMPLES, -1, UNKNOWNS)
    views = _prior_errors(matrices, focals, priors)[:, :4].reshape(-1, 2, 2) * priors.spreads[:, :2, None]
    misfits = np.hypot(*_tie_errors(matrices, ties).reshape(-1, 4, 2).T).mean(axis=0) * ties.error
    return Solution(matrices, misfits, np.hypot(*views.T).T, _moved(matrices, steps * SAMPLE_SHARE))


def _moved(matrices: Array, steps: Array) -> Array:
    return np.asarray(matrices @ (np.eye(3) + np.tensordot(steps[..., :8], _BASIS, 1)))


def _carried(matrices: Array, ties: Ties) -> tuple[Array, Array, Array]:
    """Each link's homography, and its places before and after it, as (L, 4, 3)."""
    across = np.linalg.inv(matrices)[ties.second] @ matrices[ties.first]
    here = np.pad(ties.here, ((0, 0), (0, 0), (0, 1)), constant_values=1)
    return across, here, here @ across.mT


def _tie_errors(matrices: Array, ties: Ties) -> Array:
    there = _carried(matrices, ties)[2]
    return np.asarray((there[..., :2] / there[..., 2:] - ties.there).reshape(-1, 8) / ties.error[:, None])


def _prior_errors(matrices: Array, focals: Array, priors: Priors) -> Array:
    """The plane's two axes, as the camera sees them, are equally long and at right angles."""
    axes = (priors.squaring @ np.linalg.inv(matrices)[priors.picture])[:, :, :2]
    axes[:, 2] *= (priors.focal * np.exp(focals[priors.picture].clip(-3, 3)))[:, None]
    (across, _), (both, down) = (axes.mT @ axes).transpose(1, 2, 0)
    mean = (across + down) / 2
    errors = (across - down) / 2 / mean, both / mean, *(axes[:, 2].T / np.sqrt(mean)), focals[priors.picture]
    return np.asarray(np.column_stack(errors) / priors.spreads[:, [0, 0, 1, 1, 2]])


def _weights(errors: Array, outlier: float = OUTLIER) -> Array:
    return np.asarray(1 / np.sqrt(1 + (errors**2).mean(axis=1, keepdims=True) / outlier**2))


def _weighted(errors: Sequence[Array], weights: Sequence[Array]) -> Array:
    return np.concatenate([(each * weight).ravel() for each, weight in zip(errors, weights, strict=True)])


def _jacobian(matrices: Array, focals: Array, ties: Ties, priors: Priors, weights: Sequence[Array]) -> sparse.csr_array:
    across, here, there = _carried(matrices, ties)

    def on_link(changes: Array) -> Array:
        """From (L, 8, 4, 3) changes of the carried places."""
        places = there[:, None]
        moves = (changes[..., :2] - changes[..., 2:] * places[..., :2] / places[..., 2:]) / places[..., 2:]
        return (
            np.pad(moves.reshape(-1, 8, 8).mT, ((0, 0), (0, 0), (0, 1))) * (weights[0] / ties.error[:, None])[..., None]
        )

    def blocks(values: Array, pictures: Array) -> sparse.bsr_array:
        shape = len(values) * values.shape[1], len(matrices) * UNKNOWNS
        return sparse.bsr_array((values, pictures, np.arange(len(values) + 1)), shape)

    before = _prior_errors(matrices, focals, priors)
    nudged = [_prior_errors(_moved(matrices, each), focals + each[8], priors) for each in _NUDGE * np.eye(UNKNOWNS)]
    on_priors = (np.stack(nudged, axis=-1) - before[..., None]) / _NUDGE * weights[1][..., None]
    on_first = blocks(on_link(here[:, None] @ (across[:, None] @ _BASIS).mT), ties.first)
    on_second = blocks(on_link(-there[:, None] @ _BASIS.mT), ties.second)
    return sparse.csr_array(sparse.vstack([on_first + on_second, blocks(on_priors, priors.picture)]))
