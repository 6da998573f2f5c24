import json
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import numpy as np
import pycocotools.mask
import pytest
from pycocotools.coco import COCO

from cracklab.imaging.discovery import find_photos
from cracklab.project.store import Project
from cracklab.review import edits
from pictures import cracked, line_mask, load_mask, save, surface
from projects import editing, stored

SHAPE = (60, 90)
POLYGON = [10, 10, 40, 10, 40, 20, 10, 20]


def write(path, content):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    text = content if isinstance(content, str) else json.dumps(content, indent=1)
    Path(path).write_bytes(b"\xef\xbb\xbf\r\n" + text.replace("\n", "\r\n\r\n").encode())  # as Windows saves it


def coco(*annotations, name="a.png", categories=("_background_", "Crack", "stain")):
    return {
        "images": [{"id": 0, "file_name": name, "width": 90, "height": 60}],
        "categories": [{"id": 3 * n, "name": each} for n, each in enumerate(categories)],
        "annotations": [{"image_id": 0, "category_id": 3} | each for each in annotations],
    }


@pytest.fixture
def photo(cracklab):
    return save(Path("site/a.png"), surface(0, SHAPE))


@pytest.mark.parametrize(
    ("path", "content"),
    [
        ("l/x.json", coco({"segmentation": [POLYGON]}, {"category_id": 6, "bbox": [1, 1, 5, 5]}, name="..\\imgs\\A")),
        (
            "l/a.json",
            {
                "imagePath": "C:\\old\\b.jpg",
                "imageData": None,
                "shapes": [{"label": "裂缝", "points": [[10, 10], [39, 10], [39, 19], [10, 19]]}],
            },
        ),
        ("l/labels/a.txt", "0 " + " ".join(str(v / (90, 60)[n % 2]) for n, v in enumerate([*POLYGON, 10, 15])) + "\n"),
        (
            "l/x.xml",
            '<annotations>\n<image name="a.png">'
            '<polygon label="crack" points="10,10;40,10;40,20;10,20"/></image></annotations>',
        ),
    ],
)
def test_each_format_is_recognised_and_gives_the_same_pixels(cracklab, photo, path, content):
    write(path, content)
    for labels in (path, "l"):
        assert cracklab("import", "p", "site", "--labels", labels).status == 0
        assert [(crack.box, crack.pieces[0].area_px) for crack in stored("p").cracks.values()] == [
            ((10, 10, 40, 20), 300)
        ]


@pytest.mark.parametrize(
    ("path", "content"),
    [
        (
            "a.xml",
            "<annotation><size><width>0</width><height/></size><object><name>crack</name><pose/>"
            "<bndbox><xmin>11.0</xmin><ymin>11</ymin><xmax>40</xmax><ymax>20</ymax></bndbox></object></annotation>",
        ),
        ("a.json", {"shapes": [{"label": "crack", "shape_type": "rectangle", "points": [[40, 20], [10, 10]]}]}),
        (
            "a.json",
            {"shapes": [{"label": "crack", "shape_type": "rectangle", "points": np.reshape(POLYGON, (4, 2)).tolist()}]},
        ),
        ("x.json", coco({"bbox": [10, 10, 30, 10], "segmentation": []})),
    ],
)
def test_boxes_follow_each_formats_convention(cracklab, photo, path, content):
    write(path, content)
    cracklab("import", "p", "site", "--labels", path)
    assert [(crack.box, crack.pieces) for crack in stored("p").cracks.values()] == [((10, 10, 40, 20), ())]


def test_coco_run_lengths_agree_with_pycocotools_both_ways(cracklab, photo):
    mask = (np.random.default_rng(0).random(SHAPE) > 0.7).astype(np.uint8)
    mask[:, :3] = mask[:, 30:60] = 0
    mask[-1, -1] = 1
    rle = pycocotools.mask.encode(np.asfortranarray(mask))
    write("x.json", coco({"iscrowd": 1, "segmentation": rle | {"counts": rle["counts"].decode()}}))
    cracklab("import", "p", "site", "--labels", "x.json")
    assert np.array_equal(stored("p").mask.to_dense(), mask)
    cracklab("export", "p", "--format", "coco", "--out", "out")
    theirs = COCO("out/annotations.json")
    assert np.array_equal(sum(map(theirs.annToMask, theirs.anns.values())), mask)


def test_the_preview_tells_what_matched_and_leaves_a_choice_of_classes_to_the_engineer(cracklab, photo):
    content = coco({"segmentation": [POLYGON]}, {"category_id": 6, "bbox": [50, 30, 9, 9]}, categories=("", "A", "B"))
    content["images"].append({"id": 7, "file_name": "gone.jpg"})
    write("x.json", content)
    outcome = cracklab("import", "p", "site", "--labels", "x.json")
    assert "Labels (COCO) match 1 of 1 photo" in outcome.out
    assert "gone.jpg in x.json: no photo has its name" in outcome.out
    assert (outcome.status, "--classes" in outcome.err, Path("p").exists()) == (2, True, False)
    assert "Not counted: A" in cracklab("import", "p", "site", "--labels", "x.json", "--classes", "B", "--dry-run").out
    assert not Path("p").exists()
    cracklab("import", "p", "site", "--labels", "x.json", "--classes", "B")
    assert [crack.box for crack in stored("p").cracks.values()] == [(50, 30, 59, 39)]


