"""Deciding which weights win. The model in use stays unless it is beaten."""

from collections.abc import Callable
from dataclasses import dataclass, replace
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
from cracklab.training.mining import filled_in

MIN_GAIN = 0.002
# On rendered cracks and look-alikes: of line F1, line recall and box AP50. Another site may rightly count more things
# as cracks, so F1 has more room than recall, and AP on so few boxes is noisy.
MAX_FORGETTING = (0.1, 0.06, 0.25)
MIN_WRONG_LENGTH_PX = 20
INDEPENDENT_PX = 30  # of a crack, which is found or missed in stretches
CHANCES = (0.015, 0.06)


@dataclass(frozen=True)
class Candidate:
    weights: Weights
    threshold: float
    tally: Tally
    quality: float


class Judge:
    def __init__(self, card: Card, rival: ModelFile | None, device: str) -> None:
        self.card = card
        self._network = build_network(card)
        self._runtime = TorchRuntime(self._network, device)
        self._masks, self._boxes = card.kind.plays("segmenter"), card.kind.plays("detector")
        self.rival = Predictor.on(TorchRuntime(load_network(rival), device), rival.card) if rival else None
        self.validation: list[Example] = []
        self.baseline: Candidate | None = None  # the rival's; it holds no weights
        self.best: Candidate | None = None  # None until the rival is beaten
        self.saw_forgetting = False
        self._top = -1.0

    def rival_errs_on(self, examples: list[Example]) -> bool:
        if not (self.rival and self._masks):
            return any(example.has_cracks for example in examples)
        return self._tally(self.rival, examples).wrong_length >= MIN_WRONG_LENGTH_PX

    def begin(self, validation: list[Example]) -> None:
        self.validation = validation
        if self.rival and self._masks:
            self.validation = [filled_in(partial(dense_probability, self.rival.runtime), each) for each in validation]
        if self.rival:
            self.baseline = self._score({}, self.rival)

    @property
    def chance(self) -> float:
        """A difference in quality that so few labels could show by luck."""
        tally = self.baseline and self.baseline.tally
        if not tally:
            return 0.0
        labels = tally.true_length / INDEPENDENT_PX or tally.true_boxes
        return float(np.clip(0.25 / np.sqrt(labels + 1), *CHANCES))

    def consider(self, weights: Weights, threshold: float, margin: float = 0.0) -> float:
        """Returns the quality of these weights, and keeps them if they beat the rival, and all others by `margin`."""
        candidate = self._score(weights, predictor := self.predictor(weights, threshold))
        if candidate.quality > max(self._top + margin, self.baseline.quality + MIN_GAIN if self.baseline else -1):
            if self.rival and (self._rival_skill - self._general_skill(predictor) > MAX_FORGETTING).any():
                self.saw_forgetting = True
            else:
                self.best, self._top = candidate, max(self._top, candidate.quality)
        return candidate.quality

    def predictor(self, weights: Weights, threshold: float) -> Predictor:
        """Good until the next weights are judged."""
        self._network.load_state_dict(weights)
        return Predictor.on(self._runtime, replace(self.card, threshold=threshold))

    def probability(self, weights: Weights) -> Callable[[Array], Array]:
        return partial(dense_probability, self.predictor(weights, 0.5).runtime)

    def _score(self, weights: Weights, predictor: Predictor) -> Candidate:
        tally = self._tally(predictor, self.validation)
        qualities = [tally.line_quality()] if tally.known_px else []
        if self._boxes and (not self._masks or any(example.boxes for example in self.validation)):
            qualities.append(tally.box_ap50())
        return Candidate(weights, predictor.card.threshold, tally, sum(qualities) / max(len(qualities), 1))

    @cached_property
    def _rival_skill(self) -> Array:
        assert self.rival
        return self._general_skill(self.rival)

    def _general_skill(self, predictor: Predictor) -> Array:
        if self._masks:  # an engineer may box cracks in another way than the renderer does
            predictor = replace(predictor, card=replace(predictor.card, box_level=None))
        scores = self._tally(predictor, self._rendered).scores()
        return np.array([scores.get(name, 0) for name in ("line_f1", "line_recall", "box_ap50")])

    @cached_property
    def _rendered(self) -> list[Example]:
        return [render_example(np.random.default_rng(seed), 256) for seed in range(48)]

    def _tally(self, predictor: Predictor, examples: list[Example]) -> Tally:
        return tally_examples(predictor.predict, examples, masks=self._masks, boxes=self._boxes)
