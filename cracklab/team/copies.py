"""The two sides of a merge. The other one is a project or a pack, and is never written to."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import IO, Any

import msgspec

from cracklab.errors import CrackLabError, PhotoError
from cracklab.imaging.photo import content_hash
from cracklab.project import classes, write_ups
from cracklab.project.facts import SETTINGS, facts_of_setting, without_blanks
from cracklab.project.lineage import Subject, Topic, read_versions
from cracklab.project.location import find_project
from cracklab.project.records import PhotoRecord
from cracklab.project.reviews import Reviews
from cracklab.project.store import DATABASE_NAME, Project
from cracklab.review.state import ReviewState
from cracklab.surfaces.layout import Layout
from cracklab.team.folders import sidecars_of
from cracklab.team.packs import Pack, is_pack, open_extracted, open_pack


class Copy:
    """A project as one transaction sees it."""

    def __init__(self, project: Project, sql: Connection) -> None:
        self.project, self.sql, self.reviews = project, sql, Reviews(project)
        self.records = {each.id: each for each in project.photos_in(sql)}
        self.versions = read_versions(sql)
        self.classes = classes.decoded(self.setting(classes.SETTING))
        self.layout = Layout()
        with suppress(msgspec.MsgspecError):  # it is made again
            self.layout = msgspec.json.decode(self.setting("layout") or "{}", type=Layout)
        self.facts: dict[Subject, Any] = without_blanks(
            {(Topic.ELEMENT, each.id): each.set_element for each in self.records.values()}
            | {(Topic.VISIT, each.id): each.visit for each in self.records.values()}
        )
        self.facts |= write_ups.as_facts(write_ups.decoded(self.setting(write_ups.SETTING), [*self.records.values()]))
        for name in SETTINGS:
            self.facts |= facts_of_setting(name, self.setting(name))

    def setting(self, name: str) -> str | None:
        return self.project.setting_in(self.sql, name)

    def keys_of(self, topic: Topic) -> list[Any]:
        """Of the things that it has or has had."""
        return sorted({each[1] for each in (*self.facts, *self.versions) if each[0] == topic})

    def state(self, photo_id: int) -> ReviewState:
        return self.reviews.state_in(self.sql, photo_id)

    def stored_state(self, photo_id: int) -> list[bytes]:
        return [each for (each,) in self.sql.execute("SELECT state FROM reviews WHERE photo = ?", (photo_id,))]

    def corrections(self, photo_id: int) -> list[tuple[Any, ...]]:
        """Packed tiles, each with its class in front."""
        query = "SELECT class, row, column, pixels FROM tiles WHERE photo = ? AND layer = 'corrections'"
        return list(map(tuple, self.sql.execute(query, (photo_id,))))

    def unused_photo_id(self) -> int:
        return 1 + int(self.sql.execute("SELECT total(seq) FROM sqlite_sequence WHERE name = 'photos'").fetchone()[0])


class Other:
    def __init__(self, project: Project, pack: Pack | None, place: Path) -> None:
        self.project, self._pack, self.name, self.place = project, pack, project.name, place

    def hash_of(self, record: PhotoRecord) -> str:
        return record.content_hash or (self._pack.contents.photos[record.id].sha256 if self._pack else hash_of(record))

    def holds(self, record: PhotoRecord) -> bool:
        """Whether the photo's file is part of it, and so has to be copied."""
        return record.path.is_relative_to(self.project.folder)

    def files_of(self, record: PhotoRecord) -> dict[str, int]:
        """The sizes of the photo, under "", and of its sidecars. Nothing if it is missing."""
        if pack := self._pack:
            return {end: pack.sizes[name] for end, name in pack.files_of(record.id).items() if name in pack.sizes}
        return {end: file.stat().st_size for end, file in _files_of(record).items() if file.is_file()}

    def open(self, record: PhotoRecord, ending: str) -> IO[bytes]:
        pack = self._pack
        return pack.open(pack.files_of(record.id)[ending]) if pack else _files_of(record)[ending].open("rb")


@contextmanager
def open_other(path: Path, project: Project) -> Iterator[Other]:
    """As it is now, whatever is written to it later. A pack's photos stay in it."""
    with ExitStack() as stack:
        if pack := stack.enter_context(open_pack(path)) if is_pack(path) else None:
            scratch = Path(stack.enter_context(tempfile.TemporaryDirectory())).resolve()
            needed = [name for name in pack.sizes if name == DATABASE_NAME or name.startswith("drawings/")]
            pack.extract(needed, scratch, lambda done: None)
            other = stack.enter_context(open_extracted(pack, scratch, scratch))
        else:
            other = stack.enter_context(Project(find_project(path), upgrade=False))
            if other.database.path.samefile(project.database.path):
                raise CrackLabError("a project cannot be joined with itself")
            other.database.upgrade_copy()
        yield Other(other, pack, path if pack else other.folder)


def hash_of(record: PhotoRecord) -> str:
    """Empty if it is not known, and the file cannot be read."""
    with suppress(PhotoError):
        return record.content_hash or content_hash(record.path)
    return ""


def _files_of(record: PhotoRecord) -> dict[str, Path]:
    return {"": record.path} | sidecars_of(record.path)
