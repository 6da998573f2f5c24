"""What one button press gains: python benchmarks/fine_tuning.py DATA_FOLDER [CASE...] [--bridges FOLDER]

Each case builds a project and fine-tunes on it as the window does. DATA_FOLDER holds open/ and benchmark/.
Of the whole photos in FOLDER, eight teach and the others judge.
"""

import argparse
import os
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

os.environ.setdefault("GOMP_SPINCOUNT", "20000")  # as `cracklab train` does

import cv2
import numpy as np
from PIL import Image
from skimage.morphology import skeletonize

from cracklab.analysis import Models
from cracklab.arrays import Array
from cracklab.exchange.importing import Import
from cracklab.exchange.masks import write_mask
from cracklab.imaging.discovery import PhotoFile, find_photos
from cracklab.imaging.photo import open_photo
from cracklab.inference.model_file import ModelFile, open_model
from cracklab.labels.sparse import SparseMask
from cracklab.project.reviews import Reviews
from cracklab.project.store import Project
from cracklab.review.edits import correct
from cracklab.review.layers import Correction
from cracklab.training.evaluation import tally_examples, whole_example
from cracklab.training.metrics import Tally
from cracklab.training.plan import Plan
from cracklab.training.run import train
from cracklab.training.sources import open_data

PHOTOS = STROKES = 10
WHOLE_PHOTOS = 8
ORIGINAL = "open/crack_bphdr"
MIXED = ("benchmark/crackforest", "benchmark/deepcrack", "benchmark/masonry", "benchmark/uav75", ORIGINAL)
Setup = Callable[[list[PhotoFile], Project], None]


def true_mask(photo: PhotoFile) -> Array:
    path = photo.path.parents[1] / "masks" / f"{photo.path.stem}.png"
    return np.asarray(np.asarray(Image.open(path).convert("L")) > 127, np.uint8)


def label(project: Project, photos: list[PhotoFile], labels: Path) -> None:
    found = Import.find(photos, labels)
    list(found.into(Reviews(project), found.matches.classes().choose()))


def approved(photos: list[PhotoFile], project: Project) -> None:
    for folder in {photo.path.parents[1] for photo in photos}:
        label(project, [photo for photo in photos if photo.path.parents[1] == folder], folder)


def half_wrong(photos: list[PhotoFile], project: Project) -> None:
    """Every other photo gets its own mask turned over, which puts it where no crack is."""
    for index, photo in enumerate(photos):
        mask = true_mask(photo)[::-1, ::-1] if index % 2 else true_mask(photo)
        write_mask(project.folder / "masks" / f"{photo.path.stem}.png", SparseMask.from_dense(mask))
    label(project, photos, project.folder / "masks")


def strokes(photos: list[PhotoFile], project: Project) -> None:
    model, reviews = open_model(), Reviews(project)
    for file in photos:
        document = reviews.open(project.add_photos([file])[0], photo := open_photo(file.path))
        document.take_prediction(Models(model, model).predict(photo), photo)
        for where, correction in _errors(document.review.mask.to_dense(), true_mask(file)):
            pixels = SparseMask.from_dense(where.astype(np.uint8))
            document.edit("stroke", partial(correct, where=pixels, correction=correction))
        reviews.save(document)


def _errors(found: Array, true: Array) -> Iterator[tuple[Array, Correction]]:
    """The strokes that mend the longest stretches that are missed or false."""
    near_found, near_true = (cv2.dilate(mask, np.ones((9, 9), np.uint8)) for mask in (found, true))
    errors = []
    for wrong, correction in ((true > near_found, Correction.PAINTED), (found > near_true, Correction.ERASED)):
        _, parts = cv2.connectedComponents(wrong.astype(np.uint8))
        lengths = np.bincount(parts[skeletonize(wrong)])
        errors += [(length, parts, number, correction) for number, length in enumerate(lengths) if length]
    for _, parts, number, correction in sorted(errors, key=lambda error: -error[0])[:STROKES]:
        brushed = cv2.dilate((part := parts == number).astype(np.uint8), np.ones((7, 7), np.uint8)) > near_true
        yield part if correction == Correction.PAINTED else brushed, correction


class Case(NamedTuple):
    setup: Setup
    sets: tuple[str, ...] = ()  # whose training parts teach and whose test parts judge; else the whole photos
    photos: int = PHOTOS
    minutes: float = 1


CASES = {
    "bridges": Case(approved),
    "bridges-strokes": Case(strokes),
    "bridges-half-wrong": Case(half_wrong),
    "uav75": Case(approved, ("benchmark/uav75",)),
    "masonry": Case(approved, ("benchmark/masonry",)),
    "uav75-strokes": Case(strokes, ("benchmark/uav75",)),
    "masonry-strokes": Case(strokes, ("benchmark/masonry",)),
    "half-wrong": Case(half_wrong, ("benchmark/uav75",)),
    "unrelated": Case(approved, MIXED),
    "quay": Case(approved, ("benchmark/quay_boxes",), 10_000, 10),
}
_tallies: dict[tuple[str, Path, str], Tally] = {}


def score(model: ModelFile, folder: Path, taught: list[PhotoFile]) -> str:
    tallies = []
    for photo in (each for each in open_data(folder) if each.name not in {file.name for file in taught}):
        if (key := (model.id, folder, photo.name)) not in _tallies:
            _tallies[key] = tally_examples(Models(model, model).predict, [whole_example(photo)])
        tallies.append(_tallies[key])
    scores = Tally.of_all(tallies).scores()
    return " ".join(
        f"{name} {scores[name]:.3f}" for name in ("line_f1", "fixes_per_photo", "box_ap50") if name in scores
    )


def run_case(data: Path, bridges: Path, name: str, seed: int) -> None:
    case, rng, start = CASES[name], np.random.default_rng(seed), open_model()
    folders = [data / each / "train" for each in case.sets] or [bridges]
    shuffled = [
        [found[n] for n in rng.permutation(len(found))] for f in folders for found in [find_photos([f / "images"])]
    ]
    taught = [photo for own in shuffled for photo in own[: case.photos // len(folders) if case.sets else WHOLE_PHOTOS]]
    with tempfile.TemporaryDirectory() as scratch, Project(Path(scratch), create=True) as project:
        case.setup(taught, project)
        project.add_photos([] if case.sets else shuffled[0])  # nobody has reviewed the others
        out, began = project.folder / "tuned.safetensors", time.monotonic()
        finished = train(Plan((project.folder,), out, start, case.minutes, seed=seed))
        print(f"{name}, seed {seed}, {time.monotonic() - began:.0f} s: {finished.summary}")
        for test in [data / each / "test" for each in dict.fromkeys((*case.sets, ORIGINAL))] if case.sets else folders:
            before, after = (score(model, test, [] if case.sets else taught) for model in (start, open_model(out)))
            print(f"  {test.parent.name}/{test.name}: {before} -> {after}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("cases", nargs="*", default=list(CASES))
    parser.add_argument("--bridges", type=Path, default=Path("bridges"))
    parser.add_argument("--seeds", type=int, nargs="+", default=range(5))
    arguments = parser.parse_args()
    for each in arguments.cases:
        for number in arguments.seeds:
            run_case(arguments.data, arguments.bridges, each, number)
