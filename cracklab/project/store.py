"""A project: a folder with one SQLite file and its models. Nothing is written to or beside the photos."""

import os
import sqlite3
import zlib
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain, count
from pathlib import Path, PurePosixPath
from typing import Self

from cracklab.errors import PhotoError, ProjectError
from cracklab.imaging.discovery import PhotoFile, real_paths
from cracklab.labels.marks import Verdict
from cracklab.labels.sparse import SparseMask, unpack_tile
from cracklab.project.database import Database
from cracklab.project.document import Changes, Document
from cracklab.project.moved import find_moved
from cracklab.project.records import PhotoRecord

DATABASE_NAME = "project.cracklab"


class StaleDocument(ProjectError):
    """The photo's review was saved by somebody else after this copy was read."""


def is_project(path: Path) -> bool:
    return (path / DATABASE_NAME).is_file() or (path.name == DATABASE_NAME and path.is_file())


class Project:
    def __init__(self, path: Path, *, create: bool = False) -> None:
        if not (create or is_project(path)):
            raise ProjectError(f"{path} is not a CrackLab project")
        self.folder = (path.parent if path.name == DATABASE_NAME else path).resolve()
        self.folder.mkdir(parents=True, exist_ok=True)
        self.database = Database(self.folder / DATABASE_NAME)
        self._paths: dict[int, Path] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.database.close()

    @property
    def name(self) -> str:
        return self.setting("name") or self.folder.name

    def setting(self, name: str) -> str | None:
        with self.database.reading() as sql:
            row = sql.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
        return row[0] if row else None

    def set_settings(self, **values: str) -> None:
        with self.database.writing() as sql:
            sql.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", values.items())

    def photos(self) -> list[PhotoRecord]:
        with self.database.reading() as sql:
            rows = sql.execute("SELECT * FROM photos ORDER BY id").fetchall()
        return [self._record(row) for row in rows]

    def photo(self, photo_id: int) -> PhotoRecord:
        with self.database.reading() as sql:
            return self._record(sql.execute("SELECT * FROM photos WHERE id = ?", (photo_id,)).fetchone())

    def add_photos(self, files: Sequence[PhotoFile]) -> list[int]:
        """The id of each file, whether it is new to the project, known, or a known photo in a new place."""
        self.relink(files)
        records = self.photos()
        ids, names = {record.path: record.id for record in records}, {record.name.casefold() for record in records}
        paths = real_paths(files)
        rows = {}
        for file, path in zip(files, paths, strict=True):
            if path not in ids and path not in rows:
                names.add((name := _unused_name(file, names)).casefold())
                rows[path] = name, *self._links(path), _modified(path)
        if rows:
            with self.database.writing() as sql:
                insert = "INSERT INTO photos (name, relative_path, absolute_path, taken) VALUES (?, ?, ?, ?)"
                ids |= {path: sql.execute(insert, row).lastrowid or 0 for path, row in rows.items()}
        return [ids[path] for path in paths]

    def relink(self, files: Sequence[PhotoFile]) -> int:
        """Link the photos that are missing to those of these files that hold the same. Returns how many it found."""
        records = self.photos()
        moved = find_moved(records, files)
        names = {record.name.casefold() for record in records if record.id not in moved}
        if moved:
            with self.database.writing() as sql:
                for photo_id, file in moved.items():
                    names.add((name := _unused_name(file, names)).casefold())
                    links = dict(zip(("relative_path", "absolute_path"), self._links(file.path), strict=True))
                    _update(sql, [photo_id], {"name": name, "error": "", **links})
                    del self._paths[photo_id]
        return len(moved)

    def remove_photos(self, photo_ids: Sequence[int]) -> None:
        """With their reviews. The files themselves stay where they are."""
        with self.database.writing() as sql:
            for table, column in (("tiles", "photo"), ("reviews", "photo"), ("photos", "id")):
                sql.executemany(f"DELETE FROM {table} WHERE {column} = ?", ((each,) for each in photo_ids))

    def update_photos(self, photo_ids: Sequence[int], **columns: object) -> None:
        with self.database.writing() as sql:
            _update(sql, photo_ids, columns)

    def load(self, photo_id: int) -> Document | None:
        """None if nothing is stored about the photo's pixels yet."""
        with self.database.reading() as sql:
            query = "SELECT revision, content FROM photos JOIN reviews ON photo = id WHERE id = ?"
            head = sql.execute(query, (photo_id,)).fetchone()
            tiles = sql.execute("SELECT layer, row, column, pixels FROM tiles WHERE photo = ?", (photo_id,)).fetchall()
        try:
            return Document.decode(photo_id, head["revision"], head["content"], tiles) if head else None
        except (zlib.error, ValueError, KeyError, TypeError) as error:
            raise PhotoError("its review in the project file is damaged") from error

    def overview(self, photo_id: int, width: int, height: int) -> SparseMask:
        """What is shown over the photo, at the size of its preview. Far quicker than `load`."""
        with self.database.reading() as sql:
            query = "SELECT row, column, pixels FROM tiles WHERE photo = ? AND layer = 'overview'"
            rows = sql.execute(query, (photo_id,)).fetchall()
        with suppress(zlib.error, ValueError):  # `load` tells of the damage
            return SparseMask(width, height, {(row, column): unpack_tile(packed) for row, column, packed in rows})
        return SparseMask(width, height)

    def save(self, document: Document, changes: Changes | None = None, *, overwrite: bool = False) -> None:
        """One transaction. If it fails, the document still knows what is unsaved."""
        if overwrite:
            document.stored = {}
        changes, photo = changes or document.changes(), document.photo_id
        with self.database.writing() as sql:
            if not (row := sql.execute("SELECT revision FROM photos WHERE id = ?", (photo,)).fetchone()):
                raise ProjectError("the photo has been removed from the project")
            (revision,) = row
            if revision != document.revision and not overwrite:
                raise StaleDocument("the photo was changed in the project by another program meanwhile")
            if not document.stored:
                sql.execute("DELETE FROM tiles WHERE photo = ?", (photo,))
            removal = "DELETE FROM tiles WHERE photo = ? AND layer = ? AND row = ? AND column = ?"
            sql.executemany(removal, ((photo, *key) for key in changes.removed))
            sql.executemany(
                "INSERT OR REPLACE INTO tiles VALUES (?, ?, ?, ?, ?)", ((photo, *t) for t in changes.written)
            )
            sql.execute("INSERT OR REPLACE INTO reviews VALUES (?, ?)", (photo, changes.content))
            _update(sql, [photo], changes.columns | {"revision": revision + 1})
            sql.execute(
                "UPDATE photos SET turn = 1 + (SELECT coalesce(max(turn), 0) FROM photos)"
                " WHERE id = ? AND turn IS NULL AND (corrected OR verdict = ?)",
                (photo, Verdict.APPROVED.value),
            )
        document.revision, document.stored, document.facts = revision + 1, changes.layers, {}

    def _links(self, path: Path) -> tuple[bytes, bytes]:
        relative = path
        with suppress(ValueError):  # Windows has no relative path to another drive
            relative = Path(os.path.relpath(path, self.folder))
        return os.fsencode(relative.as_posix()), os.fsencode(path)

    def _record(self, row: sqlite3.Row) -> PhotoRecord:
        columns = dict(row)
        relative, absolute = (os.fsdecode(columns.pop(name)) for name in ("relative_path", "absolute_path"))
        if row["id"] not in self._paths:
            # The project may have moved with its photos, or without them.
            beside = os.path.normpath(self.folder / relative)
            self._paths[row["id"]] = Path(beside if beside == absolute or Path(beside).exists() else absolute)
        flaws = tuple(filter(None, row["flaws"].split(",")))
        columns.update(flaws=flaws, verdict=Verdict(row["verdict"]), corrected=bool(row["corrected"]))
        return PhotoRecord(path=self._paths[row["id"]], **columns)


def _update(sql: sqlite3.Connection, photo_ids: Sequence[int], columns: dict[str, object]) -> None:
    assignments = ", ".join(f"{column} = ?" for column in columns)
    sql.executemany(f"UPDATE photos SET {assignments} WHERE id = ?", ((*columns.values(), each) for each in photo_ids))


def _unused_name(file: PhotoFile, used: set[str]) -> str:
    """Two flights both start at 0001.jpg. The second one's names get its folder in front."""
    folder = file.path.parents[len(PurePosixPath(file.name).parts) - 1].name or "photos"
    candidates = chain([file.name, f"{folder}/{file.name}"], (f"{folder} {n}/{file.name}" for n in count(2)))
    return next(name for name in candidates if name.casefold() not in used)


def _modified(path: Path) -> float:
    with suppress(OSError):
        return path.stat().st_mtime
    return 0.0
