"""Turning, scaling and covering an example, with its label and boxes."""

import math
from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from cracklab.arrays import Array
from cracklab.labels.boxes import Box
from cracklab.rendering.noise import blurred, log_uniform
from cracklab.training.examples import CRACK, UNKNOWN, Example
from cracklab.training.recipes import Mix


def warped(rng: Generator, example: Example, side: int, mix: Mix, points: Array | None = None) -> Example:
    """A turned and scaled piece, most often with one of the points in it."""
    rows, columns = example.label.shape
    scale = log_uniform(rng, *mix.scales) * side / (mix.view_px or side)
    # A turned box would no longer be tight, and most seams are upright or level.
    square = bool(example.boxes) or rng.random() < 0.6
    angle = rng.integers(4) * math.pi / 2 if square else rng.uniform(0, 2 * math.pi)
    angle = rng.integers(2) * math.pi if mix.plain else angle
    linear = scale * np.array([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]])
    linear[0] *= rng.choice([-1, 1])

    half = side / scale / 2
    if points is None:
        points = example.correction_points
        if not len(points) or (example.complete and rng.random() < 0.4):
            points = example.crack_points
    centre = rng.random(2) * (columns, rows)
    if len(points) and (not example.complete or rng.random() < 0.9):
        centre = points[rng.integers(len(points))] + rng.uniform(-0.8, 0.8, 2) * half
    slack = np.array([columns, rows]) / 2 - half
    middle = np.array([columns - 1, rows - 1]) / 2
    centre = middle + np.clip(centre - middle, -np.abs(slack), np.abs(slack))
    matrix = np.column_stack([linear, (side - 1) / 2 - linear @ centre])

    source = blurred(example.rgb, 0.35 / scale) if scale < 0.7 else example.rgb
    rgb = cv2.warpAffine(source, matrix, (side, side), flags=cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)
    label = _warp_label(example, matrix, side, scale)
    boxes = (_warp_box(box, matrix).clipped(Box(0, 0, side, side)) for box in example.boxes)
    complete = example.complete and not (example.boxes and slack.min() < -16)  # mirrored cracks have no box
    return Example(rgb, label, tuple(box for box in boxes if min(box.width, box.height) >= 4), complete)


def enlarged(example: Example, side: int) -> Example:
    if len(example.label) == side:
        return example
    scale = side / len(example.label)
    matrix = np.array([[scale, 0, (scale - 1) / 2], [0, scale, (scale - 1) / 2]])
    return Example(cv2.resize(example.rgb, (side, side)), _warp_label(example, matrix, side, scale))


def partly_hidden(rng: Generator, crop: Example, other: Example) -> Example:
    """The other crop past a straight edge. Else a model learns that there are no cracks near a busy scene."""
    side, angle = len(crop.label), rng.uniform(0, 7) if rng.random() < 0.5 else rng.integers(4) * math.pi / 2
    y, x = np.indices((side, side), np.float32) - side / 2
    past = x * math.cos(angle) + y * math.sin(angle) - side * rng.uniform(0, 0.3)
    rgb = cv2.blendLinear(other.rgb, crop.rgb, opacity := (past / 1.5 + 0.5).clip(0, 1), 1 - opacity)
    return replace(crop, rgb=rgb, label=np.where(past > 0, other.label, crop.label))


def _warp_label(example: Example, matrix: Array, side: int, scale: float) -> Array:
    border = cv2.BORDER_CONSTANT if example.boxes else cv2.BORDER_REFLECT

    def share(value: int) -> Array:
        source = (example.label == value) * np.uint8(255)
        outside = 255 * (value == UNKNOWN)
        return cv2.warpAffine(source, matrix, (side, side), borderMode=border, borderValue=(outside,))

    label = (share(UNKNOWN) > 127) * np.uint8(UNKNOWN)
    label[share(CRACK) > 110 * min(scale, 1)] = CRACK  # under a half, so that thin labels stay in one piece
    return label


def _warp_box(box: Box, matrix: Array) -> Box:
    corners = (np.reshape(box, (2, 2)) - 0.5) @ matrix[:, :2].T + matrix[:, 2] + 0.5
    return Box.spanning(*corners.ravel().tolist())
