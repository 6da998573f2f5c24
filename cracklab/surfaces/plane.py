"""Homographies, and the outlines that they move. Whole numbers are pixel corners."""

from collections.abc import Collection, Iterator, Sequence

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.labels.boxes import Box

Size = tuple[int, int]
LEAST_NEARNESS = 0.4  # of a photo's middle. What lies 2.5 times as far from the camera is too coarse to use


def mapped(matrix: Array, points: Array) -> Array:
    """(N, 2) x, y through a 3 x 3 homography."""
    moved = points @ matrix[:, :2].T + matrix[:, 2]
    return np.asarray(moved[..., :2] / moved[..., 2:])


def steps_at(matrix: Array, points: Array) -> Array:
    """(N, 2, 2): what becomes of a small step at each point."""
    nearness = points @ matrix[2, :2] + matrix[2, 2]
    return np.asarray((matrix[:2, :2] - mapped(matrix, points)[:, :, None] * matrix[2, :2]) / nearness[:, None, None])


def zoom_at(matrix: Array, points: Array) -> Array:
    """What a length is multiplied by at each point, on average over its directions."""
    return np.asarray(np.sqrt(np.abs(np.linalg.det(steps_at(matrix, points)))))


def scaling(zoom: float, x: float = 0, y: float = 0) -> Array:
    """Zooms, and then shifts."""
    return np.array([(zoom, 0, x), (0, zoom, y), (0, 0, 1)], float)


def corners_of(size: Size) -> Array:
    return np.asarray(np.array([(0, 0), (1, 0), (1, 1), (0, 1)], float) * size)


def corners_around(box: Box) -> Array:
    return np.asarray(corners_of((box.width, box.height)) + box[:2])


def outline_of(matrix: Array, size: Size) -> Array:
    """Where a picture of this size lands, without any part that lies near the surface's horizon or beyond it."""
    corners, kept = corners_of(size), []
    nearness = corners @ matrix[2, :2] + matrix[2, 2]
    margins = nearness / nearness.mean() - LEAST_NEARNESS
    if margins.min() >= 0:
        return mapped(matrix, corners)
    for index in range(4):
        if (here := margins[index]) * (before := margins[index - 1]) < 0:
            kept.append((corners[index] * before - corners[index - 1] * here) / (before - here))
        if here >= 0:
            kept.append(corners[index])
    return mapped(matrix, np.array(kept))


def centred(size: Size) -> Array:
    """From a picture's pixels to shares of its longer side, from its middle."""
    return scaling(1 / max(size), *(-side / 2 / max(size) for side in size))


def overlapping(outlines: Sequence[Array], asked: Collection[int] | None = None) -> Iterator[tuple[int, int, float]]:
    """Each two convex outlines that overlap, by their numbers, with the share of the smaller one that does.

    One of the two is among the `asked`, if those are given.
    """
    low, high = (np.array([pick(each, axis=0) for each in outlines]).reshape(-1, 2) for pick in (np.min, np.max))
    is_open = np.zeros(len(outlines), bool) if asked is None else ~np.isin(range(len(outlines)), list(asked))
    for first in np.flatnonzero(~is_open).tolist():
        outline, is_near = outlines[first], ((low < high[first]) & (high > low[first])).all(axis=1) & is_open
        is_open[first] = True
        for second in np.flatnonzero(is_near).tolist():
            if area := area_of(shared(outline, outlines[second])):
                yield second, first, area / min(area_of(outline), area_of(outlines[second]))


def area_of(outline: Array) -> float:
    return float(cv2.contourArea((outline - outline[:1]).astype(np.float32))) if len(outline) else 0.0


def shared(first: Array, second: Array) -> Array:
    """The outline that two convex ones have in common. It may have no points."""
    origin = first[0]
    area, common = cv2.intersectConvexConvex(*((each - origin).astype(np.float32) for each in (first, second)))
    return np.asarray(common.reshape(-1, 2) + origin) if area > 0 else np.zeros((0, 2))


def inside(outline: Array, points: Array) -> Array:
    """For each point, whether it lies in a convex outline."""
    edges, reaches = np.roll(outline, -1, axis=0) - outline, points[:, None] - outline
    sides = edges[:, 0] * reaches[..., 1] - edges[:, 1] * reaches[..., 0]
    return np.asarray((sides >= 0).all(axis=1) | (sides <= 0).all(axis=1))
