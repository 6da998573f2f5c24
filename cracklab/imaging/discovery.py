"""Finding the photos among files and folders, and naming them."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from cracklab.errors import CrackLabError
from cracklab.output_folder import MANIFEST, Manifest

PHOTO_SUFFIXES = frozenset(
    {".jpg", ".jpeg", ".jpe", ".mpo", ".png", ".tif", ".tiff", ".webp", ".bmp", ".heic", ".heif"}
)
LEFT_OUT_FOLDER = "left_out"
_LABEL_FOLDERS = ("masks", "SegmentationClass", "SegmentationObject", LEFT_OUT_FOLDER)
_LITTER = (".", "__MACOSX", "@eaDir", "$RECYCLE.BIN")  # folders


@dataclass(frozen=True)
class PhotoFile:
    path: Path
    name: str  # below the folder that was given, with forward slashes


def find_photos(paths: Sequence[Path], skip: Path | None = None) -> list[PhotoFile]:
    """The photos in `paths`, in natural order. With several paths, names start below their common folder."""
    paths = [Path(os.path.abspath(path)) for path in paths]  # noqa: PTH100 (resolve() would rename linked photos)
    for path in paths:
        if not path.exists():
            raise CrackLabError(f"{path} does not exist")
    root = common_folder(paths)
    found = {
        file for path in paths for file in (_photos_below(path, skip and skip.resolve()) if path.is_dir() else [path])
    }
    photos = [PhotoFile(file, _name_below(file, root)) for file in found]
    return sorted(photos, key=lambda photo: natural_key(photo.name))


def real_paths(files: Sequence[PhotoFile]) -> list[Path]:
    """With links among their folders resolved, so that a photo has one path however it was reached."""
    folders = {folder: folder.resolve() for folder in {file.path.parent for file in files}}
    return [folders[file.path.parent] / file.path.name for file in files]


def common_folder(paths: Sequence[Path]) -> Path:
    """The deepest folder that holds all of the absolute `paths` that are on the first one's drive."""
    folders = (path if path.is_dir() else path.parent for path in paths if path.anchor == paths[0].anchor)
    return Path(os.path.commonpath(list(folders)))


def natural_key(name: str) -> tuple[list[str | int], str]:
    """Sorts "IMG_9" before "IMG_10"."""
    return [int(part) if part.isdecimal() else part for part in re.split(r"(\d+)", name.casefold())], name


def output_stems(names: Iterable[str]) -> dict[str, str]:
    """Each name without its extension, except where that would make `a.jpg` and `a.png` collide."""
    # A project may come from somebody else, and no name in it may lead out of an output folder.
    safe = {name: re.sub(r"^/|(?<![^/])\.\.(?![^/])|[\\:]", "_", name) for name in names}
    stems = {name: str(PurePosixPath(safe[name]).with_suffix("")) for name in safe}
    uses = Counter(stem.casefold() for stem in stems.values())
    return {name: stem if uses[stem.casefold()] == 1 else safe[name] for name, stem in stems.items()}


def _name_below(file: Path, root: Path) -> str:
    name = file.relative_to(root if file.is_relative_to(root) else file.anchor).as_posix()
    return name.encode(errors="replace").decode()  # Linux allows names that are not text


def _photos_below(root: Path, skip: Path | None) -> list[Path]:
    """What CrackLab exported is a copy of a photo, and no new one, unless the folder holds nothing but that export."""
    photos, exported = list(_walk(root, skip)), {root / name for name in Manifest.of(root).files}
    return [photo for photo in photos if photo not in exported] or photos


def _walk(root: Path, skip: Path | None) -> Iterator[Path]:
    exported: set[Path] = set()
    for folder, subfolders, names in os.walk(root):
        here = Path(folder)
        if here != root and MANIFEST in names:
            if (manifest := Manifest.of(here)).is_whole_folder:
                subfolders.clear()
                continue
            exported.update(here / name for name in manifest.files)
        if {"images", "JPEGImages"} & set(subfolders) or "results.json" in names:  # labels, or an earlier analysis
            subfolders[:] = [name for name in subfolders if name not in _LABEL_FOLDERS]
        subfolders[:] = [
            name for name in subfolders if not name.startswith(_LITTER) and (here / name).resolve() != skip
        ]
        files = (here / name for name in names if not name.startswith("."))
        yield from (file for file in files if file.suffix.lower() in PHOTO_SUFFIXES and file not in exported)
