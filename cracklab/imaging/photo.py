"""A photo file as upright 8-bit RGB, readable by region and level."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import lru_cache, partial
from pathlib import Path

import cv2
import numpy as np
import pyvips
from PIL import UnidentifiedImageError

from cracklab.arrays import Array
from cracklab.errors import PhotoError
from cracklab.imaging.decoders import VipsPicture, open_picture
from cracklab.imaging.gaps import Gaps, filled, gap_cells, level_for
from cracklab.imaging.picture import CUT_OFF, UNSUPPORTED, Header, Pixels
from cracklab.imaging.pyramid import BLOCK_PX, DiskPhoto, Photo

MAX_IN_MEMORY_PX = 220e6
LOGO_PX, SAVED_TILE_PX = 800, 512
_PLAIN_SUFFIXES = {"jpeg": (".jpg", ".jpeg"), "png": (".png",)}


def open_photo(path: Path) -> Photo:
    with _explaining(path):
        picture = open_picture(path)
        if picture.header.area_px <= MAX_IN_MEMORY_PX:
            pixels = picture.whole()
            return Photo(filled(pixels), Gaps.of(pixels.valid))
        read, size, may_have_gaps = picture.windows(), picture.header.size, picture.may_have_gaps

    def fetch(*window: int) -> Pixels:
        with _explaining(path):
            return read(*window)

    find_gaps = partial(_gaps_on_disk, fetch, *size) if may_have_gaps else lambda: None
    return DiskPhoto(*size, lambda *window: filled(fetch(*window)), find_gaps)


def _gaps_on_disk(fetch: Callable[..., Pixels], width: int, height: int) -> Gaps | None:
    level = level_for(width, height)
    cells = np.zeros((-(-height >> level), -(-width >> level)), np.uint8)
    for y in range(0, height, BLOCK_PX):
        for x in range(0, width, BLOCK_PX):
            if (valid := fetch(x, y, min(BLOCK_PX, width - x), min(BLOCK_PX, height - y)).valid) is not None:
                block = gap_cells(valid, level)
                cells[y >> level :, x >> level :][: block.shape[0], : block.shape[1]] = block
    return Gaps(cells, level) if cells.any() else None


def save_upright(path: Path, target: Path) -> None:
    """As a PNG or a tiled TIFF, by the extension of `target`, with no tags."""
    import tifffile

    photo, side = open_photo(path), SAVED_TILE_PX
    if target.suffix == ".png":
        target.write_bytes(_png(photo.read_all()))
        return
    tiles = (
        photo.read(x, y, x + side, y + side) for y in range(0, photo.height, side) for x in range(0, photo.width, side)
    )
    shape = photo.height, photo.width, 3
    tifffile.imwrite(target, tiles, shape=shape, dtype=np.uint8, tile=(side, side), compression="zlib", bigtiff=True)


def read_header(path: Path) -> Header:
    """Raises for a file that is no photo at all. Damage further in shows only when it is opened."""
    with _explaining(path):
        return open_picture(path).header


def is_plain_file(path: Path) -> bool:
    """Whether every program reads it as we do: an upright JPEG or PNG under its own extension, or an orthomosaic."""
    header = read_header(path)
    is_plain = path.suffix.lower() in _PLAIN_SUFFIXES.get(header.format, ())
    return header.orientation == 1 and (is_plain or header.area_px > MAX_IN_MEMORY_PX)


def read_small(path: Path, side_px: int) -> Array:
    """RGB whose longer side has this size."""
    with _explaining(path):
        rgb = filled(open_picture(path).small(side_px))
    size = [max(1, round(side * side_px / max(rgb.shape[:2]))) for side in rgb.shape[1::-1]]
    return cv2.resize(rgb, size, interpolation=cv2.INTER_AREA)


def logo_png(path: Path) -> bytes:
    """Small enough to keep in a project, and with its transparency."""
    with _explaining(path):
        if isinstance(picture := open_picture(path), VipsPicture):
            return picture.transparent_png(LOGO_PX)
        rgb, valid = picture.small(LOGO_PX)
        rgba = np.dstack([rgb, np.full(rgb.shape[:2], 255, np.uint8) * (True if valid is None else valid)])
        image = pyvips.Image.new_from_array(rgba, interpretation="srgb")
        return bytes(image.thumbnail_image(LOGO_PX, size="down").pngsave_buffer(keep="none"))


def content_hash(path: Path) -> str:
    with _explaining(path):
        stat = path.stat()
        return _hash(path, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)


@lru_cache(maxsize=64)
def _hash(path: Path, *version: int) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def camera_time(path: Path) -> datetime | None:
    """When the camera says that it took the photo."""
    with suppress(ValueError):
        return datetime.strptime(str(read_header(path).exif.get("DateTimeOriginal"))[:19], "%Y:%m:%d %H:%M:%S")
    return None


def time_taken(path: Path) -> float:
    """By the camera, else when the file was last changed."""
    if taken := camera_time(path):
        with suppress(ValueError, OverflowError, OSError):
            return taken.timestamp()
    return path.stat().st_mtime


def _png(rgb: Array) -> bytes:
    return bytes(pyvips.Image.new_from_array(rgb, interpretation="srgb").pngsave_buffer(compression=2, keep="none"))


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        if not path.stat().st_size:
            raise PhotoError("the file is empty")
        yield
    except FileNotFoundError as error:
        raise PhotoError("the file is missing") from error
    except (pyvips.Error, OSError, SyntaxError, ValueError, EOFError, RuntimeError) as error:
        if isinstance(error, OSError) and error.errno:
            raise PhotoError(f"the file cannot be read: {error.strerror}") from error
        detail = str(error).lower()
        is_unknown = "not in a known format" in detail or "unable to load from source" in detail
        if is_unknown or isinstance(error, UnidentifiedImageError):
            raise PhotoError(UNSUPPORTED) from error
        if any(sign in detail for sign in ("premature end", "truncated", "end of", "read error", "not enough data")):
            raise PhotoError(CUT_OFF) from error
        raise PhotoError("the image data is damaged") from error
