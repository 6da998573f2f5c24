"""Turning a marked photo into lessons, and making variants of them."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from cracklab.areas.encoder import encode
from cracklab.areas.fitting import MarkedView
from cracklab.areas.views import View, mask_of, picture_of, view_size, windows_of
from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo
from cracklab.labels.boxes import Box
from cracklab.labels.sparse import SparseMask

MOST_WINDOWS = 8  # of an orthomosaic
ZOOMS = (0.65, 3.0)
LEAST_BRIGHTNESS, MOST_BRIGHTNESS, TINT = 0.7, 1.2, 0.06


@dataclass(frozen=True)
class MarkedPhoto:
    photo: Photo
    masks: Mapping[str, SparseMask]  # by the name of each class that is known in it
    left_out: SparseMask | None

    def windows(self) -> list[Box]:
        """Those that show the most classes."""
        windows = (window for window, _ in windows_of(self.photo))
        return sorted(windows, key=lambda box: -sum(each.any_in(box) for each in self.masks.values()))[:MOST_WINDOWS]

    def view(self, window: Box, device: str, cache: Path | None = None) -> MarkedView:
        return MarkedView(View.of(self.photo, window, device, cache), *self._labels(window, view_size(window)))

    def original(self, window: Box) -> "Original":
        size = 2 * view_size(window)[0], 2 * view_size(window)[1]
        return Original(window, picture_of(self.photo, window, size), *self._labels(window, size))

    def _labels(self, window: Box, size: tuple[int, int]) -> tuple[dict[str, Array], Array]:
        known = ~mask_of(self.left_out, window, size) if self.left_out else np.ones(size[::-1], bool)
        return {name: mask_of(mask, window, size) for name, mask in self.masks.items()}, known


@dataclass(frozen=True)
class Original:
    """At twice the size of a view, so that a variant can go nearer."""

    window: Box
    rgb: Array
    masks: Mapping[str, Array]
    known: Array

    def variant(self, rng: Generator, device: str) -> MarkedView:
        """Turned, mirrored, from another distance and in another light. A nearer one looks at one of its areas."""
        size, zoom = view_size(self.window), np.exp(rng.uniform(*np.log(ZOOMS)))
        centre = np.array(size, float)
        if zoom > 1 and (shown := [each for each in self.masks.values() if each.any()]):
            aim = rng.choice(np.argwhere(shown[rng.integers(len(shown))]))[::-1]
            centre += (aim - centre) * min(1, 2 - 2 / zoom)
        turn = cv2.getRotationMatrix2D(tuple(centre), 90 * rng.integers(4) + rng.uniform(-25, 25), zoom)
        turn[:, 2] += size - centre
        way = rng.choice((1, -1))

        def moved(pixels: Array) -> Array:
            large = cv2.warpAffine(pixels, turn, self.rgb.shape[1::-1], borderMode=cv2.BORDER_REFLECT)
            return cv2.resize(large[:, ::way], size, interpolation=cv2.INTER_AREA)

        light = rng.uniform(LEAST_BRIGHTNESS, MOST_BRIGHTNESS) * rng.uniform(1 - TINT, 1 + TINT, 3)
        rgb = (moved(self.rgb) * light).clip(0, 255).astype(np.uint8)
        known, *masks = (moved(each * np.uint8(255)) > 127 for each in (self.known, *self.masks.values()))
        return MarkedView(View(self.window, rgb, encode(rgb, device)), dict(zip(self.masks, masks, strict=True)), known)
