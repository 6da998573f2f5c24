"""The engineer's judgement of defects. It is stored in their findings, so it outlasts any one photo of them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Unpack

from cracklab.defects.inventory import Defect
from cracklab.project.records import PhotoRecord
from cracklab.project.reviews import Reviews
from cracklab.review.judgement import Said
from cracklab.review.state import ReviewState


def judge(reviews: Reviews, defects: Iterable[Defect], **said: Unpack[Said]) -> dict[str, str]:
    """One step to undo. Returns the photos that it could not change, each with the cause.

    A suggested area takes no judgement here, since the next model may take its outline away.
    """
    items = defaultdict[int, list[str]](list)
    for photo_id, item in (seen for defect in defects for seen in defect.seen_in):
        items[photo_id].append(item)

    def change(record: PhotoRecord, state: ReviewState) -> ReviewState:
        own = (item for item in items[record.id] if item in state.listed)
        return state.with_judgement(
            [e for e in own if e in state.cracks or not state.is_suggested(state.areas[e])], said
        )

    return reviews.change_together("judgement", items, change, is_work=True)
