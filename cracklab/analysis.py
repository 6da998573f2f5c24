"""One photo from end to end: prediction, cracks and their measurements."""

import logging
import threading
import zlib
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

import msgspec

from cracklab.areas.encoder_file import NOT_INSTALLED, is_installed
from cracklab.arrays import Array
from cracklab.imaging.photo import open_photo
from cracklab.imaging.pyramid import Photo
from cracklab.imaging.quality import find_flaws
from cracklab.inference.area_head import AreaHead, checksum
from cracklab.inference.fitted import SecondStageFit
from cracklab.inference.model_file import ModelFile, open_model
from cracklab.inference.predictor import Predictor
from cracklab.inference.sighting import Sighting
from cracklab.labels.boxes import Detection, Polygon
from cracklab.labels.classes import AreaClasses, DefectClass
from cracklab.labels.prediction import Prediction
from cracklab.labels.regions import Region
from cracklab.labels.shapes import Position
from cracklab.labels.sparse import SparseMask
from cracklab.measure.centreline import polylines
from cracklab.measure.scale import Scale
from cracklab.measure.scale_sources import find_scale
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.edits import set_left_out
from cracklab.review.figures import MeasuredCrack, Totals
from cracklab.review.measuring import measure_review
from cracklab.review.predictions import adopt
from cracklab.review.review import Review, Snapshot
from cracklab.review.state import ReviewState

MAX_LOADED_MODELS = 2
CANCEL_CHECK_S = 0.2


@dataclass(frozen=True)
class Analysis:
    width: int
    height: int
    scale: Scale | None
    model: str
    flaws: tuple[str, ...]
    cracks: list[MeasuredCrack]
    totals: Totals
    detections: list[Detection]
    left_out: tuple[Polygon, ...]
    sparse_mask: SparseMask = field(repr=False)
    pieces: dict[str, list[Region]] = field(repr=False)  # by the crack's id
    areas: list[MeasuredArea]
    classes: AreaClasses = field(repr=False)
    sparse_area_masks: dict[str, SparseMask] = field(repr=False)  # by the class's title

    @classmethod
    def of(cls, review: Review, flaws: tuple[str, ...], classes: AreaClasses) -> "Analysis":
        state = review.state
        return cls(
            review.bounds.width,
            review.bounds.height,
            state.scale,
            state.origin.source,
            flaws,
            list(state.figures.cracks),
            state.figures.totals,
            [detection for detection in state.origin.detections if not state.is_left_out(detection.box)],
            state.left_out,
            review.mask.copy(),
            {item: review.regions(crack) for item, crack in review.cracks.items()},
            list(state.figures.areas),
            classes,
            {classes[name].title: mask.copy() for name, mask in review.area_masks.items()},
        )

    @property
    def mm_per_px(self) -> float | None:
        return self.scale.mm_per_px if self.scale else None

    @property
    def mask(self) -> Array:
        """Boolean, (height, width)."""
        return self.sparse_mask.to_dense().view(bool)

    @property
    def area_masks(self) -> dict[str, Array]:
        """Like `mask`, by the title of each class that was looked for."""
        return {title: mask.to_dense().view(bool) for title, mask in self.sparse_area_masks.items()}

    def having_looked_for(self, classes: Iterable[DefectClass]) -> "Analysis":
        """With an empty mask for each of these that the photo does not show."""
        empty = {each.title: SparseMask(self.width, self.height) for each in classes}
        return replace(self, sparse_area_masks=empty | self.sparse_area_masks)

    @cached_property
    def centrelines(self) -> dict[str, list[list[Position]]]:
        """By the crack's id: the stretches that were seen, each as x, y points."""
        return {item: polylines(regions) for item, regions in self.pieces.items()}


@dataclass(frozen=True)
class Models:
    """The models that analyse photos: one for masks and one for boxes, usually the same."""

    segmenter: ModelFile
    detector: ModelFile
    device: str = "auto"
    learned: SecondStageFit | None = None  # in place of the segmenter's own second stage
    areas: tuple[AreaHead, ...] | None = None  # in place of the segmenter's own

    @cached_property
    def networks(self) -> str:
        return "+".join(dict.fromkeys((self.segmenter.id, self.detector.id)))

    @cached_property
    def source(self) -> str:
        """What a prediction says that it is from."""
        learned = f"/{zlib.crc32(msgspec.json.encode(self.learned)):08x}" if self.learned else ""
        return self.networks + learned + (f"/areas-{checksum(self.area_heads)}" if self.area_heads else "")

    @cached_property
    def area_heads(self) -> tuple[AreaHead, ...]:
        """None of them without the encoder."""
        return self._wanted_heads if self._wanted_heads and is_installed() else ()

    @property
    def lacks_encoder(self) -> bool:
        return len(self.area_heads) < len(self._wanted_heads)

    @property
    def _wanted_heads(self) -> tuple[AreaHead, ...]:
        return self.segmenter.card.areas if self.areas is None else self.areas

    def predict(self, photo: Photo, on_progress: Callable[[float], None] = lambda done: None) -> Prediction:
        """`on_progress` gets the share done between tiles, and may raise to cancel."""
        return self.with_areas(lambda: self.conclude(self.sight(photo, on_progress)), photo, on_progress)

    def with_areas(
        self,
        cracks: Callable[[], Prediction],
        photo: Photo,
        on_progress: Callable[[float], None],
        cache: Path | None = None,
    ) -> Prediction:
        """Both are found at once, since much of the work on cracks leaves a core idle."""
        if not self.area_heads:
            return cracks()
        from cracklab.areas.finding import find_areas

        ended = threading.Event()
        with ThreadPoolExecutor(1) as thread:
            try:
                areas = thread.submit(find_areas, photo, self.area_heads, self.device, cache, ended.is_set)
                prediction = cracks()
                while not wait([areas], CANCEL_CHECK_S).done:
                    on_progress(1)
                return replace(prediction, areas=areas.result())
            finally:
                ended.set()

    def sight(self, photo: Photo, on_progress: Callable[[float], None], *, describe: bool = False) -> Sighting:
        segmenter = load_predictor(self.segmenter, self.device)
        if self.detector.id == self.segmenter.id:
            return segmenter.sight(photo, on_progress, describe=describe)
        sighting = segmenter.sight(photo, lambda done: on_progress(done / 2), describe=describe)
        boxes = load_predictor(self.detector, self.device).predict(photo, lambda done: on_progress((1 + done) / 2))
        return replace(sighting, other_boxes=boxes.detections)

    def conclude(self, sighting: Sighting) -> Prediction:
        card = self.segmenter.card
        return sighting.prediction(card.with_stage(self.learned) if self.learned else card, self.source)


def networks_of(source: str) -> str:
    """Without what the project had learned at once."""
    return source.partition("/")[0]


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
    photo, models = open_photo(path), Models(model_file, model_file, device)
    if models.lacks_encoder:
        logging.getLogger(__name__).warning("Only cracks are found: %s.", NOT_INSTALLED)
    return analyse_prediction(path, photo, models.predict(photo), scale)


def analyse_prediction(path: Path, photo: Photo, prediction: Prediction, scale: Scale | None) -> Analysis:
    """Without a `scale`, the photo's own is used if it has one."""
    found, targets = find_scale(path, photo)
    review = Review(Snapshot(ReviewState((photo.width, photo.height), targets=targets, found_scale=scale or found), {}))
    set_left_out(review, targets)
    adopt(review, prediction)
    measure_review(review, photo)
    analysis = Analysis.of(review, find_flaws(photo), AreaClasses(tuple(prediction.areas)))
    return analysis.having_looked_for(prediction.areas)
