"""The two papers' experiments: python benchmarks/papers.py DATA_FOLDER WORK_FOLDER [TABLE...] [--steps N] [--seeds N]

Every row gets the same number of steps, by its paper's recipe. Finished runs are kept in WORK_FOLDER, and a killed
one resumes. The CenterNet table needs --encoder: model.safetensors of timm/resnet18.a1_in1k.
"""

import argparse
import json
import statistics
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from cracklab.files import write_file
from cracklab.inference.architectures import ARCHITECTURES, WAVELETS, Settings
from cracklab.inference.detections import decode_peaks, distinct
from cracklab.inference.devices import choose_device
from cracklab.inference.model_file import ModelFile, open_model
from cracklab.inference.tiling import plan_tiles
from cracklab.inference.torch_runtime import TorchRuntime, load_network
from cracklab.training.evaluation import whole_example
from cracklab.training.metrics import Tally
from cracklab.training.plan import Plan
from cracklab.training.recipes import PAPER
from cracklab.training.run import train
from cracklab.training.sources import open_data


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
# The architecture, the data set and the rows.
TABLES: dict[str, tuple[str, str, dict[str, Row]]] = {
    "deepcrack": ("unet-dwta", "benchmark/deepcrack", UNET),
    "crackforest": ("unet-dwta", "benchmark/crackforest", UNET),
    "levels": ("unet-dwta", "benchmark/crackforest", {str(each): Row({"levels": each}) for each in range(6)}),
    "wavelets": ("unet-dwta", "benchmark/crackforest", {each: Row({"wavelet": each}) for each in WAVELETS}),
    "attention": (
        "unet-dwta",
        "benchmark/crackforest",
        {each: Row({"attention": each}) for each in ("scse3", "scse1", "cbam", "none")},
    ),
    "centernet": ("centernet", "open/crack_bphdr", CENTERNET),
}


def resized(source: Path, side: int, work: Path) -> Path:
    """Both papers squeeze every photo into one square."""
    folder = work / f"{source.parent.name}-{side}" / source.name
    for number, photo in enumerate(open_data(source)):
        if not (folder / "masks" / f"{number}.png").exists():
            example = whole_example(photo)
            rgb, mask = (
                cv2.resize(each, (side, side), interpolation=cv2.INTER_AREA)
                for each in (example.rgb, example.label * 255)
            )
            for kind, picture in (("images", rgb[..., ::-1]), ("masks", (mask > 127) * np.uint8(255))):
                write_file(folder / kind / f"{number}.png", cv2.imencode(".png", picture)[1].tobytes())
    return folder


def score(model: ModelFile, test: Path) -> float:
    """Pixel F1 or box AP50 of the bare network: one scale, a threshold of 0.5 and no clean-up."""
    runtime, tally = TorchRuntime(load_network(model), choose_device()), Tally()
    for example in map(whole_example, open_data(test)):
        (probability, centres), (tile,) = runtime(example.rgb), plan_tiles(*example.label.shape)
        tally.add_mask(probability > 127, example.label)
        tally.add_boxes(distinct(decode_peaks(centres, tile), tile.core), example.all_boxes())
    return tally.scores()["f1" if model.card.kind.finds_masks else "box_ap50"]


def run(arguments: argparse.Namespace, architecture: str, data: str, row: Row, seed: int) -> float:
    recipe = replace(PAPER[architecture], mask_loss=row.mask_loss, size_loss=row.size_loss)
    parts = partial(resized, side=recipe.batches[0][0], work=arguments.work)
    settings = ARCHITECTURES[architecture].settings(row.settings | {"pooling": "global"})
    name = "-".join(
        map(str, (Path(data).name, *settings.values(), row.mask_loss, row.size_loss, arguments.steps, seed))
    )
    if not (result := arguments.work / f"{name}.json").exists():
        out, training = arguments.work / f"{name}.safetensors", parts(arguments.data / data / "train")
        encoder = arguments.encoder if architecture == "centernet" else None
        train(
            Plan(
                (training,),
                out,
                architecture,
                steps=arguments.steps,
                seed=seed,
                recipe=recipe,
                settings=settings,
                encoder=encoder,
            )
        )
        write_file(result, json.dumps(score(open_model(out), parts(arguments.data / data / "test"))).encode())
    return float(result.read_text())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("tables", nargs="*", default=list(TABLES))
    parser.add_argument("--steps", type=int, default=3000)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--encoder", type=Path)
    given = parser.parse_args()
    if "centernet" in given.tables and not given.encoder:
        parser.error("the bundled detector has seen this data, so the centernet table needs --encoder")
    for table in given.tables:
        architecture, data, rows = TABLES[table]
        for title, row in rows.items():
            scores = [run(given, architecture, data, row, seed) for seed in range(given.seeds)]
            print(
                f"{table}, {title}: {statistics.mean(scores):.4f} ({min(scores):.4f} to {max(scores):.4f})", flush=True
            )
