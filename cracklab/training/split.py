"""Reading the photos, and holding some of them out to judge the result."""

import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from cracklab.arrays import Array
from cracklab.errors import PhotoError
from cracklab.imaging.likeness import Likenesses
from cracklab.imaging.pyramid import Photo
from cracklab.surfaces.likeness import signatures_of, votes
from cracklab.surfaces.links import find_link
from cracklab.surfaces.looks import Look
from cracklab.training.examples import UNKNOWN, Example, LabelledPhoto, Labels, cut_examples
from cracklab.training.label_check import MISFIT, labels_fit
from cracklab.training.plan import Event, Skipped, Stage
from cracklab.training.views import Role, View, held_out_squares
from cracklab.wording import counted

TRAINING_BUDGET_PX = 500e6  # four bytes each
MAX_PHOTO_BUDGET_PX = 12e6
MIN_PHOTOS_TO_HOLD_OUT = 5
MAX_VIEWS = 60  # of each role
HELD_OUT_SHARE = 1 / 3  # of the pixels that are judged
MAX_MATCHED, LEAST_VOTES = 600, 6


@dataclass
class Split:
    training: list[Example] = field(default_factory=list)
    validation: list[Example] = field(default_factory=list)  # pieces, to show
    views: list[View] = field(default_factory=list)  # the photos to judge by, whole
    checksum: int = 0  # of the labels

    @property
    def evidence(self) -> list[str]:
        """What the validation is, in words."""
        counts = Counter(view.role for view in self.views)
        told = {
            Role.HELD_OUT: counted(counts[Role.HELD_OUT], "held-out photo"),
            Role.REGIONS: f"held-out regions of {counted(counts[Role.REGIONS], 'photo')} (thin evidence)",
            Role.BOTH: f"the very pixels that it learned from in {counted(counts[Role.BOTH], 'photo')} (thin evidence)",
        }
        return [text for role, text in told.items() if counts[role]]


@dataclass
class _Read:
    view: View
    pieces: list[Example]
    trains: bool = True


