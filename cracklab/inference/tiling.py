"""Running a network over a photo of any size, at the photo's own resolution and without seams."""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

import cv2

from cracklab.arrays import Array
from cracklab.imaging.photo import Photo
from cracklab.labels.boxes import Box

GRID_PX = 32  # tiles start on the networks' coarsest grid, so a pixel is computed alike in every tile
HALO_PX = 96  # context that is computed around a tile's core and thrown away
CORE_PX = 1280
TILES_AT_ONCE = 2  # threads that share one tile wait for each other, and more tiles need more memory


class TileOutputs(NamedTuple):
    probability: Array  # (H, W) uint8
    centres: Array  # (5, H / stride, W / stride): heat, offset x and y, log width and log height


Runtime = Callable[[Array], TileOutputs]


class Tile(NamedTuple):
    core: Box  # the pixels that this tile answers for
    frame: Box  # the pixels that the network sees


def plan_tiles(width: int, height: int, core_px: int = CORE_PX) -> list[Tile]:
    bounds = Box(0, 0, width, height)
    cores = [Box(x0, y0, x1, y1) for y0, y1 in _spans(height, core_px) for x0, x1 in _spans(width, core_px)]
    return [Tile(core, core.grown(HALO_PX).clipped(bounds)) for core in cores]


def run_tile(runtime: Runtime, photo: Photo, tile: Tile) -> TileOutputs:
    """The probability of the tile's core, and the box maps of its whole frame."""
    rgb = photo.read(*tile.frame)
    below, right = (-side % GRID_PX for side in rgb.shape[:2])
    probability, centres = runtime(cv2.copyMakeBorder(rgb, 0, below, 0, right, cv2.BORDER_REFLECT))
    return TileOutputs(probability[tile.core.shifted(-tile.frame.x0, -tile.frame.y0).slices], centres)


def _spans(length: int, core_px: int) -> Iterator[tuple[int, int]]:
    """Spans of nearly equal size, so that no sliver is left at the edge."""
    step = math.ceil(length / math.ceil(length / core_px) / GRID_PX) * GRID_PX
    return pairwise([*range(0, length, step), length])
