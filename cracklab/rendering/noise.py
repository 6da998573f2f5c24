"""Random curves and fields, and the ink that the renderers draw with."""

import math

import cv2
import numpy as np
from numpy.random import Generator

from cracklab.arrays import Array

SUPERSAMPLING = 4
_FRACTION_BITS = 3


def log_uniform(rng: Generator, low: float, high: float) -> float:
    return math.exp(rng.uniform(math.log(low), math.log(high)))


def wave(rng: Generator, count: int, period: float, *, kinked: bool = False) -> Array:
    """`count` values of deviation about 1 that change over about `period` steps, gradually or in jumps."""
    knots = np.cumsum(rng.uniform(0.3, 1.7, int((count / period + 1.7) / 0.3) + 1) * period) - period * 1.7
    values = rng.standard_normal(len(knots))
    steps = np.arange(count)
    return np.asarray(values[np.searchsorted(knots, steps)] if kinked else np.interp(steps, knots, values))


def field(rng: Generator, shape: tuple[int, ...], period: float, stretch: float = 1.0) -> Array:
    """A smooth float32 field of deviation about 1, whose features are `stretch` times as tall as wide."""
    rows, columns = shape[:2]
    coarse = rng.standard_normal((int(rows / period / stretch) + 2, int(columns / period) + 2), np.float32)
    return cv2.resize(coarse, (columns, rows), interpolation=cv2.INTER_CUBIC)


def blurred(values: Array, sigma: float) -> Array:
    if sigma > 4:  # as good, and its cost does not grow with sigma
        return cv2.blur(cv2.blur(values, (int(sigma * 2.4) | 1,) * 2), (int(sigma * 2.4) | 1,) * 2)
    return cv2.GaussianBlur(values, (0, 0), sigma)


def shifted(values: Array, angle: float, distance: float) -> Array:
    matrix = np.array([[1, 0, distance * math.cos(angle)], [0, 1, distance * math.sin(angle)]])
    return cv2.warpAffine(values, matrix, values.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)


def walk(start: Array, angles: Array) -> Array:
    """(N, 2) x, y from steps of one pixel."""
    return np.asarray(start + np.cumsum(np.stack([np.cos(angles), np.sin(angles)], axis=1), axis=0))


def walk_through(point: Array, angles: Array) -> Array:
    path = walk(point, angles)
    return np.asarray(path - path[len(path) // 2] + point)


def random_point(rng: Generator, shape: tuple[int, ...]) -> Array:
    return np.asarray(rng.uniform(0.1, 0.9, 2) * shape[1::-1])


class Ink:
    """A supersampled sheet: shapes narrower than a pixel come out as partial coverage."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        self._sheet = np.zeros((shape[0] * SUPERSAMPLING, shape[1] * SUPERSAMPLING), np.uint8)

    def line(self, path: Array, width_px: float) -> None:
        thickness = max(1, round(width_px * SUPERSAMPLING))
        cv2.polylines(self._sheet, [self._fixed(path)], False, 255, thickness, shift=_FRACTION_BITS)

    def polygon(self, outline: Array) -> None:
        cv2.fillPoly(self._sheet, [self._fixed(outline)], 255, shift=_FRACTION_BITS)

    def ribbon(self, path: Array, left_px: Array, right_px: Array) -> None:
        """The band that reaches so far to each side of a path with points a pixel apart."""
        reach = int(max(3, 1.5 * np.mean(left_px + right_px)))
        padded = np.pad(path, ((reach, reach), (0, 0)), mode="edge")
        along = padded[2 * reach :] - padded[: -2 * reach]
        normal = along[:, ::-1] * (1, -1) / np.maximum(np.hypot(*along.T), 1e-6)[:, None]
        edge = 0.5 / SUPERSAMPLING  # filling includes the outline itself
        left, right = (np.maximum(side - edge, 0)[:, None] * normal for side in (left_px, right_px))
        self.polygon(np.concatenate([path + left, (path - right)[::-1]]))

    def blob(self, rng: Generator, centre: Array, radius_px: float, raggedness: float = 0.25) -> None:
        turn = np.linspace(0, 2 * math.pi, 12, endpoint=False)
        radii = radius_px * np.exp(raggedness * rng.standard_normal(12) + 0.25 * np.cos(2 * turn + rng.uniform(0, 7)))
        self.polygon(centre + np.stack([np.cos(turn), np.sin(turn)], axis=1) * radii[:, None])

    def coverage(self) -> Array:
        """float32 in 0..1."""
        sheet: Array = self._sheet
        for _ in range(SUPERSAMPLING.bit_length() - 1):  # halving is OpenCV's fast path
            sheet = cv2.resize(sheet, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        return sheet * np.float32(1 / 255)

    @staticmethod
    def _fixed(points: Array) -> Array:
        return (((points + 0.5) * SUPERSAMPLING - 0.5) * (1 << _FRACTION_BITS)).round().astype(np.int32)


def shade(image: Array, gain: Array) -> Array:
    """Float RGB times a grey gain."""
    gain = gain.astype(np.float32, copy=False)
    return cv2.multiply(image, cv2.merge([gain, gain, gain]))


def coat(image: Array, colour: Array, opacity: Array) -> Array:
    opacity = opacity.astype(np.float32, copy=False)
    return cv2.add(shade(image, 1 - opacity), cv2.merge([opacity * np.float32(value) for value in colour]))
