"""Sparing the finest scale, which costs the most, wherever the coarser ones show no trace of a crack."""

from collections.abc import Iterator

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.inference.fitted import CascadeFit
from cracklab.inference.tiling import GRID_PX, Tile
from cracklab.labels.boxes import Box

CORE_BLOCKS = 6  # of the grid
_AROUND = np.array(list(np.ndindex(3, 3))) - 1


def frame_px(fit: CascadeFit) -> int:
    return CORE_BLOCKS * GRID_PX + 2 * fit.halo_px


class Cascade:
    """Chooses small tiles in place of those that cover the `whole` of a level."""

    def __init__(self, whole: list[Tile], fit: CascadeFit) -> None:
        self._fit, self._frame_px = fit, frame_px(fit)
        self._whole, self._level, self._bounds = whole, whole[0].level, Box.around(tile.core for tile in whole)
        shape = -(-self._bounds.height // GRID_PX), -(-self._bounds.width // GRID_PX)
        self._wanted, self._seen = np.zeros((2, *shape), bool)

    def note(self, tile: Tile, probability: Array) -> None:
        """Of every tile that was looked at: a coarser one's traces, or where a crack runs out of a small one."""
        if self._seen.all():
            return
        side, is_finest = GRID_PX >> (tile.level - self._level), tile.level == self._level
        rows, columns = probability.shape
        padded = cv2.copyMakeBorder(probability, 0, -rows % side, 0, -columns % side, cv2.BORDER_CONSTANT)
        strongest = padded.reshape(-1, side, padded.shape[1]).max(axis=1).reshape(-1, padded.shape[1] // side, side)
        blocks = np.argwhere(strongest.max(axis=2) >= (self._fit.follow_level if is_finest else self._fit.trace_level))
        if is_finest:  # a faint hairline fades out in places, so the blocks around it are wanted too
            blocks = (blocks[:, None] + _AROUND).reshape(-1, 2)
        blocks += np.array([tile.core.y0, tile.core.x0]) // side
        self._wanted[*blocks.clip(0, np.array(self._seen.shape) - 1).T] = True

    def rounds(self) -> Iterator[list[Tile]]:
        """Each round follows from what was noted before it."""
        tiles = self._cover()
        if len(tiles) * self._frame_px**2 >= sum(tile.frame.width * tile.frame.height for tile in self._whole):
            tiles, self._seen[:] = self._whole, True
        while tiles:
            yield tiles
            tiles = self._cover()

    def _cover(self) -> list[Tile]:
        """From the top down, each tile is placed where it takes in the most."""
        tiles = []
        for row, column in np.argwhere(self._wanted & ~self._seen).tolist():
            if not self._seen[row, column]:
                first = max(0, column - CORE_BLOCKS + 1)
                near = np.s_[row : row + CORE_BLOCKS, first : column + CORE_BLOCKS]
                open_blocks = self._wanted[near] & ~self._seen[near]
                per_column = open_blocks.sum(axis=0)
                gains = np.convolve(per_column, np.ones(CORE_BLOCKS))[CORE_BLOCKS - 1 : CORE_BLOCKS + column - first]
                left = int(np.median(np.flatnonzero(gains == gains.max())))
                last_row = int(np.flatnonzero(open_blocks[:, left : left + CORE_BLOCKS].any(axis=1))[-1])
                tiles.append(self._tile_at(max(0, row - (CORE_BLOCKS - 1 - last_row) // 2), first + left))
        return tiles

    def _tile_at(self, row: int, column: int) -> Tile:
        self._seen[row : row + CORE_BLOCKS, column : column + CORE_BLOCKS] = True
        core = Box(0, 0, CORE_BLOCKS * GRID_PX, CORE_BLOCKS * GRID_PX).shifted(column * GRID_PX, row * GRID_PX)
        top, left = (
            max(0, min(start * GRID_PX - self._fit.halo_px, blocks * GRID_PX - self._frame_px))
            for start, blocks in zip((row, column), self._seen.shape, strict=True)
        )
        return Tile(
            core.clipped(self._bounds), Box(left, top, left + self._frame_px, top + self._frame_px), self._level
        )
