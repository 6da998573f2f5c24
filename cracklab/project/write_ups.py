"""What the engineer writes about a visit as a whole: the summary, and the condition of each element."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence

import msgspec
from msgspec import Struct

from cracklab.project.facts import without_blanks
from cracklab.project.lineage import Facts, Subject, Topic, note_changes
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
                both_texts(own.condition, theirs.condition, " / "), both_texts(own.comment, theirs.comment)
            )
        return WriteUp(both_texts(self.summary, other.summary), elements)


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
        changed = known | {visit: change(known.get(visit, WriteUp()))}
        project.set_setting_in(sql, SETTING, encoded(changed, records))
        note_changes(sql, as_facts(known), as_facts(changed))


def as_facts(write_ups: Mapping[str, WriteUp]) -> dict[Subject, str]:
    facts: dict[Subject, str] = {(Topic.SUMMARY, visit): own.summary for visit, own in write_ups.items()}
    for visit, own in write_ups.items():
        for name, each in own.elements.items():
            facts |= {(Topic.CONDITION, visit, name): each.condition, (Topic.COMMENT, visit, name): each.comment}
    return without_blanks(facts)


def from_facts(facts: Facts) -> dict[str, WriteUp]:
    elements = defaultdict[str, dict[str, Assessment]](dict)
    for visit, name in (each[1:] for each in facts if each[0] in (Topic.CONDITION, Topic.COMMENT)):
        condition, comment = (facts.get((topic, visit, name), "") for topic in (Topic.CONDITION, Topic.COMMENT))
        elements[visit][name] = Assessment(condition, comment)
    visits = {*elements, *(each[1] for each in facts if each[0] == Topic.SUMMARY)}
    return {visit: WriteUp(facts.get((Topic.SUMMARY, visit), ""), elements[visit]) for visit in sorted(visits)}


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


def both_texts(first: str, second: str, between: str = "\n\n") -> str:
    return first if second in first else second if first in second else first + between + second
