"""From a photo to a prediction."""

import math
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from itertools import chain

import cv2
import numpy as np

from cracklab.imaging.pyramid import Photo
from cracklab.inference.cascade import Cascade
from cracklab.inference.detections import decode_peaks, distinct, doubted_too, merge_scales
from cracklab.inference.devices import AUTO, choose_device, jobs_at_once
from cracklab.inference.fusion import NEGLIGIBLE_PROBABILITY, fuse, levels_for
from cracklab.inference.model_file import Card, ModelFile
from cracklab.inference.tiling import CORE_PX, Runtime, Tile, TileOutputs, in_batches, plan_tiles, run_tiles
from cracklab.labels.boxes import Detection
from cracklab.labels.prediction import Prediction, cracks_at
from cracklab.labels.sparse import SparseMask

# A close-up shows too little around a crack for the second stage, whose say grows between these mean sides.
CLOSE_UP_PX = (700, 1400)
LINKED_BOX_SHARE = 0.7  # of its confidence: the box around linked pieces ranks below those of the pieces
Map = Callable[..., Iterator[list[TileOutputs]]]


@dataclass(frozen=True)
class Predictor:
    runtime: Runtime
    card: Card
    model_id: str = ""
    core_px: int = CORE_PX
    uses_cascade: bool = False  # skips the finest scale where the coarser ones show nothing

    @classmethod
    def on(cls, runtime: Runtime, card: Card, model_id: str = "") -> "Predictor":
        return cls(runtime, card, model_id, uses_cascade=card.kind.finds_masks and card.box_level is None)

    @classmethod
    def load(cls, model: ModelFile, device: str = AUTO) -> "Predictor":
        device = choose_device(device)
        runtime: Runtime
        if device == "cpu":
            from cracklab.inference.openvino_runtime import OpenVinoRuntime

            runtime = OpenVinoRuntime(model)
        else:
            from cracklab.inference.torch_runtime import TorchRuntime, load_network

            runtime = TorchRuntime(load_network(model), device)
        return cls.on(runtime, model.card, model.id)

    def predict(self, photo: Photo, on_progress: Callable[[float], None] = lambda done: None) -> Prediction:
        """`on_progress` gets the share done between tiles, and may raise to cancel."""
        card, fitted = self.card, self.card.fitted
        layers, detections = self.look_at(photo, on_progress)
        fused = probability = fuse(layers, photo.width, photo.height, fitted.fusion)
        say = float(np.interp(math.sqrt(math.prod(photo.size_at(min(layers)))), CLOSE_UP_PX, (0, 1)))
        if say and fused.tiles:
            from cracklab.inference.second_stage import judged  # SciPy takes a quarter of a second to import

            probability = judged(fused, layers, photo, fitted.second_stage, say)
        layers.clear()  # of an orthomosaic, they hold hundreds of megabytes
        confidence = fitted.whole_confidence if say > 0.5 else fitted.confidence
        cracks = cracks_at(probability, card.threshold, confidence)
        if card.box_level is None and probability is not fused:
            detections = {level: doubted_too(found, fused, probability) for level, found in detections.items()}
        merged = merge_scales(detections, cracks.boxes, card.box_level, fitted.fusion.mask_vote)
        if merged and card.box_level is None:
            merged += [Detection(box, LINKED_BOX_SHARE * chance) for box, chance in cracks.linked_boxes]
        boxes = distinct(merged, fused.bounds)
        pixels = cracks.mask, probability, cracks.doubted
        return Prediction(self.model_id, *pixels, cracks.links, boxes, card.threshold, confidence)

    def look_at(
        self, photo: Photo, on_progress: Callable[[float], None] = lambda done: None
    ) -> tuple[dict[int, SparseMask], dict[int, list[Detection]]]:
        """The network's own probability and boxes at each level."""
        card, fitted = self.card, self.card.fitted
        levels = [level for level in levels_for(photo) if card.kind.finds_masks or level >= (card.box_level or 0)]
        layers = {level: SparseMask(*photo.size_at(level)) for level in levels}
        whole, *plans = (plan_tiles(*photo.size_at(level), fitted.halo_px, self.core_px, level) for level in layers)
        cascade = Cascade(whole, fitted.cascade) if self.uses_cascade and len(whole) > 1 else None
        detections: dict[int, list[Detection]] = {level: [] for level in levels}

        def look(tiles: list[Tile], start: float, end: float) -> None:
            for done, (tile, outputs) in enumerate(self._answers(photo, tiles, run), 1):
                _, notable = cv2.threshold(outputs.probability, NEGLIGIBLE_PROBABILITY, 255, cv2.THRESH_TOZERO)
                layers[tile.level].write(tile.core.x0, tile.core.y0, notable)
                if cascade:
                    cascade.note(tile, outputs.probability)
                detections[tile.level].extend(decode_peaks(outputs.centres, tile))
                on_progress(start + (end - start) * done / len(tiles))

        on_progress(0)
        with ThreadPoolExecutor(jobs_at_once()) as pool, ExitStack() as on_exit:
            on_exit.callback(pool.shutdown, cancel_futures=True)
            run: Map = pool.map if len(whole) > 1 else map  # torch is slow to start on a new thread
            look([tile for plan in plans for tile in plan], 0, 0.5)
            for later, tiles in enumerate(cascade.rounds() if cascade else [whole]):
                look(tiles, 1 if later else 0.5, 1)
        return layers, detections

    def _answers(self, photo: Photo, tiles: list[Tile], run: Map) -> Iterator[tuple[Tile, TileOutputs]]:
        batches = in_batches(tiles, self.runtime.batch_px)
        return zip(tiles, chain.from_iterable(run(partial(run_tiles, self.runtime, photo), batches)), strict=True)
