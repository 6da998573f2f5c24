"""The two papers' experiments: python benchmarks/papers.py DATA_FOLDER WORK_FOLDER [TABLE...] [--longer X] [--paper]

Every row of a table gets the same crops and steps, and its last weights are scored. Finished runs are kept in
WORK_FOLDER, so a killed command goes on with the run that it was in. The centernet table needs --encoder:
model.safetensors of timm/resnet18.a1_in1k.
"""

import argparse
import hashlib
import json
import statistics
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

import cv2
import numpy as np
import torch

from cracklab.files import write_file
from cracklab.imaging.pyramid import Photo
from cracklab.inference.architectures import WAVELETS, Settings
from cracklab.inference.detections import decode_peaks, distinct
from cracklab.inference.devices import choose_device
from cracklab.inference.model_file import Card, ModelFile, open_model, save_model
from cracklab.inference.predictor import Predictor
from cracklab.inference.tiling import run_tiles, single_tile
from cracklab.inference.torch_runtime import TorchRuntime, build_network, load_network
from cracklab.labels.sparse import SparseMask
from cracklab.training.crops import CropSampler
from cracklab.training.evaluation import tally_examples, whole_example
from cracklab.training.examples import Example
from cracklab.training.loop import Optimiser, batches
from cracklab.training.metrics import Tally
from cracklab.training.recipes import PAPER, Mix, Recipe
from cracklab.training.sources import open_data
from cracklab.training.truth import Truth


@dataclass(frozen=True)
class Row:
    settings: Settings = field(default_factory=dict)
    mask_loss: str = "combined"
    size_loss: str = "iou"


UNET = {
    "U-Net": Row({"levels": 0, "attention": "none"}, "entropy"),
    "+ DWT": Row({"details": "raw", "attention": "none"}, "entropy"),
    "+ DWTA": Row({}, "entropy"),
    "+ combined loss": Row(),
}
CENTERNET = {
    "CenterNet": Row({"attention": "none", "selection": "off"}, size_loss="smooth-l1"),
    "+ CBAM": Row({"selection": "off"}, size_loss="smooth-l1"),
    "+ FS": Row({"attention": "none"}, size_loss="smooth-l1"),
    "+ IoU loss": Row({"attention": "none", "selection": "off"}),
    "all three": Row(),
}


@dataclass(frozen=True)
class Table:
    architecture: str
    data: str
    rows: dict[str, Row]
    recipe: Recipe
    steps: int
    side_px: int  # both papers squeeze every photo into one square; 0 keeps its size
    seeds: int = 1


# At the papers' learning rates, a network has learned next to nothing after so few steps.
SHORT_UNET = Recipe(2e-3, ((128, 4),), PAPER["unet-dwta"].mix, 1)
SHORT_CENTERNET = Recipe(1e-3, ((192, 8),), PAPER["centernet"].mix, 0.4, centre_px=4)
ZOOMED = Mix(rendered=0, sound=0, scales=(0.8, 2.4), disguised=0, plain=True)

DEEPCRACK = Table("unet-dwta", "benchmark/deepcrack", UNET, SHORT_UNET, 400, 256, seeds=3)
CRACKFOREST = replace(DEEPCRACK, data="benchmark/crackforest")
TABLES = {
    "deepcrack": DEEPCRACK,
    "crackforest": CRACKFOREST,
    "levels": replace(CRACKFOREST, rows={str(each): Row({"levels": each}) for each in range(6)}, seeds=1),
    "wavelets": replace(CRACKFOREST, rows={each: Row({"wavelet": each}) for each in WAVELETS}, seeds=1),
    "attention": replace(
        CRACKFOREST, rows={each: Row({"attention": each}) for each in ("scse3", "scse1", "cbam", "none")}, seeds=1
    ),
    "centernet": Table("centernet", "open/crack_bphdr", CENTERNET, SHORT_CENTERNET, 500, 192),
    "deepcrack-long": replace(
        DEEPCRACK, rows={"Unet-DWTA": Row()}, recipe=replace(SHORT_UNET, mix=ZOOMED), steps=3000, seeds=1
    ),
    "crackforest-long": replace(CRACKFOREST, rows={"Unet-DWTA": Row()}, steps=2000, seeds=1),
    "native": Table("fast", DEEPCRACK.data, {"fast": Row()}, Recipe(3e-3, ((256, 8),), ZOOMED), 4000, 0),
}


