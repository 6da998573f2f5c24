"""An area's outline as a drawing or a map needs it: simple rings that enclose as much as its pixels do."""

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.labels.boxes import Box
from cracklab.labels.regions import Region

TOLERANCE_PX = 0.4  # under half a pixel, so that the two sides of a thin part never cross
LONGEST_PX = 4096  # a larger area is traced on an overview


def outline(region: Region, level: int = 0) -> list[Array]:
    """The outer ring and then the holes, each as x, y without its first point again. It is traced at 1 / 2^level."""
    from skimage.measure import find_contours

    level = max(level, (region.box.span // (LONGEST_PX + 1)).bit_length())
    x0, y0, x1, y1 = region.box
    box = Box(x0 >> level, y0 >> level, -(-x1 >> level), -(-y1 >> level)).grown(1)
    pixels = region.as_mask(x1, y1).overview(level).read(box)
    traced = (ring[:-1, ::-1].astype(np.float32) for ring in find_contours(pixels, 0.5, fully_connected="high"))
    rings = sorted(traced, key=cv2.contourArea, reverse=True)
    return [(_simplified(ring).astype(float) + box[:2] + 0.5) * 2**level for ring in rings]


def _simplified(ring: Array) -> Array:
    fewer = cv2.approxPolyDP(ring, TOLERANCE_PX, closed=True)[:, 0]
    return fewer if len(fewer) > 3 else ring
