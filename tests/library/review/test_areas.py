import dataclasses
from dataclasses import replace as changed

import cv2
import numpy as np
import pytest
from msgspec.structs import replace

from cracklab.errors import ReviewChanged
from cracklab.imaging.discovery import find_photos
from cracklab.imaging.pyramid import Photo
from cracklab.labels.classes import OFFERED
from cracklab.labels.shapes import fill_polygons
from cracklab.labels.sparse import SparseMask
from cracklab.measure.profiles import Flaw
from cracklab.measure.scale import Scale
from cracklab.project.listing import Listing
from cracklab.project.records import Status
from cracklab.project.reviews import Reviews
from cracklab.project.store import Project
from cracklab.review import area_edits, edits, grouping
from cracklab.review.judgement import Severity
from cracklab.review.measuring import measure_review
from cracklab.review.outlining import paint_outline
from cracklab.review.picking import item_at, items_in
from cracklab.review.predictions import adopt
from cracklab.review.review import Review
from pictures import SHAPE, cracked, prediction, review_of, review_with, save, with_line
from projects import analysed, findings_of, opened

SPALL, _, RUST = OFFERED[:3]
LINE = np.linspace((20, 200), (580, 200), 561)


def block(*boxes, value=1):
    values = np.zeros(SHAPE, np.uint8)
    for x0, y0, x1, y1 in boxes:
        values[y0:y1, x0:x1] = value
    return SparseMask.from_dense(values)


def suggesting(*boxes):
    return changed(prediction(np.zeros(SHAPE, np.uint8)), areas={SPALL: block(*boxes, value=204)})


def figures(review):
    return {area.id: area for area in review.state.figures.areas}


def sizes(review):
    return {item: area.area_px for item, area in figures(review).items()}


def test_size_and_extent_are_those_on_the_surface():
    """A slanted rectangle of 600 x 250 mm, on a wall whose far side looks half as high as its near one."""
    wall, seen = (
        np.float32([(0, 0), (1000, 0), (1000, 800), (0, 800)]),
        [(50, 50), (1900, 400), (1900, 1100), (50, 1450)],
    )
    to_photo = cv2.getPerspectiveTransform(wall, np.float32(seen))
    corners = cv2.perspectiveTransform(cv2.boxPoints(((550, 400), (600, 250), 25))[None], to_photo)[0]
    review = Review.empty(2000, 1500)
    edits.paint(review, fill_polygons([tuple(map(tuple, corners.round().astype(int)))], 2000, 1500), SPALL)
    assert figures(review)["S1"].area_mm2 is None
    review.state = replace(review.state, found_scale=Scale.from_rectangle(seen, 1000, 800))
    assert figures(review)["S1"].area_mm2 == pytest.approx(600 * 250, rel=0.01)
    assert figures(review)["S1"].extent_mm == pytest.approx((600, 250), abs=4)  # a pixel to each side


def test_classes_lie_on_each_other_and_are_edited_apart():
    review = review_of(LINE)
    edits.paint(review, block((100, 100, 300, 300)), SPALL)
    edits.paint(review, block((120, 120, 160, 150)), RUST)
    marker = area_edits.add_marker(review, (250, 270), RUST)
    assert figures(review)["R1"].extent_px == (40, 30)
    places = (130, 130), (250, 130), (250, 202), (255, 272), (303, 130), (400, 50)
    assert [item_at(review, place, 5) for place in places] == ["R1", "S1", "C1", marker, "S1", None]
    assert set(items_in(review, ((90, 90), (310, 90), (310, 180), (90, 180)))) == {"R1"}

    edits.judge(review, ["S1"], severity=Severity.SEVERE)
    edits.erase_inside(review, ((140, 0), (149, 0), (149, 399), (140, 399)), SPALL)
    assert sizes(review) == {"S1": 190 * 200, "R1": 1200, marker: None}
    assert len(review.cracks["C1"].pieces) == 1
    assert grouping.separate(review, ["S1"]) == ["S1", "S2"]
    assert area_edits.move_to_class(review, ["S2", marker], OFFERED[5]) == ["W1", "W2"]
    assert (figures(review)["W1"].area_px, figures(review)["W1"].severity) == (8000, Severity.SEVERE)
    assert (figures(review)["W2"].point, set(review.areas)) == ((250, 270), {"S1", "R1", "W1", "W2"})


