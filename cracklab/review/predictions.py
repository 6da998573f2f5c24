"""Laying a new prediction, or its mask at another sensitivity, under the engineer's corrections."""

import math
from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from cracklab.labels.boxes import Box, Polygon
from cracklab.labels.prediction import Prediction
from cracklab.labels.shapes import fill_polygons
from cracklab.labels.sparse import SparseMask
from cracklab.review.classes import CRACK
from cracklab.review.following import Follower
from cracklab.review.leftovers import rims
from cracklab.review.review import LEFT_OUT, Review, Snapshot
from cracklab.review.state import Approval, Origin, ReviewState


@dataclass(frozen=True)
class ImportedLabels:
    mask: SparseMask
    boxes: tuple[Box, ...] = ()
    left_out: tuple[Polygon, ...] = ()
    is_approved: bool = True


def adopt(review: Review, prediction: Prediction) -> None:
    """The photo keeps its own sensitivity, if it has one."""
    threshold = review.state.threshold if prediction.confidence else None
    origin = Origin(prediction.source, prediction.detections, prediction.threshold, prediction.confidence)
    review.state = replace(review.state, origin=origin, threshold=threshold)
    review.layers().probability.tiles = dict(prediction.probability.tiles)
    _show(review, prediction.at(threshold) if threshold else prediction)
    follower = Follower(review, CRACK)  # there is no way back to the old mask, so nothing waits for it
    for host in {each.hidden_in for each in follower.findings.values() if each.hidden_in}:
        follower.merge([host])
    for number, each in list(follower.findings.items()):
        if not (each.pieces or each.has_details or review.state.is_left_out(each.box)):
            del follower.findings[number]
        elif each.is_fragment:
            follower.findings[number] = replace(each, is_fragment=False)
    follower.commit()


def set_threshold(review: Review, threshold: float) -> None:
    prediction, state = review.prediction, review.state
    if prediction.confidence and not math.isclose(threshold, state.threshold or prediction.threshold):
        is_own = math.isclose(threshold, prediction.threshold)
        review.state = replace(state, threshold=None if is_own else threshold)
        _show(review, prediction.at(prediction.threshold if is_own else threshold))


def replace_with_labels(review: Review, labels: ImportedLabels) -> None:
    """Of the earlier review, only the scale stays, and the numbers stay used."""
    old, mask = review.state, labels.mask
    areas = tuple(dict.fromkeys((*old.targets, *labels.left_out)))
    state = ReviewState(
        old.size,
        next_numbers=old.next_numbers,
        left_out=areas,
        targets=old.targets,
        set_scale=old.set_scale,
        found_scale=old.found_scale,
        approval=Approval("", None, is_imported=True) if labels.is_approved else None,
    )
    review.restore(Snapshot(state, {LEFT_OUT: fill_polygons(areas, mask.width, mask.height).tiles}))
    follower = Follower(review, CRACK)
    for box in labels.boxes:
        follower.new_number(box)
    follower.commit()
    adopt(review, Prediction.given(mask))
    review.state = review.state.with_frozen_figures()


def _show(review: Review, prediction: Prediction) -> None:
    review.state = replace(review.state, links=prediction.links)
    layers, follower = review.layers(), Follower(review, CRACK)
    for layer, new in ((layers.predicted, prediction.mask), (layers.doubted, prediction.doubted)):
        old = layer.tiles  # a tile that is as before keeps its identity, so it is neither stored nor drawn again
        layer.tiles = {
            key: old[key] if key in old and np.array_equal(old[key], tile) else tile for key, tile in new.tiles.items()
        }
    if layers.corrections.tiles:
        rims(follower.changed_regions(), layers).fill(layers.predicted, 0)
    follower.follow_prediction()
