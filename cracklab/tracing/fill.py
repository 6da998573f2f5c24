"""Which pixels a trace, or a brush for dark pixels, takes."""

from collections.abc import Iterator

import cv2
import numpy as np
from scipy.ndimage import median_filter

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo
from cracklab.labels.boxes import Box
from cracklab.labels.shapes import Patch
from cracklab.measure.profiles import MIN_DEPTH, find_dips, normals, sample_profiles

REACHES_PX = (8.0, 24.0, 72.0)
STATION_SPACING_PX = 3
PIECE_PX = 200
MIN_DARK_DEPTH = 8  # grey levels
MIN_DARK_SPAN_PX = 6


def fill_path(photo: Photo, path: Array) -> Iterator[Patch]:
    """The crack along `path`, between its edges at half depth. The path itself is always filled."""
    across = normals(path.astype(float), 5)
    left, right = _edges(photo, path[::STATION_SPACING_PX], across[::STATION_SPACING_PX])
    stations = np.arange(len(path)) / STATION_SPACING_PX
    left, right = (np.interp(stations, np.arange(len(edge)), edge) for edge in (left, right))
    centres, radii = path + across * ((left + right) / 2)[:, None], (right - left) / 2
    for first in range(0, len(path), PIECE_PX):
        piece = slice(first, first + PIECE_PX + 1)
        box = Box.around_pixels(np.concatenate([centres[piece], path[piece]])).grown(int(radii[piece].max()) + 2)
        drawn = np.zeros((box.height, box.width), np.uint8)
        cv2.polylines(drawn, [(path[piece] - box[:2]).astype(np.int32)], False, (1,))
        for centre, on_path, radius in zip(centres[piece] - box[:2], path[piece] - box[:2], radii[piece], strict=True):
            middle = centre.round().astype(int).tolist()
            cv2.line(drawn, on_path.tolist(), middle, (1,))
            cv2.circle(drawn, middle, max(0, int(radius - 0.25)), (1,), cv2.FILLED)
        yield Patch(box.x0, box.y0, drawn.view(bool))


def dark_pixels(photo: Photo, patch: Patch, diameter_px: int) -> Patch:
    """The part of a brush's patch that is a dark line narrower than the brush. On plain surface, nothing."""
    size = max(9, min(diameter_px, 81)) | 1
    inside = patch.box.clipped(Box(0, 0, photo.width, photo.height))
    if inside.is_empty:
        return patch
    window = inside.grown(size).clipped(Box(0, 0, photo.width, photo.height))
    grey = cv2.GaussianBlur(photo.read_grey(*window), (0, 0), 0.7)
    depth = cv2.subtract(_surface(grey, size), grey)
    grain = float(cv2.absdiff(grey, cv2.medianBlur(grey, 5))[::2, ::2].mean())
    deepest = cv2.dilate(depth, np.ones((size // 2 | 1,) * 2, np.uint8))
    dark = (depth >= max(MIN_DARK_DEPTH, 6 * grain)) & (depth >= deepest // 2)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(dark.view(np.uint8))
    dark &= (stats[:, 2:4].max(axis=1) >= max(MIN_DARK_SPAN_PX, size // 2))[labels]
    under = patch.where[inside.shifted(-patch.x0, -patch.y0).slices]
    return Patch(inside.x0, inside.y0, under & dark[inside.shifted(-window.x0, -window.y0).slices])


def _surface(grey: Array, size: int) -> Array:
    """A wide median, taken on a small copy."""
    small = cv2.resize(grey, [max(1, side * 5 // size) for side in grey.shape[::-1]], interpolation=cv2.INTER_AREA)
    return cv2.resize(cv2.medianBlur(small, 7), grey.shape[::-1])


def _edges(photo: Photo, points: Array, across: Array) -> tuple[Array, Array]:
    """The width is not known yet, so a wider view wins where it finds a clearly deeper dip."""
    left, right, depth = np.zeros((3, len(points)))
    for reach in REACHES_PX:
        reach_px = np.full(len(points), reach)
        dips = find_dips(sample_profiles(photo, points, across, reach_px), reach_px)
        on_path = (dips.left_px <= 1.5) & (dips.right_px >= -1.5)
        better = on_path & (dips.depth > np.maximum(1.25 * depth, MIN_DEPTH))
        if reach > REACHES_PX[0]:  # a single wide dip is a stain or a seam that the crack runs through
            better &= median_filter(better, 15)
        left[better], right[better], depth[better] = dips.left_px[better], dips.right_px[better], dips.depth[better]
    return median_filter(left, 5), median_filter(right, 5)
