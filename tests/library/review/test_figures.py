import numpy as np
import pytest
from msgspec.structs import replace

from cracklab.imaging.pyramid import Photo
from cracklab.labels.boxes import Box
from cracklab.measure.scale import Scale
from cracklab.review import edits, grouping
from cracklab.review.figures import widest_first
from cracklab.review.measuring import measure_review
from cracklab.review.predictions import adopt, set_threshold
from pictures import brush, gauge, line_mask, prediction, review_with, with_line

HAIRLINE, WIDE = np.linspace((20, 100), (400, 100), 381), np.linspace((20, 200), (400, 200), 381)
BRIDGE = [(200, 100), (200, 200)]
PHOTO = Photo(np.minimum(with_line(HAIRLINE, 1.5), with_line(WIDE, 12)))


@pytest.fixture
def review():
    """At 0.1 mm/px: C1 is a hairline that is gauged at 0.2 mm, and C2 is 1.2 mm wide."""
    review = review_with(prediction(np.maximum(line_mask(HAIRLINE, WIDE) * np.uint8(230), line_mask(BRIDGE) * 70)))
    review.state = replace(review.state, found_scale=Scale.typed(0.1))
    measure_review(review, PHOTO)
    gauge(review, "C1", 0.2)
    return review


def widths_mm(review):
    measure_review(review, PHOTO)
    return {crack.id: crack.width_mm for crack in review.state.figures.cracks}


@pytest.mark.parametrize(
    "merge",
    [
        lambda review: grouping.join(review, ["C1", "C2"]),
        lambda review: brush(review, *BRIDGE, 3),
        lambda review: set_threshold(review, 0.2),
        lambda review: adopt(review, prediction(line_mask(HAIRLINE, WIDE, BRIDGE), "another")),
    ],
    ids=["join", "brush", "sensitivity", "model"],
)
def test_a_gauged_hairline_does_not_speak_for_the_wide_crack_that_it_merges_with(review, merge):
    assert widths_mm(review) == {"C1": 0.2, "C2": pytest.approx(1.2, abs=0.1)}
    merge(review)
    assert widths_mm(review) == {"C1": pytest.approx(1.2, abs=0.1)}
    assert review.state.measured["C1"].gauge_mm == 0.2


def test_a_reading_goes_with_the_piece_that_it_was_read_on(review):
    grouping.join(review, ["C1", "C2"])
    grouping.separate(review, ["C1"])
    assert sorted(widths_mm(review).values()) == [0.2, pytest.approx(1.2, abs=0.1)]


def test_a_join_adds_the_lengths_and_keeps_the_larger_width(review):
    measure_review(review, PHOTO)
    parts = review.state.figures.cracks
    grouping.join(review, ["C1", "C2"])
    (whole,) = review.state.figures.cracks
    assert whole.length_px == pytest.approx(sum(part.length_px for part in parts), abs=0.02)
    assert whole.max_width_px == max(part.max_width_px for part in parts)


def test_the_widest_crack_is_the_widest_by_its_gauge_reading(review):
    assert min(review.state.figures.cracks, key=widest_first).id == "C2"
    gauge(review, "C1", 2.0)
    measure_review(review, PHOTO)
    assert min(review.state.figures.cracks, key=widest_first).id == "C1"


def test_a_box_with_a_note_counts_in_no_total(review):
    measure_review(review, PHOTO)
    before = review.state.figures.totals
    edits.judge(review, [edits.add_box(review, Box(450, 300, 550, 380))], note="spall")
    totals = review.state.figures.totals
    assert (totals.cracks, totals.boxes, totals.length_mm) == (2, 1, before.length_mm)
