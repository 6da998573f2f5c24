"""The SQLite file of a project: its schema, and transactions that any thread may use."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from cracklab.errors import ProjectError

FORMAT_VERSION = 1
APPLICATION_ID = 0x43724C62  # "CrLb"

SCHEMA = f"""
BEGIN;
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE models (file TEXT PRIMARY KEY);
CREATE TABLE photos (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    relative_path BLOB NOT NULL,
    absolute_path BLOB NOT NULL,
    taken REAL NOT NULL,
    content_hash TEXT NOT NULL DEFAULT '',
    mm_per_px REAL,
    error TEXT NOT NULL DEFAULT '',
    flaws TEXT NOT NULL DEFAULT '',
    source TEXT NOT NULL DEFAULT '',
    verdict TEXT NOT NULL DEFAULT '',
    corrected INTEGER NOT NULL DEFAULT 0,
    cracks INTEGER NOT NULL DEFAULT 0,
    max_width_px REAL NOT NULL DEFAULT 0,
    doubt REAL NOT NULL DEFAULT 0,
    revision INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE reviews (photo INTEGER PRIMARY KEY REFERENCES photos, content TEXT NOT NULL);
CREATE TABLE tiles (
    photo INTEGER NOT NULL REFERENCES photos,
    layer TEXT NOT NULL,
    row INTEGER NOT NULL,
    column INTEGER NOT NULL,
    pixels BLOB NOT NULL,
    PRIMARY KEY (photo, layer, row, column)
);
COMMIT;
"""


class Database:
    """Keeps SQLite's rollback journal, because a write-ahead log fails on network shares."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.RLock()
        with self._explaining():
            self._connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        self._connection.row_factory = sqlite3.Row
        try:
            self._check_format()
        except ProjectError:
            self.close()
            raise

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with self._transaction("BEGIN IMMEDIATE") as connection:
            yield connection

    def freeze(self) -> None:
        """Go on with a private copy, which later changes to the file do not reach."""
        with self._lock, self._explaining(), closing(self._connection) as live:
            self._connection = sqlite3.connect("", isolation_level=None, check_same_thread=False)
            self._connection.row_factory = sqlite3.Row
            live.backup(self._connection)

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def _check_format(self) -> None:
        with self._explaining():
            application, version, tables = (
                self._connection.execute(query).fetchone()[0]
                for query in ("PRAGMA application_id", "PRAGMA user_version", "SELECT count(*) FROM sqlite_master")
            )
            if not tables:
                self._connection.executescript(SCHEMA)
            elif application != APPLICATION_ID:
                raise ProjectError(f"{self._path} is not a CrackLab project")
            elif version > FORMAT_VERSION:
                raise ProjectError(f"{self._path} was made by a newer CrackLab. Update CrackLab to open it")

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with self._lock, self._explaining(), self._connection:
            self._connection.execute(begin)
            yield self._connection

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise ProjectError(f"{self._path} cannot be used: {error}") from error
