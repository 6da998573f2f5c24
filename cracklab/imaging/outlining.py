"""A small picture of one thing in a photo."""

import cv2
import numpy as np

from cracklab.arrays import Array

OUTLINE_RGB = (255, 138, 0)


def outlined(rgb: Array, marked: Array, side_px: int) -> Array:
    """`marked` is 0 or 255. The outline stands off from it, so that a hairline stays in view."""
    rgb, marked = (cv2.resize(each, (side_px, side_px), interpolation=cv2.INTER_AREA) for each in (rgb, marked))
    outlines, _ = cv2.findContours(cv2.dilate(marked, np.ones((13, 13))), cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
    return cv2.drawContours(rgb, outlines, -1, OUTLINE_RGB)
