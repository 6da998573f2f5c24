"""Learning at once: a project's second stage follows its reviews, in seconds and without torch."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

import msgspec
import numpy as np

from cracklab.analysis import Models
from cracklab.areas.learning import groups_of
from cracklab.errors import PhotoError
from cracklab.inference.fitted import SecondStageFit
from cracklab.inference.sighting import is_close_up, say_in
from cracklab.project.learned import Learned, load_learned
from cracklab.project.records import PhotoRecord
from cracklab.project.reviews import Reviews
from cracklab.project.sightings import sighting_of
from cracklab.surfaces.layout import load_layout
from cracklab.training.examples import example_of
from cracklab.training.label_check import labels_fit
from cracklab.training.mining import as_seen
from cracklab.training.second_stage import Lesson, refit
from cracklab.training.sources import load_review
from cracklab.training.truth import Truth

MOST_PHOTOS, MOST_PX = 24, 130e6  # the latest ones, and the size of each
LEAST_TOLD = 0.1  # of log odds
# What the third of the points with the least of a feature looks like, and the third with the most.
_WORDS = {
    "middle wander": ("straight lines", "winding lines"),
    "long width": ("thin lines", "wide bands"),
    "long darkness": ("faint lines", "dark lines"),
    "long tint": ("grey lines", "coloured lines"),
    "network length": ("short pieces", "long lines"),
}


class Learner:
    """It remembers each photo's lesson, so that an approval costs only that photo's."""

    def __init__(self, reviews: Reviews) -> None:
        self._reviews = reviews
        self._lessons: dict[tuple[str, int, int], Lesson | None] = {}

    def is_behind(self, models: Models) -> bool:
        learned = load_learned(self._reviews.project)
        return learned.is_on and (learned.networks, learned.basis) != (models.networks, _basis(self._teachers(learned)))

    def learn(self, models: Models, on_progress: Callable[[float], None] = lambda done: None) -> Learned:
        """It stores nothing. `on_progress` may raise to cancel."""
        learned, models = load_learned(self._reviews.project), replace(models, learned=None)
        teachers = {(models.networks, each.id, each.revision): each for each in self._teachers(learned)}
        self._lessons = {key: lesson for key, lesson in self._lessons.items() if key in teachers}
        for key in teachers.keys() - self._lessons.keys():
            on_progress(0)
            with suppress(PhotoError):  # the photo list tells of it
                self._lessons[key] = self._lesson(teachers[key], models, on_progress)
        taught = {each.id: lesson for key, each in teachers.items() if (lesson := self._lessons.get(key))}
        lessons, surfaces = list(taught.values()), [*map(load_layout(self._reviews.project).surface_of, taught)]
        start = models.segmenter.card.fitted.second_stage
        found = refit(lessons, groups_of(surfaces), start)
        return msgspec.structs.replace(
            learned,
            networks=models.networks,
            basis=_basis([*teachers.values()]),
            photos=len(lessons),
            stage=found.stage if found else None,
            gist=_gist(lessons, start, found.stage) if found else "",
        )

    def _teachers(self, learned: Learned) -> list[PhotoRecord]:
        records = (each for each in self._reviews.project.photos() if each.teaches)
        later = (each for each in records if (each.turn or 0) > learned.after_turn)
        return sorted(later, key=lambda record: record.turn or 0)[-MOST_PHOTOS:]

    def _lesson(self, record: PhotoRecord, models: Models, on_progress: Callable[[float], None]) -> Lesson | None:
        size = self._reviews.state(record.id).size
        if not size or is_close_up(say_in(*size)) or size[0] * size[1] > MOST_PX:
            return None
        photo, labels = load_review(self._reviews, record)
        if not labels_fit([example := example_of(photo, labels, labels.mask.bounds)]):
            return None
        sighting = sighting_of(self._reviews.project, record, photo, models, on_progress)
        if example.is_touched:
            example = as_seen(example, models.conclude(sighting))
        return Lesson.of(sighting, Truth.of(example))


def _basis(teachers: Sequence[PhotoRecord]) -> str:
    return " ".join(f"{record.id}.{record.revision}" for record in teachers)


def _gist(lessons: Sequence[Lesson], start: SecondStageFit, stage: SecondStageFit) -> str:
    """The kind of line whose odds fell the most, and the kind whose odds rose the most."""
    features = {name: np.concatenate([each.features[name] for each in lessons]) for name in _WORDS}
    old, new = (
        np.concatenate([fit.memory.odds_of(each.candidates, each.features) for each in lessons])
        for fit in (start, stage)
    )
    change, shifts = new - old, dict[str, float]()
    for name, (least, most) in _WORDS.items():
        low, high = np.percentile(features[name], (33, 67))
        shifts |= {least: change[features[name] <= low].mean(), most: change[features[name] >= high].mean()}
    doubted, *_, trusted = sorted(shifts, key=shifts.__getitem__)
    told = [f"to doubt {doubted}"] * int(shifts[doubted] < -LEAST_TOLD)
    return " and ".join(told + [f"to trust {trusted}"] * int(shifts[trusted] > LEAST_TOLD)) or "small corrections"
