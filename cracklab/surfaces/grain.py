"""Comparing two photos patch by patch, all over the part that they are thought to share."""

from typing import NamedTuple

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.surfaces.plane import area_of, corners_of, inside, mapped, outline_of, scaling, shared, steps_at

PATCHES, LEAST_PATCHES = 100, 12
PATCH_PX, LEAST_PATCH_PX = 40, 20
SEARCH_PX, MARGIN_PX = 8, 4
LEAST_CORRELATION, CLEAR_BY = 0.3, 1.25  # over the best one at another shift
MOST_ZOOM, MOST_SQUASH = 12, 3.5


class Patches(NamedTuple):
    """One value for each patch. Whole numbers are pixel corners."""

    here: Array  # (N, 2): its middle in the first picture
    there: Array  # where it fits best in the second
    is_clear: Array  # it fits well there, and nowhere else nearby: not just along a joint
    quiet: Array  # the correlation of its plainer pixels alone, away from edges, mortar and print
    step_px: float  # a pixel of the comparison, in those of the second picture


def compare(first: Array, second: Array, matrix: Array, coarseness: float) -> Patches | None:
    """Two grey pictures, at the finest size that both show times `coarseness`. None if they share too little."""
    if len(common := _common(first, second, matrix)) < 3:
        return None
    long, short = np.linalg.svd(steps_at(matrix, middle := common.mean(axis=0, keepdims=True))[0], compute_uv=False)
    zoom = float(np.sqrt(long * short))
    is_mirrored = np.linalg.det(steps_at(matrix, middle)[0]) <= 0
    if is_mirrored or long > MOST_SQUASH * short or not 1 / MOST_ZOOM < zoom < MOST_ZOOM:
        return None
    step = coarseness * max(1, 1 / zoom)
    side = int(np.clip(np.sqrt(area_of(common) / PATCHES) / step, LEAST_PATCH_PX, PATCH_PX)) // 2 * 2
    if len(here := _grid(common, side * step)) < LEAST_PATCHES:
        return None
    reach = side // 2 + MARGIN_PX
    own = _detail(first, np.eye(3), step, _squares(here, reach, step))
    other = _detail(second, matrix, step * zoom, _squares(here, reach + SEARCH_PX, step))
    shifts, is_clear, quiet = zip(*map(_fit, own, other), strict=True)
    return Patches(
        here, mapped(matrix, here + np.array(shifts) * step), np.array(is_clear), np.array(quiet), step * zoom
    )


def _common(first: Array, second: Array, matrix: Array) -> Array:
    """In the first picture."""
    if not (np.isfinite(matrix).all() and abs(np.linalg.det(matrix)) > 1e-12):
        return np.zeros((0, 2))
    other = outline_of(np.linalg.inv(matrix), (second.shape[1], second.shape[0]))
    return shared(corners_of((first.shape[1], first.shape[0])), other)


def _grid(outline: Array, side: float) -> Array:
    """The middles of squares of this side, which lie in the outline and share no pixels."""
    spacing = max(side, np.sqrt(area_of(outline) / PATCHES))
    low, span = outline.min(axis=0) + side / 2, np.ptp(outline, axis=0) - side
    axes = (
        np.linspace(start + 1, start + own - 1, max(0, int(own // spacing) + 1))
        for start, own in zip(low, span, strict=True)
    )
    middles = np.stack(np.meshgrid(*axes), axis=-1).reshape(-1, 2)
    corners = middles[:, None] + (corners_of((1, 1)) - 0.5) * side * 0.8
    return np.asarray(middles[inside(outline, corners.reshape(-1, 2)).reshape(-1, 4).all(axis=1)])


def _squares(middles: Array, reach: int, step: float) -> tuple[Array, Array]:
    """The x of each square's columns, and the y of its rows."""
    offsets = (np.arange(-reach, reach) + 0.5) * step
    xs, ys = (middles.T[:, :, None] + offsets).astype(np.float32)
    return xs[:, None, :], ys[:, :, None]


def _detail(grey: Array, matrix: Array, step: float, squares: tuple[Array, Array]) -> Array:
    """(N, 2, side, side): the fine detail in each square with its contrast evened out, and that contrast."""
    if step > 1.3:
        size = [max(1, round(side / step)) for side in grey.shape[::-1]]
        matrix = np.diag([*np.divide(size, grey.shape[::-1]), 1]) @ matrix
        grey = cv2.resize(grey, size, interpolation=cv2.INTER_AREA)
    xs, ys = squares
    x, y, nearness = (xs * a + (ys * b + c) for a, b, c in (scaling(1, -0.5, -0.5) @ matrix).astype(np.float32))
    side = x.shape[-1]
    x, y = ((each / nearness).reshape(-1, side) for each in (x, y))
    pixels = cv2.remap(grey, x, y, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE).astype(np.float32)
    detail = cv2.GaussianBlur(pixels, (3, 3), 0) - cv2.blur(pixels, (7, 7))
    contrast = cv2.sqrt(cv2.blur(detail * detail, (7, 7)) + 0.1)
    both = np.stack([(detail / contrast).reshape(-1, side, side), contrast.reshape(-1, side, side)], axis=1)
    return both[..., MARGIN_PX:-MARGIN_PX, MARGIN_PX:-MARGIN_PX]


def _fit(own: Array, other: Array) -> tuple[tuple[float, float], bool, float]:
    scores = cv2.matchTemplate(other[0], own[0], cv2.TM_CCOEFF_NORMED)
    _, best, _, (x, y) = cv2.minMaxLoc(scores)
    if best < LEAST_CORRELATION or not (0 < x < 2 * SEARCH_PX and 0 < y < 2 * SEARCH_PX):
        return (0, 0), False, 0
    shift = x - SEARCH_PX + summit(*scores[y, x - 1 : x + 2]), y - SEARCH_PX + summit(*scores[y - 1 : y + 2, x])
    scores[max(y - 3, 0) : y + 4, max(x - 3, 0) : x + 4] = 0
    other = other[:, y : y + own.shape[1], x : x + own.shape[2]]
    contrast = cv2.dilate(own[1] * other[1], np.ones((3, 3)))
    is_quiet = contrast <= np.partition(contrast, contrast.size // 3, axis=None)[contrast.size // 3]
    here, there = own[0][is_quiet], other[0][is_quiet]
    return shift, best > CLEAR_BY * scores.max(), float(here @ there / np.sqrt((here @ here) * (there @ there) + 1))


def summit(before: float, best: float, after: float) -> float:
    """Of the parabola through three neighbours, from the middle one."""
    return float((before - after) / min(2 * (before - 2 * best + after), -1e-6))
