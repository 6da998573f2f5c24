"""A training run from its plan to its model file."""

import hashlib
import time
from bisect import bisect
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import torch
from numpy.random import Generator

from cracklab.errors import Cancelled, CrackLabError
from cracklab.files import write_file
from cracklab.inference.devices import choose_device
from cracklab.inference.model_file import Card, ModelFile, save_model
from cracklab.inference.torch_runtime import build_network, load_network
from cracklab.training.checkpoint import Checkpoint
from cracklab.training.crops import CropSampler
from cracklab.training.evaluation import whole_example
from cracklab.training.examples import Example
from cracklab.training.judge import Candidate, Judge
from cracklab.training.loop import Optimiser, batches, blend, copy_weights
from cracklab.training.mining import mine
from cracklab.training.plan import Event, Finished, Plan, Stage, Step, Validated
from cracklab.training.recipes import FINE_TUNING, FROM_IMAGENET
from cracklab.training.sources import open_crack_free, open_data
from cracklab.training.split import Split, Splitter
from cracklab.training.verdict import verdict

CHECKPOINT_SECONDS = 60.0
VALIDATIONS = 8
MAX_VALIDATION_SHARE = 0.15  # of the time


def train(
    plan: Plan, report: Callable[[Event], None] = lambda event: None, should_stop: Callable[[], bool] = lambda: False
) -> Finished:
    """Always writes `plan.out`: the best weights found, or the starting model if nothing beat it."""
    try:
        return _Run(plan, report, should_stop).execute()
    except torch.OutOfMemoryError as error:
        raise CrackLabError("the GPU ran out of memory. Close other programs that use it, or use the CPU") from error


class _Run:
    def __init__(self, plan: Plan, report: Callable[[Event], None], should_stop: Callable[[], bool]) -> None:
        self._plan, self._report, self._should_stop = plan, report, should_stop
        self._device = choose_device(plan.device)
        torch.manual_seed(plan.seed)
        self._parent = plan.start if isinstance(plan.start, ModelFile) else None
        if isinstance(plan.start, ModelFile):
            self._card, self._recipe, network = plan.start.card, FINE_TUNING, load_network(plan.start)
        else:
            self._card, self._recipe = Card(plan.out.stem, plan.start), FROM_IMAGENET
            network = build_network(self._card)
            network.load_imagenet_encoder()
        self._optimiser = Optimiser(network, self._recipe, self._device)
        self._start = copy_weights(network)
        self._judge = Judge(self._card, self._start if self._parent else None, self._device)
        self._photos = [photo for path in plan.data for photo in open_data(path)]
        self._photos += [photo for path in plan.crack_free for photo in open_crack_free(path)]
        names = [photo.name for photo in self._photos]
        identity = ascii((names, self._parent and self._parent.id, plan.minutes, plan.steps, plan.seed))
        self._checkpoint = Checkpoint(plan.out, hashlib.sha256(identity.encode()).hexdigest())
        self._seconds = 0.0

    def execute(self) -> Finished:
        self._plan.out.parent.mkdir(parents=True, exist_ok=True)  # fail now rather than after the run
        try:
            split = self._read_photos()
        except Cancelled:
            return self._finish("Stopped before any training, so the starting model stays.")
        self._judge.begin(split.validation)
        if self._judge.baseline:
            self._report(Validated(0, self._judge.baseline.quality))
        self._optimise(split.training)
        self._report(Stage("Choosing the best model", 1))
        self._report(Validated(self._seconds, max(self._consider(share) for share in self._recipe.blends)))
        if best := self._judge.best:
            for threshold in self._recipe.thresholds:
                self._judge.consider(best.weights, threshold)
        return self._finish(verdict(self._judge, split.evidence))

    def _read_photos(self) -> Split:
        def report(event: Event) -> None:
            if self._parent and self._should_stop():
                raise Cancelled
            self._report(event)

        validation = [photo for path in self._plan.validation for photo in open_data(path)]
        split = Splitter(self._plan.seed, report, self._judge.start_errs_on).split(self._photos, validation)
        if not (split.training and split.validation):
            raise CrackLabError("too few of the labelled photos can be read to learn from them and check the result")
        return split

    def _optimise(self, examples: list[Example]) -> None:
        self._resume()
        sampler, mined = CropSampler(examples, self._recipe.mix), 0
        unlabelled = [whole_example(photo) for path in self._plan.unlabelled for photo in open_crack_free(path)]

        def sample(rng: Generator, side: int) -> Example:
            return sampler.sample(rng, side)

        began = time.monotonic() - self._seconds
        saved, validate_after = self._seconds, self._seconds
        validated = int(self._done() * VALIDATIONS) / VALIDATIONS
        with closing(batches(sample, self._recipe, self._plan.seed, self._optimiser.steps, self._device)) as source:
            while self._done() < 1 and not self._should_stop():
                if self._done() >= validated + 1 / VALIDATIONS and self._seconds >= validate_after:
                    self._report(Validated(self._seconds, self._consider(self._recipe.blends[0])))
                    cost = time.monotonic() - began - self._seconds
                    validated = self._done()
                    validate_after = 0 if self._plan.steps else self._seconds + cost / MAX_VALIDATION_SHARE
                if (due := bisect(self._recipe.mining, self._done())) > mined:
                    self._report(Stage("Looking for hard examples", self._done()))
                    lessons = mine(self._judge.probability(self._optimiser.averaged), examples, unlabelled)
                    sampler, mined = CropSampler(lessons, self._recipe.mix), due
                    began = time.monotonic() - self._seconds
                loss = self._optimiser.step(*next(source), self._done())
                self._seconds = time.monotonic() - began
                self._report(Step(self._seconds, self._done(), loss))
                if self._seconds >= saved + CHECKPOINT_SECONDS:
                    best = {"best": self._judge.best.weights} if self._judge.best else {}
                    self._checkpoint.save(self._optimiser.state() | best, saved := self._seconds)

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

    def _consider(self, share: float) -> float:
        return self._judge.consider(blend(self._start, self._optimiser.averaged, share), self._card.threshold)

    def _finish(self, text: str) -> Finished:
        if best := self._judge.best:
            save_model(self._plan.out, self._new_card(best), {k: v.cpu().numpy() for k, v in best.weights.items()})
        elif self._parent:
            write_file(self._plan.out, self._parent.path.read_bytes())
        self._checkpoint.delete()
        return Finished(best is not None, text)

    def _new_card(self, best: Candidate) -> Card:
        plan = self._plan
        # Only folder names: a model gets shared, and a full path says too much about its maker.
        folders = {
            "data": plan.data,
            "crack_free": plan.crack_free,
            "unlabelled": plan.unlabelled,
            "validation": plan.validation,
        }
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


def _short_name(folder: Path) -> str:
    folder = folder.resolve()
    return f"{folder.parent.name}/{folder.name}" if folder.name in ("train", "val", "test") else folder.name
