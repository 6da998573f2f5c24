"""One photo as the engineer sees it: a prediction, and the corrections and marks that win over it."""

from dataclasses import replace
from enum import IntEnum

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.labels.boxes import Box, Detection, overlaps
from cracklab.labels.identity import Crack, identify
from cracklab.labels.marks import Marks, Polygon, Verdict
from cracklab.labels.prediction import Prediction, confidence
from cracklab.labels.regions import Region, RegionFinder
from cracklab.labels.shapes import Patch, contains, fill_polygons
from cracklab.labels.sparse import SparseMask, TileKey, changed_keys

POSSIBLE_CRACK_SCORE = 0.3


class Correction(IntEnum):
    UNTOUCHED = 0
    CRACK = 1
    NOT_CRACK = 2
    CUT = 3  # parts two cracks, and teaches nothing


class Shown(IntEnum):
    """In rising precedence, so that an overview can take the maximum."""

    NOTHING = 0
    REMOVED = 1
    MODEL = 2
    ENGINEER = 3


class Review:
    """Change `corrections` or `marks`, then call `settle` to bring the rest up to date."""

    def __init__(
        self, prediction: Prediction, corrections: SparseMask | None = None, marks: Marks | None = None
    ) -> None:
        self.bounds = prediction.mask.bounds
        self.prediction = prediction
        self.corrections = corrections or self._blank()
        self.marks = marks or Marks()
        self.left_out, self.shown, self.mask = self._blank(), self._blank(), self._blank()
        self.cracks: dict[str, Crack] = {}
        self.engineers: set[str] = set()  # the cracks that the engineer confirmed, or painted most of
        self.possible: dict[str, Detection] = {}  # detector boxes with no mask under them
        self.areas: dict[str, Polygon] = {}  # left out
        self._scores: dict[Region, float] = {}
        self._finder = RegionFinder()
        self._composed: list[dict[TileKey, Array]] = [{}, {}, {}]
        self.apply_threshold()

    @property
    def is_corrected(self) -> bool:
        """Whether it holds any of the engineer's own work."""
        marked = any(tag.confirmed or tag.note or tag.gauge_mm for tag in self.marks.tags)
        return bool(
            self.corrections.tiles
            or set(self.marks.left_out) - set(self.marks.targets)
            or marked
            or self.marks.boxes_edited
        )

    def adopt(self, prediction: Prediction) -> None:
        """Take a new prediction. A photo with a verdict keeps the one that the engineer saw."""
        if self.marks.verdict == Verdict.OPEN:
            self.prediction, self._scores = prediction, {}
            self.apply_threshold()

    @property
    def threshold_pending(self) -> bool:
        """A new threshold changes the whole photo, so it waits for `apply_threshold`, which a worker can call."""
        return self.prediction.is_from_model and self.marks.threshold != self.prediction.mask_threshold

    def apply_threshold(self) -> None:
        if self.threshold_pending:
            self.prediction = self.prediction.at(self.marks.threshold)
        self.settle()

    def correct(self, patch: Patch, correction: Correction) -> None:
        """Shows at once, but the cracks follow only when the gesture ends with `settle`."""
        self.corrections.paint(*patch, correction)
        self._compose()

    def settle(self) -> None:
        if self.threshold_pending and self.marks.verdict != Verdict.OPEN:  # a verdict pins the mask, so it cannot wait
            self.prediction = self.prediction.at(self.marks.threshold)
        if self.marks.left_out != tuple(self.areas.values()):
            self.areas = {f"A{index}": polygon for index, polygon in enumerate(self.marks.left_out, 1)}
            self.left_out = fill_polygons(self.marks.left_out, self.bounds.width, self.bounds.height)
        self._compose()
        cracks, self.marks = identify(self._finder.find(self.mask), self._finder.region_at, self.marks)
        known, regions = self._scores, (crack.region for crack in cracks if crack.region)
        self._scores = {region: known.get(region) or self._confidence(region) for region in regions}
        self.cracks = {crack.id: crack for crack in cracks if crack.region or not self.is_left_out(crack.box)}
        self.engineers = {item for item, crack in self.cracks.items() if crack.tag.confirmed or self._is_painted(crack)}
        set_boxes = np.array([tag.box for tag in self.marks.tags if tag.box]).reshape(-1, 4)
        self.possible = {
            f"?{index}": detection
            for index, detection in enumerate(self.prediction.detections, 1)
            if detection.score >= POSSIBLE_CRACK_SCORE and self._is_unanswered(detection.box, set_boxes)
        }

    def mark(self, **changes: object) -> None:
        self.marks = replace(self.marks, **changes)  # type: ignore[arg-type]

    def box_of(self, item: str) -> Box | None:
        """Of a crack, a possible crack or a left-out area, by its id."""
        if item in self.areas:
            return Box.around_pixels(np.array(self.areas[item]))
        found = self.cracks.get(item) or self.possible.get(item)
        return found.box if found else None

    def crack_at(self, x: int, y: int) -> str | None:
        region = self._finder.region_at(x, y)
        return next((item for item, crack in self.cracks.items() if region and crack.region is region), None)

    def score(self, crack: Crack) -> float:
        """The chance that it is a crack. What a person marked counts as certain."""
        if crack.id in self.engineers or not self.prediction.is_from_model:
            return 1.0
        return self._scores[crack.region] if crack.region else 0.0

    def is_left_out(self, box: Box) -> bool:
        return any(contains(polygon, box.centre) for polygon in self.marks.left_out)

    def _is_painted(self, crack: Crack) -> bool:
        if crack.region is None or self.corrections.tiles.keys().isdisjoint(part.key for part in crack.region.parts):
            return False
        painted = [self.corrections.value_at(*point) for point in crack.tag.anchors].count(Correction.CRACK)
        return 2 * painted > len(crack.tag.anchors)

    def _confidence(self, region: Region) -> float:
        return round(confidence(region, self.prediction.probability, self.prediction.threshold), 3)

    def _is_unanswered(self, box: Box, set_boxes: Array) -> bool:
        if self.shown.any_in(box) or self.is_left_out(box) or (overlaps(box, set_boxes) > 0.3).any():
            return False
        return not (self.corrections.any_in(box) and (self.corrections.read(box) > 0).mean() > 0.5)

    def _compose(self) -> None:
        layers = self.prediction.mask, self.corrections, self.left_out
        for key in set().union(
            *(changed_keys(old, new.tiles) for old, new in zip(self._composed, layers, strict=True))
        ):
            predicted, corrected, left_out = (layer.tile(key) for layer in layers)
            shown = cv2.LUT(predicted + corrected * 2 + left_out * 8, _SHOWN)
            self.shown.put(key, shown)
            touched = key in self.corrections.tiles or key in self.left_out.tiles
            self.mask.put(key, (shown >= int(Shown.MODEL)).view(np.uint8) if touched else predicted)
        self._composed = [dict(layer.tiles) for layer in layers]

    def _blank(self) -> SparseMask:
        return SparseMask(self.bounds.width, self.bounds.height)


# By predicted + 2 * correction + 8 * left out.
_SHOWN = np.zeros(256, np.uint8)
_SHOWN[1] = Shown.MODEL
_SHOWN[[2 * Correction.CRACK, 2 * Correction.CRACK + 1]] = Shown.ENGINEER
_SHOWN[[2 * Correction.NOT_CRACK + 1, 2 * Correction.CUT + 1]] = Shown.REMOVED
