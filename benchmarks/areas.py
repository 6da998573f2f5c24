"""Area classes on real photos: what is learned from ten, outlining by clicks, and the time that each takes.

Usage: areas.py DATA LARGE_PHOTOS, with the folder of public data and a folder of photos of about 20 MP.
"""

import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import cv2
import numpy as np

from cracklab.analysis import Models, analyse_prediction
from cracklab.areas.outliner import Outliner
from cracklab.arrays import Array
from cracklab.imaging.photo import open_photo
from cracklab.imaging.pyramid import Photo
from cracklab.inference.model_file import open_model
from cracklab.labels.boxes import Box
from cracklab.labels.shapes import Position, Scribble
from cracklab.training.area_scores import AreaTally
from cracklab.training.plan import Plan
from cracklab.training.run import train
from cracklab.training.sources import open_data

CLICKS = 3
LEAST_SHARE = 0.005  # of the photo. For a smaller spall, an engineer zooms in


def learned(data: Path, out: Path, seed: int, minutes: float) -> Models:
    train(Plan((data / "benchmark/damage_areas/train",), out, open_model(), minutes, seed=seed))
    return Models(open_model(), open_model(), areas=open_model(out).card.areas)


def print_scores(name: str, models: Models, data: Path) -> None:
    tally = AreaTally()
    for photo, labels in (each.load() for each in open_data(data / "benchmark/damage_areas/test")):
        tally.add(models.predict(photo), labels)
    print(name, "IoU:", {title: scores["iou"] for title, scores in tally.scores().items()})
    for folder in ("open/negatives/sdnet_walls/test/images", "benchmark/sdnet_walls_16mp/images"):
        found = [models.predict(open_photo(file)).areas for file in sorted((data / folder).iterdir())]
        shown = [{each.title for each, mask in areas.items() if mask.tiles} for areas in found]
        spalled = sum("spalling" in each for each in shown)
        print(
            f"  {folder}: of {len(shown)}, {spalled} with spalling, {sum(map(bool, shown))} with any area", flush=True
        )


def deepest(where: Array) -> tuple[float, Position]:
    depths = cv2.distanceTransform(np.pad(where, 1).view(np.uint8), cv2.DIST_L2, 3)[1:-1, 1:-1]
    y, x = np.unravel_index(depths.argmax(), depths.shape)
    return float(depths.max()), (float(x) + 0.5, float(y) + 0.5)


def clicked(outliner: Outliner, truth: Array) -> Iterator[float]:
    """Each click goes to the middle of the largest mistake. Yields the IoU after each."""
    found, strokes = np.zeros_like(truth), list[Scribble]()
    for _ in range(CLICKS):
        missed, wrong = deepest(truth & ~found), deepest(found & ~truth)
        strokes.append(Scribble((max(missed, wrong)[1],), removes=wrong > missed))
        found = outliner.outline(strokes).to_dense() > 0
        yield np.count_nonzero(found & truth) / np.count_nonzero(found | truth)


def print_outlines(name: str, data: Path) -> None:
    ious = []
    for photo, labels in (each.load() for each in open_data(data / "benchmark/damage_areas/test")):
        outliner = Outliner(photo, labels.mask.bounds)
        count, numbers = cv2.connectedComponents(labels.areas["spalling"].to_dense())
        spalls = (numbers == number for number in range(1, count))
        ious += [list(clicked(outliner, spall)) for spall in spalls if spall.mean() > LEAST_SHARE]
    medians, best = np.median(ious, axis=0).round(3), np.median(np.max(ious, axis=1))
    print(f"{name}: {len(ious)} spalls, median IoU after each click {medians}, stopping at the best {best:.3f}")


def print_times(models: Models, files: list[Path]) -> None:
    def analysis_s(own: Models, file: Path, photo: Photo) -> float:
        began = time.perf_counter()
        analyse_prediction(file, photo, own.predict(photo), None)
        return time.perf_counter() - began

    added, clicks = [], []
    for file in files:
        if 15e6 < (photo := open_photo(file)).width * photo.height < 25e6:
            analysis_s(models, file, photo)
            added.append(analysis_s(models, file, photo) - analysis_s(replace(models, areas=()), file, photo))
            outliner, began = Outliner(photo, Box(0, 0, photo.width, photo.height)), time.perf_counter()
            outliner.outline([Scribble(((photo.width / 2, photo.height / 2),))])
            clicks.append(time.perf_counter() - began)
    print(f"On {len(added)} photos, areas add {statistics.median(added):.2f} s to the analysis")
    print(f"An outline takes {statistics.median(clicks) * 1000:.0f} ms, and at most {max(clicks) * 1000:.0f} ms")


if __name__ == "__main__":
    public = Path(sys.argv[1])
    print_outlines("With the encoder", public)
    with patch("cracklab.areas.outliner.is_installed", lambda: False):
        print_outlines("Without it", public)
    with tempfile.TemporaryDirectory() as temporary:
        print_scores("No variants, as at once", learned(public, Path(temporary, "0"), 0, 1e-6), public)
        for number in range(3):
            print_scores(
                f"One minute, seed {number}", tuned := learned(public, Path(temporary, "1"), number, 1), public
            )
    print_times(tuned, sorted(Path(sys.argv[2]).iterdir()))
