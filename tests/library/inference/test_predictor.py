import subprocess
import sys
from dataclasses import replace

import cv2
import numpy as np
import pytest
import torch

import cracklab
from cracklab.analysis import Models
from cracklab.errors import Cancelled, ModelError
from cracklab.imaging.pyramid import Photo
from cracklab.inference import devices
from cracklab.inference.detections import decode_peaks, distinct, merge, merge_scales
from cracklab.inference.devices import choose_device
from cracklab.inference.fusion import levels_for
from cracklab.inference.model_file import bundled_names, open_model, save_model
from cracklab.inference.openvino_runtime import graph_name
from cracklab.inference.predictor import Predictor
from cracklab.inference.tiling import Tile, plan_tiles
from cracklab.inference.torch_runtime import TorchRuntime, load_network
from cracklab.labels.boxes import Box, Detection
from cracklab.rendering.concrete import render_concrete
from cracklab_resources import GRAPHS
from pictures import cracked, line_f1, save, surface

MASK_VOTE = 0.6


@pytest.fixture(scope="module")
def predictor():
    return Predictor.load(open_model(), "cpu")


def test_the_library_finds_and_measures_a_crack(tmp_path):
    rgb, mask = cracked()
    analysis = cracklab.analyze(save(tmp_path / "pier.png", rgb), mm_per_px=0.1)
    (crack,) = analysis.cracks
    assert line_f1(analysis.mask, mask) > 0.95
    assert 520 < crack.length_px < 680
    assert crack.length_mm == pytest.approx(crack.length_px / 10, abs=0.01)
    assert analysis.detections


def test_sound_concrete_has_no_cracks(tmp_path):
    assert cracklab.analyze(save(tmp_path / "sound.png", surface())).cracks == []


@pytest.mark.parametrize("size", [(1, 1), (31, 700), (1473, 33), (60001, 200), (4608, 3584)])
def test_tile_cores_cover_each_pixel_once(size):
    covered = np.zeros(size[::-1], np.uint8)
    for tile in plan_tiles(*size, 96):
        covered[tile.core.slices] += 1
        assert not any(edge % 32 for edge in tile.frame)
        needed = tile.core.grown(96).clipped(Box(0, 0, *size))
        assert needed.clipped(tile.frame) == needed
    assert (covered == 1).all()
    assert len({(tile.frame.width, tile.frame.height) for tile in plan_tiles(*size, 96)}) == 1


@pytest.mark.parametrize(("name", "share"), [("fast", 0.02), ("unet-dwta", 0.002)])
def test_tiling_moves_few_pixels_and_breaks_no_crack(name, share):
    predictor = Predictor.load(open_model(name), "cpu")
    photo = Photo(render_concrete(3, (1.5, 4, 12), (700, 900))[0])
    whole, tiled = (
        replace(predictor, core_px=core, uses_cascade=False).predict(photo).mask.to_dense() for core in (2048, 256)
    )
    assert whole.sum() > 3000
    assert (whole != tiled).sum() < share * whole.sum()
    assert line_f1(tiled, whole) > 0.995
    assert cv2.connectedComponents(tiled)[0] == cv2.connectedComponents(whole)[0]


@pytest.mark.parametrize("shape", [(1, 1), (5, 300), (33, 17)])
def test_tiny_photos_are_analysed(predictor, shape):
    assert predictor.predict(Photo(np.full((*shape, 3), 150, np.uint8))).mask.to_dense().shape == shape


def test_analysis_can_be_cancelled_between_tiles(predictor):
    shares = []

    def on_progress(share):
        shares.append(share)
        if share:
            raise Cancelled

    with pytest.raises(Cancelled):
        replace(predictor, core_px=208).predict(Photo(cracked()[0]), on_progress)
    assert shares == [0, pytest.approx(1 / 4)]


@pytest.mark.parametrize("device", ["cpu", "cuda", "mps"])
@pytest.mark.parametrize("name", bundled_names())
def test_torch_agrees_with_openvino(name, device):
    if device != "cpu" and not (torch.cuda if device == "cuda" else torch.backends.mps).is_available():
        pytest.skip(f"needs {device}")
    model, rgb = open_model(name), np.ascontiguousarray(cracked()[0][:384, :576])
    assert (GRAPHS / graph_name(open_model())).is_file()
    (ours,) = Predictor.load(model, "cpu").runtime([rgb])
    _, reference = TorchRuntime(load_network(model), device)([rgb[::-1], rgb])
    assert (reference.probability > 127).sum() > 1000 or reference.centres[0].max() > 0.1
    assert np.abs(ours.probability.astype(int) - reference.probability).mean() < 0.1  # room for half precision
    np.testing.assert_allclose(ours.centres[0], reference.centres[0], atol=0.05)


def test_masks_and_boxes_can_come_from_two_models(tmp_path):
    fast, photo = open_model(), Photo(cracked()[0])
    weights = fast.weights() | {"box_heads.heat.bias": np.array([-60], np.float32)}
    blind = save_model(tmp_path / "blind.safetensors", fast.card, weights)
    without, with_boxes = Models(fast, blind, "cpu").predict(photo), Models(blind, fast, "cpu").predict(photo)
    assert without.mask.tiles
    assert not without.detections
    assert with_boxes.detections
    assert without.source == f"{fast.id}+{blind.id}"


def test_a_peak_decodes_to_its_box():
    centres = np.zeros((5, 4, 4), np.float32)
    centres[:, 1, 2] = 0.9, 0.5, 0.25, np.log(40), np.log(10)
    centres[0, 1, 1] = 0.8
    frame = Box(320, 640, 384, 704)
    assert [found.box for found in decode_peaks(centres, Tile(frame, frame))] == [Box(340, 655, 380, 665)]
    assert decode_peaks(centres, Tile(Box(320, 640, 352, 704), frame)) == []


