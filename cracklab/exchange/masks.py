"""PNG masks."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import pyvips
from PIL import Image, ImageOps

from cracklab.arrays import Array
from cracklab.errors import PhotoError
from cracklab.exchange.annotations import Entry, Shape, Size
from cracklab.exchange.labelled import Labelled, Writer
from cracklab.exchange.yolo import write_boxes
from cracklab.files import write_file
from cracklab.imaging.discovery import LEFT_OUT_FOLDER
from cracklab.imaging.photo import MAX_IN_MEMORY_PX
from cracklab.labels.boxes import Box
from cracklab.labels.shapes import Patch
from cracklab.labels.sparse import TILE, SparseMask

FORMAT = "PNG masks"
MAX_MEGAPIXELS = 2000
FIRST_GREY_LEVEL = 64  # smaller values are class numbers
PLAIN, VOID = "mask", "__ignore__"
_TAILS = ("_mask", "-mask", "_gt", "_label", "_lab")


def read(path: Path, origin: str, class_names: Mapping[int, str]) -> Entry:
    stem = origin.rpartition(".")[0]
    names = stem, *(stem[: -len(tail)] for tail in _TAILS if stem.lower().endswith(tail))
    try:
        with _opened(path) as image:
            is_indexed = image.mode == "P" or (image.mode == "L" and image.format != "JPEG")
            values = np.flatnonzero(image.histogram()).tolist() if is_indexed else []
    except PhotoError as error:
        return Entry(FORMAT, origin, names, error=str(error))
    # VOC draws a border of 255 around its classes.
    if not (len(classes := set(values) - {0, 255}) > 0 and max(classes) < FIRST_GREY_LEVEL):
        shapes = [] if values == [0] else [Shape.raster(PLAIN, partial(_patch, path, None))]
    elif 255 in values and max(classes) - min(classes) >= 16:  # a grey mask's faint noise
        shapes = [Shape.raster(PLAIN, partial(_patch, path, None))]
    else:
        labels = {value: VOID if value == 255 else class_names.get(value, str(value)) for value in values if value}
        shapes = [Shape.raster(label, partial(_patch, path, value)) for value, label in labels.items()]
    return Entry(FORMAT, origin, names, tuple(shapes))


def read_mask(path: Path, width: int, height: int) -> SparseMask:
    """0/1, 0/255, 1-bit, 16-bit, palette, colour or JPEG: whatever is not the background is crack."""
    return SparseMask.from_dense(_patch(path, None, (width, height)).where.view(np.uint8))


def write_mask(path: Path, mask: SparseMask) -> None:
    """As 0 and 255."""
    if mask.width * mask.height <= MAX_IN_MEMORY_PX:
        image = _image(replace(mask, tiles={key: tile * 255 for key, tile in mask.tiles.items()}).to_dense())
    else:
        # An orthomosaic's mask is held as one bit a pixel, and unpacked row by row while it is written.
        strips = (mask.read(Box(0, top, mask.width, top + TILE)) for top in range(0, mask.height, TILE))
        packed = _image(np.concatenate([np.packbits(strip, axis=1) for strip in strips]))
        bits = pyvips.Image.new_from_memory(np.unpackbits(np.arange(256, dtype=np.uint8)) * 255, 256, 1, 8, "uchar")
        image = packed.maplut(bits).bandunfold().crop(0, 0, mask.width, mask.height)
    write_file(path, image.pngsave_buffer(compression=1, filter="none", keep="none"))


def _image(grey: Array) -> pyvips.Image:
    return pyvips.Image.new_from_memory(grey, *grey.shape[::-1], 1, "uchar")


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    """Pillow, because the other readers turn a palette's indices into colours."""
    try:
        with Image.open(path, formats=("PNG", "JPEG", "TIFF", "BMP", "WEBP")) as image:
            if image.width * image.height > MAX_MEGAPIXELS * 1e6:
                raise PhotoError(f"its mask {path.name} is over the limit of {MAX_MEGAPIXELS:,} megapixels")
            yield image
    except (OSError, SyntaxError, ValueError) as error:
        raise PhotoError(f"its mask {path.name} is not a readable image") from error


def _patch(path: Path, value: int | None, size: Size) -> Patch:
    with _opened(path) as image:
        if sorted(image.size) == sorted(size):
            ImageOps.exif_transpose(image, in_place=True)
        if image.size != size:
            raise PhotoError(f"its mask {path.name} is {image.width} x {image.height}, not {size[0]} x {size[1]}")
        values, lossy, has_alpha = np.asarray(image), image.format == "JPEG", image.mode in ("RGBA", "LA")
    return Patch(0, 0, values == value if value else _foreground(values, lossy, has_alpha))


def _foreground(values: Array, lossy: bool, has_alpha: bool) -> Array:
    if has_alpha:  # cracks painted on a transparent layer, or an opaque picture with a needless channel
        alpha = values[..., -1]
        values = alpha if alpha.min() < alpha.max() else values[..., :-1]
    if values.ndim == 3:
        values = values.max(axis=2)
    brightest = int(values.max())
    # Soft edges end at half height.
    return np.asarray(values > (brightest // 2 if brightest >= FIRST_GREY_LEVEL else FIRST_GREY_LEVEL * lossy))


def _write(folder: Path, photo: Labelled) -> None:
    write_mask(folder / "masks" / f"{photo.stem}.png", photo.review.mask)
    if photo.review.left_out.tiles:
        write_mask(folder / LEFT_OUT_FOLDER / f"{photo.stem}.png", photo.review.left_out)
    write_boxes(folder, photo, (crack.set_box for crack in photo.review.cracks.values() if crack.set_box))


WRITER = Writer("images", ("masks", "labels"), _write)
