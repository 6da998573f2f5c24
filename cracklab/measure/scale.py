"""From pixels to millimetres. Uncertainties are the half-widths of 95% intervals."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.errors import CrackLabError
from cracklab.labels.shapes import Position

TYPED = "typed"
PASSED = "passed on from "  # and the source of that photo's scale
CLICK_PX = 1.0
MIN_REFERENCE_PX = 10
Distortion = tuple[float, ...]  # a homography to a square-on view that has the same pixel size; empty for none


@dataclass(frozen=True)
class Scale:
    mm_per_px: float  # with a distortion, at the reference
    source: str
    uncertainty: float | None = None  # as a share of any length; None if only the engineer knows it
    distortion: Distortion = ()
    ends: tuple[Position, ...] = ()  # of a known length

    @classmethod
    def typed(cls, mm_per_px: float) -> "Scale":
        if not 0 < mm_per_px < math.inf:
            raise CrackLabError("mm_per_px must be greater than 0")
        return cls(mm_per_px, TYPED)

    @classmethod
    def from_length(cls, start: Position, end: Position, length_mm: float) -> "Scale":
        if (length_px := math.dist(start, end)) < MIN_REFERENCE_PX:
            raise CrackLabError(f"the two points must be at least {MIN_REFERENCE_PX} pixels apart")
        ends = tuple((float(x), float(y)) for x, y in (start, end))
        return cls(length_mm / length_px, "known length", 2 * math.sqrt(2) * CLICK_PX / length_px, ends=ends)

    @classmethod
    def from_rectangle(cls, corners: Sequence[Position], first_side_mm: float, second_side_mm: float) -> "Scale":
        """`corners` go round the rectangle, either way. The first side lies between the first two."""
        points = np.array(corners, np.float32)
        sides = np.hypot(*(points - np.roll(points, 1, axis=0)).T)
        if sides.min() < MIN_REFERENCE_PX or not cv2.isContourConvex(points):
            raise CrackLabError("click the four corners one after another, going round the rectangle")
        across, down = first_side_mm, second_side_mm * np.sign(cv2.contourArea(points, oriented=True))
        surface = np.array([(0, 0), (across, 0), (across, down), (0, down)])
        return cls.from_points(points, surface, "known rectangle", 4 * CLICK_PX / float(sides.min()))

    @classmethod
    def from_points(cls, pixels: Array, surface_mm: Array, source: str, uncertainty: float | None) -> "Scale":
        """The surface is turned to lie like the photo, so that a level crack stays level."""
        to_mm = cv2.findHomography(pixels.astype(np.float64), surface_mm.astype(np.float64))[0]
        centre = pixels.mean(axis=0, dtype=np.float64)
        origin, right, below = _mapped(to_mm, centre + np.array([(0, 0), (1, 0), (0, 1)]))
        steps = np.column_stack([right - origin, below - origin])
        left_turn, _, right_turn = np.linalg.svd(steps)
        mm_per_px = math.sqrt(abs(np.linalg.det(steps)))
        back = (left_turn @ right_turn).T / mm_per_px
        distortion = np.vstack([np.column_stack([back, centre - back @ origin]), (0, 0, 1)]) @ to_mm
        distortion /= distortion[2] @ (*centre, 1)
        return cls(mm_per_px, source, uncertainty, tuple(distortion.ravel().tolist()))

    @property
    def is_measured(self) -> bool:
        return self.source != TYPED and not self.is_passed

    @property
    def is_passed(self) -> bool:
        return self.source.startswith(PASSED)

    def to_mm(self, points: Array) -> Array:
        return rectified(self.distortion, points) * self.mm_per_px

    def mm_per_px_at(self, position: Position) -> float:
        """Along the photo's rows. NaN beyond the surface's horizon."""
        return math.dist(*self.to_mm(np.array([position, (position[0] + 1, position[1])])))

    def mm2_per_px_at(self, points: Array) -> Array:
        right, below = (self.to_mm(points + offset) - self.to_mm(points) for offset in ((1, 0), (0, 1)))
        return np.asarray(np.abs(right[:, 0] * below[:, 1] - right[:, 1] * below[:, 0]))

    def describe(self) -> str:
        spread = f" ±{max(self.uncertainty, 0.001):.1%}" if self.uncertainty is not None else ""
        return f"{self.mm_per_px:.4g} mm/px{spread}, {self.source}"


def rectified(distortion: Distortion, points: Array) -> Array:
    """(N, 2) in a square-on view. NaN beyond the surface's horizon, where there is no surface."""
    if not distortion:
        return points
    matrix = np.reshape(distortion, (3, 3))
    nearness = points @ matrix[2, :2] + matrix[2, 2]
    return np.where(nearness[:, None] > 0.1, _mapped(matrix, points), np.nan)


def _mapped(matrix: Array, points: Array) -> Array:
    return np.asarray(cv2.perspectiveTransform(points.astype(np.float64)[None], matrix)[0])
