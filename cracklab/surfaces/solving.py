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
LEAST_DAMPING = 1e-6  # holds the whole in place, which nothing else does
HOLD = 1e20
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
    is_firm: Array  # the engineer said so, and it keeps its weight however badly it fits


class Solution(NamedTuple):
    matrices: Array  # (N, 3, 3) onto the plane
    misfits: Array  # of each link, in shares of the second picture
    views: Array  # (P, 2) how far each prior's pixels are from square, and the sine of its tilt
    samples: Array  # (SAMPLES, N, 3, 3): other solutions, which are spread as this one is uncertain


@np.errstate(all="ignore")  # a step that goes astray is not taken
def solve(start: Array, ties: Ties, priors: Priors, is_fixed: Array) -> Solution:
    """By Levenberg-Marquardt, with less weight on whatever does not fit."""
    held = sparse.diags(np.repeat(is_fixed * HOLD, UNKNOWNS))
    starts = start, _closed_up(start, ties, np.ones(len(ties.error)), is_fixed)
    matrices = min(starts, key=lambda each: np.nan_to_num((_tie_errors(each, ties) ** 2).sum(), nan=np.inf))
    focals, damping = np.zeros(len(start)), 1e-2
    for _ in range(MOST_ROUNDS):
        errors = _tie_errors(matrices, ties), _prior_errors(matrices, focals, priors)
        outlier = OUTLIER * max(1, float(np.median(np.abs(errors[0]))))
        weights = _weights(errors[0], outlier), np.maximum(_weights(errors[1], OUTLIER), priors.is_firm[:, None])
        jacobian = _jacobian(matrices, focals, ties, priors, weights)
        cost, normal = float((flat := _weighted(errors, weights)) @ flat), (jacobian.T @ jacobian + held).tocsc()
        while True:
            factors = splu(normal + damping * sparse.identity(normal.shape[0], format="csc"), "MMD_AT_PLUS_A", 0)
            step = -factors.solve(jacobian.T @ flat).reshape(-1, UNKNOWNS)
            new_focals, closed = (
                focals + step[:, 8],
                _closed_up(_tilted(matrices, step), ties, weights[0][:, 0] / ties.error, is_fixed),
            )
            tries = matrices + _changes(matrices, step), closed
            after = ((_tie_errors(each, ties), _prior_errors(each, new_focals, priors)) for each in tries)
            costs = np.array([(_weighted(each, weights) ** 2).sum() for each in after])
            best = int(np.nan_to_num(costs, nan=np.inf).argmin())
            if (gain := cost - costs[best]) > 0 or damping > 1e9:
                break
            damping *= 10
        if gain > 0:
            matrices, focals = tries[best], new_focals
        if not gain > SETTLED * max(cost, 1) / len(start) ** 0.5 and (damping < 1 or not gain > 0):
            break
        damping = max(damping / 10, LEAST_DAMPING)
    factors = splu(normal + LEAST_DAMPING * sparse.identity(normal.shape[0], format="csc"), "MMD_AT_PLUS_A", 0)
    noise = np.random.default_rng(0).standard_normal((len(flat), SAMPLES))
    steps = factors.solve(jacobian.T @ noise).T.reshape(SAMPLES, -1, UNKNOWNS)
    views = _prior_errors(matrices, focals, priors)[:, :4].reshape(-1, 2, 2) * priors.spreads[:, :2, None]
    misfits = np.hypot(*_tie_errors(matrices, ties).reshape(-1, 4, 2).T).mean(axis=0) * ties.error
    return Solution(matrices, misfits, np.hypot(*views.T).T, matrices + _changes(matrices, steps * SAMPLE_SHARE))


def _changes(matrices: Array, steps: Array) -> Array:
    return np.asarray(matrices @ np.tensordot(steps[..., :8], _BASIS, 1))


def _tilted(matrices: Array, steps: Array) -> Array:
    """By the steps, but with each middle left in place. The far end of a strip may move too far to be linear."""
    matrices = matrices / matrices[:, 2:, 2:]
    changes = _changes(matrices, steps)
    changes -= changes[:, 2:, 2:] * matrices
    changes[:, :2] -= changes[:, :2, 2:] * matrices[:, 2:]
    return np.asarray(matrices + changes)


def _inverses(matrices: Array) -> Array:
    """Up to a factor, which is all that a homography needs. It cannot fail."""
    return np.asarray(np.cross(matrices[:, [1, 2, 0]], matrices[:, [2, 0, 1]]).mT)


