import csv
import json
from pathlib import Path

import numpy as np
import pytest

from pictures import cracked, labelled_folder, load_mask, save, surface


def results(folder="out"):
    return json.loads(Path(folder, "results.json").read_text("utf-8"))


def test_the_contract(cracklab):
    photo = save(Path("site/pier/0001.jpg"), cracked()[0])
    save(Path("site/sound.png"), surface())
    Path("site/pier/0002.jpg").write_bytes(photo.read_bytes()[:9000])
    outcome = cracklab("analyze", "site", "--out", "out", "--mm-per-px", "0.12")
    assert (outcome.status, outcome.err) == (1, "pier/0002.jpg: the file is cut off\n")
    assert results()["failed"] == [{"path": "pier/0002.jpg", "error": "the file is cut off"}]
    pier, sound = results()["photos"]
    assert pier.items() >= {"path": "pier/0001.jpg", "width": 600, "height": 400, "mask": "masks/pier/0001.png"}.items()
    (crack,), mask = pier["cracks"], load_mask(Path("out", pier["mask"]))
    ys, xs = np.nonzero(mask)
    assert (np.unique(mask).tolist(), crack["id"]) == ([0, 255], "C1")
    assert crack["box"] == [xs.min(), ys.min(), xs.max() + 1, ys.max() + 1]
    for name in ("length", "mean_width", "max_width"):
        assert crack[f"{name}_mm"] == pytest.approx(0.12 * crack[f"{name}_px"], abs=0.001)
    assert set(pier["detections"][0]) == {"box", "score"}
    assert sound["cracks"] == []
    assert not load_mask(Path("out", sound["mask"])).any()


def test_without_a_scale_there_are_no_millimetres_and_names_stay_text(cracklab):
    assert cracklab("analyze", save(Path("=1+1 桥.png"), cracked()[0]), "--out", "out").status == 0
    (photo,) = results()["photos"]
    assert {photo["mm_per_px"], *(value for name, value in photo["cracks"][0].items() if name.endswith("_mm"))} == {
        None
    }
    (row,) = csv.DictReader(Path("out/cracks.csv").read_text("utf-8-sig").splitlines())
    assert (row["photo"], row["length_mm"]) == ("'=1+1 桥.png", "")


def test_given_masks_are_measured_as_they_are(cracklab):
    labelled_folder(Path("data"), 2)
    Path("data/masks/1.png").unlink()
    outcome = cracklab("analyze", "data/images", "--masks", "data/masks", "--out", "out")
    assert (outcome.status, outcome.err) == (1, "1.jpg: there is no mask with its stem\n")
    assert np.array_equal(load_mask("out/masks/0.png"), load_mask("data/masks/0.png"))


def test_earlier_results_inside_the_folder_are_not_taken_for_photos(cracklab):
    save(Path("site/a.png"), cracked()[0])
    save(Path("site/a.jpg"), surface())
    for out in ("site/first", "site/first", "site/second"):
        assert cracklab("analyze", "site", "--out", out).status == 0
        assert [photo["mask"] for photo in results(out)["photos"]] == ["masks/a.jpg.png", "masks/a.png.png"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("analyze nowhere --out out", "does not exist"),
        ("analyze empty --out out", "no photos"),
        ("analyze data/images", "--out"),
        ("analyze data/images --out data", "would overwrite"),
        ("analyze data/images --out out --model nope", "bundled model"),
        ("analyze data/images --out out --device tpu", "not a device"),
        ("analyze data/images --out out --mm-per-px 0", "greater than 0"),
        ("train data/images --out m", "no masks, COCO"),
        ("train data --out m --arch nope", "no architecture"),
        ("train data --out m --arch fast --from fast", "not both"),
        ("train data --out m --set wavelet=nope", "Choose from: haar"),
        ("train data --out m --paper", "paper's recipe"),
        ("evaluate empty", "no photos in empty"),
        ("import p data/images --labels empty", "no masks, COCO"),
        ("export data --format masks --out out", "not a CrackLab project"),
    ],
)
def test_a_wrong_call_names_its_cause(cracklab, arguments, cause):
    labelled_folder(Path("data"), 1)
    Path("empty").mkdir()
    outcome = cracklab(*arguments.split())
    assert outcome.status == 2
    assert cause in outcome.err


def test_an_unforeseen_error_goes_to_the_log(cracklab, monkeypatch, home):
    monkeypatch.setattr("cracklab.batch.plan_batch", lambda *_: 1 / 0)
    assert "errors.log" in cracklab("analyze", ".", "--out", "out").err
    assert "Traceback" in (home / "errors.log").read_text()


def test_a_missing_system_library_names_its_package(cracklab, monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr("cracklab_app.system.libraries._loads", lambda library: "cursor" not in library)
    assert "sudo apt install libxcb-cursor0 " in cracklab("open").err
