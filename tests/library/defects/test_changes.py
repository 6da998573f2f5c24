import cv2
import numpy as np
import pytest

from cracklab.defects.changes import Kind
from cracklab.defects.inventory import Advice
from cracklab.labels.classes import OFFERED
from cracklab.labels.sparse import SparseMask
from cracklab.measure.scale import Scale
from cracklab.project.scaling import set_scales
from cracklab.review import edits
from cracklab.surfaces.plane import mapped
from pictures import gauge, line_mask
from projects import approve, editing
from walls import (
    EARLIER,
    LATER_VIEWS,
    SHAPE,
    THREE_VIEWS,
    camera,
    change,
    changed_wall,
    inventory,
    revisit,
    shot,
    texture,
    wall,
    wall_project,
)

RGB, MASK, LINES = wall()
SHORT = line_mask(LINES[1], thickness=12, shape=SHAPE) > 0


@pytest.fixture
def reviews(reviews):
    """With a scale on the first photo."""
    set_scales(reviews, reviews.project.photos()[:1], lambda path: Scale.typed(0.1), replace=True)
    inventory(reviews)
    return reviews


def kinds(found):
    return {each.number: each.kind for each in found.changes}


def test_cracks_keep_their_ids_and_are_wider_longer_or_new(reviews, tmp_path):
    before = inventory(reviews)
    found = inventory(revisit(reviews, tmp_path / "later"))
    wider, longer, new = found.changes
    assert kinds(found) == {1: Kind.WIDER, 2: Kind.LONGER, 3: Kind.NEW}
    assert (wider.opening.px, wider.new_px, wider.since) == (pytest.approx(2, abs=0.15), 0, EARLIER)
    assert (longer.new_px, new.new_px) == pytest.approx((195, 325), rel=0.1)
    assert reviews.project.photo(4).scale.mm_per_px == pytest.approx(0.1 / 1.05, rel=0.02)
    for then, now in zip(before.defects, found.earlier.defects, strict=True):
        sizes = [(e.id, e.length_mm, e.width_mm, e.width_uncertainty_mm) for e in (then.figures, now.figures)]
        assert sizes[0] == sizes[1], "a later visit changes no earlier figure"


def test_a_comparison_is_kept_until_a_photo_goes_missing(reviews, tmp_path, monkeypatch):
    before = kinds(inventory(revisit(reviews, tmp_path / "later", LATER_VIEWS[1:])))
    with monkeypatch.context() as patch:
        patch.delattr("cracklab.defects.comparing.open_photo")
        assert kinds(inventory(reviews)) == before
    reviews.project.photo(4).path.unlink()
    new = inventory(reviews).changes[-1]
    assert (before[new.number], new.kind, "missing" in new.reason) == (Kind.NEW, Kind.NOT_COMPARABLE, True)


def test_what_the_model_missed_at_either_visit_is_unchanged(tmp_path):
    long, short = MASK & ~SHORT, MASK & SHORT
    reviews = wall_project(tmp_path / "pier", THREE_VIEWS[:1], masks=[long])
    found = inventory(revisit(reviews, tmp_path / "later", LATER_VIEWS[:1], (RGB, short)))
    assert kinds(found) == {1: Kind.UNCHANGED, 2: Kind.UNCHANGED}
    assert (list(found.by_number), found.changes[1].new_px) == ([2], 0)


@pytest.mark.parametrize(("was_hidden", "kind"), [(False, Kind.NEW), (True, Kind.NOT_COMPARABLE)])
def test_a_crack_is_new_only_where_the_earlier_photo_could_have_shown_it(tmp_path, monkeypatch, was_hidden, kind):
    rgb = RGB.copy()
    if was_hidden:
        rgb[150:310, 1050:1450] = texture(7, (160, 400))
    with monkeypatch.context() as patch:
        patch.setattr("walls.wall", lambda seed: (rgb, MASK, LINES))
        reviews = wall_project(tmp_path / "pier", THREE_VIEWS[2:])
    found = inventory(revisit(reviews, tmp_path / "later", LATER_VIEWS[1:]))
    assert found.changes[-1].kind == kind
    assert bool(found.changes[-1].reason) == (kind == Kind.NOT_COMPARABLE)


