"""Defects' numbers. Each finding remembers one, so a defect keeps its own as photos and findings come and go."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from sqlite3 import Connection

from cracklab.defects.inventory import PREFIX, Defect, Seen
from cracklab.errors import ProjectError
from cracklab.project.store import Project


def numbered(project: Project, defects: Sequence[Defect], reported: Collection[int]) -> tuple[Defect, ...]:
    """New ones are numbered in the order given. The numbers of `reported` photos have the first claim."""
    with project.database.reading() as sql:
        numbers, news, last = _numbers(sql, defects, reported)
    with suppress(ProjectError):  # a project that cannot be written gives the same numbers each time
        if news:
            with project.database.writing() as sql:
                numbers, news, last = _numbers(sql, defects, reported)  # now that no other program can take them
                sql.executemany("INSERT OR REPLACE INTO defects VALUES (?, ?, ?)", ((*e, n) for e, n in news.items()))
                sql.execute("INSERT OR REPLACE INTO settings VALUES ('last_defect', ?)", (str(last),))
    return tuple(
        replace(defects[index], number=number, figures=replace(defects[index].figures, id=f"{PREFIX}{number}"))
        for index, number in sorted(numbers.items(), key=lambda pair: pair[1])
    )


def _numbers(
    sql: Connection, defects: Sequence[Defect], reported: Collection[int]
) -> tuple[dict[int, int], dict[Seen, int], int]:
    """That of each defect by its index, those that findings have to remember, and the last one given."""
    known = {Seen(photo, finding): number for photo, finding, number in sql.execute("SELECT * FROM defects")}
    last = int(next(iter(sql.execute("SELECT value FROM settings WHERE name = 'last_defect'")), [0])[0])
    claims = sorted(
        (reported_claims == 0, number, -len(own), index)
        for index, defect in enumerate(defects)
        for number in {known[seen] for seen in defect.seen_in if seen in known}
        for own in [[seen for seen in defect.seen_in if known.get(seen) == number]]
        for reported_claims in [sum(seen.photo_id in reported for seen in own)]
    )
    numbers, taken, news = dict[int, int](), set[int](), dict[Seen, int]()
    for _, number, _, index in claims:
        if index not in numbers and number not in taken:
            numbers[index] = number
            taken.add(number)
    for index, defect in enumerate(defects):
        if is_new := index not in numbers:
            numbers[index] = last = last + 1
        news |= {seen: numbers[index] for seen in defect.seen_in if is_new or seen not in known}
    return numbers, news, last
