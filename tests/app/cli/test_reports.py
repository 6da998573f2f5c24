import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pypdf
import pytest
from PIL import Image

from cracklab.errors import Cancelled
from cracklab.exporting import export, exportable, preview
from cracklab.formats import Format
from cracklab.project.details import Details, load_details, save_details
from cracklab.project.reviews import Reviews
from cracklab.project.store import Project
from cracklab.report.job import ExportJob
from report_sites import NAME, NOTE, lone_photos
from report_texts import pdf_pages, report_text


@pytest.fixture
def job(copy_of):
    copy_of(lone_photos)


@pytest.mark.parametrize("form", ["pdf", "docx"])
def test_a_report_says_what_was_found_and_what_was_not_reviewed(cracklab, job, form):
    with Project(Path("p")) as project:  # as an earlier version stored it
        details = load_details(project)
        save_details(project, replace(details, table=replace(details.table, source="As textbooks give it")))
    assert "draft. Photos not approved: 2." in cracklab("export", "p", "--format", form, "--out", f"r.{form}").out
    text = report_text(f"r.{form}")
    main, appendix = text.split("A crack has one governing width")
    for expected in ("Bridge $5 [north]", "@city", f"{NAME}.jpg", "0.65 mm wide (gauge reading)", "not reviewed"):
        assert expected in main
    assert NOTE in main[main.index("notes on other defects") : main.index("Quantities by element")]
    assert re.findall(r"on (deck|Pier 2), from photo (\d)", main) == [("deck", "1"), ("Pier 2", "3"), ("deck", "2")]
    assert main.count("Date not recorded") == 3, "a file's date is not the photo's"
    assert (" px" in main, "textbooks" in text, "\u200b" in text) == (False, False, False)
    for expected in ("broken.jpg", "smallest resolvable", "georeference in 1 photo", "counted more than once", " px"):
        assert expected in appendix
    if form == "pdf":
        assert all("DRAFT" in page for page in pdf_pages("r.pdf"))


def test_a_preview_has_pages_and_fixes_no_numbers(job):
    with Project(Path("p")) as project:
        preview(
            ExportJob(Reviews(project), exportable(project, approved_only=False), Details(), lambda *_: None),
            Path("pages"),
        )
        assert not any(record.reported for record in project.photos())
    assert Image.open("pages/page-003.png").size == (794, 1123)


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


def test_the_targets_fit_one_page(cracklab):
    cracklab("target", "--out", "t.pdf")
    (page,) = pypdf.PdfReader("t.pdf").pages
    assert "Print at 100%" in page.extract_text()
