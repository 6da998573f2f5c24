import shutil
import sqlite3
from contextlib import closing

import numpy as np
import pytest

from cracklab.errors import PhotoError, ProjectError
from cracklab.imaging.discovery import find_photos
from cracklab.imaging.photo import open_photo
from cracklab.labels.boxes import Box, Detection
from cracklab.measure.scale import Scale
from cracklab.measure.units import Unit
from cracklab.measure.width_classes import WidthTable
from cracklab.project import review_rows
from cracklab.project.details import Details, load_details, save_details
from cracklab.project.location import open_paths
from cracklab.project.migrations import FORMAT_VERSION
from cracklab.project.reviews import Reviews, open_linked_photo
from cracklab.project.scaling import set_scales
from cracklab.project.store import DATABASE_NAME, Project
from cracklab.review import edits
from cracklab.review.predictions import set_threshold
from cracklab.review.review import Review, Snapshot
from pictures import cracked, gauge, line_mask, prediction, save
from projects import FIXTURES, analysed, approve, assert_same, stored

LINES = [(20, 100), (580, 120)], [(20, 200), (300, 200)], [(20, 300), (300, 300)]
SCALE = Scale(0.1, "known rectangle", 0.01, (1, 0, 0, 0, 1.1, 0, 0, 0, 1))
DETAILS = Details({"Client": "Rail"}, "", Unit.INCH, WidthTable("Custom", "Ours", ("< 0.3",), ("Fine", "Wide")))


def reviewed(project):
    """Stores one of everything about the first photo."""

    def gesture(review):
        edits.delete(review, ["C2"])
        edits.confirm(review, ["C3"])
        edits.judge(review, ["C1"], note="=漏水")
        gauge(review, "C1", 0.25)
        edits.set_box(review, "C1", Box(10, 90, 590, 130))
        edits.leave_out(review, ((500, 0), (600, 0), (600, 400), (560, 400)))
        set_threshold(review, 0.4)

    reviews = Reviews(project)
    set_scales(reviews, project.photos(), lambda path: SCALE, replace=True)
    document = analysed(reviews, prediction(line_mask(*LINES), detections=[Detection(Box(400, 250, 500, 300), 0.7)]))
    document.edit("everything", gesture)
    approve(document)
    reviews.save(document)
    project.set_element([1], "Pier 2")
    save_details(project, DETAILS)
    return document


@pytest.fixture
def project(tmp_path):
    with Project(tmp_path / "job" / "project", create=True) as project:
        project.add_photos(find_photos([save(tmp_path / "job" / "photos" / "a.png", cracked()[0])]))
        yield project


def test_a_review_reopens_whole(project):
    document = reviewed(project)
    with Project(project.folder) as again:
        assert_same(review := Reviews(again).read(1).review, document.review)
        assert review.state == document.review.state
        assert (again.photo(1).status, again.photo(1).cracks) == ("Approved, with cracks", 2)


def test_the_first_format_holds_the_same_review(project, tmp_path):
    (folder := tmp_path / "old").mkdir()
    shutil.copy(FIXTURES / "format-1.cracklab", folder / DATABASE_NAME)
    with Project(folder) as old, old.database.reading() as sql:
        review = Review(
            Snapshot(review_rows.read_state(sql, 1), review_rows.unpack_layers(review_rows.read_tiles(sql, 1)))
        )
    expected = reviewed(project).review
    assert np.array_equal(review.layers().shown.to_dense(), expected.layers().shown.to_dense())
    assert [(c.id, c.box, c.confirmed, c.note, c.gauge_mm) for c in review.state.figures.cracks] == [
        (c.id, c.box, c.confirmed, c.note, c.gauge_mm) for c in expected.state.figures.cracks
    ]
    assert (review.possible, review.state.left_out, review.state.threshold) == (
        expected.possible,
        expected.state.left_out,
        0.4,
    )
    with Project(folder) as old:
        assert (old.photo(1).scale, old.photo(1).element, load_details(old)) == (SCALE, "Pier 2", DETAILS)
        assert old.photo(1).status == "Approved, with cracks"


@pytest.mark.parametrize("moved", ["job", "job/project"])
def test_a_project_can_move_with_or_without_its_photos(project, tmp_path, moved):
    reviewed(project)
    project.database.close()
    (tmp_path / "elsewhere").mkdir()
    shutil.move(tmp_path / moved, tmp_path / "elsewhere")
    with Project(next((tmp_path / "elsewhere").rglob(DATABASE_NAME))) as again:
        assert open_linked_photo(again.photo(1)).width == 600


def test_a_changed_photo_does_not_silently_get_the_old_review(project):
    document = reviewed(project)
    save(project.photo(1).path, cracked(1)[0])
    with pytest.raises(PhotoError, match="has changed"):
        open_linked_photo(project.photo(1))
    Reviews(project).open(1, open_photo(project.photo(1).path), accept_changed_file=True)
    assert project.photo(1).status == "Not analysed"
    assert np.array_equal(*(each.layers().corrections.to_dense() for each in (stored(project.folder), document.review)))


def test_newer_and_damaged_projects_are_refused_and_left_alone(project):
    project.database.close()
    with closing(sqlite3.connect(path := project.folder / DATABASE_NAME)) as connection:
        connection.execute(f"PRAGMA user_version = {FORMAT_VERSION + 1}")
    for content, cause in ((path.read_bytes(), "newer CrackLab"), (b"rubbish" * 99, "is damaged")):
        path.write_bytes(content)
        with pytest.raises(ProjectError, match=cause):
            Project(project.folder)
        assert path.read_bytes() == content


def test_a_folder_reopens_as_the_same_project_and_is_never_written_to(tmp_path):
    folder = save(tmp_path / "site" / "a.png", cracked()[0]).parent
    with open_paths([folder]) as project:
        reviewed(project)
    save(folder / "b.png", cracked()[0])
    with open_paths([folder]) as project:
        assert [record.status for record in project.photos()] == ["Approved, with cracks", "Not analysed"]
    assert sorted(path.name for path in folder.iterdir()) == ["a.png", "b.png"]


def test_a_second_folder_with_the_same_file_names_gets_its_own_names(project, tmp_path):
    project.add_photos(find_photos([save(tmp_path / "flight 2" / "a.png", cracked()[0]).parent]))
    assert [record.name for record in project.photos()] == ["a.png", "flight 2/a.png"]
