"""A project: a folder with one SQLite file and its models. It links to its photos, and never writes to them."""

import hashlib
import secrets
import shutil
import sqlite3
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Self

import msgspec

from cracklab.errors import PhotoError, ProjectError
from cracklab.imaging.discovery import DATABASE_NAME as DATABASE_NAME
from cracklab.imaging.discovery import PhotoFile, real_paths
from cracklab.measure.scale import Scale
from cracklab.project import lineage
from cracklab.project.database import Database
from cracklab.project.facts import facts_of_setting
from cracklab.project.lineage import Topic
from cracklab.project.linking import linked_path, stored_paths, unused_names
from cracklab.project.moved import find_moved
from cracklab.project.records import PhotoLink, PhotoRecord
from cracklab.review.state import Verdict

MOVED_NAME = "project.moved"  # in the folder that a project has left, and it says where to
_PHOTO_COLUMNS = (
    *((table, "photo") for table in ("tiles", "reviews", "compared", "defects")),
    ("links", "first"),
    ("links", "second"),
    ("photos", "id"),
)


def is_project(path: Path) -> bool:
    """Also the place that one was moved from."""
    return any((_folder_of(path) / name).is_file() for name in (DATABASE_NAME, MOVED_NAME))


def project_home(path: Path) -> Path:
    """The project's folder, after any moves."""
    folder, left = _folder_of(path).resolve(), set[Path]()
    while (note := folder / MOVED_NAME).is_file():
        left.add(folder)
        relative, _, absolute = note.read_bytes().partition(b"\n")
        target = linked_path(folder, relative, absolute).resolve()
        if target in left or not is_project(target):
            raise ProjectError(
                f"the project was moved to {target}, and is not there now. Connect that drive, or open the project "
                f"where it is. To begin a new one, delete {note}"
            )
        folder = target
    return folder


