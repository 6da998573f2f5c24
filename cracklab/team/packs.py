"""Reading a pack: a ZIP file that holds a project with its photos."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import IO

import msgspec
from msgspec import Struct

from cracklab.errors import CrackLabError, ProjectError
from cracklab.imaging.discovery import PROJECT_FOLDERS
from cracklab.labels.classes import folder_name
from cracklab.project.store import DATABASE_NAME, Project
from cracklab.team.folders import PHOTOS, Meter, Progress, check_room, new_project_folder, set_modified

SUFFIX = ".cracklabpack"
FORMAT_VERSION = 1
CONTENTS = "cracklab-pack.json"
LARGEST_CONTENTS = 100_000_000  # bytes
MISSING = "it was missing when the project was packed"


class PackedPhoto(Struct, frozen=True):
    file: str
    sha256: str  # empty if the file was missing
    sidecars: tuple[str, ...] = ()  # what follows the file's stem in their names


class Contents(Struct, frozen=True):
    format: int
    name: str
    photos: dict[int, PackedPhoto]  # by id


class _Format(Struct):
    format: int


def is_pack(path: Path) -> bool:
    """By its name, or else by its content. It need not be whole."""
    if path.suffix.lower() == SUFFIX:
        return not path.is_dir()
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) == b"PK\3\4"


class Pack:
    def __init__(self, path: Path, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self.sizes = {each.filename: each.file_size for each in archive.infolist() if not each.is_dir()}
        if not {CONTENTS, DATABASE_NAME} <= self.sizes.keys() or self.sizes.pop(CONTENTS) > LARGEST_CONTENTS:
            raise ProjectError(f"{path} is not a packed CrackLab project")
        if any(each.flag_bits & 1 for each in archive.infolist()):
            raise ProjectError(f"{path} has been encrypted by another program")
        if msgspec.json.decode(text := archive.read(CONTENTS), type=_Format).format > FORMAT_VERSION:
            raise ProjectError(f"{path} was made by a newer CrackLab. Update CrackLab to open it")
        self.contents, seen = msgspec.json.decode(text, type=Contents), set[str]()
        for name in {*self.sizes, *(each for photo in self.contents.photos for each in self.files_of(photo).values())}:
            if not _is_safe(name) or name.casefold() in seen:
                raise ProjectError(f"{path} is refused, because it names a file that no pack has: {name!r}")
            seen.add(name.casefold())

    def files_of(self, photo_id: int) -> dict[str, str]:
        """The photo's own under "", and its sidecars under their endings."""
        photo = self.contents.photos[photo_id]
        stem = photo.file.removesuffix(PurePosixPath(photo.file).suffix)
        return {"": photo.file} | {ending: stem + ending for ending in photo.sidecars}

    def open(self, name: str) -> IO[bytes]:
        return self._archive.open(name)

    def extract(self, names: list[str], folder: Path, on_progress: Progress) -> None:
        check_room(folder, total := sum(self.sizes[name] for name in names))
        meter = Meter(total, on_progress)
        for name in names:
            meter.save(self.open(name), folder / name)


@contextmanager
def open_pack(path: Path) -> Iterator[Pack]:
    """Damage that only shows while it is read is explained too."""
    try:
        with zipfile.ZipFile(path) as archive:
            yield Pack(path, archive)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, msgspec.MsgspecError) as error:
        raise ProjectError(f"{path} is cut off or damaged, or is not a packed CrackLab project") from error


def unpack(path: Path, folder: Path, on_progress: Progress = lambda done: None) -> dict[str, str]:
    """Into a new or empty folder. Returns the photos that the pack lacks, each with the cause."""
    folder = folder.resolve()
    with open_pack(path) as pack, new_project_folder(folder) as staging:
        pack.extract(list(pack.sizes), staging, on_progress)
        with open_extracted(pack, staging, folder) as project:
            records = project.photos()
        places = {each.id: staging / pack.contents.photos[each.id].file for each in records}
        for record in records:
            set_modified(places[record.id], record.taken)
        return {each.name: MISSING for each in records if not places[each.id].is_file()}


@contextmanager
def open_extracted(pack: Pack, folder: Path, home: Path) -> Iterator[Project]:
    """With its photos linked to their places below `home`, whatever its own file says."""
    try:
        project = Project(folder)
    except ProjectError as error:
        raise ProjectError(str(error).replace(str(folder / DATABASE_NAME), "the project in this pack")) from error
    with project:
        if not (ids := {each.id for each in project.links()}) <= pack.contents.photos.keys():
            raise CrackLabError("the pack does not list all the photos of its project")
        with project.database.writing() as sql:
            for each in ids:
                project.link_in(sql, each, home, home / pack.contents.photos[each].file)
        yield project


def _is_safe(name: str) -> bool:
    first, *rest = name.split("/")
    is_expected = name == DATABASE_NAME or (first in (PHOTOS, *PROJECT_FOLDERS) and bool(rest))
    return is_expected and all(part == folder_name(part) for part in rest)
