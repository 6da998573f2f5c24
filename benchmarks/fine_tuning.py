"""What one button press gains: python benchmarks/fine_tuning.py DATA_FOLDER [CASE...] [--seeds N]

Each case builds a project and fine-tunes on it as the window does. DATA_FOLDER holds open/ and benchmark/.
"""

import argparse
import os
import statistics
import tempfile
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path

os.environ.setdefault("GOMP_SPINCOUNT", "20000")  # as `cracklab train` does

import cv2
import numpy as np
from skimage.morphology import skeletonize

from cracklab.analysis import Models
from cracklab.arrays import Array
from cracklab.exchange.importing import Import
from cracklab.exchange.masks import read_mask, write_mask
from cracklab.imaging.discovery import PhotoFile, find_photos
from cracklab.imaging.photo import open_photo, read_header
from cracklab.inference.model_file import open_model
from cracklab.labels.sparse import SparseMask
from cracklab.project.reviews import Reviews
from cracklab.project.store import Project
from cracklab.review.edits import correct
from cracklab.review.layers import Correction
from cracklab.training.evaluation import tally_examples, whole_example
from cracklab.training.plan import Plan
from cracklab.training.run import train
from cracklab.training.sources import open_data

PHOTOS = STROKES = 10
ORIGINAL = "open/crack_bphdr"
MIXED = ("benchmark/crackforest", "benchmark/deepcrack", "benchmark/masonry", "benchmark/uav75", ORIGINAL)
Setup = Callable[[Path, np.random.Generator, Project], None]


def some(folder: Path, rng: np.random.Generator, count: int = PHOTOS) -> list[PhotoFile]:
    photos = find_photos([folder / "images"])
    return [photos[index] for index in rng.permutation(len(photos))[:count]]


def true_mask(photo: PhotoFile) -> Array:
    path = photo.path.parents[1] / "masks" / f"{photo.path.stem}.png"
    return read_mask(path, *read_header(photo.path).size).to_dense()


def label(project: Project, photos: list[PhotoFile], labels: Path) -> None:
    found = Import.find(photos, labels)
    list(found.into(Reviews(project), found.matches.classes()))


def approved(name: str, data: Path, rng: np.random.Generator, project: Project, count: int = PHOTOS) -> None:
    label(project, some(data / name / "train", rng, count), data / name / "train")


def half_wrong(name: str, data: Path, rng: np.random.Generator, project: Project) -> None:
    """Five photos get their own mask turned over, which puts it where no crack is."""
    photos, wrong = some(data / name / "train", rng), rng.permutation(PHOTOS) < PHOTOS // 2
    for photo, is_wrong in zip(photos, wrong, strict=True):
        mask = true_mask(photo)[::-1, ::-1] if is_wrong else true_mask(photo)
        write_mask(project.folder / "masks" / f"{photo.path.stem}.png", SparseMask.from_dense(mask))
    label(project, photos, project.folder / "masks")


def unrelated(data: Path, rng: np.random.Generator, project: Project) -> None:
    for name in MIXED:
        approved(name, data, rng, project, PHOTOS // len(MIXED))


def strokes(name: str, data: Path, rng: np.random.Generator, project: Project) -> None:
    model, reviews = open_model(), Reviews(project)
    for file in some(data / name / "train", rng):
        document = reviews.open(project.add_photos([file])[0], photo := open_photo(file.path))
        document.take_prediction(Models(model, model).predict(photo), photo)
        errors = sorted(_errors(document.review.mask.to_dense(), true_mask(file)), key=lambda error: -error[0])
        for _, where, correction in errors[:STROKES]:
            pixels = SparseMask.from_dense(where.astype(np.uint8))
            document.edit("stroke", partial(correct, where=pixels, correction=correction))
        reviews.save(document)


def _errors(found: Array, true: Array) -> Iterator[tuple[int, Array, Correction]]:
    """Each stretch that is missed or false, with its length and the stroke that mends it."""
    near_found, near_true = (cv2.dilate(mask, np.ones((9, 9), np.uint8)) for mask in (found, true))
    for wrong, correction in ((true > near_found, Correction.PAINTED), (found > near_true, Correction.ERASED)):
        count, parts = cv2.connectedComponents(wrong.astype(np.uint8))
        for part in (parts == number for number in range(1, count)):
            brushed = cv2.dilate(part.astype(np.uint8), np.ones((7, 7), np.uint8)) > near_true
            yield int(skeletonize(part).sum()), part if correction == Correction.PAINTED else brushed, correction


# How the project is made, the minutes of training, and the sets whose test part is scored.
CASES: dict[str, tuple[Setup, float, tuple[str, ...]]] = {
    "uav75": (partial(approved, "benchmark/uav75"), 1, ("benchmark/uav75", ORIGINAL)),
    "masonry": (partial(approved, "benchmark/masonry"), 1, ("benchmark/masonry", ORIGINAL)),
    "uav75-strokes": (partial(strokes, "benchmark/uav75"), 1, ("benchmark/uav75", ORIGINAL)),
    "masonry-strokes": (partial(strokes, "benchmark/masonry"), 1, ("benchmark/masonry", ORIGINAL)),
    "half-wrong": (partial(half_wrong, "benchmark/uav75"), 1, ("benchmark/uav75", ORIGINAL)),
    "unrelated": (unrelated, 1, MIXED),
    "quay": (partial(approved, "benchmark/quay_boxes", count=10_000), 10, ("benchmark/quay_boxes", ORIGINAL)),
}


@cache
def score(model: str | Path, folder: Path) -> float:
    file = open_model(model)
    scores = tally_examples(Models(file, file).predict, map(whole_example, open_data(folder))).scores()
    return scores.get("line_f1") or scores["box_ap50"]


def run_case(data: Path, case: str, seeds: int) -> None:
    setup, minutes, tests = CASES[case]
    after, promoted = [], 0
    for seed in range(seeds):
        with tempfile.TemporaryDirectory() as scratch, Project(Path(scratch), create=True) as project:
            setup(data, np.random.default_rng(seed), project)
            out = project.folder / "tuned.safetensors"
            promoted += train(Plan((project.folder,), out, open_model(), minutes, seed=seed)).improved
            after.append([score(out, data / name / "test") for name in tests])
    print(f"{case}: the new model took over in {promoted} of {seeds} runs")
    for name, scores in zip(tests, zip(*after, strict=True), strict=True):
        print(
            f"  {name}: {score('fast', data / name / 'test'):.3f} -> {statistics.mean(scores):.3f} {scores}", flush=True
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("cases", nargs="*", default=list(CASES))
    parser.add_argument("--seeds", type=int, default=3)
    arguments = parser.parse_args()
    for each in arguments.cases:
        run_case(arguments.data, each, arguments.seeds)
