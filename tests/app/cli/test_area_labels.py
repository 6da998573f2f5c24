import csv
import json
from pathlib import Path

import numpy as np
import pytest

from area_sets import HOLED, NONE, OWN, PATCH, areas_of, make_project, pixels
from cracklab.project.classes import load_classes
from cracklab.project.store import Project
from cracklab.training.sources import open_data
from label_sets import CRACK, JOINT, MASK, PHOTO, SPALL, painted, write_files
from pictures import load_mask
from projects import stored

CORNERS = [[10, 5], [30, 5], [30, 15], [10, 15]]


def coco(*annotations):
    names = sorted({name for name, _ in annotations})
    return {
        "images": [{"id": number, "file_name": f"{stem}.png"} for number, stem in enumerate("ab")],
        "categories": [{"id": name, "name": name} for name in names],
        "annotations": [{"image_id": 0, "category_id": name} | shape for name, shape in annotations],
    }


OUTLINE, BOX = {"segmentation": [np.ravel(CORNERS).tolist()]}, {"bbox": [10, 5, 20, 10]}


def imported(cracklab, files, *options, project="p"):
    write_files(Path("data"), {"images/a.png": PHOTO, "images/b.png": PHOTO} | files)
    return cracklab("import", project, "data", "--labels", "data", *options)


@pytest.mark.parametrize("form", ["masks", "coco", "yolo", "labelme", "cvat"])
def test_areas_come_back_from_our_own_exports_with_all_that_is_unknown(cracklab, form):
    make_project(cracklab)
    assert "looked for cracks in 1 photo" in cracklab("export", "p", "--format", form, "--out", "out").out
    assert cracklab("import", "q", "out", "--labels", "out").status == 0
    for photo in (1, 2, 3):
        assert areas_of("q", photo) == areas_of("p", photo)
        before, after = (stored(name, photo).state for name in "pq")
        assert (after.verdict, after.origin.source) == (before.verdict, before.origin.source)
        assert sorted(a.suggested for a in after.figures.areas) == sorted(a.suggested for a in before.figures.areas)
    with Project(Path("q")) as project:
        assert load_classes(project).titled(OWN).colour == "#123456"
    a, b = open_data(Path("out"))
    assert [(each.knows_cracks, each.areas) for each in (a, b)] == [
        (True, ("spalling", "rust")),
        (False, ("spalling",)),
    ]
    assert np.array_equal(a.load()[1].areas["spalling"].to_dense(), HOLED)


@pytest.mark.parametrize("form", ["yolo-boxes", "voc"])
def test_boxes_come_back_as_markers_that_teach_nothing(cracklab, form):
    make_project(cracklab)
    cracklab("export", "p", "--format", form, "--out", "out")
    assert "will be markers" in cracklab("import", "q", "out", "--labels", "out").out
    masks, [(title, point)], inspected = areas_of("q")
    assert (masks, title, point, inspected) == ({"rust": []}, "spalling", pytest.approx((90.5, 98.5)), {"rust"})
    assert [title for title, _ in areas_of("q", 3)[1]] == [OWN, OWN], "a suggestion does not become a marker"
    assert [photo.areas for photo in open_data(Path("out"))] == [("rust",)]


@pytest.mark.parametrize(
    "files",
    [
        {"x.json": coco(("Spall", OUTLINE))},
        {
            "labels/a.txt": "1 .0625 .0417 .1875 .0417 .1875 .125 .1 .125 .0625 .125",
            "labels/b.txt": "",
            "classes.txt": "moss\nSpall",
        },
        {"masks/a.png": painted(0, (PATCH, 1)), "masks/b.png": painted(0), "classes.txt": "background\nSpall"},
        {"areas/Spall/a.png": PATCH, "areas/Spall/b.png": NONE},
    ],
)
def test_a_set_with_no_crack_class_says_nothing_about_cracks(cracklab, files):
    told = imported(cracklab, files).out
    assert ("Counted as areas: Spall" in told, "nothing about cracks in 2 photos" in told) == (True, True)
    assert [areas_of("p", 1), areas_of("p", 2)] == [({"Spall": own}, [], {"Spall"}) for own in (pixels(PATCH), [])]
    assert (stored("p", 2).state.verdict, stored("p", 2).state.origin.source) == ("", "")
    assert not any(photo.knows_cracks or photo.load()[1].complete for photo in open_data(Path("data")))


