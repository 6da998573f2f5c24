"""Training for cracks, from its plan to its model file."""

import hashlib
import math
import time
from bisect import bisect
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from itertools import count
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator

from cracklab.errors import Cancelled, CrackLabError
from cracklab.files import write_file
from cracklab.imaging.pyramid import Photo
from cracklab.inference.devices import choose_device, is_out_of_memory
from cracklab.inference.model_file import Card, ModelFile, save_model
from cracklab.inference.sighting import Sighting
from cracklab.training.box_lessons import traced
from cracklab.training.checkpoint import Checkpoint
from cracklab.training.comparison import LiveComparison, most_changed
from cracklab.training.crops import CropSampler
from cracklab.training.evaluation import whole_example
from cracklab.training.examples import Example, LabelledPhoto
from cracklab.training.false_alarms import false_alarms, rendered_false_alarms
from cracklab.training.judge import Judge, Outcome
from cracklab.training.loop import Optimiser, Weights, batches, blend, copy_weights
from cracklab.training.mining import filled_in, mine
from cracklab.training.parts import Part
from cracklab.training.plan import Event, Finished, Plan, Scored, Stage, Step, Told, Validated
from cracklab.training.recipes import Recipe, choose_recipe, paced
from cracklab.training.sources import open_crack_free, open_data, open_unreviewed
from cracklab.training.split import HELD_OUT_SHARE, Split, Splitter
from cracklab.training.start import errs_on, starting_network, suited
from cracklab.training.summary import summarise
from cracklab.training.truth import Truth
from cracklab.training.witnesses import choose_witnesses

CHECKPOINT_SECONDS = 60.0
MIN_BATCH = 2
VALIDATIONS = 8
MAX_VALIDATION_SHARE = 0.15  # of the time
OPEN_ENDED_SECONDS = 300.0  # a run without an end behaves like one of this length, and never slows its learning


