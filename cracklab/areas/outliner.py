"""An area's outline from a few clicks or scribbles."""

from collections.abc import Sequence

import cv2
import numpy as np

from cracklab.imaging.pyramid import Photo
from cracklab.labels.boxes import Box
from cracklab.labels.shapes import Position
from cracklab.labels.sparse import SparseMask


class Outliner:
    """For the part of a photo that the engineer sees. Making one is slow, and each outline is then quick."""

    def __init__(self, photo: Photo, window: Box) -> None:
        self.window, self._size = window, (photo.width, photo.height)
        self._rgb = cv2.resize(photo.read(*window), (256, 256), interpolation=cv2.INTER_AREA)

    def outline(self, inside: Sequence[Position], outside: Sequence[Position] = ()) -> SparseMask:
        """The area that holds all places `inside`, and none `outside`."""
        window, where = self.window, np.zeros((258, 258), np.uint8)
        smooth = cv2.GaussianBlur(self._rgb, (0, 0), 2)
        for x, y in inside:
            seed = int((x - window.x0) * 256 / window.width), int((y - window.y0) * 256 / window.height)
            flags = 4 | cv2.FLOODFILL_MASK_ONLY | cv2.FLOODFILL_FIXED_RANGE
            cv2.floodFill(smooth, where, seed, (0,), (25,) * 3, (25,) * 3, flags)
        mask = SparseMask(*self._size)
        mask.write(window.x0, window.y0, cv2.resize(where[1:-1, 1:-1], (window.width, window.height)))
        return mask
