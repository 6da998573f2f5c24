"""What every decoder gives: a file's header, and its upright pixels as 8-bit RGB."""

import struct
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import numpy as np
from PIL import ExifTags, Image

from cracklab.arrays import Array
from cracklab.errors import PhotoError

MAX_STREAMED_PX = 20e9
MAX_WHOLE_PX = 500e6  # where a decoder has to hold all of the picture
CUT_OFF, UNSUPPORTED = "the file is cut off", "it is not an image in a supported format"
HOT_SHARE = 0.001  # of the pixels

Image.MAX_IMAGE_PIXELS = None  # sizes are checked against our own limits before any pixel is decoded


@dataclass(frozen=True)
class Header:
    size: tuple[int, int]  # upright
    orientation: int  # as in EXIF: how the stored pixels are turned
    format: str  # "jpeg", "png", "tiff" and so on
    exif: dict[str, Any]  # by the tags' names
    xmp: str

    @property
    def area_px(self) -> int:
        return self.size[0] * self.size[1]


class Pixels(NamedTuple):
    rgb: Array
    valid: Array | None = None  # boolean. None if all of them are


class Picture(Protocol):
    @property
    def header(self) -> Header: ...

    @property
    def may_have_gaps(self) -> bool:
        """Whether the file has a way to mark pixels as invalid."""

    def whole(self) -> Pixels: ...

    def small(self, side_px: int) -> Pixels:
        """Reduced as far towards this size as is cheap."""

    def windows(self) -> Callable[[int, int, int, int], Pixels]:
        """A reader of x, y, width and height, for a picture that does not fit in memory. Threads may share it."""


def check_size(width: int, height: int, limit_px: float) -> None:
    if width * height > limit_px:
        raise PhotoError(f"it has {width} x {height} pixels, over the limit of {limit_px / 1e6:,.0f} megapixels")


def upright_size(width: int, height: int, orientation: int) -> tuple[int, int]:
    return (height, width) if orientation > 4 else (width, height)


def exif_tags(load: Callable[[Image.Exif], object]) -> dict[str, Any]:
    """As many as can be read: a damaged tag does not spoil a photo."""
    exif, tags = Image.Exif(), dict[str, Any]()
    with suppress(OSError, SyntaxError, ValueError, TypeError, struct.error):
        load(exif)
        tags |= {ExifTags.TAGS.get(code, ""): value for code, value in exif.items()}
        for directory, names in ((ExifTags.IFD.Exif, ExifTags.TAGS), (ExifTags.IFD.GPSInfo, ExifTags.GPSTAGS)):
            tags |= {names.get(code, ""): value for code, value in exif.get_ifd(directory).items()}
    return tags


def white_of(values: Array) -> float:
    """From a sample of valid pixels. Cameras put 10, 12 or 14 bits into 16, which would be all but black."""
    bright = float(np.quantile(values, 1 - HOT_SHARE)) if values.size else 0
    return next((2**bits - 1 for bits in (1, 8, 10, 12, 14, 16) if bright < 2**bits), bright)
