from pathlib import Path

import numpy as np
import pypdf
import pytest
from PIL import Image

from cracklab.errors import Cancelled
from cracklab.exporting import export, exportable
from cracklab.formats import Format
from cracklab.project.details import Details
from cracklab.project.reviews import Reviews
from cracklab.project.store import Project
from cracklab.report.job import ExportJob
from report_sites import NAME, NOTE, lone_photos


@pytest.fixture
def job(copy_of):
    copy_of(lone_photos)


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