def test_corrections_are_overwritten_only_when_asked(cracklab, photo):
    write("x.json", coco({"segmentation": [POLYGON]}))
    cracklab("import", "p", "site", "--labels", "x.json")
    with editing("p") as document:
        document.edit("deletion", lambda review: edits.delete(review, ["C1"]))
    cracklab("import", "p", "site", "--labels", "x.json")
    assert not stored("p").cracks
    cracklab("import", "p", "site", "--labels", "x.json", "--overwrite")
    assert stored("p").cracks


def test_repeated_names_go_by_their_folders_or_are_called_ambiguous(cracklab):
    for folder, y in (("deck", 10), ("pier", 40)):
        save(Path(f"site/{folder}/1.png"), surface(0, SHAPE))
        save(Path(f"masks/{folder}/1.png"), line_mask([(5, y), (80, y)], thickness=1, shape=SHAPE))
    cracklab("import", "p", "site", "--labels", "masks")
    assert [stored("p", photo).cracks["C1"].box.y0 for photo in (1, 2)] == [10, 40]
    write("x.json", coco({"segmentation": [POLYGON]}, name="1.png"))
    assert "fits both deck/1.png and pier/1.png" in cracklab("import", "q", "site", "--labels", "x.json").err


@pytest.mark.parametrize(
    ("path", "content", "cause"),
    [
        (
            "a.json",
            {"imageWidth": 60, "imageHeight": 90, "shapes": [{"label": "crack", "points": [[1, 1]]}]},
            "before its EXIF rotation",
        ),
        ("a.json", '{"shapes": [', "cut off or damaged"),
        ("a.json", {"shapes": [{"label": "crack"}]}, "lacks the field 'points'"),
        (
            "a.xml",
            '<!DOCTYPE a [<!ENTITY e "crack">]><annotation><object><name>&e;</name></object></annotation>',
            "entities",
        ),
        ("x.json", coco({"segmentation": {"size": [60, 90], "counts": [0, 10**12]}}), "damaged"),
    ],
)
def test_labels_that_cannot_be_used_say_why(cracklab, photo, path, content, cause):
    write(path, content)
    outcome = cracklab("import", "p", "site", "--labels", path)
    assert (outcome.status, cause in outcome.err) == (1, True)


def test_no_name_leads_out_of_the_output_folder(cracklab, photo, tmp_path):
    write("x.json", coco({"segmentation": [POLYGON]}, name="../../../a.png"))
    cracklab("import", "p", "site", "--labels", "x.json")
    with closing(sqlite3.connect("p/project.cracklab")) as sql, sql:
        sql.execute("UPDATE photos SET name = '../../escaped.png'")
    assert cracklab("export", "p", "--format", "labelme", "--out", "deep/er/out").status == 0
    assert cracklab("analyze", "p", "--out", "deep/er/results").status == 0
    assert {path.relative_to(tmp_path).parts[2] for path in tmp_path.rglob("escaped*")} == {"out", "results"}


def test_a_second_import_keeps_the_first_unless_told_to_overwrite(cracklab, photo):
    write("mask.json", coco({"segmentation": [POLYGON]}))
    write("box.json", coco({"bbox": [50, 30, 9, 9]}))
    cracklab("import", "p", "site", "--labels", "mask.json")
    told = cracklab("import", "p", "site", "--labels", "box.json").out
    assert ("Kept the earlier labels of 1 photo" in told, "--overwrite" in told) == (True, True)
    assert stored("p").mask.to_dense().sum() == 300
    cracklab("import", "p", "site", "--labels", "box.json", "--overwrite")
    assert [crack.box for crack in stored("p").cracks.values()] == [(50, 30, 59, 39)]


def test_two_imports_at_once_add_each_photo_once(photo, monkeypatch):
    both_have_looked = threading.Barrier(2, timeout=60)
    monkeypatch.setattr("cracklab.project.store._modified", lambda path: both_have_looked.wait())

    def add(_):
        with Project(Path("p"), create=True) as project:
            return project.add_photos(find_photos([photo]))

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(add, range(2))) == [[1], [1]]


def test_every_command_stops_at_unclear_classes_and_then_says_which_it_counts(cracklab):
    rgb, crack = cracked()
    save(Path("data/train_img/a.jpg"), rgb)
    save(Path("data/train_lab/a.png"), np.dstack([np.maximum(255 * crack, 204 * line_mask([(0, 50), (600, 50)]))] * 3))
    commands = (
        ("import", "p", "data", "--labels", "data"),
        ("analyze", "data", "--masks", "data", "--out", "out"),
        ("evaluate", "data"),
        ("train", "data", "--steps", "1", "--out", "m"),
    )
    for command in commands:
        status, _, err = cracklab(*command)
        assert (status, "204 (grey, in 1 photo), 255 (white, in 1 photo)" in err) == (2, True)
    assert [path.name for path in Path().iterdir() if path.name != "home"] == ["data"]
    for command in commands[:3]:
        status, out, err = cracklab(*command, "--classes", "white")
        assert (status, "Counted as cracks: 255\nNot counted: 204" in out + err) == (0, True)
    assert json.loads(out)["line_f1"] > 0.95
    assert np.array_equal(stored("p").mask.to_dense(), crack)
    assert np.array_equal(load_mask("out/masks/train_img/a.png") > 0, crack)


def test_what_is_not_supported_is_counted_and_named(cracklab, photo):
    for name in ("flight.MP4", "b.dng", "c.CR3"):
        Path("site", name).write_bytes(b"data")
    told = "Not supported: 2 raw files (b.dng, c.CR3).\nNot supported: 1 video (flight.MP4)."
    assert told in cracklab("import", "p", "site").out
    assert told in cracklab("analyze", "site", "--out", "out").out
    photo.unlink()
    assert told in cracklab("import", "q", "site").err
