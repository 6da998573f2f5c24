"""TIFF, through GDAL: libvips lacks several of its compressions, and gives black for them."""

import math
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from PIL import Image

from cracklab.arrays import Array
from cracklab.errors import PhotoError
from cracklab.imaging.picture import (
    CUT_OFF,
    MAX_STREAMED_PX,
    Header,
    Pixels,
    check_size,
    exif_tags,
    upright_size,
    white_of,
)

SIGNATURES = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
RAW = "it is a camera's raw file, which is not supported. Export it as JPEG or TIFF"
SAMPLE_PX, STRIP_PX = 1024, 32e6
CACHE_BYTES = 64 << 20
_RAW_LAYOUTS = (32803, 34892)  # a colour filter array, and linear raw
_TURNS: dict[int, Callable[[Array], Array]] = {
    2: lambda stored: stored[:, ::-1],
    3: lambda stored: stored[::-1, ::-1],
    4: lambda stored: stored[::-1],
    5: lambda stored: stored.swapaxes(0, 1),
    6: lambda stored: stored.swapaxes(0, 1)[:, ::-1],
    7: lambda stored: stored.swapaxes(0, 1)[::-1, ::-1],
    8: lambda stored: stored.swapaxes(0, 1)[::-1],
}


class TiffPicture:
    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, threading.Lock()
        self.header = _read_header(path)

    @property
    def may_have_gaps(self) -> bool:
        with self._gdal() as file:
            return _has_mask(file) or np.dtype(file.dtypes[0]).kind == "f"

    def whole(self) -> Pixels:
        return self._window(0, 0, *self.header.size)

    def small(self, side_px: int) -> Pixels:
        with self._gdal() as file:
            return self._upright(self._as_rgb(file, *_stored(file, None, 3 * side_px)))

    def windows(self) -> Callable[[int, int, int, int], Pixels]:
        with self._gdal() as file:
            is_tiled = file.block_shapes[0][1] < file.width
        return self._window if is_tiled else self._unpacked()

    def _unpacked(self) -> Callable[[int, int, int, int], Pixels]:
        """In a temporary file, since every window would decode its strips over their whole length again."""
        with self._gdal() as file, tempfile.TemporaryFile() as scratch:
            held = np.memmap(scratch, np.uint8, "w+", shape=(file.height, file.width, 4))
            for top in range(0, file.height, rows := math.ceil(STRIP_PX / file.width)):
                window = (top, min(top + rows, file.height)), (0, file.width)
                rgb, valid = self._as_rgb(file, *_stored(file, window))
                held[top : top + rows, :, :3], held[top : top + rows, :, 3] = rgb, True if valid is None else valid
        upright = _TURNS.get(self.header.orientation, np.asarray)(held)

        def read(x: int, y: int, width: int, height: int) -> Pixels:
            part = upright[y : y + height, x : x + width]
            return Pixels(np.array(part[..., :3], order="C"), part[..., 3] > 0)

        return read

    def _window(self, x: int, y: int, width: int, height: int) -> Pixels:
        (columns, rows), orientation = self.header.size, self.header.orientation
        x = columns - x - width if orientation in (2, 3, 6, 7) else x
        y = rows - y - height if orientation in (3, 4, 7, 8) else y
        window = (y, y + height), (x, x + width)
        with self._gdal() as file:
            return self._upright(self._as_rgb(file, *_stored(file, window[::-1] if orientation > 4 else window)))

    def _upright(self, pixels: Pixels) -> Pixels:
        turn = _TURNS.get(self.header.orientation, np.asarray)
        rgb, valid = pixels
        return Pixels(np.ascontiguousarray(turn(rgb)), None if valid is None else np.ascontiguousarray(turn(valid)))

    def _as_rgb(self, file: Any, values: Array, valid: Array | None) -> Pixels:
        if file.colorinterp[0].name == "palette":  # also 1-bit files
            colours = np.array([colour[:3] for _, colour in sorted(file.colormap(1).items())], np.uint8)
            return Pixels(colours[values[..., 0]], valid)
        if (white := self._white) != 255 or values.dtype != np.uint8:
            values = cv2.addWeighted(values, 255 / white, values, 0, 0, dtype=cv2.CV_8U).reshape(values.shape)
        if file.tags(ns="IMAGE_STRUCTURE").get("MINISWHITE") == "YES":
            values = 255 - values
        return Pixels(values if values.shape[2] == 3 else cv2.cvtColor(values, cv2.COLOR_GRAY2RGB), valid)

    @cached_property
    def _white(self) -> float:
        file = self._file
        if file.dtypes[0] == "uint8":
            return int(2 ** int(file.tags(1, ns="IMAGE_STRUCTURE").get("NBITS", 8)) - 1)
        values, valid = _stored(file, None, SAMPLE_PX)
        return white_of(values if valid is None else values[valid])

    @cached_property
    def _file(self) -> Any:
        return open_with_gdal(self._path, "GTiff", num_threads="ALL_CPUS")

    @contextmanager
    def _gdal(self) -> Iterator[Any]:
        import rasterio  # late: it takes a fifth of a second

        try:
            with self._lock, rasterio.Env(GDAL_CACHEMAX=CACHE_BYTES):
                yield self._file
        except rasterio.errors.RasterioError as error:
            raise PhotoError(f"the image data is damaged, or of a kind that GDAL cannot read ({error})") from error


