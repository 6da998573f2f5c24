"""A photo file as upright 8-bit RGB, readable by region and level."""

import hashlib
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from pathlib import Path

import numpy as np
import pyvips
from PIL import Image

from cracklab.arrays import Array
from cracklab.errors import PhotoError
from cracklab.imaging.georeference import no_data_value
from cracklab.imaging.pyramid import DiskPhoto, Photo

MAX_GIGAPIXELS = 20
MAX_IN_MEMORY_PX = 220e6
MAX_WHOLE_PX = 500e6  # for BMP and HEIC, whose decoders cannot read a part
NO_DATA_GREY = 128  # black would look like a crack wherever it is narrow
LOADERS = ("jpegload", "pngload", "tiffload", "webpload", "heifload", "uhdrload", "gifload")

# libvips logs a warning for every odd metadata tag; real faults arrive as exceptions.
logging.getLogger("pyvips").setLevel(logging.ERROR)
# Its operation cache would keep whole photos in memory, and serve old pixels for a file that changed.
pyvips.cache_set_max(0)
Image.MAX_IMAGE_PIXELS = None  # sizes are checked against our own limit before any pixel is decoded


def open_photo(path: Path) -> Photo:
    with _explaining(path):
        header = _open(path)
        if header.width * header.height <= MAX_IN_MEMORY_PX:
            return Photo(_pixels(_load(path)))
        # libvips reads a tiled TIFF in place, and unpacks anything else into a temporary file.
        image = _load(path, "random")

    def fetch(x: int, y: int, width: int, height: int) -> Array:
        with _explaining(path):
            return _pixels(image.crop(x, y, width, height))

    return DiskPhoto(image.width, image.height, fetch)


def save_upright(path: Path, target: Path) -> None:
    """As a PNG or a tiled TIFF, by the extension of `target`, with no tags."""
    with _explaining(path):
        image, file = _load(path), pyvips.Target.new_to_file(os.fsencode(target))
        if target.suffix == ".png":
            image.pngsave_target(file, compression=2, keep="none")
        else:
            image.tiffsave_target(file, tile=True, bigtiff=True, compression="deflate", keep="none")


@dataclass(frozen=True)
class Header:
    size: tuple[int, int]  # upright
    exif: dict[str, str]
    xmp: str


def read_header(path: Path) -> Header:
    """Raises for a file that is no photo at all. Damage further in shows only when it is opened."""
    with _explaining(path):
        image = _open(path)
        fields, exif = image.get_fields(), {}
        for name in (name for name in fields if name.startswith("exif-ifd") and not name.startswith("exif-ifd1")):
            with suppress(UnicodeDecodeError):
                exif[name.split("-", 2)[2]] = image.get(name).partition(" (")[0]
        size = (image.height, image.width) if _orientation(image) > 4 else (image.width, image.height)
        return Header(size, exif, image.get("xmp-data").decode(errors="replace") if "xmp-data" in fields else "")


def is_plain_file(path: Path) -> bool:
    """Whether every program reads it as we do: an upright JPEG or PNG under its own extension, or an orthomosaic."""
    with _explaining(path):
        image = _open(path)
        is_plain = path.suffix.lower() in {"jpegload": (".jpg", ".jpeg"), "pngload": (".png",)}.get(_loader(image), ())
        return _orientation(image) == 1 and (is_plain or image.width * image.height > MAX_IN_MEMORY_PX)


def thumbnail_jpeg(path: Path, side_px: int) -> bytes:
    with _explaining(path):
        if _loader(_open(path)) == "jpegload":  # a JPEG can be decoded at an eighth of its size
            small = pyvips.Image.thumbnail_source(_source(path), side_px, fail_on="truncated")
        else:
            small = _load(path).thumbnail_image(side_px)
        return bytes(_as_rgb(small).jpegsave_buffer(Q=85, keep="none"))


def logo_png(path: Path) -> bytes:
    """Small enough to keep in a project, and with its transparency."""
    with _explaining(path):
        _open(path)
        return bytes(pyvips.Image.thumbnail_source(_source(path), 800, size="down").pngsave_buffer(keep="none"))


