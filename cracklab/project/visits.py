"""A project's visits. Each is a date, as in 2027-05-11, with the photos that were taken for it."""

from collections import defaultdict
from collections.abc import Iterable

from cracklab.project.records import PhotoRecord

UNDATED = ""  # the only visit of a project to which none has been added


def by_visit(records: Iterable[PhotoRecord]) -> dict[str, list[PhotoRecord]]:
    """In order of date."""
    visits = defaultdict(list)
    for record in records:
        visits[record.visit].append(record)
    return dict(sorted(visits.items()))
