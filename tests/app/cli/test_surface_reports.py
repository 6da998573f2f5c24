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
from cracklab.report.job import PLACING, STITCHING, ExportJob
from cracklab.surfaces.layout import load_layout
from cracklab.surfaces.plane import mapped
from pictures import geotiff, save
from walls import camera, shot, wall

VIEWS = {"1": (500, 450, 1, 0, 0, 0), "2": (900, 430, 1, -6, 5, -2), "3": (1300, 460, 1, 0, -7, 0)}
LENGTH = sum(np.hypot(*np.diff(line, axis=0).T).sum() for line in wall()[2])


@pytest.fixture
def site(cracklab):
    """Three views of a wall with two cracks and a spall. The first is a GeoTIFF at 1 mm/px."""
    rgb, mask, _ = wall()
    spall = np.pad(np.ones((60, 100), bool), ((220, 620), (650, 1050)))
    for name, view in VIEWS.items():
        geotiff(Path("site/1.tif"), shot(rgb, view)) if name == "1" else save(Path(f"site/{name}.png"), shot(rgb, view))
        save(Path(f"labels/masks/{name}.png"), shot(mask, view))
        save(Path(f"labels/areas/spalling/{name}.png"), shot(spall, view))
    assert cracklab("import", "p", "site", "--labels", "labels").status == 0


def rows_of(sheet):
    header, *rows = sheet.values
    return [dict(zip(header, row, strict=True)) for row in rows]


def test_every_report_counts_the_wall_once(cracklab, site):
    assert cracklab("export", "p", "--format", "coco", "--out", "coco").status == 0
    with Project(Path("p")) as project:
        assert not load_layout(project).surfaces, "labels need no placing"
    for form in ("csv", "xlsx", "pdf", "dxf", "geojson"):
        assert cracklab("export", "p", "--format", form, "--out", f"r.{form}").status == 0
    rows = list(csv.DictReader(Path("r.csv").read_text("utf-8-sig").splitlines()))
    (spall,) = (row for row in rows if not row["Crack"])
    short, long = sorted((row for row in rows if row["Crack"]), key=lambda row: float(row["Length (mm)"]))
    length = float(short["Length (mm)"]) + float(long["Length (mm)"])
    assert (length, float(spall["Area (mm²)"])) == pytest.approx((LENGTH, 6000), rel=0.04)
    assert long["Seen in"].startswith(f"{long['Photo']}: {long['Crack']}; ")
    assert (long["Seen in"].count(";"), list(long)[-1]) == (2, "Seen in")

    book = openpyxl.load_workbook("r.xlsx")
    (surface,), (areas,) = rows_of(book["Surfaces"]), rows_of(book["Area totals"])
    assert (surface["Total length (mm)"], areas["Areas"]) == (pytest.approx(length, abs=0.2), 1)
    assert {(row["Surface"], row["Totals may be added up"][:2]) for row in rows_of(book["Photos"])} == {
        (surface["Surface"], "no")
    }

    pages = [" ".join(page.extract_text().replace("\u200b", "").split()) for page in pypdf.PdfReader("r.pdf").pages]
    assert f"Cracks 2 Total length {length / 1000:.2f} m" in pages[0]
    assert any(long["Seen in"] in page and spall["Defect id"] in page for page in pages)
    assert " ".join(pages).count(f"= {long['Defect id']}") == 3

    space = ezdxf.readfile("r.dxf").modelspace()
    lines = [np.array(each.get_points("xy")) for each in space.query('LWPOLYLINE[layer ? "CRACKS.*"]')]
    assert sum(np.hypot(*np.diff(line, axis=0).T).sum() for line in lines) == pytest.approx(length, rel=0.03)
    assert (len(space.query("IMAGE")), len(space.query('LWPOLYLINE[layer == "PHOTO OUTLINES"]'))) == (1, 3)

    features = {
        each["properties"]["Defect id"]: each for each in json.loads(Path("r.geojson").read_bytes())["features"]
    }
    assert set(features) == {row["Defect id"] for row in rows}
    longitudes = np.concatenate(features[long["Defect id"]]["geometry"]["coordinates"])[:, 0]
    assert np.ptp(longitudes) * 72.2e6 == pytest.approx(np.ptp(wall()[2][0][:, 0]), rel=0.02)  # mm in a degree there


def test_a_defect_outlives_the_file_of_its_best_view(cracklab, site):
    def longest(status):
        assert cracklab("export", "p", "--format", "csv", "--out", "r.csv").status == status
        rows = csv.DictReader(Path("r.csv").read_text("utf-8-sig").splitlines())
        return max(rows, key=lambda row: float(row["Length (px)"] or 0))

    Path("site", gone := longest(0)["Photo"]).unlink()
    after = longest(1)
    assert (gone in after["Seen in"], float(after["Length (px)"]) > 500) == (False, True)


@pytest.mark.parametrize("stage", [PLACING, STITCHING])
def test_an_export_can_be_cancelled_outside_its_photos(site, stage):
    def cancel(title, done):
        if title == stage:
            raise Cancelled

    with Project(Path("p")) as project:
        job = ExportJob(
            Reviews(project), exportable(project, approved_only=False), Details(), lambda *_: None, on_stage=cancel
        )
        with pytest.raises(Cancelled):
            export(job, Format.DXF, Path("r.dxf"))
    assert not list(Path().glob("r*"))


def test_map_analyses_and_places_a_project_and_accounts_for_every_photo(cracklab):
    for name, view in VIEWS.items():
        save(Path(f"site/{name}.png"), shot(wall()[0], view))
    save(Path("site/other.png"), shot(wall(5)[0], VIEWS["1"]))
    Path("site/broken.jpg").write_bytes(b"")
    cracklab("import", "p", "site")
    with Project(Path("p")) as project:
        save_details(project, Details({"Inspection date": "2026-05-04"}))
    outcome = cracklab("map", "p", "--out", "out")
    assert (outcome.status, outcome.err.count("broken.jpg")) == (1, 1)
    found = json.loads(Path("out/map.json").read_bytes())
    (surface,), (alone,), (broken,) = found["surfaces"], found["alone"], found["not_reported"]
    assert (alone["path"], bool(alone["reason"]), broken["path"]) == ("other.png", True, "broken.jpg")
    (visit,) = surface["visits"]
    assert (visit["date"], visit["length_px"]) == ("2026-05-04", pytest.approx(LENGTH, rel=0.1))
    assert Image.open(Path("out", visit["picture"])).width == surface["size"][0]
    places = [
        mapped(np.array(each["to_surface"]) @ camera(VIEWS[each["path"][0]]), np.array([(900, 450)]))
        for each in surface["photos"]
    ]
    assert (np.ptp(places, axis=0).max() < 2, surface["mm_per_px"]) == (True, None)
    assert max(len({seen["photo"] for seen in each["seen_in"]}) for each in surface["defects"]) == 3

    Path("out/map.json").write_text("mine")
    assert (cracklab("map", "p", "--out", "out").status, Path("out/map.json").read_text()) == (2, "mine")
