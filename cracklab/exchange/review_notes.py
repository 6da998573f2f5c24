"""What no label format can say: whether an engineer approved a photo's labels, and what they leave unknown."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

import msgspec
from msgspec import UNSET, Struct, UnsetType

from cracklab.errors import CrackLabError
from cracklab.exchange.annotations import Entry, ExportedClass, ReviewNote
from cracklab.files import write_file
from cracklab.imaging.discovery import AREAS_FOLDER

PATTERN = "cracklab-*.json"


class _File(Struct):
    labels: tuple[str, ...]  # the files and folders beside it that it speaks for
    photos: dict[str, ReviewNote]  # by their names
    classes: tuple[ExportedClass, ...] | UnsetType = UNSET


def file_name(form: str) -> str:
    return PATTERN.replace("*", form)


def write(
    path: Path, labels: Sequence[str], photos: Mapping[str, ReviewNote], classes: Sequence[ExportedClass] = ()
) -> None:
    with_areas = (*labels, AREAS_FOLDER) if classes and "masks" in labels else tuple(labels)
    write_file(path, msgspec.json.encode(_File(with_areas, dict(photos), tuple(classes) or UNSET)))


def add(
    path: Path, labels: Sequence[str], photos: Mapping[str, ReviewNote], classes: Iterable[ExportedClass] = ()
) -> None:
    """What the file says of other photos and classes stays."""
    old = _load(path) if path.is_file() else _File((), {})
    by_title = {each.title: each for each in (*(old.classes or ()), *classes)}
    write(path, labels, old.photos | dict(photos), list(by_title.values()))


def read(labels: Path, files: Sequence[Path]) -> Iterator[Entry]:
    """The notes that speak for `labels`: among the `files` below it, or in a folder above it."""
    above = (file for folder in labels.parents[:3] for file in folder.glob(PATTERN))
    for path in (*(file for file in files if file.match(PATTERN)), *above):
        content = _load(path)
        if path.is_relative_to(labels) or any(labels.is_relative_to(path.parent / each) for each in content.labels):
            for name, note in content.photos.items():
                yield Entry(str(path), name, (name,), note=note, file=path, exported=content.classes or ())


def _load(path: Path) -> _File:
    try:
        return msgspec.json.decode(path.read_text("utf-8-sig"), type=_File)
    except (msgspec.MsgspecError, UnicodeDecodeError) as error:
        raise CrackLabError(f"{path} is damaged. Without that file, all labels beside it count as approved") from error
