"""Times measuring and every export: python benchmarks/reports.py [PHOTOS]. Peak memory needs Linux or macOS."""

import sys
import tempfile
import time
from pathlib import Path

import cv2
import numpy as np

from analyze import report, seconds, time_command
from cracklab.arrays import Array
from cracklab.formats import Format
from cracklab.imaging.discovery import find_photos
from cracklab.imaging.photo import open_photo
from cracklab.imaging.pyramid import Photo
from cracklab.labels.prediction import Prediction
from cracklab.labels.shapes import fill_patches, stroke
from cracklab.labels.sparse import SparseMask
from cracklab.measure.scale import Scale
from cracklab.project.reviews import Reviews
from cracklab.project.scaling import set_scales
from cracklab.project.store import Project
from cracklab.rendering.concrete import render_concrete
from cracklab.rendering.noise import walk, wave
from cracklab.review.edits import paint
from cracklab.review.measuring import MeasuringJob, measure_review
from cracklab.review.predictions import adopt
from cracklab.review.review import Review
from repeating import give_to_all


def wall(width: int, height: int, cracks: int) -> tuple[Array, Prediction]:
    """Cracks of 100 to 600 px, each in a cell of its own."""
    rng, mask = np.random.default_rng(0), np.zeros((height, width), np.uint8)
    rgb = np.tile(render_concrete(5, (), (1024, 1024))[0], (height // 1024 + 1, width // 1024 + 1, 1))[
        :height, :width
    ].copy()
    for cell in range(cracks):
        row, column = divmod(cell, width // 620)
        start = np.array([column * 620 + 10, (row + 0.5) * height / -(-cracks // (width // 620))])
        line = [walk(start, 0.4 * wave(rng, int(rng.integers(100, 600)), 12)).astype(np.int32)]
        cv2.polylines(rgb, line, False, (30, 30, 30), thickness := int(rng.integers(1, 5)), cv2.LINE_AA)
        cv2.polylines(mask, line, False, (1,), thickness + 2)
    return rgb, Prediction.given(SparseMask.from_dense(mask))


def time_measuring() -> None:
    rgb, prediction = wall(8256, 5504, 500)
    photo, review = Photo(rgb), Review.empty(8256, 5504)
    adopt(review, prediction)
    times = [seconds(lambda: MeasuringJob.of(review).run(photo)) for _ in range(3)]
    report(f"Measuring {len(review.cracks)} cracks in 45 MP", times)
    measure_review(review, photo)
    times = []
    for x, y in (crack.anchors[0] for crack in list(review.cracks.values())[::50]):
        began = time.perf_counter()
        paint(review, fill_patches(stroke((x, y), (x + 20, y + 20), 5), photo.width, photo.height))
        measure_review(review, photo)
        times.append(time.perf_counter() - began)
    report("Refreshing one edited crack", times)


def make_project(folder: Path, count: int) -> Path:
    """One photo of 20 MP with 40 cracks, under many names. Each has its own scale, so no two pages are alike."""
    rgb, prediction = wall(5472, 3648, 40)
    (folder / "photos").mkdir()
    (first := folder / "photos" / "0.jpg").write_bytes(cv2.imencode(".jpg", rgb)[1].tobytes())
    for number in range(1, count):
        (folder / "photos" / f"{number}.jpg").hardlink_to(first)
    with Project(folder / "project", create=True) as project:
        project.add_photos(find_photos([first.parent]))
        give_to_all(reviews := Reviews(project), project.photos(), open_photo(first), prediction)
        set_scales(reviews, project.photos(), lambda path: Scale.typed(0.1 + int(path.stem) / 1e3), replace=True)
        return project.folder


if __name__ == "__main__":
    time_measuring()
    with tempfile.TemporaryDirectory() as scratch:
        made = make_project(Path(scratch), int(sys.argv[1]) if len(sys.argv) > 1 else 200)
        for each in Format:
            if each != Format.GEOJSON:  # these photos have no place on a map
                time_command(each, "export", made, "--format", each, "--out", Path(scratch, f"out.{each}"))