def test_other_classes_are_areas_when_they_are_named_and_no_class_is_both(cracklab):
    files = {"x.json": coco(("crack", BOX), ("graffiti", OUTLINE), ("rust", OUTLINE))}
    assert "Counted as areas: rust\nNot counted: graffiti" in imported(cracklab, files, "--dry-run").out
    for options, told in (
        (("--classes", "rust"), "cracks: rust\nNot counted: crack, graffiti"),
        (("--areas", "none"), "cracks: crack\nNot counted: graffiti, rust"),
        (("--classes", "none"), "nothing about cracks in 2 photos"),
    ):
        assert told in imported(cracklab, files, "--dry-run", *options).out
    status, _, err = imported(cracklab, files, "--classes", "rust", "--areas", "rust")
    assert (status, "cannot be both" in err, Path("p").exists()) == (2, True, False)
    imported(cracklab, files, "--areas", "graffiti")
    assert areas_of("p")[0] == {"rust": pixels(PATCH), "graffiti": pixels(PATCH)}
    assert "Counted as areas: graffiti, rust" in imported(cracklab, files, "--dry-run").out, "the project knows it now"


def test_a_value_in_masks_needs_a_name_to_be_an_area(cracklab):
    files = {"masks/a.png": painted(0, (CRACK, 255), (JOINT, 204))}
    assert "204=spalling" in imported(cracklab, files, "--classes", "white", "--areas", "grey").err
    imported(cracklab, files, "--classes", "white", "--areas", "grey=joint")
    assert (areas_of("p")[0], pixels(stored("p").mask.to_dense())) == ({"joint": pixels(JOINT)}, pixels(CRACK))


def test_an_area_may_fill_its_photo_and_specks_belong_to_it(cracklab):
    specked = SPALL.copy()
    specked[81, 74] = specked[5, 5] = True
    imported(cracklab, {"areas/damp/a.png": ~PATCH, "areas/damp/b.png": specked})
    assert [areas_of("p", photo)[0]["damp"] for photo in (1, 2)] == [pixels(~PATCH), pixels(specked)]
    assert {item: len(each.pieces) for item, each in stored("p", 2).areas.items()} in (
        {"W1": 1, "W2": 2},
        {"W1": 2, "W2": 1},
    )


@pytest.mark.parametrize("labels", ["data", "data/areas", "data/areas/rust"])
def test_area_masks_never_land_on_a_photo_from_another_folder(cracklab, labels):
    photos = {f"images/{folder}/1.png": PHOTO for folder in ("north", "south")}
    write_files(Path("data"), photos | {"areas/rust/south/1.png": PATCH})
    cracklab("import", "p", "data/images", "--labels", labels)
    assert areas_of("p", 2)[0] == {"rust": pixels(PATCH)}
    with Project(Path("p")) as project:
        assert project.photo(1).inspected == ()


@pytest.mark.parametrize("order", [("areas", "masks"), ("masks", "areas")])
def test_labels_of_other_classes_are_added_without_overwriting(cracklab, order):
    write_files(Path("data"), {"images/a.png": PHOTO, "masks/a.png": MASK, "areas/rust/a.png": PATCH})
    for folder in order:
        assert "(1 with labels)" in cracklab("import", "p", "data/images", "--labels", f"data/{folder}").out
    write_files(Path("data"), {"areas/rust/a.png": SPALL})
    assert "Kept the earlier labels" in cracklab("import", "p", "data/images", "--labels", "data/areas").out
    assert (areas_of("p")[0], len(stored("p").cracks)) == ({"rust": pixels(PATCH)}, 1)


def test_results_list_areas_apart_from_cracks_and_leave_no_stale_masks(cracklab):
    make_project(cracklab)
    command = "analyze", "data/images", "--masks", "data", "--out", "out", "--mm-per-px", "2"
    assert cracklab(*command).status == 0
    a, b, c = json.loads(Path("out/results.json").read_text())["photos"]
    [area] = a["areas"]
    assert (area["id"], area["class"], area["box"], area["suggested"]) == ("S1", "spalling", [72, 80, 109, 117], False)
    assert (area["area_px"], area["area_mm2"], len(a["cracks"])) == (HOLED.sum(), 4 * HOLED.sum(), 1)
    assert a["area_masks"] == {"spalling": "areas/spalling/a.png", "rust": "areas/rust/a.png"}
    assert np.array_equal(load_mask("out/areas/spalling/a.png"), HOLED * 255)
    assert (b["mask"], Path("out/masks/b.png").exists(), c["areas"], c["area_masks"]) == (None, False, [], {})
    rows = csv.DictReader(Path("out/areas.csv").read_text("utf-8-sig").splitlines())
    assert [(row["photo"], row["class"]) for row in rows] == [("a.png", "spalling"), ("b.png", "spalling")]

    cracklab("analyze", "data/images", "--masks", "data/masks", "--out", "out")
    assert sorted(Path("out").glob("*areas*")) == []
    write_files(Path("out"), {"areas/spalling/a.png": "somebody's"})
    assert "has no record of writing" in cracklab(*command).err
