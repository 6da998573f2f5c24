"""What a camera wrote into a photo about its lens, its distance and its place."""

import math
import re
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from cracklab.imaging.photo import read_header

FULL_FRAME_DIAGONAL_MM = 43.27
_MM_PER_RESOLUTION_UNIT = {2: 25.4, 3: 10.0, 4: 1.0}


@dataclass(frozen=True)
class CameraData:
    focal_px: float | None
    focal_uncertainty: float
    rangefinder_mm: float | None
    position: tuple[float, float] | None  # longitude, latitude


def read_camera_data(path: Path) -> CameraData:
    header = read_header(path)

    def exif(name: str) -> list[float]:
        with suppress(KeyError, ValueError, ZeroDivisionError):
            return [float(Fraction(word)) for word in header.exif[name].split()]
        return []

    def first(name: str) -> float:
        return next(iter(exif(name)), 0.0)

    def dji(name: str) -> str:
        match = re.search(rf'drone-dji:{name}(?:="|>)([^"<]*)', header.xmp)
        return match[1] if match else ""

    focal_px, uncertainty = None, 0.0
    # A resized copy keeps the camera's tags, so figures in the sensor's pixels count only at the size that they name.
    is_whole = abs(max(first("PixelXDimension"), first("PixelYDimension")) / max(header.size) - 1) < 0.01
    is_zoomed = first("DigitalZoomRatio") > 1.01
    px_per_mm = first("FocalPlaneXResolution") / _MM_PER_RESOLUTION_UNIT.get(
        int(first("FocalPlaneResolutionUnit")), 25.4
    )
    by_film = first("FocalLengthIn35mmFilm") * math.hypot(*header.size) / FULL_FRAME_DIAGONAL_MM
    for value, spread in ((_number(dji("CalibratedFocalLength")), 0.01), (first("FocalLength") * px_per_mm, 0.02)):
        if value and is_whole and not is_zoomed and (not by_film or 0.85 < value / by_film < 1.15):
            focal_px, uncertainty = value, spread
            break
    if by_film and not focal_px:
        focal_px, uncertainty = by_film, 0.05

    distance_mm = 1000 * _number(dji("LRFTargetDistance")) if dji("LRFStatus") == "Normal" else 0
    degrees = [
        sum(part / 60**place for place, part in enumerate(exif(name)))
        * (-1 if header.exif.get(f"{name}Ref") == side else 1)
        for name, side in (("GPSLongitude", "W"), ("GPSLatitude", "S"))
    ]
    position = (degrees[0], degrees[1]) if all(degrees) else None  # without a fix, cameras write zeros
    return CameraData(focal_px, uncertainty, distance_mm or None, position)


def _number(text: str) -> float:
    with suppress(ValueError):
        return value if 0 < (value := float(text)) < math.inf else 0.0
    return 0.0