class Project:
    """Its photos and settings. What is found in the photos belongs to `Reviews`."""

    def __init__(self, path: Path, *, create: bool = False, upgrade: bool = True) -> None:
        if not (create or is_project(path)):
            raise ProjectError(f"{path} is not a CrackLab project")
        self.folder = project_home(path)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.database = Database(self.folder / DATABASE_NAME, upgrade=upgrade)
        self.sitting = secrets.token_hex(6)  # marks the work that is done until it is closed
        self._paths: dict[tuple[bytes, bytes], Path] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.database.close()

    @property
    def name(self) -> str:
        return self.setting("name") or self.folder.name

    @property
    def export_mark(self) -> str:
        """By which it knows its earlier exports. It keeps it when it is moved."""
        return self.setting("export_mark") or hashlib.sha256(bytes(self.folder)).hexdigest()[:16]

    def setting(self, name: str) -> str | None:
        with self.database.reading() as sql:
            return self.setting_in(sql, name)

    def setting_in(self, sql: sqlite3.Connection, name: str) -> str | None:
        row = sql.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
        return row[0] if row else None

    def set_settings(self, **values: str) -> None:
        with self.database.writing() as sql:
            for name, value in values.items():
                self.set_setting_in(sql, name, value)

    def set_setting_in(self, sql: sqlite3.Connection, name: str, value: str) -> None:
        lineage.note_changes(sql, facts_of_setting(name, self.setting_in(sql, name)), facts_of_setting(name, value))
        sql.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, value))

    def change_setting(self, name: str, change: Callable[[str | None], str]) -> str:
        """In one transaction, so that no other program's change is lost. Returns the new value."""
        with self.database.writing() as sql:
            self.set_setting_in(sql, name, value := change(self.setting_in(sql, name)))
        return value

    def photos(self) -> list[PhotoRecord]:
        with self.database.reading() as sql:
            return self.photos_in(sql)

    def photos_in(self, sql: sqlite3.Connection) -> list[PhotoRecord]:
        return [self._record(row) for row in sql.execute("SELECT * FROM photos ORDER BY id").fetchall()]

    def photo(self, photo_id: int) -> PhotoRecord:
        with self.database.reading() as sql:
            return self.record_in(sql, photo_id)

    def record_in(self, sql: sqlite3.Connection, photo_id: int) -> PhotoRecord:
        if not (records := self.records_in(sql, [photo_id])):
            raise PhotoError("it has been removed from the project")
        return records[0]

    def records_in(self, sql: sqlite3.Connection, photo_ids: Collection[int]) -> list[PhotoRecord]:
        rows = (sql.execute("SELECT * FROM photos WHERE id = ?", (each,)).fetchone() for each in sorted(photo_ids))
        return [self._record(row) for row in rows if row]

    def links(self) -> list[PhotoLink]:
        with self.database.reading() as sql:
            return self._links_in(sql)

    def add_photos(
        self, files: Sequence[PhotoFile], visit: str = "", dates: Mapping[int, str] | None = None
    ) -> list[int]:
        """The id of each file, whether it is new to the project, known, or a known photo in a new place.

        New photos join `visit`; else that of the other photos in their folder; else the latest. In the same
        transaction, the photos in `dates` get those visits.
        """
        self.relink(files, visit)
        paths, ids = real_paths(files), {link.path: link.id for link in self.links()}
        new = {path: (file, _modified(path)) for file, path in zip(files, paths, strict=True) if path not in ids}
        if new or dates:
            with self.database.writing() as sql:
                self.set_visits_in(sql, dates or {})
                links = self._links_in(sql)  # again, now that no other program can add the same photos
                ids, visits = {link.path: link.id for link in links}, dict(sql.execute("SELECT id, visit FROM photos"))
                in_folder = {link.path.parent: visits[link.id] for link in sorted(links, key=lambda e: visits[e.id])}
                latest, new = max(visits.values(), default=""), {p: own for p, own in new.items() if p not in ids}
                names = unused_names([file for file, _ in new.values()], links, alike=bool(visit))
                for (path, (_, modified)), name in zip(new.items(), names, strict=True):
                    ids[path] = self.insert_photo(
                        sql, path, name=name, taken=modified, visit=visit or in_folder.get(path.parent, latest)
                    )
        return [ids[path] for path in paths]

    def insert_photo(self, sql: sqlite3.Connection, path: Path, **columns: object) -> int:
        columns["relative_path"], columns["absolute_path"] = stored_paths(self.folder, path)
        insert = f"INSERT INTO photos ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
        return sql.execute(insert, tuple(columns.values())).lastrowid or 0

    def link_in(self, sql: sqlite3.Connection, photo_id: int, home: Path, path: Path) -> None:
        """For when the project will lie in `home`."""
        update = "UPDATE photos SET relative_path = ?, absolute_path = ? WHERE id = ?"
        sql.execute(update, (*stored_paths(home, path), photo_id))

    def relink(self, files: Sequence[PhotoFile], visit: str = "") -> int:
        """Link the photos that are missing to those of these files that hold the same. Returns how many it found.

        Where the files are of one `visit`, a photo of another is never taken for one of them by its name.
        """
        links = self.links()
        others = {record.id for record in self.photos() if record.visit != visit} if visit else ()
        moved = find_moved(links, files, others)
        names = unused_names(list(moved.values()), [link for link in links if link.id not in moved])
        if moved:
            with self.database.writing() as sql:
                update = "UPDATE photos SET name = ?, relative_path = ?, absolute_path = ?, error = '' WHERE id = ?"
                for (photo_id, file), name in zip(moved.items(), names, strict=True):
                    sql.execute(update, (name, *stored_paths(self.folder, file.path), photo_id))
        return len(moved)

    def remove_photos(self, photo_ids: Sequence[int]) -> None:
        """With their reviews. The files themselves stay where they are."""
        with self.database.writing() as sql:
            for record in self.records_in(sql, photo_ids):  # so that a merge does not bring it back
                version = lineage.read_version(sql, (Topic.REVIEW, record.id))
                lineage.write_versions(sql, {(Topic.REMOVED, record.content_hash or record.name): version})
            for table, column in _PHOTO_COLUMNS:
                sql.executemany(f"DELETE FROM {table} WHERE {column} = ?", ((each,) for each in photo_ids))
        for each in photo_ids:
            with suppress(OSError):
                self.sighting_path(each).unlink()
            for folder in (self.views_folder(each), self.placing_folder(each)):
                shutil.rmtree(folder, ignore_errors=True)

    def sighting_path(self, photo_id: int) -> Path:
        return self.folder / "sightings" / f"{photo_id}.bin"

    def views_folder(self, photo_id: int) -> Path:
        """For what the encoder saw in it."""
        return self.sighting_path(photo_id).with_suffix(".areas")

    def placing_folder(self, photo_id: int) -> Path:
        """For its landmarks and the courses of its findings."""
        return self.sighting_path(photo_id).with_suffix(".surface")

    def set_element(self, photo_ids: Collection[int], element: str) -> None:
        with self.database.writing() as sql:
            _set_facts(sql, Topic.ELEMENT, "set_element", dict.fromkeys(photo_ids, element))

    def set_visit(self, photo_ids: Collection[int], visit: str) -> None:
        with self.database.writing() as sql:
            self.set_visits_in(sql, dict.fromkeys(photo_ids, visit))

    def set_visits_in(self, sql: sqlite3.Connection, visits: Mapping[int, str]) -> None:
        before = _set_facts(sql, Topic.VISIT, "visit", visits)
        left = {each for (each,) in sql.execute("SELECT DISTINCT visit FROM photos")}
        for old, new in {old: visits[each] for each, old in before.items() if old not in left}.items():
            lineage.note_new_date(sql, old, new)

    def set_error(self, photo_id: int, error: str) -> None:
        self._set("error", error, [photo_id])

    def mark_reported(self, photo_ids: Collection[int]) -> None:
        self._set("reported", True, photo_ids)

    def _set(self, column: str, value: object, photo_ids: Collection[int]) -> None:
        with self.database.writing() as sql:
            sql.executemany(f"UPDATE photos SET {column} = ? WHERE id = ?", ((value, each) for each in photo_ids))

    def _links_in(self, sql: sqlite3.Connection) -> list[PhotoLink]:
        rows = sql.execute("SELECT id, relative_path, absolute_path, name, content_hash, bytes FROM photos ORDER BY id")
        return [PhotoLink(each, self._path(relative, absolute), *rest) for each, relative, absolute, *rest in rows]

    def _path(self, relative: bytes, absolute: bytes) -> Path:
        if (relative, absolute) not in self._paths:
            self._paths[relative, absolute] = linked_path(self.folder, relative, absolute)
        return self._paths[relative, absolute]

    def _record(self, row: sqlite3.Row) -> PhotoRecord:
        columns = dict(row)
        columns |= {name: bool(row[name]) for name in ("reported", "worked_on", "signed", "corrected")}
        columns.update(
            path=self._path(columns.pop("relative_path"), columns.pop("absolute_path")),
            flaws=tuple(filter(None, row["flaws"].split(","))),
            areas=msgspec.json.decode(row["areas"]),
            inspected=tuple(msgspec.json.decode(row["inspected"])),
            scale=_scale(row["scale"]),
            verdict=Verdict(row["verdict"]),
        )
        return PhotoRecord(**columns)


_scale = lru_cache(msgspec.json.Decoder(Scale | None).decode)


def _folder_of(path: Path) -> Path:
    return path.parent if path.name in (DATABASE_NAME, MOVED_NAME) else path


def _set_facts(sql: sqlite3.Connection, topic: Topic, column: str, values: Mapping[int, str]) -> dict[int, str]:
    """Returns what these photos had before."""
    before = {each: old for each, old in sql.execute(f"SELECT id, {column} FROM photos") if each in values}
    sql.executemany(f"UPDATE photos SET {column} = ?2 WHERE id = ?1", values.items())
    lineage.note_changes(sql, *({(topic, each): own[each] for each in before if own[each]} for own in (before, values)))
    return before


def _modified(path: Path) -> float:
    with suppress(OSError):
        return path.stat().st_mtime
    return 0.0
