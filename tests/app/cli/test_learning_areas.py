import hashlib
import json
from pathlib import Path

import numpy as np

import cracklab as library
from cracklab.areas import encoder_file
from cracklab.inference.model_file import open_model
from cracklab.project import models
from cracklab.project.classes import change_classes, load_classes
from cracklab.project.store import Project
from pictures import cracked, iou, load_mask, save, stained, stained_folder
from projects import stored

GREEN = (60, 130, 70)


def same_networks(monkeypatch):
    """These models hold the networks of `fast`, whose graph needs no converting."""
    from cracklab.inference import openvino_runtime

    name = openvino_runtime.graph_name(open_model())
    monkeypatch.setattr(openvino_runtime, "graph_name", lambda model: name)


def test_one_model_file_carries_all_classes(cracklab, colour_encoder, monkeypatch):
    same_networks(monkeypatch)
    rust, moss = stained_folder(Path("rust"), range(2)), stained_folder(Path("moss"), range(2), "=Moos grün", GREEN)
    assert "Rust: learned from 2 photos" in cracklab("train", rust, "--out", "first", "--steps", 2).out
    assert cracklab("train", moss, "--from", "first", "--out", "both", "--steps", 1).status == 0
    assert np.array_equal(*(open_model(each).weights().popitem()[1] for each in ("fast", "both")))

    unseen = stained_folder(Path("unseen"), [7], "Rust_Stain")
    save(unseen / "images" / "sound.jpg", cracked()[0])
    assert "and 1 area in 2 photos" in cracklab("analyze", unseen / "images", "--model", "both", "--out", "out").out
    spotted, sound = json.loads(Path("out/results.json").read_bytes())["photos"]
    assert [(area["id"], area["class"], area["suggested"]) for area in spotted["areas"]] == [("R1", "rust", True)]
    assert iou(load_mask(Path("out", spotted["area_masks"]["rust"])), stained(7)[1]) > 0.9
    assert (sound["areas"], set(sound["area_masks"]), len(sound["cracks"])) == ([], {"rust", "=Moos grün"}, 1)
    scores = json.loads(cracklab("evaluate", unseen, "--model", "both").out)
    assert scores["areas"]["Rust_Stain"]["iou"] > 0.9
    assert "line_f1" not in scores, "the labels say nothing about cracks"
    assert iou(library.analyze(moss / "images/0.jpg", model="both").area_masks["=Moos grün"], stained(0)[1]) > 0.9

    cracklab("import", "next", unseen / "images")
    with Project(Path("next")) as project:
        models.use_model(project, models.import_model(project, Path("both")))
        source = models.active_models(project, "cpu").source
        change_classes(project, lambda classes: classes.with_changed("rust staining", "Rost", "#112233"))
        assert models.active_models(project, "cpu").source == source
        assert [each.title for each in load_classes(project)][2::5] == ["Rost", "=Moos grün"]
    cracklab("analyze", "next", "--out", "again")
    assert json.loads(Path("again/results.json").read_bytes())["photos"][0]["areas"][0]["class"] == "Rost"

    encoder_file.installed_file().unlink()
    without = cracklab("analyze", unseen / "images", "--model", "both", "--out", "out")
    assert (without.status, "install-encoder" in without.err, list(Path("out").glob("areas/*/*"))) == (0, True, [])
    assert json.loads(Path("out/results.json").read_bytes())["photos"][1]["cracks"] == sound["cracks"]
    refused = cracklab("train", rust, "--out", "none")
    assert (refused.status, "install-encoder" in refused.err, Path("none").exists()) == (2, True, False)


def test_a_project_suggests_from_imported_areas_and_leaves_those_as_they_are(cracklab, colour_encoder):
    data = stained_folder(Path("data"), range(3))
    (data / "areas/rust/2.png").unlink()
    cracklab("import", "p", data, "--labels", data)
    assert cracklab("analyze", "p", "--out", "out").status == 0
    taught, other = stored("p", 1), stored("p", 3)
    assert np.array_equal(taught.layers("rust staining").mask.to_dense(), stained(0)[1])
    assert [[area.suggested for area in each.state.figures.areas] for each in (taught, other)] == [[False], [True]]


def test_the_encoder_installs_only_from_the_right_file(cracklab, monkeypatch):
    monkeypatch.setattr("cracklab.areas.encoder.prepare", lambda device: None)
    monkeypatch.setattr(encoder_file, "SHA256", hashlib.sha256(b"weights").hexdigest())
    Path("copy").mkdir()
    assert "does not exist" in cracklab("install-encoder", "--from", "copy").err
    Path("copy/model.safetensors").write_bytes(b"weight")
    assert "damaged" in cracklab("install-encoder", "--from", "copy").err
    assert not encoder_file.is_installed()
    Path("copy/model.safetensors").write_bytes(b"weights")
    assert cracklab("install-encoder", "--from", "copy").status == 0
    assert encoder_file.installed_file().read_bytes() == b"weights"
