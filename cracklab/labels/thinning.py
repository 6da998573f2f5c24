"""Thinning by Guo and Hall (1989). scikit-image has it too, but importing that adds 0.4 s to every command."""

import cv2
import numpy as np

from cracklab.arrays import Array

# One bit for each neighbour, clockwise from the north.
_BITS = np.array([[128, 1, 2], [64, 0, 4], [32, 16, 8]], np.float32)


def thin(mask: Array) -> Array:
    """0/1 uint8 -> lines one pixel wide, with the same pieces and holes."""
    area = -1
    while area != (area := cv2.countNonZero(mask)):
        for keeps in _KEEPS:
            mask = mask & cv2.LUT(cv2.filter2D(mask, -1, _BITS, borderType=cv2.BORDER_CONSTANT), keeps)
    return mask


def _keeps(code: int, second_pass: bool) -> bool:
    ring = [bool(code >> bit & 1) for bit in range(8)] * 2
    sides = range(0, 8, 2)
    pieces = sum(not ring[side] and (ring[side + 1] or ring[side + 2]) for side in sides)
    crowd = min(sum(ring[side + turn] or ring[side + turn + 1] for side in sides) for turn in (0, 1))
    north, north_east, east, south_east = ring[4 * second_pass :][:4]
    faces_away = east and (north or north_east or not south_east)
    return faces_away or pieces != 1 or crowd not in (2, 3)


_KEEPS = [np.array([_keeps(code, second_pass) for code in range(256)], np.uint8) for second_pass in (False, True)]
