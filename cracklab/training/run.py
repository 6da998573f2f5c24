"""A training run from its plan to its model file."""

import hashlib
import math
import time
from bisect import bisect
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import safetensors
import torch
from numpy.random import Generator

from cracklab.errors import Cancelled, CrackLabError, ModelError
from cracklab.files import write_file
from cracklab.inference.architectures import architecture_named
from cracklab.inference.devices import choose_device, is_out_of_memory
from cracklab.inference.model_file import Card, ModelFile, save_model
from cracklab.inference.torch_runtime import build_network, load_network
from cracklab.networks.blocks import Network
from cracklab.training.box_lessons import traced
from cracklab.training.checkpoint import Checkpoint
from cracklab.training.comparison import LiveComparison, most_changed
from cracklab.training.crops import CropSampler
from cracklab.training.evaluation import whole_example
from cracklab.training.examples import CRACK, Example
from cracklab.training.judge import Candidate, Judge
from cracklab.training.loop import Optimiser, batches, blend, copy_weights
from cracklab.training.mining import filled_in, mine
from cracklab.training.plan import Event, Finished, Plan, Scored, Stage, Step, Validated
from cracklab.training.recipes import Recipe, choose_recipe, for_boxes, for_strokes
from cracklab.training.sources import open_crack_free, open_data
from cracklab.training.split import Split, Splitter
from cracklab.training.summary import summarise

CHECKPOINT_SECONDS = 60.0
MIN_BATCH = 2
VALIDATIONS = 8
MAX_VALIDATION_SHARE = 0.15  # of the time
OPEN_ENDED_SECONDS = 300.0  # a run without an end behaves like one of this length, and never slows its learning


