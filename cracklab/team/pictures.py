"""Two versions of one photo's review as pictures, with what differs between them marked."""

import cv2
import numpy as np
from PIL import ImageColor

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo, level_within
from cracklab.labels.boxes import Box
from cracklab.labels.classes import Geometry
from cracklab.report.drawing import WHITE, draw_label
from cracklab.review.findings import Finding
from cracklab.review.judgement import judgement_of
from cracklab.review.review import Review

SIDE_PX = 720
MOST_LABELS = 20
LEAST_WINDOW_PX = 300
TINT = 0.4


def side_by_side(photo: Photo, ours: Review, theirs: Review, *, zoomed: bool) -> tuple[Array, Array]:
    """`zoomed` shows only the part in which their findings differ."""
    own, other, window = _lacking(ours, theirs), _lacking(theirs, ours), Box(0, 0, photo.width, photo.height)
    if zoomed and (own or other):
        around = Box.around(each.box for each in (*own, *other))
        (x, y), side = around.centre, max(LEAST_WINDOW_PX, 1.3 * around.width, 1.3 * 4 / 3 * around.height)
        window = Box.spanning(x - side / 2, y - side * 3 / 8, x + side / 2, y + side * 3 / 8).clipped(window)
    return _picture(photo, ours, own, window), _picture(photo, theirs, other, window)


def _lacking(review: Review, other: Review) -> list[Finding]:
    """Those of its findings that the other has not, or not like that."""

    def gist(each: Finding) -> object:
        return each.box, tuple(piece.key for piece in each.pieces), each.readings, *judgement_of(each).values()

    known = set(map(gist, other.findings.values()))
    return [each for each in review.findings.values() if gist(each) not in known]


def _picture(photo: Photo, review: Review, marked: list[Finding], window: Box) -> Array:
    level, zoom = level_within(window.width, window.height, 2 * SIDE_PX), SIDE_PX / window.span
    x0, y0, x1, y1 = (edge >> level for edge in window)
    reduced = Box(x0, y0, max(x1, x0 + 1), max(y1, y0 + 1))
    size = max(1, round(window.width * zoom)), max(1, round(window.height * zoom))
    picture = cv2.resize(photo.read(*reduced, level), size, interpolation=cv2.INTER_AREA)
    for each in sorted(review.state.classes, key=lambda each: each.geometry == Geometry.LINE):
        mask = review.layers(each.name).mask.overview(level).read(reduced)
        inside = cv2.resize((mask > 0).astype(np.float32), size, interpolation=cv2.INTER_AREA) > 0
        share = 1 if each.geometry == Geometry.LINE else TINT
        picture[inside] = (1 - share) * picture[inside] + share * np.array(ImageColor.getrgb(each.colour))
    for polygon in review.state.left_out:
        cv2.polylines(picture, [((np.array(polygon) - window[:2]) * zoom).astype(np.int32)], True, WHITE)
    taken: list[Box] = []
    for number, finding in enumerate(sorted(marked, key=lambda each: -each.box.span)):
        box = Box.spanning(*(edge * zoom for edge in finding.box.shifted(-window.x0, -window.y0))).grown(5)
        cv2.rectangle(picture, box[:2], box[2:], WHITE, 2)
        if number < MOST_LABELS:
            draw_label(picture, finding.id, box.x0, box.y0 - 24, 1.2, taken)
    return picture