def test_pieces_of_a_long_crack_merge_into_its_box():
    pieces = [Detection(Box(x, 10, x + 400, 90), score) for x, score in ((0, 0.3), (900, 0.5))]
    other, crack = Detection(Box(0, 500, 90, 590), 0.4), Detection(Box(0, 0, 2000, 100), 1.0)
    assert merge([*pieces, other], [crack], MASK_VOTE) == [Detection(crack.box, pytest.approx(0.8)), other]


def test_a_detector_that_learned_at_one_scale_is_overruled_only_on_long_cracks_and_where_it_is_unsure():
    own, coarse = Detection(Box(0, 0, 90, 30), 0.55), Detection(Box(0, 0, 200, 200), 0.9)
    short, long = Detection(Box(0, 0, 80, 25), 1.0), Detection(Box(0, 500, 2000, 600), 1.0)

    def shown(detection):
        merged = merge_scales({0: [detection], 1: [coarse]}, [short, long], 0, MASK_VOTE)
        return [each.box for each in distinct(merged, Box(0, 0, 2000, 600))]

    assert shown(own) == [long.box, own.box]
    assert shown(own._replace(score=0.3)) == [long.box, short.box]
    assert merge_scales({1: [coarse], 2: [own]}, [], 0, MASK_VOTE) == [coarse]


@pytest.mark.parametrize("zoom", [1, 4])
def test_an_enlarged_photo_gives_the_same_crack(predictor, zoom):
    rgb, mask = cracked(1)
    rgb = cv2.convertScaleAbs(rgb + np.random.default_rng(0).normal(0, 6, (400, 600, 1)))
    photo = Photo(cv2.resize(rgb, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_CUBIC))
    found = cv2.resize(predictor.predict(photo).mask.to_dense() * 255, (600, 400), interpolation=cv2.INTER_AREA)
    assert (levels_for(photo)[0] > 0) == (zoom > 1)
    assert line_f1(found > 60, mask) > 0.85


def test_rounding_noise_is_not_detail_and_a_plain_wall_is_looked_at_closely():
    grain = cv2.resize(surface(), None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC) - 160
    soft, plain = (cv2.convertScaleAbs(160 + grain * strength) for strength in (0.55, 0.3))
    assert [levels_for(Photo(rgb))[0] for rgb in (soft, plain, soft[:300, :300])] == [1, 0, 0]


def test_a_very_wide_crack_and_a_hairline_are_found_in_one_photo(predictor):
    rgb, mask = render_concrete(8, (70, 1.5), (1200, 1200))
    wide = cv2.morphologyEx(mask.astype(np.uint8), cv2.MORPH_OPEN, np.ones((25, 25), np.uint8))
    thin = mask & (cv2.dilate(wide, np.ones((61, 61), np.uint8)) == 0)
    found = predictor.predict(Photo(rgb)).mask.to_dense()
    assert found[wide > 0].mean() > 0.8
    assert cv2.dilate(found, np.ones((5, 5), np.uint8))[thin].mean() > 0.7


def test_repeated_boxes_are_dropped_and_the_rest_clipped():
    found = [Detection(Box(0, 0, 50, 50), 0.5), Detection(Box(2, 2, 52, 52), 0.7), Detection(Box(80, 0, 150, 9), 0.2)]
    assert [each.box for each in distinct(found, Box(0, 0, 100, 100))] == [Box(2, 2, 52, 52), Box(80, 0, 100, 9)]


def test_a_gpu_is_chosen_when_there_is_one(monkeypatch):
    monkeypatch.setattr("shutil.which", lambda name: name)
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: False)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)
    monkeypatch.setattr(devices, "fault_of", lambda device: "")
    assert (choose_device(), choose_device("cpu")) == ("cuda:0", "cpu")
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 0)
    assert choose_device() == "cpu"
    with pytest.raises(ModelError, match="no cuda device"):
        choose_device("cuda")
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: True)
    assert choose_device() == "mps"


def test_a_gpu_that_is_listed_but_fails_is_passed_over_with_a_notice(monkeypatch, caplog):
    def ones(*_, **__):
        raise RuntimeError("CUDA error: no kernel image is available\nand advice for programmers")

    assert devices.fault_of.__wrapped__("cpu") == ""
    monkeypatch.setattr("shutil.which", lambda name: name)
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: False)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)
    monkeypatch.setattr(torch, "ones", ones)
    monkeypatch.setattr(devices, "fault_of", devices.fault_of.__wrapped__)
    assert choose_device() == "cpu"
    assert caplog.messages == [
        "The GPU cuda:0 does not work, and is not used: CUDA error: no kernel image is available"
    ]
    with pytest.raises(ModelError, match=r"cuda:0 does not work: CUDA error: no kernel image is available$"):
        choose_device("cuda")


def test_analysing_on_the_cpu_needs_neither_torch_nor_a_connection(tmp_path, monkeypatch):
    monkeypatch.delenv("CI", raising=False)
    monkeypatch.delenv("OPENVINO_TELEMETRY_OPTOUT", raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    program = """
import os, sys
sys.addaudithook(lambda event, _: event in ("socket.connect", "socket.getaddrinfo", "urllib.Request") and os._exit(9))
import cracklab, cracklab_app.shell.window
assert cracklab.analyze(sys.argv[1], device="cpu").cracks
assert "torch" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", program, save(tmp_path / "a.png", cracked()[0])]).returncode == 0
