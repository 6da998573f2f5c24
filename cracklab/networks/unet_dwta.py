"""Unet-DWTA, section 3.2 of its paper."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from cracklab.networks.blocks import DWTA, ConvBlock, Network, Outputs, attention_block, start_at, upsample
from cracklab.networks.wavelets import WaveletPyramid

STEPS = 4
CELL_PX = 16
GREY = (1 / 3, 1 / 3, 1 / 3)


class UnetDwta(Network):
    """A mask. `width` is the first step's channels, and each step doubles them.

    DWTA level k joins the k-th pooling's output. A fifth level joins the centre's output, pooled once more.
    """

    def __init__(self, width: int, levels: int, wavelet: str, attention: str, details: str, pooling: str) -> None:
        super().__init__()
        widths = [width << step for step in range(STEPS + 1)]

        def cell(level: int) -> int:
            return max(1, CELL_PX >> level) if pooling == "local" else 0

        self.wavelets = WaveletPyramid(levels, wavelet, GREY)
        self.dwta = nn.ModuleList(
            modules := [
                DWTA(channels, 3, channels if details == "conv" else 0, cell(level), attention)
                for level, channels in enumerate(widths[:levels], 1)
            ]
        )
        joined = [module.outputs for module in modules] + widths[levels:]
        self.down = nn.ModuleList(map(_two_convolutions, [3, *joined[:STEPS]], widths))
        self.fifth = ConvBlock(joined[STEPS], widths[STEPS], 1) if levels > STEPS else None
        self.up = nn.ModuleList(
            nn.Sequential(
                _two_convolutions(widths[step + 1] + widths[step], widths[step]),
                attention_block(attention, widths[step], cell(step)),
            )
            for step in reversed(range(STEPS))
        )
        self.mask_head = nn.Conv2d(width, 1, 1)
        start_at(self.mask_head, -3.0)

    def forward(self, rgb: Tensor) -> Outputs:
        features = self.standardised(rgb)
        details = self.wavelets(features)

        def pooled(features: Tensor, step: int) -> Tensor:
            features = functional.max_pool2d(features, 2)
            return self.dwta[step](features, details[step]) if step < len(details) else features

        skips = [self.down[0](features)]
        for step in range(STEPS):
            skips.append(self.down[step + 1](pooled(skips[-1], step)))
        features = skips.pop()
        if self.fifth:
            features = features + upsample(self.fifth(pooled(features, STEPS)))
        for block in self.up:
            features = block(torch.cat([upsample(features), skips.pop()], dim=1))
        return Outputs(self.mask_head(features), None)


def _two_convolutions(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(ConvBlock(inputs, outputs), ConvBlock(outputs, outputs))
