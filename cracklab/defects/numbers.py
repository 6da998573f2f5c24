"""Defects' numbers. Each finding remembers one, so a defect keeps its own as photos and findings come and go."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from sqlite3 import Connection

from cracklab.defects.inventory import PREFIX, Defect, Seen
from cracklab.errors import ProjectError
from cracklab.project.store import Project


def numbered(
    project: Project,
    defects: Sequence[Defect],
    reported: Collection[int],
    inherited: Mapping[Defect, Collection[int]],
    earlier: Collection[int],
) -> dict[Defect, Defect]:
    """Each with its number. New ones are numbered in the order given.

    The numbers of `reported` photos have the first claim, and then those `inherited` from an earlier visit. No other
    defect gets one of the `earlier` numbers.
    """

    def assign(sql: Connection) -> tuple[dict[Defect, int], dict[Seen, int], int]:
        """Also the numbers that findings have to remember, and the last one given."""
        known = {Seen(photo, finding): number for photo, finding, number in sql.execute("SELECT * FROM defects")}
        last = int(next(iter(sql.execute("SELECT value FROM settings WHERE name = 'last_defect'")), [0])[0])
        claims = []
        for index, defect in enumerate(defects):
            own = [(seen.photo_id in reported, known[seen]) for seen in defect.seen_in if seen in known]
            heirloom = inherited.get(defect, ())
            claims += [(1, number, 0, index) for number in heirloom]
            claims += [
                (0 if is_reported else 2, number, -count, index)
                for (is_reported, number), count in Counter(own).items()
                if number in heirloom or number not in earlier
            ]
        numbers, taken, news, last = dict[Defect, int](), set[int](), dict[Seen, int](), max([last, *earlier])
        for _, number, _, index in sorted(claims):
            if defects[index] not in numbers and number not in taken:
                numbers[defects[index]] = number
                taken.add(number)
        for defect in defects:
            if is_new := defect not in numbers:
                numbers[defect] = last = last + 1
            is_changed = is_new or defect in inherited
            news |= {
                s: numbers[defect]
                for s in defect.seen_in
                if s not in known or (is_changed and known[s] != numbers[defect])
            }
        return numbers, news, last

    with project.database.reading() as sql:
        numbers, news, last = assign(sql)
    if news:
        # A project that cannot be written gives the same numbers each time.
        with suppress(ProjectError), project.database.writing() as sql:
            numbers, news, last = assign(sql)  # again, now that no other program can take them
            sql.executemany("INSERT OR REPLACE INTO defects VALUES (?, ?, ?)", ((*e, n) for e, n in news.items()))
            sql.execute("INSERT OR REPLACE INTO settings VALUES ('last_defect', ?)", (str(last),))
    return {
        each: replace(each, number=number, figures=replace(each.figures, id=f"{PREFIX}{number}"))
        for each, number in numbers.items()
    }
