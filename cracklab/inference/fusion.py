"""Looking at a photo at three scales, so that wide cracks and hairlines are both found."""

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo
from cracklab.inference.fitted import FusionFit
from cracklab.labels.boxes import Box
from cracklab.labels.sparse import SparseMask, tile_box

SCALES = 3
NEGLIGIBLE_PROBABILITY = 12  # of 255; dropping it is what makes the probability layer sparse
MARGIN_PX = 16
# In pixels of the coarsest level.
WIDE_PX, GAPING_PX = 5, 12  # of half a width
SPREAD_PX = 44  # how far the sure part of a gaping crack vouches for its faint parts
BODY_PROBABILITY = 30

SAMPLE_PX, SAMPLES_ACROSS = 192, 7
# Detail at one level over detail at the next: sharp photos give 0.47 and more, and enlarged ones about 0.37.
LEAST_DETAIL = 0.43
ROUNDING_NOISE = np.array([1.6, 0.8, 0.4])  # the detail that 8 bits and a good JPEG give each level of any picture
PLAIN_DETAIL = 5.0
LEAST_VIEW_PX = 200


def levels_for(photo: Photo) -> list[int]:
    """From the finest level that holds any detail. Below it there is no hairline to find, only blur to mistake."""
    xs, ys = (
        np.linspace(0, max(side - SAMPLE_PX, 0), min(SAMPLES_ACROSS, side // 150 + 1)).astype(int).tolist()
        for side in (photo.width, photo.height)
    )
    details = np.array([_details(photo.read_grey(x, y, x + SAMPLE_PX, y + SAMPLE_PX)) for y in ys for x in xs])
    details = np.sqrt((details**2 - ROUNDING_NOISE**2).clip(0))
    finest, second = np.percentile(details[:, :2] / (details[:, 1:] + 0.5), 85, axis=0)
    # A plain surface has no detail at any level, and its few samples may have missed the crack.
    is_plain = np.percentile(details[:, 2], 85) < PLAIN_DETAIL
    first = 0 if is_plain else 2 if max(finest - 0.1, second - 0.02) < LEAST_DETAIL else int(finest < LEAST_DETAIL)
    while first and max(photo.size_at(first)) < LEAST_VIEW_PX:
        first -= 1
    return list(range(first, first + SCALES))


def fuse(probabilities: dict[int, SparseMask], width: int, height: int, fit: FusionFit) -> SparseMask:
    """From the probability at each of `levels_for`."""
    fused, first = SparseMask(width, height), min(probabilities)
    keys = {
        ((row << level) + down, (column << level) + right)
        for level, layer in probabilities.items()
        for row, column in layer.tiles
        for down, right in np.ndindex(1 << level, 1 << level)
    }
    stretch = np.interp(np.arange(256), (0, fit.half_level, 255), (0, 128, 255)).astype(np.uint8)
    stretch[stretch <= NEGLIGIBLE_PROBABILITY] = 0
    ridge_level = (np.arange(256) * fit.ridge_share).astype(np.uint8)
    around = np.ones(((6 << first) + 1,) * 2, np.uint8)
    insides = _insides(probabilities[last := max(probabilities)])
    for key in sorted(keys):
        box = tile_box(key)
        windows = (_enlarged(layer, box.grown(MARGIN_PX), level) for level, layer in probabilities.items())
        weighted = zip(windows, fit.weights, strict=True)
        if shares := [cv2.convertScaleAbs(window, alpha=weight) for window, weight in weighted if window is not None]:
            mean = sum(shares[1:], shares[0])
            # A coarse level draws a hairline too wide, so only the ridge is kept.
            ridge = cv2.compare(mean, cv2.LUT(cv2.dilate(mean, around), ridge_level), cv2.CMP_GE)
            mean = cv2.min(mean, ridge)
            if insides.tiles and (inside := _enlarged(insides, box.grown(MARGIN_PX), last)) is not None:
                mean = cv2.max(mean, inside)
            fused.write(box.x0, box.y0, cv2.LUT(mean, stretch)[MARGIN_PX:-MARGIN_PX, MARGIN_PX:-MARGIN_PX])
    return fused


def _insides(coarsest: SparseMask) -> SparseMask:
    """The finer scales see the inside of a wide crack as a shadow, and would leave its mask full of holes."""
    insides, margin = SparseMask(coarsest.width, coarsest.height), GAPING_PX + SPREAD_PX + 4
    small, rim, wide, gaping = (
        cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1,) * 2)
        for radius in (2, WIDE_PX - 1, WIDE_PX, GAPING_PX)
    )
    for key in coarsest.tiles:
        closed = cv2.morphologyEx(coarsest.read(tile_box(key).grown(margin)), cv2.MORPH_CLOSE, small)
        if not cv2.hasNonZero(core := _sure(cv2.erode(closed, wide))):
            continue
        smooth = cv2.erode(cv2.morphologyEx(closed, cv2.MORPH_CLOSE, wide), small)
        spread = cv2.dilate(_sure(cv2.erode(closed, gaping)), np.ones((2 * SPREAD_PX + 1,) * 2, np.uint8))
        inside = np.maximum(cv2.dilate(core, rim), spread * (smooth > BODY_PROBABILITY))
        insides.put(key, inside[margin:-margin, margin:-margin].copy())
    return insides


def _sure(probability: Array) -> Array:
    return cv2.threshold(probability, 127, 255, cv2.THRESH_TOZERO)[1]


def _enlarged(layer: SparseMask, window: Box, level: int) -> Array | None:
    small = layer.read(Box(*(edge >> level for edge in window)))
    return cv2.resize(small, (window.width, window.height)) if cv2.hasNonZero(small) else None


def _details(grey: Array) -> list[float]:
    photo = Photo(grey.astype(np.float32))
    return [float(cv2.meanStdDev(cv2.Laplacian(photo.read_all(level), cv2.CV_32F))[1].item()) for level in range(3)]
