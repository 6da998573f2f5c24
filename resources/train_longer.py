"""Go on training a bundled mask model on a GPU: python resources/train_longer.py DATA_FOLDER MODEL OUT_FILE

Rendering crops is far slower than a GPU learns from them. So every core renders, in a process of its own, and each
crop is kept on the GPU and shown several times. It needs Linux, and learns only from the training parts of open/.
"""

import argparse
import multiprocessing
import os
import random
import threading
import time
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.utils.data import DataLoader, Dataset

from cracklab.inference.model_file import ModelFile, open_model, save_model
from cracklab.inference.tiling import dense_probability
from cracklab.inference.torch_runtime import TorchRuntime, load_network
from cracklab.networks.losses import Targets
from cracklab.training.crops import CropSampler
from cracklab.training.evaluation import whole_example
from cracklab.training.examples import Example
from cracklab.training.loop import Optimiser
from cracklab.training.mining import mine
from cracklab.training.recipes import NEW
from cracklab.training.sources import open_crack_free, open_data
from cracklab.training.targets import make_batch
from train_bundled import CRACK_FREE, LABELLED, credits_of

CHUNKS = ((256, 16), (256, 16), (416, 6))  # crop side and count, about a megapixel
KEPT_CHUNKS = 1500  # of each side
Chunk = list[Tensor]  # RGB and its targets; the maps of the crop's size are bytes
WORKERS = max(1, (os.cpu_count() or 1) - 1)


def lessons_of_share(data: Path, model: ModelFile, share: int) -> list[Example]:
    """One worker's share of the photos, with what the starting model gets wrong in them."""
    photos = [photo for name in LABELLED for photo in open_data(data / "open" / name)]
    photos += [photo for name in CRACK_FREE for photo in open_crack_free(data / "open/negatives" / name)]
    unlabelled = open_crack_free(data / "open/unlabelled/metu_cracked")
    probability = partial(dense_probability, TorchRuntime(load_network(model), "cpu"))
    own = ([whole_example(each) for each in kind[share::WORKERS]] for kind in (photos, unlabelled))
    return [replace(each, weight=each.weight * _reach(each) ** 2) for each in mine(probability, *own)]


def _reach(example: Example) -> float:
    """How far its cracks run across it. A crop mirrors a tile at its edge, and a crack in a corner becomes a speck."""
    return float(np.ptp(example.crack_points, axis=0).max()) / len(example.label) if example.has_cracks else 1.0


class Chunks(Dataset[Chunk]):
    def __init__(self, sampler: CropSampler, seed: int) -> None:
        self._sampler, self._seed = sampler, seed

    def __getitem__(self, index: int) -> Chunk:
        side, count = CHUNKS[index % len(CHUNKS)]
        rng = np.random.default_rng([self._seed, index])
        rgb, targets = make_batch([self._sampler.sample(rng, side) for _ in range(count)])
        return [each.byte() if each.shape[-1] == side else each for each in (rgb, *targets)]


class Store:
    """The latest chunks, on the device."""

    def __init__(self, chunks: Iterator[Chunk], device: str) -> None:
        self._by_side = {side: deque[Chunk](maxlen=KEPT_CHUNKS) for side, _ in CHUNKS}
        self.received = 0
        threading.Thread(target=self._receive, args=(chunks, device), daemon=True).start()

    def batch(self, side: int, chunks: int) -> tuple[Tensor, Targets]:
        while len(kept := self._by_side[side]) < chunks:
            time.sleep(0.1)
        chosen = [kept[index] for index in random.sample(range(len(kept)), chunks)]
        rgb, *maps = (torch.cat(each).float() for each in zip(*chosen, strict=True))
        return rgb, Targets(*maps)

    def _receive(self, chunks: Iterator[Chunk], device: str) -> None:
        for chunk in chunks:
            self._by_side[chunk[0].shape[-1]].append([each.to(device, non_blocking=True) for each in chunk])
            self.received += 1


def train(data: Path, model: ModelFile, out: Path, options: argparse.Namespace) -> None:
    torch.set_num_threads(1)
    cv2.setNumThreads(0)
    with multiprocessing.get_context("fork").Pool(WORKERS) as pool:
        lessons = [each for share in pool.map(partial(lessons_of_share, data, model), range(WORKERS)) for each in share]
    recipe = replace(NEW["fast"], learning_rate=options.rate, encoder_rate_factor=1, mask_loss="hairline")
    source = Chunks(CropSampler(lessons, recipe.mix), options.seed)
    loader = DataLoader(source, None, sampler=range(10**9), num_workers=WORKERS, in_order=False)
    store, network = Store(iter(loader), options.device), load_network(model)
    torch.backends.cudnn.benchmark = True
    optimiser, began = Optimiser(network, recipe, options.device), time.monotonic()
    while (done := (time.monotonic() - began) / options.minutes / 60) < 1:
        side = CHUNKS[optimiser.steps % len(CHUNKS)][0]
        loss = optimiser.step(*store.batch(side, options.megapixels), done)
        if optimiser.steps % 500 == 1:
            print(f"{done:.0%}: step {optimiser.steps}, {store.received} MP rendered, loss {loss:.3f}", flush=True)
    run = {"minutes": options.minutes, "steps": optimiser.steps, "megapixels": options.megapixels, "seed": options.seed}
    card = replace(
        model.card,
        created=datetime.now(UTC).isoformat(timespec="seconds"),
        training=model.card.training | {"data": LABELLED, "longer": [*model.card.training.get("longer", ()), run]},
        scores={},
        credits=credits_of(model.card.architecture),
    )
    save_model(out, card, {name: value.cpu().numpy() for name, value in optimiser.averaged.items()})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("model")
    parser.add_argument("out", type=Path)
    parser.add_argument("--minutes", type=float, default=7)
    parser.add_argument("--rate", type=float, default=3e-3)
    parser.add_argument("--megapixels", type=int, default=6, help="in each batch")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--device", default="cuda")
    arguments = parser.parse_args()
    train(arguments.data, open_model(arguments.model), arguments.out, arguments)
