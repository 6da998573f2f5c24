import numpy as np
import pytest

from cracklab.areas.outliner import Outliner
from cracklab.imaging.pyramid import Photo
from cracklab.labels.boxes import Box
from cracklab.labels.shapes import Scribble
from pictures import iou, stained


def clicks(inside, outside=()):
    return [Scribble((place,), place in outside) for place in (*inside, *outside)]


def middle(mask):
    return tuple(np.argwhere(mask).mean(axis=0)[::-1])


@pytest.mark.parametrize("with_encoder", [False, True])
@pytest.mark.parametrize("colour", [(150, 80, 40), (160, 160, 160)], ids=["coloured", "only rougher"])
def test_one_click_outlines_a_patch_in_a_part_of_a_photo(request, with_encoder, colour):
    if with_encoder:
        request.getfixturevalue("colour_encoder")
    rgb, mask = stained(1, colour, (800, 1200))
    outliner = Outliner(Photo(rgb), Box(151, 43, 1100, 790))
    assert iou(outliner.outline(clicks([middle(mask)])).to_dense(), mask) > 0.8


def test_strokes_add_and_remove():
    rgb, mask = stained(1)
    x, y = map(int, middle(mask))
    rgb[y - 12 : y + 12, x - 12 : x + 12] = 10
    rgb[20:70, 30:110] = (40, 60, 160)
    outliner, hole, other, seed = Outliner(Photo(rgb), Box(0, 0, 600, 400)), (x, y), (70, 45), (x + 30, y)

    def holds(inside, outside=()):
        return [outliner.outline(clicks(inside, outside)).value_at(*place) for place in (seed, hole, other)]

    assert holds([seed]) == [1, 1, 0]
    assert holds([seed, other]) == [1, 1, 1]
    assert holds([seed], [hole]) == [1, 0, 0]


def test_a_click_just_beside_an_outline_changes_little():
    rgb, mask = stained(1)
    outliner, (x, y) = Outliner(Photo(rgb), Box(0, 0, 600, 400)), middle(mask)
    beside = np.flatnonzero(mask[int(y)]).max() + 10.0, y
    before, after = (outliner.outline(clicks(places)).to_dense() for places in ([(x, y)], [(x, y), beside]))
    assert (before[int(y), int(beside[0])], after[int(y), int(beside[0])]) == (0, 1)
    assert iou(before, after) > 0.85


def test_a_blank_or_tiny_view_still_gives_the_clicked_place():
    photo = Photo(np.full((40, 900, 3), 128, np.uint8))
    for window in (Box(0, 0, 900, 40), Box(10, 10, 13, 12)):
        assert Outliner(photo, window).outline(clicks([(11.5, 11.5)])).value_at(11, 11)
