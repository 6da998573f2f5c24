"""The widest points of a whole project that are still to be checked, and approved widths that a newer method awaits."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress

from cracklab.errors import PhotoError
from cracklab.project.records import PhotoRecord
from cracklab.project.reviews import Reviews
from cracklab.review.figures import widest_first
from cracklab.review.state import ReviewState, Verdict
from cracklab.review.width_marks import to_check
from cracklab.wording import counted

CrackOfPhoto = tuple[int, str]


def widest_unchecked(
    reviews: Reviews, records: Iterable[PhotoRecord], passed: Collection[CrackOfPhoto] = ()
) -> CrackOfPhoto | None:
    """It reads no photo whose widest crack is narrower than the best one so far."""
    best: tuple[tuple[bool, float], CrackOfPhoto] | None = None
    usable = (each for each in records if each.cracks and each.verdict != Verdict.NOT_ASSESSABLE and not each.error)
    for record in sorted(usable, key=lambda each: each.widest_first):
        if best and best[0] <= record.widest_first:
            break
        with suppress(PhotoError):  # opening it tells of the damage
            cracks = to_check(reviews.state(record.id).as_last_measured())
            crack = next((each for each in cracks if (record.id, each.id) not in passed), None)
            if crack and (not best or widest_first(crack) < best[0]):
                best = widest_first(crack), (record.id, crack.id)
    return best[1] if best else None


def measure_again(reviews: Reviews, records: Sequence[PhotoRecord]) -> tuple[str, dict[str, str]]:
    """Returns what it did, and the photos that it could not read, each with the cause."""
    changed = list[PhotoRecord]()

    def change(record: PhotoRecord, state: ReviewState) -> ReviewState:
        if not state.awaits_newer_method:
            return state
        changed.append(record)
        return state.for_newer_method()

    problems = reviews.change_together("new measurement", [record.id for record in records], change)
    signed = sum(record.signed for record in changed)
    remark = f" Check and approve {counted(signed, 'photo')} again." * bool(signed)
    return f"The newer method now measures {counted(len(changed), 'photo')}.{remark}", problems
