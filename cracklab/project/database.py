"""The SQLite file of a project: its schema, and transactions that any thread may use."""

import re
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
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    relative_path BLOB NOT NULL,
    absolute_path BLOB NOT NULL,
    taken REAL NOT NULL,
    content_hash TEXT NOT NULL DEFAULT '',
    bytes INTEGER NOT NULL DEFAULT 0,
    set_scale TEXT NOT NULL DEFAULT '',
    found_scale TEXT NOT NULL DEFAULT '',
    set_element TEXT NOT NULL DEFAULT '',
    error TEXT NOT NULL DEFAULT '',
    flaws TEXT NOT NULL DEFAULT '',
    source TEXT NOT NULL DEFAULT '',
    verdict TEXT NOT NULL DEFAULT '',
    corrected INTEGER NOT NULL DEFAULT 0,
    cracks INTEGER NOT NULL DEFAULT 0,
    max_width_px REAL NOT NULL DEFAULT 0,
    doubt REAL NOT NULL DEFAULT 0,
    turn INTEGER,
    corrected_px INTEGER NOT NULL DEFAULT 0,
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

_CAUSES = {
    sqlite3.SQLITE_FULL: "cannot grow, because the disk is full",
    sqlite3.SQLITE_READONLY: "is read-only, or has been moved",
    sqlite3.SQLITE_CANTOPEN: "cannot be reached. Its drive may be unplugged or read-only",
    sqlite3.SQLITE_IOERR: "cannot be read or written. Its drive may be full or unplugged",
    sqlite3.SQLITE_BUSY: "is being written by another program",
    sqlite3.SQLITE_CORRUPT: "is damaged",
    sqlite3.SQLITE_NOTADB: "is damaged, or is not a CrackLab project",
}


class Database:
    """Keeps SQLite's rollback journal, because a write-ahead log fails on network shares."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.RLock()
        self._has_failed = self._is_detached = False
        with self._explaining():
            self._connection = _connect(f"{path.as_uri()}?mode=rwc")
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
            self._connection, self._is_detached = _connect(""), True
            live.backup(self._connection)

    def close(self) -> None:
        with self._lock:
            self._is_detached = True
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
                raise ProjectError(f"{self.path} is not a CrackLab project")
            elif version > FORMAT_VERSION:
                raise ProjectError(f"{self.path} was made by a newer CrackLab. Update CrackLab to open it")

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with self._lock, self._explaining():
            if self._has_failed and not self._is_detached:  # a drive that is plugged in again has to be opened again
                with closing(self._connection):
                    self._connection, self._has_failed = _connect(f"{self.path.as_uri()}?mode=rw"), False
            with self._connection:
                self._connection.execute(begin)
                yield self._connection

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            self._has_failed = True
            cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, f"cannot be used: {error}")
            raise ProjectError(f"{self.path} {cause}") from error


def _connect(uri: str) -> sqlite3.Connection:
    # SQLite takes no host in a URI, so a Windows share keeps both of its slashes in the path.
    uri = re.sub(r"^file://(?=[^/])", "file:////", uri)
    connection = sqlite3.connect(uri, isolation_level=None, check_same_thread=False, uri=True)
    connection.row_factory = sqlite3.Row
    return connection
