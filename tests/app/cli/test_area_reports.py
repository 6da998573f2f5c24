import numpy as np
import pypdf
import pytest
from PIL import Image

from area_sets import ACTION, HOLED, NOTE
from label_sets import SHAPE, SPALL
from report_sites import with_areas


@pytest.fixture
def export(cracklab, copy_of):
    copy_of(with_areas)
    return lambda form, *options: cracklab("export", "p", "--format", form, "--out", f"r.{form}", *options)


def test_the_pdf_lists_areas_and_calls_no_unanalysed_photo_sound(export):
    assert export("pdf").status == 0
    text = " ".join(
        " ".join(page.extract_text() for page in pypdf.PdfReader("r.pdf").pages).replace("\u200b", "").split()
    )
    total = f"{HOLED.sum() * 0.04:.1f} cm² and {SPALL.sum():,} px²"
    for expected in (total, ACTION, NOTE, "#x", "b.png Cracks not analysed", "no engineer has accepted: 1"):
        assert expected in text
    assert "0 cracks" not in text


def test_annotated_photos_tint_areas_and_have_a_legend(export):
    export("annotated")
    picture = np.asarray(Image.open("r.annotated/images/a.annotated.jpg")).astype(int)
    redness = picture[..., 0] - picture[..., 1]
    assert redness[98, 78] > redness[98, 90] + 15, "its hole is not tinted"
    assert len(picture) > SHAPE[0]
