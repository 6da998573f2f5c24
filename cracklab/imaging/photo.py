"""A photo file as upright 8-bit RGB, readable by region and level."""

import hashlib
import logging
import math
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

import cv2
import numpy as np
import pyvips
from PIL import Image

from cracklab.arrays import Array
from cracklab.errors import PhotoError

MAX_MEGAPIXELS = 500

# libvips logs a warning for every odd metadata tag; real faults arrive as exceptions.
logging.getLogger("pyvips").setLevel(logging.ERROR)
# Its operation cache would keep whole photos in memory, and serve old pixels for a file that changed.
pyvips.cache_set_max(0)
Image.MAX_IMAGE_PIXELS = None  # sizes are checked against our own limit before any pixel is decoded


class Photo:
    """Level 0 is the full resolution, and each further level halves it."""

    def __init__(self, pixels: Array) -> None:
        self._levels = [pixels]
        self.height: int = pixels.shape[0]
        self.width: int = pixels.shape[1]

    def read(self, x0: int, y0: int, x1: int, y1: int, level: int = 0) -> Array:
        """(rows, columns, 3) for the part of the region, in pixels of that level, that lies in the photo."""
        self.prepare(level)
        return self._levels[level][max(y0, 0) : y1, max(x0, 0) : x1]

    def read_grey(self, x0: int, y0: int, x1: int, y1: int, level: int = 0) -> Array:
        return cv2.cvtColor(self.read(x0, y0, x1, y1, level), cv2.COLOR_RGB2GRAY)

    def read_all(self, level: int = 0) -> Array:
        return self.read(0, 0, self.width, self.height, level)

    def level_within(self, side_px: int) -> int:
        return level_within(self.width, self.height, side_px)

    def prepare(self, level: int) -> None:
        levels = self._levels
        while len(levels) <= level:
            finer = levels[-1]
            rows, columns = finer.shape[:2]
            if rows % 2 or columns % 2:
                finer = cv2.copyMakeBorder(finer, 0, rows % 2, 0, columns % 2, cv2.BORDER_REPLICATE)
            levels = [*levels, cv2.resize(finer, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)]
            self._levels = levels


def level_within(width: int, height: int, side_px: int) -> int:
    """The finest level whose longer side is at most `side_px`."""
    return max(0, math.ceil(math.log2(max(width, height) / side_px)))


def open_photo(path: Path) -> Photo:
    with _explaining(path):
        return Photo(_pixels(_load(path)))


def check_header(path: Path) -> None:
    """Raises for a file that is no photo at all. Damage further in shows only when it is opened."""
    with _explaining(path):
        _open(path)


def is_plain_file(path: Path) -> bool:
    """Whether it is a JPEG or PNG that is stored upright, which every program reads as we do."""
    with _explaining(path):
        image = _open(path)
        return _loader(image) in ("jpegload", "pngload") and _orientation(image) == 1


def thumbnail_jpeg(path: Path, side_px: int) -> bytes:
    with _explaining(path):
        if _loader(_open(path)) == "jpegload":  # a JPEG can be decoded at an eighth of its size
            small = pyvips.Image.thumbnail_source(_source(path), side_px, fail_on="truncated")
        else:
            small = _load(path).thumbnail_image(side_px)
        return bytes(_as_rgb(small).jpegsave_buffer(Q=85, keep="none"))


def content_hash(path: Path) -> str:
    with _explaining(path), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def time_taken(path: Path) -> float:
    """When the camera says that it took the photo, else when the file was last changed."""
    with _explaining(path):
        with suppress(pyvips.Error, ValueError, OverflowError, OSError):
            return datetime.strptime(
                _open(path).get("exif-ifd2-DateTimeOriginal")[:19], "%Y:%m:%d %H:%M:%S"
            ).timestamp()
        return path.stat().st_mtime


def _source(path: Path) -> pyvips.Source:
    """Given a file name, libvips would read "[...]" at its end as options."""
    return pyvips.Source.new_from_file(os.fsencode(path))


def _open(path: Path) -> pyvips.Image:
    if _starts_with(path, b"BM"):  # the libvips wheel does not read BMP
        with Image.open(path) as bitmap:
            _check_size(*bitmap.size)
            return pyvips.Image.new_from_array(np.asarray(bitmap.convert("RGB")), interpretation="srgb")
    image = pyvips.Image.new_from_source(_source(path), "", fail_on="truncated", access="sequential")
    _check_size(image.width, image.height)
    return image


def _check_size(width: int, height: int) -> None:
    if width * height > MAX_MEGAPIXELS * 1e6:
        raise PhotoError(f"it has {width} x {height} pixels, over the limit of {MAX_MEGAPIXELS} megapixels")


def _starts_with(path: Path, signature: bytes) -> bool:
    with path.open("rb") as file:
        return file.read(len(signature)) == signature


def _loader(image: pyvips.Image) -> str:
    return str(image.get("vips-loader")).removesuffix("_source") if image.get_typeof("vips-loader") else ""


def _load(path: Path) -> pyvips.Image:
    image = _open(path)
    if _loader(image) == "heifload":  # the libvips wheel has no HEVC decoder
        import pillow_heif

        return _as_rgb(pyvips.Image.new_from_array(np.asarray(pillow_heif.open_heif(path)), interpretation="srgb"))
    if _orientation(image) > 2:  # turning cannot stream row by row
        image = image.copy_memory()
    return _as_rgb(image.autorot())


def _orientation(image: pyvips.Image) -> int:
    return int(image.get("orientation")) if image.get_typeof("orientation") else 1


def _as_rgb(image: pyvips.Image) -> pyvips.Image:
    return image.colourspace("srgb")[:3].cast("uchar")


def _pixels(image: pyvips.Image) -> Array:
    return np.frombuffer(image.write_to_memory(), np.uint8).reshape(image.height, image.width, 3)


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        if not path.stat().st_size:
            raise PhotoError("the file is empty")
        yield
    except FileNotFoundError as error:
        raise PhotoError("the file is missing") from error
    except OSError as error:
        raise PhotoError(f"the file cannot be read: {error.strerror or error}") from error
    except (pyvips.Error, ValueError, EOFError, RuntimeError) as error:
        detail = str(error).lower()
        if "not in a known format" in detail or "unable to load from source" in detail:
            raise PhotoError("it is not an image in a supported format") from error
        if any(sign in detail for sign in ("premature end", "truncated", "end of", "read error", "not enough data")):
            raise PhotoError("the file is cut off") from error
        raise PhotoError("the image data is damaged") from error
