"""Turning strokes and polygons into pixels."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.labels.boxes import Box, Polygon
from cracklab.labels.sparse import TILE, SparseMask, tile_box, tile_keys

Position = tuple[float, float]  # x, y; the pixel (3, 5) covers 3..4 and 5..6
MAX_DAB_TRAVEL_PX = 128


class Scribble(NamedTuple):
    """Or a click, which is one point."""

    points: tuple[Position, ...]
    removes: bool = False


class Patch(NamedTuple):
    x0: int
    y0: int
    where: Array  # boolean

    @property
    def box(self) -> Box:
        return Box(self.x0, self.y0, self.x0 + self.where.shape[1], self.y0 + self.where.shape[0])


def brush_centre(position: Position, diameter_px: int) -> Position:
    """A pixel's centre for an odd diameter, a pixel's corner for an even one: either way, that many pixels wide."""
    x, y = (np.floor(value) + 0.5 if diameter_px % 2 else np.round(value) for value in position)
    return float(x), float(y)


def stroke(start: Position, end: Position, diameter_px: int) -> Iterator[Patch]:
    """What a round brush covers on its way. A long move comes in pieces, so that its cost follows its length."""
    first, last = (np.array(brush_centre(position, diameter_px)) for position in (start, end))
    pieces = int(np.abs(last - first).max() // max(MAX_DAB_TRAVEL_PX, diameter_px)) + 1
    for piece in range(pieces):
        begin, stop = (first + (last - first) * (share / pieces) for share in (piece, piece + 1))
        yield _capsule(begin, stop, diameter_px / 2)


def fill_patches(patches: Iterable[Patch], width: int, height: int) -> SparseMask:
    mask = SparseMask(width, height)
    for patch in patches:
        mask.paint(*patch, 1)
    return mask


def contains(polygon: Polygon, position: Position) -> bool:
    return cv2.pointPolygonTest(np.array(polygon, np.int32), position, False) >= 0


def fill_polygons(polygons: Iterable[Polygon], width: int, height: int) -> SparseMask:
    mask = SparseMask(width, height)
    for polygon in polygons:
        corners = np.array(polygon, np.int32)
        for key in tile_keys(Box.around_pixels(corners).clipped(mask.bounds)):
            tile, box = mask.tile(key).copy(), tile_box(key)
            cv2.fillPoly(tile, [corners], (1,), offset=(-box.x0, -box.y0))
            tile[height - box.y0 :] = tile[:, width - box.x0 :] = 0
            mask.put(key, _FULL if tile.all() else tile)
    return mask


def _capsule(start: Array, end: Array, radius: float) -> Patch:
    box = Box.around_pixels(np.array([start, end])).grown(int(radius) + 1)
    x = np.arange(box.x0, box.x1, dtype=np.float32)[None] + np.float32(0.5 - start[0])
    y = np.arange(box.y0, box.y1, dtype=np.float32)[:, None] + np.float32(0.5 - start[1])
    dx, dy = (end - start).tolist()
    along = ((x * dx + y * dy) / max(dx * dx + dy * dy, 1e-9)).clip(0, 1)
    return Patch(box.x0, box.y0, (x - along * dx) ** 2 + (y - along * dy) ** 2 <= radius**2)


_FULL = np.ones((TILE, TILE), np.uint8)
