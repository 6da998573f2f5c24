"""From a photo to a prediction."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from itertools import chain

import cv2

from cracklab.imaging.pyramid import Photo
from cracklab.inference.cascade import Cascade
from cracklab.inference.detections import decode_peaks
from cracklab.inference.devices import AUTO, choose_device, jobs_at_once
from cracklab.inference.fusion import NEGLIGIBLE_PROBABILITY, fuse, levels_for
from cracklab.inference.model_file import Card, ModelFile
from cracklab.inference.sighting import Sighting, say_in
from cracklab.inference.tiling import CORE_PX, Runtime, Tile, TileOutputs, in_batches, plan_tiles, run_tiles
from cracklab.labels.boxes import Detection
from cracklab.labels.prediction import Prediction
from cracklab.labels.sparse import SparseMask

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

            runtime = OpenVinoRuntime.of_file(model)
        else:
            from cracklab.inference.torch_runtime import TorchRuntime, load_network

            runtime = TorchRuntime(load_network(model), device)
        return cls.on(runtime, model.card, model.id)

    def predict(self, photo: Photo, on_progress: Callable[[float], None] = lambda done: None) -> Prediction:
        """`on_progress` gets the share done between tiles, and may raise to cancel."""
        return self.sight(photo, on_progress).prediction(self.card, self.model_id)

    def sight(
        self, photo: Photo, on_progress: Callable[[float], None] = lambda done: None, *, describe: bool = False
    ) -> Sighting:
        """To `describe` it gives candidates also where the second stage has no use for them."""
        layers, detections = self._look_at(photo, on_progress)
        fused = fuse(layers, photo.width, photo.height, self.card.fitted.fusion)
        shown = photo.gaps.around_valid()[2:] if photo.gaps else (photo.width, photo.height)
        say = say_in(-(-shown[0] >> min(layers)), -(-shown[1] >> min(layers)))
        if (say or describe) and fused.tiles:
            from cracklab.inference.candidates import find_candidates
            from cracklab.inference.features import features_of

            if found := find_candidates(fused, min(layers)):
                return Sighting(fused, detections, say, found, features_of(found, photo, fused, layers))
        return Sighting(fused, detections, say)

    def _look_at(
        self, photo: Photo, on_progress: Callable[[float], None]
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
