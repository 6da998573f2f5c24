import numpy as np
import pytest
from msgspec.structs import replace

from cracklab.project.location import open_paths
from cracklab.report.map import folder_names
from cracklab.surfaces.choices import add_drawing
from cracklab.surfaces.elevation import BACKGROUND, Elevation, best_photo_at, gaps_of
from cracklab.surfaces.layout import Placement, Surface
from cracklab.surfaces.plane import area_of, scaling
from pictures import save
from walls import SHAPE, SIZE, THREE_VIEWS, camera, shot, wall

VIEWS = (*THREE_VIEWS, (700, 400, 2, 5, 0, 20))


def placed(picture_id, matrix, size=SIZE):
    return Placement(picture_id, size, tuple(map(tuple, matrix.tolist())))


def surface_of(photos):
    return Surface(1, "Wall", SHAPE[::-1], None, tuple(photos))


SURFACE = surface_of(placed(number, np.linalg.inv(camera(view))) for number, view in enumerate(VIEWS, 1))


@pytest.fixture
def project(tmp_path):
    """Its second photo is a fifth darker than the others."""
    for number, view in enumerate(VIEWS, 1):
        save(tmp_path / f"site/{number}.png", (shot(wall()[0], view) * (0.8 if number == 2 else 1)).astype(np.uint8))
    with open_paths([tmp_path / "site"]) as project:
        yield project


def test_the_elevation_is_the_wall_with_no_step_in_exposure_at_any_level(project):
    elevation, true = Elevation(project, SURFACE), wall()[0][200:680, 200:1600].astype(float)
    whole, coarse = elevation.read_all(), elevation.read(25, 25, 200, 85, 3)
    for picture, expected in ((whole[200:680, 200:1600], true), (coarse, true.reshape(60, 8, 175, 8, 3).mean((1, 3)))):
        assert np.abs(picture * expected.mean() / picture.mean() - expected).mean() < 2
    assert np.abs(elevation.read(900, 300, 1200, 500).astype(int) - whole[300:500, 900:1200]).mean() < 0.05
    assert [best_photo_at(SURFACE, (x, 400)).picture_id for x in (300, 700, 1000, 1200)] == [1, 4, 2, 3]
    assert (best_photo_at(SURFACE, (5, 5)), tuple(whole[5, 5])) == (None, BACKGROUND)


def test_a_missing_photo_leaves_its_place_to_the_others_and_to_the_drawing(project, tmp_path):
    drawing = add_drawing(project, save(tmp_path / "plan.png", np.full((90, 180, 3), (0, 0, 255), np.uint8)))
    (tmp_path / "site/3.png").unlink()
    surface = replace(SURFACE, drawings=(placed(drawing.id, scaling(10), drawing.size),))
    picture = Elevation(project, surface).read_all(1)
    assert (picture[280, 750].tolist(), np.ptp(picture[280, 600])) == ([0, 0, 255], 0)


def test_a_skipped_photo_is_a_gap_and_a_ragged_border_is_none():
    cells = [(column, row) for column in range(3) for row in range(3) if (column, row) != (1, 1)]
    (gap,) = gaps_of(surface_of(placed(1, scaling(1, 700 * x, 500 * y + 30 * (x % 2))) for x, y in cells))
    assert area_of(gap) == pytest.approx(600 * 400, rel=0.02)


def test_no_two_surfaces_share_a_folder():
    assert list(folder_names(["a/b", "A:b", "..", "map.json"]).values()) == ["a_b", "A_b (2)", "_", "map.json (2)"]
