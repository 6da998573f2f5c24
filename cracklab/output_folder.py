"""A folder that CrackLab writes into. A list of what it wrote there tells its own files from anybody else's."""

import hashlib
import shutil
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
from msgspec import Struct, field

from cracklab.errors import CrackLabError
from cracklab.files import move_file, write_file

MANIFEST = ".cracklab-export"


class Written(Struct):
    source: str  # the project that it came from
    formats: set[str]  # exports in several formats share their photos
    sha256: str  # empty while it is being written


class Manifest(Struct):
    files: dict[str, Written] = field(default_factory=dict)  # by their names below the folder
    is_whole_folder: bool = False  # an empty file says this

    @classmethod
    def of(cls, folder: Path) -> "Manifest":
        with suppress(OSError, msgspec.MsgspecError):  # without a list, nothing there is CrackLab's to replace
            content = (folder / MANIFEST).read_bytes()
            return msgspec.json.decode(content, type=cls) if content else cls(is_whole_folder=True)
        return cls()


class OutputFolder:
    def __init__(self, folder: Path, form: str, source: str = "") -> None:
        """`source` is the mark of the project that is exported."""
        self.folder, self._form = folder, form
        self._source = source
        self._manifest = Manifest.of(folder)

    def own_files(self) -> set[str]:
        """From an earlier export of this project in this format."""
        files = self._manifest.files.items()
        return {name for name, file in files if file.source == self._source and self._form in file.formats}

    def check(self, names: Iterable[str]) -> None:
        """Raises unless each of these files is missing, or is still as CrackLab wrote it for this project."""
        for name in (name for name in names if (self.folder / name).exists()):
            path, file = self.folder / name, self._manifest.files.get(name)
            if not (file and path.is_file() and path.resolve().is_relative_to(self.folder.resolve())):
                cause = "CrackLab has no record of writing"
            elif file.source != self._source:
                cause = "belongs to another project or command"
            elif file.sha256 not in ("", _sha256(path)):
                cause = "has been changed since CrackLab wrote it"
            else:
                continue
            raise CrackLabError(f"this would overwrite {path}, which {cause}. Choose another folder, or move that away")

    def claim(self, names: Iterable[str]) -> None:
        """Before they are written, so that what a kill leaves behind is on the list."""
        for name in names:
            earlier = self._manifest.files.get(name)
            formats = earlier.formats if earlier and earlier.source == self._source else set()
            self._manifest.files[name] = Written(self._source, formats | {self._form}, "")
        self._save()

    def settle(self, names: Iterable[str]) -> None:
        """Record these files as they are now."""
        for name in names:
            if (path := self.folder / name).is_file():
                self._manifest.files[name].sha256 = _sha256(path)
            else:
                del self._manifest.files[name]
        self._save()

    @contextmanager
    def replacing(self) -> Iterator[Path]:
        """Yield an empty folder whose files take the place of the earlier export. A failure leaves none of them."""
        existed, staging = self.folder.exists(), self.folder / f".{self._form}-{self._source}.part"
        self.check(self.own_files())
        shutil.rmtree(staging, ignore_errors=True)  # a kill may have left it
        staging.mkdir(parents=True)
        try:
            yield staging
            files = (path for path in staging.rglob("*") if path.is_file())
            self.move_in(staging, sorted(path.relative_to(staging).as_posix() for path in files), self.own_files())
        finally:
            shutil.rmtree(staging, ignore_errors=True)
            if not (existed or any(self.folder.iterdir())):
                self.folder.rmdir()

    def move_in(self, staging: Path, names: Collection[str], earlier: set[str]) -> None:
        """These files below `staging` take the place of the `earlier` ones, which are among its own."""
        stale = earlier.difference(names)
        self.check([*names, *stale])
        self.claim(names)
        self._remove(stale)
        for name in names:
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            move_file(staging / name, self.folder / name)
        self.settle(names)

    def _remove(self, names: Collection[str]) -> None:
        for name in names:
            (formats := self._manifest.files[name].formats).remove(self._form)
            if not formats:
                del self._manifest.files[name]
                if (path := self.folder / name).is_file():
                    path.unlink()
                    with suppress(OSError):  # as far as its folders are empty now
                        for parent in Path(name).parents[:-1]:
                            (self.folder / parent).rmdir()

    def _save(self) -> None:
        write_file(self.folder / MANIFEST, msgspec.json.encode(self._manifest, order="sorted"))


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
