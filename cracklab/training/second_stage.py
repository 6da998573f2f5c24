"""Fitting the second stage to labelled photos, once the network has looked at them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from cracklab.arrays import Array
from cracklab.inference.candidates import CELL_PX, Candidates
from cracklab.inference.features import SPREADS
from cracklab.inference.fitted import SecondStageFit
from cracklab.inference.second_stage import chances_of
from cracklab.inference.sighting import Sighting
from cracklab.training.metrics import gain_and_noise
from cracklab.training.truth import CELLS, Truth

NEWTON_STEPS = 8
MOST_POINTS = 600  # of a photo. Neighbours say nearly the same
PULLS = (1.2, 0.3, 0.05)  # towards the model's own stage, for one photo. They weaken with the number of photos
BIAS_PULL = 0.1  # of the pull
FOLDS = 8
LEAST_GAIN = 0.002  # of line F1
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
        if not (sighting.say and (found := sighting.candidates)):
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
    """None unless it does better than `start` on photos that it was not fitted to. Photos that overlap are a group."""
    folds = np.unique(groups, return_inverse=True)[1] % FOLDS
    if len(set(folds)) < 2:
        return None
    best, to_beat = None, np.concatenate([lesson.lengths_under(start) for lesson in lessons])
    for pull in PULLS:  # a weaker one has to prove itself against the stronger
        others = (
            [each for each, own in zip(lessons, folds, strict=True) if own != fold] for fold in sorted(set(folds))
        )
        fits = [fit_second_stage(taught, start, pull / len(taught)) for taught in others]
        unseen = [fits[fold] for fold in folds]
        lengths = np.concatenate([lesson.lengths_under(fit) for lesson, fit in zip(lessons, unseen, strict=True)])
        gain, noise = gain_and_noise(to_beat, lengths)
        if gain > max(LEAST_GAIN, noise):
            best, to_beat = Refit(fit_second_stage(lessons, start, pull / len(lessons)), unseen), lengths
    return best


def fit_second_stage(
    lessons: Sequence[Lesson], start: SecondStageFit, pull: float, names: Sequence[str] = tuple(SPREADS)
) -> SecondStageFit:
    """Logistic regression by Newton's method, with the weights of these features pulled towards those of `start`."""
    known = (np.flatnonzero(lesson.is_known) for lesson in lessons)
    chosen = [(lesson, own, own[:: len(own) // MOST_POINTS + 1]) for lesson, own in zip(lessons, known, strict=True)]
    # A photo counts with the root of its points, so that one crowded photo cannot outvote the rest.
    shares = np.concatenate([np.full(len(some), len(own) ** 0.5 / len(some)) for _, own, some in chosen])
    shares /= shares.sum()
    truth = np.concatenate([lesson.is_crack[some] for lesson, _, some in chosen])
    features = {
        name: np.concatenate([lesson.features[name][some] for lesson, _, some in chosen])
        for name in lessons[0].features
    }
    values, spreads = np.stack([features[name] for name in names], axis=1), np.array([SPREADS[name] for name in names])
    means = shares @ values
    values, odds = np.column_stack([(values - means) / spreads, np.ones(len(values))]), start.odds(features)
    stiffness, change = pull * np.append(np.ones(len(names)), BIAS_PULL), np.zeros(len(names) + 1)
    for _ in range(NEWTON_STEPS):
        chances = (1 + np.tanh((odds + values @ change) / 2)) / 2
        slope = values.T @ (shares * (chances - truth)) + stiffness * change
        step = np.linalg.solve((values.T * (shares * chances * (1 - chances))) @ values + np.diag(stiffness), slope)
        change -= step / max(1, np.abs(values @ step).mean() / 2)  # a full step can overshoot
    added = dict(zip(names, (change[:-1] / spreads).tolist(), strict=True))
    weights = start.weights | {name: round(start.weights.get(name, 0) + own, 4) for name, own in added.items()}
    return SecondStageFit(round(start.bias + float(change[-1] - change[:-1] / spreads @ means), 4), weights)