@cache
def examples(folder: Path, side_px: int) -> list[Example]:
    def squeezed(example: Example) -> Example:
        layers = example.rgb, example.label * 255
        rgb, mask = (cv2.resize(each, (side_px, side_px), interpolation=cv2.INTER_AREA) for each in layers)
        return Example(rgb, mask // 128)

    return [squeezed(example) if side_px else example for example in map(whole_example, open_data(folder))]


def train(table: Table, row: Row, seed: int, given: argparse.Namespace) -> ModelFile:
    card = Card("row", table.architecture, row.settings | ({"pooling": "global"} if table.side_px else {}))
    recipe = replace(table.recipe, mask_loss=row.mask_loss, size_loss=row.size_loss)
    identity = table.data, table.steps, table.side_px, card.kind.settings(card.settings), recipe, seed
    out = given.work / f"{hashlib.sha256(ascii(identity).encode()).hexdigest()[:16]}.safetensors"
    if out.exists():
        return open_model(out)
    torch.manual_seed(seed)
    network, device = build_network(card), choose_device()
    network.load_encoder(given.encoder if table.architecture == "centernet" else None)
    optimiser = Optimiser(network, recipe, device)
    sampler = CropSampler(examples(given.data / table.data / "train", table.side_px), recipe.mix)
    with closing(batches(sampler.sample, recipe, card.kind.box_stride or 32, seed, 0, device)) as source:
        for step in range(table.steps):
            optimiser.step(*next(source), step / table.steps)
    return save_model(out, card, {name: value.cpu().numpy() for name, value in optimiser.averaged.items()})


def score(model: ModelFile, test: Path, side_px: int) -> float:
    """Pixel F1 or box AP50. Squeezed photos get the bare network, and whole ones the product's three scales."""
    if not (kept := model.path.with_suffix(".json")).exists():
        runtime, photos = TorchRuntime(load_network(model), choose_device()), examples(test, side_px)
        tally = (
            bare_tally(runtime, photos)
            if side_px
            else tally_examples(Predictor.on(runtime, model.card).predict, photos)
        )
        write_file(kept, json.dumps(tally.scores()).encode())
    return float(json.loads(kept.read_bytes())["f1" if model.card.kind.finds_masks else "box_ap50"])


def bare_tally(runtime: TorchRuntime, photos: list[Example]) -> Tally:
    tally = Tally()
    for example in photos:
        tile = single_tile(*example.label.shape[::-1])
        ((probability, centres),) = run_tiles(runtime, Photo(example.rgb), [tile])
        tally.add_mask(SparseMask.from_dense((probability > 127).view(np.uint8)), Truth.of(example))
        tally.add_boxes(distinct(decode_peaks(centres, tile), tile.core), example.all_boxes())
    return tally


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("tables", nargs="*", default=list(TABLES))
    parser.add_argument("--longer", type=float, default=1, help="multiplies the number of steps")
    parser.add_argument("--paper", action="store_true", help="with the papers' own recipes and photo sizes")
    parser.add_argument("--encoder", type=Path)
    given = parser.parse_args()
    if "centernet" in given.tables and not given.encoder:
        parser.error("the bundled detector has seen this data, so the centernet table needs --encoder")
    for name in given.tables:
        table = replace(TABLES[name], steps=round(TABLES[name].steps * given.longer))
        if given.paper and (recipe := PAPER.get(table.architecture)):
            table = replace(table, recipe=recipe, side_px=recipe.batches[0][0])
        for title, row in table.rows.items():
            models = (train(table, row, seed, given) for seed in range(table.seeds))
            scores = [100 * score(model, given.data / table.data / "test", table.side_px) for model in models]
            print(
                f"{name}, {title}: {statistics.mean(scores):.1f} ({min(scores):.1f} to {max(scores):.1f})", flush=True
            )
