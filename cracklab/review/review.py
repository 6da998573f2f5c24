"""One photo as the engineer sees it: its stored state together with its pixels."""

import zlib
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cracklab.arrays import Array
from cracklab.labels.boxes import Box, Detection, Polygon, overlaps
from cracklab.labels.classes import CRACK
from cracklab.labels.prediction import Prediction
from cracklab.labels.regions import Region
from cracklab.labels.sparse import SparseMask, TileKey, changed_keys
from cracklab.review.findings import Finding
from cracklab.review.judgement import judgement_of
from cracklab.review.layers import ClassLayers
from cracklab.review.state import ReviewState

POSSIBLE_CRACK_SCORE = 0.3
SAME_BOX = 0.3  # intersection over union
LayerName = tuple[str, str]  # class and layer
LEFT_OUT: LayerName = ("", "left out")
Layers = dict[LayerName, dict[TileKey, Array]]
TilePlace = tuple[LayerName, TileKey]


class Snapshot(NamedTuple):
    """It shares its tiles with the review, so it costs next to nothing."""

    state: ReviewState
    layers: Layers

    def tile(self, place: TilePlace) -> Array | None:
        return self.layers.get(place[0], {}).get(place[1])

    def differences(self, other: "Snapshot") -> Iterator[TilePlace]:
        for name in self.layers.keys() | other.layers.keys():
            yield from ((name, key) for key in changed_keys(self.layers.get(name, {}), other.layers.get(name, {})))


