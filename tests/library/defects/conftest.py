import shutil

import pytest

from cracklab.project.reviews import Reviews
from cracklab.project.store import Project
from walls import inventory, wall_project


@pytest.fixture(scope="session")
def placed_wall(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wall")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CRACKLAB_HOME", str(folder / "home"))
        with (reviews := wall_project(folder / "pier")).project as project:
            inventory(reviews)
    return project.folder


@pytest.fixture
def reviews(placed_wall, tmp_path):
    """Three views of a wall, placed and counted once already."""
    with Project(shutil.copytree(placed_wall, tmp_path / "project")) as project:
        yield Reviews(project)
