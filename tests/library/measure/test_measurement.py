import math

import cv2
import numpy as np
import pytest

from cracklab.imaging.pyramid import Photo
from cracklab.labels.regions import RegionFinder
from cracklab.labels.sparse import SparseMask
from cracklab.labels.thinning import thin
from cracklab.measure.measurement import measure
from cracklab.rendering.noise import field
from pictures import SHAPE, line_mask, surface, with_line

PLAIN = np.full((*SHAPE, 3), 150, np.uint8)


def measured(mask, rgb=PLAIN):
    (region,) = RegionFinder().find(SparseMask.from_dense(mask))
    return measure(region, Photo(rgb))


def straight(degrees, length=360):
    direction = np.array([math.cos(math.radians(degrees)), math.sin(math.radians(degrees))])
    return (300, 200) + np.arange(-length // 2, length // 2 + 1)[:, None] * direction


@pytest.mark.parametrize("degrees", [0, 11, 22.5, 45, 70, 90])
@pytest.mark.parametrize("thickness", [1, 4])
def test_length_does_not_depend_on_the_angle(degrees, thickness):
    mask = line_mask(straight(degrees)[[0, -1]], thickness=thickness)
    assert measured(mask).length_px == pytest.approx(360 + thickness, rel=0.012)


def test_branches_and_loops_count_and_a_ragged_outline_does_not():
    tree = line_mask([(50, 200), (550, 200)], [(300, 200), (300, 350)], thickness=5)
    for x in range(70, 540, 25):
        tree[196, x] = 1
    assert measured(tree).length_px == pytest.approx(657, rel=0.015)
    loop = cv2.circle(np.zeros(SHAPE, np.uint8), (256, 256), 100, 1, 3)
    assert measured(loop).length_px == pytest.approx(200 * math.pi, rel=0.015)


@pytest.mark.parametrize("width_px", [0.8, 2, 5, 14, 40])
@pytest.mark.parametrize("degrees", [8, 50])
def test_width_comes_from_the_photo_and_not_from_the_mask(width_px, degrees):
    line = straight(degrees)
    for thickness in (2, max(1, round(width_px)), round(width_px) + 6, round(width_px) + 40):
        found = measured(line_mask(line[[0, -1]], thickness=thickness), with_line(line, width_px))
        assert found.mean_width_px == pytest.approx(width_px, abs=0.3, rel=0.08)
        assert found.mean_width_px <= found.max_width_px < 1.15 * width_px + 0.5


@pytest.mark.parametrize("seed", range(5))
def test_thinning_keeps_pieces_and_holes(seed):
    blobs = np.pad(field(np.random.default_rng(seed), (90, 90), 7) > 0.2, 1).astype(np.uint8)
    lines = thin(blobs)
    assert lines.sum() < blobs.sum() / 3
    assert cv2.connectedComponents(lines)[0] == cv2.connectedComponents(blobs)[0]
    assert (
        cv2.connectedComponents(1 - lines, connectivity=4)[0] == cv2.connectedComponents(1 - blobs, connectivity=4)[0]
    )


def test_no_width_is_invented_where_the_photo_shows_no_line():
    mask = line_mask(straight(0))
    assert measured(mask).mean_width_px is None
    assert measured(mask, cv2.convertScaleAbs(surface())).mean_width_px is None


@pytest.mark.parametrize("box", [np.s_[0, 0], np.s_[10:12, 10:12], np.s_[255:257, 255:257], np.s_[:, :]])
def test_dots_and_blobs_are_measured(box):
    mask = np.zeros(SHAPE, np.uint8)
    mask[box] = 1
    assert 0 < measured(mask).length_px < 5000


@pytest.mark.parametrize("degrees", [0, 30, 90, 140])
def test_orientation_is_counter_clockwise_from_level(degrees):
    found = measured(line_mask(straight(-degrees)[[0, -1]])).orientation_deg
    assert abs((found - degrees + 90) % 180 - 90) < 0.5


def test_the_widest_point_is_on_the_wide_stretch_and_not_on_a_chip():
    line = straight(0, 500)
    rgb = np.minimum(with_line(line, 3), with_line(line[300:380], 6))
    cv2.circle(rgb, (120, 200), 4, (20, 20, 20), cv2.FILLED)
    found = measured(line_mask(line[[0, -1]], thickness=6), rgb)
    assert found.max_width_px == pytest.approx(6, abs=0.4)
    assert 350 < found.widest_x < 430


@pytest.mark.parametrize(("width_px", "basis"), [(0.35, "under the resolution"), (1.2, "estimated"), (3, "measured")])
def test_a_width_says_what_it_rests_on(width_px, basis):
    found = measured(line_mask(straight(20)[[0, -1]]), with_line(straight(20), width_px))
    assert found.basis == basis
    assert abs(found.max_width_px - width_px) < found.uncertainty_px < 0.3 + width_px / 4


def test_a_stain_where_a_hairline_fades_is_not_a_wide_crack():
    line = straight(0, 500)
    rgb = np.minimum(with_line(line[:400], 1), np.maximum(with_line(line[400:], 9), 125))
    assert measured(line_mask(line[[0, -1]], thickness=6), rgb).max_width_px < 3
