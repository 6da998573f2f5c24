import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cracklab.labels.boxes import Box
from cracklab.labels.regions import RegionFinder
from cracklab.labels.shapes import stroke
from cracklab.labels.sparse import SparseMask
from pictures import line_mask, prediction, review_of, review_with

positions = st.tuples(st.floats(-40, 640), st.floats(-40, 440))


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
    review = review_with(prediction(faint + line_mask([(50, 300), (400, 300)]) * np.uint8(250)))
    long, clear = (crack.score for crack in review.state.figures.cracks)
    assert 0.5 < long < 0.9 < clear
