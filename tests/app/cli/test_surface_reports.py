import json
from pathlib import Path

import numpy as np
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
from pictures import save
from report_sites import LENGTH, VIEWS, csv_rows, one_wall, placed_wall
from report_texts import pdf_pages, report_text
from walls import camera, shot, wall


@pytest.fixture
def site(copy_of):
    copy_of(one_wall)


def test_labels_need_no_placing(cracklab, site):
    assert cracklab("export", "p", "--format", "coco", "--out", "coco").status == 0
    with Project(Path("p")) as project:
        assert not load_layout(project).surfaces


def test_the_pdf_counts_the_wall_once(cracklab, copy_of):
    copy_of(placed_wall)
    assert cracklab("export", "p", "--format", "pdf", "--out", "r.pdf").status == 0
    rows = csv_rows("r.csv")
    (spall,) = (row for row in rows if not row["Crack"])
    short, long = sorted((row for row in rows if row["Crack"]), key=lambda row: float(row["Length (mm)"]))
    length = float(short["Length (mm)"]) + float(long["Length (mm)"])
    text = report_text("r.pdf")
    assert f"Other defects 3 2 {length / 1000:.2f} m" in text
    (register,) = (page for page in pdf_pages("r.pdf") if "All defects" in page)
    assert (register.count(" Crack "), register.count(f"{spall['Defect id']} Spalling")) == (2, 1)
    assert text.count(f"={long['Defect id']}") == 3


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
