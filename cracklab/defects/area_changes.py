"""What has become of areas, markers and boxes. An outline is far less sure than a crack's course."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from cracklab.arrays import Array
from cracklab.defects.aligning import LINKED_SLACK, PlacedView
from cracklab.defects.changes import Change, Kind
from cracklab.defects.inventory import Defect
from cracklab.defects.patches import SAME_FROM
from cracklab.defects.shapes import Shape
from cracklab.defects.views import MARKER_REACH
from cracklab.review.area_figures import MeasuredArea
from cracklab.surfaces.plane import corners_around, inside

LEAST_GROWTH, LEAST_COVERED = 0.2, 0.8  # as shares of the area
MOST_COARSER = 6.0  # an area shows from much further away than a crack


def shape_of(defect: Defect, span_px: float) -> Shape:
    box = defect.box.grown(round(MARKER_REACH * span_px)) if _is_marker(defect) else defect.box
    return Shape(defect.outlines or [[corners_around(box)]])


def is_same(first: Shape, second: Shape) -> bool:
    if first.box.clipped(second.box).is_empty:
        return False
    return bool(max(first.holds(second.samples).mean(), second.holds(first.samples).mean()) >= SAME_FROM)


def area_change(
    blank: Change, now: Defect, own: PlacedView, before: Sequence[Defect], others: Sequence[PlacedView]
) -> Change:
    """`others` are the earlier visit's photos."""
    shape = shape_of(now, own.span_px)
    if not before:
        return _unmatched(blank, shape, own, others, Kind.NEW, "earlier")
    if not (now.outlines and all(each.outlines for each in before)):
        return replace(blank, reason="it has no outline at one of the visits")
    if not all(each.is_reviewed for each in (now, *before)):
        return replace(blank, reason="its outline is only a model's suggestion at one of the visits")
    # Only what lies clear of the earlier outline, and where the earlier photos looked, has grown.
    earlier, samples = [Shape(each.outlines) for each in before], shape.samples
    around = LINKED_SLACK * own.span_px * np.array([(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)])
    is_old = np.any([each.holds(samples + shift) for each in earlier for shift in around], axis=0)
    grown_px = shape.area_px * float((~is_old & _is_covered(samples, own, others, None)).mean())
    is_larger = grown_px > LEAST_GROWTH * sum(each.area_px for each in earlier)
    return replace(blank, kind=Kind.LARGER if is_larger else Kind.UNCHANGED, grown_px=grown_px)


def lost_area(blank: Change, before: Defect, own: PlacedView, others: Sequence[PlacedView]) -> Change:
    return _unmatched(blank, shape_of(before, own.span_px), own, others, Kind.GONE, "later")


def _unmatched(
    blank: Change, shape: Shape, own: PlacedView, others: Sequence[PlacedView], kind: Kind, side: str
) -> Change:
    if _is_covered(shape.samples, own, others, None).mean() < LEAST_COVERED:
        return replace(blank, reason=f"the {side} photos do not cover it closely enough")
    if _is_covered(shape.samples, own, others, blank.class_name).mean() < LEAST_COVERED:
        return replace(blank, reason=f"the {side} photos have not been reviewed for its kind")
    return replace(blank, kind=kind, grown_px=shape.area_px * (kind == Kind.NEW))


def _is_covered(places: Array, own: PlacedView, others: Sequence[PlacedView], inspected_for: str | None) -> Array:
    is_covered = np.zeros(len(places), bool)
    for other in others:
        if (
            inspected_for in (None, *other.view.state.inspected)
            and (is_in := inside(other.placement.outline, places)).any()
        ):
            is_close = other.placement.detail_at(places[is_in]) < MOST_COARSER * own.placement.detail_at(places[is_in])
            is_covered[is_in] |= is_close
    return is_covered


def _is_marker(defect: Defect) -> bool:
    return isinstance(defect.figures, MeasuredArea) and defect.figures.point is not None
