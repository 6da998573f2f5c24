"""Labelled photos, and the pieces of them that training keeps in memory."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo
from cracklab.inference.sighting import Sighting
from cracklab.labels.boxes import Box, Point
from cracklab.labels.sparse import SparseMask

SOUND, CRACK, UNKNOWN = 0, 1, 2
PIECE_PX = 768
MAX_POINTS = 512
MIN_BOX_PX = 16


@dataclass(frozen=True)
class Labels:
    """What is known about one photo."""

    mask: SparseMask
    boxes: tuple[Box, ...] = ()  # only those that somebody set; the rest follow from the mask
    corrected: SparseMask | None = None  # non-zero where the engineer painted or erased
    complete: bool = True  # else only the corrected pixels and the boxes are known
    ignored: SparseMask | None = None  # non-zero where nothing may be learned
    areas: Mapping[str, SparseMask] = field(default_factory=dict)  # by title. Any other class is unknown
    left_out: SparseMask | None = None  # the part of `ignored` that holds for areas too

    def read(self, box: Box) -> Array:
        """SOUND, CRACK or UNKNOWN for each pixel."""
        label = self.mask.read(box)
        corrected = self.corrected.read(box) > 0 if self.corrected else np.zeros(label.shape, bool)
        unknown = np.full(label.shape, not self.complete or (bool(self.boxes) and not self.mask.tiles))
        for own in self.boxes:
            # A box with no mask under it holds a crack, but nobody said where.
            if not (inside := own.clipped(box)).is_empty and not self.mask.any_in(own):
                unknown[inside.shifted(-box.x0, -box.y0).slices] = True
        label[unknown & ~corrected] = UNKNOWN
        if self.ignored:
            label[self.ignored.read(box) > 0] = UNKNOWN
        return label


@dataclass(frozen=True)
class LabelledPhoto:
    name: str
    load: Callable[[], tuple[Photo, Labels]]
    corrected: bool = False  # the engineer changed what a model had found
    turn: int = 0  # from 1 on, in the order in which the photos were labelled
    kept_sighting: Callable[[str], Sighting | None] = lambda networks: None
    knows_cracks: bool = True  # else its labels say nothing about cracks, and are not `complete`
    areas: tuple[str, ...] = ()  # the titles of the area classes that are known in it
    views_folder: Path | None = None  # where the encoder's features of it are kept
    surface: int | None = None  # that its project has placed it on


@dataclass(frozen=True, eq=False)
class Example:
    """A small photo, or a piece of a large one."""

    rgb: Array
    label: Array  # SOUND, CRACK or UNKNOWN
    boxes: tuple[Box, ...] = ()
    complete: bool = True  # every crack in it has a mask or a box
    corrected: Array | None = None  # boolean
    false_alarms: Array | None = None  # boolean: where the model in training sees cracks in a sound photo
    weight: float = 1.0  # how often it is picked
    left_out: Array | None = None  # boolean: where not even a model's own answers may be learned
    name: str = ""  # of its photo
    origin: Point = (0, 0)  # in its photo
    bare_boxes: tuple[Box, ...] = ()  # those of `boxes` that lie wholly in it, and have no mask under them

    @cached_property
    def has_cracks(self) -> bool:
        return bool(self.boxes) or bool((self.label == CRACK).any())

    @cached_property
    def is_sound(self) -> bool:
        return self.complete and not self.has_cracks

    @property
    def is_touched(self) -> bool:
        return self.corrected is not None and not self.complete

    @cached_property
    def correction_points(self) -> Array:
        return (
            _some_points(self.corrected & (self.label != UNKNOWN)) if self.corrected is not None else np.zeros((0, 2))
        )

    @cached_property
    def false_alarm_points(self) -> Array:
        return _some_points(self.false_alarms) if self.false_alarms is not None else np.zeros((0, 2))

    @cached_property
    def crack_points(self) -> Array:
        centres = np.array([box.centre for box in self.boxes]).reshape(-1, 2)
        return np.concatenate([_some_points(self.label == CRACK), centres])

    def all_boxes(self) -> tuple[Box, ...]:
        """The boxes that somebody set, and one around each other crack of a complete mask."""
        if not (self.complete and self.has_cracks):
            return self.boxes
        outlines, _ = cv2.findContours((self.label == CRACK).view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
        around = (Box.around_pixels(outline[:, 0]) for outline in outlines if not self._is_boxed(outline[:, 0]))
        return (*self.boxes, *(box for box in around if max(box.width, box.height) >= MIN_BOX_PX))

    def _is_boxed(self, points: Array) -> bool:
        inside = [((points >= box[:2]) & (points < box[2:])).all(axis=1) for box in self.boxes]
        return bool(inside and np.any(inside, axis=0).mean() > 0.5)


def cut_examples(photo: Photo, labels: Labels, budget_px: float, rng: Generator, name: str = "") -> list[Example]:
    """The photo's most instructive pieces within the budget: corrections first, then cracks, then sound surface."""
    pieces = [Box(x0, y0, x1, y1) for y0, y1 in _spans(photo.height) for x0, x1 in _spans(photo.width)]
    corrected: list[Box] = []
    cracked: list[Box] = []
    sound: list[Box] = []
    for piece in (pieces[index] for index in rng.permutation(len(pieces))):
        boxed = any(piece.contains(*box.centre) for box in labels.boxes)
        if (labels.corrected and labels.corrected.any_in(piece)) or (boxed and not labels.complete):
            corrected.append(piece)
        elif labels.complete:
            (cracked if boxed or labels.mask.any_in(piece) else sound).append(piece)
    room = max(1, int(budget_px / (pieces[0].width * pieces[0].height)))
    reserved = min(len(sound), room // 4)  # or the model would forget what is not a crack
    chosen = (corrected + cracked[: max(0, room - reserved - len(corrected))] + sound)[:room]
    return [example_of(photo, labels, piece, name) for piece in chosen]


def grown(where: Array, radius_px: int) -> Array:
    return cv2.dilate(where.view(np.uint8), np.ones((2 * radius_px + 1,) * 2, np.uint8)) > 0


def example_of(photo: Photo, labels: Labels, piece: Box, name: str = "") -> Example:
    inside = (box.clipped(piece).shifted(-piece.x0, -piece.y0) for box in labels.boxes)
    bare = (box for box in labels.boxes if box.clipped(piece) == box and not labels.mask.any_in(box))
    return Example(
        photo.read(*piece).copy(),
        labels.read(piece),
        tuple(box for box in inside if not box.is_empty),
        labels.complete,
        labels.corrected.read(piece) > 0 if labels.corrected and labels.corrected.tiles else None,
        left_out=labels.ignored.read(piece) > 0 if labels.ignored and labels.ignored.any_in(piece) else None,
        name=name,
        origin=(piece.x0, piece.y0),
        bare_boxes=tuple(box.shifted(-piece.x0, -piece.y0) for box in bare if min(box.width, box.height) > 1),
    )


def _spans(length: int) -> list[tuple[int, int]]:
    edges = np.linspace(0, length, max(1, round(length / PIECE_PX)) + 1).astype(int).tolist()
    return list(pairwise(edges))


def _some_points(where: Array) -> Array:
    points = np.argwhere(where)[:, ::-1]
    return points[:: len(points) // MAX_POINTS + 1].copy()
