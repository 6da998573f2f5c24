"""The evenly spaced places along a crack at which it is looked at."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo
from cracklab.imaging.sampling import sampled
from cracklab.measure.centreline import Branch, smoothed

SPACING_PX = 3
TAPS = 9
_TAP_PLACES = np.linspace(0, 1, TAPS)[:, None]
_LINES = np.array([[-1], [0], [1]], np.float32)


@dataclass(frozen=True)
class Stations:
    """One value for each station, line after line."""

    points: Array  # (N, 2) x, y; whole numbers are pixel centres
    across: Array  # (N, 2), of length 1
    mask_px: Array  # the mask's width
    line: Array  # ascending numbers

    @classmethod
    def along(cls, lines: Sequence[Branch]) -> "Stations":
        points, across, mask_px = map(np.concatenate, zip(*(own := [*map(_on_line, lines)]), strict=True))
        return cls(points, across, mask_px, np.repeat(np.arange(len(lines)), [len(each[0]) for each in own]))

    def __len__(self) -> int:
        return len(self.points)

    def __getitem__(self, chosen: Array) -> "Stations":
        return Stations(self.points[chosen], self.across[chosen], self.mask_px[chosen], self.line[chosen])

    @cached_property
    def first(self) -> Array:
        """The index of the first station of each station's line."""
        return np.searchsorted(self.line, self.line)

    @cached_property
    def count(self) -> Array:
        """Of the stations of each station's line."""
        return np.bincount(self.line)[self.line]

    def median(self, values: Array, length_px: Array | float = 0) -> Array:
        """Of nine stations around each, spread over at least this length. At the end of a line they move inwards."""
        last = self.count - 1
        reach = np.minimum(np.maximum(TAPS - 1, np.divide(length_px, SPACING_PX)), last)
        start = self.first + (np.arange(len(self)) - self.first - reach / 2).clip(0, last - reach)
        taps = (start + reach * _TAP_PLACES + 0.5).astype(int)
        return np.asarray(np.sort(values[taps], axis=0)[TAPS // 2])

    def grey_across(self, photo: Photo, offsets_px: Array, apart_px: Array | float, level: int = 0) -> Array:
        """(N, offsets) grey levels, each the mean of three lines across the crack that are `apart_px` apart."""
        zoom = 1 << level
        (x, y), (dx, dy) = (
            each.T.astype(np.float32)[..., None, None]
            for each in ((self.points + 0.5) / zoom - 0.5, self.across / zoom)
        )
        out, aside = offsets_px.astype(np.float32)[..., None, :], np.float32(apart_px).reshape(-1, 1, 1) * _LINES
        xs, ys = (x + aside * dy) + out * dx, (y - aside * dx) + out * dy
        rgb = sampled(photo, level, xs.reshape(len(self), -1), ys.reshape(len(self), -1))
        lines = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY).reshape(xs.shape).astype(np.float32)
        return np.asarray((lines[:, 0] + lines[:, 1] + lines[:, 2]) / 3)


def normals(points: Array, sigma: float) -> Array:
    along = np.gradient(smoothed(points, sigma), axis=0)
    return np.asarray(along[:, ::-1] * (1, -1) / np.maximum(np.hypot(*along.T), 1e-9)[:, None])


def _on_line(line: Branch) -> tuple[Array, Array, Array]:
    along = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(line.points, axis=0).T))])
    count = max(1, round(along[-1] / SPACING_PX))
    index = np.interp((np.arange(count) + 0.5) * along[-1] / count, along, np.arange(len(along))).round().astype(int)
    typical = float(np.sort(line.half_width_px)[len(along) // 2])
    return line.points[index], normals(line.points, 3 + typical / 4)[index], 2 * line.half_width_px[index]
