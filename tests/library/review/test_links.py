import numpy as np
import pytest

from cracklab.analysis import Analysis
from cracklab.imaging.pyramid import Photo
from cracklab.inference.detections import box_of_chain
from cracklab.labels.classes import AreaClasses
from cracklab.labels.prediction import cracks_at
from cracklab.review import edits
from cracklab.review.grouping import separate
from cracklab.review.measuring import measure_review
from cracklab.review.predictions import adopt, set_threshold
from pictures import cracked, line_mask, prediction, review_with

LEFT, RIGHT, FAR = [(20, 100), (220, 110)], [(360, 120), (580, 130)], [(20, 350), (580, 340)]


def linking(values, source="model"):
    return prediction(values, source, link_px=300)


def pieces(review):
    return {item: len(crack.pieces) for item, crack in review.cracks.items()}


def layered(levels):
    return np.max([line_mask(*lines) * np.uint8(level) for level, lines in levels.items()], axis=0)


def test_pieces_in_line_are_one_crack_and_the_gap_has_no_length():
    review = review_with(linking(line_mask(LEFT, RIGHT, FAR)))
    measure_review(review, Photo(cracked()[0]))
    analysis = Analysis.of(review, (), AreaClasses())
    assert pieces(review) == {"C1": 2, "C2": 1}
    assert analysis.cracks[0].length_px == pytest.approx(420, abs=10)
    spans = sorted(sorted((line[0][0], line[-1][0])) for line in analysis.centrelines["C1"])
    np.testing.assert_allclose(spans, [(20, 220), (360, 580)], atol=4)


def test_a_crack_in_pieces_has_a_box_for_each_and_one_around_them():
    found = linking(line_mask(LEFT, RIGHT, FAR))
    cracks = cracks_at(found.probability, 0.5, found.confidence)
    around = [box_of_chain(chain, found.probability, 0).box for chain in cracks.chains]
    assert (len(cracks.boxes), around) == (3, [(18, 98, 583, 133)])


@pytest.mark.parametrize(("thickness", "in_gap", "leads"), [(1, 100, True), (1, 0, False), (5, 100, False)])
def test_the_box_around_the_pieces_leads_for_a_hairline_that_shows_faintly_in_the_gap(thickness, in_gap, leads):
    found = linking(
        np.maximum(line_mask(LEFT, RIGHT, thickness=thickness) * 230, line_mask([LEFT[1], RIGHT[0]]) * in_gap)
    )
    cracks = cracks_at(found.probability, 0.5, found.confidence)
    around = box_of_chain(cracks.chains[0], found.probability, 0)
    assert (around.score > max(each.score for each in cracks.boxes)) == leads


@pytest.mark.parametrize(
    "other",
    [[(20, 150), (220, 160)], [(400, 10), (400, 300)], [(400, 120), (330, 390)]],
    ids=["beside", "across", "away"],
)
def test_another_crack_is_not_linked(other):
    assert pieces(review_with(linking(line_mask(LEFT, other)))) == {"C1": 1, "C2": 1}


def test_what_the_engineer_separates_stays_apart():
    review = review_with(linking(line_mask(LEFT, RIGHT)))
    separate(review, ["C1"])
    set_threshold(review, 0.3)
    adopt(review, linking(line_mask(LEFT, RIGHT, thickness=5), "another"))
    assert pieces(review) == {"C1": 1, "C2": 1}


def test_a_confirmed_crack_stays_whole_under_a_model_that_misses_it():
    review = review_with(linking(line_mask(LEFT, RIGHT)))
    edits.confirm(review, ["C1"])
    adopt(review, linking(line_mask(FAR), "another"))
    assert pieces(review) == {"C1": 2, "C2": 1}


def test_a_link_at_another_sensitivity_is_undone_on_the_way_back():
    ends = [(10, 100), (90, 100)], [(440, 100), (590, 100)]
    review = review_with(linking(layered({230: ends, 100: [[(220, 100), (310, 100)]]})))
    edits.judge(review, ["C2"], note="damp")
    before = {item: (crack.box, crack.note) for item, crack in review.cracks.items()}
    set_threshold(review, 0.25)
    assert pieces(review) == {"C1": 3}
    set_threshold(review, 0.5)
    assert {item: (crack.box, crack.note) for item, crack in review.cracks.items()} == before


@pytest.fixture
def doubting():
    """A doubted stretch whose box holds a crack."""
    return review_with(linking(layered({230: [[(300, 60), (500, 70)]], 95: [[(40, 20), (560, 380)]]})))


def test_a_doubted_stretch_is_a_possible_crack_outside_the_totals(doubting):
    (possible,) = doubting.possible.values()
    measure_review(doubting, Photo(cracked()[0]))
    assert possible.score == pytest.approx(95 / 255, abs=0.01)
    assert doubting.state.figures.totals.length_px == pytest.approx(200, abs=8)


def test_confirming_a_doubted_stretch_gives_it_a_mask(doubting):
    assert edits.confirm(doubting, list(doubting.possible)) == ["C2"]
    assert (pieces(doubting), doubting.possible) == ({"C1": 1, "C2": 1}, {})
    assert doubting.cracks["C2"].is_confirmed


def test_dismissing_a_doubted_stretch_spares_the_crack_in_its_box(doubting):
    before = doubting.mask.to_dense()
    edits.delete(doubting, list(doubting.possible))
    assert not doubting.possible
    set_threshold(doubting, 0.3)
    assert (doubting.mask.to_dense() == before).all()
