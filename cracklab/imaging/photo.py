"""A photo file as upright 8-bit RGB, readable by region and level."""

import hashlib
import logging
import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import cv2
import numpy as np
import pyvips

from cracklab.arrays import Array
from cracklab.errors import PhotoError

MAX_MEGAPIXELS = 500

# libvips logs a warning for every odd metadata tag; real faults arrive as exceptions.
logging.getLogger("pyvips").setLevel(logging.ERROR)
# Its operation cache would keep whole photos in memory, and serve old pixels for a file that changed.
pyvips.cache_set_max(0)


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

    def read_all(self, level: int = 0) -> Array:
        return self.read(0, 0, self.width, self.height, level)

    def level_within(self, side_px: int) -> int:
        """The finest level whose longer side is at most `side_px`."""
        return max(0, math.ceil(math.log2(max(self.width, self.height) / side_px)))

    def prepare(self, level: int) -> None:
        levels = self._levels
        while len(levels) <= level:
            finer = levels[-1]
            rows, columns = finer.shape[:2]
            if rows % 2 or columns % 2:
                finer = cv2.copyMakeBorder(finer, 0, rows % 2, 0, columns % 2, cv2.BORDER_REPLICATE)
            levels = [*levels, cv2.resize(finer, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)]
            self._levels = levels


def open_photo(path: Path) -> Photo:
    with _explaining(path):
        return Photo(_pixels(_load(path)))


def photo_size(path: Path) -> tuple[int, int]:
    """Width and height of the upright photo."""
    with _explaining(path):
        image = _load(path)
        return image.width, image.height


def thumbnail_jpeg(path: Path, side_px: int) -> bytes:
    with _explaining(path):
        if _open(path).get("vips-loader").startswith("jpegload"):  # a JPEG can be decoded at an eighth of its size
            small = pyvips.Image.thumbnail(str(path), side_px, fail_on="truncated")
        else:
            small = _load(path).thumbnail_image(side_px)
        return bytes(_as_rgb(small).jpegsave_buffer(Q=85, keep="none"))


def content_hash(path: Path) -> str:
    with _explaining(path), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _open(path: Path) -> pyvips.Image:
    # A source, because libvips reads "[...]" at the end of a file name as options.
    source = pyvips.Source.new_from_file(str(path))
    image = pyvips.Image.new_from_source(source, "", fail_on="truncated", access="sequential")
    if image.width * image.height > MAX_MEGAPIXELS * 1e6:
        raise PhotoError(f"it has {image.width} x {image.height} pixels, over the limit of {MAX_MEGAPIXELS} megapixels")
    return image


def _load(path: Path) -> pyvips.Image:
    image = _open(path)
    if image.get("vips-loader").startswith("heifload"):  # the libvips wheel has no HEVC decoder
        import pillow_heif

        return _as_rgb(pyvips.Image.new_from_array(np.asarray(pillow_heif.open_heif(path)), interpretation="srgb"))
    if image.get_typeof("orientation") and image.get("orientation") > 2:  # turning cannot stream row by row
        image = image.copy_memory()
    return _as_rgb(image.autorot())


def _as_rgb(image: pyvips.Image) -> pyvips.Image:
    return image.colourspace("srgb")[:3].cast("uchar")


def _pixels(image: pyvips.Image) -> Array:
    return np.frombuffer(image.write_to_memory(), np.uint8).reshape(image.height, image.width, 3)


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        with path.open("rb") as file:
            if not file.read(1):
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
