"""Boxes in pixels of the upright photo."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from cracklab.arrays import Array

Point = tuple[int, int]  # x, y
Polygon = tuple[Point, ...]


class Box(NamedTuple):
    """Edges, not pixel centres: the box around the single pixel (3, 5) is (3, 5, 4, 6)."""

    x0: int
    y0: int
    x1: int
    y1: int

    @classmethod
    def spanning(cls, xa: float, ya: float, xb: float, yb: float) -> "Box":
        return cls(round(min(xa, xb)), round(min(ya, yb)), round(max(xa, xb)), round(max(ya, yb)))

    @classmethod
    def around(cls, boxes: Iterable["Box"]) -> "Box":
        x0, y0, x1, y1 = zip(*boxes, strict=True)
        return cls(min(x0), min(y0), max(x1), max(y1))

    @classmethod
    def around_pixels(cls, points: Array) -> "Box":
        """`points` is (N, 2) x, y."""
        xs, ys = points.T  # numpy is many times slower at reducing both columns at once
        return cls(math.floor(xs.min()), math.floor(ys.min()), math.floor(xs.max()) + 1, math.floor(ys.max()) + 1)

    @classmethod
    def window(cls, centre: tuple[float, float], side: int, size: tuple[int, int]) -> "Box":
        """A square as near to `centre` as a picture of `size` allows, and cut to a smaller picture."""
        left, top = (max(0, min(int(at) - side // 2, room - side)) for at, room in zip(centre, size, strict=True))
        return cls(left, top, min(left + side, size[0]), min(top + side, size[1]))

    @property
    def is_empty(self) -> bool:
        return self.x1 <= self.x0 or self.y1 <= self.y0

    @property
    def width(self) -> int:
        return self.x1 - self.x0

    @property
    def height(self) -> int:
        return self.y1 - self.y0

    @property
    def span(self) -> int:
        return max(self.width, self.height)

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.y0, self.y1), slice(self.x0, self.x1)

    @property
    def centre(self) -> tuple[float, float]:
        return (self.x0 + self.x1) / 2, (self.y0 + self.y1) / 2

    def contains(self, x: float, y: float) -> bool:
        return self.x0 <= x <= self.x1 and self.y0 <= y <= self.y1

    def shifted(self, dx: int, dy: int) -> "Box":
        return Box(self.x0 + dx, self.y0 + dy, self.x1 + dx, self.y1 + dy)

    def grown(self, margin: int) -> "Box":
        return Box(self.x0 - margin, self.y0 - margin, self.x1 + margin, self.y1 + margin)

    def clipped(self, bounds: "Box") -> "Box":
        """The part inside `bounds`, which may be empty."""
        left, top, right, bottom = bounds
        x0, y0 = min(max(self.x0, left), right), min(max(self.y0, top), bottom)
        return Box(x0, y0, min(max(self.x1, left), right), min(max(self.y1, top), bottom))


class Detection(NamedTuple):
    """One of the detector's own boxes."""

    box: Box
    score: float


def shared_areas(box: Box, others: Array) -> Array:
    sides = np.minimum(others[:, 2:], box[2:]) - np.maximum(others[:, :2], box[:2])
    return np.asarray(sides.clip(min=0).prod(axis=1))


def overlaps(box: Box, others: Array) -> Array:
    """Intersection over union of `box` with each row of the (N, 4) `others`."""
    shared = shared_areas(box, others)
    union = box.width * box.height + (others[:, 2:] - others[:, :2]).prod(axis=1) - shared
    return np.asarray(shared / np.maximum(union, 1))
