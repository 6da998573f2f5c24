"""Fit a model's second stage: python resources/fit_second_stage.py DATA_FOLDER MODEL OUT_FILE

It learns from whole scenes, which are composed of rendered cracks and the training parts of open/.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from cracklab.imaging.pyramid import Photo
from cracklab.inference.fitted import SecondStageFit
from cracklab.inference.model_file import open_model, save_model
from cracklab.inference.predictor import Predictor
from cracklab.training.crops import clutter
from cracklab.training.evaluation import whole_example
from cracklab.training.examples import Example
from cracklab.training.second_stage import Lesson, fit_weights
from cracklab.training.sources import open_crack_free, open_data
from cracklab.training.truth import Truth
from cracklab.training.whole_scenes import SceneMaker
from train_bundled import LABELLED

SCENES, PULL = 150, 5e-3
STRICTER = 0.3  # of log odds: real photos have more look-alikes than these scenes
BARE = 9  # the most clutter of a texture that a scene is made of


def examples(data: Path) -> Iterator[Example]:
    labelled = [whole_example(photo) for name in LABELLED for photo in open_data(data / "open" / name)]
    cracked = [each for each in labelled if each.has_cracks and len(set(each.label.shape)) == 1]
    walls, textures, scenes, tiles = (
        [whole_example(photo) for photo in open_crack_free(data / "open/negatives" / name)]
        for name in ("sdnet_walls/train", "textures", "scenes/train", "metu")
    )
    maker = SceneMaker(cracked, [*walls, *(each for each in textures if clutter(each) < BARE), *tiles[:40]], scenes)
    return (maker.make(np.random.default_rng([5, index])) for index in range(SCENES))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("model")
    parser.add_argument("out", type=Path)
    arguments = parser.parse_args()
    predictor = Predictor.load(model := open_model(arguments.model))
    found = (Lesson.of(predictor.sight(Photo(each.rgb)), Truth.of(each)) for each in examples(arguments.data))
    stage = fit_weights([each for each in found if each], PULL)
    stricter = SecondStageFit(stage.bias - STRICTER, stage.weights)
    save_model(arguments.out, model.card.with_stage(stricter), model.weights())
