"""Boxes in pixels of the upright photo."""

from typing import NamedTuple

import numpy as np

from cracklab.arrays import Array


class Box(NamedTuple):
    """Edges, not pixel centres: the box around the single pixel (3, 5) is (3, 5, 4, 6)."""

    x0: int
    y0: int
    x1: int
    y1: int

    @classmethod
    def spanning(cls, xa: float, ya: float, xb: float, yb: float) -> "Box":
        return cls(round(min(xa, xb)), round(min(ya, yb)), round(max(xa, xb)), round(max(ya, yb)))

    @property
    def width(self) -> int:
        return self.x1 - self.x0

    @property
    def height(self) -> int:
        return self.y1 - self.y0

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
        """The part inside `bounds`, with no width or no height if there is none."""
        x0, x1 = (min(max(x, bounds.x0), bounds.x1) for x in (self.x0, self.x1))
        y0, y1 = (min(max(y, bounds.y0), bounds.y1) for y in (self.y0, self.y1))
        return Box(x0, y0, x1, y1)


class Detection(NamedTuple):
    """One of the detector's own boxes."""

    box: Box
    score: float


def overlaps(box: Box, others: Array) -> Array:
    """Intersection over union of `box` with each row of the (N, 4) `others`."""
    sides = np.minimum(others[:, 2:], box[2:]) - np.maximum(others[:, :2], box[:2])
    shared = sides.clip(min=0).prod(axis=1)
    union = box.width * box.height + (others[:, 2:] - others[:, :2]).prod(axis=1) - shared
    return np.asarray(shared / np.maximum(union, 1))
