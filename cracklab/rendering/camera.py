"""What light, lens, sensor and JPEG do to a picture."""

import cv2
import numpy as np
from numpy.random import Generator

from cracklab.arrays import Array
from cracklab.rendering.noise import blurred, field, log_uniform, shade


def photograph(rng: Generator, image: Array) -> Array:
    """Float RGB -> uint8 RGB."""
    light = 1 + field(rng, image.shape, max(image.shape) / 1.5) * rng.uniform(0, 0.12)
    if rng.random() < 0.5:
        light += rng.standard_normal(image.shape[:2], np.float32) * np.float32(log_uniform(rng, 0.004, 0.03))
    if rng.random() < 0.5:
        image = blurred(image, log_uniform(rng, 0.4, 1.2))
    if rng.random() < 0.2:  # a small camera's noise reduction wipes out fine grain, and smears colours
        grey = cv2.cvtColor(image.astype(np.float32, copy=False), cv2.COLOR_RGB2GRAY)
        smooth = cv2.bilateralFilter(grey, 5, log_uniform(rng, 3, 12), 1.5)
        image = shade(blurred(image, 2) + 1, (smooth + 1) / (blurred(grey, 2) + 1).clip(1))
    if rng.random() < 0.25:  # phones and drones sharpen
        amount = rng.uniform(0.3, 1.2)
        image = cv2.addWeighted(image, 1 + amount, blurred(image, 1.3), -amount, 0)

    # Exposure is set from the picture's own brightness, as a camera's is, so that highlights seldom clip.
    brightness = max(float(image[::8, ::8].mean()), 1.0)
    exposure = min(log_uniform(rng, 0.6, 1.4), 215 / brightness)
    contrast, saturation = rng.uniform(0.65, 1.15), rng.uniform(0.3, 1.4)
    mixing = (saturation * np.eye(3) + (1 - saturation) / 3) * rng.normal(1, 0.04, (3, 1)) * contrast
    if rng.random() < 0.1:  # painted, or under a coloured lamp
        paint = np.exp(rng.normal(0, 0.4, (3, 1)))
        mixing *= paint / paint.max() * 1.15
    matrix = np.column_stack([mixing, np.full(3, brightness * (1 - contrast))]) * exposure
    pixels = cv2.convertScaleAbs(np.maximum(cv2.transform(shade(image, light), matrix), 0))
    if rng.random() < 0.4:
        _, encoded = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(45, 95))])
        pixels = np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR))
    return pixels
