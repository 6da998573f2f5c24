"""A photo's review together with what the project file holds of it, and the stored form of both."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field

from cracklab.arrays import Array
from cracklab.imaging.pyramid import level_within
from cracklab.imaging.thumbnails import PREVIEW_PX
from cracklab.labels.boxes import Box, Detection
from cracklab.labels.marks import Marks, Point, Tag, Verdict
from cracklab.labels.prediction import Prediction
from cracklab.labels.review import Review
from cracklab.labels.sparse import SparseMask, TileKey, changed_keys, pack_tile, unpack_tile
from cracklab.measure.findings import Measurements
from cracklab.measure.measurement import METHOD_VERSION, Measurement
from cracklab.measure.scale import Distortion
from cracklab.project.records import corrected_px, widest_px

LAYERS = ("probability", "predicted", "corrections", "overview")  # the last only serves previews
Layers = dict[str, dict[TileKey, Array]]
TileRow = tuple[str, int, int, bytes]


@dataclass(frozen=True)
class Changes:
    """Packed ahead of the transaction, so that the file is locked only for the write itself."""

    content: str
    written: list[TileRow]
    removed: list[tuple[str, int, int]]
    columns: dict[str, object]
    layers: Layers


@dataclass(eq=False)
class Document:
    photo_id: int
    review: Review
    revision: int
    stored: Layers = field(default_factory=dict)
    measurements: Measurements = field(default_factory=dict)
    distortion: Distortion = ()  # that the measurements were made with
    facts: dict[str, object] = field(default_factory=dict)  # columns of the photo's row, to store with the review

    @classmethod
    def decode(cls, photo_id: int, revision: int, content: str, tiles: Iterable[TileRow]) -> "Document":
        stored = json.loads(content)
        layers = {name: SparseMask(stored["width"], stored["height"]) for name in LAYERS}
        for layer, row, column, packed in tiles:
            layers[layer].tiles[row, column] = unpack_tile(packed)
        as_read = {name: dict(layer.tiles) for name, layer in layers.items()}
        detections = tuple(Detection(Box(*box), score) for box, score in stored["detections"])
        prediction = Prediction(
            stored["source"],
            layers["predicted"],
            layers["probability"],
            detections,
            stored["model_threshold"],
            stored["mask_threshold"],
        )
        tags = tuple(
            Tag(**tag | {"anchors": _points(tag["anchors"]), "box": tag["box"] and Box(*tag["box"])})
            for tag in stored["tags"]
        )
        areas, targets = (tuple(map(_points, stored[name])) for name in ("left_out", "targets"))
        verdict = Verdict(stored["verdict"])
        marks = Marks(tags, stored["next_number"], areas, targets, stored["threshold"], verdict, stored["boxes_edited"])
        review = Review(prediction, layers["corrections"], marks)
        measurements = {}
        if stored["method"] == METHOD_VERSION and review.prediction is prediction:
            regions = {item: crack.region for item, crack in review.cracks.items() if crack.region}
            measurements = {
                regions[i]: Measurement(*found) for i, found in stored["measurements"].items() if i in regions
            }
        review.shown.overview(_preview_level(review))  # now, on the thread that loads, and not at the first paint
        return cls(photo_id, review, revision, as_read, measurements, tuple(stored["distortion"]))

    def measured_for(self, distortion: Distortion) -> Measurements:
        return self.measurements if distortion == self.distortion else {}

    def is_measured(self, distortion: Distortion) -> bool:
        known = self.measured_for(distortion)
        return all(crack.region in known for crack in self.review.cracks.values() if crack.region)

    def changes(self) -> Changes:
        review, layers = self.review, _layers(self.review)
        content = vars(review.marks) | {
            "tags": [vars(tag) for tag in review.marks.tags],
            "width": review.bounds.width,
            "height": review.bounds.height,
            "source": review.prediction.source,
            "model_threshold": review.prediction.threshold,
            "mask_threshold": review.prediction.mask_threshold,
            "detections": review.prediction.detections,
            "method": METHOD_VERSION,
            "distortion": self.distortion,
            "measurements": {
                item: tuple(vars(found).values())
                for item, crack in review.cracks.items()
                if crack.region and not review.threshold_pending and (found := self.measurements.get(crack.region))
            },
        }
        changed = [(name, key) for name in LAYERS for key in changed_keys(self.stored.get(name, {}), layers[name])]
        columns = self.facts | {
            "source": review.prediction.source,
            "verdict": review.marks.verdict.value,
            "corrected": review.is_corrected,
            "cracks": len(review.cracks),
            "max_width_px": widest_px(review, self.measurements),
            "corrected_px": corrected_px(review) if review.marks.verdict == Verdict.APPROVED else 0,
        }
        return Changes(
            json.dumps(content),
            [(name, *key, pack_tile(layers[name][key])) for name, key in changed if key in layers[name]],
            [(name, *key) for name, key in changed if key not in layers[name]],
            columns,
            layers,
        )


def _layers(review: Review) -> Layers:
    masks = (
        review.prediction.probability,
        review.prediction.mask,
        review.corrections,
        review.shown.overview(_preview_level(review)),
    )
    return {name: dict(mask.tiles) for name, mask in zip(LAYERS, masks, strict=True)}


def _preview_level(review: Review) -> int:
    return level_within(review.bounds.width, review.bounds.height, PREVIEW_PX)


def _points(pairs: list[list[int]]) -> tuple[Point, ...]:
    return tuple((x, y) for x, y in pairs)
