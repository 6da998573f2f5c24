import numpy as np
import pytest

from cracklab.defects.accepting import take, traced, unanswered
from cracklab.defects.inventory import Advice, Proposal
from cracklab.labels.boxes import Box
from cracklab.project.location import open_paths
from cracklab.project.reviews import Reviews
from cracklab.review import edits
from pictures import line_mask, prediction, save, wandering, with_line
from projects import analysed, approve, findings_of, opened


@pytest.fixture
def found(tmp_path):
    """The document of a photo with C1, C2 and C3 and a crack that was missed, and that photo."""
    save(tmp_path / "a.png", with_line(wandering(), 3))
    mask = line_mask([(50, 50), (250, 50)], [(300, 50), (400, 50)], [(50, 110), (400, 110)])
    with open_paths([tmp_path]) as project:
        yield analysed(reviews := Reviews(project), prediction(mask)), opened(reviews)[1]


def about(review, advice, finding, *lines):
    return Proposal(advice, finding, review.findings[finding].box, 2, lines)


def one_of_each(review):
    missed = np.array(wandering(), float)
    xs = np.arange(missed[0, 0], missed[-1, 0], 3)
    beside = np.column_stack([xs, np.interp(xs, *missed.T) + 5])
    return [
        about(review, Advice.CONFIRM, "C1"),
        about(review, Advice.DELETE, "C2"),
        about(review, Advice.ERASE, "C3", np.array([(x, 113.0) for x in range(200, 301, 3)])),
        Proposal(Advice.TRACE, "", Box.around_pixels(beside), 2, (beside,)),
    ]


def test_all_are_taken_as_one_step_and_then_no_longer_proposed(found):
    document, photo = found
    review, before = document.review, findings_of(document.review)
    proposals = one_of_each(review)
    assert unanswered(review, proposals) == proposals

    document.edit("proposals", lambda review: take(review, proposals, traced(photo, proposals)))

    mask = review.mask.to_dense()
    assert {item: each.is_confirmed for item, each in review.cracks.items()} == {"C1": True, "C3": False, "C4": False}
    assert not mask[100:120, 202:298].any()
    assert mask[110, 52:190].all()
    assert mask[110, 310:398].all()
    on_crack = np.array(wandering())[2:-2].round().astype(int)
    assert mask[on_crack[:, 1], on_crack[:, 0]].mean() > 0.95
    beside = proposals[3].lines[0].astype(int)
    assert mask[beside[:, 1], beside[:, 0]].mean() < 0.1  # it followed the crack, and not the line that missed it
    assert unanswered(review, proposals) == []
    document.travel(forward=False)
    assert findings_of(review) == before
    assert unanswered(review, proposals) == proposals


def test_a_finding_that_has_changed_or_been_confirmed_is_left_alone(found):
    review = found[0].review
    proposals = [about(review, Advice.DELETE, item) for item in ("C1", "C2", "C3")]
    edits.set_box(review, "C1", Box(40, 40, 260, 60))
    edits.confirm(review, ["C2"])
    take(review, proposals, {})
    assert list(review.cracks) == ["C1", "C2"]


def test_cracks_that_are_traced_together_stay_apart(found):
    (document, photo), line = found, one_of_each(found[0].review)[3].lines[0]
    proposals = [Proposal(Advice.TRACE, "", Box.around_pixels(part), 2, (part,)) for part in (line[:50], line[-50:])]
    take(document.review, proposals, traced(photo, proposals))
    assert list(document.review.cracks) == ["C1", "C2", "C3", "C4", "C5"]


def test_nothing_is_proposed_for_an_approved_photo(found):
    proposals = one_of_each(found[0].review)
    approve(found[0])
    assert unanswered(found[0].review, proposals) == []
