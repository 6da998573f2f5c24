"""Running a network over a photo of any size, without seams."""

import math
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

import cv2

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo
from cracklab.labels.boxes import Box

GRID_PX = 32  # tiles start on the networks' coarsest grid, so a pixel is computed alike in every tile
HALO_PX = 96  # context that is computed around a tile's core and thrown away
CORE_PX = 1024
TILES_AT_ONCE = 2  # threads that share one tile wait for each other, and more tiles need more memory


class TileOutputs(NamedTuple):
    probability: Array  # (H, W) uint8
    centres: Array  # (5, H / stride, W / stride): heat, offset x and y, log width and log height


Runtime = Callable[[Array], TileOutputs]


class Tile(NamedTuple):
    core: Box  # the pixels that this tile answers for
    frame: Box  # the pixels that the network sees; it may reach a little past the photo
    level: int = 0  # both are in its pixels


def plan_tiles(width: int, height: int, core_px: int = CORE_PX, level: int = 0) -> list[Tile]:
    """All frames have one size, because a runtime has to prepare itself anew for each size."""
    return [
        Tile(Box(x.core_start, y.core_start, x.core_end, y.core_end), Box(x.start, y.start, x.end, y.end), level)
        for y in _spans(height, core_px)
        for x in _spans(width, core_px)
    ]


def run_tile(runtime: Runtime, photo: Photo, tile: Tile) -> TileOutputs:
    """The probability of the tile's core, and the box maps of its whole frame."""
    rgb = photo.read(*tile.frame, tile.level)
    below, right = tile.frame.height - rgb.shape[0], tile.frame.width - rgb.shape[1]
    probability, centres = runtime(cv2.copyMakeBorder(rgb, 0, below, 0, right, cv2.BORDER_REFLECT))
    return TileOutputs(probability[tile.core.shifted(-tile.frame.x0, -tile.frame.y0).slices], centres)


def dense_probability(runtime: Runtime, rgb: Array) -> Array:
    """For a picture small enough to be one tile."""
    photo = Photo(rgb)
    (tile,) = plan_tiles(photo.width, photo.height, max(rgb.shape) + GRID_PX)
    return run_tile(runtime, photo, tile).probability


class _Span(NamedTuple):
    start: int
    core_start: int
    core_end: int
    end: int


def _spans(length: int, core_px: int) -> list[_Span]:
    """The outermost frames need no halo on the outside, so their cores are longer."""
    padded = math.ceil(length / GRID_PX) * GRID_PX
    count = max(1, math.ceil((padded - 2 * HALO_PX) / core_px))
    step = math.ceil((padded - 2 * HALO_PX) / count / GRID_PX) * GRID_PX
    size = step + 2 * HALO_PX
    edges = [0, *(index * step + HALO_PX for index in range(1, count)), length]
    starts = [min(index * step, padded - size) for index in range(count)]
    return [_Span(start, *core, start + size) for start, core in zip(starts, pairwise(edges), strict=True)]
