"""A photo's review together with what the project file holds of it, and the stored form of both."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field

from cracklab.analysis import Measurements
from cracklab.arrays import Array
from cracklab.labels.boxes import Box, Detection
from cracklab.labels.marks import Marks, Point, Tag, Verdict
from cracklab.labels.prediction import Prediction
from cracklab.labels.review import Review
from cracklab.labels.sparse import SparseMask, TileKey, changed_keys, pack_tile, unpack_tile
from cracklab.project.records import widest_px

LAYERS = ("probability", "predicted", "corrections")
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
    facts: dict[str, object] = field(default_factory=dict)  # columns of the photo's row, to store with the review

    @classmethod
    def decode(cls, photo_id: int, revision: int, content: str, tiles: Iterable[TileRow]) -> "Document":
        stored = json.loads(content)
        layers = {name: SparseMask(stored["width"], stored["height"]) for name in LAYERS}
        for layer, row, column, packed in tiles:
            layers[layer].tiles[row, column] = unpack_tile(packed)
        detections = tuple(Detection(Box(*box), score) for box, score in stored["detections"])
        prediction = Prediction(
            stored["source"], layers["predicted"], layers["probability"], detections, stored["model_threshold"]
        )
        tags = tuple(
            Tag(**tag | {"anchors": _points(tag["anchors"]), "box": tag["box"] and Box(*tag["box"])})
            for tag in stored["tags"]
        )
        areas = tuple(map(_points, stored["left_out"]))
        verdict = Verdict(stored["verdict"])
        marks = Marks(tags, stored["next_number"], areas, stored["threshold"], verdict, stored["boxes_edited"])
        review = Review(prediction, layers["corrections"], marks)
        return cls(photo_id, review, revision, _layers(review))

    def changes(self) -> Changes:
        review, layers = self.review, _layers(self.review)
        content = vars(review.marks) | {
            "tags": [vars(tag) for tag in review.marks.tags],
            "width": review.bounds.width,
            "height": review.bounds.height,
            "source": review.prediction.source,
            "model_threshold": review.prediction.threshold,
            "detections": review.prediction.detections,
        }
        changed = [(name, key) for name in LAYERS for key in changed_keys(self.stored.get(name, {}), layers[name])]
        columns = self.facts | {
            "source": review.prediction.source,
            "verdict": review.marks.verdict.value,
            "corrected": review.is_corrected,
            "cracks": len(review.cracks),
            "max_width_px": widest_px(review, self.measurements),
        }
        return Changes(
            json.dumps(content),
            [(name, *key, pack_tile(layers[name][key])) for name, key in changed if key in layers[name]],
            [(name, *key) for name, key in changed if key not in layers[name]],
            columns,
            layers,
        )


def _layers(review: Review) -> Layers:
    masks = review.prediction.probability, review.prediction.mask, review.corrections
    return {name: dict(mask.tiles) for name, mask in zip(LAYERS, masks, strict=True)}


def _points(pairs: list[list[int]]) -> tuple[Point, ...]:
    return tuple((x, y) for x, y in pairs)
