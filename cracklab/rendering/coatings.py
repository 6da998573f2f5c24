"""Painted and fair-faced concrete: nearly without grain, and full of pores that are far darker than a hairline."""

import cv2
import numpy as np
from numpy.random import Generator

from cracklab.arrays import Array
from cracklab.rendering.noise import Ink, blurred, field, log_uniform, shade


def painted(rng: Generator, surface: Array) -> Array:
    grey = surface[..., 1].clip(0) + 10
    relief = (grey / blurred(grey, 20)) ** np.float32(log_uniform(rng, 0.2, 1))
    colour = rng.uniform(110, 225) * np.exp(rng.normal(0, 0.25 if rng.random() < 0.4 else 0.04, 3)).clip(max=1.12)
    return shade(np.full(surface.shape, colour, np.float32), relief)


def pitted(rng: Generator, image: Array, crack: Array) -> Array:
    """A few of the pores lie on the `crack`, which is a boolean mask. Some have a trail of dirt."""
    radius_px, count = log_uniform(rng, 0.6, 2.2), int(crack.size / 256**2 * log_uniform(rng, 6, 120))
    places = rng.random((count, 2)) * crack.shape[::-1]
    if crack.any():
        places = np.vstack([places, rng.choice(np.argwhere(crack)[:, ::-1], rng.integers(8))])
    gain = np.ones(crack.shape, np.float32)
    for alike in np.array_split(rng.permutation(places), 2):
        ink = Ink(image.shape)
        for place in alike:
            ink.blob(rng, place, radius_px * np.exp(rng.normal(0, 0.55)))
        pores = np.maximum(ink.coverage(), 0.8 * cv2.blur(ink.coverage(), (2, int(rng.choice([1, 1, 1, 7, 15])))))
        gain *= 1 - pores * rng.uniform(0.1, 0.65) * (1 + 0.3 * field(rng, image.shape, 9)).clip(0.2, 1.3)
    return shade(image, gain)
