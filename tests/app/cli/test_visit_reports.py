import json
import sqlite3
from pathlib import Path

import numpy as np
import pypdf
import pytest
from PIL import Image

from cracklab.report.drawing import NEW_COLOUR
from pictures import save
from report_sites import csv_rows, two_visits
from walls import EARLIER, LATER


def test_two_visits_are_mapped_and_reported_apart_even_from_a_read_only_project(cracklab, copy_of, monkeypatch):
    copy_of(two_visits)
    content, connect = Path("p/project.cracklab").read_bytes(), sqlite3.connect  # file modes do not stop root
    monkeypatch.setattr(
        sqlite3, "connect", lambda to, *a, **k: connect(to.replace("=rwc", "=rw").replace("=rw", "=ro"), *a, **k)
    )

    assert cracklab("map", "p", "--out", "map").status == 0
    (surface,) = json.loads(Path("map/map.json").read_bytes())["surfaces"]
    (first, second), defects = surface["visits"], {each["change"]: each for each in surface["defects"]}
    assert [each["visit"] for each in surface["photos"]] == [EARLIER] * 3 + [LATER] * 2
    assert (first["date"], "new_length_px" in first) == (EARLIER, False)
    assert second["new_length_px"] == pytest.approx(defects["new"]["length_px"], rel=0.15)
    assert second["compared_length_px"] == pytest.approx(second["length_px"], rel=0.1)
    assert {kind: each["accepted"] for kind, each in defects.items()} == {
        "wider": False,
        "new": True,
        "unchanged": True,
    }
    assert len({each["photo"] for each in defects["wider"]["seen_in"]}) == 5
    pictures = (np.asarray(Image.open(Path("map", each["picture"])), int) for each in (first, second))
    assert [(np.abs(each - NEW_COLOUR).max(axis=2) < 60).sum() > 200 for each in pictures] == [False, True]

    for form in ("csv", "pdf"):
        assert f"the visit of {LATER}" in cracklab("export", "p", "--format", form, "--out", f"r.{form}").out
    assert {(row["Defect id"], row["Element"], row["Visit"], row["Change"]) for row in csv_rows("r.csv")} == {
        (each["id"], "Pier 2", LATER, kind) for kind, each in defects.items()
    }
    (chapter,) = (page for page in pypdf.PdfReader("r.pdf").pages if "What has changed" in page.extract_text())
    assert ("proposed" in chapter.extract_text(), len(chapter.images) >= 2) == (True, True)
    assert "set aside" in chapter.extract_text()

    cracklab("export", "p", "--format", "csv", "--out", "first.csv", "--visit", EARLIER)
    assert sum(float(row["Length (px)"]) for row in csv_rows("first.csv")) == pytest.approx(first["length_px"], abs=0.2)
    assert "Wrote 5 photos" in cracklab("export", "p", "--format", "voc", "--out", "voc").out
    assert Path("p/project.cracklab").read_bytes() == content


def test_dates_are_checked_and_can_be_corrected(cracklab):
    for folder in "ab":
        save(Path(folder, "1.png"), np.zeros((30, 40, 3), np.uint8))
    refused = cracklab("import", "p", "a", "--visit", "2027-02-30")
    assert (refused.status, "YYYY-MM-DD" in refused.err, Path("p").exists()) == (2, True, False)
    cracklab("import", "p", "a")
    cracklab("import", "q", "b")
    assert cracklab("combine", "p", "q", "--first", "2020-01-01", "--visit", LATER).status == 0
    listing = cracklab("visits", "p", "--redate", "2020-01-01", EARLIER).out
    assert listing == f"{EARLIER}: 1 photo, 0 approved\n{LATER}: 1 photo, 0 approved\n"
    assert (
        f"{EARLIER} and {LATER}"
        in cracklab("export", "p", "--format", "csv", "--out", "r", "--visit", "2020-01-01").err
    )