def open_with_gdal(path: Path, driver: str, **options: str) -> Any:
    """GDAL's other drivers can follow a file's content to the network, so none of them may see it or its sidecars."""
    import rasterio

    sidecars = (Path(f"{path}.{ending}") for each in ("ovr", "msk") for ending in (each, each.upper()))
    is_safe = all(first_bytes(each).startswith(SIGNATURES) for each in sidecars if each.is_file())
    with rasterio.Env(GDAL_DISABLE_READDIR_ON_OPEN="TRUE" if is_safe else "EMPTY_DIR"):
        _use_own_projections()
        file = rasterio.open(path.absolute(), driver=driver, **options)
        if file.tags(ns="OVERVIEWS"):
            raise PhotoError("it refers to overviews in another place, which CrackLab does not follow")
        return file


@cache
def _use_own_projections() -> None:
    """PostGIS and others set PROJ_LIB for the whole computer, to a database that this PROJ cannot read."""
    from rasterio.env import PROJDataFinder, set_proj_data_search_path

    if folder := PROJDataFinder().search_wheel():
        set_proj_data_search_path(folder)


def first_bytes(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(64)


def _read_header(path: Path) -> Header:
    with path.open("rb") as file:
        start = file.read(16)
        is_big, is_little = b"+" in start[2:4], start.startswith(b"II")
        offset = int.from_bytes(start[8:16] if is_big else start[4:8], "little" if is_little else "big")

        def load(exif: Image.Exif) -> None:
            exif.bigtiff, exif.endian = is_big, "<" if is_little else ">"
            exif.load_from_fp(file, offset)

        tags = exif_tags(load)
    # Such a file's first picture is only a preview.
    is_preview = tags.get("NewSubfileType") == 1 and "SubIFDs" in tags
    if (
        is_preview
        or "DNGVersion" in tags
        or tags.get("PhotometricInterpretation") in _RAW_LAYOUTS
        or start[8:10] == b"CR"
    ):
        raise PhotoError(RAW)
    starts, lengths = (
        np.ravel(tags.pop(f"Tile{name}", None) or tags.pop(f"Strip{name}", ())) for name in ("Offsets", "ByteCounts")
    )
    if not 0 < len(starts) == len(lengths) or (starts + lengths).max() > path.stat().st_size:
        raise PhotoError(CUT_OFF)
    check_size(*(size := (int(tags.get("ImageWidth", 0)), int(tags.get("ImageLength", 0)))), MAX_STREAMED_PX)
    orientation, xmp = tags.get("Orientation") if tags.get("Orientation") in _TURNS else 1, tags.get("XMLPacket", b"")
    text = xmp.decode(errors="replace") if isinstance(xmp, bytes) else str(xmp)
    return Header(upright_size(*size, orientation or 1), orientation or 1, "tiff", tags, text)


def _has_mask(file: Any) -> bool:
    return any(flag.name != "all_valid" for flag in file.mask_flag_enums[0])


def _stored(file: Any, window: Any, side_px: float = math.inf) -> tuple[Array, Array | None]:
    """The colour bands as (rows, columns, 1 or 3), and which pixels are valid."""
    kinds = [kind.name for kind in file.colorinterp]
    named = [kinds.index(name) + 1 for name in ("red", "green", "blue") if name in kinds]
    bands = named if len(named) == 3 else [1, 2, 3] if file.count - ("alpha" in kinds) >= 3 else [1]
    sides = [end - start for start, end in window] if window else file.shape
    shape = tuple(math.ceil(side / max(1, max(sides) / side_px)) for side in sides)
    values = np.empty((*shape, len(bands)), file.dtypes[0])
    file.read(bands, out=values.transpose(2, 0, 1), window=window)
    read, masks = partial(file.read, window=window, out_shape=shape), []
    if "alpha" in kinds:  # GDAL's mask passes over it in a file with further bands, or with a nodata value
        masks.append(read(kinds.index("alpha") + 1) > 127 * _is_lossy(file))
    if _has_mask(file) and "alpha" not in (flag.name for flag in file.mask_flag_enums[0]):
        own = bands if file.nodata is not None else bands[:1]
        masks.append(file.read_masks(own, window=window, out_shape=(len(own), *shape)).any(axis=0))
    if values.dtype.kind == "f":
        masks.append(np.isfinite(values).all(axis=2))
    elif values.dtype.itemsize > 2:
        values = values.astype(np.float32)
    return values, np.logical_and.reduce(masks) if masks else None


def _is_lossy(file: Any) -> bool:
    return "JPEG" in file.tags(ns="IMAGE_STRUCTURE").get("COMPRESSION", "")
