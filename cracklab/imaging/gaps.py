"""The pixels of a photo that show nothing: transparent ones, nodata, and what an orthophoto's mask hides."""

from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.imaging.picture import Pixels

GREY = 128
BLEND_PX, BLOCK_PX = 15, 1024
MAX_CELLS = 16e6
LEAST_GAP_CELLS, MOST_GAPS = 32, 200  # smaller and further ones are only filled

Outline = tuple[tuple[int, int], ...]


def filled(pixels: Pixels) -> Array:
    """In place, with the surface nearby. In any one colour, a narrow gap would look like a crack on some surface."""
    rgb, valid = pixels
    if valid is None:
        return rgb
    for top in range(0, len(rgb), BLOCK_PX):
        for left in range(0, rgb.shape[1], BLOCK_PX):
            block = tuple(slice(max(0, start - BLEND_PX), start + BLOCK_PX + BLEND_PX) for start in (top, left))
            if not (known := valid[block]).any():
                rgb[block] = GREY
            elif not known.all():
                own = np.zeros(known.shape, bool)
                own[min(top, BLEND_PX) :, min(left, BLEND_PX) :] = True
                sums, counts = (
                    cv2.boxFilter(each, cv2.CV_32F, (2 * BLEND_PX + 1,) * 2, normalize=False)
                    for each in (rgb[block] * known[..., None], known.astype(np.uint8))
                )
                own &= ~known
                rgb[block][own] = (sums[own] + GREY) / (counts[own, None] + 1)
    return rgb


def level_for(width: int, height: int) -> int:
    return int(max(0, np.ceil(np.log2(width * height / MAX_CELLS) / 2)))


def gap_cells(valid: Array, level: int) -> Array:
    """1 for each cell of that level that holds an invalid pixel."""
    step = 1 << level
    return cv2.dilate((~valid).view(np.uint8), np.ones((step, step), np.uint8), anchor=(0, 0))[::step, ::step].copy()


@dataclass(frozen=True, eq=False)
class Gaps:
    cells: Array  # as `gap_cells` gives them
    level: int

    @classmethod
    def of(cls, valid: Array | None) -> "Gaps | None":
        if valid is None or valid.all():
            return None
        return cls(gap_cells(valid, level := level_for(*valid.shape)), level)

    def share_in(self, x0: int, y0: int, x1: int, y1: int) -> float:
        level = self.level
        return float(self.cells[y0 >> level : -(-y1 >> level), x0 >> level : -(-x1 >> level)].mean())

    def around_valid(self) -> tuple[int, int, int, int]:
        """The x, y, width and height of what the photo shows."""
        x, y, width, height = (each << self.level for each in cv2.boundingRect(1 - self.cells))
        return x, y, width, height

    def outlines(self) -> tuple[Outline, ...]:
        """Polygons without holes that, with their outlines, cover the gaps."""
        cells = 1 - _without_specks(1 - _without_specks(self.cells, 8), 4)
        _, _, islands, _ = cv2.connectedComponentsWithStats(1 - cells, connectivity=4)
        # Cut along the top of each valid island, no part encloses one.
        cuts = sorted({0, len(cells), *islands[1:, cv2.CC_STAT_TOP].tolist()})
        contours = (
            contour[:, 0]
            for top, bottom in pairwise(cuts)
            for contour in cv2.findContours(
                cells[top:bottom], cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE, offset=(0, top)
            )[0]
        )
        return tuple(map(self._in_pixels, contours))

    def _in_pixels(self, contour: Array) -> Outline:
        """From cells to pixels, by the corner of each cell that faces outwards where the contour enters and leaves."""
        entering, leaving = contour - np.roll(contour, 1, axis=0), np.roll(contour, -1, axis=0) - contour
        outwards = np.stack([entering, leaving], axis=1)[..., ::-1] * (-1, 1)
        along = np.stack([entering, -leaving], axis=1)  # so that a thin gap keeps its ends
        is_far_side = np.where(outwards, outwards, along) > 0
        corners = (contour[:, None] << self.level) + is_far_side * ((1 << self.level) - 1)
        simple = cv2.approxPolyDP(corners.reshape(-1, 1, 2).astype(np.int32), 0.6 * (1 << self.level), closed=True)
        return tuple((x, y) for x, y in simple[:, 0].tolist())


def _without_specks(cells: Array, connectivity: int) -> Array:
    _, labels, stats, _ = cv2.connectedComponentsWithStats(cells, connectivity=connectivity)
    areas = stats[:, cv2.CC_STAT_AREA] * (np.arange(len(stats)) > 0)
    return np.asarray(
        (areas >= max(LEAST_GAP_CELLS, np.sort(areas)[-MOST_GAPS:][0]))[np.asarray(labels, np.int32)], np.uint8
    )
