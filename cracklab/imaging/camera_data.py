"""What a camera wrote into a photo about its lens, its distance and its place."""

import math
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cracklab.errors import PhotoError
from cracklab.imaging.photo import read_header

FULL_FRAME_DIAGONAL_MM = 43.27
AGREEMENT = 0.08  # of two focal lengths
_MM_PER_RESOLUTION_UNIT = {2: 25.4, 3: 10.0, 4: 1.0, 5: 0.001}
# By a picture's shape: the shape of the sensor that its 35 mm figure is for, and the uncertainty that follows.
# A wide picture is cut from one of the others, and makers give the figure for either.
_SHAPES = {4 / 3: (4 / 3, 0.05), 3 / 2: (3 / 2, 0.05), 16 / 9: (4 / 3, 0.1)}
# The widths in which sensors are made, by their shape.
_SENSORS_MM = {
    4 / 3: ((5.7, 6.45), (7.1, 7.7), (8.7, 9.9), (17.1, 17.6), (43.5, 44.3), (53, 54.2)),
    3 / 2: ((13, 13.4), (22, 24), (27.7, 29), (35.4, 37)),
}
_EDITOR = re.compile(
    r"adobe|photoshop|lightroom|gimp|darktable|rawtherapee|affinity|pixelmator|capture one|dxo|luminar|paint|snapseed"
    r"|picasa|irfanview|xnview|faststone|acdsee|digikam|shotwell|gthumb|gwenview|magick|photos\b|photoscape|edit",
    re.IGNORECASE,
)
_EDITS = re.compile(r"xmpMM:(History|DerivedFrom)|crs:HasCrop|darktable:history")


@dataclass(frozen=True)
class CameraData:
    size: tuple[int, int]
    exif: dict[str, Any]
    xmp: str

    @property
    def rangefinder_mm(self) -> float | None:
        return (self._dji("LRFStatus") == "Normal" and 1000 * _number(self._dji("LRFTargetDistance"))) or None

    @property
    def position(self) -> tuple[float, float] | None:
        """Longitude and latitude."""
        degrees = [
            sum(_number(part) / 60**place for place, part in enumerate(parts))
            * (-1 if str(self.exif.get(f"{name}Ref")).startswith(side) else 1)
            for name, side in (("GPSLongitude", "W"), ("GPSLatitude", "S"))
            if isinstance(parts := self.exif.get(name), tuple)
        ]
        return (degrees[0], degrees[1]) if len(degrees) == 2 and all(degrees) else None  # no fix is written as zeros

    def focal_px(self) -> tuple[float, float]:
        """With its relative uncertainty. Editors keep the tags, so it raises unless they fit this picture."""
        if (zoom := self._tag("DigitalZoomRatio")) > 1.01:
            raise PhotoError(f"it was taken with {zoom:g}x digital zoom, which its focal length may or may not include")
        long_px, short_px = self._size_as_taken()
        shape = next((each for each in _SHAPES if abs(long_px / short_px / each - 1) < 0.015), None)
        film_mm, calibrated_px = self._tag("FocalLengthIn35mmFilm"), _number(self._dji("CalibratedFocalLength"))
        sensor_shape, film_uncertainty = _SHAPES[shape] if shape else (long_px / short_px, 0.0)
        by_film = film_mm * long_px * math.hypot(1, 1 / sensor_shape) / FULL_FRAME_DIAGONAL_MM
        unit_mm = _MM_PER_RESOLUTION_UNIT.get(int(self._tag("FocalPlaneResolutionUnit")), 25.4)
        px_per_mm = self._tag("FocalPlaneXResolution") / unit_mm
        if by_sensor := calibrated_px or self._tag("FocalLength") * px_per_mm:
            if by_film:
                fits = abs(by_sensor / by_film - 1) < max(AGREEMENT, film_uncertainty)
            elif calibrated_px:
                fits = abs(2 * _number(self._dji("CalibratedOpticalCenterX")) / long_px - 1) < AGREEMENT
            else:
                own = (widths for each, widths in _SENSORS_MM.items() if shape in (each, 16 / 9))
                fits = any(low <= long_px / px_per_mm <= high for widths in own for low, high in widths)
            if not fits:
                raise PhotoError("its size does not fit its camera's sensor, so it was cropped or resized")
            return by_sensor, 0.01 if calibrated_px else 0.02
        if not by_film:
            raise PhotoError("it does not hold its camera's focal length")
        if not shape:
            raise PhotoError("it does not have the shape of a camera's picture, so it was cropped or stitched")
        # An editor may rewrite the size, and a 35 mm figure alone does not show that. A phone's subject does.
        subject = self.exif.get("SubjectLocation")
        if was_edited(self.exif, self.xmp) or (isinstance(subject, tuple) and _lies_outside(subject, long_px)):
            raise PhotoError("it was saved by an editor, and its tags cannot show whether it was cropped")
        return by_film, film_uncertainty

    def _size_as_taken(self) -> tuple[float, float]:
        """The long and the short side. A crop that keeps the whole long side has the camera's own pixels."""
        long_px, short_px = max(self.size), float(min(self.size))
        for names in (("ImageWidth", "ImageLength"), ("ExifImageWidth", "ExifImageHeight")):
            short, long = sorted(map(self._tag, names))
            if long and (abs(long / long_px - 1) > 0.01 or 0 < 1.01 * short < min(self.size)):
                stated = f"{long:.0f} x {short:.0f}" if short else f"{long:.0f}"
                raise PhotoError(f"its tags are for a picture of {stated} pixels, so it was cropped or resized")
            short_px = max(short_px, short)
        return long_px, short_px

    def _tag(self, name: str) -> float:
        return _number(self.exif.get(name))

    def _dji(self, name: str) -> str:
        match = re.search(rf'drone-dji:{name}(?:="|>)([^"<]*)', self.xmp)
        return match[1] if match else ""


def read_camera_data(path: Path) -> CameraData:
    header = read_header(path)
    return CameraData(header.size, header.exif, header.xmp)


def was_edited(exif: dict[str, Any], xmp: str) -> bool:
    """Whether a program has left its name or its history. A camera leaves the version of its firmware."""
    return bool(_EDITOR.search(str(exif.get("Software"))) or _EDITS.search(xmp))


def _lies_outside(area: tuple[Any, ...], long_px: float) -> bool:
    """It is a centre, and perhaps a size."""
    return _number(area[0]) + sum(map(_number, area[2:3])) / 2 > 1.02 * long_px


def _number(tag: Any) -> float:
    with suppress(ValueError, TypeError, ZeroDivisionError):
        return value if 0 < (value := float(tag)) < math.inf else 0.0
    return 0.0
