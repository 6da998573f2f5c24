"""Real cracks on other surfaces. The labelled ones are nearly all dark, alone, and on plain plaster."""

import cv2
import numpy as np
from numpy.random import Generator

from cracklab.arrays import Array
from cracklab.rendering.noise import blurred, log_uniform, random_point, shade, wave
from cracklab.rendering.weathering import CONTRASTS, contrast, faded
from cracklab.training.examples import CRACK, SOUND, UNKNOWN, Example, grown

RIM_PX = 2
STRIP_PX = 33
MIN_STRIP_LENGTH_PX = 200


def transplanted(rng: Generator, donor: Example, surface: Array) -> Example:
    """The float RGB `surface`, darkened as the donor's labelled cracks darken theirs. Unlabelled ones stay behind."""
    crack = donor.label == CRACK
    image = shade(surface, 1 - _lost_light(donor.rgb, crack))
    shows = contrast(surface, image, crack) >= CONTRASTS[0]
    label = np.where(grown(crack, RIM_PX), donor.label if shows else UNKNOWN, SOUND).astype(np.uint8)
    return Example(faded(rng, surface, image, crack) if rng.random() < 0.5 else image, label, complete=shows)


def straightened(donor: Example) -> Array | None:
    """The light that the donor's crack takes, as an upright strip. None unless it has one crack without branches.

    That makes a seam with a real photo's texture. From rendered seams alone, a model learns that real lines are cracks.
    """
    crack = donor.label == CRACK
    rgb = donor.rgb
    if crack.any(axis=0).sum() > crack.any(axis=1).sum():
        rgb, crack = rgb.swapaxes(0, 1), np.ascontiguousarray(crack.T)
    spans = crack.shape[1] - crack[:, ::-1].argmax(axis=1) - crack.argmax(axis=1)
    rows = np.flatnonzero(spans < STRIP_PX * 0.7)
    if len(rows) < max(MIN_STRIP_LENGTH_PX, 0.8 * crack.any(axis=1).sum()):
        return None
    lost = _lost_light(rgb, crack)[rows]
    weight = lost.clip(0) ** 2 + 1e-5 * crack[rows]
    middle = blurred((weight @ np.arange(crack.shape[1]) / weight.sum(axis=1))[:, None], 1.0)[:, 0]
    return _rows_from(lost, middle - STRIP_PX // 2, STRIP_PX)


def seam_light(rng: Generator, strip: Array, side: int) -> Array:
    """The share of light that this strip takes from a square picture, somewhere across it."""
    scale, wobble_px = log_uniform(rng, 0.2, 1.4), rng.uniform(0, 0.7)
    if rng.random() < 0.3:
        strip, wobble_px = _sealed(rng, strip), 2 * wobble_px
    strip = cv2.resize(strip, None, fx=scale, fy=max(scale, 0.5), interpolation=cv2.INTER_AREA)
    strip = cv2.copyMakeBorder(strip, 2 * side, 2 * side, 0, 0, cv2.BORDER_REFLECT)
    # No board is quite straight, and mortar closes its joint in places.
    strip = _rows_from(strip, wave(rng, len(strip), log_uniform(rng, 6, 60)) * wobble_px, strip.shape[1])
    strip *= (1 + wave(rng, len(strip), log_uniform(rng, 10, 80)) * rng.uniform(0, 0.6)).clip(0, 1.1)[:, None]
    middle = np.array([strip.shape[1] / 2, rng.uniform(1.5 * side, len(strip) - 1.5 * side)])
    angle = rng.uniform(0, 180) if rng.random() < 0.35 else 90 * rng.integers(2) + rng.normal(0, 2)
    matrix = cv2.getRotationMatrix2D(middle.tolist(), angle, 1)
    matrix[:, 2] += random_point(rng, (side, side)) - middle
    return cv2.warpAffine(strip * np.float32(rng.uniform(0.35, 1)), matrix, (side, side))


def _rows_from(values: Array, starts: Array, width: int) -> Array:
    """So many values of each row, from its own start on."""
    x, y = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(len(values), dtype=np.float32))
    return cv2.remap(values, x + starts[:, None].astype(np.float32), y, cv2.INTER_LINEAR)


def _sealed(rng: Generator, strip: Array) -> Array:
    """A joint whose filler has come away from both sides."""
    width_px = int(log_uniform(rng, 6, 40))
    sides = np.pad(strip, ((0, 0), (0, width_px))) + np.pad(strip[::-1], ((0, 0), (width_px, 0))) * rng.uniform(0.3, 1)
    filler = np.zeros_like(sides)
    filler[:, STRIP_PX // 2 : STRIP_PX // 2 + width_px] = rng.uniform(0, 0.55)
    return np.asarray(1 - (1 - sides.clip(-0.3, 0.95)) * (1 - filler))


def _lost_light(rgb: Array, crack: Array) -> Array:
    grey, outside = rgb[..., 1] + np.float32(8), 1 - grown(crack, RIM_PX).astype(np.float32)
    beside = (cv2.blur(grey * outside, (31, 31)) + 1e-3 * grey.mean()) / (cv2.blur(outside, (31, 31)) + 1e-3)
    return np.asarray(blurred(1 - outside, 1.2) * (1 - (grey / beside).clip(0, 1.3)))
