from collections import Counter
from datetime import date

import pytest
from msgspec.structs import replace

from cracklab.defects.decisions import decide
from cracklab.defects.judging import judge
from cracklab.defects.open_points import Matter, open_points
from cracklab.errors import CrackLabError
from cracklab.profile import Paper, Profile, load_profile, reviewer, save_profile
from cracklab.project.details import load_details, start_with_firm
from cracklab.project.location import open_paths
from cracklab.project.remarks import Remarks, put_back, set_caption, set_lacks_scale
from cracklab.project.visits import redate
from cracklab.project.write_ups import WriteUp, change_write_up, load_write_ups
from cracklab.review import edits, width_marks
from cracklab.review.judgement import Severity
from pictures import save, wandering, with_line
from projects import approve, editing
from walls import change, inventory, revisit, wall_project


@pytest.fixture
def reviews(tmp_path):
    with (reviews := wall_project(tmp_path / "wall")).project:
        yield reviews


@pytest.fixture
def project(tmp_path):
    save(tmp_path / "site" / "a.png", with_line(wandering(), 3))
    with open_paths([tmp_path / "site"]) as project:
        yield project


def test_a_judgement_reaches_every_photo_of_a_defect_and_can_be_taken_back(reviews):
    def remarks():
        return {each: Remarks.of(reviews.state(each)) for each in (1, 2, 3)}

    def said():
        return [
            (own.severity, own.cause) for photo, item in defect.seen_in for own in [reviews.state(photo).listed[item]]
        ]

    defect = max(inventory(reviews).defects, key=lambda each: len(each.seen_in))
    with editing(reviews.project.folder) as document:
        approve(document)
    approval, before = reviews.state(1).approval, remarks()
    assert not judge(reviews, [defect], severity=Severity.SEVERE, cause="Shear")
    assert said() == [(Severity.SEVERE, "Shear")] * 3
    assert [each.number for each in inventory(reviews).defects if each.figures.cause == "Shear"] == [defect.number]
    step, after = reviews.read(2).history.next_step(forward=False), remarks()
    assert reviews.travel_together(step, forward=False) == 3
    assert remarks() == before
    reviews.travel_together(step, forward=True)

    photo_id, item = defect.seen_in[0]
    change(reviews, photo_id, lambda review: edits.judge(review, [item], cause="Impact"))
    set_caption(reviews, [1], "North")
    put_back(reviews, "judgement", after, before)
    assert said() == [(None, "Impact"), (None, ""), (None, "")]
    assert (reviews.state(1).caption, reviews.state(1).approval) == ("North", approval)


def test_open_points_are_settled_one_by_one(reviews, tmp_path):
    def settle(matter, how):
        counts = Counter(each.matter for each in points)
        for point in (each for each in points if each.matter == matter):
            how(point)
        points[:] = open_points(reviews, counted)
        assert counts.pop(matter)
        assert Counter(each.matter for each in points) == counts

    def approve_photo(point):
        with editing(reviews.project.folder, point.photo_id) as document:
            approve(document)

    counted = inventory(revisit(reviews, tmp_path / "later"))
    points = open_points(reviews, counted)
    assert [each.name for each in points if each.matter == Matter.PHOTOS] == ["later 1.png", "later 2.png"]
    settle(Matter.WIDTHS, lambda e: change(reviews, e.photo_id, lambda review: width_marks.accept(review, e.finding)))
    settle(Matter.PHOTOS, approve_photo)
    settle(Matter.SCALES, lambda point: set_lacks_scale(reviews, [point.photo_id], True))
    settle(Matter.CHANGES, lambda _: decide(reviews.project, counted.visit, counted.changes, None))
    assert not points


def test_a_write_up_follows_its_visit_to_another_date(project):
    change_write_up(project, "", lambda own: replace(own, summary="Sound"))
    redate(project, "", date(2026, 5, 4))
    redate(project, "2026-05-04", date(2026, 5, 5))
    assert load_write_ups(project) == {"2026-05-05": WriteUp("Sound")}


def test_the_profile_names_the_reviewer_and_starts_a_project(project, home):
    save_profile(profile := Profile("张伟", {"Firm": "Ours"}, paper=Paper.LETTER))
    assert (load_profile(), reviewer()) == (profile, "张伟")
    start_with_firm(project, profile)
    start_with_firm(project, Profile(texts={"Firm": "Theirs"}))
    (home / "profile.json").write_text("{")
    assert (load_details(project).texts, load_details(project).paper) == ({"Firm": "Ours"}, Paper.LETTER)
    assert reviewer() != "张伟"
    with pytest.raises(CrackLabError, match="damaged"):
        load_profile()
