import numpy as np
import pytest

from cracklab.review import edits, grouping
from cracklab.review.predictions import adopt
from pictures import brush, line_mask, prediction, review_of, review_with

LEFT, RIGHT, BELOW = [(20, 100), (200, 100)], [(300, 100), (580, 100)], [(20, 300), (300, 300)]


def test_a_join_paints_nothing_and_outlasts_another_model():
    review = review_of(LEFT, RIGHT, BELOW)
    edits.judge(review, ["C2"], note="damp")
    assert grouping.join(review, ["C2", "C1"]) == "C1"
    assert not review.layers().corrections.tiles
    adopt(review, prediction(line_mask(LEFT, RIGHT, BELOW, thickness=6), "another"))
    assert {item: (len(c.pieces), c.note) for item, c in review.cracks.items()} == {"C1": (2, "damp"), "C3": (1, "")}
    assert grouping.separate(review, ["C1"]) == ["C1", "C4"]
    assert review.cracks["C1"].box.x0 > 250, "the largest piece keeps the id"


@pytest.mark.parametrize("end", [(300, 200), (300, 380), (120, 380), (290, 300)])
@pytest.mark.parametrize("thickness", [1, 4, 30])
def test_one_click_splits_a_crack_at_any_angle(end, thickness):
    review = review_with(prediction(line_mask([(120, 200), end], thickness=thickness)))
    points = review.pixels(review.cracks["C1"]).points()
    grouping.split_at(review, points[np.hypot(*(points - points.mean(axis=0)).T).argmin()])
    assert len(review.cracks) == 2
    assert review.mask.to_dense().sum() > 0.95 * len(points)


def test_renumbering_goes_row_by_row_and_notes_follow():
    review = review_of([(300, 90), (580, 90)], BELOW, [(400, 350), (500, 350)])
    brush(review, *LEFT, 3)
    edits.delete(review, ["C2"])
    edits.judge(review, ["C4"], note="painted last")
    review.state = grouping.renumbered(review.state)
    assert [(i, c.box.x0 // 100, c.note) for i, c in review.cracks.items()] == [
        ("C1", 0, "painted last"),
        ("C2", 2, ""),
        ("C3", 3, ""),
    ]
    brush(review, *BELOW, 3)
    assert list(review.cracks)[-1] == "C4"
