"""Cracks with a known centreline and width, drawn into any surface."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from cracklab.arrays import Array
from cracklab.rendering.noise import Ink, blurred, field, log_uniform, random_point, shade, shifted, walk, wave

MIN_LABEL_WIDTH_PX = 2.0  # a thinner label would fall apart into dots


@dataclass(frozen=True)
class CrackPath:
    centreline: Array  # (N, 2) x, y, a pixel apart
    width_px: Array  # (N,)


def grow_crack(rng: Generator, shape: tuple[int, ...], width_px: float, branches: int = 0) -> list[CrackPath]:
    """A crack through a random point, and so many branches or by default a random few."""
    side = max(shape[:2])
    length = int(side * (rng.uniform(1.3, 2.6) if rng.random() < 0.7 else rng.uniform(0.25, 1.2)))
    # Grains deflect a crack. The closer the camera, the wider the crack and the larger the grains.
    grain_px = log_uniform(rng, 1.5, 5) * max(1.0, width_px / 2) ** 0.7
    jaggedness = rng.uniform(0.15, 0.6)

    def grow(start: Array, heading: float, steps: int, width: float) -> tuple[CrackPath, Array]:
        course = heading + wave(rng, steps, rng.uniform(60, 250)) * rng.uniform(0.05, 0.45)
        course += wave(rng, steps, grain_px * 5, kinked=rng.random() < 0.6) * jaggedness * 0.75
        angles = course + wave(rng, steps, grain_px, kinked=True) * jaggedness
        swell = wave(rng, steps, 70) * rng.uniform(0.1, 0.4) + wave(rng, steps, grain_px * 2) * rng.uniform(0.1, 0.35)
        taper = np.minimum(1, 0.3 + np.arange(steps, 0, -1) / min(steps / 2, 20 * width + 30))
        return CrackPath(walk(start, angles), np.maximum(width * np.exp(swell) * taper, 0.35)), course

    start, heading = random_point(rng, shape), rng.uniform(0, 2 * math.pi)
    grown = [grow(start, heading + turn, length // 2 + 4, width_px) for turn in (0, math.pi)]
    for _ in range(branches or rng.choice([0, 0, 0, 1, 1, 2, 3, 5])):
        parent, course = grown[rng.integers(len(grown))]
        at = rng.integers(min(len(course), side // 2 + 1))
        heading = course[at] + rng.choice([-1, 1]) * rng.uniform(0.5, 1.6)
        branch_width = max(0.6, parent.width_px[at] * rng.uniform(0.35, 0.9))
        grown.append(grow(parent.centreline[at], heading, int(side * log_uniform(rng, 0.1, 0.9)) + 4, branch_width))
    return [path for path, _ in grown]


def grow_map_cracking(rng: Generator, shape: tuple[int, ...], width_px: float) -> list[CrackPath]:
    """A net of cracks. Each ends where it meets an older one, which has already relieved the stress."""
    taken, net = np.zeros(shape[:2], np.uint8), []
    for path in grow_crack(rng, shape, width_px, int(log_uniform(rng, 6, 24))):
        x, y = path.centreline.astype(int).T
        start = int(3 * width_px) + 8
        met = np.flatnonzero(taken[y.clip(0, shape[0] - 1), x.clip(0, shape[1] - 1)][start:])
        end = start + int(met[0]) + 2 if len(met) else len(x)
        net.append(CrackPath(path.centreline[:end], np.maximum(path.width_px[:end], 0.55 * width_px)))
        cv2.polylines(taken, [net[-1].centreline.astype(np.int32)], False, (1,), 2)
    return net


def lines_of(paths: list[CrackPath], shape: tuple[int, ...]) -> Array:
    """Boolean: the centrelines alone."""
    lines = np.zeros(shape[:2], np.uint8)
    cv2.polylines(lines, [path.centreline.astype(np.int32) for path in paths], False, (1,))
    return lines.view(bool)


def draw_crack(
    rng: Generator, image: Array, paths: list[CrackPath], faintest: float = 0.1, roughness: float = 1.0
) -> tuple[Array, Array]:
    """Returns the float RGB image with the crack in it, and the crack's boolean mask.

    At least the share `faintest` of the light is lost inside the crack. With a `roughness` of 0 its lips are clean.
    """
    width_px = float(np.median(paths[0].width_px))
    ink = Ink(image.shape)
    raggedness = rng.uniform(0.1, 0.45) * roughness
    for path in paths:
        count = len(path.width_px)
        sides = (np.exp(raggedness * wave(rng, count, 2 + width_px / 2) - raggedness**2 / 2) for _ in range(2))
        ink.ribbon(path.centreline, *(path.width_px / 2 * side for side in sides))
    opening = ink.coverage()
    for path in paths:
        ink.line(path.centreline, MIN_LABEL_WIDTH_PX)
    mask = ink.coverage() >= 0.5

    gain = 1 - opening * _darkness(rng, image, mask, width_px, faintest)
    if rng.random() < 0.45:  # the lip that faces the light
        lip = np.maximum(shifted(opening, rng.uniform(0, 7), 1 + width_px * rng.uniform(0.1, 0.4)) - opening, 0)
        gain *= 1 + blurred(lip, 0.7) * rng.uniform(0.05, 0.3)
    if rng.random() < 0.5:  # dirt, damp or efflorescence beside the crack
        halo = blurred(mask.astype(np.float32), log_uniform(rng, 1.5, 10) + width_px / 3)
        halo *= (1 + 0.5 * field(rng, image.shape, 25)).clip(0) / max(float(halo.max()), 1e-3)
        gain *= 1 + halo * rng.uniform(-0.25, 0.15)
    if rng.random() < 0.4 * roughness:
        gain *= 1 + _chips(rng, image.shape, paths, width_px) * rng.uniform(-0.4, 0.15)
    return shade(image, gain), mask


def _darkness(rng: Generator, image: Array, mask: Array, width_px: float, faintest: float) -> Array:
    """The share of light lost inside the crack: uneven, and enough to show against this surface's grain."""
    grey = np.ascontiguousarray(image[..., 1]) + np.float32(8)
    grain = np.abs(grey / cv2.blur(grey, (9, 9)) - 1)
    visible = (0.09 + 2.0 * float(grain[mask].mean() if mask.any() else 0)) / min(width_px, 1.6) * 1.5
    depth = log_uniform(rng, float(np.clip(max(visible, faintest), 0.3 if width_px > 4 else 0, 0.85)), 0.95)
    uneven = field(rng, image.shape, rng.uniform(10, 50)) * rng.uniform(0.05, 0.3)
    debris = field(rng, image.shape, 1.5 + width_px * rng.uniform(0.2, 0.8)) * rng.uniform(0.05, 0.4)
    return np.asarray((depth * (1 + uneven + debris)).clip(0.03, 0.96))


def _chips(rng: Generator, shape: tuple[int, ...], paths: list[CrackPath], width_px: float) -> Array:
    ink = Ink(shape)
    points = np.concatenate([path.centreline for path in paths])
    for point in rng.choice(points, int(len(points) / log_uniform(rng, 15, 120) / max(1, width_px / 4)) + 1):
        ink.blob(rng, point + rng.normal(0, width_px / 2, 2), (0.8 + width_px / 2) * log_uniform(rng, 0.6, 1.8))
    return ink.coverage()