def train_cracks(
    plan: Plan, photos: Sequence[LabelledPhoto], report: Callable[[Event], None], should_stop: Callable[[], bool]
) -> Finished:
    """Always writes `plan.out`: the best weights found, or the model that nothing beat."""
    architecture = plan.start if isinstance(plan.start, str) else plan.start.card.architecture
    recipe = plan.recipe or choose_recipe(architecture, tuning=isinstance(plan.start, ModelFile))
    attempt, device, notice = recipe, choose_device(plan.device), ""
    while True:
        try:
            finished = _Run(plan, photos, attempt, device, report, should_stop).execute()
            return replace(finished, summary=finished.summary + notice)
        except RuntimeError as error:
            if device == "cpu" or not is_out_of_memory(error):
                raise
        batches = tuple((side, max(MIN_BATCH, size // 2)) for side, size in attempt.batches)
        if sum(size for _, size in batches) < sum(size for _, size in attempt.batches):
            attempt, instead = replace(attempt, batches=batches), "with smaller batches"
        else:
            attempt, device, instead = recipe, "cpu", "on the CPU"
        notice = f" The GPU ran out of memory, so it trained {instead}."
        report(Stage(f"The GPU ran out of memory. Starting again {instead}"))


class _Run:
    def __init__(
        self,
        plan: Plan,
        photos: Sequence[LabelledPhoto],
        recipe: Recipe,
        device: str,
        report: Callable[[Event], None],
        should_stop: Callable[[], bool],
    ) -> None:
        self._plan, self._report, self._should_stop = plan, report, should_stop
        self._recipe, self._device = recipe, device
        torch.manual_seed(plan.seed)
        self._parent = plan.start if isinstance(plan.start, ModelFile) else None
        self._rival = plan.rival or self._parent
        self._card, self._network = starting_network(plan)
        self._live: LiveComparison | None = None
        self._photos = [*photos, *(photo for path in plan.crack_free for photo in open_crack_free(path))]
        self._seconds = self._judging_seconds = 0.0

    def execute(self) -> Finished:
        try:
            split = self._read_photos()
            if not (split.training and split.validation):
                problem = "too few of the labelled photos can be used to learn from them and check the result"
                if self._rival:
                    return self._keep_rival(f"The starting model stays: {problem}.")
                raise CrackLabError(problem)
            self._prepare(split)
            alarms = self._meet_rival(split)
        except Cancelled:
            return self._keep_rival("Stopped before any training, so the starting model stays.")
        self._optimise(split.training, alarms)
        outcome = self._choose()
        roles = self._roles(outcome) if outcome else []
        self._show_evidence(outcome)
        if outcome and roles:
            weights = {name: value.cpu().numpy() for name, value in outcome.winner.weights.items()}
            save_model(self._plan.out, self._new_card(outcome), weights)
            finished = Finished(roles, summarise(outcome, "", split.evidence))
        else:
            objection = "draws no better boxes than the detector in use" if outcome else self._judge.objection
            finished = self._keep_rival(summarise(None, objection, split.evidence))
        self._checkpoint.delete()
        return finished

    def _open(self, path: Path) -> list[LabelledPhoto]:
        photos = open_data(path, self._plan.classes, lambda text: self._report(Told(text)), areas=self._plan.areas)
        return [each for each in photos if each.knows_cracks]

    def _report_or_cancel(self, event: Event) -> None:
        if self._rival and self._should_stop():
            raise Cancelled
        self._report(event)

    def _read_photos(self) -> Split:
        plan, errs = self._plan, partial(errs_on, self._rival, self._device) if self._rival else None
        validation = [photo for path in plan.validation for photo in self._open(path)]
        return Splitter(plan.seed, self._report_or_cancel, self._recipe.judged_px, errs).split(self._photos, validation)

    def _prepare(self, split: Split) -> None:
        plan, card, boxes_only = self._plan, self._card, False
        if self._parent:
            self._recipe, boxes_only = suited(self._recipe, card.kind, split)
        self._part = part = Part.of(card, self._network, boxes_only=boxes_only)
        keeps_boxes = part.frozen and not boxes_only
        self._card = replace(part.card, box_level=card.box_level if keeps_boxes else self._recipe.box_level)
        self._optimiser = Optimiser(part.network, self._recipe, self._device)
        self._start = copy_weights(part.network)
        self._judge = Judge(self._card, self._rival, self._device, split.views)
        models = [model and model.id for model in (self._parent, self._rival)]
        data = [photo.name for photo in self._photos], split.checksum
        identity = data, models, card.architecture, card.settings, self._recipe, plan.minutes, plan.steps, plan.seed
        self._checkpoint = Checkpoint(plan.out, hashlib.sha256(ascii(identity).encode()).hexdigest())

    def _meet_rival(self, split: Split) -> list[Example]:
        """Score the model in use, and return its false alarms."""
        judge, rng, alarms, seen = self._judge, np.random.default_rng(self._plan.seed), list[Example](), count(1)
        wanted, began = self._recipe.mix.false_alarms, time.monotonic()

        def on_view(example: Example, sighting: Sighting | None, taught: Truth | None) -> None:
            self._report_or_cancel(Stage("Looking at the labelled photos", next(seen) / len(split.views)))
            if wanted and sighting and taught:
                alarms.extend(false_alarms(rng, Photo(example.rgb), sighting, taught))

        judge.begin(on_view)
        if judge.rival:
            self._judging_seconds = (time.monotonic() - began) * HELD_OUT_SHARE
            self._report(Validated(0, judge.to_beat))
            if self._continues_rival and judge.baseline:
                self._optimiser.recipe = paced(self._recipe, judge.baseline.overall.line_quality())
            self._live = LiveComparison(judge.rival, split.validation)
            self._report(self._live.against(judge.rival))
            alarms += rendered_false_alarms(rng, judge.rival, split.training) if wanted else ()
        return alarms

    def _optimise(self, examples: list[Example], alarms: list[Example]) -> None:
        plan, recipe, optimiser, kind = self._plan, self._recipe, self._optimiser, self._card.kind
        self._resume()
        rehearsal: list[Example] = []
        if self._parent and kind.finds_masks:
            answers = self._judge.probability(self._part.in_whole(self._start))
            examples = [traced(answers, example) for example in examples]
            rehearsal = [filled_in(answers, example) for example in examples if example.is_touched]
        sampler, mined = CropSampler(examples, recipe.mix, rehearsal, alarms), 0
        unlabelled = [whole_example(photo) for path in plan.unlabelled for photo in open_crack_free(path)]

        def sample(rng: Generator, side: int) -> Example:
            return sampler.sample(rng, side)

        began, saved = time.monotonic() - self._seconds, self._seconds
        validated_at, shown = self._seconds, int(self._progress() * VALIDATIONS) / VALIDATIONS
        source = batches(sample, recipe, kind.box_stride or 32, plan.seed, optimiser.steps, self._device)
        with closing(source):
            while self._done() < 1 and not self._should_stop():
                if self._progress() >= shown + 1 / VALIDATIONS:
                    shown = self._progress()
                    if plan.steps or self._seconds >= validated_at + self._judging_seconds / MAX_VALIDATION_SHARE:
                        self._report(Validated(self._seconds, self._consider(recipe.blends[0])))
                        validated_at, self._judging_seconds = self._seconds, time.monotonic() - began - self._seconds
                    else:
                        self._compare_live(self._blended(recipe.blends[0]))
                if (due := bisect(recipe.mining, self._progress())) > mined:
                    self._report(Stage("Looking for hard examples", self._done()))
                    lessons = mine(self._judge.probability(self._blended(1)), examples, unlabelled)
                    sampler, mined, began = CropSampler(lessons, recipe.mix), due, time.monotonic() - self._seconds
                loss = optimiser.step(*next(source), self._done() or min(self._progress(), 0.5))
                self._seconds = time.monotonic() - began
                self._report(Step(self._seconds, self._done(), loss))
                if self._seconds >= saved + CHECKPOINT_SECONDS:
                    best = {"best": self._judge.best.weights} if self._judge.best else {}
                    self._checkpoint.save(optimiser.state() | best, saved := self._seconds)

    def _resume(self) -> None:
        if saved := self._checkpoint.load():
            state, self._seconds = saved
            self._report(Stage("Resuming", self._done()))
            self._optimiser.restore(state)
            if "best" in state:
                self._judge.consider(state["best"], self._card.threshold)

    def _done(self) -> float:
        plan = self._plan
        return min(1, self._optimiser.steps / plan.steps if plan.steps else self._seconds / (plan.minutes * 60))

    def _progress(self) -> float:
        """As `_done`, but it also advances in a run without an end."""
        return self._seconds / OPEN_ENDED_SECONDS if math.isinf(self._plan.minutes) else self._done()

    def _blended(self, share: float) -> Weights:
        return self._part.in_whole(blend(self._start, self._optimiser.averaged, share))

    def _compare_live(self, weights: Weights) -> None:
        if self._live:
            self._report(self._live.against(self._judge.predictor(weights, self._card.threshold)))

    def _consider(self, share: float) -> float:
        self._compare_live(weights := self._blended(share))
        # A few photos rank close rivals by chance. So longer training and the usual blend get the benefit of the doubt.
        is_usual = share == self._recipe.blends[0]
        return self._judge.consider(weights, self._card.threshold, self._judge.chance * (-1 if is_usual else 1))

    def _choose(self) -> Outcome | None:
        judge, recipe = self._judge, self._recipe
        self._report(Stage("Judging the new model on whole photos", 1))
        self._report(Validated(self._seconds, max(self._consider(share) for share in recipe.blends)))
        if best := judge.best:
            for threshold in recipe.thresholds:
                judge.consider(best.weights, threshold, judge.chance)
        unreviewed = [photo for path in self._plan.data for photo in open_unreviewed(path)] if self._rival else []
        witnesses = choose_witnesses(unreviewed, recipe.judged_px * HELD_OUT_SHARE)
        cautious = self._blended(least) if (least := min(recipe.blends)) < recipe.blends[0] else None
        return judge.decide(witnesses, refits_rival=self._continues_rival, cautious=cautious)

    @property
    def _continues_rival(self) -> bool:
        return bool(self._parent and self._rival and self._parent.id == self._rival.id)

    def _roles(self, outcome: Outcome) -> list[str]:
        """Only those in which it has been compared with the model that has the role now."""
        kind, detector, rival = self._card.kind, self._plan.detector, self._rival
        boxes = kind.plays("detector")
        if boxes and detector and rival and detector.id != rival.id:
            boxes = self._judge.beats_detector(outcome, detector)
        has_same_masks = self._part.keeps_masks and not outcome.is_stage_only
        masks = boxes and self._continues_rival if has_same_masks else bool(outcome.after.known_px)
        return ["segmenter"] * masks + ["detector"] * boxes

    def _show_evidence(self, outcome: Outcome | None) -> None:
        judge = self._judge
        before = outcome.before if outcome else judge.baseline and judge.baseline.held_out
        for is_new, tally in ((False, before), (True, outcome and outcome.after)):
            if tally:
                self._report(Scored(is_new, tally.scores(), tally.curves()))
        if outcome and judge.baseline and self._live:
            self._report(self._live.against(judge.predictor(outcome.winner.weights, outcome.winner.card.threshold)))
            for change in most_changed(judge.baseline, outcome.winner, all_held_out=outcome.is_stage_only):
                self._report(change)

    def _keep_rival(self, summary: str) -> Finished:
        if self._rival:
            write_file(self._plan.out, self._rival.path.read_bytes())
        return Finished([], summary)

    def _new_card(self, outcome: Outcome) -> Card:
        plan = self._plan
        # Only folder names: a model gets shared, and a full path says too much about its maker.
        folders = {role: getattr(plan, role) for role in ("data", "crack_free", "unlabelled", "validation")}
        return replace(
            outcome.winner.card,
            name=plan.out.stem,
            created=datetime.now(UTC).isoformat(timespec="seconds"),
            parent=self._parent.id if self._parent else None,
            training={
                **{role: [_short_name(path) for path in paths] for role, paths in folders.items() if paths},
                "photos": len(self._photos),
                "minutes": round(self._seconds / 60, 1),
                "steps": self._optimiser.steps,
                "seed": plan.seed,
                "device": self._device,
            },
            scores=outcome.after.scores(),
            credits="\n".join(filter(None, [self._card.credits, plan.credits])),
        )


def _short_name(folder: Path) -> str:
    folder = folder.resolve()
    return f"{folder.parent.name}/{folder.name}" if folder.name in ("train", "val", "test") else folder.name
