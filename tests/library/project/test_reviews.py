from functools import partial

import numpy as np
import pytest

from cracklab.errors import ReviewChanged
from cracklab.labels.sparse import SparseMask
from cracklab.project.listing import Listing, Order
from cracklab.project.numbering import renumber
from cracklab.review import edits
from cracklab.review.predictions import ImportedLabels
from pictures import brush, cracked, gauge, line_mask, prediction
from projects import analysed, approve, assert_same, editing, opened, stored

LINES = [[(20, y), (580, y)] for y in (30, 90, 300)]
FIRST = prediction(np.maximum(line_mask(*LINES), cracked()[1]), "first")
TUNED = prediction(line_mask([(20, 10), (580, 10)], *LINES[::2], [(20, 370), (300, 370)], thickness=14), "tuned")
delete_c1 = partial(edits.delete, items=["C1"])


def labels(*lines):
    return ImportedLabels(SparseMask.from_dense(line_mask(*lines)))


def test_no_new_model_slips_in_between_undo_and_redo_of_an_approval(reviews):
    approve(document := analysed(reviews, FIRST))
    signed = document.review.state.approval
    for step_back in (partial(document.travel, forward=False), document.reopen):
        step_back()
        reviews.save(document)
        assert not reviews.needs_analysis(document.record, "tuned")
        with pytest.raises(ReviewChanged, match="keeps its prediction"):
            analysed(reviews, TUNED)
        document.travel(forward=step_back != document.reopen)
        reviews.save(document)
        assert stored(reviews.project.folder).state.approval == signed
    assert signed.figures.totals.cracks == len(stored(reviews.project.folder).cracks) == 4


def test_a_new_analysis_that_was_asked_for_is_one_step_to_undo(reviews):
    (before := analysed(reviews, FIRST)).edit("deletion", delete_c1)
    reviews.save(before)
    document = analysed(reviews, TUNED, asked=True)
    assert list(document.review.cracks) == ["C4", "C5", "C6"]
    document.travel(forward=False)
    assert_same(document.review, before.review)


def test_an_analysis_that_ends_after_the_first_stroke_gives_way(reviews):
    window = analysed(reviews, FIRST)
    background, photo = opened(reviews)
    background.take_prediction(TUNED, photo)
    window.edit("deletion", delete_c1)
    reviews.save(window)
    with pytest.raises(ReviewChanged):
        reviews.save(background)
    assert_same(stored(reviews.project.folder), window.review)


def test_approved_figures_outlast_a_newer_way_of_measuring(reviews, monkeypatch):
    analysed(reviews, FIRST, 2)
    approve(document := analysed(reviews, FIRST))
    reviews.save(document)
    signed = document.review.state.figures
    monkeypatch.setattr("cracklab.review.state.METHOD_VERSION", 99)
    monkeypatch.setattr("cracklab.review.state.describe_crack", lambda *_, **__: pytest.fail("it was worked out anew"))
    assert [len(reviews.read(photo_id).review.state.unmeasured()) for photo_id in (1, 2)] == [0, 4]
    assert reviews.read(1).review.state.figures == signed


def test_an_edit_withdraws_the_approval_and_a_note_does_not(reviews):
    approve(document := analysed(reviews, FIRST))
    document.edit("note", partial(edits.judge, items=["C2"], note="damp"))
    signed = document.review.state.approval
    assert signed.at
    assert document.review.state.measured["C2"].note == "damp"
    document.edit("deletion", delete_c1)
    assert document.review.state.approval is None
    document.travel(forward=False)
    assert document.review.state.approval == signed


def test_a_stroke_on_a_stale_copy_is_added_to_what_another_program_wrote(reviews):
    window = analysed(reviews, FIRST)
    with editing(reviews.project.folder) as other:
        other.take_labels(labels(LINES[2]), opened(reviews)[1], overwrite=False)
    window.edit("brush stroke", partial(brush, start=(50, 150), end=(200, 150), size=3))
    reviews.save(window)
    assert [crack.box.y0 // 10 for crack in stored(reviews.project.folder).cracks.values()] == [29, 14]


@pytest.mark.parametrize("change", [approve, lambda document: document.edit("deletion", delete_c1, ["C1"])])
def test_nothing_is_approved_or_deleted_that_the_engineer_has_not_seen(reviews, change):
    window = analysed(reviews, FIRST)
    with editing(reviews.project.folder) as other:
        other.edit("brush stroke", partial(brush, start=(50, 30), end=(50, 60), size=3))
    change(window)
    with pytest.raises(ReviewChanged, match="had just changed"):
        reviews.save(window)
    assert_same(window.review, other.review)
    assert_same(stored(reviews.project.folder), other.review)


def test_undo_does_not_reach_back_across_another_programs_work(reviews):
    (window := analysed(reviews, FIRST)).edit("deletion", delete_c1)
    reviews.save(window)
    with editing(reviews.project.folder) as other:
        other.take_labels(labels(LINES[2]), opened(reviews)[1], overwrite=True)
    window.travel(forward=False)
    with pytest.raises(ReviewChanged):
        reviews.save(window)
    assert_same(stored(reviews.project.folder), other.review)


def test_widest_crack_first_goes_by_gauge_readings(reviews):
    analysed(reviews, FIRST, 1)
    for photo_id, gauge_mm in ((2, 0.3), (3, 0.8)):
        (document := analysed(reviews, FIRST, photo_id)).edit("reading", partial(gauge, item="C3", width_mm=gauge_mm))
        reviews.save(document)
    assert Listing(order=Order.WORST).arrange(reviews.project.photos()) == [3, 2, 1]


def test_renumbering_keeps_approved_figures_and_spares_reported_photos(reviews):
    for photo_id in (1, 2):
        (document := analysed(reviews, FIRST, photo_id)).edit("deletion", delete_c1)
        approve(document)
        reviews.save(document)
    reviews.project.mark_reported([2])
    assert "Kept the numbers in 1 photo" in renumber(reviews, reviews.project.photos())[0]
    renumbered, kept = (reviews.read(photo_id).review.state.approval.figures.cracks for photo_id in (1, 2))
    assert [[crack.id for crack in cracks] for cracks in (renumbered, kept)] == [["C1", "C2", "C3"], ["C2", "C3", "C4"]]
    assert [(crack.box, crack.length_px) for crack in renumbered] == [(crack.box, crack.length_px) for crack in kept]
