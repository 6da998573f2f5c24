import shutil

import numpy as np
import pytest

from cracklab.errors import CrackLabError, ProjectError
from cracklab.imaging.discovery import find_photos
from cracklab.project.location import open_paths, open_project
from cracklab.project.nearby import SeveralProjects
from cracklab.project.store import Project
from cracklab.surfaces.choices import add_drawing, drawing_path
from cracklab.team.moving import move_project
from pictures import save, surface
from projects import stored
from teams import SHAPE, merged, note


def opened(path):
    with open_paths([path]) as project:
        return project.folder


@pytest.mark.parametrize("place", ["photos/CrackLab", "beside", "../above"])
def test_a_moved_project_is_found_from_its_old_place_and_from_its_photos_wherever_they_are_mounted(
    ours, tmp_path, place
):
    with Project(ours) as project:
        add_drawing(project, save(tmp_path / "plan.png", np.zeros((40, 60, 3))))
    note(ours, 1, "seen")
    (job := tmp_path / "share" / "job").mkdir(parents=True)
    shutil.move(ours.parent / "photos", job)
    with Project(ours) as project:
        project.relink(find_photos([job]))
        mark = project.export_mark
    move_project(ours, target := (job / place).resolve())
    assert opened(ours) == opened(job / "photos") == target
    (tmp_path / "share").rename(tmp_path / "mounted")
    with open_paths([tmp_path / "mounted" / "job" / "photos"]) as project:
        assert (len(project.photos()), drawing_path(project, -1).exists(), project.name) == (3, True, "project")
        assert project.export_mark == mark
    assert stored(project.folder).cracks["C1"].note == "seen"
    with pytest.raises(ProjectError, match="was moved to"):
        opened(ours)


def test_a_move_that_fails_or_would_lose_something_changes_nothing(ours, tmp_path):
    def meddle(done):
        note(ours, 1, "meanwhile")

    save(ours / "drawings" / "1.png", np.zeros((4, 6, 3)))
    with pytest.raises(CrackLabError, match="already holds"):
        move_project(ours, ours.parent / "photos")
    with pytest.raises(CrackLabError, match="meanwhile"):
        move_project(ours, tmp_path / "new", meddle)
    (ours / "window.lock").touch()
    with pytest.raises(CrackLabError, match="already open"):
        move_project(ours, tmp_path / "new")
    assert (opened(ours), (tmp_path / "new").exists(), (ours / "drawings" / "1.png").exists()) == (ours, False, True)


def test_private_work_is_not_hidden_by_a_shared_project_until_it_is_merged(ours, tmp_path):
    photos, hidden = ours.parent / "photos", ours.rename(ours.with_name(".hidden"))
    private = opened(photos)
    hidden.rename(ours)
    assert opened(photos) == ours  # nobody has worked in the private one
    with Project(private) as project:
        project.set_element([1], "Pier 2")
    with pytest.raises(SeveralProjects) as several:
        open_project(photos)
    assert all(str(each) in str(several.value) for each in (ours, private))
    merged(ours, private)
    with open_project(photos) as project:
        assert (project.folder, project.photo(1).element) == (ours, "Pier 2")
    shutil.copytree(ours, ours.with_name("copy"))
    with pytest.raises(SeveralProjects, match="copy"):
        opened(photos)


def test_a_project_nearby_gets_no_strange_photos_unasked(ours, home):
    for seed in range(4):
        save(ours.parent / "other" / f"{seed}.png", surface(seed + 10, SHAPE))
    assert opened(ours.parent / "other").is_relative_to(home)
    with pytest.raises(SeveralProjects, match="some photos"):
        opened(ours.parent)
