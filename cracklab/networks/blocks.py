"""The papers' blocks, shared by every architecture. Shapes are (batch, channels, height, width)."""

import math
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

IMAGENET_MEAN = (123.675, 116.28, 103.53)
IMAGENET_DEVIATION = (58.395, 57.12, 57.375)


class Centres(NamedTuple):
    heat: Tensor  # (B, 1, H / stride, W / stride) logits that a box's centre is in this cell
    offset: Tensor  # (B, 2, ...) the centre's x, y within its cell, 0..1
    log_size: Tensor  # (B, 2, ...) natural logarithm of the box's width and height in pixels


class Outputs(NamedTuple):
    """What every network returns for RGB in 0..255 of shape (B, 3, H, W), with H and W multiples of 32."""

    blocks: Tensor | None  # (B, side^2, H / side, W / side) logits, one channel for each pixel of a square
    centres: Centres | None

    @property
    def mask(self) -> Tensor | None:
        """(B, 1, H, W) logits."""
        return None if self.blocks is None else functional.pixel_shuffle(self.blocks, math.isqrt(self.blocks.shape[1]))


class Network(nn.Module):
    mean: Tensor
    deviation: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("mean", torch.tensor(IMAGENET_MEAN).view(1, 3, 1, 1), persistent=False)
        self.register_buffer("deviation", torch.tensor(IMAGENET_DEVIATION).view(1, 3, 1, 1), persistent=False)

    def standardised(self, rgb: Tensor) -> Tensor:
        return (rgb - self.mean) / self.deviation

    def load_encoder(self, file: Path | None) -> None:
        """Start from a pretrained encoder, if the architecture has one: from this file, or else the bundled one."""


def channels_last(features: Tensor) -> Tensor:
    """One planar input would turn every later map planar, which trains far slower on a CPU."""
    return features.contiguous(memory_format=torch.channels_last)


def upsample(features: Tensor, factor: int = 2) -> Tensor:
    return functional.interpolate(features, scale_factor=float(factor), mode="nearest")


class ConvBlock(nn.Module):
    """Convolution, batch normalisation and ReLU."""

    def __init__(
        self,
        inputs: int,
        outputs: int,
        kernel: int = 3,
        *,
        stride: int = 1,
        dilation: int = 1,
        groups: int = 1,
        relu: bool = True,
    ) -> None:
        super().__init__()
        self.conv = nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2 * dilation, dilation, groups, bias=False)
        self.bn = nn.BatchNorm2d(outputs)
        self.relu = relu

    def forward(self, features: Tensor) -> Tensor:
        normalised: Tensor = self.bn(self.conv(features))
        return normalised.relu_() if self.relu else normalised


class Surroundings(nn.Module):
    """The pooling behind a channel gate.

    The papers pool over the whole image, which makes a pixel depend on the tile that it falls in. That is
    `cell` 0. Otherwise it pools over three by three cells, each `cell` features wide.
    """

    def __init__(self, cell: int) -> None:
        super().__init__()
        self.cell = cell

    def maximum(self, features: Tensor) -> Tensor:
        if not self.cell:
            return functional.adaptive_max_pool2d(features, 1)
        return functional.max_pool2d(functional.max_pool2d(features, self.cell) if self.cell > 1 else features, 3, 1, 1)

    def average(self, features: Tensor) -> Tensor:
        if not self.cell:
            return functional.adaptive_avg_pool2d(features, 1)
        return functional.avg_pool2d(functional.avg_pool2d(features, self.cell), 3, 1, 1, count_include_pad=False)

    def spread(self, gate: Tensor) -> Tensor:
        return upsample(gate, self.cell) if self.cell > 1 else gate


def _excitation(channels: int, hidden: int) -> nn.Module:
    return nn.Sequential(nn.Conv2d(channels, hidden, 1), nn.ReLU(), nn.Conv2d(hidden, channels, 1))


