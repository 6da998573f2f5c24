import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np
import pytest

import projects
from cracklab.errors import ProjectError
from cracklab.imaging.discovery import find_photos
from cracklab.labels.sparse import SparseMask
from cracklab.project.location import open_paths, open_project
from cracklab.project.reviews import Reviews, open_linked_photo
from cracklab.review import edits
from cracklab.review.layers import Correction
from pictures import cracked, line_mask, prediction, save
from projects import analysed, stored


@pytest.fixture
def site(tmp_path):
    for seed, name in enumerate(("a.png", "deck/b.png")):
        save(tmp_path / "site" / name, cracked(seed)[0])
    with open_paths([tmp_path / "site"]) as project:
        reviews, found = Reviews(project), prediction(line_mask([(20, 100), (580, 120)], [(20, 200), (300, 200)]))
        for photo_id in (1, 2):
            document = analysed(reviews, found, photo_id)
            document.edit("note", partial(edits.judge, items=["C1"], note=f"photo {photo_id}"))
            reviews.save(document)
    return tmp_path / "site"


def notes(project):
    return {record.name: stored(project.folder, record.id).cracks["C1"].note for record in project.photos()}


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork, to start 200 processes in seconds")
def test_200_kills_lose_nothing_that_was_shown_as_saved(tmp_path):
    program = Path(projects.__file__).with_name("killing.py")
    result = subprocess.run([sys.executable, program, tmp_path, "200"], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert result.stdout.startswith("200 kills")


def test_renamed_photos_keep_their_reviews(site):
    (site / "a.png").rename(site / "deck" / "z.png")
    (site / "deck" / "b.png").rename(site / "y.png")
    with open_paths([site]) as project:
        assert notes(project) == {"deck/z.png": "photo 1", "y.png": "photo 2"}
    (site / "y.png").rename(site / "x.png")
    with open_project(project.folder) as project:
        assert open_linked_photo(project.photo(2)).width == 600


def test_a_moved_folder_goes_on_with_its_project_and_a_copy_does_not(site, tmp_path):
    with open_paths([shutil.copytree(site, tmp_path / "copy")]) as project:
        assert not any(record.source for record in project.photos())
    for _ in range(2):
        moved = site.rename(tmp_path / "2027 site") if site.exists() else tmp_path / "2027 site"
        with open_paths([moved]) as project:
            assert notes(project) == {"a.png": "photo 1", "deck/b.png": "photo 2"}


def test_removing_a_photo_never_touches_its_file(site):
    with open_paths([site]) as project:
        project.remove_photos([2])
        assert (list(notes(project)), (site / "deck" / "b.png").exists()) == (["a.png"], True)
        assert project.photo(project.add_photos(find_photos([site]))[1]).status == "Not analysed"


def test_a_full_disk_is_named_and_the_edit_is_saved_later(site):
    with open_paths([site]) as project:
        document = (reviews := Reviews(project)).read(1)
        noise = SparseMask.from_dense(np.random.default_rng(0).integers(0, 2, (400, 600), np.uint8))
        document.edit("erasing", partial(edits.correct, where=noise, correction=Correction.ERASED))
        with project.database.reading() as sql:
            sql.execute("PRAGMA max_page_count = 1")  # until the file is opened again
        with pytest.raises(ProjectError, match="disk is full"):
            reviews.save(document)
        reviews.save(document)
        assert np.array_equal(stored(project.folder).mask.to_dense(), document.review.mask.to_dense())


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be moved")
def test_saving_goes_on_when_a_drive_is_back(site, tmp_path):
    with open_paths([site]) as project:
        document = (reviews := Reviews(project)).read(1)
        document.edit("note", partial(edits.judge, items=["C1"], note="later"))
        away = project.folder.rename(tmp_path / "unplugged")
        for _ in range(2):
            with pytest.raises(ProjectError):
                reviews.save(document)
        assert not project.folder.exists()
        shutil.copytree(away, project.folder)  # another file by the same name, as after mounting again
        shutil.rmtree(away)
        reviews.save(document)
    with open_paths([site]) as project:
        assert notes(project)["a.png"] == "later"
