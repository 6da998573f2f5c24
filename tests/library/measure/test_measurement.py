import math

import cv2
import numpy as np
import pytest

from cracklab.imaging.pyramid import Photo
from cracklab.labels.regions import RegionFinder
from cracklab.labels.sparse import SparseMask
from cracklab.labels.thinning import thin
from cracklab.measure.centreline import centreline, through_lines
from cracklab.measure.measurement import measure
from cracklab.measure.profiles import Flaw
from cracklab.measure.units import Unit, plus_minus
from cracklab.rendering.noise import blurred, field
from pictures import SHAPE, cracked, line_mask, surface, with_line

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
    assert 350 < found.widest.place[0] < 430


@pytest.mark.parametrize(("width_px", "basis"), [(0.35, "under the resolution"), (1.2, "estimated"), (3, "measured")])
def test_a_width_says_what_it_rests_on(width_px, basis):
    found = measured(line_mask(straight(20)[[0, -1]]), with_line(straight(20), width_px))
    assert found.widest.basis == basis
    assert abs(found.max_width_px - width_px) < found.widest.uncertainty_px < 0.3 + width_px / 4


def test_a_stain_where_a_hairline_fades_is_not_a_wide_crack():
    line = straight(0, 500)
    rgb = np.minimum(with_line(line[:400], 1), np.maximum(with_line(line[400:], 9), 125))
    assert measured(line_mask(line[[0, -1]], thickness=6), rgb).max_width_px < 3


def test_a_hairline_in_a_stain_or_through_a_hole_keeps_its_own_width():
    line = straight(0, 500)
    mask, rgb = line_mask(line[[0, -1]], thickness=30), with_line(line, 1.5)
    stain = blurred(cv2.ellipse(np.zeros(SHAPE, np.float32), (200, 200), (90, 14), 0, 0, 360, 0.35, cv2.FILLED), 5)
    rgb = cv2.circle(cv2.convertScaleAbs(rgb * (1 - stain[..., None])), (420, 200), 22, (25, 25, 25), cv2.FILLED)
    widest = measured(mask, rgb).widest
    assert abs(widest.width_px - 1.5) < widest.uncertainty_px < 1.5


def band(width_px, grey, blur):
    inside = np.abs(np.arange(SHAPE[0]) - 199.5)[:, None, None] < width_px / 2
    return cv2.convertScaleAbs(blurred(np.where(inside, np.float32(grey), surface()), blur))


def test_a_trickle_of_dirt_gets_no_width_from_its_one_crisp_stretch():
    rgb, mask = band(30, 75, 11), line_mask(straight(0, 500)[[0, -1]], thickness=30)
    rgb[:, 280:325] = (crisp := band(30, 75, 1))[:, 280:325]
    assert measured(mask, rgb).widest is None
    assert measured(mask, crisp).max_width_px == pytest.approx(30, abs=2)


@pytest.mark.parametrize(
    ("rgb", "flaw"),
    [
        (band(24, 110, 7), Flaw.SOFT),
        (band(8, 240, 0.7), Flaw.FAINT),
        (np.vstack([band(4, 60, 0.7)[:202], band(400, 75, 0.7)[202:]]), Flaw.UNEVEN),
    ],
    ids=["stain", "light crack", "edge of a shadow"],
)
def test_what_is_no_dark_crack_gets_no_width_and_a_reason(rgb, flaw):
    found = measured(line_mask(straight(0)[[0, -1]], thickness=8), rgb)
    assert (found.widest, found.mean_width_px, found.flaw) == (None, None, flaw)


@pytest.mark.parametrize("width_px", [6, 12, 30])
def test_a_crack_that_is_filled_with_dust_gets_its_whole_width(width_px):
    found = measured(line_mask(straight(0)[[0, -1]], thickness=width_px), band(width_px, 110, 0.7))
    assert found.max_width_px == pytest.approx(width_px, rel=0.1)


@pytest.mark.parametrize("blur", [0.8, 1.2])
@pytest.mark.parametrize("grey", [70, 100, 125])
def test_a_filled_crack_that_is_wider_than_any_blur_gets_a_right_width_or_none(grey, blur):
    mask = line_mask(straight(0)[[0, -1]], thickness=5)
    widest = measured(mask, cv2.convertScaleAbs(band(4, grey, blur) / 2 + band(6, grey, blur) / 2)).widest
    assert not widest or abs(widest.width_px - 5) < widest.uncertainty_px


def test_a_wide_crack_that_fills_much_of_its_photo_gets_a_width():
    rgb = band(12, 20, 0.7)[184:215, :24]
    assert measured(line_mask([(0, 16), (24, 16)], shape=(31, 24)), rgb).max_width_px == pytest.approx(12, rel=0.08)


@pytest.mark.parametrize("seed", range(3))
def test_the_maximum_stays_when_the_mask_is_fatter_or_the_photo_mirrored(seed):
    rgb, mask = cracked(seed)
    plain = measured(mask := mask.astype(np.uint8), rgb).max_width_px
    assert measured(cv2.dilate(mask, np.ones((5, 5))), rgb).max_width_px == pytest.approx(plain, rel=0.1)
    assert measured(mask[3:, -4::-1].copy(), rgb[3:, -4::-1].copy()).max_width_px == pytest.approx(plain, rel=0.1)


def test_a_long_hairline_does_not_lower_the_maximum_of_a_short_wide_part():
    wide, hairline = np.linspace((100, 20), (160, 20), 61), np.linspace((160, 20), (5900, 20), 5741)
    rgb = np.minimum(with_line(wide, 8, (40, 6000)), with_line(hairline, 1, (40, 6000)))
    part, whole = (measured(line_mask([(100, 20), (x, 20)], shape=(40, 6000)), rgb) for x in (160, 5900))
    assert part.max_width_px == pytest.approx(8, abs=0.5)
    assert whole.max_width_px >= part.max_width_px - 0.1


def test_branches_that_continue_each_other_are_one_line():
    (region,) = RegionFinder().find(SparseMask.from_dense(line_mask([(50, 200), (550, 200)], [(300, 200), (340, 300)])))
    assert sorted(line.length_px for line in through_lines(centreline(region))) == pytest.approx([109, 503], abs=5)


@pytest.mark.parametrize(
    ("width", "uncertainty", "unit", "text"),
    [(16.24, 2.3, None, "16 ± 3 px"), (6.71, 1.12, None, "6.7 ± 1.2 px"), (0.734, 0.21, Unit.MM, "0.7 ± 0.3 mm")],
)
def test_a_width_has_no_more_digits_than_its_uncertainty_supports(width, uncertainty, unit, text):
    assert plus_minus(width, uncertainty, unit) == text
