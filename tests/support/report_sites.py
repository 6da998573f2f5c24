"""Projects for the tests of reports. Each is made as `p` in the current folder, by the commands that `run` runs."""

import csv
from pathlib import Path

import numpy as np
from PIL import Image

from area_sets import make_project
from cracklab.defects.changes import Kind
from cracklab.defects.counting import take_inventory
from cracklab.defects.decisions import decide
from cracklab.project.details import Details, save_details
from cracklab.project.reviews import Reviews
from cracklab.project.store import Project
from cracklab.review import edits
from pictures import gauge, geotiff, line_mask, save, with_line
from projects import editing
from walls import EARLIER, LATER, LATER_VIEWS, THREE_VIEWS, changed_wall, shot, wall

NAME, NOTE = "=1+1 #x <b> é", "#panic() *x* <b> %%d Трещина"
LINE = np.linspace((100, 100), (500, 400 - 100), 448)
VIEWS = {"1": (500, 450, 1, 0, 0, 0), "2": (900, 430, 1, -6, 5, -2), "3": (1300, 460, 1, 0, -7, 0)}
LENGTH = sum(np.hypot(*np.diff(line, axis=0).T).sum() for line in wall()[2])


def csv_rows(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def lone_photos(run):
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
    run("import", "p", "site", "--labels", "masks")
    assert run("import", "p", f"site/pier/{NAME}.jpg", "--mm-per-px", "0,1", "--element", "Pier 2").status == 0
    with Project(Path("p")) as project:
        save_details(project, Details({"Structure": "Bridge $5 [north]", "Client": "@city"}))
    with editing("p", 2) as ortho:
        ortho.reopen()
    with editing("p", 4) as pier:
        pier.edit("note", lambda review: edits.judge(review, ["C1"], note=NOTE))
        pier.edit("reading", lambda review: gauge(review, "C1", 0.65))


def with_areas(run):
    """Photos a and c are at 2 mm/px, and b has no scale."""
    make_project(run)
    run("import", "p", "data/images/a.png", "data/images/c.png", "--mm-per-px", "2", "--element", "Pier")


def one_wall(run):
    """Three views of a wall with two cracks and a spall, not yet placed. The first is a GeoTIFF at 1 mm/px."""
    rgb, mask, _ = wall()
    spall = np.pad(np.ones((60, 100), bool), ((220, 620), (650, 1050)))
    for name, view in VIEWS.items():
        geotiff(Path("site/1.tif"), shot(rgb, view)) if name == "1" else save(Path(f"site/{name}.png"), shot(rgb, view))
        save(Path(f"labels/masks/{name}.png"), shot(mask, view))
        save(Path(f"labels/areas/spalling/{name}.png"), shot(spall, view))
    assert run("import", "p", "site", "--labels", "labels").status == 0


def placed_wall(run):
    """`one_wall` once it is placed and counted, with its register in `r.csv`."""
    one_wall(run)
    assert run("export", "p", "--format", "csv", "--out", "r.csv").status == 0


def two_visits(run):
    """A wall at 0.2 mm/px whose cracks are then wider (proposed), new (accepted) and longer (set aside)."""
    for folder, day, (rgb, mask), views in (
        ("Pier 2", EARLIER, wall()[:2], THREE_VIEWS),
        ("2027", LATER, changed_wall(), LATER_VIEWS),
    ):
        for number, view in enumerate(views):
            save(Path(folder, f"{number}.png"), shot(rgb, view))
            save(Path(f"{folder} labels/masks/{number}.png"), shot(mask, view))
        options = "--labels", f"{folder} labels", "--mm-per-px", "0.2"
        assert run("import", "p", folder, "--visit", day, *options).status == 0
    with Project(Path("p")) as project:
        changes = {each.kind: each for each in take_inventory(Reviews(project), project.photos()).changes}
        decide(project, LATER, [changes[Kind.NEW]], None)
        decide(project, LATER, [changes[Kind.LONGER]], Kind.UNCHANGED)
