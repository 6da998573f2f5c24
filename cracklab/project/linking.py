"""How a project links to files, and how it names its photos."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import chain, count
from pathlib import Path, PurePosixPath

from cracklab.imaging.discovery import PhotoFile
from cracklab.project.records import PhotoLink


def stored_paths(folder: Path, path: Path) -> tuple[bytes, bytes]:
    """How the project in `folder` links to a file: relative to itself, and absolutely."""
    relative = path
    with suppress(ValueError):  # Windows has no relative path to another drive
        relative = Path(os.path.relpath(path, folder))
    return os.fsencode(relative.as_posix()), os.fsencode(path)


def linked_path(folder: Path, relative: bytes, absolute: bytes) -> Path:
    """The project may have moved with its photos, or without them. One in a pack has no absolute paths."""
    beside, far = os.path.normpath(folder / os.fsdecode(relative)), os.fsdecode(absolute)
    return Path(beside if far in ("", beside) or Path(beside).exists() else far)


def unused_names(files: Sequence[PhotoFile], known: Iterable[PhotoLink], *, alike: bool = False) -> list[str]:
    """Two flights both start at 0001.jpg. The second one's names get its folder in front: with `alike`, all of them."""
    used, names = {link.name.casefold() for link in known}, []
    may_be_bare = not alike or used.isdisjoint(file.name.casefold() for file in files)
    for file in files:
        above = file.path.parents[len(PurePosixPath(file.name).parts) - 1 :]
        folder = (above and above[0].name.encode(errors="replace").decode()) or "photos"
        folders = chain([""] * may_be_bare, [f"{folder}/"], (f"{folder} {n}/" for n in count(2)))
        names.append(next(name for each in folders if (name := each + file.name).casefold() not in used))
        used.add(names[-1].casefold())
    return names
