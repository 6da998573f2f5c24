"""Training scenes of several megapixels. Only in these is a joint straight for metres, and a false alarm a speck."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from cracklab.arrays import Array
from cracklab.rendering.camera import photograph
from cracklab.rendering.cracks import CrackPath, grow_crack, grow_map_cracking
from cracklab.rendering.fittings import fitting
from cracklab.rendering.joints import open_joint, paving, pipe
from cracklab.rendering.lookalikes import add_lookalikes, boards, seams
from cracklab.rendering.noise import log_uniform, shade
from cracklab.rendering.paint import flakes, spray
from cracklab.rendering.scenes import aged_crack
from cracklab.rendering.surfaces import add_grain, render_surface
from cracklab.training.examples import CRACK, SOUND, Example
from cracklab.training.recipes import Mix
from cracklab.training.transplants import seam_light, straightened, transplanted
from cracklab.training.warping import warped

PATCH_PX, BLEND_PX = 384, 48
_PLAIN = Mix(0, 0, (0.9, 1.4), 0)
_LARGE: tuple[Callable[[Generator, Array, float], Array], ...] = (spray, spray, open_joint, open_joint, pipe, flakes)


@dataclass(frozen=True)
class SceneMaker:
    cracked: Sequence[Example]  # square, with masks
    surfaces: Sequence[Example]  # bare and sound
    surroundings: Sequence[Example]  # what a photo may show beside the structure

    def make(self, rng: Generator, longest_px: int = 3200) -> Example:
        columns = int(log_uniform(rng, 0.4, 1) * longest_px)
        zoom = log_uniform(rng, 1, 4)
        image = self._cluttered(rng, self._surface(rng, (columns * 3 // 4, columns)), zoom)
        label = np.zeros(image.shape[:2], np.uint8)
        for _ in range(rng.choice([0, 1, 2, 3, 4, 6])):
            (self._add_real_crack if rng.random() < 0.4 else _add_rendered_crack)(rng, image, label)
        if label.any() and rng.random() < 0.3:
            image, hidden = fitting(rng, image, rng.choice(np.argwhere(label))[::-1], zoom)
            label[hidden] = SOUND
        if rng.random() < 0.5:
            self._add_surroundings(rng, image, label)
        return Example(photograph(rng, image), label)

    def _surface(self, rng: Generator, shape: tuple[int, int]) -> Array:
        """Patches of a few real surfaces, brought to one colour and blended into each other."""
        if rng.random() < 0.15:
            return render_surface(rng, shape)
        sources = [_pick(rng, self.surfaces) for _ in range(rng.choice([1, 3, 12]))]
        step, ramp = PATCH_PX - BLEND_PX, (np.arange(PATCH_PX, dtype=np.float32) + 0.5) / BLEND_PX
        ramp = np.minimum(ramp, ramp[::-1]).clip(max=1)
        sheet = np.zeros((shape[0] + 2 * PATCH_PX, shape[1] + 2 * PATCH_PX, 3), np.float32)
        colour = sources[0].rgb.mean(axis=(0, 1))
        for y in range(0, shape[0] + BLEND_PX, step):
            for x in range(0, shape[1] + BLEND_PX, step):
                patch: Array = warped(rng, _pick(rng, sources), PATCH_PX, _PLAIN).rgb.astype(np.float32)
                patch = cv2.transform(patch, np.diag(colour / np.add(cv2.mean(patch)[:3], 1)))
                sheet[y : y + PATCH_PX, x : x + PATCH_PX] += shade(patch, np.outer(ramp, ramp))
        surface = sheet[BLEND_PX:, BLEND_PX:][: shape[0], : shape[1]].copy()
        return add_grain(rng, surface, (0.02, 0.15)) if rng.random() < 0.3 else surface

    def _cluttered(self, rng: Generator, image: Array, zoom: float) -> Array:
        kind = rng.random()
        image = boards(rng, image) if kind < 0.35 else paving(rng, image, zoom) if kind < 0.42 else image
        image = seams(rng, image) if rng.random() < 0.4 else image
        rows, columns = image.shape[:2]
        for _ in range(rng.integers(4)):
            if (strip := straightened(_pick(rng, self.cracked))) is not None:
                image = shade(image, 1 - seam_light(rng, strip, columns)[:rows])
        for _ in range(rng.integers(4)):
            image = _LARGE[rng.integers(len(_LARGE))](rng, image, zoom)
        return add_lookalikes(rng, image, int(rng.integers(3)))

    def _add_real_crack(self, rng: Generator, image: Array, label: Array) -> None:
        donor = _pick(rng, self.cracked)
        side = min(int(len(donor.label) * log_uniform(rng, 0.8, 3)), len(label))
        scale = side / len(donor.label)
        window = _window(rng, label.shape, side)
        laid = transplanted(rng, warped(rng, donor, side, Mix(0, 0, (scale, scale), 0)), image[window])
        image[window], label[window] = laid.rgb, np.where(laid.label == SOUND, label[window], laid.label)

    def _add_surroundings(self, rng: Generator, image: Array, label: Array) -> None:
        rows, columns = label.shape
        angle = rng.integers(4) * math.pi / 2 + rng.normal(0, 0.15)
        ys, xs = np.ogrid[:rows, :columns]
        past = (xs / columns - 0.5) * math.cos(angle) + (ys / rows - 0.5) * math.sin(angle) > rng.uniform(0.15, 0.4)
        other = _pick(rng, self.surroundings).rgb
        other = cv2.resize(other[:, ::-1], (columns, rows), interpolation=cv2.INTER_CUBIC)
        image[past], label[past] = other[past], SOUND


def _add_rendered_crack(rng: Generator, image: Array, label: Array) -> None:
    width_px = log_uniform(rng, 6, 200) if rng.random() < 0.15 else log_uniform(rng, 0.6, 6)
    shape = label.shape
    if width_px < 6 and rng.random() < 0.45:  # a short one
        shape = (int(log_uniform(rng, 100, len(label) / 2)),) * 2
    paths = (grow_map_cracking if width_px < 4 and rng.random() < 0.15 else grow_crack)(rng, shape, width_px)
    shift = rng.random(2) * np.subtract(label.shape, shape)[::-1]
    points, margin_px = np.concatenate([path.centreline for path in paths]) + shift, 100 + 3 * width_px
    first = (points.min(axis=0) - margin_px).clip(0).astype(int)
    (left, top), (right, bottom) = first, (points.max(axis=0) + margin_px).astype(int)
    window = np.s_[top:bottom, left:right]
    paths = [CrackPath(path.centreline + shift - first, path.width_px) for path in paths]
    image[window], mask = aged_crack(rng, image[window], paths, width_px, log_uniform(rng, 1, 3))
    label[window][mask] = CRACK


def _window(rng: Generator, shape: tuple[int, ...], side: int) -> tuple[slice, slice]:
    top, left = (int(rng.integers(length - side + 1)) for length in shape)
    return np.s_[top : top + side, left : left + side]


def _pick(rng: Generator, examples: Sequence[Example]) -> Example:
    return examples[int(rng.integers(len(examples)))]
