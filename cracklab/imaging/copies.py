"""Copies of photos for other programs: upright, and without the place where they were taken."""

import re
import shutil
import struct
from dataclasses import dataclass
from pathlib import Path

from PIL import ExifTags, Image

from cracklab.imaging.photo import MAX_IN_MEMORY_PX, is_plain_file, read_header, save_upright

_PLACE_IN_XMP = re.compile("gps|latitude", re.IGNORECASE)
_JPEG_SEGMENT = re.compile(rb"\xff+([^\xff])(..)", re.DOTALL)
_SCAN, _END = 0xDA, b"\xff\xd9"
_COLOUR_SEGMENTS = (b"JFIF", b"ICC_PROFILE", b"Adobe")
_TEXT_TAGS = ("XMP", "GDAL_METADATA")
_GEOREFERENCE_TAGS = {  # each with a value that says nothing
    "ModelPixelScaleTag": (0, 0, 0),
    "ModelTiepointTag": (0,),
    "ModelTransformationTag": (0,),
    "GeoKeyDirectoryTag": (1, 1, 0, 0),
    "GeoDoubleParamsTag": (0,),
    "GeoAsciiParamsTag": "",
    "RPCCoefficientTag": (0,),
}


@dataclass(frozen=True)
class Copy:
    path: Path
    had_place: bool  # which the copy lacks


def copy_photo(path: Path, stem: Path, *, keep_gps: bool) -> Copy:
    """To `stem` with a fitting extension. A program that ignores EXIF rotation sees the same pixels as we do."""
    header, is_plain, suffix = read_header(path), is_plain_file(path), path.suffix.lower()
    is_mosaic, target = header.area_px > MAX_IN_MEMORY_PX, Path(f"{stem}{path.suffix}")
    stem.parent.mkdir(parents=True, exist_ok=True)
    if is_plain and suffix in (".tif", ".tiff"):
        return Copy(shutil.copyfile(path, target), not keep_gps and _erase_place(target))
    has_place = any(name.startswith("GPS") for name in header.exif) or bool(_PLACE_IN_XMP.search(header.xmp))
    has_place |= is_plain and suffix == ".png" and not is_mosaic and _png_has_place(path)
    if is_plain and (keep_gps or not has_place):
        return Copy(shutil.copyfile(path, target), had_place=False)
    if is_plain and suffix in (".jpg", ".jpeg"):
        target.write_bytes(bare_jpeg(path.read_bytes()))
    else:
        save_upright(path, target := Path(f"{stem}.tif" if is_mosaic else f"{stem}.png"))
    return Copy(target, has_place)


def _erase_place(tiff: Path) -> bool:
    """In the file itself, because encoding a gigapixel again takes minutes. Returns whether it told of one."""
    import tifffile

    with tifffile.TiffFile(tiff, mode="r+") as file:
        tags = [tag for page in file.pages for tag in page.aspage().tags]
        places = [tag for tag in tags if tag.name in _GEOREFERENCE_TAGS]
        texts = [tag for tag in tags if tag.name in _TEXT_TAGS and _PLACE_IN_XMP.search(str(tag.value))]
        for tag in (*places, *texts):
            tag.overwrite(_GEOREFERENCE_TAGS.get(tag.name, b" "), erase=True)
        layout, handle = file.tiff, file.filehandle
        for start in (directories := [tag.valueoffset for tag in tags if tag.name == "GPSTag"]):
            handle.seek(start)  # a directory of its own: a count, its entries, and their values elsewhere
            (count,) = struct.unpack(layout.tagnoformat, handle.read(layout.tagnosize))
            offsets = (start + layout.tagnosize + index * layout.tagsize for index in range(count))
            entries = [tifffile.TiffTag.fromfile(file, offset=offset, validate=False) for offset in offsets]
            spans = [(entry.valueoffset, entry.valuebytecount) for entry in entries]
            for offset, size in (*spans, (start, layout.tagnosize + count * layout.tagsize)):
                handle.seek(offset)
                handle.write(bytes(size))
    return bool(places or texts or directories)


def _png_has_place(path: Path) -> bool:
    """libvips misses tags that follow the pixels, or that are stored as text."""
    try:
        with Image.open(path) as image:
            return bool(image.getexif().get_ifd(ExifTags.IFD.GPSInfo))
    except (OSError, SyntaxError, ValueError):
        return True


def bare_jpeg(content: bytes) -> bytes:
    """The same compressed pixels, without tags, and without further pictures that would carry tags of their own."""
    kept, at = [content[:2]], 2
    while (segment := _JPEG_SEGMENT.search(content, at)) and segment[1][0] != _SCAN:
        at = segment.start(2) + int.from_bytes(segment[2])
        if segment[1][0] < 0xE0 or content.startswith(_COLOUR_SEGMENTS, segment.end()):
            kept.append(content[segment.start() : at])
    return b"".join((*kept, content[at:].partition(_END)[0], _END))
