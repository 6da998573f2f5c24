import zipfile
from pathlib import Path

import docx
import numpy as np
import pypdf
import pytest
from docx.shared import Mm
from msgspec.structs import replace
from PIL import Image

from cracklab.measure.units import Unit
from cracklab.profile import Profile, save_profile, template_path
from cracklab.project.reviews import Reviews
from cracklab.project.store import Project
from cracklab.project.write_ups import Assessment, WriteUp, change_write_up
from cracklab.report.document import phrases
from cracklab.review import edits, width_marks
from cracklab.review.figures import MeasuredCrack
from cracklab.review.judgement import Urgency
from pictures import line_mask, save, with_line
from projects import approve, editing
from report_sites import LINE
from report_texts import pdf_pages, report_text

FILE = "DJI_20270511_093015_0042_zoom-north.jpg"


def signed(run):
    """One crack at 0.1 mm/px, checked, judged and approved."""
    exif = Image.Exif()
    exif.get_ifd(0x8769)[0x9003] = "2027:05:11 09:30:15"
    Path("Pier").mkdir()
    Image.fromarray(with_line(LINE, 5)).save(Path("Pier", FILE), exif=exif)
    save(Path("masks", FILE).with_suffix(".png"), line_mask(LINE[[0, -1]], thickness=5))
    assert run("import", "p", "Pier", "--labels", "masks", "--mm-per-px", "0.1").status == 0
    save_profile(Profile(reviewer="R. Okafor"))
    with editing("p") as photo:
        photo.reopen()
        approve(photo)  # which measures it
        photo.reopen()
        photo.edit("check", lambda review: width_marks.accept(review, "C1"))
        photo.edit("judge", lambda review: edits.judge(review, ["C1"], action="Inject", urgency=Urgency.AT_ONCE))
        approve(photo)
    with Project(Path("p")) as project:
        caption = "East \x07<w:p>&amp; face"
        Reviews(project).change_together("caption", [1], lambda _, state: replace(state, caption=caption), is_work=True)
        write_up = WriteUp("Fair\x00 on the whole.", {"Pier": Assessment("Poor", "x" * 2000)})
        change_write_up(project, "", lambda _: write_up)


@pytest.fixture
def export(cracklab, copy_of):
    copy_of(signed)
    return lambda form, *options: cracklab("export", "p", "--format", form, "--out", f"r.{form}", *options)


@pytest.mark.parametrize("form", ["pdf", "docx"])
def test_a_settled_report_is_no_draft_and_has_the_engineers_words(export, form):
    assert "draft" not in export(form, "--paper", "letter", "--unit", "in").out
    text = report_text(f"r.{form}")
    for expected in (
        "Fair on the whole.",
        "Pier Poor 1 1 0.1 ft",
        "At once D1 Pier Crack Inject 1",
        "Photo 1. East <w:p>&amp; face. Taken on 2027-05-11.",
        "1 photo by R. Okafor (on 2",
    ):
        assert expected in text
    assert (text.count(FILE), "draft" in text.lower()) == (2, False)
    if form == "pdf":
        assert np.round(pypdf.PdfReader("r.pdf").pages[0].mediabox[2:]).tolist() == [612, 792]
        assert "Summary" in pdf_pages("r.pdf")[1]
        return
    document = docx.Document("r.docx")
    assert (document.sections[0].page_width.inches, document.core_properties.title) == (
        8.5,
        "Crack inspection report: p",
    )
    styled = {
        name: [each.text for each in document.paragraphs if each.style.name == name] for name in ("Heading 1", "toc 1")
    }
    assert [each.strip() for each in styled["toc 1"]] == styled["Heading 1"] != []
    fields = {each.split()[0] for each in document.element.xpath("//w:instrText/text()")}
    assert (fields, all(document.element.xpath("//wp:docPr/@descr"))) == ({"TOC", "PAGEREF", "SEQ"}, True)


def test_a_word_report_starts_from_the_firms_template(export):
    firm = docx.Document()
    firm.styles["Caption"].delete()
    firm.styles["Heading 1"].element.styleId = "berschrift1"
    firm.sections[0].header.paragraphs[0].text = "Letterhead"
    firm.add_paragraph("Lorem ipsum")
    firm.add_section().left_margin = Mm(40)
    firm.save("firm.docx")
    template_path().parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile("firm.docx") as source, zipfile.ZipFile(template_path(), "w") as dotx:
        for name in source.namelist():
            dotx.writestr(name, source.read(name).replace(b"document.main+xml", b"template.main+xml"))
    with editing("p") as photo:
        photo.reopen()
    assert export("docx").status == 0
    document, content = docx.Document("r.docx"), Path("r.docx").read_bytes()
    (section,) = document.sections
    assert [each.text for each in section.header.paragraphs] == ["Letterhead", "DRAFT: not for issue"]
    assert (round(section.left_margin.mm), "Lorem" in report_text("r.docx")) == (40, False)
    assert {"berschrift1", "Caption"} <= {each.style.style_id for each in document.paragraphs}

    refused = export("docx", "--template", f"Pier/{FILE}")
    assert (refused.status, "is not a Word template" in refused.err, Path("r.docx").read_bytes()) == (2, True, content)


@pytest.mark.parametrize(
    ("width_mm", "spread_mm", "told"), [(23.91, 15.59, "24 ± 16 mm"), (0.123, 0.18, "under 0.31 mm")]
)
def test_a_width_has_no_more_digits_than_its_uncertainty_supports(width_mm, spread_mm, told):
    crack = MeasuredCrack("D1", None, 1, False, None, width_mm=width_mm, width_uncertainty_mm=spread_mm)
    assert phrases.told_width(crack, Unit.MM) == told
