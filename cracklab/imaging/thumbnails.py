"""Thumbnails and screen-sized previews, kept in the user's cache folder."""

import hashlib
from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.files import cache_folder, write_file
from cracklab.imaging.photo import read_small
from cracklab.imaging.pyramid import Photo

THUMBNAIL_PX = 320
PREVIEW_PX = 2048
VERSION = 2  # raise it when a file is decoded to other pixels, so that the kept pictures are made again


def thumbnail(path: Path) -> bytes:
    """A JPEG."""
    with suppress(OSError):
        return _cached(path, "thumbnails").read_bytes()
    jpeg = _jpeg(read_small(path, THUMBNAIL_PX), 85)
    with suppress(OSError):  # a cache that cannot be written only costs time
        write_file(_cached(path, "thumbnails"), jpeg)
    return jpeg


def keep_preview(path: Path, photo: Photo) -> None:
    """Only for photos that are too large to open at once."""
    with suppress(OSError):
        if (level := photo.level_within(PREVIEW_PX)) and not (cached := _cached(path, "previews")).exists():
            write_file(cached, _jpeg(photo.read_all(level), 80))


def preview(path: Path) -> Photo | None:
    with suppress(OSError, cv2.error):
        rgb = cv2.imdecode(np.fromfile(_cached(path, "previews"), np.uint8), cv2.IMREAD_COLOR_RGB)
        return None if rgb is None else Photo(rgb)
    return None


def _jpeg(rgb: Array, quality: int) -> bytes:
    return cv2.imencode(".jpg", cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR), [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def _cached(path: Path, kind: str) -> Path:
    stat = path.stat()
    key = hashlib.sha256(ascii((VERSION, str(path), stat.st_size, stat.st_mtime_ns)).encode()).hexdigest()[:24]
    return cache_folder() / kind / f"{key}.jpg"
