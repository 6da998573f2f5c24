"""What the engineer says about a photo and its findings for the report. None of it touches an approval."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple, cast

from msgspec.structs import replace

from cracklab.labels.boxes import Box
from cracklab.project.records import PhotoRecord
from cracklab.project.reviews import Reviews
from cracklab.review.judgement import Said, judgement_of
from cracklab.review.state import ReviewState


class Remarks(NamedTuple):
    """Small enough to keep for every photo."""

    of_photo: dict[str, Any]  # `caption` and `lacks_scale`
    of_findings: dict[str, dict[str, Any]]  # each one's judgement, by id
    boxes: dict[str, Box]  # they tell a finding from one that has its id after a renumbering

    @classmethod
    def of(cls, state: ReviewState) -> "Remarks":
        return cls(
            {"caption": state.caption, "lacks_scale": state.lacks_scale},
            {item: judgement_of(each) for item, each in state.listed.items()},
            {item: each.box for item, each in state.listed.items()},
        )


def set_caption(reviews: Reviews, photo_ids: Collection[int], caption: str) -> dict[str, str]:
    """The photos do not count as worked on for it. Returns those that it could not change, each with the cause."""
    return reviews.change_together("caption", photo_ids, lambda _, state: replace(state, caption=caption))


def set_lacks_scale(reviews: Reviews, photo_ids: Collection[int], lacks_scale: bool) -> dict[str, str]:
    """As `set_caption`."""
    return reviews.change_together("word on the scale", photo_ids, lambda _, e: replace(e, lacks_scale=lacks_scale))


def put_back(reviews: Reviews, name: str, now: Mapping[int, Remarks], then: Mapping[int, Remarks]) -> dict[str, str]:
    """Undo one change of remarks, by photo. What has been said anew, reshaped or renumbered since then stays."""

    def change(record: PhotoRecord, state: ReviewState) -> ReviewState:
        stored, new, old = Remarks.of(state), now[record.id], then[record.id]
        for item, box in new.boxes.items():
            is_same = stored.boxes.get(item) == box == old.boxes.get(item)
            if is_same and (said := _back(stored.of_findings[item], new.of_findings[item], old.of_findings[item])):
                state = state.with_judgement([item], cast(Said, said))
        return replace(state, **_back(stored.of_photo, new.of_photo, old.of_photo))

    return reviews.change_together(name, now.keys() & then.keys(), change)


def _back(stored: Mapping[str, Any], new: Mapping[str, Any], old: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in old.items() if value != new[name] == stored[name]}
