"""Masks: pictures with a value or a colour for each class."""

import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import pyvips
from PIL import Image, ImageOps

from cracklab.arrays import Array
from cracklab.errors import PhotoError
from cracklab.exchange.annotations import MALFORMED, Entry, Shape, Size
from cracklab.exchange.class_lists import ClassLists
from cracklab.exchange.labelled import Labelled, Writer
from cracklab.exchange.mask_classes import classes_of_one_hue, name_classes
from cracklab.exchange.mask_values import MaskPixels, Swatch
from cracklab.exchange.yolo import write_boxes
from cracklab.files import write_file
from cracklab.imaging.discovery import AREAS_FOLDER, LEFT_OUT_FOLDER
from cracklab.imaging.label_pictures import MASK_FORMATS
from cracklab.imaging.names import last_word
from cracklab.imaging.photo import MAX_IN_MEMORY_PX, read_header
from cracklab.imaging.picture import check_size
from cracklab.labels.boxes import Box
from cracklab.labels.classes import CRACK, folder_name
from cracklab.labels.shapes import Patch
from cracklab.labels.sparse import TILE, SparseMask

FORMAT = "masks"
MATLAB = ".mat"  # as CrackForest has them
MAX_MEGAPIXELS = 2000
MASKS_AT_ONCE = 2
MANY_BLURRED = 0.2  # of the masks with soft edges


def read(files: Sequence[Path], root: Path, lists: ClassLists) -> list[Entry]:
    """All at once, since only the whole set shows what is background."""
    entries, found = [], dict[Entry, tuple[Swatch, ...]]()
    with ThreadPoolExecutor(MASKS_AT_ONCE) as pool:
        looks = list(pool.map(_swatches_of, files))
    for (file, names), look in zip(photo_names_of(files).items(), looks, strict=True):
        entry = Entry(FORMAT, file.relative_to(root).as_posix(), names, file=file)
        if isinstance(look, PhotoError):
            entries.append(replace(entry, error=str(look)))
        else:
            found[entry] = look
    listed = [lists.nearest(entry.file.parent, True) for entry in found]
    named = name_classes(list(zip(found.values(), listed, strict=True))) if found else []
    alike = classes_of_one_hue(list(found.values()), named)
    blurred = _blurred(found) if alike else set()
    for (entry, swatches), own, classes in zip(found.items(), listed, named, strict=True):
        shapes = []
        for name, each in {each.name: each for each in classes if each}.items():
            wanted = tuple(index for index, other in enumerate(classes) if other and other.name == name)
            shape = Shape.raster(name, partial(_patch, entry.file, swatches, wanted), each.aliases)
            shapes.append(replace(shape, may_be_inverted=True))
        mixed = tuple(each for each in alike if entry in blurred and any(shape.label in each for shape in shapes))
        entries.append(replace(entry, shapes=(*shapes,), declared=own.names, names_problem=own.problem, mixed=mixed))
    return entries


def photo_names_of(files: Sequence[Path]) -> dict[Path, tuple[str, ...]]:
    """A word that ends every name in a folder tells no photo from another."""
    endings = defaultdict[Path, set[str]](set)
    for file in files:
        endings[file.parent].add(last_word(file.stem))
    shared = {folder: own.pop() if len(own) == 1 else "" for folder, own in endings.items()}
    return {file: tuple(dict.fromkeys((file.stem, file.stem.removesuffix(shared[file.parent])))) for file in files}


def _swatches_of(file: Path) -> tuple[Swatch, ...] | PhotoError:
    try:
        with _opened(file) as image:
            return tuple(MaskPixels.of(image).swatches())
    except PhotoError as error:
        return error


def _blurred(found: Mapping[Entry, Sequence[Swatch]]) -> set[Entry]:
    """Where many are, so are all with soft edges: a mask whose lines all sank to the fainter class looks sharp."""
    soft, blurred = {entry for entry, swatches in found.items() if any(each.fit for each in swatches)}, set[Entry]()
    for entry in soft:
        with suppress(PhotoError), _opened(entry.file) as image:  # it is told of when it is drawn
            blurred |= {entry} if MaskPixels.of(image).is_blurred(found[entry]) else set()
    return soft if len(blurred) > MANY_BLURRED * len(soft) else blurred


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
        if path.suffix.lower() == MATLAB:
            yield _from_matlab(path)
            return
        with Image.open(path, formats=MASK_FORMATS) as image:
            if image.width * image.height > MAX_IN_MEMORY_PX:  # reading its header applies its format's own limit
                check_size(*read_header(path).size, MAX_MEGAPIXELS * 1e6)
            yield image
    except PhotoError as error:
        raise PhotoError(f"its mask {path.name} cannot be used: {error}") from error
    except MALFORMED as error:
        raise PhotoError(f"its mask {path.name} is not a readable image") from error


def _from_matlab(path: Path) -> Image.Image:
    from scipy.io import loadmat, matlab

    try:
        return Image.fromarray(loadmat(path, simplify_cells=True)["groundTruth"]["Segmentation"].astype(np.int32))
    except (matlab.MatReadError, NotImplementedError, zlib.error) as error:
        raise PhotoError("it is not in MATLAB's format 5") from error


def pixels_of(path: Path, size: Size) -> MaskPixels:
    """Upright, and of that size."""
    with _opened(path) as image:
        if sorted(image.size) == sorted(size):
            ImageOps.exif_transpose(image, in_place=True)
        if (actual := image.size) == size:
            return MaskPixels.of(image)
    raise PhotoError(f"its mask {path.name} is {actual[0]} x {actual[1]}, not {size[0]} x {size[1]}")


def _patch(path: Path, swatches: tuple[Swatch, ...], wanted: tuple[int, ...], size: Size) -> Patch:
    return Patch(0, 0, replace(pixels_of(path, size), background=swatches[0]).where(swatches, wanted))


def area_mask_name(title: str, stem: str) -> str:
    return f"{AREAS_FOLDER}/{folder_name(title)}/{stem}.png"


def _write(folder: Path, photo: Labelled) -> None:
    if photo.knows_cracks:
        write_mask(folder / "masks" / f"{photo.stem}.png", photo.review.mask)
        write_boxes(folder, photo, ((CRACK.title, c.set_box) for c in photo.review.cracks.values() if c.set_box))
    for each in photo.areas:
        write_mask(folder / area_mask_name(each.title, photo.stem), photo.review.layers(each.name).mask)
    if photo.review.left_out.tiles:
        write_mask(folder / LEFT_OUT_FOLDER / f"{photo.stem}.png", photo.review.left_out)


WRITER = Writer("images", ("masks", "labels"), _write)
