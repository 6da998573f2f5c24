import json
from pathlib import Path

import pytest

from cracklab.project.store import Project


@pytest.mark.parametrize(("folder", "least"), [("open/crack_bphdr/test", 0.88), ("benchmark/crackforest/test", 0.80)])
def test_the_bundled_model_on_real_photos(cracklab, shared_data, folder, least):
    assert json.loads(cracklab("evaluate", shared_data / folder).out)["line_f1"] >= least


def test_photos_written_by_other_programs_are_analysed(cracklab, shared_data):
    folders = [shared_data / "files" / "images" / name for name in ("pillow", "geotiff", "orientation")]
    assert cracklab("analyze", *folders, "--out", "out").status == 0


SAMPLES = [
    "coco/datumaro",
    "coco/labelme_export",
    "cvat_xml/export_project",
    "cvat_xml/export_task",
    "labelme",
    "labelme_cracks",
    "mask_png",
    "voc/datumaro",
    "voc/labelme_export",
    "voc/xanylabeling",
    "xanylabeling",
    "yolo_det/datumaro_darknet",
    "yolo_det/xanylabeling",
    "yolo_seg",
]


@pytest.mark.parametrize("sample", SAMPLES)
def test_labels_written_by_other_programs_are_imported(cracklab, shared_data, sample):
    folder = shared_data / "files" / "labels" / sample
    assert cracklab("import", "p", folder, "--labels", folder, "--classes", "all").status == 0
    with Project(Path("p")) as project:
        assert all(record.cracks or record.boxes for record in project.photos())


def test_labels_without_their_photos_say_so(cracklab, shared_data):
    labels = shared_data / "files" / "labels"
    assert (
        "no photo has its name" in cracklab("import", "p", labels / "labelme", "--labels", labels / "coco_cracks").err
    )
