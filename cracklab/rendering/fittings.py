"""Things that lie in front of the concrete, and hide its cracks: tell-tales, rules, tape and brackets."""

import cv2
import numpy as np
from numpy.random import Generator

from cracklab.arrays import Array
from cracklab.rendering.noise import Ink, blurred, coat, field, log_uniform, shade, shifted


def fitting(rng: Generator, image: Array, centre: Array, zoom: float = 1.0) -> tuple[Array, Array]:
    """Returns the float RGB image with a plate on it, and where that hides the surface."""
    angle, half_px = rng.uniform(0, 7), log_uniform(rng, 10, 55) * zoom
    axes = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    axes *= np.array([[half_px], [half_px * log_uniform(rng, 1, 4)]])
    plate, marks = Ink(image.shape), Ink(image.shape)
    plate.polygon(centre + np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) @ axes)
    line_px, reach = max(0.7, half_px * log_uniform(rng, 0.008, 0.05)), rng.uniform(0.4, 0.9)
    for step in np.linspace(-reach, reach, rng.choice([0, 1, 3, 9, 21])):
        marks.line(centre + np.array([(-reach, step), (rng.choice([reach, 0]), step)]) @ axes, line_px)
        if rng.random() < 0.6:
            marks.line(centre + np.array([(step, -reach), (step, reach)]) @ axes, line_px)
    for end in (-0.8, 0.8)[: rng.integers(3)]:
        marks.blob(rng, centre + end * axes[1], half_px * 0.15, 0.05)
    cover = plate.coverage()
    depth_px = 1 + half_px * log_uniform(rng, 0.01, 0.2)
    shadow = blurred(shifted(cover, rng.uniform(0, 7), depth_px), 0.4 + depth_px * rng.uniform(0, 0.5))
    colour = rng.uniform(50, 240) * rng.normal(1, rng.choice([0.03, 0.25]), 3).clip(0.2, 1.1)
    image = coat(shade(image, 1 - shadow * rng.uniform(0.2, 0.85)), colour, cover)
    sheen = field(rng, image.shape, half_px) * rng.uniform(0, 0.1) - marks.coverage() * rng.uniform(0.3, 0.85)
    return shade(image, 1 + cv2.multiply(sheen.astype(np.float32), cover)), cover > 0.5
