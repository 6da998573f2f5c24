import cv2
import numpy as np
import pytest

from cracklab.defects.inventory import Advice
from cracklab.errors import Cancelled, CrackLabError
from cracklab.imaging.discovery import find_photos
from cracklab.labels.classes import OFFERED
from cracklab.labels.sparse import SparseMask
from cracklab.measure.scale import Scale
from cracklab.project.location import open_paths
from cracklab.project.reviews import Reviews
from cracklab.project.scaling import set_scales
from cracklab.review import area_edits, edits
from cracklab.surfaces import arranging, choices, comparisons
from cracklab.surfaces.placing import Placer
from cracklab.surfaces.plane import mapped
from cracklab.surfaces.scales import awaiting_scale, pass_scales
from pictures import gauge, line_mask, prediction, save
from projects import analysed, approve, editing
from walls import SHAPE, THREE_VIEWS, camera, change, inventory, shot, texture, wall, wall_project

RGB, MASK, LINES = wall()
LONG_PX, SHORT_PX = (np.hypot(*np.diff(line, axis=0).T).sum() for line in LINES)


def lengths(found):
    return {each.id: each.figures.length_px for each in found.defects}


def find_again(reviews, photo_id, mask):
    analysed(reviews, prediction(shot(mask, THREE_VIEWS[photo_id - 1]).view(np.uint8)), photo_id, asked=True)


def add_photo(reviews, path, rgb):
    return reviews.project.add_photos(find_photos([save(path, rgb)]))[0]


def test_three_views_give_each_crack_once(reviews):
    found = inventory(reviews)
    assert [each.name for each in found.layout.surfaces] == ["pier, face 1"]
    assert lengths(found) == pytest.approx({"D1": LONG_PX, "D2": SHORT_PX}, rel=0.03)
    assert [sorted(each.seen_in) for each in found.defects] == [
        [(1, "C1"), (2, "C1"), (3, "C1")],
        [(1, "C2"), (2, "C2")],
    ]
    assert found.defects[0].figures.max_width_px == pytest.approx(4, abs=0.7)


def test_a_crack_beside_another_is_not_taken_for_it(reviews):
    find_again(reviews, 1, MASK | (line_mask(LINES[1] + (0, 14), shape=SHAPE) > 0))
    assert sum(lengths(inventory(reviews)).values()) == pytest.approx(LONG_PX + 2 * SHORT_PX, rel=0.03)


def test_a_close_up_gives_the_width(tmp_path):
    views = ((700, 450, 0.5, 0, 0, 0), (700, 560, 2, 0, 0, 0))
    found = inventory(wall_project(tmp_path / "pier", views))
    (short,) = (each for each in found.defects if len(each.seen_in) == 2 and each.figures.length_px < 300)
    assert short.seen_in[0].photo_id == 2
    assert short.figures.max_width_px == pytest.approx(4 * 0.5, abs=0.3), "in the pixels of the overview"


def test_a_photo_from_last_year_gives_no_width_where_a_new_one_shows_the_crack(reviews):
    (best, _), (other, _) = inventory(reviews).defects[1].seen_in
    with reviews.project.database.writing() as sql:
        sql.execute("UPDATE photos SET taken = taken - 3e7 WHERE id = ?", (best,))
    assert inventory(reviews).defects[1].seen_in[0].photo_id == other


def test_a_gauge_reading_and_a_note_in_any_photo_hold_for_the_defect(reviews):
    set_scales(reviews, reviews.project.photos()[:1], lambda path: Scale.typed(0.1), replace=True)
    change(reviews, 2, lambda review: gauge(review, "C2", 0.9))
    change(reviews, 1, lambda review: edits.judge(review, ["C2"], note="damp"))
    figures = inventory(reviews).defects[1].figures
    assert (figures.width_mm, figures.note) == (0.9, "damp")
    assert figures.lengths_by_width_mm[-1][0] == 0.9


def test_what_was_deleted_or_confirmed_in_one_photo_is_proposed_in_the_others(reviews):
    change(reviews, 1, lambda review: edits.delete(review, ["C2"]))
    change(reviews, 2, lambda review: edits.confirm(review, ["C1"]))
    found = inventory(reviews)
    assert list(lengths(found)) == ["D1"]
    assert [(each.advice, each.finding, each.from_photo) for each in found.proposals[2]] == [(Advice.DELETE, "C2", 1)]
    change(reviews, 2, lambda review: edits.confirm(review, ["C2"]))
    assert list(lengths(inventory(reviews))) == ["D1", "D2"], "where two reviews differ, the crack stays"
    change(reviews, 1, lambda review: edits.confirm(review, ["C1"]))
    change(reviews, 3, lambda review: edits.confirm(review, ["C1"]))
    find_again(reviews, 1, MASK)
    assert inventory(reviews).defects[0].is_reviewed


def test_a_reviewed_crack_is_proposed_where_the_model_found_it_and_where_it_did_not(reviews):
    find_again(reviews, 3, np.roll(MASK, 250, axis=0))
    for photo_id in (1, 3):
        assert photo_id not in inventory(reviews).proposals
    change(reviews, 2, lambda review: edits.confirm(review, ["C1", "C2"]))
    proposals = inventory(reviews).proposals
    assert [(each.advice, each.finding) for each in proposals[1]] == [(Advice.CONFIRM, "C2")]
    (missed,) = proposals[3]
    on_wall = mapped(np.linalg.inv(camera(THREE_VIEWS[2])), np.concatenate(missed.lines))
    assert missed.advice == Advice.TRACE
    assert np.abs(on_wall[:, 1] - np.interp(on_wall[:, 0], *LINES[0].T)).mean() < 2


