"""From one value for each cell of a coarse grid to one for each pixel, with edges taken from the picture."""

import cv2
import numpy as np

from cracklab.arrays import Array

FLATNESS = 0.01  # where the cells' colours vary less than this, they say nothing about an edge


class Guide:
    """Where values rise with the cells' darkness or redness, they follow the same in the pixels.

    This is a guided filter (He et al., 2010) that is fitted on the grid, in squares of `reach` cells a side.
    """

    def __init__(self, rgb: Array, grid: tuple[int, int], reach: int = 3) -> None:
        self._size, self._reach = (rgb.shape[1], rgb.shape[0]), reach
        light, red, _ = cv2.split(cv2.GaussianBlur(cv2.cvtColor(rgb, cv2.COLOR_RGB2Lab), (0, 0), 1.5))
        channels = np.log(light + np.float32(16)), (red - np.float32(128)) / 40
        self._coarse = [cv2.resize(each, grid, interpolation=cv2.INTER_AREA) for each in channels]
        self._detail = [each - self._enlarged(low) for each, low in zip(channels, self._coarse, strict=True)]

    def sharpened(self, values: Array) -> Array:
        sharp, nearby = self._enlarged(values), self._nearby
        for coarse, detail in zip(self._coarse, self._detail, strict=True):
            mean = nearby(coarse)
            slope = (nearby(coarse * values) - mean * nearby(values)) / (nearby(coarse**2) - mean**2 + FLATNESS)
            sharp += cv2.resize(nearby(slope), self._size) * detail
        return sharp

    def _enlarged(self, values: Array) -> Array:
        return cv2.resize(values, self._size, interpolation=cv2.INTER_CUBIC)

    def _nearby(self, values: Array) -> Array:
        return cv2.blur(values, (self._reach, self._reach))
