"""Writing a project's files to another place: names that every system takes, enough room, and no half results."""

import os
import shutil
import unicodedata
import uuid
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path, PurePosixPath
from typing import IO

from cracklab.errors import CrackLabError
from cracklab.imaging.discovery import PROJECT_FOLDERS
from cracklab.labels.classes import folder_name
from cracklab.project.records import PhotoRecord
from cracklab.project.store import DATABASE_NAME, Project

PHOTOS = "photos"  # in a project's folder, for those that came with it
CACHES = "sightings"
CHUNK_BYTES = 1 << 20
LONGEST_PART = 200  # bytes of a name, which leaves room for a number and an extension
Progress = Callable[[float], None]  # gets the share done, and may raise to cancel


class Meter:
    """Copies streams, and tells how far it has come."""

    def __init__(self, total_bytes: int, on_progress: Progress) -> None:
        self._total, self._done, self._on_progress = max(1, total_bytes), 0, on_progress

    def copy(self, source: IO[bytes], *writers: Callable[[bytes], object]) -> None:
        while chunk := source.read(CHUNK_BYTES):
            for write in writers:
                write(chunk)
            self._done += len(chunk)
            self._on_progress(min(1, self._done / self._total))

    def save(self, source: IO[bytes], target: Path) -> None:
        """As a new file, which is on the disk before any record of it is."""
        target.parent.mkdir(parents=True, exist_ok=True)
        with source, target.open("xb") as file:
            self.copy(source, file.write)
            file.flush()
            os.fsync(file.fileno())


def set_modified(photo: Path, seconds: float) -> None:
    """A file's time dates a photo whose camera has not."""
    with suppress(OSError, OverflowError):
        os.utime(photo, (seconds, seconds))


def check_room(folder: Path, needed_bytes: int) -> None:
    folder = next(each for each in (folder.absolute(), *folder.absolute().parents) if each.exists())
    if (free := shutil.disk_usage(folder).free) < needed_bytes:
        raise CrackLabError(f"this needs {needed_bytes / 1e6:,.0f} MB, and {folder} has only {free / 1e6:,.0f} MB free")


def check_unused(folder: Path) -> None:
    if folder.exists() and not (folder.is_dir() and all(each.name.startswith(".") for each in folder.iterdir())):
        raise CrackLabError(f"{folder} already holds something. Choose a new or an empty folder")


def unused_path(wanted: Path, suffix: str = "") -> Path:
    """Any number goes in front of the `suffix`."""
    stem = wanted.name.removesuffix(suffix)
    offered = (wanted.with_name(f"{stem} {number}{suffix}") if number > 1 else wanted for number in count(1))
    return next(each for each in offered if not each.exists())


@contextmanager
def new_project_folder(folder: Path, then: Callable[[], object] = lambda: None) -> Iterator[Path]:
    """Yield a hidden folder whose content becomes that of `folder`. If that or `then` fails, nothing is left."""
    check_unused(folder)
    existed, moved = folder.exists(), list[str]()
    folder.mkdir(parents=True, exist_ok=True)
    (staging := folder / f".{uuid.uuid4().hex[:12]}.part").mkdir()
    try:
        yield staging
        check_unused(folder)
        for name in sorted((each.name for each in staging.iterdir()), key=DATABASE_NAME.__eq__):  # a project at last
            moved.append((staging / name).rename(folder / name).name)
        then()
    except BaseException:
        for name in reversed(moved):
            (folder / name).rename(staging / name)
        raise
    finally:
        shutil.rmtree(staging, ignore_errors=True)
        if not (existed or any(folder.iterdir())):
            folder.rmdir()


def own_files(project: Project, *, caches: bool) -> dict[str, Path]:
    """Its models and drawings, by their names below its folder."""
    folders = (project.folder / name for name in PROJECT_FOLDERS if caches or name != CACHES)
    files = (file for folder in folders for file in sorted(folder.rglob("[!.]*")) if file.is_file())
    return {file.relative_to(project.folder).as_posix(): file for file in files}


def sidecars_of(photo: Path) -> dict[str, Path]:
    """The files that give it a georeference, each by what follows the stem in its name."""
    suffix = photo.suffix.lower()
    endings = (f"{suffix[:2]}{suffix[-1:]}w", f"{suffix}w", ".wld", ".prj")
    names = {each: (each, each.upper()) for each in endings} | {(aux := f"{photo.suffix}.aux.xml"): (aux,)}
    files = ((ending, photo.with_name(photo.stem + each)) for ending, own in names.items() for each in own)
    return {ending: file for ending, file in files if file.is_file()}


def portable(part: str) -> str:
    """One part of a path, as Windows, macOS and Linux can all store it."""
    part = unicodedata.normalize("NFC", part.encode(errors="replace").decode())
    stem, suffix = os.path.splitext(part) if len(part.rpartition(".")[2]) < 9 else (part, "")  # noqa: PTH122
    return folder_name(stem.encode()[:LONGEST_PART].decode(errors="ignore") + suffix)


def photo_places(
    records: Iterable[PhotoRecord], is_taken: Callable[[str], bool] = lambda name: False
) -> dict[int, str]:
    """For each photo's file below a project's folder. No two differ only in letter case."""
    places, used, spellings = dict[int, str](), set[str](), dict[str, str]()
    for record in records:
        *folders, leaf = (record.name if record.folder else f"{record.path.parent.name}/{record.name}").split("/")
        folder, file = PHOTOS, PurePosixPath(portable(leaf))
        for part in map(portable, folders):
            folder = spellings.setdefault(f"{folder}/{part}".casefold(), f"{folder}/{part}")
        stem = spellings.setdefault(f"{folder}/{file.stem}".casefold(), f"{folder}/{file.stem}")  # for its sidecars
        offered = (f"{stem}{f' ({number})' * (number > 1)}{file.suffix}" for number in count(1))
        places[record.id] = next(each for each in offered if each.casefold() not in used and not is_taken(each))
        used.add(places[record.id].casefold())
    return places


def element_at(record: PhotoRecord, name: str, path: PurePosixPath | Path) -> str:
    """What has to be set for the photo to keep its element under this name and path."""
    return record.set_element or record.element * (record.element != (name.rpartition("/")[0] or path.parent.name))
