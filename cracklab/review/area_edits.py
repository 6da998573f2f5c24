"""What an engineer can do to areas alone. Painting, confirming and deleting them is in `edits`."""

from collections.abc import Collection

import numpy as np
from msgspec.structs import replace

from cracklab.labels.boxes import Box
from cracklab.labels.classes import DefectClass
from cracklab.labels.shapes import Position
from cracklab.review import edits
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
