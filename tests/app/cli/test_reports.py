import csv
import json
from pathlib import Path

import ezdxf
import numpy as np
import openpyxl
import pypdf
import pytest
from PIL import Image

from cracklab.errors import Cancelled
from cracklab.exporting import export, exportable
from cracklab.formats import Format
from cracklab.project.details import Details, save_details
from cracklab.project.reviews import Reviews
from cracklab.project.store import Project
from cracklab.report.job import ExportJob
from cracklab.review import edits
from pictures import gauge, geotiff, line_mask, save, with_line
from projects import editing

NAME, NOTE = "=1+1 #x <b> é", "#panic() *x* <b> %%d Трещина"
LINE = np.linspace((100, 100), (500, 400 - 100), 448)


@pytest.fixture
def job(cracklab):
    """An approved photo at 0.1 mm/px, an unreviewed GeoTIFF at 1 mm/px, one with no scale, and a broken file."""
    mask = line_mask(LINE[[0, -1]], thickness=5)
    save(Path(f"site/pier/{NAME}.jpg"), with_line(LINE, 5))
    geotiff(Path("site/deck/map.tif"), with_line(LINE, 5, seed=2))  # each of another wall, or they would count once
    exif = Image.Exif()
    exif.get_ifd(0x8825).update({1: "S", 2: (33.0, 30.0, 0.0), 3: "W", 4: (70.0, 15.0, 0.0)})
    Image.fromarray(with_line(LINE, 5, seed=3)).save("site/deck/plain.jpg", exif=exif)
    Path("site/deck/broken.jpg").write_bytes(b"")
    for stem in (NAME, "map", "plain"):
        save(Path(f"masks/{stem}.png"), mask)
    cracklab("import", "p", "site", "--labels", "masks")
    assert cracklab("import", "p", f"site/pier/{NAME}.jpg", "--mm-per-px", "0,1", "--element", "Pier 2").status == 0
    with Project(Path("p")) as project:
        save_details(project, Details({"Structure": "Bridge $5 [north]", "Client": "@city"}))
    with editing("p", 2) as ortho:
        ortho.reopen()
    with editing("p", 4) as pier:
        pier.edit("note", lambda review: edits.judge(review, ["C1"], note=NOTE))
        pier.edit("reading", lambda review: gauge(review, "C1", 0.65))


def test_the_registers_agree_and_keep_text_as_text(cracklab, job):
    assert "3 photos (1 not approved)" in cracklab("export", "p", "--format", "csv", "--out", "r.csv").out
    cracklab("export", "p", "--format", "xlsx", "--out", "r.xlsx")
    ortho, plain, pier = csv.DictReader(Path("r.csv").read_text("utf-8-sig").splitlines())
    assert (ortho["Reviewed"], plain["Reviewed"], plain["Length (mm)"], pier["Element"]) == ("no", "yes", "", "Pier 2")
    assert [float(row["Length (mm)"]) for row in (ortho, pier)] == pytest.approx([452, 45.2], rel=0.01)
    assert float(pier["Max. width (mm)"]) == pytest.approx(0.5, abs=0.04)
    assert (pier["Gauge reading (mm)"], pier["Class (EN 1992-1-1)"]) == ("0.65", "over 0.4 mm")
    assert pier["All gauge readings"].startswith("0.65 mm at x ")
    assert (pier["Length (mm), over 0.4 mm"], pier["Length (mm), up to 0.2 mm"]) == (pier["Length (mm)"], "")
    assert (ortho["Widest point checked"], pier["Widest point checked"]) == ("no", "yes")
    book = openpyxl.load_workbook("r.xlsx")
    header, *rows = book["Cracks"].values
    assert list(header) == list(pier)
    assert (rows[2][1], rows[2][4], rows[2][header.index("Note")]) == (
        f"pier/{NAME}.jpg",
        float(pier["Length (mm)"]),
        NOTE,
    )
    assert not any(cell.data_type == "f" for page in book for row in page for cell in row)
    assert list(book["Not reported"].values)[1][0] == "deck/broken.jpg"

    cracklab("export", "p", "--format", "csv", "--out", "r.csv", "--unit", "in", "--table", "BRE 251", "--approved")
    _, pier = csv.DictReader(Path("r.csv").read_text("utf-8-sig").splitlines())
    assert (float(pier["Length (in)"]), pier["Class (BRE 251)"][:10]) == (pytest.approx(1.78, abs=0.02), "Category 1")


def test_the_pdf_says_what_was_found_and_what_was_not_reviewed(cracklab, job):
    assert cracklab("export", "p", "--format", "pdf", "--out", "r.pdf").status == 0
    pages = [" ".join(page.extract_text().replace("\u200b", "").split()) for page in pypdf.PdfReader("r.pdf").pages]
    text = " ".join(pages)
    for expected in (
        "Bridge $5 [north]",
        "@city",
        NAME,
        NOTE,
        "counted more than once",
        "0.65 mm wide by gauge",
        "Length in the class",
        "not reviewed",
    ):
        assert expected in text
    assert pages[1].index("map.tif") < pages[1].index(NAME) < pages[1].index("plain.jpg"), "the worst come first"
    assert all(each in pages[-1] for each in ("broken.jpg", "smallest resolvable", "georeference in 1 photo"))


def test_the_drawing_is_in_millimetres_with_y_up(cracklab, job):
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


def test_geojson_has_centrelines_and_camera_positions(cracklab, job):
    assert "neither a georeference nor a GPS" in cracklab("export", "p", "--format", "geojson", "--out", "r.json").err
    crack, photo = json.loads(Path("r.json").read_bytes())["features"]
    assert crack["properties"]["Crack"] == "C1"
    np.testing.assert_allclose(crack["geometry"]["coordinates"][0][0], (9, 49.6525), atol=1e-3)
    assert photo["geometry"] == {"type": "Point", "coordinates": [-70.25, -33.5]}


def test_annotated_photos_show_the_crack(cracklab, job):
    cracklab("export", "p", "--format", "annotated", "--out", "out")
    red, green, blue = np.asarray(Image.open("out/deck/plain.annotated.jpg")).astype(int)[150, 200]
    assert min(green, blue) - red > 80


@pytest.mark.parametrize("form", Format)
def test_a_cancelled_export_leaves_nothing(job, tmp_path, form):
    def cancel(record, error):
        raise Cancelled

    (tmp_path / "out").mkdir()
    with Project(Path("p")) as project, pytest.raises(Cancelled):
        export(
            ExportJob(Reviews(project), exportable(project, approved_only=False), Details(), cancel),
            form,
            tmp_path / "out" / "r",
        )
    assert list((tmp_path / "out").iterdir()) == []


def test_a_file_that_is_open_in_excel_is_named_and_kept(cracklab, job, monkeypatch):
    def refuse(self, target):
        raise PermissionError(13, "Access is denied")

    Path("r.xlsx").write_text("old")
    monkeypatch.setattr(Path, "replace", refuse)
    outcome = cracklab("export", "p", "--format", "xlsx", "--out", "r.xlsx")
    assert (outcome.status, "r.xlsx is open in another program" in outcome.err) == (2, True)
    assert (Path("r.xlsx").read_text(), list(Path().glob(".*part*"))) == ("old", [])


def test_the_targets_fit_one_page(cracklab):
    cracklab("target", "--out", "t.pdf")
    (page,) = pypdf.PdfReader("t.pdf").pages
    assert "Print at 100%" in page.extract_text()
