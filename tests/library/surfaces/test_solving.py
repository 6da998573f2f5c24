"""From links with known errors, so that no photos have to be matched."""

import cv2
import numpy as np
import pytest

from cracklab.measure.scale import Scale
from cracklab.surfaces.appending import appended
from cracklab.surfaces.faces import faces
from cracklab.surfaces.links import Link
from cracklab.surfaces.pictures import Picture
from cracklab.surfaces.plane import corners_of, inside, mapped, outline_of, overlapping, shared
from walls import SIZE, camera

ENDS = np.array([(100.0, 80), (300, 120)])


def strip(count, tilt=15):
    rng = np.random.default_rng(0)
    return [camera((450 * step, 0, 1, *rng.uniform(-tilt, tilt, 2), 0)) for step in range(count)]


def links_of(cameras, bend=0.0):
    def seen(matrix, points):
        offsets = mapped(matrix, points) - (middle := np.divide(SIZE, 2))
        return middle + offsets * (1 - bend * (offsets**2).sum(axis=1, keepdims=True) / max(SIZE) ** 2)

    rng, links = np.random.default_rng(1), {}
    outlines = [outline_of(np.linalg.inv(each), SIZE) for each in cameras]
    for first, second, _ in (each for each in overlapping(outlines) if each[2] > 0.15):
        common = shared(outlines[first], outlines[second])
        points = rng.uniform(common.min(axis=0), common.max(axis=0), (80, 2))
        here, there = (seen(cameras[each], points[inside(common, points)]) for each in (first, second))
        there += rng.normal(0, 0.1, there.shape)
        links[first + 1, second + 1] = Link.of(here, there, cv2.findHomography(here, there)[0], here[:, 0] > -99, 0.3)
    return links


def true_mm(matrix, ends=ENDS):
    return float(np.hypot(*np.subtract(*mapped(np.linalg.inv(matrix), ends))))


def pictures_of(cameras, scale=None):
    scale = scale or Scale.from_length(*map(tuple, ENDS), true_mm(cameras[0]))
    return {number + 1: Picture(SIZE, scale=None if number else scale) for number in range(len(cameras))}


def scale_errors(surface, cameras):
    own = (np.hypot(*np.subtract(*each.scale.to_mm(ENDS))) for each in surface.photos)
    return np.abs(np.divide([*own], [*map(true_mm, cameras)]) - 1)


@pytest.mark.parametrize("bend", [0, 0.04])
def test_a_scale_in_a_corner_of_a_tilted_photo_holds_along_a_long_strip(bend):
    cameras = strip(120)
    (surface,) = faces(pictures_of(cameras), links_of(cameras, bend), (), {})
    errors, stated = scale_errors(surface, cameras), np.array([each.scale.uncertainty for each in surface.photos])
    assert errors.max() < 0.02
    assert (errors < stated).all()
    assert stated[-1] > 1.5 * stated[1]


def test_a_rectangle_squares_photos_that_are_all_tilted_alike():
    cameras = [camera((400 * step, 0, 1, 0, 35, 0)) @ np.diag([1, 1.2, 1]) for step in range(3)]
    corners = mapped(cameras[0], (corners_of((1, 1)) - 0.5) * (500, 300))
    ends, errors = np.array([(400.0, 100), (400, 500)]), []
    for scale in (None, Scale.from_rectangle(corners.tolist(), 500, 300)):
        (surface,) = faces(pictures_of(cameras, scale), links_of(cameras), (), {})
        farthest = surface.photos[2].scale
        errors.append(abs(np.hypot(*np.subtract(*farthest.to_mm(ends))) / true_mm(cameras[2], ends) - 1))
    assert errors[1] < min(farthest.uncertainty, errors[0] / 4)


def test_a_link_that_contradicts_the_others_is_cut():
    cameras = [camera((300 * x, 250 * y, 1, 5 * x, -4 * y, 0)) for x in range(3) for y in range(3)]
    links = links_of(cameras)
    links[1, 9] = links[1, 2]
    (surface,) = faces(pictures_of(cameras), links, (), {})
    assert scale_errors(surface, cameras).max() < 0.01


def test_one_more_photo_leaves_the_others_as_they_lie():
    cameras = strip(31)
    pictures, links = pictures_of(cameras), links_of(cameras)
    last = {31: pictures.pop(31)}
    (before,) = faces(pictures, {pair: link for pair, link in links.items() if 31 not in pair}, (), {})
    after = appended(before, last, links)
    assert [each.scale for each in after.photos[:30]] == [each.scale for each in before.photos]
    assert scale_errors(after, cameras)[30] < 0.01
    assert after.size[0] > before.size[0] + 300
    assert appended(after, {32: last[31]}, {(30, 32): links[30, 31]}) is None, "so many call for solving again"
