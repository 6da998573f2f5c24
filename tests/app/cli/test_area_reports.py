import csv
import json
from pathlib import Path

import cv2
import ezdxf
import numpy as np
import openpyxl
import pypdf
import pytest
from PIL import Image

from area_sets import ACTION, HOLED, NOTE, OWN, PATCH, make_project
from label_sets import PHOTO, SHAPE, SPALL, write_files
from pictures import geotiff


@pytest.fixture
def export(cracklab):
    """Photos a and c are at 2 mm/px, and b has no scale."""
    make_project(cracklab)
    cracklab("import", "p", "data/images/a.png", "data/images/c.png", "--mm-per-px", "2", "--element", "Pier")
    return lambda form, *options: cracklab("export", "p", "--format", form, "--out", f"r.{form}", *options)


def rows_of(sheet):
    header, *rows = sheet.values
    return [dict(zip(header, row, strict=True)) for row in rows]


def test_the_registers_keep_pixels_and_suggestions_out_of_real_quantities(export):
    export("xlsx")
    book = openpyxl.load_workbook("r.xlsx")
    total = rows_of(book["Area totals"])[0]
    assert (total["Element"], total["Defect"], total["Areas"], total["Suggested areas"]) == (
        "All elements",
        "spalling",
        2,
        1,
    )
    assert (total["Area (m²)"], total["Area with no scale (px²)"]) == (pytest.approx(HOLED.sum() * 4e-6), SPALL.sum())
    _, spall, suggestion, painted, marker = rows_of(book["Areas"])
    assert (spall["Severity"], spall["Action"], spall["Note"]) == ("severe", ACTION, NOTE)
    assert (painted["Defect"], painted["Extent, long (mm)"], painted["Extent, short (mm)"]) == (OWN, 40, 20)
    assert (suggestion["Reviewed"], marker["Recorded as"], marker["Area (mm²)"]) == ("no", "marker", None)
    assert not any(cell.data_type == "f" for page in book for row in page for cell in row)
    only_areas = rows_of(book["Photos"])[0]
    assert (only_areas["Status"], only_areas["Cracks"]) == ("Areas approved, cracks not analysed", None)

    export("csv", "--unit", "in", "--approved")
    _, crack, spall = csv.DictReader(Path("r.csv").read_text("utf-8-sig").splitlines())
    assert (crack["Crack"], crack["Defect"], spall["Crack"], spall["Action"]) == ("C1", "crack", "", f"'{ACTION}")
    assert float(spall["Area (in²)"]) == pytest.approx(HOLED.sum() * 4 / 25.4**2, abs=0.001)


def test_the_pdf_lists_areas_and_calls_no_unanalysed_photo_sound(export):
    assert export("pdf").status == 0
    text = " ".join(
        " ".join(page.extract_text() for page in pypdf.PdfReader("r.pdf").pages).replace("\u200b", "").split()
    )
    total = f"{HOLED.sum() * 0.04:.1f} cm² and {SPALL.sum():,} px²"
    for expected in (total, ACTION, NOTE, "#x", "b.png Cracks not analysed", "no engineer has accepted: 1"):
        assert expected in text
    assert "0 cracks" not in text


def test_the_drawing_has_closed_outlines_of_the_right_size_on_a_layer_for_each_class(export):
    export("dxf")
    drawing = ezdxf.readfile("r.dxf")
    rings = [each for each in drawing.modelspace().query("LWPOLYLINE") if each.closed]
    assert [each.dxf.layer.split()[0] for each in rings] == ["AREAS", "AREAS", "SUGGESTED", "AREAS"]
    outer, hole, *_ = (cv2.contourArea(np.array(each.get_points("xy"), np.float32)) for each in rings)
    assert outer - hole == pytest.approx(4 * HOLED.sum(), rel=0.01)
    assert drawing.modelspace().query("POINT")[0].dxf.location.y == pytest.approx(2 * (SHAPE[0] - 20.5))
    assert not drawing.audit().has_errors


def test_annotated_photos_tint_areas_and_have_a_legend(export):
    export("annotated")
    picture = np.asarray(Image.open("r.annotated/images/a.annotated.jpg")).astype(int)
    redness = picture[..., 0] - picture[..., 1]
    assert redness[98, 78] > redness[98, 90] + 15, "its hole is not tinted"
    assert len(picture) > SHAPE[0]


def test_geojson_has_polygons_with_holes_that_turn_the_right_way(cracklab):
    geotiff(Path("data/images/a.tif"), np.asarray(PHOTO))
    write_files(Path("data"), {"areas/spalling/a.png": HOLED | PATCH})
    cracklab("import", "p", "data", "--labels", "data")
    cracklab("export", "p", "--format", "geojson", "--out", "r.json")
    features = json.loads(Path("r.json").read_bytes())["features"]
    sizes = sorted(each["properties"]["Area (mm²)"] for each in features)
    assert sizes == pytest.approx([PATCH.sum(), HOLED.sum()], rel=0.002), "UTM shrinks each side by 0.04%"
    rings = max((each["geometry"]["coordinates"][0] for each in features), key=len)
    turns = [cv2.contourArea((np.subtract(ring, ring[0]) * 1e8).astype(np.float32), oriented=True) for ring in rings]
    assert (np.sign(turns).tolist(), rings[0][0]) == ([1, -1], rings[0][-1])
