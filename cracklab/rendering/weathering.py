"""Cracks as they look after years, or from afar: faint against the surface's grain, or full of dust."""

import cv2
import numpy as np
from numpy.random import Generator

from cracklab.arrays import Array
from cracklab.rendering.noise import blurred, field, log_uniform, shade, shifted

CONTRASTS = (1.2, 4.0)  # in deviations of the grain: under the first, the eye loses even a long crack
CAMERA_NOISE = 0.012  # as a share of the light, after blurring
STAIN_TINTS = ((0.95, 0.6, 0.33), (0.8, 0.66, 0.42), (0.5, 0.5, 0.48), (0.68, 0.67, 0.62), (1.3, 1.3, 1.3))


def contrast(surface: Array, cracked: Array, mask: Array) -> float:
    """How far a crack stands out from its float RGB `surface`, in deviations of the grain at the crack's own scale."""
    if not mask.any():
        return 0.0
    sigma = float(np.clip(0.55 * cv2.distanceTransform(mask.view(np.uint8), cv2.DIST_L1, 3)[mask].mean(), 0.9, 4))
    grey = surface[..., 1].clip(0) + 8
    smooth, lost = blurred(cv2.log(grey), sigma), blurred((surface[..., 1] - cracked[..., 1]) / grey, sigma)
    grain = 1.25 * np.abs(smooth - blurred(smooth, 5 * sigma))[blurred(mask.astype(np.float32), 4) > 0].mean()
    return float(lost[mask].mean() / np.hypot(grain, CAMERA_NOISE * sigma**1.3))


def faded(rng: Generator, surface: Array, cracked: Array, mask: Array) -> Array:
    """Between the `surface` and the same with a crack, where the crack only just shows."""
    share = log_uniform(rng, *CONTRASTS) / max(contrast(surface, cracked, mask), 1e-3)
    if share >= 1:
        return cracked
    uneven = 1 + field(rng, mask.shape, log_uniform(rng, 4, 30)) * rng.uniform(0, 0.35)
    return np.asarray(surface + shade(cracked - surface, (share * uneven).clip(0, 1)))


def dust_filled(rng: Generator, surface: Array, cracked: Array, mask: Array) -> Array:
    """Dust, rust or moss hides the depth and the grain, and has a colour of its own."""
    opacity = blurred(mask.astype(np.float32), log_uniform(rng, 0.5, 1.5))
    tint = rng.uniform(0.55, 0.85) * (1 + rng.uniform(-0.03, 0.14) * np.array([1, 0.15, -1], np.float32))
    lumps = 1 + field(rng, mask.shape, log_uniform(rng, 1.5, 6)) * rng.uniform(0.02, 0.15)
    dust = shade(cv2.transform(blurred(surface, 6), np.diag(tint)), lumps)
    opacity *= (rng.uniform(0.6, 1.2) + 0.3 * field(rng, mask.shape, 20)).clip(0, 1)
    return np.asarray(cracked + shade(dust - cracked, opacity))


def rubble_filled(rng: Generator, surface: Array, cracked: Array, mask: Array, width_px: float) -> Array:
    """Light falls into a wide crack, on its far wall and on the stones that lie in it. One lip casts a shadow."""
    opening = mask.astype(np.float32)
    lit = opening * blurred(shifted(opening, rng.uniform(0, 7), width_px * rng.uniform(0.15, 0.6)), width_px / 12)
    stones = field(rng, mask.shape, 2 + width_px * rng.uniform(0.1, 0.5)) + field(rng, mask.shape, 3) / 2
    floor = shade(cv2.flip(surface, -1), (rng.uniform(0.3, 0.65) + stones * rng.uniform(0.05, 0.25)).clip(0.05, 1))
    return np.asarray(cracked + shade(floor - cracked, lit))


def crumbled(rng: Generator, surface: Array, cracked: Array, mask: Array, width_px: float) -> tuple[Array, Array]:
    """Close up, a crack's edges are rough at every scale."""
    reach = width_px * rng.uniform(0.03, 0.12)
    x, y = (
        axis + reach * field(rng, mask.shape, 2 + width_px / 2) + reach / 2 * field(rng, mask.shape, 2 + width_px / 8)
        for axis in np.indices(mask.shape, np.float32)[::-1]
    )
    gain = cv2.remap((cracked + 1) / (surface + 1), x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return surface * gain, cv2.remap(mask.view(np.uint8), x, y, cv2.INTER_NEAREST, borderMode=cv2.BORDER_REPLICATE) > 0


def stained(rng: Generator, surface: Array, crack: Array, zoom: float = 1.0) -> Array:
    """Rust, damp or lime that has seeped from stretches of the boolean `crack`, and run down the wall."""
    reach_px = log_uniform(rng, 3, 30) * zoom
    shrink = max(1, int(reach_px / 4))
    near: Array = cv2.resize(crack.astype(np.float32), None, fx=1 / shrink, fy=1 / shrink, interpolation=cv2.INTER_AREA)
    near *= (field(rng, near.shape, reach_px * rng.uniform(4, 20) / shrink) + rng.uniform(0, 1.5)).clip(0, 1)
    near = blurred(near, reach_px / shrink)
    near = near / max(float(near.max()), 1e-6)
    if rng.random() < 0.5:
        run = int(reach_px * rng.uniform(4, 20) / shrink)
        below = cv2.blur(near, (1, run), anchor=(0, run - 1), borderType=cv2.BORDER_CONSTANT)
        near = np.maximum(near, below * 4 * field(rng, near.shape, 1 + reach_px / shrink, stretch=30).clip(0, 1))
    rough = field(rng, crack.shape, 2 + reach_px / 2) + field(rng, crack.shape, 1.5 + reach_px / 8) * rng.uniform(0, 1)
    level = cv2.resize(near, crack.shape[::-1]) * cv2.exp(rough * np.float32(rng.uniform(0.05, 0.4)))
    opacity = ((level - rng.uniform(0, 0.35)) * log_uniform(rng, 1, 10)).clip(0, 1) * rng.uniform(0.4, 1)
    tint = np.array(STAIN_TINTS[rng.integers(len(STAIN_TINTS))]) * rng.normal(1, 0.06, 3)
    mottled = shade(cv2.transform(surface, np.diag(tint)), 1 + rough * np.float32(rng.uniform(0, 0.09)))
    return np.asarray(surface + shade(mottled - surface, opacity))


def interrupted(rng: Generator, surface: Array, cracked: Array) -> Array:
    """Paint or laitance bridges a hairline here and there, so that it shows as a row of dashes."""
    shows = (field(rng, surface.shape, log_uniform(rng, 3, 14)) * 1.2 + rng.uniform(0.6, 1.3)).clip(0.1, 1.25)
    return np.asarray(surface + shade(cracked - surface, shows))
