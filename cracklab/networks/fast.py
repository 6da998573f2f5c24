"""`fast`: a mask and boxes from one pass, with nothing computed at full resolution."""

from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from cracklab.networks.blocks import (
    DWTA,
    CenterHeads,
    ConvBlock,
    FeatureSelection,
    Network,
    Outputs,
    start_at,
    upsample,
)
from cracklab.networks.mobilenet import IMAGENET_WEIGHTS, MobileNetEncoder
from cracklab.networks.wavelets import WaveletPyramid

GREEN = (0, 1, 0)


def _surroundings(channels: int) -> nn.Sequential:
    """Only over a long stretch does a seam prove straight, or a faint line stand out from the grain."""
    last = ConvBlock(channels, channels, relu=False)
    nn.init.constant_(last.bn.weight, 0.1)
    return nn.Sequential(ConvBlock(channels, channels, stride=2), ConvBlock(channels, channels, dilation=2), last)


class Fast(Network):
    """A mask, and boxes at stride 16. A number at the end of a name is that map's stride."""

    def __init__(self, wavelet: str, context: str, detector: str) -> None:
        super().__init__()
        self.encoder = MobileNetEncoder()
        self.wavelets = WaveletPyramid(4, wavelet, GREEN)
        self.dwta4, self.lateral4 = DWTA(32, 15, 16, cell=4), ConvBlock(48, 24, 1, relu=False)
        self.dwta8, self.lateral8 = DWTA(64, 3, 8, cell=2), ConvBlock(72, 40, 1)
        self.dwta16, self.lateral16 = DWTA(96, 3, 8, cell=1), ConvBlock(104, 48, 1)

        self.surroundings32 = _surroundings(48) if context == "on" else None
        self.decoder16 = ConvBlock(48, 40)
        self.select8, self.decoder8 = FeatureSelection(112, 40), ConvBlock(40, 24)
        self.select4, self.decoder4 = FeatureSelection(112, 24), ConvBlock(24, 24)
        self.mask_head = nn.Conv2d(24, 16, 1)  # one channel for each pixel of a 4 x 4 block
        start_at(self.mask_head, -4.0)

        # A box is far larger than the features that show its crack, so the detector looks wider still.
        self.detector16 = ConvBlock(48 + 24, 48, 1)
        self.context32 = ConvBlock(48, 64, stride=2)
        self.dilated32 = nn.ModuleList(ConvBlock(64, 64, dilation=dilation) for dilation in (2, 4))
        self.merge16 = ConvBlock(48 + 64, 32)
        self.box_heads = CenterHeads(32)
        # Learning from boxes alone spoils the mask that shares their encoder, so those come from a second network.
        self.own_detector = Fast(wavelet, context, "shared") if detector == "own" else None

    def load_encoder(self, file: Path | None) -> None:
        self.encoder.load_state_dict(load_file(file or IMAGENET_WEIGHTS))

    def forward(self, rgb: Tensor) -> Outputs:
        image = self.standardised(rgb)
        encoded4, encoded8, encoded16 = self.encoder(image)
        details2, details4, details8, details16 = self.wavelets(image)
        # The finest bands hold the hairlines. Folding them to stride 4 keeps them at a quarter of the cost.
        details4 = torch.cat([details4, functional.pixel_unshuffle(details2, 2)], dim=1)
        skip4 = self.lateral4(self.dwta4(encoded4, details4))
        skip8 = self.lateral8(self.dwta8(encoded8, details8))
        skip16 = self.lateral16(self.dwta16(encoded16, details16))

        bank8 = torch.cat([functional.max_pool2d(skip4, 2), skip8, upsample(skip16)], dim=1)
        informed16 = skip16 + upsample(self.surroundings32(skip16)) if self.surroundings32 else skip16
        decoded8 = self.decoder8(upsample(self.decoder16(informed16)) + self.select8(bank8))
        decoded4 = self.decoder4((upsample(decoded8 + self.select4(bank8)) + skip4).relu_())
        if self.own_detector:
            return Outputs(self.mask_head(decoded4), self.own_detector(rgb).centres)

        local16 = self.detector16(torch.cat([skip16, functional.max_pool2d(decoded8, 2)], dim=1))
        context32 = self.context32(local16)
        for block in self.dilated32:
            context32 = context32 + block(context32)
        centres = self.box_heads(self.merge16(torch.cat([local16, upsample(context32)], dim=1)))
        return Outputs(self.mask_head(decoded4), centres)
