"""One photo from end to end: prediction, cracks and their measurements."""

import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from cracklab.imaging.photo import open_photo
from cracklab.imaging.pyramid import Photo
from cracklab.imaging.quality import find_flaws
from cracklab.inference.model_file import ModelFile, open_model
from cracklab.inference.predictor import Predictor
from cracklab.labels.identity import Crack
from cracklab.labels.marks import Marks
from cracklab.labels.prediction import Prediction
from cracklab.labels.review import Review
from cracklab.measure.findings import Analysis, Measurements, describe
from cracklab.measure.measurement import measure
from cracklab.measure.scale import Distortion, Scale
from cracklab.measure.scale_sources import find_scale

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


def analyse_file(path: Path, model: str | Path, mm_per_px: float | None, device: str) -> Analysis:
    scale, model_file = None if mm_per_px is None else Scale.typed(mm_per_px), open_model(model)
    photo = open_photo(path)
    return analyse_prediction(path, photo, Models(model_file, model_file, device).predict(photo), scale)


def analyse_prediction(path: Path, photo: Photo, prediction: Prediction, scale: Scale | None) -> Analysis:
    """Without a `scale`, the photo's own is used if it has one."""
    found, targets = find_scale(path, photo)
    review, scale = Review(prediction, marks=Marks(left_out=targets, targets=targets)), scale or found
    measurements = measure_cracks(review.cracks.values(), photo, distortion_of(scale))
    return describe(review, measurements, scale, find_flaws(photo))


def distortion_of(scale: Scale | None) -> Distortion:
    return scale.distortion if scale else ()


def measure_cracks(
    cracks: Iterable[Crack], photo: Photo, distortion: Distortion = (), known: Measurements | None = None
) -> Measurements:
    """Only the regions that are not in `known` are measured again."""
    regions, known = (crack.region for crack in cracks if crack.region), known or {}
    return {region: known.get(region) or measure(region, photo, distortion) for region in regions}
