"""Whole rendered pictures with their exact masks."""

import numpy as np
from numpy.random import Generator

from cracklab.arrays import Array
from cracklab.rendering.cracks import draw_crack, grow_crack
from cracklab.rendering.lookalikes import add_lookalikes
from cracklab.rendering.noise import log_uniform


def crack_surface(rng: Generator, surface: Array, cracks: int) -> tuple[Array, Array]:
    """Add look-alikes and cracks to a float RGB surface. Returns it with its boolean mask."""
    image = add_lookalikes(rng, surface, rng.choice([0, 1, 1, 2, 2, 3] if cracks else [2, 3]))
    mask = np.zeros(surface.shape[:2], bool)
    for _ in range(cracks):
        width_px = log_uniform(rng, 0.6, 5) if rng.random() < 0.82 else log_uniform(rng, 5, 40)
        image, drawn = draw_crack(rng, image, grow_crack(rng, image.shape, width_px))
        mask |= drawn
    return image, mask
