"""Open joints, pipes and paving: as dark as cracks, but straight from one side of the picture to the other."""

import math

import cv2
import numpy as np
from numpy.random import Generator

from cracklab.arrays import Array
from cracklab.rendering.noise import blurred, field, log_uniform, random_point, shade, wave


def open_joint(rng: Generator, image: Array, zoom: float = 1.0) -> Array:
    """A gap with chipped lips, between chamfers, filler or the shadow of an overhang."""
    length, gap_px = _length(image), log_uniform(rng, 1.5, 26) * zoom
    widths = [gap_px * log_uniform(rng, 0.4, 5) for _ in range(rng.integers(4))]
    bands = [(width, rng.uniform(0.45, 1.15), rng.uniform(0, 0.2)) for width in widths]
    bands.insert(rng.integers(len(bands) + 1), (gap_px, log_uniform(rng, 0.05, 0.55), rng.uniform(0, 0.35)))
    across = np.arange(int(sum(width for width, _, _ in bands) + 6 * gap_px) + 24, dtype=np.float32)
    gain = np.ones((length, len(across)), np.float32)
    edge = 3 * gap_px + 12 + wave(rng, length, length / 2) * min(gap_px / 2, 3)
    raggedness = log_uniform(rng, 0.03, 0.3)
    for width, tone, roughness in (*bands, (0, log_uniform(rng, 0.6, 1.25), 0)):
        lip = edge + _ragged(rng, length, gap_px) * raggedness * min(gap_px, 4 * gap_px**0.5)
        beyond = ((across - lip[:, None].astype(np.float32)) / log_uniform(rng, 0.7, 2 + gap_px / 6) + 0.5).clip(0, 1)
        grain = field(rng, gain.shape, 1.5 + gap_px * rng.uniform(0.1, 0.5), stretch=log_uniform(rng, 1, 8))
        grain += field(rng, gain.shape, 4 + 2 * gap_px, stretch=5)
        gain += beyond * (tone * cv2.exp(grain * np.float32(roughness)) - gain)
        edge = edge + width * (1 + wave(rng, length, gap_px * rng.uniform(8, 40)) * rng.uniform(0, 0.35)).clip(0.1)
    if rng.random() < 0.35:  # mortar or dirt fills it in places
        filled = (wave(rng, length, 10 + gap_px * rng.uniform(3, 20)) * 1.5 - 0.6).clip(0, 0.9)[:, None]
        gain += (np.maximum(gain, 0.75) - gain) * filled.astype(np.float32) * (gain < 0.58)
    return shade(image, _laid_across(rng, gain, image.shape))


def pipe(rng: Generator, image: Array, zoom: float = 1.0) -> Array:
    """A pipe, a rail or a cable, with the shadow that it casts on the rough wall behind it."""
    length, width_px = _length(image), log_uniform(rng, 3, 50) * zoom
    across = (np.arange(int(6 * width_px) + 8, dtype=np.float32) - 3 * width_px - 4) / width_px
    sag = (np.linspace(-1, 1, length) ** 2 * rng.uniform(-0.8, 0.8))[:, None].astype(np.float32)
    place = across + sag
    shadow = np.abs(place - rng.uniform(0.1, 1)) + field(rng, place.shape, 2 + width_px / 4) * log_uniform(
        rng, 0.01, 0.12
    )
    gain = 1 - ((0.5 - shadow) * log_uniform(rng, 2, 20) + 0.5).clip(0, 1) * rng.uniform(0.3, 0.9)
    body = log_uniform(rng, 0.12, 1.3) * (0.5 + 0.6 * np.exp(-(((place + rng.uniform(0, 0.3)) * 3) ** 2)))
    gain += (body - gain) * ((0.5 - np.abs(place)) * width_px + 0.5).clip(0, 1)
    return shade(image, _laid_across(rng, gain.astype(np.float32), image.shape))


def paving(rng: Generator, image: Array, zoom: float = 1.0) -> Array:
    """Slabs or setts, seen at a slant. Their joints repeat, which no cracks do."""
    course_px, (rows, columns) = log_uniform(rng, 12, 110) * zoom, image.shape[:2]
    y, x = np.indices((rows, columns), np.float32) - np.array([rows / 2, columns / 2], np.float32)[:, None, None]
    depth = 1 + y * np.float32(rng.uniform(0, 0.9) / rows)
    angle, joint_px = rng.uniform(0, math.pi), 0.7 + course_px * log_uniform(rng, 0.02, 0.1)
    rough = field(rng, image.shape, 2 + 2 * joint_px) * np.float32(joint_px * rng.uniform(0.03, 0.25))
    up = ((x * math.cos(angle) + y * math.sin(angle)) / depth + rough) / course_px
    slab = rng.uniform(1, 3)
    along = ((y * math.cos(angle) - x * math.sin(angle)) / depth + rough) / course_px / slab
    along += np.floor(up) * rng.choice([0, 0.5])
    to_joint = np.minimum(np.abs(up - up.round()), np.abs(along - along.round()) * slab) * course_px
    joint = blurred((joint_px / 2 + 0.5 - to_joint).clip(0, 1).astype(np.float32), 0.3 + joint_px / 8)
    joint *= (1 + field(rng, image.shape, course_px / 2) * rng.uniform(0, 0.4)).clip(0, 1.1)
    tones = rng.normal(1, rng.uniform(0.01, 0.1), 64)[(np.floor(along) + 11 * np.floor(up)).astype(np.intp) % 64]
    return shade(image, tones * (1 - joint * rng.uniform(0.3, 0.85)))


def _length(image: Array) -> int:
    return 2 * int(math.hypot(*image.shape[:2]) * 0.9)


def _ragged(rng: Generator, length: int, gap_px: float) -> Array:
    chips = (wave(rng, length, 3 + gap_px * rng.uniform(0.7, 3)) - 1.2).clip(0) * rng.normal(0, 3)
    return np.asarray(wave(rng, length, 2 + gap_px * rng.uniform(0.3, 2)) + chips)


def _laid_across(rng: Generator, strip: Array, shape: tuple[int, ...]) -> Array:
    """An upright strip of gains, through a random point. Each side of the picture gets the gain of its own edge."""
    angle = rng.uniform(0, 360) if rng.random() < 0.4 else 90 * rng.integers(4) + rng.normal(0, 3)
    middle = np.array(strip.shape[::-1]) / 2
    matrix = cv2.getRotationMatrix2D(middle.tolist(), angle, 1)
    matrix[:, 2] += random_point(rng, shape) - middle
    strip[:, [0, -1]] = np.median(strip[:, [0, -1]], axis=0)
    return cv2.warpAffine(strip, matrix, shape[1::-1], borderMode=cv2.BORDER_REPLICATE)
