"""The connected parts of a sparse mask, joined across tile borders."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.labels.boxes import Box
from cracklab.labels.sparse import TILE, SparseMask, TileKey, tile_box

ANCHORS = 16


@dataclass(frozen=True, eq=False)
class Part:
    """What one tile holds of a region."""

    key: TileKey
    pixels: Array  # ascending indices into the flattened tile
    box: Box


@dataclass(frozen=True)
class Region:
    """Pixels that touch, also diagonally. It is equal to itself, and cheap to hash, until an edit touches it."""

    parts: tuple[Part, ...]

    @cached_property
    def box(self) -> Box:
        return Box.around(part.box for part in self.parts)

    @cached_property
    def anchors(self) -> tuple[tuple[int, int], ...]:
        """A few pixels from all along it."""
        points = self.points()
        return tuple((x, y) for x, y in points[len(points) // ANCHORS // 2 :: len(points) // ANCHORS + 1].tolist())

    def points(self) -> Array:
        """(N, 2) x, y of every pixel."""
        return np.concatenate([_points(part.key, part.pixels) for part in self.parts])

    def values_in(self, layer: SparseMask) -> Array:
        return np.concatenate([layer.tile(part.key).ravel()[part.pixels] for part in self.parts])

    def fill(self, layer: SparseMask, value: int) -> None:
        for part in self.parts:
            tile = layer.tile(part.key).copy()
            tile.ravel()[part.pixels] = value
            layer.put(part.key, tile)


class RegionFinder:
    """Remembers the tiles that it has seen, so that after an edit only the changed ones are labelled again."""

    def __init__(self) -> None:
        self._tiles: dict[TileKey, _LabelledTile] = {}
        self._regions: dict[Part, Region] = {}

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
        earlier = {region: region for region in self._regions.values()}  # these have their properties cached
        regions = [earlier.get(region, region) for region in (Region(tuple(parts)) for parts in groups.values())]
        self._regions = {part: region for region in regions for part in region.parts}
        return sorted(regions, key=lambda region: (region.box.y0, region.box.x0))

    def region_at(self, x: int, y: int) -> Region | None:
        """Among the regions last found."""
        tile = self._tiles.get((y // TILE, x // TILE))
        label = tile.labels[y % TILE, x % TILE] if tile else 0
        return self._regions[tile.parts[label - 1]] if tile and label else None

    def _touching_parts(self) -> Iterator[tuple[Part, Part]]:
        for (row, column), tile in self._tiles.items():
            for (down, right), ours, theirs in _BORDERS:
                other = self._tiles.get((row + down, column + right))
                if other is None or not (edge := tile.labels[ours]).any():
                    continue
                facing = np.concatenate([[0], other.labels[theirs], [0]])
                along = np.flatnonzero(edge)
                for shift in range(3):
                    for first, second in set(zip(edge[along].tolist(), facing[along + shift].tolist(), strict=True)):
                        if second:
                            yield tile.parts[first - 1], other.parts[second - 1]


_BORDERS = (
    ((0, 1), np.s_[:, -1], np.s_[:, 0]),
    ((1, 0), np.s_[-1, :], np.s_[0, :]),
    ((1, 1), np.s_[-1, -1:], np.s_[0, :1]),
    ((1, -1), np.s_[-1, :1], np.s_[0, -1:]),
)


class _LabelledTile:
    def __init__(self, key: TileKey, source: Array, earlier: "_LabelledTile | None") -> None:
        self.source = source
        _, self.labels, stats, _ = cv2.connectedComponentsWithStats(source, connectivity=8, ltype=cv2.CV_16U)
        pixels = np.flatnonzero(source != 0).astype(np.uint16)
        pixels = pixels[np.argsort(self.labels.ravel()[pixels], kind="stable")]
        origin = tile_box(key)
        unchanged = {part.pixels.tobytes(): part for part in earlier.parts} if earlier else {}
        self.parts: list[Part] = [
            unchanged.get(own.tobytes()) or Part(key, own, Box(x, y, x + w, y + h).shifted(origin.x0, origin.y0))
            for own, (x, y, w, h, _) in zip(np.split(pixels, stats[1:-1, 4].cumsum()), stats[1:].tolist(), strict=True)
        ]


def _points(key: TileKey, pixels: Array) -> Array:
    rows, columns = np.divmod(pixels.astype(np.int32), TILE)
    return np.stack([columns + key[1] * TILE, rows + key[0] * TILE], axis=1)
