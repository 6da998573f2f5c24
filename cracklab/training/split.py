"""Reading the photos, and holding some of them out to judge the result."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from cracklab.errors import PhotoError
from cracklab.imaging.likeness import Likenesses
from cracklab.imaging.pyramid import Photo
from cracklab.training.examples import UNKNOWN, Example, LabelledPhoto, Labels, cut_examples
from cracklab.training.plan import Event, Skipped, Stage
from cracklab.wording import counted

TRAINING_BUDGET_PX = 500e6  # four bytes each
MAX_PHOTO_BUDGET_PX = 12e6
HELD_OUT_BUDGET_PX = 10e6  # scored several times in a one-minute run
MIN_PHOTOS_TO_HOLD_OUT = 5
MAX_HELD_OUT_PHOTOS = 60
REGION_PX = 64


@dataclass
class Split:
    training: list[Example] = field(default_factory=list)
    validation: list[Example] = field(default_factory=list)
    evidence: list[str] = field(default_factory=list)  # what the validation is, in words


class Splitter:
    def __init__(self, seed: int, report: Callable[[Event], None], has_errors: Callable[[list[Example]], bool]) -> None:
        self._rng = np.random.default_rng(seed)
        self._report = report
        self._has_errors = has_errors
        self._read = self._total = 0

    def split(self, photos: Sequence[LabelledPhoto], validation: Sequence[LabelledPhoto]) -> Split:
        self._total = len(photos) + len(validation)
        budget_px = min(TRAINING_BUDGET_PX / self._total, MAX_PHOTO_BUDGET_PX)
        if validation:
            given = counted(len(validation), "validation photo")
            return Split(self._cut(photos, budget_px), self._cut(validation, budget_px), [given])
        split = Split()
        # Apart, or many approved photos could crowd the few corrected ones out of the validation.
        for corrected in (True, False):
            group = [photo for photo in photos if photo.corrected == corrected]
            if len(group) >= MIN_PHOTOS_TO_HOLD_OUT:
                self._hold_out_photos(group, budget_px, split)
            elif group:
                examples = self._cut(group, min(budget_px, HELD_OUT_BUDGET_PX / len(group)))
                self._hold_out_regions(examples, len(group), split)
        return split

    def _hold_out_photos(self, group: list[LabelledPhoto], budget_px: float, split: Split) -> None:
        """Every fourth photo in the order of labelling, so that none changes sides as the project grows."""
        likenesses, held_out = Likenesses(), list[bool]()
        training: list[Example] = []
        validation: list[Example] = []
        held_out_px = HELD_OUT_BUDGET_PX / min(len(group) / 4, MAX_HELD_OUT_PHOTOS)
        for photo, pixels, labels in self._load(sorted(group, key=lambda photo: photo.turn)):
            twin = likenesses.add(pixels)
            is_due = photo.turn % 4 == 3 and sum(held_out) < MAX_HELD_OUT_PHOTOS
            held_out.append(is_due if twin is None else held_out[twin])
            side, room_px = (validation, held_out_px) if held_out[-1] else (training, budget_px)
            side += cut_examples(pixels, labels, room_px, self._rng, photo.name)
        if training and validation:
            split.training += training
            split.validation += validation
            split.evidence.append(counted(sum(held_out), "held-out photo"))
        else:  # they all show the same
            self._hold_out_regions(training + validation, len(held_out), split)

    def _hold_out_regions(self, examples: list[Example], count: int, split: Split) -> None:
        pairs = [_part(example) for example in examples]
        stride = max(1, round(sum(example.label.size for example in examples) / HELD_OUT_BUDGET_PX))
        held_out = [validation for _, validation in pairs[::stride]]
        photos = counted(count, "photo")
        if self._has_errors(held_out):
            split.training += [training for training, _ in pairs]
            split.validation += held_out
            split.evidence.append(f"held-out regions of {photos} (thin evidence)")
        elif examples:  # the lesson is too small to spare a part of it
            split.training += examples
            split.validation += examples[::stride]
            split.evidence.append(f"the very pixels that it learned from in {photos} (thin evidence)")

    def _cut(self, photos: Sequence[LabelledPhoto], budget_px: float) -> list[Example]:
        loaded = self._load(photos)
        return [
            each
            for photo, pixels, labels in loaded
            for each in cut_examples(pixels, labels, budget_px, self._rng, photo.name)
        ]

    def _load(self, photos: Sequence[LabelledPhoto]) -> Iterator[tuple[LabelledPhoto, Photo, Labels]]:
        for photo in photos:
            self._report(Stage("Reading photos", self._read / self._total))
            self._read += 1
            try:
                yield photo, *photo.load()
            except PhotoError as error:
                self._report(Skipped(photo.name, str(error)))


def _part(example: Example) -> tuple[Example, Example]:
    """Every fifth square is held out, in a pattern that a long stroke crosses in any direction."""
    rows, columns = (np.arange(side) // REGION_PX for side in example.label.shape)
    held_out = (columns + 2 * rows[:, None]) % 5 == 0
    taught, judged = (np.where(hidden, UNKNOWN, example.label).astype(np.uint8) for hidden in (held_out, ~held_out))
    judging = replace(
        example, label=judged, boxes=(), complete=False, corrected=None if example.complete else example.corrected
    )
    return replace(example, label=taught, boxes=example.all_boxes()), judging