def _to_one_channel(conv: nn.Conv2d, features: Tensor) -> Tensor:
    """`conv(features)`. A processor computes many channels at once, so each tap of the kernel becomes one."""
    side = conv.kernel_size[0]
    taps = functional.conv2d(features, conv.weight.permute(2, 3, 1, 0).reshape(side**2, -1, 1, 1))
    places = torch.eye(side**2, device=features.device).view(1, side**2, side, side)
    return functional.conv2d(taps, places, conv.bias, padding=side // 2)


class ScSE(nn.Module):
    """Spatial and channel squeeze and excitation, Unet-DWTA equations 4 to 8. Keeps the shape."""

    def __init__(self, channels: int, cell: int, kernel: int = 3) -> None:
        super().__init__()
        self.around = Surroundings(cell)
        self.spatial = nn.Conv2d(channels, 1, kernel, padding=kernel // 2)
        self.channel = _excitation(channels, channels // 2)

    def forward(self, features: Tensor) -> Tensor:
        spatial_gate = torch.sigmoid(_to_one_channel(self.spatial, features))  # equation 4
        channel_gate = torch.sigmoid(self.channel(self.around.maximum(features)))  # equation 6
        return features * (self.around.spread(channel_gate) + spatial_gate)  # equations 5, 7 and 8


class CBAM(nn.Module):
    """Channel attention, then spatial attention: the improved CenterNet's section 3.1. Keeps the shape."""

    def __init__(self, channels: int, cell: int) -> None:
        super().__init__()
        self.around = Surroundings(cell)
        self.channel = _excitation(channels, max(4, channels // 16))
        self.spatial = nn.Conv2d(2, 1, 7, padding=3)
        for gate in (self.channel.get_submodule("2"), self.spatial):  # open at first, to spare a pretrained encoder
            assert isinstance(gate, nn.Conv2d)
            start_at(gate, 2.0 if gate is self.spatial else 1.0)

    def forward(self, features: Tensor) -> Tensor:
        pooled = self.channel(self.around.average(features)) + self.channel(self.around.maximum(features))
        features = features * self.around.spread(torch.sigmoid(pooled))
        summary = torch.cat([features.mean(1, keepdim=True), features.max(1, keepdim=True).values], dim=1)
        return features * torch.sigmoid(self.spatial(summary))


def attention_block(kind: str, channels: int, cell: int) -> nn.Module:
    match kind:
        case "scse3" | "scse1":
            return ScSE(channels, cell, kernel=int(kind[-1]))
        case "cbam":
            return CBAM(channels, cell)
        case "none":
            return nn.Identity()
    raise ValueError(f"there is no attention '{kind}'")


class DWTA(nn.Module):
    """Unet-DWTA's module: (B, C, H, W) features and (B, bands, H, W) details -> (B, C + width, H, W).

    With `width` 0 the bands are concatenated as they are, which is the paper's "+ DWT".
    """

    def __init__(self, channels: int, bands: int, width: int, cell: int, attention: str = "scse3") -> None:
        super().__init__()
        self.outputs = channels + (width or bands)
        self.details = ConvBlock(bands, width) if width else nn.Identity()
        self.attention = attention_block(attention, self.outputs, cell)

    def forward(self, features: Tensor, details: Tensor) -> Tensor:
        fused = torch.cat([features, self.details(channels_last(details))], dim=1)  # equation 3
        attended: Tensor = self.attention(fused)
        return attended


class FeatureSelection(nn.Module):
    """The improved CenterNet's module: one decoder stage's pick from the encoder's concatenated maps.

    (B, bank, H, W) -> (B, outputs, H, W). The paper does not spell out the inside; ours gates a
    projection of the bank per position and channel.
    """

    def __init__(self, bank: int, outputs: int) -> None:
        super().__init__()
        self.value = ConvBlock(bank, outputs, 1, relu=False)
        self.gate = nn.Conv2d(bank, outputs, 1)

    def forward(self, bank: Tensor) -> Tensor:
        selected: Tensor = self.value(bank) * torch.sigmoid(self.gate(bank))
        return selected


class CenterHeads(nn.Module):
    """CenterNet's heat-map, offset and size heads: (B, C, H, W) -> 1, 2 and 2 channels."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.heat, self.offset, self.log_size = (nn.Conv2d(channels, outputs, 1) for outputs in (1, 2, 2))
        # Start from "centres are rare, mid-cell, and boxes are about 90 px".
        for head, prior in ((self.heat, -4.0), (self.offset, 0.5), (self.log_size, 4.5)):
            start_at(head, prior)

    def forward(self, features: Tensor) -> Centres:
        return Centres(self.heat(features), self.offset(features), self.log_size(features))


def start_at(head: nn.Conv2d, prior: float) -> None:
    assert head.bias is not None
    nn.init.normal_(head.weight, std=0.02)
    nn.init.constant_(head.bias, prior)
