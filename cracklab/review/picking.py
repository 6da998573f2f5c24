"""What lies under a click or inside a lasso."""

import numpy as np

from cracklab.labels.boxes import Box, Point, Polygon
from cracklab.labels.shapes import Position, contains
from cracklab.review.review import Review


def nearest_crack_pixel(review: Review, position: Position, reach_px: float) -> Point | None:
    window = Box.around_pixels(np.array([position])).grown(int(reach_px))
    pixels = np.argwhere(review.mask.read(window))[:, ::-1] + (window.x0, window.y0)
    if not len(pixels):
        return None
    x, y = pixels[np.hypot(*(pixels + 0.5 - position).T).argmin()].tolist()
    return x, y


def item_at(review: Review, position: Position, reach_px: float) -> str | None:
    """A crack near the position, else the left-out area that it is in, else the smallest box around it."""
    if pixel := nearest_crack_pixel(review, position, reach_px):
        return review.crack_at(*pixel)
    boxes = {item: box for item in (*review.findings, *review.possible) if (box := review.box_of(item))}
    around = [item for item, box in boxes.items() if box.grown(int(reach_px)).contains(*position)]
    areas = [item for item, polygon in review.left_out_areas.items() if contains(polygon, position)]
    return areas[-1] if areas else min(around, key=lambda item: boxes[item].width * boxes[item].height, default=None)


def items_in(review: Review, lasso: Polygon) -> list[str]:
    """The cracks that lie mostly inside the lasso, and the boxes whose centre does."""

    def mostly_inside(points: tuple[Position, ...]) -> bool:
        return sum(contains(lasso, point) for point in points) * 2 >= len(points)

    cracks = [
        i for i, c in review.cracks.items() if mostly_inside(review.pixels(c).anchors if c.pieces else (c.box.centre,))
    ]
    return cracks + [item for item, found in review.possible.items() if contains(lasso, found.box.centre)]
