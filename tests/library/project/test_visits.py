from datetime import date

import numpy as np
import pytest
from PIL import Image

from cracklab.errors import Cancelled, CrackLabError
from cracklab.imaging.discovery import find_photos
from cracklab.labels.classes import AreaClasses
from cracklab.project.classes import change_classes, load_classes
from cracklab.project.reviews import Reviews
from cracklab.project.store import DATABASE_NAME, Project
from cracklab.project.visits import add_visit, first_date, redate, suggested_date
from cracklab.project.write_ups import WriteUp, change_write_up, load_write_up
from cracklab.surfaces.choices import detach, load_choices
from cracklab.team.combining import combine
from projects import copied_job

MAY = date(2020, 5, 11)


def photos(folder, names, taken=None):
    folder.mkdir(exist_ok=True)
    exif = Image.Exif()
    exif.get_ifd(0x8769).update({0x9003: f"{taken:%Y:%m:%d} 10:00:00"} if taken else {})
    for name in names:
        Image.new("RGB", (40, 30)).save(folder / f"{name}.jpg", exif=exif)
    return find_photos([folder / f"{name}.jpg" for name in names])


def visits(project):
    return {record.name: record.visit for record in project.photos()}


@pytest.fixture
def project(tmp_path):
    with Project(tmp_path / "own", create=True) as project:
        yield project


@pytest.mark.parametrize(
    ("taken", "first"), [(None, "2020-05-10"), (date(2019, 1, 2), "2019-01-02"), (date(2021, 1, 2), "2021-01-02")]
)
def test_only_a_camera_can_date_the_first_photos_after_the_new_visit(project, tmp_path, taken, first):
    project.add_photos(old := photos(tmp_path / "old", "1", taken))
    told = []
    assert add_visit(project, photos(tmp_path / "new", "12"), MAY, tell=told.append) == [2, 3]
    assert visits(project) == {"1.jpg": first, "new/1.jpg": str(MAY), "new/2.jpg": str(MAY)}
    assert (suggested_date(old), first in told[0], "correct it" in told[0]) == (taken, True, not taken)
    assert str(first_date(project)) == min(first, str(MAY))


def test_no_photo_is_left_undated_or_moved_unasked(project, tmp_path):
    add_visit(project, old := photos(tmp_path / "old", "1"), date(2019, 1, 2))
    old[0].path.rename(away := tmp_path / "away")  # an unplugged drive: the same name is no reason to relink it
    add_visit(project, photos(tmp_path / "new", "1"), MAY)
    away.rename(old[0].path)
    project.add_photos(photos(tmp_path / "old", "2") + photos(tmp_path / "other", "3"))
    assert list(visits(project).values()) == ["2019-01-02", str(MAY), "2019-01-02", str(MAY)]
    with pytest.raises(CrackLabError, match="1 photo in the visit of 2019-01-02"):
        add_visit(project, old, MAY)
    with pytest.raises(CrackLabError, match="already a visit"):
        redate(project, "2019-01-02", MAY)
    assert add_visit(project, old, MAY, move=True) == [1]


def test_combining_copies_reviews_under_this_projects_classes_once_and_leaves_the_other_alone(project, tmp_path):
    def cancel(done):
        if done > 0.5:
            raise Cancelled

    other, twin = copied_job("format-5-job", tmp_path), copied_job("format-5-job", tmp_path / "twin")
    content, files = (other / DATABASE_NAME).read_bytes(), set(other.iterdir())
    project.add_photos(photos(tmp_path / "old", ["approved"], date(2019, 1, 2)))
    change_classes(project, lambda _: AreaClasses(()).with_new("soot")[0].with_new("rot")[0])
    before = project.photos()
    with pytest.raises(Cancelled):
        combine(project, other, cancel)
    assert project.photos() == before
    assert str(MAY) in combine(project, other, day=MAY)
    after = project.photos()
    assert ("Added 0 photos" in combine(project, other), project.photos()) == (True, after)
    assert ((other / DATABASE_NAME).read_bytes(), set(other.iterdir())) == (content, files)

    def seen(project, record):
        review, classes = Reviews(project).read(record.id).review, load_classes(project)
        assert all(each.prefix == classes[each.class_name].prefix for each in review.findings.values())
        areas = [(classes[each.class_name].title, each.area_px) for each in review.state.figures.areas]
        pixels = {
            classes[e.name].title: np.count_nonzero(review.layers(e.name).mask.to_dense()) for e in review.state.classes
        }
        inspected = {classes[name].title for name in record.inspected}
        return areas, pixels, inspected, review.state.figures.cracks, record.status, record.signed, record.set_element

    with Project(twin) as theirs:
        pairs = [pair for pair in zip(theirs.photos(), after[1:], strict=True) if pair[0].source]
        expected = [seen(theirs, record) for record, _ in pairs]
    assert [seen(project, record) for _, record in pairs] == expected
    assert any(areas for areas, *_ in expected)


def test_combining_keeps_undated_projects_apart_with_their_detached_photos(project, tmp_path):
    project.add_photos(photos(tmp_path / "old", "1"))
    with Project(tmp_path / "other", create=True) as other:
        detach(other, other.add_photos(photos(tmp_path / "new", "1")))
        change_write_up(other, "", lambda _: WriteUp("Later"))
    change_write_up(project, "", lambda _: WriteUp("Earlier"))
    combine(project, tmp_path / "other")
    assert [load_write_up(project, visit).summary for visit in visits(project).values()] == ["Earlier", "Later"]
    assert (visits(project)["1.jpg"] < visits(project)["new/1.jpg"], load_choices(project).detached) == (True, (2,))
    with pytest.raises(CrackLabError, match="itself"):
        combine(project, project.folder)
