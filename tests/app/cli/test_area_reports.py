import numpy as np
import pytest
from PIL import Image

from area_sets import ACTION, HOLED, NOTE
from label_sets import SHAPE, SPALL
from report_sites import with_areas
from report_texts import report_text


@pytest.fixture
def export(cracklab, copy_of):
    copy_of(with_areas)
    return lambda form, *options: cracklab("export", "p", "--format", form, "--out", f"r.{form}", *options)


@pytest.mark.parametrize("form", ["pdf", "docx"])
def test_a_report_lists_areas_and_calls_no_unanalysed_photo_sound(export, form):
    assert export(form).status == 0
    text = report_text(f"r.{form}")
    total = f"Spalling 2 {HOLED.sum() * 4e-6:.3f} m² 1 with no scale"
    for expected in (total, f"{SPALL.sum():,} px²", "#x", "b.png: Cracks not analysed", "no engineer has accepted: 1"):
        assert expected in text
    recommended = text[text.index("Recommended actions") : text.index("Quantities by element")]
    assert all(each in recommended for each in ("severe", ACTION, NOTE))
    assert "0 cracks" not in text


def test_annotated_photos_tint_areas_and_have_a_legend(export):
    export("annotated")
    picture = np.asarray(Image.open("r.annotated/images/a.annotated.jpg")).astype(int)
    redness = picture[..., 0] - picture[..., 1]
    assert redness[98, 78] > redness[98, 90] + 15, "its hole is not tinted"
    assert len(picture) > SHAPE[0]
