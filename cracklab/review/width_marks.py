"""The engineer's last word on a width: gauge readings, pins, rejected stretches and accepted widest points."""

import math
from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from cracklab.labels.shapes import Position
from cracklab.measure.marks import Acceptance, GaugeReading, Mark, Pin, Rejection, reach_px
from cracklab.measure.measurement import METHOD_VERSION, Basis, Widest, combined
from cracklab.measure.widths import Widths
from cracklab.review.edits import follower_of, found
from cracklab.review.figures import MeasuredCrack, widest_first
from cracklab.review.review import Review
from cracklab.review.state import ReviewState

SAME_PLACE_PX = 6
GROWTH_SHARE, GROWTH_PX = 0.1, 0.3  # a width that has grown by more since it was accepted is checked again


def add_mark(review: Review, item: str, mark: Mark) -> None:
    """A pin replaces one at the same place, and so does a gauge reading of the same day."""
    (finding,) = found(review, [item])

    def gives_way(other: Mark) -> bool:
        match mark, other:
            case GaugeReading(date=day), GaugeReading(date=other_day):
                return day == other_day and math.dist(mark.place, other.place) <= SAME_PLACE_PX
            case Pin(), Pin():
                return math.dist(mark.place, other.place) <= SAME_PLACE_PX
        return False

    _set_marks(review, item, [*(each for each in review.state.marks_on(finding).all() if not gives_way(each)), mark])


def overrule(review: Review, item: str, mark: Pin | Rejection, widths: Widths) -> None:
    """Add it in place of the pins that it covers. `widths` are the crack's."""
    covered = widths.around(mark.place, mark.reach_px)
    for pin in review.state.marks_on(*found(review, [item])).pins:
        if np.isin(widths.around(pin.place, 0), covered).any():
            remove_mark(review, item, pin)
    add_mark(review, item, mark)


def remove_mark(review: Review, item: str, mark: Mark) -> None:
    (finding,) = found(review, [item])
    _set_marks(review, item, [each for each in review.state.marks_on(finding).all() if each != mark])


def accept(review: Review, item: str) -> None:
    """Its widest point, which must have been measured."""
    found(review, [item])
    if widest := unchecked(review.state, item):
        review.state = replace(
            review.state, accepted=(*review.state.accepted, Acceptance(widest.place, widest.width_px))
        )


def widest_place(state: ReviewState, item: str) -> Position:
    """Of the width that counts, or the best that there is in its stead."""
    crack, finding, widest = state.measured[item], state.cracks[item], _computed(state, item)
    if crack.is_gauged:
        return max(finding.readings, key=lambda reading: reading.width_mm).place
    if widest:
        return widest.place
    return finding.anchors[len(finding.anchors) // 2] if finding.pieces else crack.box.centre


def unchecked(state: ReviewState, item: str) -> Widest | None:
    """The width that counts for a crack, if it is a computed one that the engineer has not accepted."""
    widest = _computed(state, item)
    if not widest or widest.basis == Basis.PINNED or (state.cracks[item].readings and state.measured[item].is_gauged):
        return None
    near = (each for each in state.accepted if math.dist(each.place, widest.place) <= reach_px(each.width_px))
    return None if any(widest.width_px <= each.width_px * (1 + GROWTH_SHARE) + GROWTH_PX for each in near) else widest


def to_check(state: ReviewState) -> Iterator[MeasuredCrack]:
    """The widest first."""
    return (crack for crack in sorted(state.figures.cracks, key=widest_first) if unchecked(state, crack.id))


def _computed(state: ReviewState, item: str) -> Widest | None:
    parts = [piece.measurement for piece in state.cracks[item].pieces if piece.measurement]
    return combined(parts).ungauged if parts else None


def _set_marks(review: Review, item: str, marks: list[Mark]) -> None:
    """In place of those that the finding has. It then has to be measured again."""
    (finding,) = found(review, [item])
    before, follower = review.state.marks_on(finding).all(), follower_of(review, finding)
    finding = follower.findings[follower.merge([finding.number])]
    readings = tuple(each for each in marks if isinstance(each, GaugeReading))
    if review.state.method.version != METHOD_VERSION:  # else only the pieces whose marks change are measured again
        finding = finding.unmeasured()
    follower.findings[finding.number] = replace(finding, readings=readings)
    follower.commit()
    state = review.state
    kept = [*(each for each in (*state.pins, *state.rejections) if each not in before), *marks]
    review.state = replace(
        state,
        pins=tuple(each for each in kept if isinstance(each, Pin)),
        rejections=tuple(each for each in kept if isinstance(each, Rejection)),
    )
