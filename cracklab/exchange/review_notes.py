"""What no label format can say: whether an engineer approved a photo's labels, and which areas were left out."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import msgspec
from msgspec import Struct

from cracklab.errors import CrackLabError
from cracklab.exchange.annotations import Entry, ReviewNote
from cracklab.files import write_file

PATTERN = "cracklab-*.json"


class _File(Struct):
    labels: tuple[str, ...]  # the files and folders beside it that it speaks for
    photos: dict[str, ReviewNote]  # by their names


def file_name(form: str) -> str:
    return PATTERN.replace("*", form)


def write(path: Path, labels: Sequence[str], photos: Mapping[str, ReviewNote]) -> None:
    write_file(path, msgspec.json.encode(_File(tuple(labels), dict(photos))))


def photos_in(path: Path) -> dict[str, ReviewNote]:
    return _load(path).photos if path.is_file() else {}


def read(labels: Path, files: Sequence[Path]) -> Iterator[Entry]:
    """The notes that speak for `labels`: among the `files` below it, or in a folder above it."""
    above = (file for folder in labels.parents[:3] for file in folder.glob(PATTERN))
    for path in (*(file for file in files if file.match(PATTERN)), *above):
        content = _load(path)
        if path.is_relative_to(labels) or any(labels.is_relative_to(path.parent / each) for each in content.labels):
            yield from (Entry(str(path), name, (name,), note=note, file=path) for name, note in content.photos.items())


def _load(path: Path) -> _File:
    try:
        return msgspec.json.decode(path.read_text("utf-8-sig"), type=_File)
    except (msgspec.MsgspecError, UnicodeDecodeError) as error:
        raise CrackLabError(f"{path} is damaged. Without that file, all labels beside it count as approved") from error
