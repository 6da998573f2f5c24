from pathlib import Path

import cv2
import ezdxf
import numpy as np
import pytest

from area_sets import HOLED
from label_sets import SHAPE
from report_sites import csv_rows, lone_photos, placed_wall, with_areas


def test_the_drawing_is_in_millimetres_with_y_up(cracklab, copy_of):
    copy_of(lone_photos)
    outcome = cracklab("export", "p", "--format", "dxf", "--out", "out/r.dxf")
    assert (outcome.status, "plain.jpg: it has no scale" in outcome.err) == (1, True)
    drawing = ezdxf.readfile("out/r.dxf")
    assert (drawing.units, drawing.audit().has_errors) == (ezdxf.units.MM, False)
    ortho, pier = drawing.modelspace().query("LWPOLYLINE")
    ends = sorted(np.array(ortho.get_points("xy"))[[0, -1]].tolist())
    np.testing.assert_allclose(ends, [(100, 300), (500, 100)], atol=4)
    assert (ortho.closed, ortho.dxf.layer, pier.dxf.layer) == (False, "CRACKS 4 over 0.4 mm", "CRACKS 4 over 0.4 mm")
    assert all(Path("out", image.image_def.dxf.filename).is_file() for image in drawing.modelspace().query("IMAGE"))
    assert "C1 w=0.65 mm" in [text.dxf.text for text in drawing.modelspace().query("TEXT")]


def test_the_drawing_has_closed_outlines_of_the_right_size_on_a_layer_for_each_class(cracklab, copy_of):
    copy_of(with_areas)
    cracklab("export", "p", "--format", "dxf", "--out", "r.dxf")
    drawing = ezdxf.readfile("r.dxf")
    rings = [each for each in drawing.modelspace().query("LWPOLYLINE") if each.closed]
    assert [each.dxf.layer.split()[0] for each in rings] == ["AREAS", "AREAS", "SUGGESTED", "AREAS"]
    outer, hole, *_ = (cv2.contourArea(np.array(each.get_points("xy"), np.float32)) for each in rings)
    assert outer - hole == pytest.approx(4 * HOLED.sum(), rel=0.01)
    assert drawing.modelspace().query("POINT")[0].dxf.location.y == pytest.approx(2 * (SHAPE[0] - 20.5))
    assert not drawing.audit().has_errors


def test_the_drawing_shows_the_wall_once(cracklab, copy_of):
    copy_of(placed_wall)
    assert cracklab("export", "p", "--format", "dxf", "--out", "r.dxf").status == 0
    length = sum(float(row["Length (mm)"] or 0) for row in csv_rows("r.csv"))
    space = ezdxf.readfile("r.dxf").modelspace()
    lines = [np.array(each.get_points("xy")) for each in space.query('LWPOLYLINE[layer ? "CRACKS.*"]')]
    assert sum(np.hypot(*np.diff(line, axis=0).T).sum() for line in lines) == pytest.approx(length, rel=0.03)
    assert (len(space.query("IMAGE")), len(space.query('LWPOLYLINE[layer == "PHOTO OUTLINES"]'))) == (1, 3)
