"""The pinholes and gaps where a model lost a crack, and which pieces are one crack across them."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import cache

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.labels.boxes import Box, Point
from cracklab.labels.regions import Region, RegionFinder
from cracklab.labels.shapes import stroke
from cracklab.labels.sparse import SparseMask, tile_box

Link = tuple[Point, Point]  # a pixel of each of two pieces of one crack
MIN_SPAN_PX = 16  # a shorter piece has no direction
TIP_PX = 18
MAX_TURN_DEG = 35
BRIDGE_PX = 2
LINK_SPANS = 3
SIDEWAYS_SHARE = 1 / 3
FACING = math.cos(math.radians(60))
PINHOLE_PX = 12  # across


def fill_pinholes(mask: SparseMask) -> None:
    """The centreline would fork around each of them, and count its length twice."""
    for key in list(mask.tiles):
        window = tile_box(key).grown(PINHOLE_PX + 1)
        if fill_holes(pixels := mask.read(window), lambda hole: hole.span <= PINHOLE_PX):
            mask.write(window.x0, window.y0, pixels)


def fill_holes(pixels: Array, is_small: Callable[[Box], bool]) -> bool:
    """In place. Returns whether there were any."""
    outlines, nesting = cv2.findContours(pixels, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    holes = (outline for outline, (*_, parent) in zip(outlines, nesting[0], strict=True) if parent >= 0)
    small = [hole for hole in holes if is_small(Box.around_pixels(hole[:, 0]).grown(-1))]
    for hole in small:
        cv2.fillPoly(pixels, [hole], (1,))
    return bool(small)


def gaps_ahead(mask: SparseMask, finder: RegionFinder, longest_px: float, spans: float = 1) -> list[Link]:
    """Each piece goes on from its two far ends, in its own direction, until it meets another piece.

    It reaches no farther than `spans` times its own span.
    """
    gaps = []
    for region in finder.find(mask):
        if region.box.span >= MIN_SPAN_PX:
            reach_px = int(min(longest_px, spans * region.box.span))
            for tip, heading in _tips(region, max(TIP_PX, reach_px / 5)):
                met = _first_ahead(mask, tip, heading, reach_px)
                if met and finder.region_at(*met) is not region:
                    gaps.append(((int(tip[0]), int(tip[1])), met))
    return gaps


def links_between(mask: SparseMask, finder: RegionFinder, longest_px: float) -> list[Link]:
    """A crack goes on from end to end across a long gap, and joins another one's side only across a short one."""

    @cache
    def ends(region: Region | None) -> list[tuple[Array, Array]]:
        return list(_tips(region, 2 * TIP_PX)) if region else []

    def is_link(tip: Point, met: Point) -> bool:
        gap_px, back = math.dist(tip, met), np.subtract(tip, met)
        return gap_px <= SIDEWAYS_SHARE * longest_px or any(
            math.dist(met, end) <= SIDEWAYS_SHARE * gap_px and heading @ back > FACING * gap_px
            for end, heading in ends(finder.region_at(*met))
        )

    return [gap for gap in gaps_ahead(mask, finder, longest_px, LINK_SPANS) if is_link(*gap)]


def bridge(mask: SparseMask, gaps: Iterable[Link]) -> None:
    for (x0, y0), (x1, y1) in gaps:
        for patch in stroke((x0 + 0.5, y0 + 0.5), (x1 + 0.5, y1 + 0.5), BRIDGE_PX):
            mask.paint(*patch, 1)


def linked(regions: Iterable[Region], pairs: Iterable[tuple[Region | None, Region | None]]) -> list[list[Region]]:
    """The regions, in the groups that the pairs make of them."""
    groups = {region: [region] for region in regions}
    for first, second in pairs:
        if first and second and groups[first] is not groups[second]:
            smaller, larger = sorted((groups[first], groups[second]), key=len)
            larger += smaller
            groups |= dict.fromkeys(smaller, larger)
    return list({id(group): group for group in groups.values()}.values())


def _tips(region: Region, tip_px: float) -> Iterator[tuple[Array, Array]]:
    points = region.points()
    x, y = (points - points.mean(axis=0)).T
    angle = math.atan2(2 * (x * y).sum(), (x * x - y * y).sum()) / 2
    along = x * math.cos(angle) + y * math.sin(angle)
    for index in (along.argmin(), along.argmax()):
        near = np.hypot(x - x[index], y - y[index]) < tip_px
        heading = np.array([x[index] - x[near].mean(), y[index] - y[near].mean()])
        yield points[index], heading / max(math.hypot(*heading), 1e-6)


def _first_ahead(mask: SparseMask, tip: Array, heading: Array, reach_px: int) -> tuple[int, int] | None:
    window = Box.around_pixels(tip[None]).grown(reach_px)
    steps = cv2.findNonZero(mask.read(window)).reshape(-1, 2) - reach_px
    distances = np.hypot(*steps.T)
    ahead = (
        (distances > 2) & (distances <= reach_px) & (steps @ heading > math.cos(math.radians(MAX_TURN_DEG)) * distances)
    )
    if not ahead.any():
        return None
    x, y = (tip + steps[ahead][distances[ahead].argmin()]).tolist()
    return x, y
