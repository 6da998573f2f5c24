"""Choosing a file's decoder by its content, and those for all formats but TIFF."""

import logging
import os
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pyvips
from PIL import Image, ImageOps

from cracklab.errors import PhotoError
from cracklab.imaging import tiff
from cracklab.imaging.picture import (
    CUT_OFF,
    MAX_STREAMED_PX,
    MAX_WHOLE_PX,
    UNSUPPORTED,
    Header,
    Picture,
    Pixels,
    check_size,
    exif_tags,
    upright_size,
    white_of,
)

VIPS_FORMATS = {"jpegload": "jpeg", "uhdrload": "uhdr", "pngload": "png", "webpload": "webp", "gifload": "gif"}
JPEG_PX_PER_BYTE = 1024  # each block of 64 px takes at least a bit; this is twice as many
SAMPLE_PX = 1024

# libvips logs a warning for every odd metadata tag; real faults arrive as exceptions.
logging.getLogger("pyvips").setLevel(logging.ERROR)
# Its operation cache would keep whole photos in memory, and serve old pixels for a file that changed.
pyvips.cache_set_max(0)


def open_picture(path: Path) -> Picture:
    start = tiff.first_bytes(path)
    if start.startswith(tiff.SIGNATURES):
        return tiff.TiffPicture(path)
    if start.startswith(b"BM") or (start[4:8] == b"ftyp" and (b"avif" in start or b"avis" in start)):
        return PillowPicture(lambda: Image.open(path, formats=("BMP", "AVIF")))
    if start[4:8] == b"ftyp":  # libvips has no HEVC decoder, and refuses some iPhones' tiles even for their header
        import pillow_heif

        if not pillow_heif.is_supported(start):
            raise PhotoError(UNSUPPORTED)
        return PillowPicture(lambda: pillow_heif.HeifImageFile(path))  # type: ignore[no-untyped-call]
    return VipsPicture(path)


class PillowPicture:
    def __init__(self, opened: Callable[[], Image.Image]) -> None:
        self._opened = opened
        with opened() as image:
            check_size(*image.size, MAX_WHOLE_PX)
            tags = exif_tags(lambda exif: exif.load(image.info.get("exif") or b""))
            orientation, xmp = tags.get("Orientation", 1), (image.info.get("xmp") or b"").decode(errors="replace")
            size, self.may_have_gaps = upright_size(*image.size, orientation), image.has_transparency_data
            self.header = Header(size, orientation, str(image.format).lower(), tags, xmp)

    def whole(self) -> Pixels:
        with self._opened() as image:
            ImageOps.exif_transpose(image, in_place=True)
            valid = np.asarray(image.convert("RGBA").getchannel("A")) > 0 if self.may_have_gaps else None
            return Pixels(np.array(image if image.mode == "RGB" else image.convert("RGB")), valid)

    def small(self, side_px: int) -> Pixels:
        return self.whole()

    def windows(self) -> Callable[[int, int, int, int], Pixels]:
        rgb, valid = self.whole()
        return lambda x, y, width, height: Pixels(
            rgb[y : y + height, x : x + width].copy(), None if valid is None else valid[y : y + height, x : x + width]
        )


class VipsPicture:
    def __init__(self, path: Path) -> None:
        self._path = path
        image = self._open()
        fields = {name: image.get(name) for name in _FIELDS if image.get_typeof(name)}
        if not (form := VIPS_FORMATS.get(fields.get("vips-loader", "").removesuffix("_source"))):
            raise PhotoError(UNSUPPORTED)
        is_streamed = form in ("jpeg", "png") and not (fields.get("interlaced") or fields.get("jpeg-multiscan"))
        check_size(image.width, image.height, MAX_STREAMED_PX if is_streamed else MAX_WHOLE_PX)
        if form == "jpeg" and image.width * image.height > JPEG_PX_PER_BYTE * path.stat().st_size:
            raise PhotoError(CUT_OFF)
        orientation, xmp = fields.get("orientation", 1), fields.get("xmp-data", b"").decode(errors="replace")
        tags = exif_tags(lambda exif: exif.load(fields.get("exif-data", b"")))
        self.header = Header(upright_size(image.width, image.height, orientation), orientation, form, tags, xmp)
        self.may_have_gaps = bool(image.hasalpha())

    def whole(self) -> Pixels:
        return _pixels(self._load("sequential"))

    def small(self, side_px: int) -> Pixels:
        if self.header.format == "jpeg":  # it can be decoded at an eighth of its size
            return _pixels(_as_rgb(pyvips.Image.thumbnail_source(self._source(), side_px, fail_on="truncated")))
        return _pixels(self._load("sequential").thumbnail_image(side_px))

    def windows(self) -> Callable[[int, int, int, int], Pixels]:
        image = self._load("random")  # libvips unpacks it into a temporary file
        return lambda *window: _pixels(image.crop(*window))

    def transparent_png(self, side_px: int) -> bytes:
        return bytes(pyvips.Image.thumbnail_source(self._source(), side_px, size="down").pngsave_buffer(keep="none"))

    def _source(self) -> pyvips.Source:
        """Given a file name, libvips would read "[...]" at its end as options."""
        return pyvips.Source.new_from_file(os.fsencode(self._path))

    def _open(self, access: str = "sequential") -> pyvips.Image:
        return pyvips.Image.new_from_source(self._source(), "", fail_on="truncated", access=access)

    def _load(self, access: str) -> pyvips.Image:
        image = self._open(access)
        if self.header.orientation > 2 and access == "sequential":  # turning cannot stream row by row
            image = image.copy_memory()
        image = image.autorot() if self.header.orientation > 1 else image
        return _as_rgb(image if image.format == "uchar" else self._eight_bits(image))

    def _eight_bits(self, image: pyvips.Image) -> pyvips.Image:
        colours, step = 3 if image.bands >= 3 else 1, max(image.width, image.height) // SAMPLE_PX + 1
        sample = np.atleast_3d(
            self._open().subsample(min(step, *self.header.size), min(step, *self.header.size)).numpy()
        )
        white = white_of((sample[sample[..., -1] > 0] if self.may_have_gaps else sample)[..., :colours])
        reduced = (image[:colours] * (255 / white) + 0.5).cast("uchar")
        reduced = reduced.copy(interpretation="srgb" if colours == 3 else "b-w")
        return reduced.bandjoin(image[colours] > 0) if self.may_have_gaps else reduced


_FIELDS = ("vips-loader", "orientation", "interlaced", "jpeg-multiscan", "exif-data", "xmp-data")


def _as_rgb(image: pyvips.Image) -> pyvips.Image:
    """With its alpha, if it has one."""
    if image.interpretation == "cmyk" and not image.get_typeof("icc-profile-data"):  # libvips would assume a press
        return ((255 - image[:3]) * (255 - image[3]) / 255).cast("uchar").copy(interpretation="srgb")
    is_ready = (image.interpretation, image.format) == ("srgb", "uchar")  # each step would copy it
    return image if is_ready else image.colourspace("srgb").cast("uchar")


def _pixels(image: pyvips.Image) -> Pixels:
    values = np.empty((image.height, image.width, image.bands), np.uint8)  # numpy gets large blocks faster
    image.write(pyvips.Image.new_from_memory(values, image.width, image.height, image.bands, "uchar"))
    return Pixels(np.ascontiguousarray(values[..., :3]), values[..., 3] > 0 if image.bands == 4 else None)
