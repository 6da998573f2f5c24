"""CenterNet's peak decoding."""

import math

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.inference.tiling import Tile
from cracklab.labels.boxes import Box, Detection, overlaps

MIN_SCORE = 0.1
MAX_OVERLAP = 0.45


def decode_peaks(centres: Array, tile: Tile) -> list[Detection]:
    """The boxes whose peak lies in the tile's core, in pixels of the photo."""
    heat = centres[0]
    stride = tile.frame.width // heat.shape[1]
    peaks = (heat >= MIN_SCORE) & (heat == cv2.dilate(heat, np.ones((3, 3), np.uint8)))
    found = []
    for row, column in np.argwhere(peaks).tolist():
        left, top = tile.frame.x0 + column * stride, tile.frame.y0 + row * stride
        if tile.core.contains(left + 0.5, top + 0.5):
            score, dx, dy, log_width, log_height = centres[:, row, column].tolist()
            x, y = left + dx * stride, top + dy * stride
            half_width, half_height = (math.exp(min(size, 9)) / 2 for size in (log_width, log_height))
            found.append(
                Detection(Box.spanning(x - half_width, y - half_height, x + half_width, y + half_height), score)
            )
    return found


def distinct(detections: list[Detection], bounds: Box) -> tuple[Detection, ...]:
    """Clipped to the photo, best first, and without boxes that repeat a better one."""
    kept: list[Detection] = []
    boxes = np.zeros((len(detections), 4), np.int64)
    for unclipped, score in sorted(detections, key=lambda detection: -detection.score):
        box = unclipped.clipped(bounds)
        if not box.is_empty and not (overlaps(box, boxes[: len(kept)]) > MAX_OVERLAP).any():
            boxes[len(kept)] = box
            kept.append(Detection(box, round(score, 4)))
    return tuple(kept)
