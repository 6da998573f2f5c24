"""Whether two photos show the same piece of a surface."""

from typing import NamedTuple

import cv2
import numpy as np

from cracklab.arrays import Array

SIDE_PX, LEAST_MATCHES = 1400, 30
SLACK_PX = 8


class Landmarks(NamedTuple):
    points: Array  # (N, 2) x, y
    descriptors: Array  # RootSIFT

    @classmethod
    def of(cls, rgb: Array, count: int) -> "Landmarks":
        zoom = min(1, SIDE_PX / max(rgb.shape))
        size = [max(1, round(side * zoom)) for side in rgb.shape[1::-1]]
        small = cv2.resize(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), size, interpolation=cv2.INTER_AREA)
        sift = cv2.SIFT.create(count, contrastThreshold=0.02)
        points, found = sift.detectAndCompute(cv2.createCLAHE(3).apply(small), None)
        if not points:
            return cls(np.zeros((0, 2)), np.zeros((0, 128), np.float32))
        return cls(np.array([each.pt for each in points]) / zoom, np.sqrt(found / found.sum(axis=1, keepdims=True)))


def homography(first: Landmarks, second: Landmarks, least_share: float = 0) -> Array | None:
    """From the first photo to the second. The matches must cover this share of one, which a date stamp does not."""
    if min(len(first.points), len(second.points)) < LEAST_MATCHES:
        return None
    nearest = cv2.BFMatcher().knnMatch(first.descriptors, second.descriptors, 2)
    if len(pairs := [best for best, other in nearest if best.distance < 0.8 * other.distance]) < LEAST_MATCHES:
        return None
    here, there = first.points[[each.queryIdx for each in pairs]], second.points[[each.trainIdx for each in pairs]]
    matrix, fits = cv2.findHomography(here, there, cv2.USAC_MAGSAC, SLACK_PX)
    if matrix is None or len(np.unique(there[is_fit := fits[:, 0] > 0], axis=0)) < LEAST_MATCHES:
        return None
    sides = (here[is_fit], first.points), (there[is_fit], second.points)
    return matrix if any(_area(matched) >= least_share * _area(every) for matched, every in sides) else None


def _area(points: Array) -> float:
    return cv2.contourArea(cv2.convexHull(points.astype(np.float32)))
