from dataclasses import replace as changed
from datetime import date

import numpy as np
import pytest
from msgspec.structs import replace

from cracklab.imaging.pyramid import Photo
from cracklab.measure.marks import GaugeReading, Pin, Rejection
from cracklab.measure.profiles import Flaw
from cracklab.measure.scale import Scale
from cracklab.measure.width_classes import bundled_tables
from cracklab.measure.widths import widths_of
from cracklab.review import grouping
from cracklab.review.measuring import MeasuringJob, measure_review
from cracklab.review.predictions import adopt
from cracklab.review.width_marks import accept, add_mark, remove_mark, unchecked
from pictures import gauge, line_mask, prediction, review_of, with_line

LINE = np.linspace((20, 200), (580, 200), 561)
PHOTO = Photo(np.min([with_line(LINE, 1.5), with_line(LINE[80:160], 8), with_line(LINE[380:460], 3.5)], axis=0))
TABLE = bundled_tables()["EN 1992-1-1"]


@pytest.fixture
def review():
    """At 0.1 mm/px: 0.15 mm wide, but 0.8 mm from x = 100 to 180, and 0.35 mm from 400 to 480."""
    review = review_of(LINE)
    review.state = replace(review.state, found_scale=Scale.typed(0.1))
    measure_review(review, PHOTO)
    return review


def crack(review, item="C1"):
    measure_review(review, PHOTO)
    return review.state.measured[item]


def reject_widest(review):
    finding, place = review.cracks["C1"], crack(review).widest_point
    widths = widths_of(review.regions(finding)[0], PHOTO, marks=review.state.marks_on(finding))
    add_mark(review, "C1", rejection := widths.rejection_at(widths.nearest(place)))
    return rejection


def test_a_crack_has_its_length_in_each_width_class(review):
    lengths = crack(review).lengths_by_class_mm(TABLE)
    assert (lengths[0], lengths[2], lengths[3]) == pytest.approx((40, 8, 8), abs=1.5)
    assert sum(lengths.values()) == pytest.approx(crack(review).length_mm, abs=0.1)


def test_a_rejection_moves_the_maximum_on_and_can_be_taken_back(review):
    before, rejection = crack(review), reject_widest(review)
    assert (crack(review).max_width_mm, crack(review).widest_point[0]) == (
        pytest.approx(0.35, abs=0.04),
        pytest.approx(440, abs=40),
    )
    assert (crack(review).length_mm, 3 in crack(review).lengths_by_class_mm(TABLE)) == (before.length_mm, False)
    remove_mark(review, "C1", rejection)
    assert crack(review) == before


def test_a_crack_that_is_rejected_throughout_says_so(review):
    add_mark(review, "C1", Rejection((300, 200), 400))
    assert (crack(review).width_mm, crack(review).why_no_width) == (None, Flaw.REJECTED)


def test_a_pin_holds_at_its_place_and_outlasts_another_mask(review):
    add_mark(review, "C1", Pin((300.0, 200.5), 12, 0.7))
    adopt(review, prediction(line_mask(np.add(LINE[50:], (0, 2)), thickness=7), "another"))
    assert (crack(review).max_width_mm, crack(review).width_basis) == (1.2, "pinned")
    assert crack(review).widest_point == pytest.approx((300, 200.5), abs=2)
    add_mark(review, "C1", Pin((301.0, 200.5), 1, 0.7))
    assert (len(review.state.pins), crack(review).max_width_mm) == (1, pytest.approx(0.8, abs=0.05))


def test_a_gauge_reading_speaks_only_for_its_own_place(review):
    for x in (120, 160):
        gauge(review, "C1", 0.25, (x, 200))
    assert crack(review).width_mm == pytest.approx(0.35, abs=0.04)
    assert crack(review).max_width_mm == pytest.approx(0.8, abs=0.05)
    assert sorted(crack(review).lengths_by_class_mm(TABLE)) == [0, 1, 2]
    for x in (420, 460):
        gauge(review, "C1", 0.2, (x, 200))
    assert (crack(review).width_mm, crack(review).is_gauged) == (0.25, True)
    grouping.split_along(review, (300, 190), (300, 210))
    assert sorted([r.width_mm for r in each.readings] for each in review.cracks.values()) == [[0.2] * 2, [0.25] * 2]


def test_a_place_keeps_one_reading_for_each_day(review):
    for width_mm, day in ((0.9, 1), (1.0, 2), (1.1, 2)):
        add_mark(review, "C1", GaugeReading(width_mm, (140, 200), date(2027, 1, day)))
    assert [(each.width_mm, each.date.day) for each in crack(review).gauge_readings] == [(0.9, 1), (1.1, 2)]


def test_without_a_scale_only_a_reading_at_the_widest_point_gives_a_class(review):
    review.state = replace(review.state, found_scale=None)
    gauge(review, "C1", 0.1, (300, 200))
    assert crack(review).width_mm is None
    gauge(review, "C1", 0.7)
    assert crack(review).width_mm == 0.7


def test_a_measurement_from_before_a_mark_is_not_taken(review):
    gauge(review, "C1", 0.2)
    late = MeasuringJob.of(review).run(PHOTO)
    add_mark(review, "C1", Rejection((140, 200), 60))
    late.add_to(review)
    assert crack(review).max_width_mm < 0.4


def test_an_acceptance_is_for_that_point_alone(review):
    accept(review, "C1")
    assert not unchecked(review.state, "C1")
    reject_widest(review)
    assert crack(review).max_width_px == pytest.approx(unchecked(review.state, "C1").width_px, abs=0.01)


def test_an_approved_width_that_is_mostly_uncertainty_is_not_shown_as_measured(review):
    assert (crack(review).basis, changed(crack(review), width_uncertainty_px=8.1).basis) == ("measured", "estimated")
