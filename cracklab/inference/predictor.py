"""From a photo to a prediction."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial

import cv2

from cracklab.imaging.pyramid import Photo
from cracklab.inference.detections import decode_peaks, distinct, merge
from cracklab.inference.devices import AUTO, choose_device
from cracklab.inference.fusion import NEGLIGIBLE_PROBABILITY, fuse, levels_for
from cracklab.inference.model_file import ModelFile
from cracklab.inference.tiling import CORE_PX, TILES_AT_ONCE, Runtime, plan_tiles, run_tile
from cracklab.labels.boxes import Detection
from cracklab.labels.prediction import Prediction, cracks_at
from cracklab.labels.sparse import SparseMask


@dataclass(frozen=True)
class Predictor:
    runtime: Runtime
    threshold: float
    model_id: str = ""
    device: str = "cpu"
    core_px: int = CORE_PX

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
        return cls(runtime, model.card.threshold, model.id, device)

    def predict(self, photo: Photo, on_progress: Callable[[float], None] = lambda done: None) -> Prediction:
        """`on_progress` gets the share done between tiles, and may raise to cancel."""
        layers = {level: SparseMask(*photo.size_at(level)) for level in levels_for(photo)}
        detections: list[Detection] = []
        tiles = [tile for level in layers for tile in plan_tiles(*photo.size_at(level), self.core_px, level)]
        on_progress(0)
        with ThreadPoolExecutor(TILES_AT_ONCE) as pool, ExitStack() as on_exit:
            on_exit.callback(pool.shutdown, cancel_futures=True)
            run = pool.map if len(tiles) > len(layers) else map  # torch is slow to start on a new thread
            answers = run(partial(run_tile, self.runtime, photo), tiles)
            for done, (tile, outputs) in enumerate(zip(tiles, answers, strict=True), 1):
                _, notable = cv2.threshold(outputs.probability, NEGLIGIBLE_PROBABILITY, 255, cv2.THRESH_TOZERO)
                layers[tile.level].write(tile.core.x0, tile.core.y0, notable)
                detections += decode_peaks(outputs.centres, tile)
                on_progress(done / len(tiles))
        probability = fuse(layers, photo.width, photo.height)
        mask, cracks = cracks_at(probability, self.threshold)
        merged = distinct(merge(detections, cracks), probability.bounds)
        return Prediction(self.model_id, mask, probability, merged, self.threshold)
