"""Fitting the second stage to labelled photos, once the network has looked at them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from cracklab.arrays import Array
from cracklab.inference.candidates import CELL_PX, Candidates
from cracklab.inference.fitted import SecondStageFit
from cracklab.inference.memory import GENERAL_SPREADS, likeness, looks_of
from cracklab.inference.second_stage import chances_of
from cracklab.inference.sighting import Sighting, is_close_up
from cracklab.training.metrics import gain_and_noise
from cracklab.training.truth import CELLS, Truth

NEWTON_STEPS = 5
MEMORIES, STRETCH = 250, 12  # new ones; and one in so many points is learned from, as neighbours say the same
MOST_STRETCHES = 400  # of a photo, so that a crowded one cannot outvote the rest
PULL = 0.3  # towards the model's own stage
# What the engineer drops although the model was sure has to fall well clear, or the next line like it would not.
SURE_ODDS, MARGIN = 1.5, 2.0
FOLDS = 4
HARMLESS = (0.002, 0.01)  # a loss of line F1 within the noise, which counts as at least and at most this
LEAST_KEPT_POINTS = 4  # fewer make a speck, which no prediction shows


@dataclass(frozen=True)
class Lesson:
    """One photo's candidates, with what is known of each point."""

    candidates: Candidates
    features: Mapping[str, Array]
    is_crack: Array
    is_known: Array
    cell: Array
    nearest: Array  # for each stretch of labelled crack, the point on it, or one past the last point
    true_cell: Array

    @classmethod
    def of(cls, sighting: Sighting, truth: Truth) -> "Lesson | None":
        """None where the second stage has nothing to say."""
        if is_close_up(sighting.say) or not (found := sighting.candidates):
            return None
        zoom = 1 << found.level
        points = (found.points * zoom).clip(max=(truth.label.width - 1, truth.label.height - 1))
        is_crack, true = truth.is_on_a_crack(points), truth.line[:: CELL_PX * zoom]
        reach = np.hypot(truth.slack_px / zoom, 0.6 * CELL_PX)
        nearest = found.tree.query(true / zoom, distance_upper_bound=reach)[1]
        if not (is_known := is_crack | truth.is_known(points)).any():
            return None
        return cls(found, sighting.features, is_crack, is_known, truth.cell_of(points), nearest, truth.cell_of(true))

    def lengths_under(self, stage: SecondStageFit) -> Array:
        """As `LineMatch.lengths`, in points: a quick stand-in for making the prediction."""
        is_kept = chances_of(self.candidates, self.features, stage) > 0.5
        is_kept &= np.bincount(network := self.candidates.network, is_kept)[network] >= LEAST_KEPT_POINTS
        found = self.cell[is_kept & self.is_crack], self.cell[is_kept & self.is_known]
        true = self.true_cell[np.append(is_kept, False)[self.nearest]], self.true_cell
        return np.stack([np.bincount(each, minlength=CELLS**2) for each in (*found, *true)], axis=1)


class Refit(NamedTuple):
    stage: SecondStageFit
    unseen: list[SecondStageFit]  # for each lesson, the stage as it comes out without that lesson's group


def refit(lessons: Sequence[Lesson], groups: Sequence[int], start: SecondStageFit) -> Refit | None:
    """None if it does harm on photos that it was not fitted to. Photos that overlap are one group."""
    if not lessons:
        return None
    folds, stretches = np.unique(groups, return_inverse=True)[1] % FOLDS, [_stretches(each, start) for each in lessons]
    others = ([each for each, own in zip(stretches, folds, strict=True) if own != fold] for fold in sorted(set(folds)))
    fits = [_remembering(taught, start) if taught else start for taught in others]
    unseen = [fits[fold] for fold in folds]
    before, after = (
        np.concatenate([lesson.lengths_under(stage) for lesson, stage in zip(lessons, stages, strict=True)])
        for stages in ([start] * len(lessons), unseen)
    )
    gain, noise = gain_and_noise(before, after)
    return Refit(_remembering(stretches, start), unseen) if gain > -np.clip(noise, *HARMLESS) else None


def fit_weights(lessons: Sequence[Lesson], pull: float) -> SecondStageFit:
    """A second stage from nothing, for a new network. Its weights are pulled towards 0."""
    values = np.concatenate([np.stack([each.features[name] for name in GENERAL_SPREADS], axis=1) for each in lessons])
    is_known, truth = (np.concatenate([getattr(each, name) for each in lessons]) for name in ("is_known", "is_crack"))
    values = np.column_stack([values, np.ones(len(values))])[is_known]
    stiffness = np.diag(pull * len(values) * (values.var(axis=0) + 1e-3))
    *weights, bias = _regression(values, truth[is_known], np.zeros(len(values)), stiffness, 12).round(4).tolist()
    return SecondStageFit(bias, dict(zip(GENERAL_SPREADS, weights, strict=True)))


def _stretches(lesson: Lesson, start: SecondStageFit) -> list[Array]:
    """Their looks, how much of each is crack, and the odds that they have now."""
    found, features, known = lesson.candidates, lesson.features, np.flatnonzero(lesson.is_known)
    chosen = known[:: max(STRETCH, len(known) // MOST_STRETCHES)]
    odds = start.odds(features) + start.memory.odds_of(found, features)
    crack, share, odds = found.mean(np.column_stack([lesson.is_crack, lesson.is_known, odds]), STRETCH // 2)[chosen].T
    return [looks_of(found, features)[chosen], crack / share, odds]


def _remembering(stretches: Sequence[list[Array]], start: SecondStageFit) -> SecondStageFit:
    """Kernel logistic regression on what `start` gets wrong. The memories are drawn mostly from its mistakes."""
    looks, truth, odds = map(np.concatenate, zip(*stretches, strict=True))
    wrongness = np.abs(truth - _chances(odds)) + 0.03
    chosen = np.random.default_rng(0).choice(len(looks), min(MEMORIES, len(looks)), False, wrongness / wrongness.sum())
    odds = odds + MARGIN * (odds - SURE_ODDS).clip(0, 1) * (truth < 0.5)
    values = likeness(looks, looks[chosen]).astype(float)
    changes = _regression(values, truth, odds, PULL * (values[chosen] + 1e-2 * np.eye(len(chosen))), NEWTON_STEPS)
    return replace(start, memory=start.memory.with_more(looks[chosen], changes))


def _regression(values: Array, truth: Array, odds: Array, stiffness: Array, steps: int) -> Array:
    """Logistic, by Newton's method: the weights of what `values` add to these log odds."""
    weights = np.zeros(values.shape[1])
    for _ in range(steps):
        chances = _chances(odds + values @ weights)
        slope = values.T @ (chances - truth) + stiffness @ weights
        step = np.linalg.solve((values.T * (chances * (1 - chances))) @ values + stiffness, slope)
        weights -= step / max(1, np.abs(values @ step).mean() / 2, np.abs(values @ step).max() / 6)  # it can overshoot
    return weights


def _chances(odds: Array) -> Array:
    return np.asarray((1 + np.tanh(odds / 2)) / 2)
