"""The project file's schema, as the steps that lead to it. A new project takes them all."""

import hashlib
import json
import sqlite3
from collections.abc import Callable

APPLICATION_ID = 0x43724C62  # "CrLb"

_FORMAT_1 = f"""
PRAGMA application_id = {APPLICATION_ID};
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
)
"""

_FORMAT_2 = """
ALTER TABLE photos ADD scale TEXT NOT NULL DEFAULT 'null';
ALTER TABLE photos ADD boxes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE photos ADD max_width_mm REAL;
ALTER TABLE photos ADD signed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE photos ADD worked_on INTEGER NOT NULL DEFAULT 0;
ALTER TABLE photos ADD reported INTEGER NOT NULL DEFAULT 0;
UPDATE photos SET worked_on = corrected OR verdict != '' OR turn IS NOT NULL;
ALTER TABLE reviews RENAME TO old_reviews;
ALTER TABLE tiles RENAME TO old_tiles;
CREATE TABLE reviews (photo INTEGER PRIMARY KEY REFERENCES photos, state BLOB NOT NULL);
CREATE TABLE tiles (
    photo INTEGER NOT NULL REFERENCES photos,
    class TEXT NOT NULL,
    layer TEXT NOT NULL,
    row INTEGER NOT NULL,
    column INTEGER NOT NULL,
    pixels BLOB NOT NULL,
    PRIMARY KEY (photo, class, layer, row, column)
);
INSERT INTO reviews SELECT photo, CAST(content AS BLOB) FROM old_reviews;
INSERT INTO tiles SELECT photo, iif(layer = 'overview', '', 'crack'), layer, row, column, pixels FROM old_tiles;
DROP TABLE old_reviews;
DROP TABLE old_tiles
"""

_FORMAT_5 = """
ALTER TABLE photos ADD areas TEXT NOT NULL DEFAULT '{}';
ALTER TABLE photos ADD inspected TEXT NOT NULL DEFAULT '[]'
"""

_FORMAT_6 = """
ALTER TABLE photos ADD visit TEXT NOT NULL DEFAULT '';
CREATE TABLE compared (photo INTEGER PRIMARY KEY REFERENCES photos, look BLOB NOT NULL);
CREATE TABLE links (
    first INTEGER NOT NULL REFERENCES photos,
    second INTEGER NOT NULL REFERENCES photos,
    link BLOB NOT NULL,
    PRIMARY KEY (first, second)
);
CREATE INDEX links_by_second ON links (second);
CREATE TABLE defects (
    photo INTEGER NOT NULL REFERENCES photos,
    finding TEXT NOT NULL,
    number INTEGER NOT NULL,
    PRIMARY KEY (photo, finding)
)
"""


def migrate(sql: sqlite3.Connection) -> None:
    """Inside the caller's transaction, so that a project is in one format or the other, and never in between."""
    for step in _STEPS[format_of(sql) :]:
        step(sql)
    sql.execute(f"PRAGMA user_version = {FORMAT_VERSION}")


def format_of(sql: sqlite3.Connection) -> int:
    """0 for an empty file."""
    return int(sql.execute("PRAGMA user_version").fetchone()[0])


def _to_format_1(sql: sqlite3.Connection) -> None:
    _run(sql, _FORMAT_1)


def _to_format_2(sql: sqlite3.Connection) -> None:
    from cracklab.project.format_1 import convert_reviews

    _run(sql, _FORMAT_2)
    convert_reviews(sql)
    _run(sql, "ALTER TABLE photos DROP set_scale; ALTER TABLE photos DROP found_scale")


def _to_format_3(sql: sqlite3.Connection) -> None:
    from cracklab.project.format_2 import convert_reviews

    convert_reviews(sql)


def _to_format_4(sql: sqlite3.Connection) -> None:
    from cracklab.project.format_3 import convert_reviews

    convert_reviews(sql)


def _to_format_5(sql: sqlite3.Connection) -> None:
    _run(sql, _FORMAT_5)


def _to_format_6(sql: sqlite3.Connection) -> None:
    _run(sql, _FORMAT_6)


def _to_format_7(sql: sqlite3.Connection) -> None:
    """A review's lineage starts from its content, so that copies which are upgraded apart agree where they can."""
    sql.execute("CREATE TABLE lineage (subject TEXT PRIMARY KEY, version TEXT NOT NULL)")
    worked_on = "SELECT id, revision, CAST(state AS BLOB) FROM photos JOIN reviews ON photo = id WHERE worked_on"
    for photo, revision, state in sql.execute(worked_on):
        version = {hashlib.sha256(b"%d %b" % (revision, state)).hexdigest()[:12]: 1}
        sql.execute("INSERT INTO lineage VALUES (?, ?)", (json.dumps(["review", photo]), json.dumps(version)))


def _run(sql: sqlite3.Connection, script: str) -> None:
    for statement in script.split(";"):  # `executescript` would commit first
        sql.execute(statement)


_STEPS: tuple[Callable[[sqlite3.Connection], None], ...] = (
    _to_format_1,
    _to_format_2,
    _to_format_3,
    _to_format_4,
    _to_format_5,
    _to_format_6,
    _to_format_7,
)
FORMAT_VERSION = len(_STEPS)
