"""The areas that were left out at an earlier visit, left out of the later photos too."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, partial

import cv2
import numpy as np
from msgspec.structs import replace

from cracklab.errors import PhotoError, ReviewChanged
from cracklab.labels.boxes import Box, Polygon
from cracklab.project.document import Document
from cracklab.project.reviews import Reviews
from cracklab.review.edits import set_left_out
from cracklab.review.state import ReviewState
from cracklab.surfaces.layout import Layout, Placement
from cracklab.surfaces.plane import mapped, overlapping, scaling, shared

DRAWN_PX = 1000
SAME_WITHIN = 0.01  # of the longer side


def inherit_left_out(reviews: Reviews, layout: Layout) -> list[int]:
    """For analysed photos that nobody has worked on. Returns those that it changed."""
    records = {each.id: each for each in reviews.project.photos() if each.source and each.visit}
    state_of, inherited, changed = cache(reviews.state), defaultdict[int, list[Polygon]](list), []
    for surface in layout.surfaces:
        photos = [each for each in surface.photos if each.picture_id in records]
        for pair in overlapping([each.outline for each in photos]):
            old, new = sorted((photos[pair[0]], photos[pair[1]]), key=lambda each: records[each.picture_id].visit)
            earlier, later = records[old.picture_id], records[new.picture_id]
            if earlier.visit < later.visit and earlier.worked_on and not later.worked_on:
                with suppress(PhotoError):  # opening it tells of the damage
                    inherited[later.id] += _carried(state_of(earlier.id), old, new)
    for photo_id in (each for each, record in records.items() if not record.worked_on):
        with suppress(PhotoError, ReviewChanged):
            if not _is_same(reviews.state(photo_id), inherited[photo_id]):
                document = reviews.read(photo_id)
                document.apply(partial(_take, tuple(inherited[photo_id])))
                reviews.save(document)
                changed.append(photo_id)
    return changed


def _carried(state: ReviewState, old: Placement, new: Placement) -> Iterator[Polygon]:
    """Not a printed target, nor a gap in the photo: those do not belong to the structure."""
    common = shared(old.outline, new.outline)
    for polygon in (each for each in state.left_out if each not in state.targets):
        zoom, drawn = DRAWN_PX / max(old.size), np.zeros((2, DRAWN_PX + 1, DRAWN_PX + 1), np.uint8)
        for layer, points in zip(drawn, (np.array(polygon), mapped(old.inverse, common)), strict=True):
            cv2.fillPoly(layer, [(points * zoom).round().astype(np.int32)], (1,))
        for contour in cv2.findContours(drawn[0] & drawn[1], cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
            if len(corners := cv2.approxPolyDP(contour, 1.5, closed=True)[:, 0]) > 2:
                places = mapped(new.inverse @ old.matrix @ scaling(1 / zoom), corners).clip(0, new.size)
                yield tuple((x, y) for x, y in places.round().astype(int).tolist())


def _is_same(state: ReviewState, polygons: Sequence[Polygon]) -> bool:
    """Solving a surface again moves them a little, which is no cause to measure again."""
    old, new = ([Box.around_pixels(np.array(each)) for each in own] for own in (state.inherited, polygons))
    return len(old) == len(new) and np.allclose(old, new, 0, SAME_WITHIN * max(state.size or (0,)))


def _take(polygons: tuple[Polygon, ...], document: Document) -> None:
    """It is nobody's work, so the photo still takes new predictions."""
    if document.is_worked_on:
        raise ReviewChanged("the photo keeps its left-out areas")
    review = document.review
    set_left_out(review, (*(each for each in review.state.left_out if each not in review.state.inherited), *polygons))
    review.state = replace(review.state, inherited=polygons)
