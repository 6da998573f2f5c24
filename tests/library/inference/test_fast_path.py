import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
import torch

from cracklab.imaging.pyramid import Photo
from cracklab.inference.cascade import Cascade
from cracklab.inference.fitted import FOR_NEW_NETWORKS
from cracklab.inference.model_file import open_model
from cracklab.inference.predictor import Predictor
from cracklab.inference.tiling import in_batches, plan_tiles
from cracklab.inference.torch_runtime import TorchRuntime, load_network
from cracklab.rendering.concrete import render_concrete
from pictures import cracked, save

HALO_PX = 96


class Counting:
    device = "cpu"

    def __init__(self, runtime, batch_px=0):
        self.runtime, self.batch_px, self.calls = runtime, batch_px, []

    def __call__(self, frames):
        self.calls.append([frame[..., 0].size for frame in frames])
        return self.runtime(frames)


def test_sparing_sound_surface_saves_work_and_changes_no_crack():
    rgb = render_concrete(5, (), (2300, 2300))[0]
    rgb[600:1000, 700:1300] = cracked(1)[0]
    predictor, masks, work = Predictor.load(open_model(), "cpu"), [], []
    for uses_cascade in (False, True):
        runtime = Counting(predictor.runtime)
        masks.append(replace(predictor, runtime=runtime, uses_cascade=uses_cascade).predict(Photo(rgb)).mask.to_dense())
        work.append(sum(map(sum, runtime.calls)))
    assert masks[0].sum() > 1000
    assert (masks[0] != masks[1]).sum() < 0.03 * masks[0].sum()
    assert work[1] < 0.8 * work[0]


def noted(width, height, coarse):
    cascade = Cascade(plan_tiles(width, height, HALO_PX), FOR_NEW_NETWORKS.cascade)
    for tile in plan_tiles(*coarse.shape[::-1], HALO_PX, level=1):
        cascade.note(tile, coarse[tile.core.slices])
    return cascade


@pytest.mark.parametrize(("width", "height", "row"), [(3000, 3000, 1300), (5001, 2001, 2000), (9000, 150, 0)])
def test_a_hairline_is_followed_from_its_only_trace(width, height, row):
    hairline, found = np.zeros((2, height, width), np.uint8)
    coarse = np.zeros((-(-height // 2), -(-width // 2)), np.uint8)
    hairline[row, :2000], coarse[row // 2, 300] = 200, 25
    cascade, count = noted(width, height, coarse), 0
    for tiles in cascade.rounds():
        for tile in tiles:
            assert tile.core.clipped(tile.frame) == tile.core
            found[tile.core.slices], count = hairline[tile.core.slices], count + 1
            cascade.note(tile, hairline[tile.core.slices])
    assert np.array_equal(found, hairline)
    assert count < 25


def test_a_surface_with_traces_everywhere_gets_the_large_tiles():
    assert list(noted(3000, 3000, np.full((1500, 1500), 25, np.uint8)).rounds()) == [plan_tiles(3000, 3000, HALO_PX)]


def test_batches_hold_tiles_of_one_size_within_their_budget():
    tiles = plan_tiles(900, 700, HALO_PX, 256) + plan_tiles(450, 350, HALO_PX, 256, 1)
    batches = list(in_batches(tiles, 4 * 448 * 448))
    assert [len(batch) for batch in batches] == [4, 2, 2]
    assert [tile for batch in batches for tile in batch] == tiles


@pytest.mark.parametrize(("room", "device"), [(2, "mps"), (0, "cpu")])
def test_a_full_gpu_takes_fewer_tiles_and_then_hands_over_to_the_cpu(monkeypatch, caplog, room, device):
    frames = [np.ascontiguousarray(cracked(seed)[0][160:288, :128]) for seed in range(5)]
    plain = TorchRuntime(load_network(open_model()), "cpu")
    expected, on_cpu = plain(frames), plain._run
    runtime = TorchRuntime(load_network(open_model()), "mps")

    def run(rgb):
        if runtime.device != "cpu" and len(rgb) > room:
            raise torch.OutOfMemoryError("MPS backend out of memory")
        return on_cpu(rgb)

    monkeypatch.setattr(runtime, "_run", run)
    for ours, theirs in zip(runtime(frames), expected, strict=True):
        assert np.abs(ours.probability.astype(int) - theirs.probability).mean() < 0.1
    assert (runtime.device, "CPU takes over" in caplog.text) == (device, device == "cpu")


def test_analysis_works_when_limited_to_avx2(tmp_path, monkeypatch):
    monkeypatch.setenv("ONEDNN_MAX_CPU_ISA", "AVX2")
    program = "import sys, cracklab; assert cracklab.analyze(sys.argv[1], device='cpu').cracks"
    assert subprocess.run([sys.executable, "-c", program, save(tmp_path / "a.png", cracked()[0])]).returncode == 0
