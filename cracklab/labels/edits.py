"""What an engineer can do to cracks, possible cracks and left-out areas, which are named by their ids."""

import math
from collections.abc import Collection, Iterable
from dataclasses import replace

import cv2
import numpy as np

from cracklab.labels.boxes import Box
from cracklab.labels.marks import Polygon, Tag
from cracklab.labels.regions import Region
from cracklab.labels.review import Correction, Review
from cracklab.labels.shapes import Patch, Position, stroke

DELETE_MARGIN_PX = 3  # so that the next model's slightly different outline leaves no slivers
CUT_WIDTH_PX = 2  # the narrowest gap that also parts diagonal neighbours
MAX_CUT_REACH_PX = 200


def paint_cracks(review: Review, patches: Iterable[Patch]) -> None:
    for patch in patches:
        review.corrections.paint(*patch, Correction.CRACK)


def add_box(review: Review, box: Box) -> str:
    number = review.marks.next_number
    review.mark(tags=(*review.marks.tags, Tag(number, box=box, confirmed=True)), next_number=number + 1)
    return f"C{number}"


def set_box(review: Review, item: str, box: Box) -> str:
    """Returns the crack's id: setting a possible crack's box confirms it."""
    if item in review.possible:
        return add_box(review, box)
    _retag(review, item, box=box)
    review.mark(boxes_edited=True)
    return item


def release_boxes(review: Review, items: Collection[str]) -> None:
    """Let these boxes follow their masks again."""
    for item in items:
        if (crack := review.cracks.get(item)) and crack.region:
            _retag(review, item, box=None)


def set_note(review: Review, crack_id: str, note: str) -> None:
    _retag(review, crack_id, note=note)


def set_gauge(review: Review, crack_id: str, gauge_mm: float | None) -> None:
    _retag(review, crack_id, gauge_mm=gauge_mm)


def confirm(review: Review, items: Collection[str]) -> list[str]:
    """Make these the engineer's own, so that no later model removes them. Returns the cracks' ids."""
    confirmed = []
    for item in items:
        if item in review.possible:
            confirmed.append(add_box(review, review.possible[item].box))
        elif crack := review.cracks.get(item):
            if crack.region:
                crack.region.fill(review.corrections, Correction.CRACK)
            _retag(review, item, confirmed=True, box=crack.tag.box if crack.region else crack.box)
            confirmed.append(item)
    return confirmed


def delete(review: Review, items: Collection[str]) -> None:
    """A deleted crack and a dismissed possible crack both teach "not a crack"."""
    cracks = [review.cracks[item] for item in items if item in review.cracks]
    for crack in cracks:
        if crack.region:
            _erase(review, crack.region)
    for box in (review.possible[item].box for item in items if item in review.possible):
        review.corrections.paint(box.x0, box.y0, np.ones((box.height, box.width), bool), Correction.NOT_CRACK)
    numbers = {crack.tag.number for crack in cracks}
    review.mark(
        tags=tuple(tag for tag in review.marks.tags if tag.number not in numbers),
        left_out=tuple(polygon for item, polygon in review.areas.items() if item not in items),
        boxes_edited=review.marks.boxes_edited or any(crack.tag.box for crack in cracks),
    )


def set_threshold(review: Review, threshold: float) -> None:
    review.mark(threshold=None if math.isclose(threshold, review.prediction.threshold) else threshold)


def leave_out(review: Review, polygon: Polygon) -> None:
    review.mark(left_out=(*review.marks.left_out, polygon))


def cut_along(review: Review, start: Position, end: Position) -> None:
    for patch in stroke(start, end, CUT_WIDTH_PX):
        review.corrections.paint(patch.x0, patch.y0, patch.where & (review.mask.read(patch.box) > 0), Correction.CUT)


def cut_across(review: Review, position: Position) -> None:
    """Cut the shortest way through the crack pixel at `position`."""
    reach = MAX_CUT_REACH_PX
    centre = np.floor(position) + 0.5
    mask = review.mask.read(Box.around_pixels(centre[None]).grown(reach))
    chords = []
    for angle in np.linspace(0, math.pi, 16, endpoint=False):
        ends = []
        for direction in np.array([[1], [-1]]) * (math.cos(angle), math.sin(angle)):
            columns, rows = (reach + np.arange(reach)[:, None] * direction).round().astype(int).T
            ends.append(centre + direction * (np.append(mask[rows, columns], 0).argmin() + 1))
        chords.append(ends)
    start, end = min(chords, key=lambda ends: math.dist(*ends))
    cut_along(review, tuple(start), tuple(end))


def _erase(review: Review, region: Region) -> None:
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * DELETE_MARGIN_PX + 1,) * 2)
    for part in region.parts:
        box, (xs, ys) = part.box.grown(DELETE_MARGIN_PX), Region((part,)).points().T
        own = np.zeros((box.height, box.width), np.uint8)
        own[ys - box.y0, xs - box.x0] = 1
        margin = (cv2.dilate(own, disc) > 0) & (review.mask.read(box) == 0)  # never another crack's pixels
        review.corrections.paint(box.x0, box.y0, margin | (own > 0), Correction.NOT_CRACK)


def _retag(review: Review, crack_id: str, **changes: object) -> None:
    number = review.cracks[crack_id].tag.number
    tags = (replace(tag, **changes) if tag.number == number else tag for tag in review.marks.tags)  # type: ignore[arg-type]
    review.mark(tags=tuple(tags))
