"""What lies under a click or inside a lasso."""

import math

import numpy as np

from cracklab.labels.boxes import Box, Point, Polygon
from cracklab.labels.shapes import Position, contains
from cracklab.labels.sparse import SparseMask
from cracklab.review.findings import Finding
from cracklab.review.review import Review

MARKER_REACH = 1.5  # times that of a click, since a marker is drawn larger than its point


def nearest_crack_pixel(review: Review, position: Position, reach_px: float) -> Point | None:
    return _nearest_pixel(review.mask, position, reach_px)


def item_at(review: Review, position: Position, reach_px: float) -> str | None:
    """A marker or a crack near the position, else the left-out area that it is in, else the smallest thing there."""
    markers = {area.id: math.dist(area.point, position) for area in review.state.figures.areas if area.point}
    if markers and min(markers.values()) <= MARKER_REACH * reach_px:
        return min(markers, key=markers.__getitem__)
    if pixel := nearest_crack_pixel(review, position, reach_px):
        return review.crack_at(*pixel)
    if left_out := [item for item, polygon in review.left_out_areas.items() if contains(polygon, position)]:
        return left_out[-1]
    sizes = _areas_near(review, position, 0) or _areas_near(review, position, reach_px)
    # Most of a crack's box is not the crack, so it takes no click from an area.
    boxes = {item: crack.box for item, crack in review.cracks.items() if not (sizes and crack.pieces)}
    boxes |= {item: found.box for item, found in review.possible.items()}
    sizes |= {item: b.width * b.height for item, b in boxes.items() if b.grown(int(reach_px)).contains(*position)}
    return min(sizes, key=sizes.__getitem__, default=None)


def items_in(review: Review, lasso: Polygon) -> list[str]:
    """The findings that lie mostly inside the lasso, and the boxes whose centre does."""

    def mostly_inside(finding: Finding) -> bool:
        points: tuple[Position, ...] = review.pixels(finding).anchors if finding.pieces else (finding.box.centre,)
        return sum(contains(lasso, point) for point in points) * 2 >= len(points)

    findings = [item for item, finding in review.findings.items() if mostly_inside(finding)]
    return findings + [item for item, found in review.possible.items() if contains(lasso, found.box.centre)]


def _areas_near(review: Review, position: Position, reach_px: float) -> dict[str, int]:
    """The nearest of each class, with its size."""
    pixels = ((name, _nearest_pixel(mask, position, reach_px)) for name, mask in review.area_masks.items())
    items = (review.finding_at(*pixel, name) for name, pixel in pixels if pixel)
    return {item: sum(piece.area_px for piece in review.areas[item].pieces) for item in items if item}


def _nearest_pixel(mask: SparseMask, position: Position, reach_px: float) -> Point | None:
    window = Box.around_pixels(np.array([position])).grown(int(reach_px))
    pixels = np.argwhere(mask.read(window))[:, ::-1] + (window.x0, window.y0)
    if not len(pixels):
        return None
    x, y = pixels[np.hypot(*(pixels + 0.5 - position).T).argmin()].tolist()
    return x, y
