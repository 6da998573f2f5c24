import cv2
import numpy as np
import pytest

from cracklab.imaging.pyramid import Photo
from cracklab.labels.shapes import fill_patches, stroke
from cracklab.measure.profiles import Flaw
from cracklab.review.edits import paint
from cracklab.review.measuring import measure_review
from cracklab.review.review import Review
from cracklab.tracing.fill import dark_pixels
from cracklab.tracing.path import snap_path
from cracklab.tracing.trace import trace
from pictures import line_mask, surface, wandering, with_line


def traced(rgb, start, end):
    paint(review := Review.empty(600, 400), fill_patches(trace(Photo(rgb), start, end), 600, 400))
    return review


def distance_to(line, shape):
    return cv2.distanceTransform(1 - line_mask(line, thickness=1, shape=shape), cv2.DIST_L2, 3)


@pytest.mark.parametrize("width_px", [1, 4, 16])
def test_a_trace_fills_the_crack_at_its_own_width(width_px):
    line = wandering()
    review = traced(with_line(line, width_px), tuple(line[0]), tuple(line[-1]))
    mask, length = review.mask.to_dense() > 0, np.hypot(*np.diff(line, axis=0).T).sum()
    assert len(review.cracks) == 1
    assert np.mean(distance_to(line, mask.shape)[mask] <= width_px / 2 + 2) > 0.97
    assert mask.sum() / length == pytest.approx(width_px, abs=1.3, rel=0.2)


def test_a_long_trace_is_exact_to_the_pixel():
    shape, line = (700, 2600), wandering(2, y=350, x1=2550)
    path = snap_path(Photo(with_line(line, 1.5, shape)), tuple(line[0]), tuple(line[-1]))
    assert np.abs(np.diff(path, axis=0)).max() == 1
    assert np.mean(distance_to(line, shape)[path[:, 1], path[:, 0]] <= 1.5) > 0.97


@pytest.mark.parametrize(("start", "end"), [((5, 5), (5, 5)), ((-90, -90), (900, 900)), ((599, 0), (599, 399))])
def test_tracing_works_at_and_beyond_the_edges(start, end):
    assert len(traced(with_line(wandering(), 2), start, end).cracks) == 1


def test_the_dark_pixel_brush_takes_the_crack_and_leaves_the_surface():
    line = wandering()
    photo = Photo(with_line(line, 3))
    (over,), (beside,) = stroke(line[200], line[300], 60), stroke((100, 50), (200, 50), 60)
    taken = dark_pixels(photo, over, 60)
    assert taken.where.sum() > 300
    assert distance_to(line, (400, 600))[taken.box.slices][taken.where].max() < 3
    assert not dark_pixels(photo, beside, 60).where.any()


def test_a_trace_does_not_fill_a_stain_that_its_crack_runs_through():
    line = np.linspace((40, 200), (560, 200), 521)
    stain = cv2.ellipse(np.ones((400, 600), np.float32), (300, 200), (60, 25), 0, 0, 360, 0.55, cv2.FILLED)
    rgb = cv2.convertScaleAbs(with_line(line, 2) * cv2.GaussianBlur(stain, (0, 0), 2)[..., None])
    assert traced(rgb, (40, 200), (560, 200)).mask.to_dense().sum(axis=0).max() <= 5


@pytest.mark.parametrize("seed", range(3))
def test_a_trace_across_sound_concrete_gets_no_width(seed):
    review = traced(rgb := cv2.convertScaleAbs(surface(seed)), (40, 100), (560, 300))
    measure_review(review, Photo(rgb))
    assert [(crack.max_width_px, crack.why_no_width) for crack in review.state.figures.cracks] == [(None, Flaw.FAINT)]


def test_a_trace_keeps_its_width_across_a_chipped_stretch():
    rgb = with_line(np.linspace((40, 200), (560, 200), 521), 16)
    rgb[185:216, 280:330] = with_line(np.linspace((40, 200), (560, 200), 521), 4)[185:216, 280:330] * 0.7
    assert traced(rgb, (40, 200), (560, 200)).mask.to_dense().sum(axis=0)[100:500].min() >= 13
