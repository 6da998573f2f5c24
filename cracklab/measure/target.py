"""The printed scale target: four ArUco markers in the corners of a rectangle."""

from dataclasses import dataclass

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo
from cracklab.labels.boxes import Box, Polygon
from cracklab.measure.scale import Scale

SEARCH_PX = 2400
MIN_MARKERS = 3
MAX_MISFIT = 0.01  # of the target's width
PRINTING_ERROR = 0.003
CELLS = 7  # along a marker, with its border
_DICTIONARY = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_5X5_250)
_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])


@dataclass(frozen=True)
class Target:
    first_id: int
    size_mm: tuple[float, float]  # over the markers
    marker_mm: float
    margin_mm: float  # of paper around them

    def markers(self) -> dict[int, Array]:
        """The corners of each marker in millimetres, by its id."""
        places = _SQUARE * (np.array(self.size_mm) - self.marker_mm)
        return {self.first_id + index: place + _SQUARE * self.marker_mm for index, place in enumerate(places)}

    def outline_mm(self) -> Array:
        return np.asarray(_SQUARE * (np.array(self.size_mm) + 2 * self.margin_mm) - self.margin_mm)


TARGETS = (Target(200, (170, 170), 60, 8), Target(204, (70, 44), 18, 4))  # for drones, and for close-ups


def marker_cells(marker_id: int) -> Array:
    """(CELLS, CELLS), true where it is black."""
    return np.asarray(cv2.aruco.generateImageMarker(_DICTIONARY, marker_id, CELLS) == 0)


def find_target(photo: Photo) -> tuple[Scale, Polygon] | None:
    """The scale, and the target's outline. Markers that do not lie as they were printed give none."""
    level = photo.level_within(SEARCH_PX)
    grey = photo.read_grey(0, 0, photo.width, photo.height, level)
    settings = cv2.aruco.DetectorParameters()
    settings.adaptiveThreshWinSizeMin = settings.adaptiveThreshWinSizeMax = 23
    settings.adaptiveThreshConstant = 20  # a marker is black on white, and concrete's grain would only cost time
    settings.minMarkerPerimeterRate = 56 / max(grey.shape)
    corners, ids, _ = cv2.aruco.ArucoDetector(_DICTIONARY, settings).detectMarkers(grey)
    seen = dict(zip(np.ravel(ids).tolist(), corners, strict=True)) if len(corners) else {}
    for target in TARGETS:
        printed = {marker: places for marker, places in target.markers().items() if marker in seen}
        if len(printed) >= MIN_MARKERS:
            pixels = np.concatenate([_refined(photo, (seen[marker][0] + 0.5) * 2**level, level) for marker in printed])
            if found := _fitted(target, pixels, np.concatenate(list(printed.values()))):
                return found
    return None


def _refined(photo: Photo, corners: Array, level: int) -> Array:
    reach = int(min(2 + 2 ** (level + 1), max(2, cv2.arcLength(corners, True) / 4 / CELLS * 0.7)))
    window = Box.around_pixels(corners).grown(reach + 4).clipped(Box(0, 0, photo.width, photo.height))
    local = (corners - window[:2] - 0.5).astype(np.float32)
    until = (cv2.TERM_CRITERIA_EPS | cv2.TERM_CRITERIA_COUNT, 30, 0.01)
    return np.asarray(
        cv2.cornerSubPix(photo.read_grey(*window), local, (reach, reach), (-1, -1), until) + window[:2] + 0.5
    )


def _fitted(target: Target, pixels: Array, surface_mm: Array) -> tuple[Scale, Polygon] | None:
    to_pixels = cv2.findHomography(surface_mm, pixels)[0]
    if to_pixels is None:
        return None
    expected, outline = (
        cv2.perspectiveTransform(mm[None] * 1.0, to_pixels)[0] for mm in (surface_mm, target.outline_mm())
    )
    misfit = float(np.hypot(*(expected - pixels).T).mean() / np.ptp(pixels, axis=0).max())
    if misfit > MAX_MISFIT:
        return None
    scale = Scale.from_points(pixels, surface_mm, "printed target", PRINTING_ERROR + 4 * misfit)
    return scale, tuple((round(x), round(y)) for x, y in outline.tolist())
