"""What the engineer writes about a visit as a whole: the summary, and the condition of each element."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

import msgspec
from msgspec import Struct

from cracklab.project.records import PhotoRecord
from cracklab.project.store import Project

SETTING = "write_ups"


class Assessment(Struct, frozen=True):
    """Of one element."""

    condition: str = ""
    comment: str = ""


class WriteUp(Struct, frozen=True):
    summary: str = ""
    elements: dict[str, Assessment] = {}  # by name

    def joined_with(self, other: "WriteUp") -> "WriteUp":
        """Where they differ, it has the words of both."""
        elements = other.elements | self.elements
        for name in self.elements.keys() & other.elements.keys():
            own, theirs = self.elements[name], other.elements[name]
            elements[name] = Assessment(
                _both(own.condition, theirs.condition, " / "), _both(own.comment, theirs.comment)
            )
        return WriteUp(_both(self.summary, other.summary), elements)


class _Stored(Struct, frozen=True):
    """It follows its photos, since a visit may get its date later, or another one."""

    photos: tuple[int, ...]
    visit: str  # for when none of them is left
    write_up: WriteUp


def load_write_up(project: Project, visit: str) -> WriteUp:
    return load_write_ups(project).get(visit, WriteUp())


def load_write_ups(project: Project) -> dict[str, WriteUp]:
    """By visit."""
    return decoded(project.setting(SETTING), project.photos())


def change_write_up(project: Project, visit: str, change: Callable[[WriteUp], WriteUp]) -> None:
    """In one transaction, so that what another program has written about other things stays."""
    with project.database.writing() as sql:
        known = decoded(project.setting_in(sql, SETTING), records := project.photos_in(sql))
        project.set_setting_in(sql, SETTING, encoded(known | {visit: change(known.get(visit, WriteUp()))}, records))


def decoded(text: str | None, records: Sequence[PhotoRecord]) -> dict[str, WriteUp]:
    visits, found = {record.id: record.visit for record in records}, dict[str, WriteUp]()
    for each in msgspec.json.decode(text or "[]", type=list[_Stored]):
        counts = Counter(visits[photo] for photo in each.photos if photo in visits)
        visit = max(counts, key=lambda visit: (counts[visit], visit == each.visit), default=each.visit)
        found[visit] = found.get(visit, WriteUp()).joined_with(each.write_up)
    return found


def encoded(write_ups: Mapping[str, WriteUp], records: Sequence[PhotoRecord]) -> str:
    stored = [_Stored(tuple(e.id for e in records if e.visit == visit), visit, own) for visit, own in write_ups.items()]
    return msgspec.json.encode(stored).decode()


def _both(first: str, second: str, between: str = "\n\n") -> str:
    return first if second in first else second if first in second else first + between + second
