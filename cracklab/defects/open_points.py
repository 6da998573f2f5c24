"""What has to be settled before a report of a visit can be signed. Until then it is a draft."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from cracklab.defects.changes import Kind
from cracklab.defects.decisions import decision_on, load_decisions
from cracklab.defects.inventory import PREFIX, Defect, Inventory
from cracklab.errors import PhotoError
from cracklab.project.records import PhotoRecord
from cracklab.project.reviews import Reviews
from cracklab.review.figures import MeasuredCrack
from cracklab.review.state import Verdict
from cracklab.review.width_marks import unchecked


class Matter(StrEnum):
    PHOTOS = "Photos not approved"
    WIDTHS = "Widest points not checked"
    SCALES = "Photos with defects and no scale"
    CHANGES = "Changes not accepted"


class OpenPoint(NamedTuple):
    matter: Matter
    name: str  # of the photo, or the defect's id
    photo_id: int | None  # where to settle it. A change is settled by its defect
    finding: str = ""


def open_points(reviews: Reviews, inventory: Inventory) -> list[OpenPoint]:
    """By matter. All photos of the visit count, also those that a report leaves out."""
    records = {record.id: record for record in reviews.project.photos() if record.visit == inventory.visit}
    found = [OpenPoint(Matter.PHOTOS, each.name, each.id) for each in records.values() if each.verdict == Verdict.OPEN]
    found += _of_defects(reviews, inventory.defects, records)
    decisions = load_decisions(reviews.project)
    found += (
        OpenPoint(Matter.CHANGES, f"{PREFIX}{each.number}", None)
        for each in inventory.changes
        if each.kind not in (Kind.UNCHANGED, Kind.NOT_COMPARABLE) and not decision_on(decisions, inventory.visit, each)
    )
    return sorted(dict.fromkeys(found), key=lambda each: list(Matter).index(each.matter))


def open_points_text(points: Iterable[OpenPoint]) -> str:
    """ "Photos not approved: 3. Widest points not checked: 12." """
    return " ".join(f"{matter}: {count:,}." for matter, count in Counter(each.matter for each in points).items())


def _of_defects(reviews: Reviews, defects: Sequence[Defect], records: dict[int, PhotoRecord]) -> Iterator[OpenPoint]:
    state_of = cache(reviews.state)
    for defect in defects:
        (photo_id, item), figures = defect.seen_in[0], defect.figures
        with suppress(PhotoError):  # the report names a photo that cannot be read
            if photo_id not in records or item not in (state := state_of(photo_id)).listed:
                continue
            if isinstance(figures, MeasuredCrack):
                has_pixels_only = bool(figures.length_px) and figures.length_mm is None
                if unchecked(state, item):
                    yield OpenPoint(Matter.WIDTHS, defect.id, photo_id, item)
            else:
                has_pixels_only = bool(figures.area_px) and figures.area_mm2 is None
            if has_pixels_only and not state.lacks_scale:
                yield OpenPoint(Matter.SCALES, records[photo_id].name, photo_id)
