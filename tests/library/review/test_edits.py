import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cracklab.errors import ReviewChanged
from cracklab.labels.boxes import Box, Detection
from cracklab.labels.classes import DefectClass, Geometry
from cracklab.labels.sparse import SparseMask
from cracklab.review import edits
from cracklab.review.branches import Branches
from cracklab.review.history import History, Step
from cracklab.review.layers import Correction
from cracklab.review.predictions import adopt
from pictures import brush, line_mask, prediction, review_of

UPPER, LOWER = [(20, 100), (580, 120)], [(20, 300), (300, 300)]
positions = st.tuples(st.floats(-40, 640), st.floats(-40, 440))


@given(st.lists(st.tuples(st.sampled_from("pebdc"), positions, positions, st.integers(1, 60)), min_size=1, max_size=5))
def test_undo_and_redo_pass_through_exactly_the_same_states(gestures):
    review, history = review_of(UPPER, LOWER), History()

    def state():
        layers = review.layers()
        return layers.shown.to_dense().tobytes(), layers.corrections.to_dense().tobytes(), review.state

    states = [state()]
    for kind, start, end, size in gestures:
        before = review.snapshot()
        if kind in "pe":
            brush(review, start, end, size, Correction.PAINTED if kind == "p" else Correction.ERASED)
        elif kind == "b":
            edits.add_box(review, Box(10, 10, 10 + size, 40))
        else:
            (edits.delete if kind == "d" else edits.confirm)(review, list(review.cracks)[:1])
        history = history.recorded(Step.back(kind, review.snapshot(), before))
        states.append(state())
    for forward, path in ((False, states[-2::-1]), (True, states[1:])):
        for expected in path:
            history, snapshot = history.travelled(review.snapshot(), forward=forward)
            review.restore(snapshot)
            assert state() == expected


def test_erasing_makes_no_new_crack_and_numbers_are_never_reused():
    review = review_of(UPPER, LOWER)
    brush(review, (100, 80), (100, 140), 9, Correction.ERASED)
    assert {item: len(crack.pieces) for item, crack in review.cracks.items()} == {"C1": 2, "C2": 1}
    edits.delete(review, ["C2"])
    brush(review, (400, 30), (500, 30), 3)
    assert list(review.cracks) == ["C1", "C3"]


def test_the_erasers_crumbs_go_with_it():
    review = review_of(UPPER, LOWER)
    brush(review, (30, 300), (150, 300), 15, Correction.ERASED)
    assert [piece.box.x0 > 150 for piece in review.cracks["C2"].pieces] == [True]
    brush(review, (150, 300), (290, 300), 15, Correction.ERASED)
    assert list(review.cracks) == ["C1"]
    assert np.array_equal(review.mask.to_dense(), line_mask(UPPER))


def test_what_sticks_out_of_a_left_out_area_by_a_few_pixels_is_no_crack():
    review = review_of(UPPER, LOWER)
    edits.leave_out(review, ((0, 280), (298, 280), (298, 320), (0, 320)))
    assert list(review.cracks) == ["C1"]
    edits.delete(review, list(review.left_out_areas))
    assert list(review.cracks) == ["C1", "C2"]
    assert np.array_equal(review.mask.to_dense(), line_mask(UPPER, LOWER))


def test_deleting_a_crack_spares_its_neighbour():
    review = review_of([(20, 100), (300, 100)], [(20, 106), (300, 106)])
    edits.delete(review, ["C1"])
    assert np.array_equal(review.mask.to_dense(), line_mask([(20, 106), (300, 106)]))
    with pytest.raises(ReviewChanged, match="C1 is no longer there"):
        edits.judge(review, ["C1"], note="gone")


def test_deleting_a_branch_leaves_the_main_crack_at_its_full_width():
    trunk = [(20, 200), (580, 200)]
    review = review_of(trunk, [(300, 200), (380, 350)])
    branches = Branches(review.pixels(review.cracks["C1"]))
    edits.erase_pixels(review, branches.pixels(branches.stretch((360, 310)), 600, 400))
    assert review.mask.to_dense()[line_mask(trunk) > 0].all()
    assert (len(review.cracks["C1"].pieces), review.cracks["C1"].box.y1 < 208) == (1, True)


def test_a_stretch_runs_through_junctions_and_takes_their_twigs_along():
    twigs = [[(x, 200), (x, 186)] for x in range(100, 500, 40)]
    review = review_of([(20, 200), (580, 200)], [(320, 200), (320, 350)], *twigs)
    branches = Branches(review.pixels(review.cracks["C1"]))
    edits.erase_pixels(review, branches.pixels(branches.stretch((70, 200), (520, 200)), 600, 400))
    mask = review.mask.to_dense()
    assert (mask[:, 75:314].any(), mask[:, 327:515].any()) == (False, False)
    assert mask[200, [30, 570]].all()
    assert mask[205:350, 320].all(), "a long branch stays"
    assert len(review.cracks["C1"].pieces) == 3


def test_only_confident_boxes_with_no_mask_are_possible_cracks():
    found = [Detection(Box(0, 80, 600, 140), 0.9), Detection(Box(50, 200, 150, 250), 0.6)]
    review = review_of(UPPER, detections=[*found, Detection(Box(300, 300, 400, 350), 0.15)])
    assert list(review.possible.values()) == [found[1]]
    edits.delete(review, ["C1", *review.possible])
    assert not review.possible


def test_a_defect_of_another_class_can_lie_on_a_crack():
    review, spall = review_of(UPPER), DefectClass("spalling", "#aa0000", Geometry.AREA, "S")
    where = SparseMask(600, 400)
    where.write(250, 80, np.ones((60, 90), np.uint8))
    edits.paint(review, where, spall)
    adopt(review, prediction(line_mask(UPPER, LOWER), "another"))
    assert {item: each.box.width for item, each in review.findings.items()} == {"S1": 90, "C1": 565, "C2": 285}
    assert review.state.figures.totals.cracks == 2
    edits.delete(review, ["S1"])
    assert list(review.findings) == ["C1", "C2"]
    assert np.array_equal(review.mask.to_dense(), line_mask(UPPER, LOWER))
