import pytest

from cracklab.imaging.discovery import find_photos
from cracklab.project.reviews import Reviews
from cracklab.project.store import Project
from pictures import cracked, save


@pytest.fixture
def reviews(tmp_path):
    """Of a project with three photos that are not analysed yet."""
    with Project(tmp_path / "p", create=True) as project:
        project.add_photos(find_photos([save(tmp_path / "site" / f"{name}.png", cracked()[0]) for name in "abc"]))
        yield Reviews(project)
