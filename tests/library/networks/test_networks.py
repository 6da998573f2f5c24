import numpy as np
import pytest
import pywt
import torch

from cracklab.inference.architectures import ARCHITECTURES, WAVELETS
from cracklab.inference.model_file import Card
from cracklab.inference.torch_runtime import build_network
from cracklab.labels.boxes import Box
from cracklab.networks.blocks import Centres, ScSE
from cracklab.networks.losses import box_loss, centreline_loss, combined_loss, entropy_loss, hairline_loss, total_loss
from cracklab.networks.wavelets import WaveletPyramid
from cracklab.training.examples import UNKNOWN, Example
from cracklab.training.targets import make_batch


def batch(*labels, boxes=(), stride=16):
    rgb = np.random.default_rng(0).integers(0, 255, (64, 64, 3), np.uint8)
    return make_batch([Example(rgb, label.astype(np.uint8), boxes) for label in labels], stride, stride)


def stripe(rows):
    label = np.zeros((64, 64), np.uint8)
    label[20 : 20 + rows] = 1
    return label


@pytest.mark.parametrize("wavelet", [name for name in WAVELETS if name != "dyadic"])
def test_the_wavelet_transform_equals_pywavelets(wavelet):
    image = np.random.default_rng(0).random((256, 256)).astype(np.float32)
    ours = WaveletPyramid(2, wavelet)(torch.from_numpy(image)[None, None])
    theirs = pywt.wavedec2(image, wavelet, "periodization", level=2)[:0:-1]
    for our_bands, their_bands in zip(ours, theirs, strict=True):
        inner = np.s_[:, 25:-25, 25:-25]
        np.testing.assert_allclose(our_bands[0][inner], np.array(their_bands)[inner], atol=1e-5)


def test_the_dyadic_transform_is_pywavelets_undecimated_one():
    image = np.random.default_rng(0).random((64, 64)).astype(np.float32)
    ours = WaveletPyramid(3, "dyadic")(torch.from_numpy(image)[None, None])
    for our_bands, (_, their_bands) in zip(ours, pywt.swt2(image, "haar", 3)[::-1], strict=True):
        cells = our_bands.shape[-1]
        averaged = np.reshape(their_bands, (3, cells, 64 // cells, cells, -1)).mean(axis=(2, 4))
        np.testing.assert_allclose(our_bands[0, :, :-1, :-1], averaged[:, :-1, :-1], atol=1e-5)


VARIANTS = (
    [(name, {}) for name in ARCHITECTURES]
    + [
        (name, {setting: choice} | ({"width": 8} if "width" in kind.choices else {}))
        for name, kind in ARCHITECTURES.items()
        for setting, choices in kind.choices.items()
        if setting not in ("wavelet", "width", "detector")  # an own detector is trained apart from the masks
        for choice in choices[1:]
    ]
)


@pytest.mark.parametrize(("name", "settings"), VARIANTS)
def test_every_parameter_of_a_network_learns(name, settings):
    torch.manual_seed(0)
    network, kind = build_network(Card("", name, settings)), ARCHITECTURES[name]
    rgb, targets = batch(stripe(3), stripe(8), boxes=(Box(5, 3, 32, 16),), stride=kind.box_stride or 16)
    outputs = network(rgb)
    mask, centres = outputs.mask, outputs.centres
    assert (mask is not None, centres is not None) == (kind.finds_masks, bool(kind.box_stride))
    assert mask is None or mask.shape == targets.crack.shape
    assert centres is None or [each.shape for each in centres] == [targets.heat.shape, *[targets.offset.shape] * 2]
    total_loss(outputs, targets, "centreline", "iou", 1).backward()
    assert [name for name, parameter in network.named_parameters() if not parameter.grad.any()] == []


def test_the_papers_gate_is_the_sum_of_its_spatial_and_channel_parts():
    block, features = ScSE(8, cell=0), torch.randn(1, 8, 6, 6)
    spatial = torch.sigmoid(block.spatial(features))
    channel = torch.sigmoid(block.channel(features.amax((2, 3), keepdim=True)))
    torch.testing.assert_close(block(features), spatial * features + channel * features)


def test_the_combined_loss_is_weighted_cross_entropy_plus_dice():
    targets = batch(stripe(16))[1]  # a quarter is crack, and every probability is a half
    logits = torch.zeros_like(targets.crack)
    assert entropy_loss(logits, targets) == pytest.approx(np.log(2))
    assert combined_loss(logits, targets) == pytest.approx((0.75 + 0.25 * 3) * np.log(2) + 1 - 1 / 3, abs=1e-3)


def test_the_hairline_loss_pushes_harder_on_a_missed_centreline_and_nowhere_else():
    targets, slopes = batch(stripe(3))[1], []
    for loss in (centreline_loss, hairline_loss):
        loss(logits := torch.full((1, 1, 64, 64), -3.0, requires_grad=True), targets).backward()
        slopes.append(logits.grad)
    assert torch.equal(slopes[1] < slopes[0] - 1e-6, targets.centreline > 0)


def test_unknown_pixels_teach_nothing():
    label = stripe(3)
    label[:, 32:] = UNKNOWN
    logits = torch.zeros(1, 1, 64, 64, requires_grad=True)
    centreline_loss(logits, batch(label)[1]).backward()
    assert logits.grad[..., :32].all()
    assert not logits.grad[..., 32:].any()


def test_missing_a_hairline_costs_as_much_beside_a_wide_crack():
    targets = batch(stripe(1), stripe(30))[1]
    logits = 24 * targets.crack - 12
    assert centreline_loss(logits, targets) < 0.01
    logits[0] = -12
    assert centreline_loss(logits, targets) > 0.4


def test_the_size_loss_is_minus_the_logarithm_of_the_overlap():
    targets = batch(stripe(0), boxes=(Box(8, 8, 48, 40),))[1]

    def loss(log_size):
        return box_loss(Centres(40 * (targets.heat == 1) - 20.0, targets.offset, log_size), targets)

    assert loss(targets.log_size) == pytest.approx(0, abs=1e-4)
    assert loss(targets.log_size - np.log(2)) == pytest.approx(-2 * np.log(1 / 4), rel=1e-4)
