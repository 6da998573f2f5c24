"""Sound surfaces: concrete, plaster and exposed aggregate."""

import cv2
import numpy as np
from numpy.random import Generator

from cracklab.arrays import Array
from cracklab.rendering.noise import blurred, field, log_uniform, shade, shifted


def render_surface(rng: Generator, shape: tuple[int, ...]) -> Array:
    """Float32 RGB in 0..255."""
    colour = rng.uniform(80, 205) * (1 + rng.normal(0, 0.035) * np.array([1, 0.1, -1]))
    roughness = log_uniform(rng, 0.01, 0.05)
    relief = sum(field(rng, shape, period) * rng.uniform(0.3, 1) for period in (2, 5, 14, 40, 130))
    image = shade(np.full((*shape[:2], 3), colour, np.float32), 1 + roughness * np.asarray(relief))
    return add_grain(rng, image)


def add_grain(rng: Generator, image: Array, strengths: tuple[float, float] = (0.025, 0.28)) -> Array:
    """Aggregate or rough render, whose dark gaps line up by chance and tempt a model."""
    size = log_uniform(rng, 1.1, 6)
    grain = field(rng, image.shape, size)
    kind = rng.random()
    if kind < 0.3:  # stones in a darker binder
        grain = 0.6 * grain + 1.3 * np.maximum(field(rng, image.shape, size * 1.5) - 0.8, 0)
    elif kind < 0.55:  # bumps lit from one side
        grain = (grain - shifted(grain, rng.uniform(0, 7), size / 2)) * 1.3
    elif kind < 0.85:  # pits between the stones
        grain = 0.5 * grain - 2.5 * (field(rng, image.shape, size * 1.3) - rng.uniform(0.4, 1.2)).clip(0, 1)
    strength = log_uniform(rng, *strengths)
    return shade(image, cv2.exp(blurred(grain, 0.5) * np.float32(strength)))
