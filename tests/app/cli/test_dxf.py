from pathlib import Path

import cv2
import ezdxf
import numpy as np
import pytest
from ezdxf.colors import RGB
from PIL import Image

from area_sets import ACTION, HOLED, OWN
from cracklab.measure.units import Unit
from cracklab.profile import Paper
from cracklab.project.details import Details, save_details
from cracklab.project.store import Project
from cracklab.review import edits
from label_sets import SHAPE
from projects import editing
from report_sites import NOTE, csv_rows, lone_photos, placed_wall, two_visits, with_areas


def read(path="r.dxf"):
    drawing = ezdxf.readfile(path)
    audit = drawing.audit()
    assert (audit.errors, audit.fixes) == ([], [])
    assert max(map(len, Path(path).read_bytes().splitlines())) <= 255
    return drawing


def facts(reference):
    return {each.dxf.tag: each.plain_text().replace("\u200c", "") for each in reference.attribs}


def parts(reference, kind):
    return [each for each in reference.virtual_entities() if each.dxftype() == kind]


def points(line):
    return np.array(line.get_points("xy"))


def texts(layout):
    return [each.plain_text().replace("\u200c", "") for each in layout.query("TEXT")]


def test_a_crack_is_one_block_in_millimetres_with_y_up(cracklab, copy_of):
    copy_of(lone_photos)
    outcome = cracklab("export", "p", "--format", "dxf", "--out", "out/r.dxf")
    assert (outcome.status, "plain.jpg: it has no scale" in outcome.err) == (1, True)
    space = (drawing := read("out/r.dxf")).modelspace()
    ortho, pier = space.query("INSERT")
    (line,), (leader,), (label,) = (parts(ortho, kind) for kind in ("LWPOLYLINE", "LEADER", "MTEXT"))
    np.testing.assert_allclose(sorted(points(line)[[0, -1]].tolist()), [(100, 300), (500, 100)], atol=4)
    assert (drawing.units, line.closed) == (ezdxf.units.MM, False)
    assert {line.dxf.layer, pier.dxf.layer} == {"CRACKS 4 over 0.4 mm"}
    x, y, _ = leader.vertices[0]
    assert (y, label.text[:5]) == (pytest.approx(350 - x / 2, abs=3), f"{facts(ortho)['ID']}? (")
    assert [facts(pier)[tag] for tag in ("CLASS", "LENGTH", "WIDTH", "NOTE")] == ["crack", "45 mm", "0.65 mm", NOTE]
    assert [each.dxf.tag for each in pier.block().attdefs()] == list(facts(pier))
    for image in space.query("IMAGE"):
        assert Image.open(Path("out", image.image_def.dxf.filename)).size == image.dxf.image_size.vec2
    ends = points(parts(pier, "LWPOLYLINE")[0])[[0, -1]] - image.dxf.insert.vec2
    np.testing.assert_allclose(sorted(ends.tolist()), [(10, 30), (50, 10)], atol=0.4)

    _, first, second = map(drawing.layouts.get, drawing.layout_names_in_taborder())
    assert {"Bridge $5 [north]", "@city", "deck: deck/map.tif", "1:2 on A3", "1 of 2", "DRAFT"} <= set(texts(first))
    assert {"5:1 on A3", "10 mm", "Crack, over 0.4 mm (1)"} <= set(texts(second))


def test_odd_text_stays_text_and_a_sheet_in_inches_has_its_true_scale(cracklab, copy_of):
    copy_of(lone_photos)
    note = "{\\P} %%c ^J \\U+0041 裂缝 100% ^" * 70
    with editing("p", 4) as pier:
        pier.edit("note", lambda review: edits.judge(review, ["C1"], note=note, cause="a\n  0\nEOF"))
    with Project(Path("p")) as project:
        save_details(project, Details({"Client": note, "Firm": "%%uA^"}, unit=Unit.INCH, paper=Paper.LETTER))
    cracklab("export", "p", "--format", "dxf", "--out", "r.dxf")
    said = facts((drawing := read()).modelspace().query("INSERT")[1])
    assert ("".join(text for tag, text in said.items() if tag.startswith("NOTE")), said["CAUSE"]) == (note, "a   0 EOF")
    sheet = drawing.layouts.get(drawing.layout_names_in_taborder()[1])
    viewport = sheet.viewports()[1].dxf
    assert (sheet.dxf.paper_width, viewport.view_height / viewport.height) == pytest.approx((17 * 25.4, 2))
    assert {"%%uA^", "1:2 on ANSI B"} <= set(texts(sheet))


