"""What each thing in a project has been through, so that a merge can tell which of two copies has changed it.

A version counts marks, as a version vector does. A review's marks stand for the sittings in which somebody worked on
it, and any other thing's for the values that it was given. Neither depends on where the file lies, so a plain copy of
a project needs no preparation.
"""

import hashlib
import json
from collections.abc import Mapping
from enum import StrEnum
from sqlite3 import Connection
from typing import Any

Subject = tuple[Any, ...]  # a topic, and what its comment lists
Version = dict[str, int]
Facts = Mapping[Subject, Any]  # values as in JSON. What is blank is left out


class Topic(StrEnum):
    REVIEW = "review"  # photo
    SCALE = "scale"  # photo
    LACKS_SCALE = "lacks scale"  # photo
    CAPTION = "caption"  # photo
    ELEMENT = "element"  # photo
    VISIT = "visit"  # photo
    DETACHED = "detached"  # photo
    POINTS = "points"  # photo, and another photo or a drawing
    DRAWING = "drawing"  # drawing
    SURFACE_NAME = "surface name"  # surface
    CLASS = "class"  # its name
    DETAIL = "detail"  # field
    DETAIL_TEXT = "detail text"  # field
    SUMMARY = "summary"  # visit
    CONDITION = "condition"  # visit, element
    COMMENT = "comment"  # visit, element
    DECISION = "decision"  # visit, defect number
    # These have no value, and only grow.
    REMOVED = "removed"  # a photo's hash, or else its name. The version is that of its review
    RETIRED = "retired"  # a defect number that no defect may have any more
    MERGED = "merged"  # the `fingerprint` of a copy that has been merged in


OF_VISITS = Topic.SUMMARY, Topic.CONDITION, Topic.COMMENT, Topic.DECISION


def covers(version: Version, other: Version) -> bool:
    """Whether it has been through all that the other has."""
    return all(version.get(mark, 0) >= count for mark, count in other.items())


def joined(first: Version, second: Version) -> Version:
    return {mark: max(first.get(mark, 0), second.get(mark, 0)) for mark in first | second}


def advanced(version: Version, mark: str) -> Version:
    return version | {mark: version.get(mark, 0) + 1}


def mark_of(value: object) -> str:
    alike = json.loads(json.dumps(value), parse_int=float)  # a typed record may store 1 as 1.0 the next time
    return hashlib.sha256(json.dumps(alike, sort_keys=True).encode()).hexdigest()[:12]


def holding(version: Version, value: object) -> Version:
    """With the present value, which may be older than any record of it."""
    return version if value is None else joined(version, {mark_of(value): 1})


def read_version(sql: Connection, subject: Subject) -> Version:
    row = sql.execute("SELECT version FROM lineage WHERE subject = ?", (json.dumps(subject),)).fetchone()
    return dict(json.loads(row[0])) if row else {}


def read_versions(sql: Connection) -> dict[Subject, Version]:
    return {tuple(json.loads(each)): json.loads(version) for each, version in sql.execute("SELECT * FROM lineage")}


def write_versions(sql: Connection, versions: Mapping[Subject, Version]) -> None:
    rows = ((json.dumps(subject), json.dumps(version)) for subject, version in versions.items())
    sql.executemany("INSERT OR REPLACE INTO lineage VALUES (?, ?)", rows)


def note_work(sql: Connection, photo_id: int, sitting: str) -> None:
    subject = Topic.REVIEW, photo_id
    write_versions(sql, {subject: advanced(read_version(sql, subject), sitting)})


def note_changes(sql: Connection, before: Facts, after: Facts) -> None:
    for subject in before.keys() | after.keys():
        if (old := before.get(subject)) != (new := after.get(subject)):
            write_versions(sql, {subject: advanced(holding(read_version(sql, subject), old), mark_of(new))})


def note_new_date(sql: Connection, old: str, new: str) -> None:
    """Of a whole visit."""
    versions = read_versions(sql)
    for subject in [each for each in versions if each[0] in OF_VISITS and each[1] == old]:
        sql.execute("DELETE FROM lineage WHERE subject = ?", (json.dumps(subject),))
        moved = subject[0], new, *subject[2:]
        write_versions(sql, {moved: joined(versions[subject], versions.get(moved, {}))})


def fingerprint(versions: Mapping[Subject, Version]) -> str:
    """It changes with any work in the project, and is empty until there is some."""
    work = {json.dumps(subject): version for subject, version in versions.items() if subject[0] != Topic.MERGED}
    return mark_of(work) if work else ""
