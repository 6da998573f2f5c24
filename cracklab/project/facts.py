"""What people have put into a project, taken apart into the things that a merge treats one by one."""

import json
from collections.abc import Callable
from typing import Any

import msgspec

from cracklab.labels.classes import AreaClasses
from cracklab.project.lineage import Facts, Subject, Topic
from cracklab.review.judgement import judgement_of
from cracklab.review.state import ReviewState


def without_blanks(facts: Facts) -> dict[Subject, Any]:
    return {subject: value for subject, value in facts.items() if value}


def facts_of_state(photo_id: int, state: ReviewState) -> dict[Subject, Any]:
    """What is stored with a review, and need not go with its findings."""
    values = {
        Topic.SCALE: json.loads(msgspec.json.encode(state.set_scale)),
        Topic.LACKS_SCALE: state.lacks_scale,
        Topic.CAPTION: state.caption,
    }
    return without_blanks({(topic, photo_id): value for topic, value in values.items()})


def work_in(state: ReviewState) -> object:
    """The rest of what a person decides about a photo, but for its pixels and who has approved it."""
    said = [(judgement_of(each), each.is_confirmed, each.is_joined, each.is_parted) for each in state.listed.values()]
    signed = state.approval and not state.approval.is_imported and [state.scale]
    return state.signed_content(), said, state.accepted, state.threshold, state.inspected, state.verdict, signed


def facts_of_setting(name: str, text: str | None) -> dict[Subject, Any]:
    """Nothing for a setting that is not among `SETTINGS`."""
    return without_blanks(SETTINGS[name](json.loads(text or "{}"))) if name in SETTINGS else {}


def _of_details(stored: dict[str, Any]) -> Facts:
    texts = {(Topic.DETAIL_TEXT, field): text for field, text in stored.pop("texts", {}).items()}
    return texts | {(Topic.DETAIL, field): value for field, value in stored.items()}


def _of_classes(stored: dict[str, Any]) -> Facts:
    return {(Topic.CLASS, each.name): [each.title, each.colour] for each in msgspec.convert(stored, AreaClasses)}


def _of_choices(stored: dict[str, Any]) -> Facts:
    return {
        **{(Topic.DETACHED, photo): True for photo in stored.get("detached", ())},
        **{(Topic.POINTS, each.pop("photo_id"), each.pop("other_id")): each for each in stored.get("by_hand", ())},
        **{(Topic.DRAWING, each.pop("id")): each for each in stored.get("drawings", ())},
        **{(Topic.SURFACE_NAME, int(surface)): name for surface, name in stored.get("names", {}).items()},
    }


def _of_decisions(stored: dict[str, Any]) -> Facts:
    return {(Topic.DECISION, visit, int(number)): each for visit, own in stored.items() for number, each in own.items()}


SETTINGS: dict[str, Callable[[dict[str, Any]], Facts]] = {
    "details": _of_details,
    "area_classes": _of_classes,
    "surfaces": _of_choices,
    "decisions": _of_decisions,
}
