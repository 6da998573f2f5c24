import json

import pytest


@pytest.mark.parametrize(("folder", "least"), [("open/crack_bphdr/test", 0.88), ("benchmark/crackforest/test", 0.80)])
def test_the_bundled_model_on_real_photos(cracklab, shared_data, folder, least):
    assert json.loads(cracklab("evaluate", shared_data / folder).out)["line_f1"] >= least


def test_photos_written_by_other_programs_are_analysed(cracklab, shared_data):
    folders = [shared_data / "files" / "images" / name for name in ("pillow", "geotiff", "orientation")]
    assert cracklab("analyze", *folders, "--out", "out").status == 0
