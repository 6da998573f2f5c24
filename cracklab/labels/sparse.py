"""A photo-sized layer of bytes that stores only the tiles that are not all zero."""

import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.labels.boxes import Box

TILE = 256
TileKey = tuple[int, int]  # row, column


def tile_box(key: TileKey, side: int = TILE) -> Box:
    row, column = key
    return Box(column * side, row * side, (column + 1) * side, (row + 1) * side)


def tile_keys(box: Box, side: int = TILE) -> Iterator[TileKey]:
    if not box.is_empty:
        for row in range(box.y0 // side, (box.y1 - 1) // side + 1):
            for column in range(box.x0 // side, (box.x1 - 1) // side + 1):
                yield row, column


@dataclass(eq=False)
class SparseMask:
    """Tiles are (TILE, TILE) uint8 and never change once stored, so a copy of `tiles` is a snapshot."""

    width: int
    height: int
    tiles: dict[TileKey, Array] = field(default_factory=dict)
    # Overview tiles, each with the four tiles that it was made from.
    _pooled: dict[tuple[int, TileKey], tuple[list[Array | None], Array | None]] = field(
        default_factory=dict, repr=False
    )

    @classmethod
    def from_dense(cls, values: Array) -> "SparseMask":
        mask = cls(values.shape[1], values.shape[0])
        mask.write(0, 0, values)
        return mask

    @property
    def bounds(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def copy(self) -> "SparseMask":
        return SparseMask(self.width, self.height, dict(self.tiles), self._pooled)

    def tile(self, key: TileKey) -> Array:
        return self.tiles.get(key, _EMPTY)

    def put(self, key: TileKey, tile: Array) -> None:
        if cv2.hasNonZero(tile):
            self.tiles[key] = tile
        else:
            self.tiles.pop(key, None)

    def update(self, tiles: Mapping[TileKey, Array]) -> None:
        for key, tile in tiles.items():
            self.put(key, tile)

    def read(self, box: Box) -> Array:
        values = np.zeros((box.height, box.width), np.uint8)
        for key, in_tile, in_box in self._overlaps(box):
            if key in self.tiles:
                values[in_box] = self.tiles[key][in_tile]
        return values

    def value_at(self, x: int, y: int) -> int:
        tile = self.tiles.get((y // TILE, x // TILE))
        return 0 if tile is None else int(tile.item(y % TILE, x % TILE))

    def values_at(self, points: Array) -> Array:
        """For (N, 2) whole x, y. It is 0 outside the photo."""
        values, keys = np.zeros(len(points), np.uint8), (points // TILE).astype(np.int64) @ (1, 1 << 32)
        order = keys.argsort()
        for own in np.split(order, np.flatnonzero(np.diff(keys[order])) + 1) if len(points) else ():
            x, y = points[own].T
            values[own] = self.tile((int(y[0]) // TILE, int(x[0]) // TILE))[y % TILE, x % TILE]
        return values

    def any_in(self, box: Box) -> bool:
        tiles = self.tiles
        return any(cv2.hasNonZero(tiles[key][in_tile]) for key, in_tile, _ in self._overlaps(box) if key in tiles)

    def paint(self, x0: int, y0: int, where: Array, value: int) -> None:
        """Set the pixels at which the boolean `where` is true."""
        for key, in_tile, in_box in self._overlaps(Box(x0, y0, x0 + where.shape[1], y0 + where.shape[0])):
            if where[in_box].any():
                tile = self.tile(key).copy()
                tile[in_tile][where[in_box]] = value
                self.put(key, tile)

    def fill(self, where: "SparseMask", value: int) -> None:
        """Set the pixels at which `where` is not 0."""
        for key, chosen in where.tiles.items():
            is_same = chosen.min() == chosen.max() == value  # so an orthomosaic's vast border takes no memory
            self.put(key, chosen if is_same else np.where(chosen != 0, np.uint8(value), self.tile(key)))

    def to_dense(self) -> Array:
        return self.read(self.bounds)

    def write(self, x0: int, y0: int, values: Array) -> None:
        """Replace the pixels under `values`. Whatever lies outside the photo is dropped."""
        for key, in_tile, in_box in self._overlaps(Box(x0, y0, x0 + values.shape[1], y0 + values.shape[0])):
            if key in self.tiles or values[in_box].max():
                tile = self.tile(key).copy()
                tile[in_tile] = values[in_box]
                self.put(key, tile)

    def pooled(self, key: TileKey, level: int) -> Array | None:
        """The tile `key` of the overview at 1 / 2^level, or None if it is empty. Max-pooled, so hairlines stay."""
        if level == 0 or key[0] * TILE << level >= self.height or key[1] * TILE << level >= self.width:
            return self.tiles.get(key) if level == 0 else None
        quarters = [self.pooled((2 * key[0] + down, 2 * key[1] + right), level - 1) for down, right in _QUARTERS]
        earlier, overview = self._pooled.get((level, key), ([None] * 4, None))
        if any(now is not then for now, then in zip(quarters, earlier, strict=True)):
            overview = np.zeros((TILE, TILE), np.uint8) if overview is None else overview.copy()
            for (down, right), now, then in zip(_QUARTERS, quarters, earlier, strict=True):
                if now is not then:
                    halved = 0 if now is None else cv2.dilate(now, _PAIR, anchor=(0, 0))[::2, ::2]
                    overview[tile_box((down, right), TILE // 2).slices] = halved
            overview = overview if any(quarter is not None for quarter in quarters) else None
            self._pooled[level, key] = quarters, overview
        return overview

    def overview(self, level: int) -> "SparseMask":
        keys = {(row >> level, column >> level) for row, column in self.tiles}
        tiles = {key: tile for key in keys if (tile := self.pooled(key, level)) is not None}
        return SparseMask(-(-self.width >> level), -(-self.height >> level), tiles)

    def _overlaps(self, box: Box) -> Iterator[tuple[TileKey, tuple[slice, slice], tuple[slice, slice]]]:
        """Each tile under the box, with the shared pixels' place in the tile and in the box."""
        columns = _cuts(box.x0, box.x1, self.width)
        for row, rows_in_tile, rows_in_box in _cuts(box.y0, box.y1, self.height):
            for column, in_tile, in_box in columns:
                yield (row, column), (rows_in_tile, in_tile), (rows_in_box, in_box)


def _cuts(start: int, end: int, length: int) -> list[tuple[int, slice, slice]]:
    cuts, first, end = [], max(start, 0), min(end, length)
    while first < end:
        index, inside = divmod(first, TILE)
        last = min(first - inside + TILE, end)
        cuts.append((index, slice(inside, inside + last - first), slice(first - start, last - start)))
        first = last
    return cuts


_QUARTERS = ((0, 0), (0, 1), (1, 0), (1, 1))
_PAIR = np.ones((2, 2), np.uint8)
_EMPTY = np.zeros((TILE, TILE), np.uint8)
_EMPTY.flags.writeable = False


def changed_keys(before: Mapping[TileKey, Array], after: Mapping[TileKey, Array]) -> set[TileKey]:
    return {key for key in before.keys() | after.keys() if before.get(key) is not after.get(key)}


def pack_tile(tile: Array) -> bytes:
    return zlib.compress(tile.tobytes(), 1)


def unpack_tile(packed: bytes) -> Array:
    return np.frombuffer(zlib.decompress(packed, bufsize=TILE * TILE), np.uint8).reshape(TILE, TILE)