def test_a_refined_outline_gives_back_what_the_earlier_one_swallowed():
    review = review_with(suggesting((400, 50, 450, 100)))
    edits.paint(review, block((50, 50, 100, 100)), SPALL)
    edits.judge(review, ["S2"], note="old")
    before = findings_of(review)
    first = paint_outline(review, block((60, 60, 420, 90)), [(200, 70)], SPALL)
    assert list(review.areas) == ["S1"]
    second = paint_outline(review, block((150, 60, 250, 90)), [(200, 70)], SPALL, first)
    assert {item: findings_of(review)[item] for item in before} == before
    assert (sizes(review)["S3"], area_edits.suggestions(review)) == (3000, ["S1"])

    edits.judge(review, ["S3"], severity=Severity.MINOR)
    where, inside = block((150, 60, 200, 90), (150, 200, 350, 300)), [(170, 70), (200, 250)]
    third = paint_outline(review, where, inside, SPALL, second)
    assert (sizes(review)["S3"], sizes(review)["S4"], review.areas["S3"].severity) == (1500, 20_000, Severity.MINOR)
    edits.delete(review, ["S4"])
    with pytest.raises(ReviewChanged):
        paint_outline(review, where, inside, SPALL, third)


def test_answers_to_suggestions_outlast_the_next_model():
    boxes = [(x, 50, x + 60, 110) for x in (20, 120, 220, 320)]
    review = review_with(suggesting(*boxes))
    assert [(area.suggested, area.score) for area in figures(review).values()] == [(True, 0.8)] * 4
    edits.confirm(review, ["S1"])
    edits.delete(review, ["S2"])
    edits.judge(review, ["S3"], action="patch")
    adopt(review, suggesting(boxes[1]))
    assert (sizes(review), area_edits.suggestions(review)) == ({"S1": 3600, "S3": 3600}, [])


def test_a_crack_through_a_spall_takes_no_width_there():
    photo, review = Photo(np.minimum(with_line(LINE, 2), with_line(LINE[180:300], 9))), review_of(LINE)

    def crack():
        measure_review(review, photo)
        return review.state.measured["C1"]

    whole = crack()
    assert whole.max_width_px == pytest.approx(9, abs=1)
    edits.paint(review, block((190, 150, 330, 250)), RUST)
    assert crack() == whole
    area_edits.move_to_class(review, ["R1"], SPALL)
    assert (crack().max_width_px, crack().length_px) == (pytest.approx(2, abs=0.5), whole.length_px)
    edits.paint(review, block((0, 150, 600, 250)), SPALL)
    assert (crack().max_width_px, crack().why_no_width) == (None, Flaw.HOLLOW)
    edits.delete(review, ["S1"])
    assert crack() == whole

    review = review_of(LINE)
    adopt(review, dataclasses.replace(review.prediction, areas={SPALL: block((190, 150, 330, 250))}))
    edits.paint(review, block((500, 150, 520, 250)), SPALL)
    assert crack().max_width_px == whole.max_width_px, "a suggestion hides no width"
    edits.confirm(review, ["S1"])
    assert crack().max_width_px == pytest.approx(2, abs=0.5)


def test_an_approval_freezes_areas_and_undo_brings_it_back(tmp_path):
    with Project(tmp_path / "p", create=True) as project:
        project.add_photos(find_photos([save(tmp_path / "a.png", cracked()[0])]))
        analysed(reviews := Reviews(project), suggesting((50, 50, 150, 100)))
        document, photo = opened(reviews)
        document.approve(photo, document.review.state, inspected=[RUST.name])
        document.edit("severity", lambda review: edits.judge(review, ["S1"], severity=Severity.MINOR))
        reviews.save(document)
        record, approved = project.photo(1), figures(reviews.read(1).review)
        assert (record.status, record.inspected) == (Status.APPROVED_WITH_AREAS, (RUST.name, SPALL.name))
        assert [Listing(class_name=each.name).arrange([record]) for each in (SPALL, RUST)] == [[1], []]
        assert (approved["S1"].suggested, approved["S1"].severity) == (False, Severity.MINOR)
        with pytest.raises(ReviewChanged):
            document.take_prediction(suggesting((0, 0, 300, 300)), photo, asked=True)

        document.edit("brush stroke", lambda review: edits.paint(review, block((50, 100, 150, 200)), SPALL))
        assert (document.review.state.approval, sizes(document.review)) == (None, {"S1": 15_000})
        document.travel(forward=False)
        reviews.save(document)
        assert (figures(reviews.read(1).review), project.photo(1).status) == (approved, record.status)
        for _ in ("severity", "approval"):
            document.travel(forward=False)
        assert area_edits.suggestions(document.review) == ["S1"]
