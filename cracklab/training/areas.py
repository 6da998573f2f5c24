"""Fine-tuning the area classes: the same fit as at once, on many more views of each marked photo."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice

import numpy as np

from cracklab.areas.learning import Lesson, Outcome, learn
from cracklab.areas.lessons import MarkedPhoto, Original
from cracklab.errors import PhotoError
from cracklab.inference.area_head import AreaHead, placed
from cracklab.labels.classes import AreaClasses, DefectClass
from cracklab.training.examples import LabelledPhoto
from cracklab.training.plan import Event, Plan, Skipped, Stage
from cracklab.wording import counted

MOST_PHOTOS = 200
VARIANTS_PER_PHOTO, MOST_VARIANTS = 16, 400  # more teach nothing new
DOUBT = 0.08  # of IoU: so much does the score of a few photos vary from run to run


@dataclass(frozen=True)
class TrainedAreas:
    heads: tuple[AreaHead, ...]  # with those that stay as they were
    improved: bool
    summary: str
    photos: int


def train_areas(
    plan: Plan,
    photos: Sequence[LabelledPhoto],
    minutes: float,
    report: Callable[[Event], None],
    should_stop: Callable[[], bool],
) -> TrainedAreas:
    deadline = time.monotonic() + 60 * minutes
    classes, earlier = placed(plan.earlier_areas, plan.area_classes or AreaClasses())
    titles = list(dict.fromkeys(title for photo in photos for title in photo.areas))
    classes, names = _titled(classes, titles, [head.defect_class.name for head in earlier])
    read = list(_read(photos, names, plan.device, report))
    lessons, rng = [lesson for lesson, _ in read], np.random.default_rng(plan.seed)
    plain = [Lesson(each.own, surface=each.surface) for each in lessons]
    count = min(plan.steps or MOST_VARIANTS, MOST_VARIANTS, VARIANTS_PER_PHOTO * len(read))
    for done, (lesson, original) in enumerate(islice(cycle(read), count)):
        left = 1.0 if plan.steps else min(1, (deadline - time.monotonic()) / (60 * minutes))
        if left <= 0 or should_stop():
            break
        report(Stage("Learning areas", max(done / count, 1 - left)))
        lesson.variants.append(original.variant(rng, plan.device))
    report(Stage("Judging the areas on photos that were left out", 1))
    heads, outcomes = {head.defect_class.name: head for head in earlier}, dict[DefectClass, Outcome]()
    for each in (each for each in classes if each.name in names.values()):
        outcomes[each] = outcome = _better(*(learn(each, own, heads.get(each.name)) for own in (plain, lessons)))
        heads |= {each.name: outcome.head} if outcome.head else {}
    summary = " ".join(_summary(each.title, outcome) for each, outcome in outcomes.items())
    return TrainedAreas(tuple(heads.values()), any(each.is_new for each in outcomes.values()), summary, len(lessons))


def _titled(classes: AreaClasses, titles: Sequence[str], in_use: Sequence[str]) -> tuple[AreaClasses, dict[str, str]]:
    """With a class for each title, and the name of that class by the title."""
    names = {title: same.name for title in titles if (same := classes.titled(title))}
    for title in titles:
        classes, taken = classes.taking(title, {*in_use, *names.values()})
        names[title] = taken.name
    return classes, names


def _read(
    photos: Sequence[LabelledPhoto], names: dict[str, str], device: str, report: Callable[[Event], None]
) -> Iterator[tuple[Lesson, Original]]:
    photos = sorted(photos, key=lambda photo: photo.turn)
    photos = [photos[index] for index in np.unique(np.linspace(0, len(photos) - 1, MOST_PHOTOS).round().astype(int))]
    for done, labelled in enumerate(photos):
        report(Stage("Reading the marked areas", done / len(photos)))
        try:
            photo, labels = labelled.load()
        except PhotoError as error:
            report(Skipped(labelled.name, str(error)))
            continue
        marked = MarkedPhoto(photo, {names[title]: mask for title, mask in labels.areas.items()}, labels.left_out)
        for window in marked.windows():
            yield (
                Lesson(marked.view(window, device, labelled.views_folder), surface=labelled.surface),
                marked.original(window),
            )


def _better(plain: Outcome, varied: Outcome) -> Outcome:
    """The variants get the benefit of the doubt, since they stand for photos that are not there to judge by."""
    if plain.is_new and not (varied.is_new and (varied.after or 0) >= (plain.after or 0) - DOUBT):
        return plain
    return varied


def _summary(title: str, outcome: Outcome) -> str:
    name, photos = title[0].upper() + title[1:], counted(outcome.photos, "photo")
    score = f"overlaps your marks by {outcome.after or 0:.0%} on photos that were left out"
    if not outcome.is_new:
        if outcome.head:
            return f"{name}: nothing beat the starting model, so it stays."
        return f"{name} was not learned: " + ("no photo shows it." if outcome.after is None else f"it only {score}.")
    if outcome.after is None:
        return f"{name}: learned from {photos}, with too few that show it to check the result."
    was = "" if outcome.before is None else f" (was {outcome.before:.0%})"
    return f"{name}: learned from {photos}, it {score}{was}."
