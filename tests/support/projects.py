"""Projects and reviews for the tests, made and read through the review service."""

import shutil
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from cracklab.project.reviews import Reviews, open_linked_photo
from cracklab.project.store import Project

FIXTURES = Path(__file__).parents[1] / "fixtures"


def opened(reviews, photo_id=1):
    """The document and its photo."""
    photo = open_linked_photo(reviews.project.photo(photo_id))
    return reviews.open(photo_id, photo), photo


def analysed(reviews, found, photo_id=1, asked=False):
    document, photo = opened(reviews, photo_id)
    document.take_prediction(found, photo, asked=asked)
    reviews.save(document)
    return document


def approve(document):
    document.approve(open_linked_photo(document.record), document.review.state)


@contextmanager
def editing(folder, photo_id=1):
    """As another program would."""
    with Project(Path(folder)) as project:
        yield (document := (reviews := Reviews(project)).read(photo_id))
        reviews.save(document)


def stored(folder, photo_id=1):
    """The review as a crash would leave it."""
    with Project(Path(folder)) as project:
        return Reviews(project).read(photo_id).review


def findings_of(review):
    """What the engineer sees of each, and has said about it. Sizes are no part of it: they arrive later."""
    return {
        item: (each.box, each.is_confirmed, each.note, each.readings, [piece.key for piece in each.pieces])
        for item, each in review.findings.items()
    }


def assert_same(review, expected):
    assert (findings_of(review), review.possible) == (findings_of(expected), expected.possible)
    for name in (
        "verdict",
        "scale",
        "left_out",
        "threshold",
        "origin",
        "next_numbers",
        "pins",
        "rejections",
        "accepted",
    ):
        assert getattr(review.state, name) == getattr(expected.state, name)
    for name in ("shown", "corrections", "probability"):
        assert np.array_equal(*(getattr(each.layers(), name).to_dense() for each in (review, expected)))


def copied_job(name, folder):
    """The project folder of a copy of a fixture: opening the fixture itself would upgrade it."""
    return shutil.copytree(FIXTURES / name, folder / name) / "project"
