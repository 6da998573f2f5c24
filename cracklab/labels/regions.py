"""The connected parts of a sparse mask, joined across tile borders."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.labels.boxes import Box, Point
from cracklab.labels.sparse import TILE, SparseMask, TileKey, tile_box

ANCHORS = 16


@dataclass(frozen=True, eq=False)
class Part:
    """What one tile holds of a region."""

    key: TileKey
    pixels: Array  # ascending indices into the flattened tile
    box: Box


@dataclass(frozen=True, eq=False)
class Region:
    """Pixels that touch, also diagonally. A finder returns the same object until an edit changes them."""

    parts: tuple[Part, ...]

    @cached_property
    def box(self) -> Box:
        return Box.around(part.box for part in self.parts)

    @cached_property
    def first_pixel(self) -> Point:
        """No other region of the mask has it, so it finds this one again in a stored mask."""
        (row, column), (y, x) = self.parts[0].key, divmod(self.parts[0].pixels.item(0), TILE)
        return column * TILE + x, row * TILE + y

    @cached_property
    def checksum(self) -> int:
        return zlib.crc32(b"".join(part.pixels.astype("<u2", copy=False).tobytes() for part in self.parts))

    @property
    def area_px(self) -> int:
        return sum(len(part.pixels) for part in self.parts)

    @cached_property
    def anchors(self) -> tuple[Point, ...]:
        """A few pixels from all along it."""
        start, step, anchors = self.area_px // ANCHORS // 2, self.area_px // ANCHORS + 1, list[Point]()
        for part in self.parts:  # an area has too many pixels to list them all
            if start < len(part.pixels):
                anchors += ((x, y) for x, y in _points(part.key, part.pixels[start::step]).tolist())
            start = (start - len(part.pixels)) % step
        return tuple(anchors)

    def points(self) -> Array:
        """(N, 2) x, y of every pixel."""
        return np.concatenate([_points(part.key, part.pixels) for part in self.parts])

    def dense(self) -> Array:
        """Boolean, over its box."""
        where, (x, y) = np.zeros((self.box.height, self.box.width), bool), (self.points() - self.box[:2]).T
        where[y, x] = True
        return where

    def values_in(self, layer: SparseMask) -> Array:
        return np.concatenate([layer.tile(part.key).ravel()[part.pixels] for part in self.parts])

    def fill(self, layer: SparseMask, value: int) -> None:
        for key, parts in _by_tile(self.parts).items():
            tile = layer.tile(key).copy()
            for part in parts:
                tile.ravel()[slice(None) if len(part.pixels) == TILE * TILE else part.pixels] = value
            layer.put(key, tile)

    @classmethod
    def union(cls, regions: Iterable["Region"]) -> "Region":
        """Their pixels together, although they do not touch."""
        return cls(tuple(part for region in regions for part in region.parts))

    def as_mask(self, width: int, height: int) -> SparseMask:
        self.fill(mask := SparseMask(width, height), 1)
        return mask


def shared_pixels(later: Iterable[Region], earlier: Iterable[Region]) -> dict[Region, Counter[Region]]:
    """For each later region, how many pixels it shares with each earlier one that it overlaps."""
    shared: dict[Region, Counter[Region]] = {region: Counter() for region in later}
    was_in, is_in = ({part: region for region in regions for part in region.parts} for regions in (earlier, shared))
    for part in was_in.keys() & is_in.keys():
        shared[is_in.pop(part)][was_in.pop(part)] += len(part.pixels)
    earlier_parts = _by_tile(was_in)
    for key, parts in _by_tile(is_in).items():
        if others := earlier_parts.get(key):
            numbers = np.zeros(TILE * TILE, np.uint16)
            for number, other in enumerate(others, 1):
                numbers[other.pixels] = number
            for part in parts:
                counts = np.bincount(numbers[part.pixels])[1:]
                for index in np.flatnonzero(counts).tolist():
                    shared[is_in[part]][was_in[others[index]]] += int(counts[index])
    return shared


def _by_tile(parts: Iterable[Part]) -> dict[TileKey, list[Part]]:
    tiles = defaultdict(list)
    for part in parts:
        tiles[part.key].append(part)
    return tiles


class RegionFinder:
    """Remembers the tiles that it has seen, so that after an edit only the changed ones are labelled again."""

    def __init__(self) -> None:
        self._tiles: dict[TileKey, _LabelledTile] = {}
        self._regions: dict[Part, Region] = {}
        self._links: dict[tuple[_LabelledTile, _LabelledTile], list[tuple[Part, Part]]] = {}

    def find(self, mask: SparseMask) -> list[Region]:
        """The regions of the non-zero pixels, from the top of the photo down."""
        known = self._tiles
        self._tiles = {
            key: known[key] if key in known and known[key].source is tile else _LabelledTile(key, tile, known.get(key))
            for key, tile in sorted(mask.tiles.items())
        }
        parent = {part: part for tile in self._tiles.values() for part in tile.parts}

        def root(part: Part) -> Part:
            while parent[part] is not part:
                parent[part] = parent[parent[part]]
                part = parent[part]
            return part

        for first, second in self._touching_parts():
            parent[root(second)] = root(first)
        groups = defaultdict(list)
        for part in parent:
            groups[root(part)].append(part)
        earlier = {region.parts: region for region in set(self._regions.values())}
        regions = [earlier.get(parts) or Region(parts) for parts in map(tuple, groups.values())]
        self._regions = {part: region for region in regions for part in region.parts}
        return sorted(regions, key=lambda region: (region.box.y0, region.box.x0))

    def region_at(self, x: int, y: int) -> Region | None:
        """Among the regions last found."""
        tile = self._tiles.get((y // TILE, x // TILE))
        pixel = y % TILE * TILE + x % TILE
        for part in tile.parts if tile else ():
            if part.box.contains(x, y) and pixel in part.pixels:
                return self._regions[part]
        return None

    def _touching_parts(self) -> Iterator[tuple[Part, Part]]:
        known, self._links = self._links, {}
        for (row, column), tile in self._tiles.items():
            for down, right in _BORDERS:
                if other := self._tiles.get((row + down, column + right)):
                    pair = tile, other
                    self._links[pair] = known[pair] if pair in known else tile.links(other, (down, right))
                    yield from self._links[pair]


# Towards each later neighbour: a tile's own edge, and that neighbour's edge which faces it.
_BORDERS: dict[tuple[int, int], tuple[Any, Any]] = {
    (0, 1): (np.s_[:, -1], np.s_[:, 0]),
    (1, 0): (np.s_[-1, :], np.s_[0, :]),
    (1, 1): (np.s_[-1, -1:], np.s_[0, :1]),
    (1, -1): (np.s_[-1, :1], np.s_[0, -1:]),
}
_ALL_ONE: Array = np.ones((TILE, TILE), np.uint16)
_ALL_PIXELS: Array = np.arange(TILE * TILE, dtype=np.uint16)


class _LabelledTile:
    def __init__(self, key: TileKey, source: Array, earlier: "_LabelledTile | None") -> None:
        self.source = source
        if cv2.countNonZero(source) == source.size:  # as most tiles of a large area are
            count, labels, pixels = 2, _ALL_ONE, _ALL_PIXELS
        else:
            count, labels = cv2.connectedComponents(source, connectivity=8, ltype=cv2.CV_16U)
            pixels = np.flatnonzero(source != 0).astype(np.uint16)
        self._edges = {way: [labels[edge].copy() for edge in edges] for way, edges in _BORDERS.items()}
        ends = [0, len(pixels)]
        if count != 2:
            owners = labels.ravel()[pixels]
            ends = np.bincount(owners, minlength=count).cumsum().tolist()
            pixels = pixels[np.argsort(owners, kind="stable")]
        unchanged = {part.pixels.tobytes(): part for part in earlier.parts} if earlier else {}
        self.parts: list[Part] = [
            unchanged.get(own.tobytes()) or Part(key, own, _box(key, own))
            for own in (pixels[first:last] for first, last in pairwise(ends))
        ]

    def links(self, other: "_LabelledTile", way: tuple[int, int]) -> list[tuple[Part, Part]]:
        ours, theirs = self._edges[way][0], other._edges[way][1]
        if len(self.parts) == len(other.parts) == 1 and (ours & theirs).any():
            return [(self.parts[0], other.parts[0])]
        pairs = {
            (int(ours[at]), facing)
            for at in ours.nonzero()[0].tolist()
            for facing in theirs[max(at - 1, 0) : at + 2].tolist()
            if facing
        }
        return [(self.parts[first - 1], other.parts[second - 1]) for first, second in pairs]


def _box(key: TileKey, pixels: Array) -> Box:
    if len(pixels) == TILE * TILE:
        return tile_box(key)
    columns, origin = pixels % TILE, tile_box(key)
    box = Box(int(columns.min()), pixels.item(0) // TILE, int(columns.max()) + 1, pixels.item(-1) // TILE + 1)
    return box.shifted(origin.x0, origin.y0)


def _points(key: TileKey, pixels: Array) -> Array:
    rows, columns = np.divmod(pixels.astype(np.int32), TILE)
    return np.stack([columns + key[1] * TILE, rows + key[0] * TILE], axis=1)
