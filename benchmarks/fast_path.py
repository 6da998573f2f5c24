"""What the tuned path loses against plain float32 torch at every scale: python benchmarks/fast_path.py DATA_FOLDER

Test photos are too small for the finest scale to be spared anywhere. So single rendered hairlines on the
crack-free parts of 16 MP walls test that.
"""

import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from unittest import mock

import cv2
import numpy as np
import torch

from cracklab.imaging.discovery import find_photos
from cracklab.imaging.photo import open_photo
from cracklab.inference.model_file import open_model
from cracklab.inference.predictor import Predictor
from cracklab.inference.torch_runtime import TorchRuntime, load_network
from cracklab.rendering.cracks import draw_crack, grow_crack
from cracklab.training.evaluation import tally_examples, whole_example
from cracklab.training.examples import Example
from cracklab.training.sources import open_data
from scores import ENLARGED

SIDE_PX, CRACK_PX = 1792, 640


def hairlines(folder: Path, width_px: float) -> Iterator[Example]:
    for number, file in enumerate(find_photos([folder]) * 3):
        rng, label = np.random.default_rng(number), np.zeros((SIDE_PX, SIDE_PX), np.uint8)
        rgb = open_photo(file.path).read(0, 0, SIDE_PX // 2, SIDE_PX)
        rgb = np.hstack([rgb, rgb[:, ::-1]])
        x, y = rng.integers(SIDE_PX - CRACK_PX, size=2)
        place = np.s_[y : y + CRACK_PX, x : x + CRACK_PX]
        drawn, label[place] = draw_crack(rng, rgb[place].astype(np.float32), grow_crack(rng, (CRACK_PX,) * 2, width_px))
        rgb[place] = cv2.convertScaleAbs(drawn)
        yield Example(rgb, label)


if __name__ == "__main__":
    data, model = Path(sys.argv[1]), open_model()
    tuned = Predictor.load(model, "cpu")
    plain = Predictor.on(TorchRuntime(load_network(model), "cpu"), model.card)
    for width_px in (0.4, 0.7, 1.5):
        examples = list(hairlines(data / "benchmark/sdnet_walls_16mp", width_px))
        both = (tally_examples(each.predict, examples).scores() for each in (replace(tuned, uses_cascade=False), tuned))
        print(f"Hairlines of {width_px} px, line recall:", *(each["line_recall"] for each in both), flush=True)
    with mock.patch("cracklab.inference.torch_runtime.mixed_precision", return_value=torch.no_grad()):
        for name in ENLARGED:
            examples = [whole_example(photo) for photo in open_data(data / name / "test")]
            both = (tally_examples(each.predict, examples).scores() for each in (plain, tuned))
            print(f"{name}, line F1:", *(each["line_f1"] for each in both), flush=True)
