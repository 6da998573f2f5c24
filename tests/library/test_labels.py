import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cracklab.review import edits
from cracklab.labels.boxes import Box, Detection
from cracklab.labels.history import Gesture, History
from cracklab.review.state import Verdict
from cracklab.labels.regions import RegionFinder
from cracklab.labels.review import Correction, Review
from cracklab.labels.shapes import stroke
from cracklab.labels.sparse import SparseMask
from pictures import line_mask, prediction, review_of

UPPER, LOWER = [(20, 100), (580, 120)], [(20, 300), (300, 300)]
positions = st.tuples(st.floats(-40, 640), st.floats(-40, 440))


def paint(review, start, end, size, correction):
    for patch in stroke(start, end, size):
        review.correct(patch, correction)
    review.settle()


@given(st.integers(0, 1000), st.floats(0.02, 0.45))
def test_regions_equal_those_of_the_dense_mask(seed, density):
    dense = np.zeros((300, 530), np.uint8)
    dense[236:276, 236:276] = np.random.default_rng(seed).random((40, 40)) < density  # where four tiles meet
    count, labels = cv2.connectedComponents(dense)
    regions = RegionFinder().find(SparseMask.from_dense(dense))
    assert len(regions) == count - 1
    for region in regions:
        xs, ys = region.points().T
        assert (labels == labels[ys[0], xs[0]]).sum() == len(xs)
        assert region.box == Box(xs.min(), ys.min(), xs.max() + 1, ys.max() + 1)


@pytest.mark.parametrize("level", range(11))
def test_a_single_pixel_shows_in_every_overview(level):
    mask = SparseMask(5000, 4000)
    mask.write(3333, 2777, np.array([[7]], np.uint8))
    x, y = 3333 >> level, 2777 >> level
    overview = mask.pooled((y // 256, x // 256), level)
    assert np.argwhere(overview == 7).tolist() == [[y % 256, x % 256]]


@pytest.mark.parametrize("diameter", [1, 2, 3, 4, 9, 50])
def test_a_brush_is_exactly_as_wide_as_it_says(diameter):
    (patch,) = stroke((100.7, 100.2), (100.7, 100.2), diameter)
    assert patch.where.any(axis=0).sum() == patch.where.any(axis=1).sum() == diameter


@given(positions, positions)
def test_the_thinnest_stroke_never_breaks(start, end):
    mask = SparseMask(800, 600)
    for patch in stroke(np.add(start, 50), np.add(end, 50), 1):
        mask.paint(*patch, 1)
    assert len(RegionFinder().find(mask)) == 1


@given(st.lists(st.tuples(st.sampled_from("pebdc"), positions, positions, st.integers(1, 60)), min_size=1, max_size=5))
def test_undo_and_redo_pass_through_exactly_the_same_states(gestures):
    review, history = review_of(UPPER, LOWER), History()

    def state():
        return review.shown.to_dense().tobytes(), review.corrections.to_dense().tobytes(), review.marks

    states = [state()]
    for kind, start, end, size in gestures:
        gesture = Gesture(review)
        if kind in "pe":
            paint(review, start, end, size, Correction.CRACK if kind == "p" else Correction.NOT_CRACK)
        elif kind == "b":
            edits.add_box(review, Box(10, 10, 10 + size, 40))
        else:
            (edits.delete if kind == "d" else edits.confirm)(review, list(review.cracks)[:1])
        if step := gesture.finish(kind):
            history.record(step)
            states.append(state())
    for expected in states[-2::-1]:
        history.undo(review)
        assert state() == expected
    for expected in states[1:]:
        history.redo(review)
        assert state() == expected


def test_numbers_survive_edits_and_are_never_reused():
    review = review_of(UPPER, LOWER)
    paint(review, (100, 80), (100, 140), 9, Correction.NOT_CRACK)
    assert {item: crack.box.x0 // 50 for item, crack in review.cracks.items()} == {"C1": 2, "C2": 0, "C3": 0}
    edits.delete(review, ["C3"])
    paint(review, (400, 30), (500, 30), 3, Correction.CRACK)
    assert list(review.cracks) == ["C1", "C2", "C4"]


def test_corrections_numbers_and_notes_survive_another_model():
    review = review_of(UPPER, LOWER, [(400, 200), (500, 200)])
    edits.delete(review, ["C1"])
    edits.set_note(review, "C2", "ask the site")
    edits.confirm(review, ["C3"])
    review.adopt(prediction(line_mask(np.add(UPPER, (0, 2))), "another"))
    assert list(review.cracks) == ["C2", "C3"]
    assert (review.cracks["C2"].region, review.cracks["C2"].tag.note) == (None, "ask the site")
    assert review.mask.to_dense()[300, 20:300].all()


def test_an_approved_photo_keeps_what_the_engineer_saw():
    review = review_of(UPPER)
    review.mark(verdict=Verdict.APPROVED)
    review.adopt(prediction(line_mask(LOWER), "another"))
    assert np.array_equal(review.mask.to_dense(), line_mask(UPPER))


def test_deleting_a_crack_spares_its_neighbour():
    review = review_of([(20, 100), (300, 100)], [(20, 106), (300, 106)])
    edits.delete(review, ["C1"])
    review.settle()
    assert np.array_equal(review.mask.to_dense(), line_mask([(20, 106), (300, 106)]))


@pytest.mark.parametrize("end", [(300, 200), (300, 380), (120, 380), (290, 300)])
@pytest.mark.parametrize("thickness", [1, 4, 30])
def test_one_click_splits_a_crack_at_any_angle(end, thickness):
    review = Review(prediction(line_mask([(120, 200), end], thickness=thickness)))
    points = review.cracks["C1"].region.points()
    edits.cut_across(review, points[np.hypot(*(points - points.mean(axis=0)).T).argmin()])
    review.settle()
    assert len(review.cracks) == 2
    assert review.mask.to_dense().sum() > 0.95 * len(points)


def test_only_confident_boxes_with_no_mask_are_possible_cracks():
    found = [Detection(Box(0, 80, 600, 140), 0.9), Detection(Box(50, 200, 150, 250), 0.6)]
    review = review_of(UPPER, detections=[*found, Detection(Box(300, 300, 400, 350), 0.15)])
    assert list(review.possible.values()) == [found[1]]
    edits.delete(review, ["C1", *review.possible])
    review.settle()
    assert not review.possible


def test_gaps_close_along_a_crack_and_not_across_to_its_neighbour():
    broken, beside = ([(50, 100), (200, 130)], [(222, 135), (400, 170)]), [(50, 120), (200, 150)]
    assert len(review_of(*broken).cracks) == 1
    assert len(review_of(broken[0], beside).cracks) == 2


def test_pinholes_are_filled_even_on_a_tile_border_and_islands_are_not():
    solid = line_mask([(50, 256), (550, 256)], thickness=50)
    solid[245:265, 400:420] = 0
    holed = solid.copy()
    holed[250:260, 250:260] = holed[240, 100] = 0
    assert np.array_equal(prediction(holed).mask.to_dense(), solid)


def test_a_short_faint_speck_is_dropped_and_a_long_faint_crack_is_not():
    faint = line_mask([(50, 50), (80, 50)], [(50, 200), (400, 200)]) * np.uint8(135)
    review = Review(prediction(faint + line_mask([(50, 300), (400, 300)]) * np.uint8(250)))
    long, clear = (review.score(crack) for crack in review.cracks.values())
    assert 0.5 < long < 0.9 < clear
