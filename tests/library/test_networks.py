import numpy as np
import pytest
import pywt
import torch

from cracklab.inference.torch_runtime import ARCHITECTURES
from cracklab.labels.boxes import Box
from cracklab.networks.blocks import Outputs
from cracklab.networks.losses import box_loss, mask_loss, total_loss
from cracklab.networks.wavelets import WaveletPyramid
from cracklab.training.examples import UNKNOWN, Example
from cracklab.training.targets import make_batch


def batch(*labels, boxes=()):
    rgb = np.random.default_rng(0).integers(0, 255, (64, 64, 3), np.uint8)
    return make_batch([Example(rgb, label.astype(np.uint8), boxes) for label in labels])


def stripe(rows):
    label = np.zeros((64, 64), np.uint8)
    label[20 : 20 + rows] = 1
    return label


@pytest.mark.parametrize("wavelet", ["haar", "sym2", "coif1", "bior2.2"])
def test_the_wavelet_transform_equals_pywavelets(wavelet):
    image = np.random.default_rng(0).random((96, 96)).astype(np.float32)
    ours = WaveletPyramid(2, wavelet)(torch.from_numpy(image)[None, None])
    theirs = pywt.wavedec2(image, wavelet, "periodization", level=2)[:0:-1]
    for our_bands, their_bands in zip(ours, theirs, strict=True):
        np.testing.assert_allclose(our_bands[0, :, 3:-3, 3:-3], np.array(their_bands)[:, 3:-3, 3:-3], atol=1e-5)


@pytest.mark.parametrize("name", ARCHITECTURES)
def test_every_parameter_of_a_network_learns(name):
    torch.manual_seed(0)
    network = ARCHITECTURES[name]()
    rgb, targets = batch(stripe(3), stripe(8))
    outputs = network(rgb)
    assert [each.shape for each in outputs] == [(2, 1, 64, 64), (2, 1, 4, 4), (2, 2, 4, 4), (2, 2, 4, 4)]
    total_loss(outputs, targets).backward()
    assert [name for name, parameter in network.named_parameters() if not parameter.grad.any()] == []


def test_unknown_pixels_teach_nothing():
    label = stripe(3)
    label[:, 32:] = UNKNOWN
    logits = torch.zeros(1, 1, 64, 64, requires_grad=True)
    mask_loss(logits, batch(label)[1]).backward()
    assert logits.grad[..., :32].all()
    assert not logits.grad[..., 32:].any()


def test_missing_a_hairline_costs_as_much_beside_a_wide_crack():
    targets = batch(stripe(1), stripe(30))[1]
    logits = 24 * targets.crack - 12
    assert mask_loss(logits, targets) < 0.01
    logits[0] = -12
    assert mask_loss(logits, targets) > 0.4


def test_the_size_loss_is_minus_the_logarithm_of_the_overlap():
    targets = batch(stripe(0), boxes=(Box(8, 8, 48, 40),))[1]

    def loss(log_size):
        return box_loss(Outputs(targets.crack, 40 * (targets.heat == 1) - 20.0, targets.offset, log_size), targets)

    assert loss(targets.log_size) == pytest.approx(0, abs=1e-4)
    assert loss(targets.log_size - np.log(2)) == pytest.approx(-2 * np.log(1 / 4), rel=1e-4)
