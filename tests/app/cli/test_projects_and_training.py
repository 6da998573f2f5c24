import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from cracklab.imaging.photo import open_photo
from cracklab.inference.model_file import open_model
from cracklab.review import edits
from pictures import cracked, labelled_folder, load_mask, save, surface, trickled_wall
from projects import editing


def test_masks_round_trip_through_a_project(cracklab):
    labelled_folder(Path("data"), 2)
    assert "2 photos (2 with labels)" in cracklab("import", "p", "data/images", "--labels", "data/masks").out
    assert "2 photos (0 not approved)" in cracklab("export", "p", "--format", "masks", "--out", "out").out
    for stem in "01":
        assert np.array_equal(load_mask(f"out/masks/{stem}.png"), load_mask(f"data/masks/{stem}.png"))
        assert Path(f"out/images/{stem}.jpg").read_bytes() == Path(f"data/images/{stem}.jpg").read_bytes()
    scores = [json.loads(cracklab("evaluate", data).out) for data in ("data", "out", "p")]
    assert scores[0] == scores[1] == scores[2]
    assert scores[0]["line_f1"] > 0.95


def test_yolo_boxes_round_trip_however_they_were_typed(cracklab):
    save(Path("data/images/a.jpg"), cracked()[0])
    Path("data/labels").mkdir()
    Path("data/labels/a.txt").write_bytes(b"\xef\xbb\xbf0 0.5  0.5 0.9 0.25\r\n\r\n")
    assert cracklab("import", "p", "data/images", "--labels", "data/labels").status == 0
    cracklab("export", "p", "--format", "masks", "--out", "out")
    assert Path("out/labels/a.txt").read_text() == "0 0.5000000 0.5000000 0.9000000 0.2500000\n"
    assert set(json.loads(cracklab("evaluate", "data").out)) == {"photos", "box_ap50"}
    Path("data/labels/a.txt").write_text("0 300 200 540 100")
    assert "line 1 of labels/a.txt" in cracklab("evaluate", "data").err


def test_corrections_survive_analysing_and_importing_again(cracklab):
    labelled_folder(Path("data"), 2)
    cracklab("import", "p", "data/images", "--mm-per-px", "0.5")
    cracklab("analyze", "p", "--out", "first")
    with editing("p") as document:
        document.edit("deletion", lambda review: edits.delete(review, list(review.cracks)))
    assert "Kept your own review of 1 photo" in cracklab("import", "p", "data/images", "--labels", "data/masks").out
    cracklab("analyze", "p", "--out", "second")
    photos = json.loads(Path("second/results.json").read_text())["photos"]
    assert [(len(p["cracks"]), p["verdict"], p["mm_per_px"]) for p in photos] == [(0, None, 0.5), (1, "approved", 0.5)]
    assert "2 photos (1 not approved)" in cracklab("export", "p", "--format", "masks", "--out", "all").out
    cracklab("export", "p", "--format", "masks", "--out", "approved", "--approved")
    assert [path.name for path in Path("approved/masks").iterdir()] == ["1.png"]


def test_exported_photos_are_upright(cracklab):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(np.rot90(cracked()[0])).save("turned.jpg", exif=exif)
    cracklab("import", "p", "turned.jpg")
    cracklab("analyze", "p", "--out", "results")
    cracklab("export", "p", "--format", "masks", "--out", "out")
    assert np.array_equal(Image.open("out/images/turned.png"), open_photo(Path("turned.jpg")).read_all())
    assert load_mask("out/masks/turned.png").shape == (400, 600)


def test_exporting_never_overwrites_the_labels_beside_the_originals(cracklab):
    labelled_folder(Path("data"), 1)
    cracklab("import", "p", "data", "--labels", "data")
    assert "own photos" in cracklab("export", "p", "--format", "masks", "--out", "data").err


def test_an_export_inside_the_photo_folder_is_not_imported_again(cracklab):
    save(Path("site/a.jpg"), cracked()[0])
    cracklab("import", "p", "site")
    cracklab("analyze", "p", "--out", "results")
    assert cracklab("export", "p", "--format", "masks", "--out", "site/export").status == 0
    assert "Imported 1 photo (" in cracklab("import", "p", "site").out


def test_train_writes_the_starting_model_when_nothing_beats_it(cracklab):
    save(Path("data/images/a.png"), surface())
    save(Path("data/masks/a.png"), np.zeros((400, 600)))
    outcome = cracklab("train", "data", "--out", "models/same.safetensors", "--steps", "1")
    assert (outcome.status, "Nothing beat the starting model" in outcome.out) == (0, True)
    assert open_model("models/same.safetensors").id == open_model("fast").id


@pytest.mark.parametrize(
    ("options", "settings"),
    [
        ("--arch unet-dwta --paper --set width=8 --set wavelet=coif1 --batch-size 1", {"width": 8, "wavelet": "coif1"}),
        ("--arch centernet --paper --set selection=off --batch-size 1", {"selection": "off"}),
    ],
)
def test_both_papers_networks_train_by_their_own_recipes(cracklab, options, settings):
    labelled_folder(Path("data"), 1)
    assert cracklab("train", "data", "--out", "m", "--steps", "1", *options.split()).status == 0
    assert open_model("m").card.settings.items() >= settings.items()


def test_each_model_is_scored_on_what_it_can_find(cracklab):
    labelled_folder(Path("data"), 2)
    masks, boxes = (
        json.loads(cracklab("evaluate", "data", "--model", m, "--curves").out) for m in ("unet-dwta", "centernet")
    )
    assert (set(masks["curves"]), "box_ap50" in masks, masks["line_f1"] > 0.9) == ({"pr", "roc"}, False, True)
    assert set(boxes) == {"photos", "box_ap50", "curves"}


def test_analyze_learns_from_a_projects_approved_photos_as_the_window_does(cracklab):
    for seed in range(2):
        save(Path(f"site/{seed}.bmp"), trickled_wall(seed)[0])
    save(Path("masks/0.png"), trickled_wall(0)[1])
    cracklab("import", "p", "site", "--labels", "masks")

    def found(*options):
        assert cracklab("analyze", "p", "--out", "out", *options).status == 0
        return len(json.loads(Path("out/results.json").read_text())["photos"][1]["cracks"])

    assert [found(), found("--model", "fast")] == [1, 3]
    Path("p/sightings/2.bin").write_bytes(b"cut short")
    assert found() == 1