def _closed_up(matrices: Array, ties: Ties, weights: Array, is_fixed: Array) -> Array:
    """Each picture shifted, turned and zoomed to meet the others. That changes no prior, and is a linear problem."""
    ends = (matrices[ties.first], ties.here), (matrices[ties.second], ties.there)
    here, there = ((own := _lifted(places) @ each.mT)[..., :2] @ (1, 1j) / own[..., 2] for each, places in ends)
    identity = sparse.identity(len(matrices), format="csr")
    differences = sparse.diags(weights / weights.max()) @ (identity[ties.first] - identity[ties.second])
    factors = splu((differences.T @ differences + sparse.diags(1e-12 + is_fixed * HOLD)).astype(complex).tocsc())

    def fitted(wanted: Array) -> Array:
        return np.asarray(factors.solve(differences.T @ (wanted * weights / weights.max())))

    own, other = (each - each.mean(axis=1, keepdims=True) for each in (here, there))
    turns = np.exp(fitted(np.log((other * own.conj()).sum(axis=1) / (np.abs(own) ** 2).sum(axis=1))))
    shifts = fitted(turns[ties.second] * there.mean(axis=1) - turns[ties.first] * here.mean(axis=1))
    rows = turns[:, None] * (matrices[:, 0] + 1j * matrices[:, 1]) + shifts[:, None] * matrices[:, 2]
    return np.stack([rows.real, rows.imag, matrices[:, 2]], axis=1)


def _lifted(places: Array) -> Array:
    return np.pad(places, ((0, 0), (0, 0), (0, 1)), constant_values=1)


def _carried(matrices: Array, ties: Ties) -> tuple[Array, Array, Array]:
    """Each link's homography, and its places before and after it, as (L, 4, 3)."""
    across = _inverses(matrices)[ties.second] @ matrices[ties.first]
    here = _lifted(ties.here)
    return across, here, here @ across.mT


def _tie_errors(matrices: Array, ties: Ties) -> Array:
    there = _carried(matrices, ties)[2]
    return np.asarray((there[..., :2] / there[..., 2:] - ties.there).reshape(-1, 8) / ties.error[:, None])


def _prior_errors(matrices: Array, focals: Array, priors: Priors) -> Array:
    """The plane's two axes, as the camera sees them, are equally long and at right angles."""
    axes = (priors.squaring @ _inverses(matrices)[priors.picture])[:, :, :2]
    axes[:, 2] *= (priors.focal * np.exp(focals[priors.picture].clip(-3, 3)))[:, None]
    (across, _), (both, down) = (axes.mT @ axes).transpose(1, 2, 0)
    mean = (across + down) / 2
    errors = (across - down) / 2 / mean, both / mean, *(axes[:, 2].T / np.sqrt(mean)), focals[priors.picture]
    return np.asarray(np.column_stack(errors) / priors.spreads[:, [0, 0, 1, 1, 2]])


def _weights(errors: Array, outlier: float) -> Array:
    return np.asarray(1 / np.sqrt(1 + (errors**2).mean(axis=1, keepdims=True) / outlier**2))


def _weighted(errors: Sequence[Array], weights: Sequence[Array]) -> Array:
    return np.concatenate([(each * weight).ravel() for each, weight in zip(errors, weights, strict=True)])


def _jacobian(matrices: Array, focals: Array, ties: Ties, priors: Priors, weights: Sequence[Array]) -> sparse.csr_array:
    across, here, there = _carried(matrices, ties)

    def on_link(changes: Array) -> Array:
        """From (L, 8, 4, 3) changes of the carried places."""
        places = there[:, None]
        moves = (changes[..., :2] - changes[..., 2:] * places[..., :2] / places[..., 2:]) / places[..., 2:]
        padded = np.pad(moves.reshape(-1, 8, 8).mT, ((0, 0), (0, 0), (0, 1)))
        return np.asarray(padded * (weights[0] / ties.error[:, None])[..., None])

    def blocks(values: Array, pictures: Array) -> sparse.bsr_array:
        shape = len(values) * values.shape[1], len(matrices) * UNKNOWNS
        return sparse.bsr_array((values, pictures, np.arange(len(values) + 1)), shape)

    before = _prior_errors(matrices, focals, priors)
    nudged = [
        _prior_errors(matrices + _changes(matrices, each), focals + each[8], priors)
        for each in _NUDGE * np.eye(UNKNOWNS)
    ]
    on_priors = (np.stack(nudged, axis=-1) - before[..., None]) / _NUDGE * weights[1][..., None]
    on_first = blocks(on_link(here[:, None] @ (across[:, None] @ _BASIS).mT), ties.first)
    on_second = blocks(on_link(-there[:, None] @ _BASIS.mT), ties.second)
    return sparse.csr_array(sparse.vstack([on_first + on_second, blocks(on_priors, priors.picture)]))
