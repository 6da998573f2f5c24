import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cracklab.errors import ModelError, ProjectError
from cracklab.imaging.discovery import find_photos
from cracklab.inference.model_file import open_model, save_model
from cracklab.review import edits
from cracklab.labels.boxes import Box
from cracklab.labels.history import Gesture, History
from cracklab.review.layers import Correction
from cracklab.labels.shapes import stroke
from cracklab.project import models
from cracklab.project.location import open_paths, open_project
from cracklab.project.reviewing import adopt_prediction, open_document, open_linked_photo
from cracklab.project.store import Project
from pictures import cracked, line_mask, prediction, save

FIXTURES = Path(__file__).parents[1] / "fixtures"


def analysed(project, photo_id=1):
    document = open_document(project, record := project.photo(photo_id), photo := open_linked_photo(record))
    adopt_prediction(document, record, photo, prediction(line_mask([(20, 100), (580, 120)], [(20, 200), (300, 200)])))
    edits.set_note(document.review, "C1", f"photo {photo_id}")
    document.review.settle()
    project.save(document)
    return document


@pytest.fixture
def site(tmp_path):
    for seed, name in enumerate(("a.png", "deck/b.png")):
        save(tmp_path / "site" / name, cracked(seed)[0])
    with open_paths([tmp_path / "site"]) as project:
        analysed(project, 1)
        analysed(project, 2)
    return tmp_path / "site"


def notes(project):
    return {record.name: project.load(record.id).review.cracks["C1"].tag.note for record in project.photos()}


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork, to start 200 processes in seconds")
def test_200_kills_lose_nothing_that_was_shown_as_saved(tmp_path):
    program = Path(__file__).parents[1] / "killing.py"
    result = subprocess.run([sys.executable, program, tmp_path], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert result.stdout.startswith("200 kills")


POINT = st.tuples(st.integers(0, 600), st.integers(0, 400))
STEP = st.tuples(
    st.sampled_from(["paint", "erase", "box", "delete", "gauge", "undo", "undo", "redo", "reopen"]), POINT, POINT
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=20)
@given(steps=st.lists(STEP, min_size=4, max_size=12))
def test_any_edits_undo_to_the_start_across_reopening(site, tmp_path, steps):
    with Project(tmp_path / os.urandom(8).hex(), create=True) as project:
        project.add_photos(find_photos([site]))
        document, history = analysed(project), History()
        start = document.review.shown.to_dense(), document.review.marks
        for name, first, second in [*steps, *[("undo", None, None)] * len(steps)]:
            review, gesture = document.review, Gesture(document.review)
            if name in ("undo", "redo"):
                getattr(history, name)(review)
            elif name == "reopen":
                document = project.load(1)
            else:
                for patch in stroke(first, second, 7) if name in ("paint", "erase") else ():
                    review.correct(patch, Correction.CRACK if name == "paint" else Correction.NOT_CRACK)
                if name == "box":
                    edits.add_box(review, Box(*first, first[0] + 20, first[1] + 20))
                for crack in list(review.cracks)[:1] if name in ("delete", "gauge") else ():
                    edits.delete(review, [crack]) if name == "delete" else edits.set_gauge(review, crack, 0.3)
                if step := gesture.finish(name):
                    history.record(step)
            project.save(document)
            stored = project.load(1).review
            assert stored.marks == document.review.marks == review.marks
            assert np.array_equal(stored.shown.to_dense(), review.shown.to_dense())
        assert stored.marks == start[1]
        assert np.array_equal(stored.shown.to_dense(), start[0])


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
        assert project.load(project.add_photos(find_photos([site]))[1]) is None


def test_a_full_disk_is_named_and_the_edit_is_saved_later(site):
    with open_paths([site]) as project:
        document = project.load(1)
        document.review.corrections.write(0, 0, np.random.default_rng(0).integers(0, 3, (400, 600), np.uint8))
        document.review.settle()
        with project.database.reading() as sql:
            sql.execute("PRAGMA max_page_count = 1")  # until the file is opened again
        with pytest.raises(ProjectError, match="disk is full"):
            project.save(document)
        project.save(document)
        assert np.array_equal(project.load(1).review.mask.to_dense(), document.review.mask.to_dense())


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be moved")
def test_saving_goes_on_when_a_drive_is_back(site, tmp_path):
    with open_paths([site]) as project:
        edits.set_note((document := project.load(1)).review, "C1", "later")
        away = project.folder.rename(tmp_path / "unplugged")
        for _ in range(2):
            with pytest.raises(ProjectError):
                project.save(document)
        assert not project.folder.exists()
        shutil.copytree(away, project.folder)  # another file by the same name, as after mounting again
        project.save(document)
    with open_paths([site]) as project:
        assert notes(project)["a.png"] == "later"


def test_models_are_shared_as_one_file_and_names_are_never_reused(site):
    with open_paths([site]) as project:
        name = models.import_model(project, FIXTURES / "format-1.safetensors")
        assert name == models.import_model(project, FIXTURES / "format-1.safetensors") == "imported-1"
        models.use_model(project, name)
        assert [models.active_name(project, role) for role in models.ROLES] == [name, "fast"]
        with pytest.raises(ModelError, match="in use"):
            models.remove_model(project, name)
        models.use_model(project, "fast")
        models.remove_model(project, name)
        assert (name in models.history(project), models.next_model_path(project).stem) == (False, "tuned-2")


def test_a_damaged_model_is_refused_and_left_alone(tmp_path):
    whole = (FIXTURES / "format-1.safetensors").read_bytes()
    for content in (whole[:-100], whole.replace(b'threshold\\": 0.5', b'threshold\\": 5e9')):
        (tmp_path / "m").write_bytes(content)
        with pytest.raises(ModelError, match="damaged"):
            open_model(tmp_path / "m")
        assert (tmp_path / "m").read_bytes() == content


def test_a_model_that_was_judged_on_boxes_alone_takes_over_only_the_boxes(site):
    fast = open_model()
    with open_paths([site]) as project:
        save_model(
            path := models.next_model_path(project), replace(fast.card, scores={"box_ap50": 0.6}), fast.weights()
        )
        models.promote(project, path)
        assert [models.active_name(project, role) for role in models.ROLES] == ["fast", "tuned-1"]
