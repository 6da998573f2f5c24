import cv2
import pytest

from cracklab.measure.scale import Scale
from cracklab.project.scaling import as_in, set_scales
from pictures import cracked, prediction, save
from projects import analysed, approve, opened

MEASURED = Scale.from_length((0, 0), (400, 0), 100)


def give(reviews, scale, photo_ids=(1, 2, 3), replace=False):
    return set_scales(reviews, [reviews.project.photo(each) for each in photo_ids], lambda path: scale, replace=replace)


def scales(reviews):
    return [record.mm_per_px for record in reviews.project.photos()]


@pytest.fixture
def signed(reviews):
    """The first photo has a measured scale, and the second is approved with a typed one. Returns that approval."""
    give(reviews, MEASURED, [1])
    give(reviews, Scale.typed(0.5), [2])
    approve(document := analysed(reviews, prediction(cracked()[1].astype("uint8")), 2))
    reviews.save(document)
    return document.review.state.approval


def test_a_scale_for_the_whole_list_spares_measured_and_approved_ones(reviews, signed):
    assert give(reviews, Scale.typed(2)).kept == ["a.png", "b.png"]
    assert scales(reviews) == [0.25, 0.5, 2]
    assert reviews.read(2).review.state.approval == signed


def test_replacing_them_all_is_one_step_to_undo(reviews, signed):
    give(reviews, Scale.typed(2), replace=True)
    document = reviews.read(2)
    assert scales(reviews) == [2, 2, 2]
    assert document.review.state.figures.totals.length_mm == pytest.approx(4 * signed.figures.totals.length_mm, abs=0.3)
    assert reviews.travel_together(document.history.next_step(forward=False), forward=False) == 3
    assert scales(reviews) == [0.25, 0.5, None]
    assert reviews.read(2).review.state.approval == signed


@pytest.mark.parametrize("was_read", [True, False])
def test_a_scale_ends_when_its_photo_is_replaced_by_a_smaller_copy(reviews, was_read):
    if was_read:
        analysed(reviews, prediction(cracked()[1].astype("uint8")))
    give(reviews, MEASURED)
    save(reviews.project.photo(1).path, cv2.resize(cracked()[0], (300, 200)))
    assert [opened(reviews, photo_id)[0].review.state.scale for photo_id in (1, 2)] == [None, MEASURED]
    assert list(set_scales(reviews, reviews.project.photos(), as_in(MEASURED, (600, 400)), replace=True).problems) == [
        "a.png"
    ]
