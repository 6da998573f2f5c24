"""The papers' blocks, shared by every architecture. Shapes are (batch, channels, height, width)."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional


class Outputs(NamedTuple):
    """What every network returns for RGB in 0..255 of shape (B, 3, H, W)."""

    mask: Tensor  # (B, 1, H, W) logits
    heat: Tensor  # (B, 1, H / stride, W / stride) logits that a box's centre is in this cell
    offset: Tensor  # (B, 2, ...) the centre's x, y within its cell, 0..1
    log_size: Tensor  # (B, 2, ...) natural logarithm of the box's width and height in pixels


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


class ScSE(nn.Module):
    """Spatial and channel squeeze and excitation, Unet-DWTA equations 4 to 8. Keeps the shape.

    The paper pools the channel gate over the whole image, which would make a pixel depend on the tile
    it falls in. Here it pools over three by three cells, each `cell` features wide.
    """

    def __init__(self, channels: int, cell: int) -> None:
        super().__init__()
        self.cell = cell
        self.spatial = nn.Conv2d(channels, 1, 3, padding=1)
        self.channel = nn.Sequential(
            nn.Conv2d(channels, channels // 2, 1), nn.ReLU(), nn.Conv2d(channels // 2, channels, 1)
        )

    def forward(self, features: Tensor) -> Tensor:
        spatial_gate = torch.sigmoid(self.spatial(features))  # equation 4
        cells = functional.max_pool2d(features, self.cell) if self.cell > 1 else features
        channel_gate = torch.sigmoid(self.channel(functional.max_pool2d(cells, 3, 1, 1)))  # equation 6
        if self.cell > 1:
            channel_gate = upsample(channel_gate, self.cell)
        return features * (channel_gate + spatial_gate)  # equations 5, 7 and 8


class DWTA(nn.Module):
    """Unet-DWTA's module: (B, C, H, W) features and (B, bands, H, W) details -> (B, C + width, H, W)."""

    def __init__(self, channels: int, bands: int, width: int, cell: int) -> None:
        super().__init__()
        self.details = ConvBlock(bands, width)
        self.attention = ScSE(channels + width, cell)

    def forward(self, features: Tensor, details: Tensor) -> Tensor:
        fused: Tensor = self.attention(torch.cat([features, self.details(details)], dim=1))  # equation 3
        return fused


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

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        return self.heat(features), self.offset(features), self.log_size(features)


def start_at(head: nn.Conv2d, prior: float) -> None:
    assert head.bias is not None
    nn.init.normal_(head.weight, std=0.02)
    nn.init.constant_(head.bias, prior)
