"""An area's size and extent, from a summary of its pixels that holds for any scale and perspective."""

from collections.abc import Sequence

import cv2
import numpy as np
from msgspec import Struct

from cracklab.arrays import Array
from cracklab.labels.boxes import Polygon
from cracklab.labels.regions import Part, Region
from cracklab.labels.sparse import TILE
from cracklab.measure.scale import Scale

CELLS, LEAST_CELL_PX = 12, 32  # along its longer side
SAMPLES = 20_000
_CORNERS = np.array([(0, 0), (1, 0), (0, 1), (1, 1)])


class Footprint(Struct, frozen=True):
    hull: Polygon  # convex, through pixel corners
    cells: tuple[tuple[int, int, int], ...]  # the middle of the pixels in each cell of a grid, and their number

    @classmethod
    def of(cls, region: Region) -> "Footprint":
        ends = cv2.convexHull(np.concatenate([_places(part, _run_ends(part)) for part in region.parts]))
        hull = cv2.convexHull((ends + _CORNERS).reshape(-1, 2).astype(np.int32))[:, 0]
        step = region.area_px // SAMPLES | 1  # odd, or it would meet the same columns in every row
        samples = [_places(part, part.pixels[::step]) for part in region.parts]
        shares = np.repeat(
            [len(part.pixels) / len(own) for part, own in zip(region.parts, samples, strict=True)], [*map(len, samples)]
        )
        points = np.concatenate(samples)
        cell = (points - region.box[:2]) // max(LEAST_CELL_PX, region.box.span // CELLS + 1) @ (1, CELLS)
        counts, xs, ys = (np.bincount(cell, shares * each) for each in (1, *(points.T + 0.5)))
        cells = ((round(x / n), round(y / n), round(n)) for x, y, n in zip(xs, ys, counts, strict=True) if n)
        return cls(tuple((x, y) for x, y in hull.tolist()), tuple(cells))


def mm2_per_px(footprints: Sequence[Footprint], scale: Scale) -> float:
    """The mean over their pixels. NaN where they reach beyond the surface's horizon."""
    cells = np.concatenate([each.cells for each in footprints])
    return float(np.average(scale.mm2_per_px_at(cells[:, :2].astype(float)), weights=cells[:, 2]))


def extent(footprints: Sequence[Footprint], scale: Scale | None) -> tuple[float, float]:
    """The long and the short side of the smallest rectangle around them: in mm on the surface, or else in pixels."""
    corners = np.concatenate([each.hull for each in footprints]).astype(float)
    corners = scale.to_mm(corners) if scale else corners
    if np.isnan(corners).any():
        return np.nan, np.nan
    sides = cv2.minAreaRect((corners - corners.mean(axis=0)).astype(np.float32))[1]
    return max(sides), min(sides)


def _run_ends(part: Part) -> Array:
    """The first and the last pixel of each row, or just the corners of a full tile."""
    if len(part.pixels) == TILE * TILE:
        return np.asarray(part.pixels[[0, TILE - 1, -TILE, -1]])
    breaks = np.flatnonzero(np.diff(part.pixels // TILE))
    return np.asarray(part.pixels[np.concatenate([[0, -1], breaks, breaks + 1])])


def _places(part: Part, pixels: Array) -> Array:
    return Region((Part(part.key, pixels, part.box),)).points()