def train(
    plan: Plan, report: Callable[[Event], None] = lambda event: None, should_stop: Callable[[], bool] = lambda: False
) -> Finished:
    """Always writes `plan.out`: the best weights found, or the model that nothing beat."""
    architecture = plan.start if isinstance(plan.start, str) else plan.start.card.architecture
    recipe = plan.recipe or choose_recipe(architecture, tuning=isinstance(plan.start, ModelFile))
    attempt, device, notice = recipe, choose_device(plan.device), ""
    while True:
        try:
            finished = _Run(plan, attempt, device, report, should_stop).execute()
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
        self, plan: Plan, recipe: Recipe, device: str, report: Callable[[Event], None], should_stop: Callable[[], bool]
    ) -> None:
        self._plan, self._report, self._should_stop = plan, report, should_stop
        self._recipe, self._device = recipe, device
        torch.manual_seed(plan.seed)
        self._parent = plan.start if isinstance(plan.start, ModelFile) else None
        self._rival = plan.rival or self._parent
        self._card, network = _starting_network(plan)
        self._optimiser = Optimiser(network, self._recipe, self._device)
        self._start = copy_weights(network)
        self._judge = Judge(self._card, self._rival, self._device)
        self._live: LiveComparison | None = None
        self._photos = [photo for path in plan.data for photo in open_data(path)]
        self._photos += [photo for path in plan.crack_free for photo in open_crack_free(path)]
        models = [model and model.id for model in (self._parent, self._rival)]
        network_shape = self._card.architecture, self._card.settings, self._recipe
        identity = [photo.name for photo in self._photos], models, network_shape, plan.minutes, plan.steps, plan.seed
        self._checkpoint = Checkpoint(plan.out, hashlib.sha256(ascii(identity).encode()).hexdigest())
        self._seconds = 0.0

    def execute(self) -> Finished:
        self._plan.out.parent.mkdir(parents=True, exist_ok=True)  # fail now rather than after the run
        try:
            split = self._read_photos()
        except Cancelled:
            return self._finish("Stopped before any training, so the starting model stays.")
        self._suit_recipe_to(split.training)
        judge = self._judge
        judge.begin(split.validation)
        if judge.rival and judge.baseline:
            self._report(Validated(0, judge.baseline.quality))
            self._report(Scored(False, judge.baseline.tally.scores(), judge.baseline.tally.curves()))
            self._live = LiveComparison(judge.rival, split.validation)
            self._report(self._live.against(judge.rival))
        self._optimise(split.training)
        self._report(Stage("Choosing the best model", 1))
        self._report(Validated(self._seconds, max(self._consider(share) for share in self._recipe.blends)))
        if best := judge.best:
            for threshold in self._recipe.thresholds:
                judge.consider(best.weights, threshold, judge.chance)
        self._show_evidence(split)
        return self._finish(summarise(judge, split.evidence))

    def _read_photos(self) -> Split:
        def report(event: Event) -> None:
            if self._rival and self._should_stop():
                raise Cancelled
            self._report(event)

        validation = [photo for path in self._plan.validation for photo in open_data(path)]
        split = Splitter(self._plan.seed, report, self._judge.rival_errs_on).split(self._photos, validation)
        if not (split.training and split.validation):
            raise CrackLabError("too few of the labelled photos can be read to learn from them and check the result")
        return split

    def _suit_recipe_to(self, examples: list[Example]) -> None:
        recipe, kind, cracked = self._recipe, self._card.kind, [each for each in examples if each.has_cracks]
        if self._parent and not any(example.complete for example in examples):
            recipe = for_strokes(recipe)
        elif self._parent and kind.finds_masks and kind.box_stride and not recipe.mix.plain:
            bare = [each for each in cracked if each.bare_boxes and not (each.label == CRACK).any()]
            recipe = for_boxes(recipe) if 2 * len(bare) > len(cracked) else recipe
        self._optimiser.recipe = self._recipe = recipe
        self._judge.card = self._card = replace(self._card, box_level=recipe.box_level)

    def _optimise(self, examples: list[Example]) -> None:
        plan, recipe, optimiser, kind = self._plan, self._recipe, self._optimiser, self._card.kind
        self._resume()
        if self._parent and kind.finds_masks:
            examples = list(map(partial(traced, self._judge.probability(self._start)), examples))
        touched = [example for example in examples if example.is_touched and self._parent and kind.finds_masks]
        rehearsal = list(map(partial(filled_in, self._judge.probability(self._start)), touched))
        sampler, mined = CropSampler(examples, recipe.mix, rehearsal), 0
        unlabelled = [whole_example(photo) for path in plan.unlabelled for photo in open_crack_free(path)]

        def sample(rng: Generator, side: int) -> Example:
            return sampler.sample(rng, side)

        began = time.monotonic() - self._seconds
        saved, validate_after = self._seconds, self._seconds
        validated = int(self._progress() * VALIDATIONS) / VALIDATIONS
        source = batches(sample, recipe, kind.box_stride or 32, plan.seed, optimiser.steps, self._device)
        with closing(source):
            while self._done() < 1 and not self._should_stop():
                if self._progress() >= validated + 1 / VALIDATIONS and self._seconds >= validate_after:
                    self._report(Validated(self._seconds, self._consider(recipe.blends[0])))
                    cost = time.monotonic() - began - self._seconds
                    validated = self._progress()
                    validate_after = 0 if plan.steps else self._seconds + cost / MAX_VALIDATION_SHARE
                if (due := bisect(recipe.mining, self._progress())) > mined:
                    self._report(Stage("Looking for hard examples", self._done()))
                    lessons = mine(self._judge.probability(optimiser.averaged), examples, unlabelled)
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

    def _consider(self, share: float) -> float:
        weights, threshold = blend(self._start, self._optimiser.averaged, share), self._card.threshold
        if self._live:
            self._report(self._live.against(self._judge.predictor(weights, threshold)))
        # A few photos rank close rivals by chance. So longer training and the usual blend get the benefit of the doubt.
        is_usual = share == self._recipe.blends[0]
        return self._judge.consider(weights, threshold, self._judge.chance * (-1 if is_usual else 1))

    def _show_evidence(self, split: Split) -> None:
        if best := self._judge.best:
            self._report(Scored(True, best.tally.scores(), best.tally.curves()))
            if (rival := self._judge.rival) and self._live:
                self._report(self._live.against(winner := self._judge.predictor(best.weights, best.threshold)))
                for change in most_changed(rival, winner, split.validation, split.training):
                    self._report(change)

    def _finish(self, text: str) -> Finished:
        if best := self._judge.best:
            save_model(self._plan.out, self._new_card(best), {k: v.cpu().numpy() for k, v in best.weights.items()})
        elif self._rival:
            write_file(self._plan.out, self._rival.path.read_bytes())
        self._checkpoint.delete()
        return Finished(best is not None, text)

    def _new_card(self, best: Candidate) -> Card:
        plan = self._plan
        # Only folder names: a model gets shared, and a full path says too much about its maker.
        folders = {role: getattr(plan, role) for role in ("data", "crack_free", "unlabelled", "validation")}
        return replace(
            self._card,
            name=plan.out.stem,
            threshold=best.threshold,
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
            scores=best.tally.scores(),
            credits="\n".join(filter(None, [self._card.credits, plan.credits])),
        )


def _starting_network(plan: Plan) -> tuple[Card, Network]:
    if isinstance(plan.start, ModelFile):
        card = plan.start.card
        card = replace(card, settings=card.kind.settings(card.settings | plan.settings))
        return card, load_network(replace(plan.start, card=card))
    card = Card(plan.out.stem, plan.start, architecture_named(plan.start).settings(plan.settings))
    network = build_network(card)
    try:
        network.load_encoder(plan.encoder)
    except (safetensors.SafetensorError, KeyError, RuntimeError) as error:
        raise ModelError(f"{plan.encoder} does not hold an encoder for {plan.start}") from error
    return card, network


def _short_name(folder: Path) -> str:
    folder = folder.resolve()
    return f"{folder.parent.name}/{folder.name}" if folder.name in ("train", "val", "test") else folder.name
