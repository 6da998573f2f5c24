"""What a model finds in the labelled photos, each whole and as `analyze` would see it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cracklab.inference.model_file import Card
from cracklab.inference.sighting import Sighting
from cracklab.labels.prediction import Prediction
from cracklab.training.evaluation import tally_photo
from cracklab.training.examples import Example
from cracklab.training.loop import Weights
from cracklab.training.metrics import Tally, gain_and_noise
from cracklab.training.second_stage import Lesson, refit
from cracklab.training.truth import Truth
from cracklab.training.views import Role, View, held_out_squares

NOISE_BOUNDS = (0.015, 0.06)


class Exam(NamedTuple):
    """A view's labels: all of them, those that are held out, and those that are learned from."""

    whole: Truth
    held_out: Truth | None
    taught: Truth | None

    @classmethod
    def of(cls, role: Role, example: Example) -> "Exam":
        whole = Truth.of(example)
        if role == Role.REGIONS:
            return cls(whole, whole.without(~(squares := held_out_squares(example))), whole.without(squares))
        return cls(whole, None if role == Role.TAUGHT else whole, None if role == Role.HELD_OUT else whole)


class Answer(NamedTuple):
    """One model's, in one view."""

    sighting: Sighting
    held_out: Tally
    taught: Tally


@dataclass(frozen=True)
class Examiner:
    exams: dict[View, Exam]
    masks: bool  # are scored
    boxes: bool

    @cached_property
    def has_set_boxes(self) -> bool:
        return any(exam.held_out and exam.held_out.has_set_boxes for exam in self.exams.values())

    def answer(self, view: View, sighting: Sighting, prediction: Prediction) -> Answer:
        truths = self.exams[view][1:]
        tallies = (
            tally_photo(prediction, each, masks=self.masks, boxes=self.boxes) if each else Tally() for each in truths
        )
        return Answer(sighting, *tallies)

    def quality(self, tally: Tally) -> float:
        """Line F1, averaged with box AP50 where somebody set boxes."""
        qualities = [tally.line_quality()] if tally.known_px else []
        qualities += [tally.box_ap50()] if self._counts_boxes else []
        return sum(qualities) / max(len(qualities), 1)

    def gain(self, before: Tally, after: Tally) -> tuple[float, float]:
        """In quality, and how much of that could be luck."""
        noises = [gain_and_noise(before.lengths, after.lengths)[1]] if before.known_px else []
        noises += [noise_among(before.true_boxes)] if self._counts_boxes else []
        return self.quality(after) - self.quality(before), sum(noises) / max(len(noises), 1)

    def refitted(self, trial: "Trial") -> "Trial | None":
        """With a second stage for these photos. Each is scored under a stage that has not seen it."""
        pairs = ((view, Lesson.of(answer.sighting, self.exams[view].whole)) for view, answer in trial.answers.items())
        lessons = {view: lesson for view, lesson in pairs if lesson and self.masks}
        if not (found := refit([*lessons.values()], [view.group for view in lessons], trial.card.fitted.second_stage)):
            return None
        answers = dict(trial.answers)
        for view, stage in zip(lessons, found.unseen, strict=True):
            sighting = answers[view].sighting
            answers[view] = self.answer(view, sighting, sighting.prediction(trial.card.with_stage(stage)))
        return replace(trial, card=trial.card.with_stage(found.stage), answers=answers)

    @property
    def _counts_boxes(self) -> bool:
        return self.boxes and (not self.masks or self.has_set_boxes)


@dataclass(frozen=True)
class Trial:
    card: Card
    weights: Weights
    answers: dict[View, Answer]

    @cached_property
    def held_out(self) -> Tally:
        return Tally.of_all(answer.held_out for answer in self.answers.values())

    @cached_property
    def taught(self) -> Tally:
        return Tally.of_all(answer.taught for answer in self.answers.values())

    @cached_property
    def overall(self) -> Tally:
        return Tally.of_all([self.held_out, self.taught])


def noise_among(labels: float) -> float:
    """A difference in quality that so few independent labels could show by luck."""
    return float(np.clip(0.25 / np.sqrt(labels + 1), *NOISE_BOUNDS))