def test_only_the_deleted_stretch_of_a_longer_finding_is_left_out(reviews):
    change(reviews, 1, lambda review: edits.delete(review, ["C1"]))
    found = inventory(reviews)
    assert [each.advice for each in found.proposals[2]] == [Advice.ERASE]
    assert lengths(found)["D1"] == pytest.approx(LONG_PX * (1550 - 915) / 1300, rel=0.1)


def test_areas_and_markers_are_counted_once(reviews):
    spall = cv2.ellipse(np.zeros(SHAPE, np.uint8), ((900, 500), (700, 80), 0), 1, -1) > 0
    for photo_id, view in enumerate(THREE_VIEWS, 1):
        own = SparseMask.from_dense(shot(spall, view).view(np.uint8))
        change(reviews, photo_id, lambda review, own=own: edits.paint(review, own, OFFERED[2]))
    for photo_id in (1, 2):
        place = tuple(mapped(camera(THREE_VIEWS[photo_id - 1]), np.array([(700 + photo_id, 250)]))[0].tolist())
        change(reviews, photo_id, lambda review, place=place: area_edits.add_marker(review, place, OFFERED[0]))
    area, marker = inventory(reviews).defects[2:]
    assert (len(area.seen_in), len(marker.seen_in)) == (3, 2)
    assert area.figures.area_px == pytest.approx(spall.sum(), rel=0.03)


def test_a_scale_passes_on_but_changes_no_approval_unasked(reviews):
    with editing(reviews.project.folder, 3) as document:
        approve(document)
    signed, ends = reviews.state(3), mapped(camera(THREE_VIEWS[0]), np.array([(300, 300), (700, 300)]))
    set_scales(reviews, reviews.project.photos()[:1], lambda path: Scale.from_length(*ends.tolist(), 80), replace=True)
    found = inventory(reviews)
    assert found.defects[0].figures.length_mm == pytest.approx(0.2 * LONG_PX, rel=0.03)
    assert reviews.project.photo(2).scale.mm_per_px == pytest.approx(0.2, rel=0.01)
    assert (reviews.state(3), awaiting_scale(reviews.project.photos(), found.layout)) == (signed, [3])
    assert pass_scales(reviews, found.layout, approved_too=True) == [3]
    choices.detach(reviews.project, [2])
    inventory(reviews)
    assert reviews.project.photo(2).scale is None


def test_ids_last_through_detaching_and_joining_again(reviews):
    choices.rename(reviews.project, 1, "North face")
    choices.detach(reviews.project, [3])
    found = inventory(reviews)
    assert found.layout.alone == {3: arranging.DETACHED}
    assert [(each.id, each.surface_id) for each in found.defects] == [("D1", 1), ("D2", 1), ("D3", None)]
    choices.release(reviews.project, [3])
    found = inventory(reviews)
    assert (list(lengths(found)), found.layout.surfaces[0].name) == (["D1", "D2"], "North face")


def test_a_new_photo_costs_only_its_own_look_and_each_one_alone_has_its_reason(reviews, tmp_path, monkeypatch):
    looked, look_of = [], comparisons.Look.of
    monkeypatch.setattr(comparisons.Look, "of", lambda photo: looked.append(photo) or look_of(photo))
    add_photo(reviews, tmp_path / "close.png", shot(RGB, (700, 500, 2, 0, 0, 0)))
    other = add_photo(reviews, tmp_path / "other.png", texture(5, (300, 400)))
    blank = add_photo(reviews, tmp_path / "blank.png", np.full((2, 300, 3), 128))
    gone = add_photo(reviews, tmp_path / "gone.png", texture(6, (30, 40)))
    (tmp_path / "gone.png").unlink()
    layout = (placer := Placer(reviews)).place()
    assert layout.alone == {other: arranging.NO_OVERLAP, blank: arranging.PLAIN, gone: "the file is missing"}
    assert (len(layout.surfaces[0].photos), len(looked), placer.is_behind()) == (4, 3, False)
    reviews.project.remove_photos([2, 4])
    assert placer.is_behind()
    assert 2 not in placer.place().placed


def test_placing_goes_on_after_it_was_cancelled(tmp_path):
    def cancel(done):
        if done > 0.55:
            raise Cancelled

    for number, view in enumerate(THREE_VIEWS):
        save(tmp_path / "pier" / f"{number}.png", shot(RGB, view))
    with open_paths([tmp_path / "pier"]) as project:
        with pytest.raises(Cancelled):
            Placer(Reviews(project)).place(cancel)
        assert len(Placer(Reviews(project)).place().placed) == 3


def test_photos_placed_by_hand_on_a_drawing_take_its_frame_and_scale(reviews, tmp_path):
    drawing = choices.add_drawing(reviews.project, save(tmp_path / "Pier 2.png", np.full((450, 900, 3), 255)))
    choices.scale_drawing(reviews.project, drawing.id, Scale.from_length((0, 0), (900, 0), 1800))
    corners = np.array([(200, 200), (800, 220), (780, 700), (220, 680)])
    clicked = [[*map(tuple, each.tolist())] for each in (mapped(camera(THREE_VIEWS[0]), corners), corners / 2)]
    with pytest.raises(CrackLabError, match="do not fit"):
        choices.place_by_hand(reviews.project, choices.HandLink(1, drawing.id, clicked[0], clicked[1][::-1]))
    choices.place_by_hand(reviews.project, choices.HandLink(1, drawing.id, *clicked))
    found = inventory(reviews)
    (surface,) = found.layout.surfaces
    assert (surface.name, len(surface.photos)) == ("pier, face 1", 3)
    on_drawing = mapped(surface.drawings[0].inverse @ surface.photos[2].matrix, np.array([(400, 300)]))
    assert on_drawing[0] == pytest.approx((650, 230), abs=3)
    assert found.defects[0].figures.length_mm == pytest.approx(LONG_PX, rel=0.03)