class Splitter:
    """With `has_errors`, a model is being tuned: labels are checked, and the photos that teach are judged too."""

    def __init__(
        self,
        seed: int,
        report: Callable[[Event], None],
        judged_px: float,
        has_errors: Callable[[list[Example]], bool] | None = None,
    ) -> None:
        self._rng, self._report = np.random.default_rng(seed), report
        self._judged_px, self._has_errors = judged_px, has_errors
        self._read = self._total = self._checksum = 0

    def split(self, photos: Sequence[LabelledPhoto], validation: Sequence[LabelledPhoto]) -> Split:
        self._total = len(photos) + len(validation)
        if validation:
            sides = (photos, Role.TAUGHT), (validation, Role.HELD_OUT)
            read = [each for side, role in sides for each, _ in self._load(side, role)]
        else:
            read = self._part(photos)
        self._spare_small_lessons([each for each in read if each.view.role == Role.REGIONS])
        split, room = Split(checksum=self._checksum), {role: _Room(self._judged_px) for role in Role}
        for each in read:
            role, pieces = each.view.role, each.pieces
            if role == Role.HELD_OUT or (room[role].takes(each.view) and (role != Role.TAUGHT or self._has_errors)):
                split.views.append(each.view)
                split.validation += [] if role == Role.TAUGHT else pieces
            if role != Role.HELD_OUT and each.trains:
                split.training += map(_taught_part, pieces) if role == Role.REGIONS else pieces
        return split

    def _part(self, photos: Sequence[LabelledPhoto]) -> list[_Read]:
        """Every fourth photo in the order of labelling, so that none changes sides as the project grows."""
        # Counted apart, or many approved photos could crowd the few corrected ones out of the validation.
        sizes, room = Counter(photo.corrected for photo in photos), _Room(HELD_OUT_SHARE * self._judged_px)
        twins, read = _Twins(matches=len(photos) <= MAX_MATCHED), list[_Read]()
        owed, surfaces = 0, Counter[int | None](photo.surface for photo in photos if photo.surface is not None)
        for each, pixels in self._load(sorted(photos, key=lambda photo: photo.turn), Role.TAUGHT):
            view, earlier = each.view, [read[index].view for index in twins.add(pixels, each.view.labelled.surface)]
            owed += view.labelled.turn % 4 == 3  # if this one has to follow its twin, the next takes its place
            if earlier:
                view.group, roles = earlier[0].group, {other.role for other in earlier}
                # One that joins both sides can be on neither.
                view.role, each.trains = earlier[0].role if len(roles) == 1 else Role.TAUGHT, len(roles) == 1
            elif sizes[view.labelled.corrected] < MIN_PHOTOS_TO_HOLD_OUT:
                view.role = Role.REGIONS
            elif owed > 0 and surfaces[view.labelled.surface] <= len(photos) / 2 and room.takes(view):
                view.role = Role.HELD_OUT
            owed -= view.role == Role.HELD_OUT
            read.append(each)
        if {each.view.role for each in read} in ({Role.TAUGHT}, {Role.HELD_OUT}):  # they all show the same
            for each in read:
                each.view.role = Role.REGIONS
        return read

    def _spare_small_lessons(self, read: list[_Read]) -> None:
        """If the held-out squares hold no mistake, the lesson is too small to spare a part of it."""
        pieces = [piece for each in read[:MAX_VIEWS] for piece in each.pieces]
        squares = [_held_out_part(piece) for piece in pieces[:: len(pieces) // MAX_VIEWS + 1]]
        if read and not (self._has_errors(squares) if self._has_errors else any(each.has_cracks for each in squares)):
            for each in read:
                each.view.role = Role.BOTH

    def _load(self, photos: Sequence[LabelledPhoto], role: Role) -> Iterator[tuple[_Read, Photo]]:
        budget_px = min(TRAINING_BUDGET_PX / self._total, MAX_PHOTO_BUDGET_PX)
        for photo in photos:
            self._report(Stage("Reading photos", self._read / self._total))
            self._read += 1
            try:
                pixels, labels = photo.load()
            except PhotoError as error:
                self._report(Skipped(photo.name, str(error)))
                continue
            pieces = cut_examples(pixels, labels, budget_px, self._rng, photo.name)
            if self._has_errors and not labels_fit(pieces):
                self._report(Skipped(photo.name, MISFIT))
                continue
            self._checksum = _checksum(labels, self._checksum)
            yield _Read(View.of(photo, labels, self._judged_px / 4, role, group=self._read), pieces), pixels


class _Room:
    def __init__(self, budget_px: float) -> None:
        self._left_px, self._count = budget_px, 0

    def takes(self, view: View) -> bool:
        if fits := self._left_px > 0 and self._count < MAX_VIEWS:
            self._left_px, self._count = self._left_px - view.area_px, self._count + 1
        return fits


class _Twins:
    """Photos that look alike, that lie on one surface, or that overlap."""

    def __init__(self, *, matches: bool) -> None:
        self._likenesses, self._matches = Likenesses(), matches
        self._surfaces, self._looks, self._signatures = list[int | None](), list[Look](), dict[int, Array]()

    def add(self, photo: Photo, surface: int | None) -> list[int]:
        """Returns their numbers, from 0."""
        found = [] if (alike := self._likenesses.add(photo)) is None else [alike]
        found += [index for index, other in enumerate(self._surfaces) if surface is not None and other == surface]
        self._surfaces.append(surface)
        if self._matches:  # the project may not have been placed, and a folder never is
            own, look = len(self._looks), Look.of(photo)
            self._looks.append(look)
            self._signatures[own] = signatures_of(look)
            likely = (
                other for other, count in votes(self._signatures, [own])[own].most_common(3) if count >= LEAST_VOTES
            )
            found += [other for other in likely if other not in found and find_link(look, self._looks[other]).link]
        return found


def _checksum(labels: Labels, start: int) -> int:
    checksum = zlib.crc32(ascii((labels.boxes, labels.complete)).encode(), start)
    for layer in (labels.mask, labels.corrected, labels.ignored):
        for key, tile in sorted(layer.tiles.items()) if layer else ():
            checksum = zlib.crc32(ascii(key).encode() + tile.tobytes(), checksum)
    return checksum


def _taught_part(piece: Example) -> Example:
    label = np.where(held_out_squares(piece), np.uint8(UNKNOWN), piece.label)
    return replace(piece, label=label, boxes=piece.all_boxes())


def _held_out_part(piece: Example) -> Example:
    label = np.where(held_out_squares(piece), piece.label, np.uint8(UNKNOWN))
    return replace(piece, label=label, boxes=(), complete=False)
