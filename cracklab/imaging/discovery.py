"""Finding the photos among files and folders, and naming them."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path, PurePosixPath

from cracklab.errors import CrackLabError
from cracklab.imaging.label_pictures import find_label_pictures
from cracklab.imaging.names import PHOTO_SUFFIXES
from cracklab.output_folder import MANIFEST, Manifest
from cracklab.wording import counted

AREAS_FOLDER, LEFT_OUT_FOLDER = "areas", "left_out"
DATABASE_NAME = "project.cracklab"  # it makes its folder a project
PROJECT_FOLDERS = "drawings", "models", "sightings"
UNSUPPORTED = {
    "video": "mp4 mov avi mkv m4v mts m2ts mpg mpeg wmv webm 3gp insv",
    "raw file": "dng cr2 cr3 crw nef nrw arw sr2 srf raf orf rw2 rwl pef srw x3f 3fr fff iiq gpr raw",
    "other picture": "jp2 j2k jxl jxr psd psb exr hdr ecw sid pgm ppm tga insp",
}
_KINDS = {f".{ending}": kind for kind, endings in UNSUPPORTED.items() for ending in endings.split()}
_LABEL_PICTURE, _UNREADABLE = "label picture", "unreadable folder"
_LABEL_FOLDERS = ("masks", AREAS_FOLDER, "SegmentationClass", "SegmentationObject", LEFT_OUT_FOLDER)
_LITTER = (".", "__MACOSX", "@eaDir", "$RECYCLE.BIN", "System Volume Information")  # folders


@dataclass(frozen=True)
class PhotoFile:
    path: Path
    name: str  # below the folder that was given, with forward slashes


@dataclass(frozen=True)
class Search:
    photos: list[PhotoFile]
    passed_over: dict[str, str]  # by name, what kind of thing it is
    projects: tuple[Path, ...] = ()  # the folders of those that lie among the photos

    def notice(self, *, label_pictures: bool = True, most_named: int = 10) -> str:
        """What was passed over, in a line for each kind."""
        sentences = []
        for kind in sorted(set(self.passed_over.values()) - {_LABEL_PICTURE * (not label_pictures)}):
            names = [name for name, own in self.passed_over.items() if own == kind]
            named = ", ".join(names[:most_named]) + f" and {len(names) - most_named:,} more" * (len(names) > most_named)
            lead = "Not supported" if kind in UNSUPPORTED else "Passed over"
            sentences.append(f"{lead}: {counted(len(names), kind)}{f' ({named})' * bool(most_named)}.")
        return "\n".join(sentences)

    def require_photos(
        self, where: Path, tell: Callable[[str], None] = lambda text: None, *, label_pictures: bool = True
    ) -> list[PhotoFile]:
        """`tell` gets the notice, if there is one."""
        if not self.photos:
            raise CrackLabError(f"there are no photos in {where}" + f". {self.notice()}" * bool(self.passed_over))
        if notice := self.notice(label_pictures=label_pictures):
            tell(notice)
        return self.photos


def find_photos(paths: Sequence[Path], skip: Path | None = None) -> list[PhotoFile]:
    return search(paths, skip).photos


def search(paths: Sequence[Path], skip: Path | None = None) -> Search:
    """The photos in `paths`, in natural order. With several paths, names start below their common folder."""
    paths = [Path(os.path.abspath(path)) for path in paths]  # noqa: PTH100 (resolve() would rename linked photos)
    for path in paths:
        if not path.exists():
            raise CrackLabError(f"{path} does not exist")
    root, named = common_folder(paths), {path for path in paths if not path.is_dir()}
    others: dict[Path, str] = {}
    found = {file for path in set(paths) - named for file in _photos_below(path, skip and skip.resolve(), others)}
    projects = tuple(sorted(file.parent for file in others if file.name == DATABASE_NAME))
    others = {file: kind for file, kind in others.items() if file.name != DATABASE_NAME}
    others |= dict.fromkeys(find_label_pictures(found | named) - named, _LABEL_PICTURE)
    prefix = cache(partial(_folder_below, root))
    # Linux allows names that are not text.
    names = {f: (prefix(f.parent) + f.name).encode(errors="replace").decode() for f in (*found, *named, *others)}
    files = sorted(names, key=lambda file: natural_key(names[file]))
    return Search(
        [PhotoFile(file, names[file]) for file in files if file in named or file not in others],
        {names[file]: others[file] for file in files if file in others and file not in named},
        projects,
    )


def walk(root: Path, on_error: Callable[[OSError], None] | None = None) -> Iterator[tuple[Path, list[str], list[str]]]:
    """As `os.walk`, in order, without litter, and through links. It visits each folder once."""
    real_root, seen = root.resolve(), set[Path]()

    def is_detour(folder: Path) -> bool:
        real = folder.resolve()
        return folder.is_symlink() and (real.is_relative_to(real_root) or real_root.is_relative_to(real))

    for folder, subfolders, names in os.walk(root, onerror=on_error, followlinks=True):
        if (real := (here := Path(folder)).resolve()) in seen:
            subfolders.clear()
            continue
        seen.add(real)
        subfolders[:] = [
            name for name in sorted(subfolders) if not (name.startswith(_LITTER) or is_detour(here / name))
        ]
        yield here, subfolders, sorted(name for name in names if not name.startswith("."))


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


def _folder_below(root: Path, folder: Path) -> str:
    return "".join(
        f"{part}/" for part in folder.relative_to(root if folder.is_relative_to(root) else folder.anchor).parts
    )


def _photos_below(root: Path, skip: Path | None, others: dict[Path, str]) -> list[Path]:
    """What CrackLab exported is a copy of a photo, and no new one, unless the folder holds nothing but that export."""
    photos, exported = list(_walk_photos(root, skip, others)), {root / name for name in Manifest.of(root).files}
    return [photo for photo in photos if photo not in exported] or photos


def _walk_photos(root: Path, skip: Path | None, others: dict[Path, str]) -> Iterator[Path]:
    """`others` gets what a user might take for photos too, and the files of projects."""
    exported: set[Path] = set()
    for here, subfolders, names in walk(root, lambda error: others.update({Path(error.filename): _UNREADABLE})):
        if here != root and (here / MANIFEST).is_file():
            if (manifest := Manifest.of(here)).is_whole_folder:
                subfolders.clear()
                continue
            exported.update(here / name for name in manifest.files)
        if {"images", "JPEGImages"} & set(subfolders) or "results.json" in names:  # labels, or an earlier analysis
            subfolders[:] = [name for name in subfolders if name not in _LABEL_FOLDERS]
        if DATABASE_NAME in names:
            others[here / DATABASE_NAME] = "project"
            subfolders[:] = [name for name in subfolders if name not in PROJECT_FOLDERS]
        subfolders[:] = [name for name in subfolders if (here / name).resolve() != skip]
        for file in (here / name for name in names):
            if (suffix := file.suffix.lower()) in PHOTO_SUFFIXES and file not in exported:
                yield file
            elif suffix in _KINDS or not (suffix or file.exists()):  # the link to a drive that is unplugged
                others[file] = _KINDS.get(suffix, _UNREADABLE)
