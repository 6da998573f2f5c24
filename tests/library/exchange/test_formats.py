import random
import shutil

import cv2
import numpy as np
import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from pycocotools.coco import COCO

from cracklab.errors import CrackLabError
from cracklab.exchange import review_notes
from cracklab.exchange.annotations import ReviewNote, draw
from cracklab.exchange.classes import crack_classes
from cracklab.exchange.labelled import Labelled
from cracklab.exchange.masks import write_mask
from cracklab.exchange.reading import find_labels
from cracklab.exporting import LABEL_WRITERS
from cracklab.imaging.discovery import PhotoFile
from cracklab.labels.boxes import Box
from cracklab.labels.prediction import Prediction
from cracklab.labels.sparse import SparseMask
from cracklab.review import edits
from mutations import mutate
from pictures import review_with

SIZE = (300, 70)
POINTS = st.tuples(st.integers(-5, 305), st.integers(-5, 75))
STROKES = st.lists(
    st.tuples(st.lists(POINTS, min_size=1, max_size=6), st.booleans(), st.sampled_from([1, 1, 2, 7])), max_size=4
)
LOOPS = [([(0, 0), (299, 5), (250, 69), (20, 60)], True, 1), ([(100, 20), (140, 20), (120, 40)], True, 1)]


def review_of(strokes):
    mask = np.zeros(SIZE[::-1], np.uint8)
    for points, closed, thickness in strokes:
        cv2.polylines(mask, [np.array(points, np.int32)], closed, 1, thickness)
    return review_with(Prediction.given(SparseMask.from_dense(mask)))


def write(form, folder, review):
    shutil.rmtree(folder, ignore_errors=True)
    LABEL_WRITERS[form].finish(folder, [LABEL_WRITERS[form].write_one(folder, Labelled("a", "a.jpg", review))])
    review_notes.write(folder / review_notes.file_name(form), LABEL_WRITERS[form].labels, {"a.jpg": ReviewNote()})


def read(folder):
    entries = find_labels(folder, [PhotoFile(folder / "images" / "a.jpg", "a.jpg")]).by_photo.get("a.jpg", [])
    return draw(entries, SIZE, {shape.label for entry in entries for shape in entry.shapes})


@pytest.mark.parametrize("form", ["masks", "coco", "labelme", "cvat", "yolo"])
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=25)
@given(strokes=STROKES)
@example(strokes=LOOPS)
def test_masks_round_trip_to_the_pixel(tmp_path, form, strokes):
    write(form, tmp_path / "out", review := review_of(strokes))
    mask, boxes = read(tmp_path / "out")
    assert np.array_equal(mask.to_dense(), review.mask.to_dense())
    assert boxes == ()


@pytest.mark.parametrize("form", ["masks", "coco", "labelme", "cvat", "yolo-boxes", "voc"])
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=10)
@given(x=st.integers(0, 299), y=st.integers(0, 69), side=st.integers(1, 400))
def test_boxes_round_trip(tmp_path, form, x, y, side):
    review = review_of([])
    edits.add_box(review, box := Box(x, y, x + side, y + side).clipped(review.bounds))
    write(form, tmp_path / "out", review)
    assert read(tmp_path / "out")[1] == (box,)


@pytest.mark.parametrize("form", LABEL_WRITERS)
def test_a_mangled_file_gives_labels_or_a_clear_error(tmp_path, form):
    review, rng, outcomes = review_of(LOOPS), random.Random(0), set()
    edits.add_box(review, Box(150, 45, 170, 55))
    write(form, tmp_path / "out", review)
    files = {file: file.read_bytes() for file in sorted((tmp_path / "out").rglob("*.*"))}
    for _ in range(150):
        (file := rng.choice(list(files))).write_bytes(mutate(rng, files[file]))
        try:
            outcomes.add(type(read(tmp_path / "out")[0]))
        except CrackLabError:
            outcomes.add(CrackLabError)
        file.write_bytes(files[file])
    assert outcomes == {SparseMask, CrackLabError}


@pytest.mark.parametrize(
    ("classes", "counted"),
    [
        (["_background_", "Crack_horizontal", "rust", "no crack", "Haarriss"], ["Crack_horizontal", "Haarriss"]),
        (["0", "1"], None),
        (["0"], ["0"]),
        (["spalling"], None),
        (["defect", "__ignore__"], ["defect"]),
        (["cat", "dog"], None),
    ],
)
def test_which_classes_count_by_default(classes, counted):
    assert crack_classes(classes) == counted


@pytest.mark.parametrize("limit_px", [0, 1e6])
def test_a_mask_is_written_alike_whether_or_not_it_fits_in_memory(tmp_path, monkeypatch, limit_px):
    monkeypatch.setattr("cracklab.exchange.masks.MAX_IN_MEMORY_PX", limit_px)
    mask = (np.random.default_rng(0).random((301, 523)) < 0.1).astype(np.uint8)
    write_mask(tmp_path / "mask.png", SparseMask.from_dense(mask))
    assert np.array_equal(cv2.imread(str(tmp_path / "mask.png"), cv2.IMREAD_UNCHANGED), mask * 255)


@pytest.mark.parametrize("share", [0.3, 0.6, 0.9])
def test_coco_polygons_give_pycocotools_the_same_pixels_whatever_their_holes(tmp_path, share):
    mask = (np.random.default_rng(0).random(SIZE[::-1]) < share).astype(np.uint8)
    mask[:, 200:] = 0
    edits.add_box(review := review_with(Prediction.given(SparseMask.from_dense(mask))), Box(250, 10, 280, 40))
    write("coco", tmp_path / "out", review)
    theirs = COCO(tmp_path / "out" / "annotations.json")
    assert np.array_equal(sum(map(theirs.annToMask, theirs.anns.values())), review.mask.to_dense())
    assert all(isinstance(each["segmentation"], list) and each["segmentation"] for each in theirs.anns.values())


def test_a_program_that_fills_outlines_draws_no_line_across_a_hole(tmp_path):
    write("yolo", tmp_path / "out", review := review_of([*LOOPS, ([(150, 2), (150, 65)], False, 1)]))
    rows = [row.split()[1:] for row in (tmp_path / "out" / "labels" / "a.txt").read_text().splitlines()]
    drawn = np.zeros(SIZE[::-1], np.uint8)
    for row in rows:
        cv2.fillPoly(drawn, [(np.array(row, float).reshape(-1, 2) * SIZE).round().astype(np.int32)], 1)
    assert drawn.any()
    assert (drawn <= cv2.dilate(review.mask.to_dense(), np.ones((3, 3)))).all()
