"""Where CrackLab keeps its own files, and how it writes them."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from cracklab.errors import CrackLabError

HOME_VARIABLE = "CRACKLAB_HOME"


class InUseError(CrackLabError, OSError):
    """A file cannot be replaced."""


def data_folder() -> Path:
    return Path(os.environ.get(HOME_VARIABLE) or platformdirs.user_data_path("CrackLab", appauthor=False))


def cache_folder() -> Path:
    if os.environ.get(HOME_VARIABLE):
        return data_folder() / "cache"
    return platformdirs.user_cache_path("CrackLab", appauthor=False)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a temporary path that replaces `path` on success, so that nobody sees half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{uuid.uuid4().hex[:12]}.part{path.suffix}")
    try:
        yield temporary
        move_file(temporary, path)
    finally:
        temporary.unlink(missing_ok=True)


def write_file(path: Path, content: bytes, *, durable: bool = False) -> None:
    """A `durable` file is on the disk when this returns, so a record of it cannot outlive it in a power cut."""
    with replacing(path) as temporary, temporary.open("wb") as file:
        file.write(content)
        if durable:
            file.flush()
            os.fsync(file.fileno())


def move_file(file: Path, target: Path) -> None:
    try:
        file.replace(target)
    except PermissionError as error:
        raise InUseError(
            f"{target} is open in another program, such as Excel, or is read-only. Close it and try again"
        ) from error
