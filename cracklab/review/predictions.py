"""Laying a new prediction, or its mask at another sensitivity, under the engineer's corrections."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

import numpy as np
from msgspec.structs import replace

from cracklab.arrays import Array
from cracklab.labels.boxes import Box, Polygon
from cracklab.labels.classes import CRACK, DefectClass, Geometry
from cracklab.labels.prediction import Prediction
from cracklab.labels.shapes import Position
from cracklab.labels.sparse import SparseMask, TileKey
from cracklab.review.area_edits import add_marker
from cracklab.review.edits import paint, set_left_out
from cracklab.review.following import Follower
from cracklab.review.leftovers import rims
from cracklab.review.review import Review, Snapshot
from cracklab.review.specks import with_specks_joined
from cracklab.review.state import Approval, Origin, ReviewState


@dataclass(frozen=True)
class ImportedLabels:
    """They say nothing about an area class that they lack, nor about cracks if they have no mask."""

    mask: SparseMask | None
    boxes: tuple[Box, ...] = ()
    left_out: tuple[Polygon, ...] = ()
    is_approved: bool = True
    areas: Mapping[DefectClass, SparseMask] = field(default_factory=dict)  # an empty mask says that there is none
    markers: tuple[tuple[DefectClass, Position], ...] = ()
    # Of `areas`, those that nobody has approved:
    unfinished: Collection[DefectClass] = ()  # an engineer marked them
    suggested: Collection[DefectClass] = ()

    @property
    def area_classes(self) -> set[str]:
        return {each.name for each in (*self.areas, *(defect_class for defect_class, _ in self.markers))}

    def only_add_to(self, state: ReviewState) -> bool:
        """Whether they would neither replace anything that it holds, nor undo somebody's signature."""
        own = (each for each in state.findings if each.class_name == CRACK.name or each.is_by_engineer)
        held = {*state.inspected, *(each.class_name for each in own)}
        is_signed = state.approval is not None and not state.approval.is_imported
        has_only_areas = bool(state.inspected) and CRACK.name not in held and not state.origin.source
        is_blank = has_only_areas and state.is_assessable and state.left_out == state.targets
        return not is_signed and (is_blank or not self.mask) and held.isdisjoint(self.area_classes)


def adopt(review: Review, prediction: Prediction) -> None:
    """The photo keeps its own sensitivity, if it has one, and the areas of the classes that it was inspected for."""
    _adopt_cracks(review, prediction)
    new = {each.name: (each, mask) for each, mask in prediction.areas.items() if mask.tiles}
    stale = {each.name: (each, review.blank_mask()) for each in review.state.classes if each.geometry == Geometry.AREA}
    for name, (defect_class, mask) in (stale | new).items():
        if name not in review.state.inspected:
            _show_areas(review, defect_class, mask)


def set_threshold(review: Review, threshold: float) -> None:
    prediction, state = review.prediction, review.state
    if prediction.confidence and not math.isclose(threshold, state.threshold or prediction.threshold):
        is_own = math.isclose(threshold, prediction.threshold)
        review.state = replace(state, threshold=None if is_own else threshold)
        _show(review, prediction.at(prediction.threshold if is_own else threshold))


def replace_with_labels(review: Review, labels: ImportedLabels) -> None:
    """Of the earlier review, the scale and the classes that the labels do not speak of stay. Numbers stay used."""
    old, size = review.state, (review.bounds.width, review.bounds.height)
    replaced = labels.area_classes | ({CRACK.name} if labels.mask else set())
    layers = {name: tiles for name, tiles in review.snapshot().layers.items() if name[0] not in replaced}
    left_out = tuple(dict.fromkeys((*(old.targets if labels.mask else old.left_out), *labels.left_out)))
    approval = Approval("", None, is_imported=True) if labels.is_approved else None
    if labels.mask:
        state = ReviewState(old.size, old.classes, set_scale=old.set_scale, found_scale=old.found_scale)
        state = replace(state, next_numbers=old.next_numbers, targets=old.targets, approval=approval)
        state = replace(state, caption=old.caption, lacks_scale=old.lacks_scale)
    else:  # nobody has signed the new areas
        state = replace(old, approval=approval if old.approval and old.approval.is_imported else None)
    complete = {each.name for each in labels.areas if each not in (*labels.unfinished, *labels.suggested)}
    inspected = set(old.inspected) - replaced | complete
    findings = tuple(each for each in old.findings if each.class_name not in replaced)
    review.restore(
        Snapshot(replace(state, findings=findings, inspected=tuple(sorted(inspected)), left_out=old.left_out), layers)
    )
    if left_out != old.left_out:
        set_left_out(review, left_out)
    if labels.mask:
        follower = Follower(review, CRACK)
        for box in labels.boxes:
            follower.new_number(box)
        follower.commit()
        _adopt_cracks(review, Prediction.given(labels.mask))
    for defect_class, mask in labels.areas.items():
        if defect_class in labels.unfinished:  # as corrections, or the next analysis would take them away
            paint(review, mask, defect_class)
        else:
            (certain := SparseMask(*size)).fill(mask, 255)
            _show_areas(review, defect_class, certain)
            review.state = with_specks_joined(review.state, defect_class.name)
    for defect_class, place in labels.markers:
        add_marker(review, place, defect_class)
    review.state = review.state.with_frozen_figures()


def _adopt_cracks(review: Review, prediction: Prediction) -> None:
    threshold = review.state.threshold if prediction.confidence else None
    origin = Origin(prediction.source, prediction.detections, prediction.threshold, prediction.confidence)
    review.state = replace(review.state, origin=origin, threshold=threshold)
    review.layers().probability.tiles = dict(prediction.probability.tiles)
    _show(review, prediction.at(threshold) if threshold else prediction)
    _forget_earlier_masks(review, CRACK)


def _show(review: Review, prediction: Prediction) -> None:
    review.state = replace(review.state, links=prediction.links)
    _take_tiles(review.layers().doubted, prediction.doubted.tiles)
    _lay(review, CRACK, prediction.mask.tiles)


def _show_areas(review: Review, defect_class: DefectClass, confidence: SparseMask) -> None:
    _take_tiles(review.layers(defect_class.name).probability, confidence.tiles)
    _lay(review, defect_class, {key: (tile > 0).view(np.uint8) for key, tile in confidence.tiles.items()})
    _forget_earlier_masks(review, defect_class)


def _lay(review: Review, defect_class: DefectClass, predicted: Mapping[TileKey, Array]) -> None:
    layers, follower = review.layers(defect_class.name), Follower(review, defect_class)
    _take_tiles(layers.predicted, predicted)
    if layers.corrections.tiles:
        rims(follower.changed_regions(), layers).fill(layers.predicted, 0)
    follower.follow_prediction()


def _take_tiles(layer: SparseMask, new: Mapping[TileKey, Array]) -> None:
    """A tile that is as before keeps its identity, so it is neither stored nor drawn again."""
    old = layer.tiles
    layer.tiles = {
        key: old[key] if key in old and np.array_equal(old[key], tile) else tile for key, tile in new.items()
    }


def _forget_earlier_masks(review: Review, defect_class: DefectClass) -> None:
    """There is no way back to them, so no finding waits for one."""
    follower = Follower(review, defect_class)
    for host in {each.hidden_in for each in follower.findings.values() if each.hidden_in}:
        follower.merge([host])
    for number, each in list(follower.findings.items()):
        if not (each.pieces or each.has_details or review.state.is_left_out(each.box)):
            del follower.findings[number]
        elif each.is_fragment:
            follower.findings[number] = replace(each, is_fragment=False)
    follower.commit()
