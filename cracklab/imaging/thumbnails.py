"""Thumbnails, kept in the user's cache folder."""

import hashlib
from contextlib import suppress
from pathlib import Path

from cracklab.files import cache_folder, write_file
from cracklab.imaging.photo import thumbnail_jpeg

SIDE_PX = 320


def thumbnail(path: Path) -> bytes:
    """A JPEG."""
    cached = None
    with suppress(OSError):
        stat = path.stat()
        key = hashlib.sha256(ascii((str(path), stat.st_size, stat.st_mtime_ns)).encode()).hexdigest()[:24]
        cached = cache_folder() / "thumbnails" / f"{key}.jpg"
        return cached.read_bytes()
    jpeg = thumbnail_jpeg(path, SIDE_PX)
    if cached:
        with suppress(OSError):  # a cache that cannot be written only costs time
            write_file(cached, jpeg)
    return jpeg
