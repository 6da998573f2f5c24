from dataclasses import replace

import msgspec
import numpy as np
import pytest
import safetensors.numpy
import torch

from cracklab.errors import ModelError
from cracklab.imaging.pyramid import Photo
from cracklab.inference.fitted import FOR_NEW_NETWORKS
from cracklab.inference.model_file import Card, bundled_names, open_model, save_model
from cracklab.inference.predictor import Predictor
from cracklab.inference.torch_runtime import TorchRuntime, load_network
from cracklab_resources import GRAPHS
from pictures import cracked, line_f1
from projects import FIXTURES

FIRST_FAST = FIXTURES / "format-1-fast.safetensors"


def on_torch(model):
    """Converting each of these models for OpenVINO would take seconds."""
    return Predictor.on(TorchRuntime(load_network(model), "cpu"), model.card)


@pytest.mark.parametrize(
    ("name", "version", "half_level", "halo_px", "box_level"),
    [
        ("format-1", "1", 80, 96, None),
        ("format-1-fast", "1", 80, 96, None),
        ("format-2", "2", 80, 96, 0),
        ("format-1-job/project/models/tuned-1", "3", 84, 96, None),
        ("format-4", "4", 80, 128, None),
        ("format-5", "5", 80, 128, None),
        ("format-6", "6", 80, 128, None),
        ("format-7", "7", 80, 128, None),
    ],
)
def test_a_model_in_any_format_runs_with_the_numbers_that_were_fitted_to_it(
    name, version, half_level, halo_px, box_level
):
    model, (rgb, mask) = open_model(FIXTURES / f"{name}.safetensors"), cracked(11)
    with safetensors.safe_open(model.path, "numpy") as file:
        assert file.metadata()["cracklab_format"] == version
    assert [head.defect_class.title for head in model.card.areas] == ["rust staining"] * (version == "7")
    fitted = model.card.fitted
    assert (fitted.fusion.half_level, fitted.halo_px, model.card.box_level) == (half_level, halo_px, box_level)
    assert line_f1(on_torch(model).predict(Photo(rgb)).mask.to_dense(), mask) > 0.9


def test_the_numbers_on_the_card_are_the_ones_in_use(tmp_path):
    fast, photo = open_model(), Photo(cracked()[0])
    strict = msgspec.structs.replace(FOR_NEW_NETWORKS.confidence, bias=-30)
    card = replace(fast.card, fitted=msgspec.structs.replace(FOR_NEW_NETWORKS, confidence=strict))
    models = fast, save_model(tmp_path / "strict", card, fast.weights())
    assert [bool(on_torch(model).predict(photo).mask.tiles) for model in models] == [True, False]


def test_bundled_models_are_half_precision_and_have_a_card():
    model = open_model("fast")
    assert {value.dtype for value in model.weights().values() if value.dtype.kind == "f"} == {np.dtype(np.float16)}
    assert model.card.training["photos"] > 1000
    assert model.card.scores["line_f1"] > 0.8
    assert all("SDNET2018" in open_model(name).card.credits for name in bundled_names())
    assert (
        sum(file.stat().st_size for file in GRAPHS.parent.rglob("*") if file.suffix in (".safetensors", ".bin")) < 40e6
    )


def test_a_model_in_the_first_format_keeps_its_layers_when_it_is_saved_again(tmp_path):
    old = open_model(FIRST_FAST)
    assert load_network(save_model(tmp_path / "a", old.card, old.weights())).state_dict().keys() == old.weights().keys()


def test_files_that_are_not_models_are_refused_by_name(tmp_path):
    torch.save({"weights": torch.zeros(1)}, pickled := tmp_path / "pickled.pt")
    safetensors.numpy.save_file({"a": np.zeros(1)}, newer := tmp_path / "newer", {"cracklab_format": "99"})
    for model, cause in ((pickled, "not a CrackLab model"), (newer, "newer CrackLab"), ("fats", r"bundled model \(")):
        with pytest.raises(ModelError, match=cause):
            open_model(model)
    with pytest.raises(ModelError, match="do not fit"):
        load_network(save_model(tmp_path / "empty", Card("empty", "fast"), {"a": np.zeros(1)}))


def test_a_damaged_model_is_refused_and_left_alone(tmp_path):
    whole = (FIXTURES / "format-1.safetensors").read_bytes()
    for content in (whole[:-100], whole.replace(b'threshold\\": 0.5', b'threshold\\": 5e9')):
        (tmp_path / "m").write_bytes(content)
        with pytest.raises(ModelError, match="damaged"):
            open_model(tmp_path / "m")
        assert (tmp_path / "m").read_bytes() == content
