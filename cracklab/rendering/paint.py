"""Spray paint and peeling coats. `zoom` is how much larger than on a training crop they are drawn."""

import math

import cv2
import numpy as np
from numpy.random import Generator

from cracklab.arrays import Array
from cracklab.rendering.noise import blurred, coat, field, log_uniform, random_point, shade, shifted, walk_through, wave


def spray(rng: Generator, image: Array, zoom: float = 1.0) -> Array:
    """As dark and as wide as an open crack, but it bends smoothly, and thins out into droplets."""
    width_px = log_uniform(rng, 4, 70) * zoom
    density = _spray_density(rng, image.shape, width_px)
    grey = np.ascontiguousarray(image[..., 1]) + np.float32(8)
    relief = grey / blurred(grey, 2 + width_px / 8) - 1
    relief = (relief / (float(relief[::4, ::4].std()) + 1e-4)).clip(-2.5, 2.5)
    droplets = field(rng, image.shape, max(1.1, width_px * log_uniform(rng, 0.015, 0.12)))
    droplets += relief * np.float32(rng.uniform(-1, 1)) + field(rng, image.shape, 2 + width_px / 4) * rng.uniform(
        0, 0.7
    )
    opacity = density + droplets * cv2.sqrt((density * (1.05 - density)).clip(0)) * np.float32(
        log_uniform(rng, 0.05, 0.55)
    )
    opacity = ((opacity - 0.4) * log_uniform(rng, 0.9, 2.5) + 0.36).clip(0, 1)
    if rng.random() < 0.35:  # weathered or scrubbed off
        worn = field(rng, image.shape, 1.5 + width_px * rng.uniform(0.02, 0.2)) + field(rng, image.shape, width_px * 2)
        opacity *= ((worn + rng.uniform(0.3, 2)) * 1.5).clip(0, 1)
    is_black = rng.random() < 0.72
    colour = rng.uniform(10, 65) * rng.normal(1, 0.07, 3) if is_black else rng.uniform(20, 240, 3)
    painted = coat(image, colour, opacity * rng.uniform(0.65, 1))
    return shade(painted, 1 + relief * opacity * np.float32(rng.uniform(0, 0.12)))


def _spray_density(rng: Generator, shape: tuple[int, ...], width_px: float) -> Array:
    shrink = max(1.0, width_px / 8)  # it is soft, so it can be drawn small
    small = int(shape[0] / shrink) + 1, int(shape[1] / shrink) + 1
    sheet, width = np.zeros(small, np.uint8), width_px / shrink
    start = random_point(rng, small)
    for _ in range(rng.choice([1, 1, 2, 3, 5])):
        steps = int(width * log_uniform(rng, 5, 50)) + 2
        bends = wave(rng, steps, width * rng.uniform(2, 8)) * log_uniform(rng, 0.02, 0.45) / width
        bends[rng.integers(steps)] += rng.normal(0, 2) * (rng.random() < 0.4)  # the corner of a letter
        path = walk_through(start, rng.uniform(0, 7) + np.cumsum(bends))
        radii = width / 2 * np.exp(wave(rng, steps, width * 5) * rng.uniform(0, 0.25))
        for (x, y), radius in zip((path * 8).astype(int).tolist(), (radii * 8).astype(int).tolist(), strict=True):
            cv2.circle(sheet, (x, y), radius, (255,), -1, shift=3)
        start = path[rng.integers(steps)] + rng.normal(0, 3 * width, 2)
    density = blurred(sheet * np.float32(1 / 255), 0.4 + width * log_uniform(rng, 0.1, 0.4))
    density *= (1.05 + field(rng, small, width * 5) * rng.uniform(0, 0.3)).clip(0.3, 1.1)
    return np.asarray(cv2.resize(density, shape[1::-1]).clip(0, 1))


def flakes(rng: Generator, image: Array, zoom: float = 1.0) -> Array:
    """Peeled paint, torn posters and shallow spalls: another surface, whose edge casts a ragged shadow."""
    size = log_uniform(rng, 20, 120) * zoom
    level = sum(field(rng, image.shape, max(size / 2.5**octave, 2)) / 2.2**octave for octave in range(4))
    patch = ((np.asarray(level) - rng.uniform(0.6, 1.9)) * size / 2).clip(0, 1)
    tint = log_uniform(rng, 0.55, 0.85) if rng.random() < 0.6 else rng.uniform(1.15, 1.4)
    under = cv2.transform(cv2.flip(image, -1), np.diag(tint * rng.normal(1, 0.05, 3)))
    under = shade(under, 1 + field(rng, image.shape, log_uniform(rng, 2, 8)) * rng.uniform(0, 0.12))
    edge = np.maximum(patch - shifted(patch, rng.uniform(0, math.tau), log_uniform(rng, 0.7, 3) * zoom**0.5), 0)
    return shade(image + shade(under - image, patch), 1 - blurred(edge, 0.6) * rng.uniform(0.1, 0.7))
