"""What an engineer can do to areas alone. Painting, confirming and deleting them is in `edits`."""

from collections.abc import Collection

import numpy as np
from msgspec.structs import replace

from cracklab.labels.boxes import Box
from cracklab.labels.classes import DefectClass
from cracklab.labels.shapes import Position
from cracklab.review import edits
from cracklab.review.findings import Severity
from cracklab.review.following import Follower
from cracklab.review.review import Review


def add_marker(review: Review, place: Position, defect_class: DefectClass) -> str:
    """A defect that has no outline. Returns its id."""
    follower = Follower(review, defect_class)
    number = follower.new_number()
    marker = replace(follower.findings[number], extent=Box.around_pixels(np.array([place])), point=place)
    follower.findings[number] = marker
    follower.commit()
    return marker.id


def set_severity(review: Review, items: Collection[str], severity: Severity | None) -> None:
    _accept_suggested(review, items)
    edits.change_findings(review, items, lambda finding: replace(finding, severity=severity))


def set_action(review: Review, items: Collection[str], action: str) -> None:
    _accept_suggested(review, items)
    edits.change_findings(review, items, lambda finding: replace(finding, action=action))


def set_notes(review: Review, items: Collection[str], note: str) -> None:
    """They may be cracks too."""
    _accept_suggested(review, items)
    for item in items:
        edits.set_note(review, item, note)


def suggestions(review: Review) -> list[str]:
    return [area.id for area in review.state.figures.areas if area.suggested]


def move_to_class(review: Review, items: Collection[str], defect_class: DefectClass) -> list[str]:
    """Each keeps its pixels and what was said of it, and gets an id of that class. Returns the new ids."""
    ids = []
    for old in [each for each in edits.found(review, items) if each.class_name != defect_class.name]:
        pixels = review.pixels(old)
        edits.delete(review, [old.id])
        if old.pieces:
            edits.paint(review, pixels.as_mask(review.bounds.width, review.bounds.height), defect_class)
            new = {review.finding_at(*piece.first_pixel, defect_class.name) or "" for piece in old.pieces}
        else:
            new = {add_marker(review, old.point or old.box.centre, defect_class)}
        edits.change_findings(review, new, lambda finding, old=old: finding.with_details_of([old]))  # type: ignore[misc]
        ids += sorted(new)
    return [item for item in dict.fromkeys(ids) if item in review.findings]


def _accept_suggested(review: Review, items: Collection[str]) -> None:
    """What the engineer has judged must not lose its outline to the next model."""
    if suggested := [item for item in suggestions(review) if item in items]:
        edits.confirm(review, suggested)
