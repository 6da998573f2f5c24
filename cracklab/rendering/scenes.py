"""Whole rendered pictures with their exact masks."""

import numpy as np
from numpy.random import Generator

from cracklab.arrays import Array
from cracklab.rendering.coatings import painted, pitted
from cracklab.rendering.cracks import CrackPath, draw_crack, grow_crack, grow_map_cracking, lines_of
from cracklab.rendering.fittings import fitting
from cracklab.rendering.joints import paving
from cracklab.rendering.lookalikes import add_lookalikes, boards, holes, pen_line_beside
from cracklab.rendering.masonry import Bond, lay_bricks, stepped_crack
from cracklab.rendering.noise import blurred, log_uniform, random_point
from cracklab.rendering.weathering import crumbled, dust_filled, faded, interrupted, rubble_filled, stained


def crack_surface(rng: Generator, surface: Array, cracks: int) -> tuple[Array, Array]:
    """Add look-alikes and cracks to a float RGB surface. Returns it with its boolean mask."""
    bond = Bond.random(rng, surface.shape) if rng.random() < 0.27 else None
    image = lay_bricks(rng, surface, bond) if bond else cluttered(rng, surface, 0 if cracks else 2)
    mask = np.zeros(surface.shape[:2], bool)
    for _ in range(cracks):
        image, drawn = _crack_bricks(rng, image, bond) if bond else _crack_concrete(rng, image)
        mask |= drawn
    if rng.random() < 0.06:
        image, hidden = fitting(rng, image, random_point(rng, image.shape))
        mask &= ~hidden
    return image, mask


def hairline_surface(rng: Generator, surface: Array, cracks: int) -> tuple[Array, Array]:
    """Like `crack_surface`, with hairlines that only just show among darker things."""
    image = painted(rng, surface) if rng.random() < 0.7 else surface
    image, mask = cluttered(rng, image) if rng.random() < 0.5 else image, np.zeros(surface.shape[:2], bool)
    for _ in range(cracks):
        paths = (grow_map_cracking if rng.random() < 0.1 else grow_crack)(rng, image.shape, log_uniform(rng, 0.7, 2.2))
        cracked, drawn = draw_crack(rng, image, paths, roughness=0.4)
        cracked = faded(rng, image, cracked, drawn)
        image, mask = interrupted(rng, image, cracked) if rng.random() < 0.3 else cracked, mask | drawn
    return pitted(rng, image, mask) if rng.random() < 0.85 else image, mask


def cluttered(rng: Generator, surface: Array, least_lookalikes: int = 0) -> Array:
    kind = rng.random()
    image = boards(rng, surface) if kind < 0.22 else paving(rng, surface) if kind < 0.27 else surface
    return add_lookalikes(rng, image, max(least_lookalikes, rng.choice([0, 0, 1, 1, 2, 2, 3, 3, 4])))


def _crack_bricks(rng: Generator, image: Array, bond: Bond) -> tuple[Array, Array]:
    if rng.random() < 0.75:
        paths = stepped_crack(rng, image.shape, bond)
    else:
        paths = grow_crack(rng, image.shape, log_uniform(rng, 1, 32))
    return draw_crack(rng, image, paths, faintest=0.65, roughness=log_uniform(rng, 0.1, 1))


def _crack_concrete(rng: Generator, surface: Array) -> tuple[Array, Array]:
    is_wide = rng.random() < 0.3
    width_px = log_uniform(rng, 4, 90) if is_wide else log_uniform(rng, 0.6, 5)
    grow = grow_map_cracking if not is_wide and rng.random() < 0.17 else grow_crack
    paths = grow(rng, surface.shape, width_px)
    # A crack seeks the weak spots, but they are no part of its width.
    if width_px < 8 and rng.random() < 0.2:
        paths = _through_darkest_spot(paths, surface)
    return aged_crack(rng, surface, paths, width_px)


def aged_crack(
    rng: Generator, surface: Array, paths: list[CrackPath], width_px: float, zoom: float = 1.0
) -> tuple[Array, Array]:
    """`draw_crack`, with what weather and inspectors have done to it since."""
    if rng.random() < 0.08:
        surface = pen_line_beside(rng, surface, np.concatenate([paths[1].centreline[::-1], paths[0].centreline]))
    if width_px < 12 and rng.random() < 0.2:
        surface = stained(rng, surface, lines_of(paths, surface.shape), zoom)
    is_clean = width_px > 4 and rng.random() < 0.3  # a break through fine mortar or plaster
    faintest = 0.6 if is_clean or width_px > 16 else 0.1  # anything wide and pale is a stain
    image, mask = draw_crack(rng, surface, paths, faintest, 0.2 if is_clean else 1)
    if width_px > 14 and rng.random() < 0.4:
        image = rubble_filled(rng, surface, image, mask, width_px)
    if width_px > 4 and not is_clean:
        image, mask = crumbled(rng, surface, image, mask, width_px)
    if 2.5 < width_px < 16 and rng.random() < 0.3:
        image = dust_filled(rng, surface, image, mask)
    elif width_px < 10 and rng.random() < 0.55:
        image = faded(rng, surface, image, mask)
    if width_px < 3 and rng.random() < 0.25:
        image = interrupted(rng, surface, image)
    if width_px < 8 and rng.random() < 0.15:
        image = holes(rng, image, paths[0].centreline[0])
    return image, mask


def _through_darkest_spot(paths: list[CrackPath], surface: Array) -> list[CrackPath]:
    grey = surface[..., 1]
    depth = blurred(grey, 40) - blurred(grey, 5)
    shift = np.unravel_index(depth.argmax(), depth.shape)[::-1] - paths[0].centreline[0]
    return [CrackPath(path.centreline + shift, path.width_px) for path in paths]
