"""Masks of one area class each, as `areas/CLASS/STEM.png`."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache, partial
from pathlib import Path

import numpy as np

from cracklab.exchange.annotations import Entry, Shape, Size
from cracklab.exchange.mask_values import FAINT
from cracklab.exchange.masks import photo_names_of, pixels_of
from cracklab.imaging.discovery import AREAS_FOLDER, PhotoFile
from cracklab.imaging.label_pictures import flat_pictures
from cracklab.labels.classes import CRACK
from cracklab.labels.shapes import Patch

FORMAT = "area masks"
_BESIDE = ("images", "JPEGImages", "masks", "results.json")


def class_folders(pictures: Collection[Path], root: Path, photos: Sequence[PhotoFile]) -> dict[Path, Path]:
    """For each of the pictures that is such a mask, the folder of its class."""
    places = {name for folder in {photo.path.parent for photo in photos} for name in folder.parts}

    @cache
    def class_folder(folder: Path) -> Path | None:
        near = (each for each in (folder, *folder.parents) if each.is_relative_to(root))
        own = next((each for each in near if each.parent.name.casefold() == AREAS_FOLDER), None)
        if not own or own.name.casefold() == CRACK.title:
            return None
        # People also sort their jobs into areas of a site, each with its own photos and masks.
        is_a_place = own.name in places or any((own / name).is_dir() for name in _BESIDE)
        return own if is_plain(own) or not is_a_place else None

    @cache
    def is_plain(own: Path) -> bool:
        return any((own.parent.parent / name).exists() for name in _BESIDE)

    found = {file: own for file in pictures if (own := class_folder(file.parent))}
    flat = flat_pictures({file for file, own in found.items() if not is_plain(own)})
    return {file: own for file, own in found.items() if is_plain(own) or file in flat}


def read(folders: dict[Path, Path], root: Path) -> Iterator[Entry]:
    for file, names in photo_names_of(sorted(folders)).items():
        own, origin = folders[file], file.relative_to(root).as_posix()
        shape = Shape.raster(own.name, partial(_patch, file))
        home = in_place_of_masks(file.parent, own)
        yield Entry(FORMAT, origin, names, (shape,), file=file, area_class=own.name, home=home)


def in_place_of_masks(folder: Path, class_folder: Path) -> Path:
    """Where crack masks for the same photos would lie. The name of a class says nothing about a photo's folder."""
    below = folder.relative_to(class_folder) if folder != class_folder.parent else Path()
    return class_folder.parent.with_name("masks") / below


def _patch(path: Path, size: Size) -> Patch:
    """Black is always the background here, since an area may fill its photo."""
    pixels = pixels_of(path, size)
    colours = pixels.table if pixels.table is not None else pixels.codes.view(np.uint8).reshape(*size[::-1], 4)
    is_clear = colours[..., 3] == 0
    levels = (~is_clear).view(np.uint8) if is_clear.any() else colours[..., :3].max(axis=-1)
    values = levels if pixels.table is None else levels[pixels.codes]
    if (highest := int(values.max())) < FAINT:  # numbers, or else the noise of a JPEG
        return Patch(0, 0, values > (highest if pixels.is_lossy else 0))
    return Patch(0, 0, values > highest // 2)
