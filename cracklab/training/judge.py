"""Deciding which weights win. A starting model stays unless it is beaten."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from cracklab.arrays import Array
from cracklab.inference.model_file import Card
from cracklab.inference.predictor import Predictor
from cracklab.inference.tiling import dense_probability
from cracklab.inference.torch_runtime import TorchRuntime, build_network
from cracklab.training.crops import render_example
from cracklab.training.evaluation import tally_examples
from cracklab.training.examples import Example
from cracklab.training.loop import Weights
from cracklab.training.metrics import Tally

MIN_GAIN = 0.002
MAX_FORGETTING = 0.05  # of line F1 on rendered cracks and look-alikes
MIN_WRONG_LENGTH_PX = 20


@dataclass(frozen=True)
class Candidate:
    weights: Weights
    threshold: float
    tally: Tally
    quality: float


class Judge:
    def __init__(self, card: Card, start: Weights | None, device: str) -> None:
        self._network = build_network(card)
        self._runtime = TorchRuntime(self._network, device)
        self._start, self._threshold = start, card.threshold
        self._validation: list[Example] = []
        self.baseline: Candidate | None = None
        self.best: Candidate | None = None  # None until the starting model is beaten
        self.saw_forgetting = False

    def start_errs_on(self, examples: list[Example]) -> bool:
        if self._start is None:
            return any(example.has_cracks for example in examples)
        return self._tally(self._start, self._threshold, examples).wrong_length >= MIN_WRONG_LENGTH_PX

    def begin(self, validation: list[Example]) -> None:
        self._validation = validation
        if self._start is not None:
            self.baseline = self._score(self._start, self._threshold)

    def consider(self, weights: Weights, threshold: float) -> float:
        """Returns the quality of these weights, and keeps them if they are the best so far."""
        candidate = self._score(weights, threshold)
        to_beat = self.best.quality if self.best else self.baseline.quality + MIN_GAIN if self.baseline else -1
        if candidate.quality > to_beat:
            if self._has_forgotten(candidate):
                self.saw_forgetting = True
            else:
                self.best = candidate
        return candidate.quality

    def probability(self, weights: Weights) -> Callable[[Array], Array]:
        self._network.load_state_dict(weights)
        return partial(dense_probability, self._runtime)

    def _score(self, weights: Weights, threshold: float) -> Candidate:
        tally = self._tally(weights, threshold, self._validation)
        qualities = [tally.line_quality()] if tally.known_px else []
        qualities += [tally.box_ap50()] if any(example.boxes for example in self._validation) else []
        return Candidate(weights, threshold, tally, sum(qualities) / max(len(qualities), 1))

    def _has_forgotten(self, candidate: Candidate) -> bool:
        if self._start is None:
            return False
        return self._general_skill(candidate.weights) < self._starting_skill - MAX_FORGETTING

    @cached_property
    def _starting_skill(self) -> float:
        assert self._start is not None
        return self._general_skill(self._start)

    def _general_skill(self, weights: Weights) -> float:
        return self._tally(weights, self._threshold, self._rendered).line_quality()

    @cached_property
    def _rendered(self) -> list[Example]:
        return [render_example(np.random.default_rng(seed), 256) for seed in range(32)]

    def _tally(self, weights: Weights, threshold: float, examples: list[Example]) -> Tally:
        self._network.load_state_dict(weights)
        return tally_examples(Predictor(self._runtime, threshold).predict, examples)
