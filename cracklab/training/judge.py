"""Deciding which model wins. The one in use stays unless it is beaten."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from cracklab.arrays import Array
from cracklab.inference.model_file import Card, ModelFile
from cracklab.inference.predictor import Predictor
from cracklab.inference.sighting import Sighting, is_close_up
from cracklab.inference.tiling import dense_probability
from cracklab.inference.torch_runtime import TorchRuntime, build_network, load_network
from cracklab.training.crops import render_example
from cracklab.training.evaluation import tally_examples
from cracklab.training.examples import Example
from cracklab.training.loop import Weights, copy_weights
from cracklab.training.metrics import Tally
from cracklab.training.mining import as_seen
from cracklab.training.trials import Answer, Exam, Examiner, Trial, noise_among
from cracklab.training.truth import Truth
from cracklab.training.views import Role, View
from cracklab.training.witnesses import count_findings, is_startling

MIN_GAIN = 0.002
MOST_FLATTERY = 0.025  # a network's gain over all photos counts half, but loses no more than this
GOOD_START = 0.78  # line F1
LEADERS = 4  # that are kept, in case the latest has forgotten too much
STRONG_EVIDENCE = 3  # times the noise
WHOLE_PHOTO_DOUBT = 2  # times the noise, for a network: the parts of one large photo gain and lose together
MORE_FIXES = 0.1, 1  # the share by which, and the number by which, a better model may need more
# On rendered cracks and look-alikes: of line F1, line recall and box AP50. Another site may rightly count more things
# as cracks, so F1 has more room than recall, and AP on so few boxes is noisy.
MAX_FORGETTING = (0.1, 0.06, 0.25)
INDEPENDENT_PX = 30  # of a crack, which is found or missed in stretches
WORTH_CONVERTING_PX = 20e6  # converting a network for OpenVINO takes as long as torch needs for this much


@dataclass(frozen=True)
class Outcome:
    winner: Trial
    rival: Trial | None
    is_stage_only: bool = False  # then every photo counts as held out, by cross-validation

    @property
    def before(self) -> Tally | None:
        return self._held_out(self.rival) if self.rival else None

    @property
    def after(self) -> Tally:
        return self._held_out(self.winner)

    def _held_out(self, trial: Trial) -> Tally:
        return trial.overall if self.is_stage_only else trial.held_out


class Judge:
    def __init__(self, card: Card, rival: ModelFile | None, device: str, views: Sequence[View]) -> None:
        self.card, self._rival_file, self._views, self._device = card, rival, views, device
        self._network = build_network(card)
        self._runtime = TorchRuntime(self._network, device)
        self._examiner = Examiner({}, card.kind.plays("segmenter"), card.kind.plays("detector"))
        self._converts = device == "cpu" and sum(view.area_px for view in views) > WORTH_CONVERTING_PX
        self.rival = self._load(rival) if rival else None
        self.baseline: Trial | None = None  # the rival's
        self._leaders = deque[Trial](maxlen=LEADERS)
        self.objection = ""  # why a new model was refused
        self._top = -1.0

    def begin(self, on_view: Callable[[Example, Sighting | None, Truth | None], object]) -> None:
        """`on_view` gets each photo, with what the rival saw in it, and with the labels that may be learned from."""
        answers: dict[View, Answer] = {}
        for view in self._views:
            example, sighting = view.example(), None
            if self.rival:
                prediction = (sighting := view.seen_by(self.rival, example)).prediction(self.rival.card)
                if self._examiner.masks:
                    example = as_seen(example, prediction)
            self._examiner.exams[view] = exam = Exam.of(view.role, example)
            if sighting:
                answers[view] = self._examiner.answer(view, sighting, prediction)
            on_view(example, sighting, exam.taught)
        if self._rival_file:
            self.baseline = Trial(self._rival_file.card, copy_weights(load_network(self._rival_file)), answers)

    @property
    def best(self) -> Trial | None:
        """On what is held out. None until the rival has been matched there."""
        return next(iter(self._leaders), None)

    @property
    def to_beat(self) -> float:
        return self._examiner.quality(self.baseline.held_out) if self.baseline else -1

    @property
    def chance(self) -> float:
        """The noise on what is held out."""
        if not self.baseline:
            return 0.0
        held_out = self.baseline.held_out
        return noise_among(held_out.lengths[:, 3].sum() / INDEPENDENT_PX or held_out.true_boxes)

    def consider(self, weights: Weights, threshold: float, margin: float = 0.0) -> float:
        """Returns their quality on what is held out. They become `best` if they beat all others by `margin`."""
        card, known = replace(self.card, threshold=threshold), self.best
        if known and known.weights is weights:
            sightings = {view: answer.sighting for view, answer in known.answers.items()}
        else:
            sightings = self._look(weights, [view for view in self._views if view.role != Role.TAUGHT])
        quality = self._examiner.quality((trial := Trial(card, weights, self._answers(card, sightings))).held_out)
        if quality > max(self._top + margin, self.to_beat - MIN_GAIN):
            self._leaders.appendleft(trial)
            self._top = max(self._top, quality)
        return quality

    def decide(
        self, witnesses: Sequence[View], *, refits_rival: bool, cautious: Weights | None = None
    ) -> Outcome | None:
        """Between the rival, the rival with a second stage for these photos, and the best network.

        `cautious` weights lie nearer to the start. They stand in for those that have forgotten, and after a good start
        also for those that show no gain on what is held out.
        """
        if not (baseline := self.baseline):
            return Outcome(self.best, None) if self.best else None
        refitted, outcome = self._refitted(baseline) if refits_rival else None, None
        if refitted and self._convinces(refitted, witnesses, *self._examiner.gain(baseline.overall, refitted.overall)):
            outcome = Outcome(refitted, baseline, is_stage_only=True)
        if best := next(filter(self._remembers, self._finalists(cautious)), None):
            rest = self._look(best.weights, [view for view in self._views if view not in best.answers])
            answers = best.answers | self._answers(best.card, rest)
            tuned = replace(best, answers={view: answers[view] for view in self._views})
            tuned, holder = self._refitted(tuned) or tuned, outcome.winner if outcome else baseline
            # A few held-out photos prove little alone, and those that it has learned from flatter it.
            gain, noise = self._examiner.gain(holder.overall, tuned.overall)
            if not is_close_up(float(np.mean([each.sighting.say for each in answers.values()]))):
                noise *= WHOLE_PHOTO_DOUBT
            if self._examiner.gain(holder.held_out, tuned.held_out)[0] < -MIN_GAIN or not _keeps_up(holder, tuned):
                self.objection = "would leave more to fix"
            elif self._convinces(tuned, witnesses, max(gain / 2, gain - MOST_FLATTERY), noise):
                return Outcome(tuned, baseline)
        return outcome

    def beats_detector(self, outcome: Outcome, detector: ModelFile) -> bool:
        predictor, examiner = self._load(detector), replace(self._examiner, masks=False)
        sightings = ((view, view.seen_by(predictor)) for view in self._views if view.role != Role.TAUGHT)
        theirs = Tally.of_all(examiner.answer(v, s, s.prediction(detector.card)).held_out for v, s in sightings)
        return outcome.winner.held_out.box_ap50() > theirs.box_ap50() + noise_among(theirs.true_boxes)

    def predictor(self, weights: Weights, threshold: float) -> Predictor:
        """Good until the next weights are judged."""
        self._network.load_state_dict(weights)
        return Predictor.on(self._runtime, replace(self.card, threshold=threshold))

    def probability(self, weights: Weights) -> Callable[[Array], Array]:
        return partial(dense_probability, self.predictor(weights, 0.5).runtime)

    def _finalists(self, cautious: Weights | None) -> Iterator[Trial]:
        assert self.baseline
        has_much_to_lose = self.baseline.overall.line_quality() > GOOD_START
        for leader in self._leaders:
            if (
                not (cautious and has_much_to_lose)
                or self._examiner.quality(leader.held_out) > self.to_beat + self.chance
            ):
                yield leader
        if cautious and self._leaders:
            sightings = self._look(cautious, [view for view in self._views if view.role != Role.TAUGHT])
            yield Trial(self.card, cautious, self._answers(self.card, sightings))

    def _remembers(self, trial: Trial) -> bool:
        lost = self._rival_skill - self._skill(self.predictor(trial.weights, trial.card.threshold))
        if has_forgotten := (lost > MAX_FORGETTING).any():
            self.objection = "forgot other cracks"
        return not has_forgotten

    def _refitted(self, trial: Trial) -> Trial | None:
        if not (refitted := self._examiner.refitted(trial)):
            return None
        gain, noise = self._examiner.gain(trial.overall, refitted.overall)
        return refitted if gain > max(MIN_GAIN, noise) and _keeps_up(trial, refitted) else None

    def _convinces(self, trial: Trial, witnesses: Sequence[View], gain: float, noise: float) -> bool:
        assert self.rival
        assert self.baseline
        if gain <= max(noise, MIN_GAIN):
            self.objection = "was better by no more than luck could explain"
            return False
        if gain > STRONG_EVIDENCE * noise or not (witnesses and self._examiner.masks):
            return True
        before = after = {view: view.seen_by(self.rival) for view in witnesses}
        if trial.weights is not self.baseline.weights:
            after = self._look(trial.weights, witnesses)
        pairs = (before, self.baseline.card), (after, trial.card)
        if is_startling(*(count_findings(each.prediction(card) for each in seen.values()) for seen, card in pairs)):
            self.objection = "changed the findings in the unreviewed photos far more than so few labels can justify"
            return False
        return True

    def _load(self, model: ModelFile) -> Predictor:
        if self._converts:
            return Predictor.load(model, self._device)
        return Predictor.on(TorchRuntime(load_network(model), self._device), model.card)

    def _look(self, weights: Weights, views: Iterable[View]) -> dict[View, Sighting]:
        predictor = self.predictor(weights, self.card.threshold)
        if self._converts and (views := list(views)):
            from cracklab.inference.openvino_runtime import OpenVinoRuntime, graph_of

            predictor = replace(predictor, runtime=OpenVinoRuntime(graph_of(self._network), self.card))
        return {view: view.seen_by(predictor) for view in views}

    def _answers(self, card: Card, sightings: dict[View, Sighting]) -> dict[View, Answer]:
        return {view: self._examiner.answer(view, each, each.prediction(card)) for view, each in sightings.items()}

    @cached_property
    def _rival_skill(self) -> Array:
        assert self.rival
        return self._skill(self.rival)

    def _skill(self, predictor: Predictor) -> Array:
        masks, boxes = self._examiner.masks, self._examiner.boxes
        if masks:  # an engineer may box cracks in another way than the renderer does
            predictor = replace(predictor, card=replace(predictor.card, box_level=None))
        scores = tally_examples(predictor.predict, self._rendered, masks=masks, boxes=boxes).scores()
        return np.array([scores.get(name, 0) for name in ("line_f1", "line_recall", "box_ap50")])

    @cached_property
    def _rendered(self) -> list[Example]:
        return [render_example(np.random.default_rng(seed), 256) for seed in range(48)]


def _keeps_up(old: Trial, new: Trial) -> bool:
    """Better boxes, or a better line F1, excuse neither worse masks nor more to fix."""
    share, count = MORE_FIXES
    before, after = old.overall, new.overall
    return (
        after.line_quality() >= before.line_quality() - MIN_GAIN and after.fixes <= (1 + share) * before.fixes + count
    )
