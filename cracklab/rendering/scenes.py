"""Whole rendered pictures with their exact masks."""

import numpy as np
from numpy.random import Generator

from cracklab.arrays import Array
from cracklab.rendering.cracks import draw_crack, grow_crack
from cracklab.rendering.lookalikes import add_lookalikes, boards
from cracklab.rendering.masonry import Bond, lay_bricks, stepped_crack
from cracklab.rendering.noise import log_uniform


def crack_surface(rng: Generator, surface: Array, cracks: int) -> tuple[Array, Array]:
    """Add look-alikes and cracks to a float RGB surface. Returns it with its boolean mask."""
    kind = rng.random()
    bond = Bond.random(rng, surface.shape) if kind < 0.15 else None
    if bond:
        image = lay_bricks(rng, surface, bond)
    else:
        image = boards(rng, surface) if kind < 0.33 else surface
        image = add_lookalikes(rng, image, rng.choice([0, 1, 1, 2, 2, 3] if cracks else [2, 3]))
    mask = np.zeros(surface.shape[:2], bool)
    for _ in range(cracks):
        width_px = log_uniform(rng, 0.6, 5) if rng.random() < (0.5 if bond else 0.82) else log_uniform(rng, 4, 40)
        if bond and rng.random() < 0.65:
            paths = stepped_crack(rng, image.shape, bond)
        else:
            paths = grow_crack(rng, image.shape, width_px)
        image, drawn = draw_crack(rng, image, paths, faintest=0.6 if bond else 0.1)
        mask |= drawn
    return image, mask