def test_a_repaired_crack_is_no_longer_seen_and_one_that_was_not_photographed_is_not_comparable(reviews, tmp_path):
    repaired = cv2.inpaint(RGB, SHORT.view(np.uint8), 3, cv2.INPAINT_TELEA), MASK & ~SHORT
    assert kinds(inventory(revisit(reviews, tmp_path / "later", LATER_VIEWS[:1], repaired)))[2] == Kind.GONE
    reviews.project.remove_photos([4])
    revisit(reviews, tmp_path / "far", THREE_VIEWS[2:], (RGB, MASK))
    assert inventory(reviews).changes[1].reason == "the later photos do not cover it"


def test_a_side_that_only_stands_out_is_not_wider(reviews, tmp_path):
    """From another viewpoint it shifts, as it would by opening, but the crack looks no wider."""
    ys, xs = np.indices(SHAPE, np.float32)
    below = (ys - np.interp(xs, *LINES[0].T).astype(np.float32) - 6).clip(0, 3)
    shifted = cv2.remap(RGB, xs, ys - below, cv2.INTER_LINEAR), MASK & ~SHORT
    found = inventory(revisit(reviews, tmp_path / "later", LATER_VIEWS[1:], shifted)).changes[0]
    assert np.median([each.px for each in found.openings]) > 2.5
    assert found.kind == Kind.UNCHANGED


def test_the_earlier_review_guides_the_later_one(reviews, tmp_path):
    sign = tuple(
        map(
            tuple,
            mapped(camera(THREE_VIEWS[2]), np.array([(1060, 170), (1450, 170), (1450, 290), (1060, 290)]))
            .astype(int)
            .tolist(),
        )
    )
    change(reviews, 3, lambda review: edits.set_left_out(review, (sign,)))
    for photo_id in (1, 2):
        change(reviews, photo_id, lambda review: edits.delete(review, ["C2"]))
    found = inventory(
        revisit(
            reviews,
            tmp_path / "later",
            changed=(changed_wall()[0], MASK | changed_wall()[1] & (np.indices(SHAPE)[0] < 300)),
        )
    )
    assert [each.id for each in found.defects] == ["D1"]
    assert [(each.advice, each.finding) for each in found.proposals[4]] == [(Advice.DELETE, "C2")]
    assert reviews.state(5).inherited
    assert not reviews.project.photo(5).worked_on


def test_gauge_readings_and_reviewed_areas_are_compared(reviews, tmp_path):
    revisit(reviews, tmp_path / "later", LATER_VIEWS[:1], (RGB, MASK))
    for photo_id, view, width_mm, spalls in ((1, THREE_VIEWS[0], 0.4, [60]), (4, LATER_VIEWS[0], 0.6, [90, 40])):
        place = tuple(mapped(camera(view), LINES[1][100:101])[0].tolist())
        change(reviews, photo_id, lambda review, mm=width_mm, place=place: gauge(review, "C2", mm, place))
        for centre, radius in zip([(400, 550), (700, 280)], spalls, strict=False):
            spall = shot(cv2.circle(np.zeros(SHAPE, np.uint8), centre, radius, 1, -1) > 0, view).view(np.uint8)
            change(
                reviews, photo_id, lambda review, own=spall: edits.paint(review, SparseMask.from_dense(own), OFFERED[2])
            )
        with editing(reviews.project.folder, photo_id) as document:
            approve(document)
    assert list(kinds(inventory(reviews)).values()) == [Kind.UNCHANGED, Kind.WIDER, Kind.LARGER, Kind.NEW]
