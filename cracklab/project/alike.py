"""The findings, in any open photo, that look like one that the engineer has deleted."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby
from typing import NamedTuple

import numpy as np

from cracklab.analysis import networks_of
from cracklab.arrays import Array
from cracklab.errors import PhotoError, ReviewChanged
from cracklab.imaging.outlining import outlined
from cracklab.inference.memory import SPREADS
from cracklab.inference.sighting import Sighting
from cracklab.labels.boxes import Box, overlaps
from cracklab.project.records import PhotoRecord
from cracklab.project.reviews import Reviews, open_linked_photo
from cracklab.project.sightings import kept_sighting
from cracklab.review import edits
from cracklab.review.findings import Finding
from cracklab.review.state import ReviewState, Verdict
from cracklab.wording import counted

MOST_UNLIKE = 0.45  # the root mean square difference of their features, each in its usual spread
MOST_OFFERED, MOST_SEARCHED = 24, 300  # findings, and photos
PICTURE_PX, SHOWN_PX = 200, (160, 600)  # the picture's side, and how much of the photo it shows


class Alike(NamedTuple):
    photo_id: int
    photo_name: str
    item: str
    box: Box


def find_alike(reviews: Reviews, photo_id: int, deleted: Sequence[Finding]) -> list[Alike]:
    """By photo, from the one that they were deleted in. Nothing that the engineer has vouched for is offered."""
    project, found = reviews.project, []
    records = sorted(project.photos(), key=lambda record: abs(record.id - photo_id))

    def looks(record: PhotoRecord, findings: Sequence[Finding]) -> list[tuple[Finding, Array]]:
        sighting = kept_sighting(project, record, networks_of(record.source), pixels=False)
        return [(each, look) for each in findings if sighting and (look := _look(sighting, each)) is not None]

    if not (examples := np.array([look for _, look in looks(project.photo(photo_id), deleted)])).size:
        return []
    for record in [each for each in records if each.verdict == Verdict.OPEN and each.cracks][:MOST_SEARCHED]:
        with suppress(PhotoError):
            state = reviews.state(record.id)
            for finding, look in looks(record, [each for each in state.cracks.values() if _is_unseen(state, each)]):
                if (distance := np.sqrt(((examples - look) ** 2).mean(axis=1)).min()) < MOST_UNLIKE:
                    found.append((distance, Alike(record.id, record.name, finding.id, finding.box)))
    nearest = [alike for _, alike in sorted(found)[:MOST_OFFERED]]
    return sorted(nearest, key=lambda alike: (alike.photo_id != photo_id, alike.photo_id))


def pictures_of(reviews: Reviews, found: Sequence[Alike], on_each: Callable[[int, int], None]) -> dict[Alike, Array]:
    """RGB of each one's middle, with an outline that leaves the line itself in view."""
    pictures: dict[Alike, Array] = {}
    for photo_id, own in _by_photo(found):
        on_each(len(pictures), len(found))
        with suppress(PhotoError):
            photo, review = open_linked_photo(reviews.project.photo(photo_id)), reviews.read(photo_id).review
            for alike in (each for each in own if _is_still_there(review.state, each)):
                region = review.pixels(review.cracks[alike.item])
                x, y = min(region.anchors, key=lambda anchor: np.hypot(*np.subtract(anchor, alike.box.centre)))
                side = min(int(np.clip(1.2 * alike.box.span, *SHOWN_PX)), photo.width, photo.height)
                window = Box.window((x, y), side, (photo.width, photo.height))
                mask: Array = region.as_mask(photo.width, photo.height).read(window) * np.uint8(255)
                pictures[alike] = outlined(photo.read(*window), mask, PICTURE_PX)
    return pictures


def dismiss(reviews: Reviews, chosen: Sequence[Alike]) -> tuple[str, dict[str, str]]:
    """One step to undo in each photo. Returns a summary, and the photos that it could not change with the cause."""
    count, problems = 0, {}
    for photo_id, own in _by_photo(chosen):
        try:
            document = reviews.read(photo_id)
            items = [alike.item for alike in own if _is_still_there(document.review.state, alike)]
            document.edit("deletion", partial(edits.delete, items=items), items)
            reviews.save(document)
            count += len(items)
            if len(items) < len(own):
                raise ReviewChanged("its findings have changed meanwhile, so some were kept")
        except (PhotoError, ReviewChanged) as error:
            problems[own[0].photo_name] = str(error)
    return f"Deleted {counted(count, 'finding')}. Ctrl+Z in a photo brings its own back.", problems


def _look(sighting: Sighting, finding: Finding) -> Array | None:
    if not (found := sighting.candidates) or not finding.pieces:
        return None
    owners = found.owners(np.array(finding.anchors).reshape(-1, 2) / (1 << found.level))
    if not len(owners := owners[owners >= 0]):
        return None
    return np.array([sighting.features[name][owners].mean() / spread for name, spread in SPREADS.items()])


def _is_unseen(state: ReviewState, finding: Finding) -> bool:
    is_touched = finding.is_confirmed or finding.is_joined or any(piece.is_painted for piece in finding.pieces)
    return not (is_touched or finding.has_details or state.marks_on(finding).all())


def _is_still_there(state: ReviewState, alike: Alike) -> bool:
    finding = state.cracks.get(alike.item)
    if not finding or state.verdict != Verdict.OPEN or not _is_unseen(state, finding):
        return False
    return bool(overlaps(alike.box, np.array([finding.box]))[0] > 0.5)


def _by_photo(found: Sequence[Alike]) -> Iterator[tuple[int, list[Alike]]]:
    return ((photo_id, list(own)) for photo_id, own in groupby(found, lambda alike: alike.photo_id))