class Review:
    """Only `edits`, `grouping` and `predictions` change it. They keep its findings and its masks in step."""

    def __init__(self, snapshot: Snapshot) -> None:
        assert snapshot.state.size
        self.bounds = Box(0, 0, *snapshot.state.size)
        self.left_out = self.blank_mask()
        self._layers: dict[str, ClassLayers] = {}
        self.restore(snapshot)

    @classmethod
    def empty(cls, width: int, height: int) -> "Review":
        return cls(Snapshot(ReviewState((width, height)), {}))

    @property
    def state(self) -> ReviewState:
        return self._state

    @state.setter
    def state(self, state: ReviewState) -> None:
        self._state = state
        for derived in ("doubted", "possible", "left_out_areas"):
            vars(self).pop(derived, None)

    def snapshot(self) -> Snapshot:
        return Snapshot(self.state, {name: dict(layer.tiles) for name, layer in self._stored_layers()})

    def restore(self, snapshot: Snapshot) -> None:
        self.state = snapshot.state
        for each in self.state.classes:
            self.layers(each.name)
        for name, layer in self._stored_layers():
            layer.tiles = dict(snapshot.layers.get(name, {}))
        for layers in self._layers.values():
            layers.compose()

    def layers(self, class_name: str = CRACK.name) -> ClassLayers:
        if class_name not in self._layers:
            self._layers[class_name] = ClassLayers(self.bounds.width, self.bounds.height, self.left_out)
        return self._layers[class_name]

    def blank_mask(self) -> SparseMask:
        return SparseMask(self.bounds.width, self.bounds.height)

    @property
    def findings(self) -> dict[str, Finding]:
        return self.state.listed

    @property
    def cracks(self) -> dict[str, Finding]:
        return self.state.cracks

    @property
    def areas(self) -> dict[str, Finding]:
        """With the point markers."""
        return self.state.areas

    @property
    def area_masks(self) -> dict[str, SparseMask]:
        """By the name of each class that the photo shows or was inspected for. Of any other, nothing is known."""
        names = (*(each.class_name for each in self.areas.values() if each.pieces), *self.state.inspected)
        return {name: self.layers(name).mask for name in names}

    @property
    def complete_area_masks(self) -> dict[str, SparseMask]:
        """Of the classes that it was inspected for. A marker leaves its class incomplete, as it has no outline."""
        unoutlined = {each.class_name for each in self.areas.values() if not each.pieces}
        return {name: self.layers(name).mask for name in self.state.inspected if name not in unoutlined}

    @property
    def hollows(self) -> list[SparseMask]:
        """Where a crack has no width. Not in a mere suggestion, which may well be the crack's own widest part."""
        masks = {each.name: self.layers(each.name).mask.copy() for each in self.state.classes if each.is_hollow}
        for area in (each for each in self.areas.values() if each.class_name in masks):
            if self.state.is_suggested(area):
                self.pixels(area).fill(masks[area.class_name], 0)
        return list(masks.values())

    @property
    def mask(self) -> SparseMask:
        """Of the cracks."""
        return self.layers().mask

    @property
    def prediction(self) -> Prediction:
        origin, layers = self.state.origin, self.layers()
        pixels = layers.predicted, layers.probability, layers.doubted
        return Prediction(
            origin.source, *pixels, self.state.links, origin.detections, origin.threshold, origin.confidence
        )

    @cached_property
    def doubted(self) -> dict[str, Region]:
        """The pixels of the possible cracks that have any."""
        boxes = self._set_boxes()
        stretches = (each for each in self.layers().open_doubts() if not (overlaps(each.box, boxes) > SAME_BOX).any())
        return {_name("?", each.box): each for each in stretches}

    @cached_property
    def possible(self) -> dict[str, Detection]:
        """Doubted stretches, and detector boxes with no mask under them, which the engineer has not answered."""
        probability, boxes = self.layers().probability, self._set_boxes()
        likely = (each for each in self.state.origin.detections if each.score >= POSSIBLE_CRACK_SCORE)
        return {
            item: Detection(stretch.box, round(float(stretch.values_in(probability).mean()) / 255, 3))
            for item, stretch in self.doubted.items()
        } | {_name("?", each.box): each for each in likely if self._is_unanswered(each.box, boxes)}

    @cached_property
    def left_out_areas(self) -> dict[str, Polygon]:
        return {_name("#", polygon): polygon for polygon in self.state.left_out}

    @property
    def is_corrected(self) -> bool:
        """Whether the engineer has said anything that a model could learn cracks from."""
        state, cracks = self.state, (each for each in self.state.findings if each.class_name == CRACK.name)
        return bool(
            self.layers().corrections.tiles
            or set(state.left_out) - {*state.targets, *state.inherited}
            or any(each.is_confirmed or each.readings or any(judgement_of(each).values()) for each in cracks)
            or state.boxes_edited
        )

    @property
    def has_marked_areas(self) -> bool:
        own = (layers for name, layers in self._layers.items() if name != CRACK.name)
        return any(each.corrections.tiles for each in own) or any(each.has_details for each in self.areas.values())

    def regions(self, finding: Finding) -> list[Region]:
        regions = self.layers(finding.class_name).regions
        return [regions[piece.first_pixel] for piece in finding.pieces]

    def pixels(self, finding: Finding) -> Region:
        """Of all its pieces together."""
        return Region.union(self.regions(finding))

    def box_of(self, item: str) -> Box | None:
        """Of a finding, a possible crack or a left-out area, by its id."""
        if item in self.left_out_areas:
            return Box.around_pixels(np.array(self.left_out_areas[item]))
        found = self.findings.get(item) or self.possible.get(item)
        return found.box if found else None

    def crack_at(self, x: int, y: int) -> str | None:
        return self.finding_at(x, y, CRACK.name)

    def finding_at(self, x: int, y: int, class_name: str) -> str | None:
        if not (region := self.layers(class_name).region_at(x, y)):
            return None
        own = (each for each in self.findings.values() if each.class_name == class_name)
        return next(each.id for each in own if any(p.first_pixel == region.first_pixel for p in each.pieces))

    def _set_boxes(self) -> Array:
        return np.array([each.set_box for each in self.cracks.values() if each.set_box]).reshape(-1, 4)

    def _is_unanswered(self, box: Box, set_boxes: Array) -> bool:
        layers = self.layers()
        has_pixels = layers.shown.any_in(box) or layers.doubted.any_in(box)
        if has_pixels or self.state.is_left_out(box) or (overlaps(box, set_boxes) > SAME_BOX).any():
            return False
        return not (layers.corrections.any_in(box) and (layers.corrections.read(box) > 0).mean() > 0.5)

    def _stored_layers(self) -> Iterator[tuple[LayerName, SparseMask]]:
        yield LEFT_OUT, self.left_out
        for class_name, layers in self._layers.items():
            yield from (((class_name, name), getattr(layers, name)) for name in ClassLayers.STORED)


def _name(mark: str, shape: Box | Polygon) -> str:
    """From the shape itself, so that it never comes to mean another one."""
    return f"{mark}{zlib.crc32(np.array(shape, np.int64).tobytes()):08x}"
