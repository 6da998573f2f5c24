"""Matching photos to the masks and YOLO files of a folder, by stem."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from cracklab.errors import CrackLabError
from cracklab.exchange.masks import read_mask
from cracklab.exchange.yolo import read_boxes
from cracklab.imaging.discovery import PhotoFile, find_photos
from cracklab.labels.boxes import Box
from cracklab.labels.sparse import SparseMask


@dataclass(frozen=True)
class LabelFiles:
    """With neither file, the photo has no cracks."""

    mask: Path | None = None
    boxes: Path | None = None

    def read(self, width: int, height: int) -> tuple[SparseMask, tuple[Box, ...]]:
        mask = read_mask(self.mask, width, height) if self.mask else SparseMask(width, height)
        return mask, read_boxes(self.boxes, width, height) if self.boxes else ()


def match_labels(folder: Path, names: Sequence[str]) -> dict[str, LabelFiles]:
    """Labels by photo name. `folder` holds the label files, or has them in `masks/` or `labels/`."""
    if not folder.is_dir():
        raise CrackLabError(f"{folder} is not a folder of PNG masks or YOLO files")
    mask_folder, box_folder = folder / "masks", folder / "labels"
    if not (mask_folder.is_dir() or box_folder.is_dir() or (folder / "images").is_dir()):
        mask_folder = box_folder = folder
    box_files = [
        PhotoFile(path, path.relative_to(box_folder).as_posix()) for path in box_folder.rglob("*.[tT][xX][tT]")
    ]
    boxes = _match(box_files, names)
    masks = _match(find_photos([mask_folder]), names) if mask_folder.is_dir() else {}
    if boxes and mask_folder == folder:  # pictures beside YOLO files are the photos themselves
        masks = {}
    # In YOLO a photo without objects may have no file. A photo without a mask is just not labelled.
    labelled = names if boxes and not masks else [name for name in names if name in masks or name in boxes]
    return {name: LabelFiles(masks.get(name), boxes.get(name)) for name in labelled}


def labelled_photos(folder: Path) -> list[tuple[PhotoFile, LabelFiles]]:
    """The photos of a folder with `images/` and `masks/` or `labels/`."""
    photos = find_photos([folder / "images"]) if (folder / "images").is_dir() else []
    labels = match_labels(folder, [photo.name for photo in photos]) if photos else {}
    if not labels:
        raise CrackLabError(
            f"{folder} is neither a project nor a folder with images/ and masks/ or labels/ under the same stems"
        )
    return [(photo, labels[photo.name]) for photo in photos if photo.name in labels]


def _match(files: Iterable[PhotoFile], names: Sequence[str]) -> dict[str, Path]:
    """By the whole name first; then by the bare stem, where only one photo and one file have it."""
    by_stem: dict[str, Path] = {}
    for file in sorted(files, key=lambda file: file.path.suffix.lower() != ".png"):
        by_stem.setdefault(_stem(file.name), file.path)
    files_by_leaf, photos_by_leaf = defaultdict(list), defaultdict(list)
    for stem, path in by_stem.items():
        files_by_leaf[PurePosixPath(stem).name].append(path)
    for name in names:
        photos_by_leaf[PurePosixPath(_stem(name)).name].append(name)
    matched = {}
    for leaf, photos in photos_by_leaf.items():
        only = files_by_leaf[leaf][0] if len(photos) == len(files_by_leaf[leaf]) == 1 else None
        for name in photos:
            if found := by_stem.get(name.casefold()) or by_stem.get(_stem(name)) or only:
                matched[name] = found
    return matched


def _stem(name: str) -> str:
    return str(PurePosixPath(name).with_suffix("")).casefold()
