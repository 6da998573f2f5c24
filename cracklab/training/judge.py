"""Deciding which weights win. The model in use stays unless it is beaten."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from cracklab.arrays import Array
from cracklab.inference.model_file import Card, ModelFile
from cracklab.inference.predictor import Predictor
from cracklab.inference.tiling import dense_probability
from cracklab.inference.torch_runtime import TorchRuntime, build_network, load_network
from cracklab.training.crops import render_example
from cracklab.training.evaluation import tally_examples
from cracklab.training.examples import Example
from cracklab.training.loop import Weights
from cracklab.training.metrics import Tally

MIN_GAIN = 0.002
MAX_FORGETTING = 0.05  # of the score on rendered cracks and look-alikes
MIN_WRONG_LENGTH_PX = 20


@dataclass(frozen=True)
class Candidate:
    weights: Weights
    threshold: float
    tally: Tally
    quality: float


class Judge:
    def __init__(self, card: Card, rival: ModelFile | None, device: str) -> None:
        self._network = build_network(card)
        self._runtime = TorchRuntime(self._network, device)
        self._masks, self._boxes = card.kind.plays("segmenter"), card.kind.plays("detector")
        self.rival = Predictor(TorchRuntime(load_network(rival), device), rival.card.threshold) if rival else None
        self.validation: list[Example] = []
        self.baseline: Candidate | None = None  # the rival's; it holds no weights
        self.best: Candidate | None = None  # None until the rival is beaten
        self.saw_forgetting = False

    def rival_errs_on(self, examples: list[Example]) -> bool:
        if not (self.rival and self._masks):
            return any(example.has_cracks for example in examples)
        return self._tally(self.rival, examples).wrong_length >= MIN_WRONG_LENGTH_PX

    def begin(self, validation: list[Example]) -> None:
        self.validation = validation
        if self.rival:
            self.baseline = self._score({}, self.rival)

    def consider(self, weights: Weights, threshold: float) -> float:
        """Returns the quality of these weights, and keeps them if they are the best so far."""
        candidate = self._score(weights, predictor := self.predictor(weights, threshold))
        to_beat = self.best.quality if self.best else self.baseline.quality + MIN_GAIN if self.baseline else -1
        if candidate.quality > to_beat:
            if self.rival and self._general_skill(predictor) < self._rival_skill - MAX_FORGETTING:
                self.saw_forgetting = True
            else:
                self.best = candidate
        return candidate.quality

    def predictor(self, weights: Weights, threshold: float) -> Predictor:
        """Good until the next weights are judged."""
        self._network.load_state_dict(weights)
        return Predictor(self._runtime, threshold)

    def probability(self, weights: Weights) -> Callable[[Array], Array]:
        return partial(dense_probability, self.predictor(weights, 0.5).runtime)

    def _score(self, weights: Weights, predictor: Predictor) -> Candidate:
        tally = self._tally(predictor, self.validation)
        qualities = [tally.line_quality()] if tally.known_px else []
        if self._boxes and (not self._masks or any(example.boxes for example in self.validation)):
            qualities.append(tally.box_ap50())
        return Candidate(weights, predictor.threshold, tally, sum(qualities) / max(len(qualities), 1))

    @cached_property
    def _rival_skill(self) -> float:
        assert self.rival
        return self._general_skill(self.rival)

    def _general_skill(self, predictor: Predictor) -> float:
        tally = self._tally(predictor, self._rendered)
        return tally.line_quality() if self._masks else tally.box_ap50() / 3  # AP on so few boxes is far noisier

    @cached_property
    def _rendered(self) -> list[Example]:
        return [render_example(np.random.default_rng(seed), 256) for seed in range(48)]

    def _tally(self, predictor: Predictor, examples: list[Example]) -> Tally:
        return tally_examples(predictor.predict, examples, masks=self._masks, boxes=self._boxes)
