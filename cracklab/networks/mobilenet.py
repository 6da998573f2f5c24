"""The first four stages of MobileNetV4-Conv-Small (Qin et al., 2024)."""

import torch
from torch import Tensor, nn

from cracklab.networks.blocks import ConvBlock
from cracklab_resources import BACKBONES

IMAGENET_WEIGHTS = BACKBONES / "mobilenetv4_conv_small.safetensors"


class _FullPrecisionBlock(ConvBlock):
    """On a CPU, the gradient of a strided depthwise convolution takes eight times as long in bfloat16."""

    def forward(self, features: Tensor) -> Tensor:
        with torch.autocast("cpu", enabled=False):
            return super().forward(features.float())


class InvertedBottleneck(nn.Module):
    """The universal inverted bottleneck. A kernel of 0 leaves that depthwise convolution out."""

    def __init__(self, inputs: int, hidden: int, outputs: int, start: int, middle: int, stride: int = 1) -> None:
        super().__init__()
        self.dw_start = ConvBlock(inputs, inputs, start, groups=inputs, relu=False) if start else nn.Identity()
        self.pw_exp = ConvBlock(inputs, hidden, 1)
        depthwise = _FullPrecisionBlock if stride > 1 else ConvBlock
        self.dw_mid = depthwise(hidden, hidden, middle, stride=stride, groups=hidden) if middle else nn.Identity()
        self.pw_proj = ConvBlock(hidden, outputs, 1, relu=False)
        self.residual = inputs == outputs and stride == 1

    def forward(self, features: Tensor) -> Tensor:
        result: Tensor = self.pw_proj(self.dw_mid(self.pw_exp(self.dw_start(features))))
        return result + features if self.residual else result


class MobileNetEncoder(nn.Module):
    """Normalised RGB -> maps of 32, 64 and 96 channels at strides 4, 8 and 16."""

    def __init__(self) -> None:
        super().__init__()
        self.stem = ConvBlock(3, 32, stride=2)
        self.blocks = nn.ModuleList(
            [
                nn.Sequential(ConvBlock(32, 32, stride=2), ConvBlock(32, 32, 1)),
                nn.Sequential(ConvBlock(32, 96, stride=2), ConvBlock(96, 64, 1)),
                nn.Sequential(
                    InvertedBottleneck(64, 192, 96, start=5, middle=5, stride=2),
                    *(InvertedBottleneck(96, 192, 96, start=0, middle=3) for _ in range(4)),
                    InvertedBottleneck(96, 384, 96, start=3, middle=0),
                ),
            ]
        )

    def forward(self, image: Tensor) -> list[Tensor]:
        maps = [self.stem(image)]
        for stage in self.blocks:
            maps.append(stage(maps[-1]))
        return maps[1:]
