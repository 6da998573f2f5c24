"""The defect numbers of a merged project. Both copies have gone on counting from where they parted."""

from collections import Counter
from collections.abc import Collection, Mapping
from itertools import count
from typing import NamedTuple

from cracklab.defects.inventory import Seen
from cracklab.project.lineage import Topic
from cracklab.team.copies import Copy
from cracklab.team.photo_reviews import Settled
from cracklab.team.settling import Side

Numbers = dict[Seen, int]  # by our photo's id
Known = tuple[int | None, int | None]  # one defect's number here, and there


class Renumbering(NamedTuple):
    rows: Numbers
    ours: dict[int, int]  # the new number for each old one
    theirs: dict[int, int]
    retired: set[int]
    last: int
    moved: list[tuple[Side, int, int]]  # numbers that a report may have named, and what they have become


def renumbered(
    ours: Copy, theirs: Copy, ids: Mapping[int, int], settled: Mapping[int, Settled], letters: Mapping[str, str]
) -> Renumbering:
    """No number that a report of either copy may have named goes to another defect, and no new one was ever given.

    `ids` are ours for their photos, and `letters` ours for those that start their findings' ids.
    """
    own, own_named = _read(ours, {each: each for each in ours.records}, {})
    other, other_named = _read(theirs, ids, letters)
    same = {each for each in own.keys() & other.keys() if each.finding not in settled[each.photo_id].unlike}
    by_ours, by_theirs = _defects(own, other, same)
    taken = {each for each in ids.values() if each not in settled or settled[each].side == Side.THEIRS}
    rows = dict[Seen, Known]()
    for is_theirs, numbers, defects in ((False, own, by_ours), (True, other, by_theirs)):
        for seen, number in numbers.items():
            if (seen.photo_id in taken) == is_theirs:
                rows[seen] = defects[number]
            elif seen.finding not in settled[seen.photo_id].unlike:  # the other copy may not have counted it yet
                rows.setdefault(seen, defects[number])

    named = {(number, by_ours.get(number)) for number in own_named} | {(n, by_theirs.get(n)) for n in other_named}
    namings = Counter(number for number, _ in named)
    retired = {*ours.keys_of(Topic.RETIRED), *theirs.keys_of(Topic.RETIRED)}
    claims = (  # first what was reported, then a defect that has no other number, then ours
        (((number, defect) not in named, len(set(defect) - {None}), side), number, defect)
        for defect in dict.fromkeys(rows.values())
        for side, number in enumerate(defect)
        if number and number not in retired and namings[number] == ((number, defect) in named)
    )
    final, used = dict[Known, int](), set[int]()
    for _, number, defect in sorted(claims, key=lambda claim: claim[:2]):
        if defect not in final and number not in used:
            final[defect] = number
            used.add(number)
    last = max(0, *(int(each.setting("last_defect") or 0) for each in (ours, theirs)), *own.values(), *other.values())
    unnumbered = sorted(set(rows.values()) - final.keys(), key=lambda each: (not each[0], each[0] or each[1]))
    final |= dict(zip(unnumbered, count(last + 1), strict=False))

    new = [{old: final[defect] for old, defect in each.items() if defect in final} for each in (by_ours, by_theirs)]
    moved = [
        (side, old, now[old])
        for side, now, in_reports in zip(Side, new, (own_named, other_named), strict=True)
        for old in sorted(in_reports)
        if now.get(old, old) != old
    ]
    retired |= namings.keys() - used
    return Renumbering(
        {s: final[each] for s, each in rows.items()}, new[0], new[1], retired, last + len(unnumbered), moved
    )


def _read(copy: Copy, ids: Mapping[int, int], letters: Mapping[str, str]) -> tuple[Numbers, set[int]]:
    """Also the numbers in photos that were reported."""
    numbers, named = Numbers(), set[int]()
    for photo, finding, number in copy.sql.execute("SELECT * FROM defects ORDER BY number"):
        if photo in copy.records and copy.records[photo].reported:
            named.add(number)
        if photo in ids:
            start = finding.rstrip("0123456789")
            numbers[Seen(ids[photo], letters.get(start, start) + finding.removeprefix(start))] = number
    return numbers, named


def _defects(own: Numbers, other: Numbers, same: Collection[Seen]) -> tuple[dict[int, Known], dict[int, Known]]:
    """For each number here and there. Two numbers are one defect if they share findings."""
    by_ours, by_theirs = dict[int, Known](), dict[int, Known]()
    shared = Counter((own[each], other[each]) for each in same)
    for pair in sorted(shared, key=lambda pair: (pair[0] != pair[1], -shared[pair], pair)):
        if pair[0] not in by_ours and pair[1] not in by_theirs:
            by_ours[pair[0]] = by_theirs[pair[1]] = pair
    for number in own.values():
        by_ours.setdefault(number, (number, None))
    for number in other.values():
        by_theirs.setdefault(number, (None, number))
    return by_ours, by_theirs
