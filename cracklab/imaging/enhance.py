"""A view in which faint cracks stand out."""

import cv2

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo

REACH_PX = 24
GAIN = 3.0


def read_enhanced(photo: Photo, x0: int, y0: int, x1: int, y1: int, level: int) -> Array:
    """Like `Photo.read`, with each pixel's difference from its surroundings amplified. Regions join without seams."""
    wider = photo.read(x0 - REACH_PX, y0 - REACH_PX, x1 + REACH_PX, y1 + REACH_PX, level)
    surroundings = cv2.blur(wider, (2 * REACH_PX + 1,) * 2)
    enhanced = cv2.addWeighted(wider, GAIN, surroundings, 0.35 - GAIN, 100)
    left, top = min(x0, REACH_PX), min(y0, REACH_PX)
    return enhanced[top : top + y1 - y0, left : left + x1 - x0]
