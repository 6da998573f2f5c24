"""One photo from end to end: prediction, cracks and their measurements."""

import math
import threading
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from cracklab.arrays import Array
from cracklab.errors import CrackLabError
from cracklab.imaging.photo import Photo, open_photo
from cracklab.imaging.quality import find_flaws
from cracklab.inference.model_file import ModelFile, open_model
from cracklab.inference.predictor import Predictor
from cracklab.labels.boxes import Box, Detection
from cracklab.labels.identity import Crack
from cracklab.labels.prediction import Prediction
from cracklab.labels.regions import Region
from cracklab.labels.review import Review
from cracklab.labels.sparse import SparseMask
from cracklab.measure.measurement import Measurement, measure

Measurements = Mapping[Region, Measurement]
MAX_LOADED_MODELS = 2


@dataclass(frozen=True)
class Models:
    """The models that analyse photos: one for masks and one for boxes, usually the same."""

    segmenter: ModelFile
    detector: ModelFile
    device: str = "auto"

    @cached_property
    def source(self) -> str:
        return "+".join(dict.fromkeys((self.segmenter.id, self.detector.id)))

    def predict(self, photo: Photo, on_progress: Callable[[float], None] = lambda done: None) -> Prediction:
        """`on_progress` gets the share done between tiles, and may raise to cancel."""
        segmenter = load_predictor(self.segmenter, self.device)
        if self.detector.id == self.segmenter.id:
            return segmenter.predict(photo, on_progress)
        masks = segmenter.predict(photo, lambda done: on_progress(done / 2))
        boxes = load_predictor(self.detector, self.device).predict(photo, lambda done: on_progress((1 + done) / 2))
        return replace(masks, source=self.source, detections=boxes.detections)


_predictors: dict[tuple[str, str], Predictor] = {}
_loading = threading.Lock()


def load_predictor(model: ModelFile, device: str) -> Predictor:
    """Loaded once and shared between threads."""
    key = model.id, device
    with _loading:
        _predictors[key] = _predictors.pop(key) if key in _predictors else Predictor.load(model, device)
        for stale in list(_predictors)[:-MAX_LOADED_MODELS]:
            del _predictors[stale]
        return _predictors[key]


@dataclass(frozen=True)
class MeasuredCrack:
    """A box with no mask has no measurements, and without a scale there are no millimetres."""

    id: str
    box: Box
    score: float
    length_px: float | None
    mean_width_px: float | None
    max_width_px: float | None
    length_mm: float | None
    mean_width_mm: float | None
    max_width_mm: float | None
    confirmed: bool
    note: str


@dataclass(frozen=True)
class Analysis:
    width: int
    height: int
    mm_per_px: float | None
    model: str
    flaws: tuple[str, ...]
    cracks: list[MeasuredCrack]
    detections: list[Detection]
    sparse_mask: SparseMask = field(repr=False)

    @property
    def mask(self) -> Array:
        """Boolean, (height, width)."""
        return self.sparse_mask.to_dense().view(bool)


def analyse_file(path: Path, model: str | Path, mm_per_px: float | None, device: str) -> Analysis:
    if mm_per_px is not None and not 0 < mm_per_px < math.inf:
        raise CrackLabError("mm_per_px must be greater than 0")
    model_file, photo = open_model(model), open_photo(path)
    review = Review(Models(model_file, model_file, device).predict(photo))
    return describe(review, measure_cracks(review.cracks.values(), photo), mm_per_px, find_flaws(photo))


def measure_cracks(cracks: Iterable[Crack], photo: Photo, known: Measurements | None = None) -> Measurements:
    """Only the regions that are not in `known` are measured again."""
    known = known or {}
    return {crack.region: known.get(crack.region) or measure(crack.region, photo) for crack in cracks if crack.region}


def describe(review: Review, measurements: Measurements, mm_per_px: float | None, flaws: tuple[str, ...]) -> Analysis:
    return Analysis(
        review.bounds.width,
        review.bounds.height,
        mm_per_px,
        review.prediction.source,
        flaws,
        [_describe_crack(crack, review, measurements, mm_per_px) for crack in review.cracks.values()],
        [detection for detection in review.prediction.detections if not review.is_left_out(detection.box)],
        review.mask.copy(),
    )


def _describe_crack(crack: Crack, review: Review, measurements: Measurements, mm_per_px: float | None) -> MeasuredCrack:
    found = measurements.get(crack.region) if crack.region else None
    length_px, mean_px, max_px = (size and round(size, 2) for size in (found.scaled(1) if found else [None] * 3))
    in_mm = found.scaled(mm_per_px) if found and mm_per_px else [None] * 3
    length_mm, mean_mm, max_mm = (size and round(size, 4) for size in in_mm)
    sizes = length_px, mean_px, max_px, length_mm, mean_mm, max_mm
    return MeasuredCrack(crack.id, crack.box, review.score(crack), *sizes, crack.tag.confirmed, crack.tag.note)
