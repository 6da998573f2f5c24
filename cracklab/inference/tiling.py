"""Running a network over a photo of any size, without seams."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby, islice, pairwise
from typing import NamedTuple, Protocol

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo
from cracklab.labels.boxes import Box

GRID_PX = 32  # tiles start on the networks' coarsest grid, so a pixel is computed alike in every tile
CORE_PX = 1056


class TileOutputs(NamedTuple):
    probability: Array  # (H, W) uint8
    centres: Array  # (5, H / stride, W / stride): heat, offset x and y, log width and log height

    @classmethod
    def unfolded(cls, blocks: Array, centres: Array) -> "TileOutputs":
        """From the probability in squares: (H / side, W / side, side^2). A runtime is slow at sorting those out."""
        side = math.isqrt(blocks.shape[2])
        rows = np.ascontiguousarray(blocks).view(f"u{side}").swapaxes(1, 2).copy()
        return cls(rows.view(np.uint8).reshape(len(blocks) * side, -1), centres.copy())


class Runtime(Protocol):
    device: str
    batch_px: int  # how much it likes to get in one call

    def __call__(self, frames: Sequence[Array]) -> list[TileOutputs]:
        """For RGB frames of one size."""


class Tile(NamedTuple):
    core: Box  # the pixels that this tile answers for
    frame: Box  # the pixels that the network sees; it may reach a little past the photo
    level: int = 0  # both are in its pixels


def plan_tiles(width: int, height: int, halo_px: int, core_px: int = CORE_PX, level: int = 0) -> list[Tile]:
    """All frames have one size, because a runtime has to prepare itself anew for each size."""
    return [
        Tile(Box(x.core_start, y.core_start, x.core_end, y.core_end), Box(x.start, y.start, x.end, y.end), level)
        for y in _spans(height, halo_px, core_px)
        for x in _spans(width, halo_px, core_px)
    ]


def single_tile(width: int, height: int) -> Tile:
    return plan_tiles(width, height, 0, max(width, height) + GRID_PX)[0]


def in_batches(tiles: Sequence[Tile], batch_px: int) -> Iterator[list[Tile]]:
    for (width, height), alike in groupby(tiles, lambda tile: (tile.frame.width, tile.frame.height)):
        while batch := list(islice(alike, max(1, batch_px // (width * height)))):
            yield batch


def run_tiles(runtime: Runtime, photo: Photo, tiles: Sequence[Tile]) -> list[TileOutputs]:
    """For tiles of one size: the probability of each one's core, and the box maps of its whole frame."""
    return [
        TileOutputs(probability[tile.core.shifted(-tile.frame.x0, -tile.frame.y0).slices], centres)
        for tile, (probability, centres) in zip(tiles, runtime([_frame(photo, tile) for tile in tiles]), strict=True)
    ]


def dense_probability(runtime: Runtime, rgb: Array) -> Array:
    """For a picture small enough to be one tile."""
    photo = Photo(rgb)
    return run_tiles(runtime, photo, [single_tile(photo.width, photo.height)])[0].probability


def _frame(photo: Photo, tile: Tile) -> Array:
    rgb = photo.read(*tile.frame, tile.level)
    below, right = tile.frame.height - rgb.shape[0], tile.frame.width - rgb.shape[1]
    return cv2.copyMakeBorder(rgb, 0, below, 0, right, cv2.BORDER_REFLECT)


class _Span(NamedTuple):
    start: int
    core_start: int
    core_end: int
    end: int


def _spans(length: int, halo_px: int, core_px: int) -> list[_Span]:
    """The outermost frames need no halo on the outside, so their cores are longer."""
    padded = math.ceil(length / GRID_PX) * GRID_PX
    count = max(1, math.ceil((padded - 2 * halo_px) / core_px))
    step = math.ceil((padded - 2 * halo_px) / count / GRID_PX) * GRID_PX
    size = step + 2 * halo_px
    edges = [0, *(index * step + halo_px for index in range(1, count)), length]
    starts = [min(index * step, padded - size) for index in range(count)]
    return [_Span(start, *core, start + size) for start, core in zip(starts, pairwise(edges), strict=True)]