def content_hash(path: Path) -> str:
    with _explaining(path):
        stat = path.stat()
        return _hash(path, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)


@lru_cache(maxsize=64)
def _hash(path: Path, *version: int) -> str:
    with path.open("rb") as file:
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


def _open(path: Path, access: str = "sequential") -> pyvips.Image:
    if _starts_with(path, b"BM"):  # the libvips wheel does not read BMP
        with Image.open(path) as bitmap:
            _check_size(*bitmap.size, MAX_WHOLE_PX)
            return pyvips.Image.new_from_array(np.asarray(bitmap.convert("RGB")), interpretation="srgb")
    image = pyvips.Image.new_from_source(_source(path), "", fail_on="truncated", access=access)
    if _loader(image) not in LOADERS:
        raise PhotoError("it is not an image in a supported format")
    _check_size(image.width, image.height, MAX_WHOLE_PX if _loader(image) == "heifload" else MAX_GIGAPIXELS * 1e9)
    return image


def _check_size(width: int, height: int, limit_px: float) -> None:
    if width * height > limit_px:
        raise PhotoError(f"it has {width} x {height} pixels, over the limit of {limit_px / 1e6:,.0f} megapixels")


def _starts_with(path: Path, signature: bytes) -> bool:
    with path.open("rb") as file:
        return file.read(len(signature)) == signature


def _loader(image: pyvips.Image) -> str:
    return str(image.get("vips-loader")).removesuffix("_source") if image.get_typeof("vips-loader") else ""


def _load(path: Path, access: str = "sequential") -> pyvips.Image:
    image = _open(path, access)
    if _loader(image) == "heifload":  # the libvips wheel has no HEVC decoder
        import pillow_heif

        return _as_rgb(pyvips.Image.new_from_array(np.asarray(pillow_heif.open_heif(path)), interpretation="srgb"))
    if _orientation(image) > 2 and access == "sequential":  # turning cannot stream row by row
        image = image.copy_memory()
    no_data = no_data_value(path) if _loader(image) == "tiffload" else None
    image = image.autorot() if _orientation(image) > 1 else image
    rgb = _as_rgb(_eight_bits(image, path))
    return rgb if no_data is None else (image[:3] == no_data).bandand().ifthenelse(NO_DATA_GREY, rgb)


def _eight_bits(image: pyvips.Image, path: Path) -> pyvips.Image:
    """Cameras put 10, 12 or 14 bits into 16, and such a picture would be all but black."""
    if image.format == "uchar" or image.interpretation not in ("grey16", "rgb16", "scrgb", "srgb", "b-w", "multiband"):
        return image
    colours = 3 if image.bands >= 3 else 1
    brightest = _open(path)[:colours].max()
    white = next((2**bits - 1 for bits in (1, 8, 10, 12, 14) if brightest < 2**bits), 65535)
    reduced = (
        (image[:colours] * (255 / white) + 0.5).cast("uchar").copy(interpretation="srgb" if colours == 3 else "b-w")
    )
    return reduced.bandjoin(image[colours] > 0) if image.bands == colours + 1 else reduced


def _orientation(image: pyvips.Image) -> int:
    return int(image.get("orientation")) if image.get_typeof("orientation") else 1


def _as_rgb(image: pyvips.Image) -> pyvips.Image:
    if image.interpretation == "cmyk" and not image.get_typeof("icc-profile-data"):  # libvips would assume a press
        return ((255 - image[:3]) * (255 - image[3]) / 255).cast("uchar").copy(interpretation="srgb")
    if (image.interpretation, image.format, image.bands) == ("srgb", "uchar", 3):  # each step would copy it
        return image
    image = image.colourspace("srgb").cast("uchar")
    return (image[3] == 0).ifthenelse(NO_DATA_GREY, image[:3]) if image.bands == 4 else image[:3]


def _pixels(image: pyvips.Image) -> Array:
    pixels = np.empty((image.height, image.width, 3), np.uint8)  # numpy gets large blocks faster than libvips does
    image.write(pyvips.Image.new_from_memory(pixels, image.width, image.height, 3, "uchar"))
    return pixels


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
