"""Closing the pinholes and short gaps where a model lost a crack, so that one crack is one finding."""

import math
from collections.abc import Iterator

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.labels.boxes import Box
from cracklab.labels.regions import Region, RegionFinder
from cracklab.labels.shapes import stroke
from cracklab.labels.sparse import SparseMask, tile_box

MAX_GAP_PX = 32
MIN_SPAN_PX = 16  # a shorter piece has no direction
TIP_PX = 18
MAX_TURN_DEG = 35
BRIDGE_PX = 2
PINHOLE_PX = 12  # across


def fill_pinholes(mask: SparseMask) -> None:
    """The centreline would fork around each of them, and count its length twice."""
    for key in list(mask.tiles):
        window = tile_box(key).grown(PINHOLE_PX + 1)
        pixels = mask.read(window)
        outlines, nesting = cv2.findContours(pixels, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
        holes = (outline for outline, (*_, parent) in zip(outlines, nesting[0], strict=True) if parent >= 0)
        if small := [hole for hole in holes if max(cv2.boundingRect(hole)[2:]) <= PINHOLE_PX + 2]:
            for hole in small:
                cv2.fillPoly(pixels, [hole], (1,))
            mask.write(window.x0, window.y0, pixels)


def close_gaps(mask: SparseMask, finder: RegionFinder, unit_px: float) -> None:
    """Each piece goes on from its two far ends, in its own direction, if it soon meets another piece there."""
    bridges = []
    for region in finder.find(mask):
        if (span := max(region.box.width, region.box.height)) >= MIN_SPAN_PX:
            for tip, heading in _tips(region):
                met = _first_ahead(mask, tip, heading, int(min(MAX_GAP_PX * unit_px, span)))
                if met and finder.region_at(*met) is not region:
                    bridges.append((tuple(tip + 0.5), (met[0] + 0.5, met[1] + 0.5)))
    for start, end in bridges:
        for patch in stroke(start, end, BRIDGE_PX):
            mask.paint(*patch, 1)


def _tips(region: Region) -> Iterator[tuple[Array, Array]]:
    points = region.points()
    x, y = (points - points.mean(axis=0)).T
    angle = math.atan2(2 * (x * y).sum(), (x * x - y * y).sum()) / 2
    along = x * math.cos(angle) + y * math.sin(angle)
    for index in (along.argmin(), along.argmax()):
        near = np.hypot(x - x[index], y - y[index]) < TIP_PX
        heading = np.array([x[index] - x[near].mean(), y[index] - y[near].mean()])
        yield points[index], heading / max(math.hypot(*heading), 1e-6)


def _first_ahead(mask: SparseMask, tip: Array, heading: Array, reach_px: int) -> tuple[int, int] | None:
    window = Box.around_pixels(tip[None]).grown(reach_px)
    steps = np.argwhere(mask.read(window))[:, ::-1] - reach_px
    distances = np.hypot(*steps.T)
    ahead = (
        (distances > 2) & (distances <= reach_px) & (steps @ heading > math.cos(math.radians(MAX_TURN_DEG)) * distances)
    )
    if not ahead.any():
        return None
    x, y = (tip + steps[ahead][distances[ahead].argmin()]).tolist()
    return x, y
