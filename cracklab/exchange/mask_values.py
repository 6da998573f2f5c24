"""The flat values or colours of one mask, as against its soft edges, JPEG noise and stray pixels."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from cracklab.arrays import Array

Rgba = tuple[int, ...]
CLEAR, BLACK, WHITE = (0, 0, 0, 0), (0, 0, 0, 255), (255, 255, 255, 255)
FEW_VALUES, MOST_CLASSES = 24, 12  # a mask with more values has soft edges or noise
LEAST_PIXELS, SAMPLE = 8, 40_000
FAINT, CLEARLY = 32, 64  # differences from the background. Under the first lie class numbers, and noise
NOISE = 24  # by which JPEG or resizing may change a colour
SAME_HUE = 0.85  # a cosine
LEAST_BAND = 0.1  # of the pixels that are clearly no background
MOST_BLURRED = 0.03  # of the lines' crests
# Of the pixels this near to a flat colour, such a share lie within such a distance: in a lossless file, and in a JPEG.
AROUND_PEAK, PEAKS = 42, ((0.45, 3), (0.66, 14))


class Fit(IntEnum):
    EXACT = 0
    NOISY = 1
    SOFT = 2  # from lines that are too thin to show their full colour


class Swatch(NamedTuple):
    colour: Rgba
    pixels: int
    fit: Fit = Fit.EXACT
    is_speck: bool = False  # by itself, it would be no class
    number: int | None = None  # its grey level, or its index in a palette


@dataclass(frozen=True, eq=False)
class MaskPixels:
    """A *place* is an index into the flattened mask. A pixel's *strength* is how far it is from the background."""

    codes: Array  # bytes that index `table`, or else RGBA packed into one number
    table: Array | None
    is_lossy: bool
    background: Swatch | None = None  # once it is known

    @classmethod
    def of(cls, image: Image.Image) -> "MaskPixels":
        is_lossy, greys = image.format == "JPEG", np.array([(each, each, each, 255) for each in range(256)], np.uint8)
        if image.mode == "P":
            strip = image.crop((0, 0, 256, 1))
            strip.putdata(range(256))
            table, used = _opaque_or_clear(np.array(strip.convert("RGBA"))[0]), np.flatnonzero(image.histogram())
            is_distinct = len(np.unique(table[used], axis=0)) == len(used) or not table[used, 3].all()
            return cls(np.asarray(image), table if is_distinct else greys, is_lossy)
        if image.mode.startswith(("I", "F")):
            values = np.nan_to_num(np.asarray(image)).clip(0)
            white = 1 if image.mode == "F" and values.max() <= 1 else 255 if values.max() <= 255 else 65535
            return cls(np.ceil(values * np.float32(255 / white) - 0.001).clip(0, 255).astype(np.uint8), greys, is_lossy)
        if image.mode in ("1", "L"):
            return cls(np.asarray(image if image.mode == "L" else image.convert("L")), greys, is_lossy)
        rgba = np.array(image.convert("RGBA"))
        return cls(
            (_opaque_or_clear(rgba) if image.has_transparency_data else rgba).view(np.uint32)[..., 0], None, is_lossy
        )

    def swatches(self) -> list[Swatch]:
        """The first is what most of the mask has."""
        codes, counts = np.unique(self.codes.ravel()[self._places], return_counts=True)
        base = self._swatch(self._base_code, self.codes.size - len(self._places), Fit(self.is_lossy))
        exact = [self._swatch(*each) for each in zip(codes, counts, strict=True)] if len(codes) < 256 else []
        is_numbered = all(max(each.colour[:3]) < CLEARLY or each.colour == WHITE for each in (base, *exact))
        if self.is_lossy or (len(codes) > FEW_VALUES and not (exact and is_numbered)):
            return [base, *self._with_thin_lines(self._with_noisy_bands(self._peaks()))]
        own = [
            (each, self._sample(self._places[self.codes.ravel()[self._places] == code]))
            for each, code in zip(exact, codes, strict=True)
        ]
        kept = [(each, places) for each, places in own if is_numbered or len(own) == 1 or not self._is_edge(places)]
        is_soft = len(kept) < len(own) - sum(each.pixels < LEAST_PIXELS for each in exact)
        return [base] + [
            each._replace(
                fit=Fit.SOFT if is_soft and not self._is_peak(each.colour) else Fit.EXACT,
                is_speck=self._is_speck(each, places),
            )
            for each, places in kept
        ]

    def is_blurred(self, swatches: Sequence[Swatch]) -> bool:
        """Whether many of its lines have lost their height, which tells a class from a fainter one of its hue."""
        levels = [np.abs(self._base - each.colour).max() for each in swatches[1:]]
        heights = self._strength.ravel()[self._ridges].astype(int)
        is_level = (np.abs(heights[:, None] - np.array(levels)) <= NOISE).any(axis=1)
        return bool((~is_level).sum() > max(LEAST_PIXELS, MOST_BLURRED * len(heights)))

    def where(self, swatches: tuple[Swatch, ...], wanted: tuple[int, ...]) -> Array:
        """The pixels of some of the classes, as a boolean array. A soft edge ends at half of its height."""
        codes, inverse = np.unique(self.codes.ravel()[self._places], return_inverse=True)
        colours, classes = self._colours(codes), np.array([each.colour for each in swatches])
        same = (colours[:, None] == classes).all(axis=2) & [each.fit == Fit.EXACT for each in swatches]
        owner = np.where(same.any(axis=1), same.argmax(axis=1), -1)[inverse]
        if len(unclear := np.flatnonzero(owner < 0)):
            owner[unclear] = self._owners(self._places[unclear], classes)
        where = np.full(self.codes.shape, 0 in wanted)
        where.ravel()[self._places] = np.isin(owner, wanted)
        return where

    def _owners(self, places: Array, classes: Array) -> Array:
        """The class with a like hue, and with the strength of the line's crest there."""
        offsets, costs = self._offsets(places), [np.full(len(places), 1e6, np.float32)]
        crest = self._crest.ravel()[places].astype(np.float32)
        if len(classes) > 2:  # noise overshoots in single pixels, and a line has five in the square
            for batch in np.array_split(np.flatnonzero(crest >= CLEARLY), len(places) // SAMPLE + 1):
                crest[batch] = np.partition(self._strength.ravel()[self._around(places[batch], reach=2)], -4)[:, -4]
        is_alone = (self._strength.ravel()[self._around(places)] >= FAINT).sum(axis=1) < 2
        shares = [np.zeros(len(places), np.float32)]
        for way in (classes[1:] - self._base).astype(np.float32):
            shares.append(share := offsets @ way / (way @ way))
            aside = np.linalg.norm(offsets - share[:, None] * way, axis=1)
            costs.append(aside + np.abs(crest - (strength := np.abs(way).max())) / 4 + 1e7 * (strength < FAINT))
        best = np.argmin(costs, axis=0)
        return np.where((np.choose(best, shares) > 0.5) & ~is_alone, best, 0)

    def _peaks(self) -> list[Swatch]:
        places = self._sample(self._places[self._strength.ravel()[self._places] >= FAINT])
        found: list[Swatch] = []
        for _ in range(MOST_CLASSES):
            if len(places) < LEAST_PIXELS:
                break
            codes, counts = np.unique(self.codes.ravel()[places], return_counts=True)
            swatch = self._swatch(codes[counts.argmax()], counts.max(), Fit.NOISY)
            is_near = np.abs(self._offsets(places) + self._base - swatch.colour).max(axis=1) <= PEAKS[True][1]
            is_level = len(own := places[is_near]) >= LEAST_PIXELS and (
                self._is_peak(swatch.colour) or self._is_plateau(own)
            )
            if is_level and not self._is_edge(own) and not any(_are_near(swatch, each) for each in found):
                found.append(swatch._replace(pixels=len(own)))
            places = places[~is_near]
        return found

    def _with_noisy_bands(self, found: list[Swatch]) -> list[Swatch]:
        """A coarse JPEG scatters the values of a narrow band so widely that they make no peak, until it is smoothed."""
        if not self.is_lossy:
            return found
        smooth = cv2.medianBlur(self.codes.view(np.uint8).reshape(*self.codes.shape, -1), 3)
        calm = replace(self, codes=smooth.view(self.codes.dtype).reshape(self.codes.shape))
        least = max(5 * LEAST_PIXELS, LEAST_BAND * len(self._sample(np.flatnonzero(self._strength >= CLEARLY))))
        bands = (each for each in calm._peaks() if each.pixels > least and calm._has_sharp_edges(each))
        known = np.array([WHITE, *(each.colour for each in found)])
        return found + [band for band in bands if np.abs(known - band.colour).max(axis=1).min() > FAINT]

    def _with_thin_lines(self, found: list[Swatch]) -> list[Swatch]:
        """And a class for each hue that is left. Their pixels are scaled up from the sample."""
        offsets = self._offsets(self._sample(self._ridges))
        least, lengths = max(LEAST_PIXELS, 0.02 * len(offsets)), np.linalg.norm(offsets, axis=1)
        is_left = np.ones(len(offsets), bool)
        for index in range(MOST_CLASSES):
            if index == len(found):
                if is_left.sum() < least:
                    break
                far = offsets[is_left][lengths[is_left].argsort()[int(0.9 * is_left.sum())]] + self._base
                found.append(Swatch(tuple(far.astype(int).tolist()), int(is_left.sum()), Fit.SOFT))
            way = np.subtract(found[index].colour, self._base)
            is_left &= ~is_same_hue(offsets, way) | (
                (np.abs(offsets).max(axis=1) > np.abs(way).max() + FAINT) & (found[index].fit != Fit.SOFT)
            )
        scale = max(1, (self._strength.ravel()[self._places] >= FAINT).sum() / SAMPLE)
        return [each._replace(pixels=int(each.pixels * scale)) for each in found]

    def _is_peak(self, colour: Rgba) -> bool:
        distances = np.abs(self._offsets(self._sample(self._places)) + self._base - colour).max(axis=1)
        share, near = PEAKS[self.is_lossy]
        return bool((distances <= near).sum() >= share * (distances <= AROUND_PEAK).sum())

    def _has_sharp_edges(self, swatch: Swatch) -> bool:
        shares = self._strength.ravel()[self._sample(self._places)] / np.abs(self._base - swatch.colour).max()
        return bool(((shares > 0.3) & (shares < 0.7)).sum() < 0.2 * (np.abs(shares - 1) < 0.1).sum())

    def _is_plateau(self, places: Array) -> bool:
        """Whether they lie on lines that are wide enough to reach their full colour, however soft their edges."""
        is_level = self._strength.ravel()[self._around(places)].min(axis=1) > 0.85 * self._crest.ravel()[places]
        return bool(is_level.sum() > max(LEAST_PIXELS * 5, 0.2 * len(places)))

    def _is_edge(self, places: Array) -> bool:
        """Nearly all of them lie between the background and something stronger of their own hue."""
        strength = self._strength.ravel()[places].astype(int)
        around = self._around(places, reach=3)
        neighbours = self._strength.ravel()[around]
        own, strongest = self._offsets(places), self._offsets(around[np.arange(len(places)), neighbours.argmax(axis=1)])
        is_between = (neighbours.max(axis=1) > strength + 8) & (neighbours.min(axis=1) < strength / 2)
        return bool((is_between & (is_same_hue(own, strongest) | (strength < FAINT))).mean() > 0.8)

    def _is_speck(self, swatch: Swatch, places: Array) -> bool:
        if swatch.pixels > 25 * LEAST_PIXELS and np.abs(self._base - swatch.colour).max() >= FAINT:
            return False
        is_in_a_line = (self.codes.ravel()[self._around(places)] == self.codes.ravel()[places[0]]).sum(axis=1) > 2
        return bool(swatch.pixels < LEAST_PIXELS or is_in_a_line.mean() <= 0.7)

    def _swatch(self, code: int, pixels: int, fit: Fit = Fit.EXACT) -> Swatch:
        colour = tuple(self._colours(np.array([code], self.codes.dtype))[0].tolist())
        grey = colour[0] if len(set(colour[:3])) == 1 and colour != CLEAR else None
        return Swatch(colour, int(pixels), fit, number=grey if self.table is None else int(code))

    def _colours(self, codes: Array) -> Array:
        return codes.view(np.uint8).reshape(-1, 4) if self.table is None else self.table[codes]

    def _offsets(self, places: Array) -> Array:
        """Their colours, less that of the background."""
        return np.asarray(self._colours(self.codes.ravel()[places]).astype(np.float32) - self._base, np.float32)

    def _around(self, places: Array, reach: int = 1) -> Array:
        """For each place, the places in the square around it."""
        (rows, columns), steps = self.codes.shape, np.arange(-reach, reach + 1)
        y, x = (each[:, None] + steps for each in divmod(places, columns))
        around = y.clip(0, rows - 1)[:, :, None] * columns + x.clip(0, columns - 1)[:, None]
        return np.asarray(around.reshape(len(places), steps.size**2))

    @staticmethod
    def _sample(places: Array) -> Array:
        return places[:: len(places) // SAMPLE + 1]

    @cached_property
    def _base_code(self) -> int:
        if self.background:
            if self.table is None:
                return int(np.array(self.background.colour, np.uint8).view(np.uint32)[0])
            return self.background.number or 0
        codes, counts = np.unique(self.codes.ravel()[:: self.codes.size // SAMPLE | 1], return_counts=True)
        return int(codes[counts.argmax()])

    @cached_property
    def _base(self) -> Array:
        return np.array(self._swatch(self._base_code, 0).colour)

    @cached_property
    def _places(self) -> Array:
        """Of all pixels that are not like the background."""
        return np.flatnonzero(self.codes != self._base_code)

    @cached_property
    def _strength(self) -> Array:
        strength = np.zeros(self.codes.shape, np.uint8)
        strength.ravel()[self._places] = np.abs(self._offsets(self._places)).max(axis=1, initial=0)
        return strength

    @cached_property
    def _crest(self) -> Array:
        """The greatest strength nearby."""
        return cv2.dilate(self._strength, np.ones((5, 5), np.uint8))

    @cached_property
    def _ridges(self) -> Array:
        """The places on the crests of clear lines."""
        strength, crest = (each.ravel()[self._places] for each in (self._strength, self._crest))
        return np.asarray(self._places[(strength >= CLEARLY) & (strength >= crest - 8)])


def is_same_hue(first: Array, second: Array) -> Array:
    """Of colours less the background, along the last axis."""
    lengths = np.linalg.norm(first, axis=-1) * np.linalg.norm(second, axis=-1)
    return np.asarray((first * second).sum(axis=-1) > SAME_HUE * lengths)


def _are_near(first: Swatch, second: Swatch) -> bool:
    return bool(np.abs(np.subtract(first.colour, second.colour)).max() <= NOISE)


def _opaque_or_clear(rgba: Array) -> Array:
    alpha = rgba[..., 3]
    is_clear = alpha <= (alpha.max() // 2 if alpha.min() < alpha.max() else -1)
    rgba[..., 3] = 255
    rgba[is_clear] = 0
    return rgba
