"""Fair-faced concrete, for the sample photos, the tests and the benchmarks."""

import cv2
import numpy as np
from numpy.random import Generator

from cracklab.arrays import Array
from cracklab.rendering.cracks import draw_crack, grow_crack
from cracklab.rendering.lookalikes import pores, seams, streaks
from cracklab.rendering.noise import blurred, field, shade

SHAPE = (1200, 1600)


def bare_concrete(rng: Generator, shape: tuple[int, int] = SHAPE) -> Array:
    """Float RGB."""
    octaves = ((1.5, 0.03), (4, 0.02), (11, 0.015), (35, 0.018), (120, 0.03), (500, 0.04))
    mottle = np.asarray(sum(field(rng, shape, period) * strength for period, strength in octaves))
    image = shade(np.full((*shape, 3), rng.uniform(145, 180) * np.array([1.02, 1, 0.96]), np.float32), 1 + mottle)
    for lookalike, strength in ((streaks, 0.35), (pores, 0.5), (seams, 0.7)):
        image = cv2.addWeighted(lookalike(rng, image), strength, image, 1 - strength, 0)
    return image


def render_concrete(
    seed: int, crack_widths_px: tuple[float, ...], shape: tuple[int, int] = SHAPE
) -> tuple[Array, Array]:
    """uint8 RGB, and the boolean mask of its cracks."""
    rng = np.random.default_rng(seed)
    image, mask = bare_concrete(rng, shape), np.zeros(shape, bool)
    for width_px in crack_widths_px:
        image, drawn = draw_crack(rng, image, grow_crack(rng, (shape[0] * 3 // 4, shape[1] * 3 // 4), width_px))
        mask |= drawn
    return cv2.convertScaleAbs(blurred(image, 0.6)), mask
