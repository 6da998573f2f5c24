"""The same small piece of a surface in two photos, turned so that a crack runs along its rows."""

import math
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.defects.aligning import Overlap
from cracklab.defects.stretches import Stretches
from cracklab.imaging.pyramid import Photo
from cracklab.surfaces.grain import summit
from cracklab.surfaces.plane import corners_of, mapped, scaling, zoom_at

FINEST_SIDE = 3000  # samples along a photo. Beyond that it shows more noise than grain
MOST_SEARCH = 40
LEAST_CORRELATION, CLEAR_BY = 0.2, 1.3


@dataclass(frozen=True, eq=False)
class Pair:
    """A photo with cracks, and one from another visit."""

    own: Stretches
    overlap: Overlap
    photo: Photo
    other_photo: Photo

    def step_at(self, station: int) -> float:
        """On the surface: the finest samples that both photos are good for."""
        place, sides = (
            self.own.places[station : station + 1],
            (self.overlap.own.placement, self.overlap.other.placement),
        )
        pixels = (each.detail_at(place)[0] / each.blur * max(1, max(each.size) / FINEST_SIDE) for each in sides)
        return float(max(pixels))


@dataclass(frozen=True, eq=False)
class Window:
    """Its samples count from its middle, with x along the crack."""

    pair: Pair
    stations: Array
    step_px: float  # on the surface

    @cached_property
    def to_surface(self) -> Array:
        places = self.pair.own.places[self.stations]
        x, y = np.linalg.eigh(np.cov(places.T))[1][:, 1] * self.step_px
        return np.array([(x, -y, places[:, 0].mean()), (y, x, places[:, 1].mean()), (0, 0, 1)])

    @property
    def search(self) -> int:
        """How many samples the other photo may be off."""
        return min(MOST_SEARCH, math.ceil((self.pair.overlap.slack_px + self.width_px) / self.step_px) + 2)

    @cached_property
    def width_px(self) -> float:
        own = self.pair.own
        return float(np.median(own.course.widths.mask_px[self.stations] * own.across_zoom[self.stations]))

    def in_samples(self, places: Array) -> Array:
        return mapped(np.linalg.inv(self.to_surface), places)

    def own(self, along: int, across: int) -> tuple[Array, Array]:
        """Up to this many samples to each side: the logarithm of the grey levels, and which lie in the photo."""
        return _sampled(self.pair.photo, self.pair.overlap.own.placement.inverse @ self.to_surface, along, across)

    def other(self, along: int, across: int) -> tuple[Array, Array]:
        """The same, with room for the `search` all round."""
        middle, overlap = self.to_surface[None, :2, 2], self.pair.overlap
        matrix = overlap.other.placement.inverse @ scaling(1, *(overlap.aligned(middle) - middle)[0]) @ self.to_surface
        return _sampled(self.pair.other_photo, matrix, along + self.search, across + self.search)


def detail(logarithms: Array) -> Array:
    return np.asarray(cv2.GaussianBlur(logarithms, (0, 0), 0.9) - cv2.GaussianBlur(logarithms, (0, 0), 3))


def grain(details: Array) -> Array:
    """With the contrast evened out, so that no single pore or edge decides a fit."""
    return np.asarray(details / np.sqrt(cv2.blur(details * details, (11, 11)) + 1e-6))


def best_shift(own: Array, other: Array) -> Array | None:
    """The x, y at which the grain lies in a larger piece, from its middle. None unless that is clear."""
    scores = cv2.matchTemplate(other, own, cv2.TM_CCOEFF_NORMED)
    _, best, _, (x, y) = cv2.minMaxLoc(scores)
    if best < LEAST_CORRELATION or not (0 < x < scores.shape[1] - 1 and 0 < y < scores.shape[0] - 1):
        return None
    parts = (summit(*np.log(each.clip(1e-3))) for each in (scores[y, x - 1 : x + 2], scores[y - 1 : y + 2, x]))
    shift = np.array([x, y]) + np.array([*parts]) - np.array(scores.shape[::-1]) // 2
    scores[max(y - 4, 0) : y + 5, max(x - 4, 0) : x + 5] = 0
    return np.asarray(shift) if best > CLEAR_BY * scores.max() else None


def _sampled(photo: Photo, matrix: Array, along: int, across: int) -> tuple[Array, Array]:
    size, level = (2 * along, 2 * across), max(0, math.floor(math.log2(zoom_at(matrix, np.zeros((1, 2)))[0]) + 0.2))
    matrix = scaling(0.5**level) @ matrix @ scaling(1, -along, -across)
    corners, room = mapped(matrix, corners_of(size)), np.array(photo.size_at(level))
    low = (np.floor(corners.min(axis=0)) - 3).clip(0, room - 1).astype(int)
    high = (np.ceil(corners.max(axis=0)) + 3).clip(low + 1, room).astype(int)
    grey = photo.read_grey(low[0], low[1], high[0], high[1], level).astype(np.float32)
    matrix = scaling(1, *(-low - 0.5)) @ matrix @ scaling(1, 0.5, 0.5)
    flags = cv2.WARP_INVERSE_MAP
    pixels = cv2.warpPerspective(grey, matrix, size, flags=flags | cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    is_inside = cv2.warpPerspective(np.ones(grey.shape, np.uint8), matrix, size, flags=flags | cv2.INTER_NEAREST)
    return np.log(pixels.clip(0) + 10), is_inside > 0
