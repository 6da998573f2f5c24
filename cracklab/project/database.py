"""The SQLite file of a project: opening it in any format, and transactions that any thread may use."""

import re
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from cracklab.errors import ProjectError
from cracklab.files import replacing
from cracklab.project.migrations import APPLICATION_ID, FORMAT_VERSION, format_of, migrate

UPGRADE_WAIT_MS = 600_000  # for another program that is upgrading the same project
WRITE_WAIT_MS = 5000

_READ_ONLY = sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN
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

    def __init__(self, path: Path, *, upgrade: bool = True) -> None:
        self.path = path
        self._lock = threading.RLock()
        self._has_failed = self._is_detached = False
        with self._explaining():
            self._connection = _connect(f"{path.as_uri()}?mode=rwc")
        try:
            with self._explaining():
                if self._checked_format() < FORMAT_VERSION and upgrade:
                    self._upgrade()
        except BaseException:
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

    def outside_changes(self) -> int:
        """A number that changes whenever another program has written to the file."""
        with self.reading() as sql:
            return int(sql.execute("PRAGMA data_version").fetchone()[0])

    def is_read_only(self) -> bool:
        """Only a write can tell, since it may be the folder that takes no journal."""
        with self.reading() as sql:
            try:
                sql.execute(f"PRAGMA user_version = {format_of(sql)}")
            except sqlite3.Error as error:
                return _code(error) in _READ_ONLY
            finally:
                sql.rollback()
        return False

    def freeze(self) -> None:
        """Go on with a private copy, which later changes to the file do not reach."""
        with self._lock, self._explaining(), closing(self._connection) as live:
            self._connection, self._is_detached = _connect(""), True
            live.backup(self._connection)

    def upgrade_copy(self) -> None:
        """Go on with a private copy in the present format, which cannot be written. The file stays as it is."""
        self.freeze()
        with self.writing() as sql:
            migrate(sql)
        self._connection.execute("PRAGMA query_only = 1")

    def copy_to(self, path: Path) -> None:
        """As it was last committed. Inside a transaction, call it before the first write."""
        with (
            self._lock,
            replacing(path) as temporary,
            closing(_connect(f"{self.path.as_uri()}?mode=ro")) as original,
            closing(_connect(temporary.absolute().as_uri())) as copy,
        ):
            original.backup(copy)

    def read_as_current(self) -> None:
        """An older file is read through an upgraded copy, and stays as it is."""
        with self.reading() as sql:
            is_older = format_of(sql) < FORMAT_VERSION
        if is_older:
            self.upgrade_copy()

    def compact(self) -> None:
        """Nothing that was deleted stays in the file."""
        with self._lock, self._explaining():
            self._connection.execute("VACUUM")

    def close(self) -> None:
        with self._lock:
            self._is_detached = True
            self._connection.close()

    def _checked_format(self) -> int:
        query = "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        application, version, tables = self._connection.execute(query).fetchone()
        if tables and application != APPLICATION_ID:
            raise ProjectError(f"{self.path} is not a CrackLab project")
        if version > FORMAT_VERSION:
            raise ProjectError(f"{self.path} was made by a newer CrackLab. Update CrackLab to open it")
        return int(version)

    def _upgrade(self) -> None:
        """A project that cannot be written is upgraded in a private copy, which cannot be written either."""
        try:
            self._connection.execute(f"PRAGMA busy_timeout = {UPGRADE_WAIT_MS}")
            with self._connection as sql:
                sql.execute("BEGIN IMMEDIATE")
                if 0 < (version := format_of(sql)) < FORMAT_VERSION:
                    self.copy_to(self.path.with_name(f"{self.path.name}.format-{version}"))
                migrate(sql)
            self._connection.execute(f"PRAGMA busy_timeout = {WRITE_WAIT_MS}")
        except sqlite3.Error as error:
            if _code(error) not in _READ_ONLY:
                raise
            self.upgrade_copy()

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
            cause = _CAUSES.get(_code(error), f"cannot be used: {error}")
            raise ProjectError(f"{self.path} {cause}") from error


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _connect(uri: str) -> sqlite3.Connection:
    # SQLite takes no host in a URI, so a Windows share keeps both of its slashes in the path.
    uri = re.sub(r"^file://(?=[^/])", "file:////", uri)
    connection = sqlite3.connect(uri, WRITE_WAIT_MS / 1000, isolation_level=None, check_same_thread=False, uri=True)
    connection.row_factory = sqlite3.Row
    return connection
