"""CenterNet's peak decoding, and merging its boxes across tiles and scales."""

import math

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.inference.tiling import Tile
from cracklab.labels.boxes import Box, Detection, overlaps, shared_areas
from cracklab.labels.gaps import Link
from cracklab.labels.prediction import Chain
from cracklab.labels.sparse import SparseMask

MIN_SCORE = 0.1
MAX_OVERLAP = 0.45
FAINT = 32  # of 255: the loss of a trace this faint says little
SEEN_WHOLE_PX = 512  # of a longer crack, the detector sees only pieces
STAND_IN_SHARE = 0.5  # of its confidence, for the box of a mask beside those of a detector that has the last word
CHAIN_SHARES = (0.7, 1.1)  # of its confidence, for the box around linked pieces: under theirs, and over theirs
HAIRLINE_WIDTHS_PX, TRACE_LEVELS = (2.5, 3.5), (30, 90)


def decode_peaks(centres: Array, tile: Tile) -> list[Detection]:
    """The boxes whose peak lies in the tile's core, in pixels of the photo."""
    heat, zoom = centres[0], 1 << tile.level
    stride = tile.frame.width // heat.shape[1]
    peaks = (heat >= MIN_SCORE) & (heat == cv2.dilate(heat, np.ones((3, 3), np.uint8)))
    found = []
    for row, column in np.argwhere(peaks).tolist():
        left, top = tile.frame.x0 + column * stride, tile.frame.y0 + row * stride
        if tile.core.contains(left + 0.5, top + 0.5):
            score, dx, dy, log_width, log_height = centres[:, row, column].tolist()
            x, y = (left + dx * stride) * zoom, (top + dy * stride) * zoom
            half_width, half_height = (zoom * math.exp(min(size, 9)) / 2 for size in (log_width, log_height))
            found.append(
                Detection(Box.spanning(x - half_width, y - half_height, x + half_width, y + half_height), score)
            )
    return found


def doubted_too(detections: list[Detection], before: SparseMask, after: SparseMask) -> list[Detection]:
    """A box loses as much of its score as the second stage took from the strongest pixel in it."""
    then, now = before.overview(3), after.overview(3)

    def kept(box: Box) -> float:
        cells = Box(*(edge >> 3 for edge in box)).grown(1).clipped(now.bounds)
        return min(1, (int(now.read(cells).max(initial=0)) + FAINT) / (int(then.read(cells).max(initial=0)) + FAINT))

    return [Detection(box, score * kept(box)) for box, score in detections]


def box_of_chain(chain: Chain, probability: SparseMask, level: int) -> Detection:
    """It leads its pieces' boxes only for a hairline that still shows faintly in every gap."""

    def trace(link: Link) -> float:
        points = np.linspace(*link, 20)[3:-3].astype(int)
        return float(np.mean([probability.read(Box.around_pixels(each[None]).grown(4)).max() for each in points]))

    width_px = sum(piece.area_px for piece in chain.pieces) / sum(piece.box.span for piece in chain.pieces)
    is_thin = np.interp(width_px / (1 << level), HAIRLINE_WIDTHS_PX, (1, 0))
    is_whole = is_thin and is_thin * np.interp(min(map(trace, chain.links)), TRACE_LEVELS, (0, 1))
    share = float(np.interp(is_whole, (0, 1), CHAIN_SHARES))
    return Detection(Box.around(piece.box for piece in chain.pieces), min(1, share * chain.chance))


def merge_scales(
    by_level: dict[int, list[Detection]], cracks: list[Detection], level: int | None, mask_vote: float
) -> list[Detection]:
    """A detector that learned at one `level` is overruled where it is unsure, and on cracks too long to see whole."""
    if level is None:
        return merge([each for found in by_level.values() for each in found], cracks, mask_vote)
    level = max(level, min(by_level))

    def too_long(found: list[Detection]) -> list[Detection]:
        return [each for each in found if max(each.box.width, each.box.height) > SEEN_WHOLE_PX << level]

    coarser = [each for other, found in by_level.items() if other > level for each in too_long(found)]
    # On a surface that it has not learned, it is unsure and boxes in pieces. There the mask's boxes come first.
    standing_in = [Detection(box, STAND_IN_SHARE * confidence) for box, confidence in cracks]
    return merge(by_level[level] + coarser, too_long(cracks), mask_vote) + standing_in


def merge(detections: list[Detection], cracks: list[Detection], mask_vote: float) -> list[Detection]:
    """Boxes that show the same crack of the mask, whole or in pieces, become one box around that crack."""
    if not detections:
        return []
    boxes, scores = (np.array(values) for values in zip(*detections, strict=True))
    areas, is_merged, merged = (boxes[:, 2:] - boxes[:, :2]).prod(axis=1), np.zeros(len(boxes), bool), []
    for box, confidence in cracks:
        same = overlaps(box, boxes) > 0.5
        if max(box.width, box.height) > SEEN_WHOLE_PX:
            same |= shared_areas(box, boxes) > 0.8 * areas
        is_merged |= same
        merged.append(Detection(box, mask_vote * confidence + (1 - mask_vote) * float(scores[same].max(initial=0))))
    return merged + [detection for detection, taken in zip(detections, is_merged, strict=True) if not taken]


def distinct(detections: list[Detection], bounds: Box) -> tuple[Detection, ...]:
    """Clipped to the photo, best first, and without boxes that repeat a better one."""
    kept: list[Detection] = []
    boxes = np.zeros((len(detections), 4), np.int64)
    for unclipped, score in sorted(detections, key=lambda detection: -detection.score):
        box = unclipped.clipped(bounds)
        if not box.is_empty and not (overlaps(box, boxes[: len(kept)]) > MAX_OVERLAP).any():
            boxes[len(kept)] = box
            kept.append(Detection(box, round(score, 4)))
    return tuple(kept)
