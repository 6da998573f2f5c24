"""A rendered wall, shot row by row with a tilted pinhole camera whose lens bends a little."""

from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.rendering.noise import field, wave
from cracklab.surfaces.plane import Size, corners_of, mapped, scaling

STEP, MOST_TILT_DEG, FOCAL = 0.6, 15, 0.75  # of a photo; to each side; in longer sides
BARREL = 0.01  # moves a corner by about 0.2% of the longer side
TILE_PX, CRACK_PX = 512, 4


class Flight:
    """A pixel of the wall is as large as one of a square-on photo."""

    def __init__(self, columns: int, rows: int, size: Size) -> None:
        rng, self.size, self.cameras = np.random.default_rng(0), size, list[Array]()
        focal_px = FOCAL * max(size)
        for row in range(rows):
            for column in range(columns)[:: -1 if row % 2 else 1]:
                middle = (1.5 + STEP * (np.array([column, row]) + rng.uniform(-0.1, 0.1, 2))) * size
                turn = cv2.Rodrigues(np.radians(rng.uniform(-1, 1, 3) * (MOST_TILT_DEG, MOST_TILT_DEG, 5)))[0]
                pose = np.column_stack([turn[:, :2], (0, 0, focal_px * rng.uniform(0.9, 1.1))])
                self.cameras.append(scaling(focal_px, *np.divide(size, 2)) @ pose @ scaling(1, *-middle))
        low, high = 1.3 * np.array(size), (1.7 + STEP * np.array([columns - 1, rows - 1])) * size
        self.lines = []
        for left in np.arange(low[0], high[0] - size[0] / 2, size[0] / 2):  # side by side, so that none cross
            top, bottom = np.sort(rng.uniform(low[1], high[1], 2)).astype(int)
            ys = np.arange(top, bottom + 50)
            xs = left + size[0] * (0.25 + 0.05 * wave(rng, len(ys), size[0] / 3)) + 4 * wave(rng, len(ys), 40)
            self.lines.append(np.column_stack([xs, ys]))

    def length_px(self) -> float:
        return sum(np.hypot(*np.diff(line, axis=0).T).sum() for line in self.lines)

    def on_wall(self, number: int, points: Array) -> Array:
        return mapped(np.linalg.inv(self.cameras[number]), self._unbent(points))

    def mask(self, number: int) -> Array:
        return self._ink(number) > 127

    def write(self, folder: Path, zoom: float = 1, numbers: range | None = None) -> None:
        """A `zoom` makes larger files of the same views, with noise at their own size."""
        folder.mkdir(parents=True, exist_ok=True)
        size = [round(side * zoom) for side in self.size]
        noise = np.random.default_rng(0).integers(0, 7, (size[1] + 1000, size[0]), np.uint8)

        def write_one(number: int) -> None:
            grey = cv2.add(cv2.resize(self._photo(number), size), noise[number % 1000 :][: size[1]])
            cv2.imencode(".jpg", cv2.merge([grey] * 3), [cv2.IMWRITE_JPEG_QUALITY, 90])[1].tofile(
                folder / f"{number:04}.jpg"
            )

        with ThreadPoolExecutor(2) as threads:
            list(threads.map(write_one, numbers or range(len(self.cameras))))

    def _unbent(self, points: Array) -> Array:
        offsets = (points - (middle := np.divide(self.size, 2))) / max(self.size)
        return np.asarray(middle + (points - middle) * (1 + BARREL * (offsets**2).sum(axis=-1, keepdims=True)))

    def _ink(self, number: int) -> Array:
        ink, reach = np.zeros(self.size[::-1], np.uint8), self.on_wall(number, corners_of(self.size))
        for line in self.lines:
            near = line[((line > reach.min(axis=0) - 50) & (line < reach.max(axis=0) + 50)).all(axis=1)]
            for run in np.split(near, np.flatnonzero(np.diff(near[:, 1]) > 1) + 1) if len(near) else ():
                straight = mapped(self.cameras[number], run)
                points = 16 * (2 * straight - self._unbent(straight) - 0.5)
                cv2.polylines(ink, [points.round().astype(np.int32)], False, (255,), CRACK_PX, cv2.LINE_AA, 4)
        return ink

    def _photo(self, number: int) -> Array:
        cells = [side // 20 for side in self.size]
        grid = np.stack(np.meshgrid(*((np.arange(n + 2) - 0.5) * 20 for n in cells)), axis=-1)
        coarse = self.on_wall(number, grid)
        first, last = (each(coarse, axis=(0, 1)).astype(int) // TILE_PX for each in (np.min, np.max))
        wall = np.block([[_tile(x, y) for x in range(first[0], last[0] + 1)] for y in range(first[1], last[1] + 1)])
        places = cv2.resize((coarse - first * TILE_PX - 0.5).astype(np.float32), None, fx=20, fy=20)[20:-20, 20:-20]
        grey = cv2.remap(wall, places, None, cv2.INTER_LINEAR)
        grey = cv2.multiply(grey, 255 - self._ink(number) // 4 * 3, scale=1 / 255)
        return np.asarray(cv2.GaussianBlur(grey, (3, 3), 0.6))


@cache
def _tile(x: int, y: int) -> Array:
    rng, shape = np.random.default_rng([x, y]), (TILE_PX, TILE_PX)
    pores = (field(rng, shape, 7) - 2).clip(0, 1)
    return np.asarray(cv2.convertScaleAbs(160 + 3 * field(rng, shape, 3) + 3 * field(rng, shape, 10) - 30 * pores))
