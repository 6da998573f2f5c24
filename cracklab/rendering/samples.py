"""The sample photos, rendered on the user's computer."""

from pathlib import Path

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.files import write_file
from cracklab.rendering.cracks import draw_crack, grow_crack
from cracklab.rendering.lookalikes import pores, seams, streaks
from cracklab.rendering.noise import blurred, field, shade

SHAPE = (1200, 1600)
# A name, a seed and the width of each crack.
SAMPLES = (
    ("abutment", 11, (4.5, 2.2, 1.6)),
    ("column", 2, (2.0,)),
    ("deck soffit", 3, (1.2, 1.5)),
    ("parapet", 4, (9.0, 2.0)),
    ("pier", 5, ()),
    ("wing wall", 6, (3.0, 0.9)),
)


def render_concrete(
    seed: int, crack_widths_px: tuple[float, ...], shape: tuple[int, int] = SHAPE
) -> tuple[Array, Array]:
    """uint8 RGB of fair-faced concrete, and the boolean mask of its cracks."""
    rng = np.random.default_rng(seed)
    octaves = ((1.5, 0.03), (4, 0.02), (11, 0.015), (35, 0.018), (120, 0.03), (500, 0.04))
    mottle = np.asarray(sum(field(rng, shape, period) * strength for period, strength in octaves))
    image = shade(np.full((*shape, 3), rng.uniform(145, 180) * np.array([1.02, 1, 0.96]), np.float32), 1 + mottle)
    for lookalike, strength in ((streaks, 0.35), (pores, 0.5), (seams, 0.7)):
        image = cv2.addWeighted(lookalike(rng, image), strength, image, 1 - strength, 0)
    mask = np.zeros(shape, bool)
    for width_px in crack_widths_px:
        image, drawn = draw_crack(rng, image, grow_crack(rng, (shape[0] * 3 // 4, shape[1] * 3 // 4), width_px))
        mask |= drawn
    return cv2.convertScaleAbs(blurred(image, 0.6)), mask


def write_samples(folder: Path) -> Path:
    for name, seed, widths in SAMPLES:
        if not (path := folder / f"{name}.jpg").exists():
            bgr = cv2.cvtColor(render_concrete(seed, widths)[0], cv2.COLOR_RGB2BGR)
            write_file(path, cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, 92])[1].tobytes())
    return folder
