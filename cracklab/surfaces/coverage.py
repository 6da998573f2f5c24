"""Which photo shows a place of a surface best, and which places no photo shows."""

import math

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.labels.shapes import Position
from cracklab.surfaces.layout import Placement, Surface
from cracklab.surfaces.plane import area_of, inside, mapped, zoom_at

EDGE_PENALTY = 0.25  # at the middle of its edge, a photo counts as this much coarser than at its centre
GRID_PX = 2048  # along the surface's longer side, for finding gaps
# The least breadths of a gap, as shares of a typical photo's side. Photos never line up along a surface's border.
LEAST_GAP, LEAST_NOTCH = 0.02, 0.15
_SHIFT = 4  # OpenCV takes parts of a pixel as so many bits


def coarseness(placement: Placement, pixels: Array) -> Array:
    """At these (N, 2) pixels of its photo. Where photos overlap, the least coarse one is shown."""
    off_centre = ((2 * pixels / placement.size - 1) ** 2).sum(axis=1)
    return np.asarray(zoom_at(placement.matrix, pixels) * placement.blur * (1 + EDGE_PENALTY * off_centre))


def best_photo_at(surface: Surface, place: Position) -> Placement | None:
    """The one that the elevation shows there."""
    point = np.array([place], float)
    showing = (each for each in surface.photos if inside(each.outline, point)[0])
    return min(showing, key=lambda each: float(coarseness(each, mapped(each.inverse, point))[0]), default=None)


def gaps_of(surface: Surface) -> list[Array]:
    """(N, 2) polygons without holes, of what lies between the photos and is in none of them."""
    if len(surface.photos) < 2:
        return []
    corners = np.concatenate([each.outline for each in surface.photos])
    zoom = GRID_PX / np.ptp(corners, axis=0).max()
    origin = corners.min(axis=0) - 4 / zoom
    outlines = [(each.outline - origin) * zoom for each in surface.photos]
    shape = tuple(np.ceil(np.ptp(corners, axis=0) * zoom + 8).astype(int)[::-1])
    hull = filled(cv2.convexHull(np.concatenate(outlines).astype(np.float32))[:, 0], np.zeros(shape, np.uint8))
    covered = np.zeros_like(hull)
    for outline in outlines:
        filled(outline, covered)
    side = math.sqrt(np.median([area_of(outline) for outline in outlines]))
    brush = np.ones((2 * round(LEAST_GAP * side / 2) + 1,) * 2, np.uint8)
    bare = cv2.morphologyEx(cv2.subtract(hull, covered), cv2.MORPH_OPEN, brush)
    count, numbered = cv2.connectedComponents(bare)
    parts = np.asarray(numbered, np.int32)
    breadths = np.zeros(count, np.float32)
    np.maximum.at(breadths, parts.ravel(), 2 * cv2.distanceTransform(bare, cv2.DIST_L2, 3).ravel())
    at_border = np.isin(np.arange(count), parts[cv2.erode(hull, np.ones((5, 5), np.uint8)) == 0])
    bare[(at_border & (breadths < LEAST_NOTCH * side))[parts]] = 0
    return [(ring + 0.5) / zoom + origin for ring in _rings_without_holes(bare)]


def filled(outline: Array, mask: Array) -> Array:
    """The mask, in which it sets all that lies in a convex outline to 1."""
    return cv2.fillConvexPoly(mask, ((outline - 0.5) * 2**_SHIFT).round().astype(np.int32), 1, cv2.LINE_8, _SHIFT)


def _rings_without_holes(mask: Array) -> list[Array]:
    """A photo on a drawing may be an island. The gap around it is cut in two."""
    rings, family = cv2.findContours(mask, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    for index, ring in enumerate(rings):
        if (parent := family[0, index, 3]) >= 0:
            _, top, _, height = cv2.boundingRect(rings[parent])
            mask[top : top + height, round(ring[:, 0, 0].mean())] = 0
    outer = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    return [ring for each in outer if len(ring := cv2.approxPolyDP(each, 1.5, closed=True)[:, 0]) > 2]
