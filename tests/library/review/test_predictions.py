import numpy as np
import pytest

from cracklab.review import edits
from cracklab.review.predictions import adopt, set_threshold
from pictures import line_mask, prediction, review_of, review_with
from projects import findings_of

UPPER, LOWER = [(20, 100), (580, 120)], [(20, 300), (300, 300)]


def test_corrections_numbers_and_notes_survive_another_model():
    review = review_of(UPPER, LOWER, [(400, 200), (500, 200)])
    edits.delete(review, ["C1"])
    edits.judge(review, ["C2"], note="ask the site")
    edits.confirm(review, ["C3"])
    adopt(review, prediction(line_mask(np.add(UPPER, (0, 2))), "another"))
    assert list(review.cracks) == ["C2", "C3"]
    assert (review.cracks["C2"].pieces, review.cracks["C2"].note) == ((), "ask the site")
    assert review.mask.to_dense()[300, 20:300].all()


@pytest.mark.parametrize("thickness", [12, 16, 30])
def test_the_rims_of_a_deleted_crack_do_not_come_back(thickness):
    review = review_of(UPPER, LOWER)
    edits.delete(review, ["C1"])
    adopt(review, prediction(line_mask(UPPER, LOWER, thickness=thickness), "fatter"))
    assert list(review.cracks) == ["C2"]
    assert not review.mask.to_dense()[:200].any()


@pytest.mark.parametrize("thresholds", [(0.7,), (0.2,), (0.7, 0.95, 0.2, 0.95), (0.2, 0.7, 0.25)])
def test_moving_the_sensitivity_and_back_changes_no_id(thresholds):
    """A faint crack that vanishes, one that parts in the middle, and two that run together."""
    levels = {
        150: [[(20, 30), (580, 30)], [(20, 100), (580, 100)]],
        70: [[(100, 200), (100, 300)]],
        235: [[(20, 100), (200, 100)], [(300, 100), (580, 100)], [(20, 200), (300, 200)], LOWER],
    }
    review = review_with(prediction(np.max([line_mask(*lines) * np.uint8(n) for n, lines in levels.items()], axis=0)))
    edits.judge(review, ["C4"], note="the lower one")
    before = findings_of(review)
    for threshold in thresholds:
        set_threshold(review, threshold)
        assert findings_of(review) != before
    set_threshold(review, 0.5)
    assert findings_of(review) == before
    assert list(before) == ["C1", "C2", "C3", "C4"]
