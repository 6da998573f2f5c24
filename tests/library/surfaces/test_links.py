import cv2
import numpy as np
import pytest

from cracklab.imaging.pyramid import Photo
from cracklab.surfaces.likeness import signatures_of
from cracklab.surfaces.links import check_link, find_link
from cracklab.surfaces.looks import Look
from cracklab.surfaces.pairs import partners
from cracklab.surfaces.plane import corners_of, mapped
from walls import SIZE, camera, shot, texture, wall

SHAPE = (400, 500)
Y, X = np.indices(SHAPE)


def look_of(rgb):
    return Look.of(Photo(cv2.convertScaleAbs(rgb)))


def brick(rgb):
    return rgb * (1 - 0.4 * ((Y % 40 < 6) | ((X + Y // 40 % 2 * 60) % 120 < 6)))[..., None]


def formwork(rgb):
    return rgb * (1 - 0.5 * ((X % 60 < 2) | (Y % 120 < 2) | (np.hypot(X % 60 - 30, Y % 60 - 30) < 5)))[..., None]


def date_stamp(rgb):
    return cv2.putText(cv2.convertScaleAbs(rgb), "10/06/2015 14:24", (150, 370), 0, 1.1, (255, 140, 0), 2)


def printed_card(rgb):
    rgb, rng = cv2.convertScaleAbs(rgb), np.random.default_rng(0)
    rgb[30:330, 30:400] = 235
    for y in range(60, 330, 30):
        cv2.putText(rgb, "".join(rng.choice(list("0123456789ABC"), 26)), (36, y), 0, 0.6, (20, 20, 20), 1, cv2.LINE_AA)
    return rgb


@pytest.mark.parametrize("pattern", [brick, formwork, date_stamp, printed_card])
def test_two_places_with_the_same_pattern_are_not_linked(pattern):
    rng = np.random.default_rng(0)
    first, other, again = (look_of(pattern(texture(seed, SHAPE)) + rng.normal(0, 1, (*SHAPE, 1))) for seed in (1, 2, 1))
    assert find_link(first, other).link is None
    assert check_link(first, other, np.eye(3)) is None
    assert check_link(first, again, np.eye(3))


@pytest.mark.parametrize("view", [(1000, 450, 1, 25, 10, 40), (800, 400, 3, 5, 0, 0), (1300, 450, 1, 0, 0, 90)])
def test_a_link_holds_through_tilt_zoom_and_turn(view):
    plain = (900, 450, 1, 0, 0, 0)
    link = find_link(look_of(shot(wall()[0], view)), look_of(0.6 * shot(wall()[0], plain))).link
    true = camera(plain) @ np.linalg.inv(camera(view))
    assert np.abs(mapped(link.matrix, link.anchors) - mapped(true, link.anchors)).max() < 0.3


def test_a_blurred_photo_is_linked_at_a_coarser_size():
    sharp = shot(wall()[0], (900, 450, 1, 0, 0, 0))
    link = find_link(look_of(sharp), look_of(cv2.GaussianBlur(sharp, (0, 0), 2.5))).link
    assert np.abs(mapped(link.matrix, corners_of(SIZE)) - corners_of(SIZE)).max() < 1


def test_partners_come_from_likeness_time_and_place_and_are_few():
    wide = texture(99, (200, 330))
    photos = {number: texture(number, (200, 200)) for number in range(1, 41)} | {1: wide[:, :200], 30: wide[:, 130:]}
    signatures = {number: signatures_of(look_of(rgb)) for number, rgb in photos.items()}
    places = {1: (8.0, 50.0), 20: (8.00001, 50.0), 21: (9.0, 50.0)}
    (found,) = partners([1], list(photos), signatures, places).values()
    assert found[:2] == [30, 2]
    assert 20 in found
    assert len(found) < 15
