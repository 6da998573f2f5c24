"""The sample photos, rendered on the user's computer. Each shows the small printed target, and so has a scale."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from cracklab.arrays import Array
from cracklab.files import write_file
from cracklab.measure.target import CELLS, TARGETS, Target, marker_cells
from cracklab.rendering.concrete import SHAPE, bare_concrete
from cracklab.rendering.cracks import CrackPath, draw_crack, grow_crack, grow_map_cracking, lines_of
from cracklab.rendering.joints import open_joint
from cracklab.rendering.lookalikes import boards, holes, trickles, writing
from cracklab.rendering.noise import Ink, blurred, coat
from cracklab.rendering.surfaces import add_grain
from cracklab.rendering.weathering import stained


class Sample(NamedTuple):
    name: str
    seed: int
    mm_per_px: float
    widths_mm: tuple[float, ...]  # of each crack
    marks: tuple[Callable[[Generator, Array], Array], ...] = ()
    grow: Callable[[Generator, tuple[int, ...], float], list[CrackPath]] = grow_crack
    is_stained: bool = False


def _aggregate(rng: Generator, image: Array) -> Array:
    return add_grain(rng, image, (0.05, 0.07))


SAMPLES = (
    Sample("abutment", 11, 0.2, (0.9, 0.4), (holes,), is_stained=True),
    Sample("column", 2, 0.15, (0.3,), (writing,)),
    Sample("deck soffit", 3, 0.2, (0.3,), grow=grow_map_cracking),
    Sample("parapet", 4, 0.25, (2.5,), (_aggregate,)),
    Sample("pier", 5, 0.25, (), (boards, trickles)),
    Sample("wing wall", 6, 0.2, (0.6, 0.25), (open_joint,)),
)


def render_sample(sample: Sample) -> tuple[Array, Array]:
    """uint8 RGB, and the boolean mask of its cracks."""
    rng = np.random.default_rng(sample.seed)
    image, mask = bare_concrete(rng), np.zeros(SHAPE, bool)
    for mark in sample.marks:
        image = mark(rng, image)
    for width_mm in sample.widths_mm:
        paths = sample.grow(rng, SHAPE, width_mm / sample.mm_per_px)
        surface = stained(rng, image, lines_of(paths, SHAPE), 2) if sample.is_stained else image
        image, drawn = draw_crack(rng, surface, paths, faintest=0.5)
        mask |= drawn
    target = TARGETS[-1]
    width, height = (np.ptp(target.outline_mm(), axis=0) / sample.mm_per_px).astype(int) + 80
    corners = [(x, y) for y in (SHAPE[0] - height, 0) for x in (SHAPE[1] - width, 0)]
    x, y = min(corners, key=lambda at: mask[at[1] : at[1] + height, at[0] : at[0] + width].sum())
    image = with_target(image, target, sample.mm_per_px, np.array([x, y]) + 40 + target.margin_mm / sample.mm_per_px)
    return cv2.convertScaleAbs(blurred(image, 0.6)), mask


def with_target(image: Array, target: Target, mm_per_px: float, start: Array) -> Array:
    """Float RGB, with the corner of the first marker at the x, y of `start`."""
    paper, black = Ink(image.shape), Ink(image.shape)
    paper.polygon(target.outline_mm() / mm_per_px + start - 0.5)
    square, cell = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]), target.marker_mm / CELLS
    for marker, corners in target.markers().items():
        for place in np.argwhere(marker_cells(marker))[:, ::-1]:
            black.polygon((corners[0] + (place + square) * cell) / mm_per_px + start - 0.5)
    return coat(coat(image, np.full(3, 235), paper.coverage()), np.full(3, 25), black.coverage())


def write_samples(folder: Path) -> Path:
    for sample in SAMPLES:
        if not (path := folder / f"{sample.name}.jpg").exists():
            bgr = cv2.cvtColor(render_sample(sample)[0], cv2.COLOR_RGB2BGR)
            write_file(path, cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, 92])[1].tobytes())
    return folder
