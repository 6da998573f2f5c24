"""Renumbering findings in reading order, for as long as no report has named them."""

from collections.abc import Sequence

from cracklab.project.records import PhotoRecord
from cracklab.project.reviews import Reviews
from cracklab.review.grouping import renumbered
from cracklab.review.state import ReviewState
from cracklab.wording import counted


def renumber(reviews: Reviews, records: Sequence[PhotoRecord]) -> tuple[str, dict[str, str]]:
    """Returns what it did, and the photos that it could not read, each with the cause."""
    changed, kept = list[PhotoRecord](), list[PhotoRecord]()

    def change(record: PhotoRecord, state: ReviewState) -> ReviewState:
        if (ordered := renumbered(state)) is not state:
            (kept if record.reported else changed).append(record)
        return state if record.reported else ordered

    problems = reviews.change_together("renumbering", [record.id for record in records], change, is_work=True)
    remark = f" Kept the numbers in {counted(len(kept), 'photo')}, because a report has used them." * bool(kept)
    return f"Renumbered the findings in {counted(len(changed), 'photo')}.{remark}", problems