def test_areas_are_hatched_around_their_holes_in_colours_that_show_on_dark_and_light(cracklab, copy_of):
    copy_of(with_areas)
    cracklab("export", "p", "--format", "dxf", "--out", "r.dxf")
    spall, suggestion, painted, marker = (drawing := read()).modelspace().query('INSERT[layer !? "CRACKS.*"]')
    kinds = [each.dxf.layer.split()[0] for each in (spall, suggestion, painted, marker)]
    assert kinds == ["AREAS", "SUGGESTED", "AREAS", "MARKERS"]
    (hatch,), rings = parts(spall, "HATCH"), parts(spall, "LWPOLYLINE")
    outer, hole = (cv2.contourArea(np.float32(points(each))) for each in rings)
    assert (outer - hole, len(hatch.paths)) == (pytest.approx(4 * HOLED.sum(), rel=0.01), 2)
    assert (hatch.dxf.solid_fill, hatch.dxf.hatch_style, rings[0].closed) == (0, 0, True)
    assert (facts(spall)["SEVERITY"], facts(spall)["ACTION"], facts(painted)["CLASS"]) == ("severe", ACTION, OWN)
    place = parts(marker, "POINT")[0].dxf.location - drawing.modelspace().query("IMAGE")[1].dxf.insert
    assert (place.x, place.y) == pytest.approx((2 * 140.5, 2 * (SHAPE[0] - 20.5)))
    for layer in (each for each in drawing.layers if each.rgb):
        luminance = (((np.array(RGB(*layer.rgb)) / 255 + 0.055) / 1.055) ** 2.4) @ (0.2126, 0.7152, 0.0722)
        assert min(1.05 / (luminance + 0.05), (luminance + 0.05) / 0.07) >= 3, layer.dxf.name


def test_the_drawing_shows_the_wall_once_and_all_of_it_on_its_sheet(cracklab, copy_of):
    copy_of(placed_wall)
    assert cracklab("export", "p", "--format", "dxf", "--out", "r.dxf").status == 0
    rows, space = csv_rows("r.csv"), (drawing := read()).modelspace()
    defects = {facts(each)["ID"]: each for each in space.query("INSERT")}
    assert sorted(defects) == sorted(row["Defect id"] for row in rows)
    (image,) = space.query("IMAGE")
    width, height = np.multiply(image.dxf.image_size.vec2, image.dxf.u_pixel.x)
    for row in (row for row in rows if row["Crack"]):
        lines = map(points, parts(own := defects[row["Defect id"]], "LWPOLYLINE"))
        length = sum(np.hypot(*np.diff(line, axis=0).T).sum() for line in lines)
        assert length == pytest.approx(float(row["Length (mm)"]), rel=0.03)
        widest = float(row["From left (mm)"]), height - float(row["From top (mm)"])
        assert tuple(parts(own, "LEADER")[0].vertices[0])[:2] == pytest.approx(widest, abs=1)
    assert len(space.query('LWPOLYLINE[layer == "PHOTO OUTLINES"]')) == 3
    assert not space.query('LWPOLYLINE[layer ? "(CRACKS|AREAS).*"]'), "the legend must not pass for defects"
    (name,) = drawing.layout_names_in_taborder()[1:]
    _, viewport = drawing.layouts.get(name).viewports()
    left, bottom, right, top = viewport.get_modelspace_limits()
    assert (max(left, bottom) < 0, right > width, top > height) == (True, True, True)
    assert f"1:{1 / viewport.get_scale():g} on A3" in texts(drawing.layouts.get(name))


def test_a_later_visit_shows_what_is_new(cracklab, copy_of):
    copy_of(two_visits)
    cracklab("export", "p", "--format", "dxf", "--out", "r.dxf")
    found = {
        facts(each)["CHANGE"]: "NEW STRETCHES" in {line.dxf.layer for line in parts(each, "LWPOLYLINE")}
        for each in read().modelspace().query("INSERT")
    }
    assert (set(found), found["new"], found["unchanged"]) == ({"new", "unchanged", "wider (proposed)"}, True, False)
