"""The improved CenterNet, sections 2 and 3 of its paper."""

import re
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from cracklab.networks.blocks import (
    CenterHeads,
    ConvBlock,
    FeatureSelection,
    Network,
    Outputs,
    attention_block,
    upsample,
)
from cracklab_resources import MODELS

ENCODER_WIDTHS = (64, 128, 256, 512)  # at strides 4, 8, 16 and 32
DECODER_WIDTHS = (128, 64, 32)  # at strides 16, 8 and 4
CELL_PX = 32


class ResidualBlock(nn.Module):
    def __init__(self, inputs: int, outputs: int, attention: nn.Module) -> None:
        super().__init__()
        stride = outputs // inputs
        self.first, self.second = ConvBlock(inputs, outputs, stride=stride), ConvBlock(outputs, outputs, relu=False)
        self.attention = attention
        self.shortcut = ConvBlock(inputs, outputs, 1, stride=stride, relu=False) if stride > 1 else nn.Identity()

    def forward(self, features: Tensor) -> Tensor:
        return functional.relu(self.attention(self.second(self.first(features))) + self.shortcut(features))


class ResNet18(nn.Module):
    """Standardised RGB -> one map for each of `ENCODER_WIDTHS`."""

    def __init__(self, attention: str, pooling: str) -> None:
        super().__init__()
        self.stem = ConvBlock(3, 64, 7, stride=2)
        self.stages = nn.ModuleList()
        for stage, width in enumerate(ENCODER_WIDTHS):
            cell = CELL_PX // (4 << stage) if pooling == "local" else 0
            inputs = ENCODER_WIDTHS[max(stage - 1, 0)], width
            blocks = (ResidualBlock(each, width, attention_block(attention, width, cell)) for each in inputs)
            self.stages.append(nn.Sequential(*blocks))

    def forward(self, image: Tensor) -> list[Tensor]:
        maps = [functional.max_pool2d(self.stem(image), 3, 2, 1)]
        for stage in self.stages:
            maps.append(stage(maps[-1]))
        return maps[1:]


class CenterNet(Network):
    """Boxes at stride 4."""

    def __init__(self, attention: str, selection: str, pooling: str) -> None:
        super().__init__()
        self.encoder = ResNet18(attention, pooling)
        self.up = nn.ModuleList(map(ConvBlock, (ENCODER_WIDTHS[-1], *DECODER_WIDTHS), DECODER_WIDTHS))
        selected = DECODER_WIDTHS if selection == "on" else ()
        self.select = nn.ModuleList(FeatureSelection(sum(ENCODER_WIDTHS), width) for width in selected)
        self.neck = ConvBlock(DECODER_WIDTHS[-1], DECODER_WIDTHS[-1])
        self.box_heads = CenterHeads(DECODER_WIDTHS[-1])

    def load_encoder(self, file: Path | None) -> None:
        """ImageNet's ResNet-18 is too large to bundle as well, so the default is the bundled detector's encoder."""
        given = {_our_name(name): value for name, value in load_file(file or MODELS / "centernet.safetensors").items()}
        own = self.encoder.state_dict()
        self.encoder.load_state_dict({name: own[name] if "attention" in name else given[name] for name in own})

    def forward(self, rgb: Tensor) -> Outputs:
        at4, at8, at16, features = self.encoder(self.standardised(rgb))
        if self.select:
            resized = functional.avg_pool2d(at4, 4), functional.avg_pool2d(at8, 2), at16, upsample(features)
            bank = torch.cat(resized, dim=1)
        for stage, block in enumerate(self.up):
            features = functional.interpolate(block(features), scale_factor=2.0, mode="bilinear")
            if self.select:
                features = features + functional.interpolate(
                    self.select[stage](bank), scale_factor=2.0**stage, mode="bilinear"
                )
        return Outputs(None, self.box_heads(self.neck(features)))


def _our_name(name: str) -> str:
    """From a name in timm's or torchvision's ResNet-18, or in one of our own models."""
    name = re.sub(r"^(conv|bn)1\.", r"stem.\1.", name.removeprefix("encoder."))
    name = re.sub(r"^layer(\d)", lambda match: f"stages.{int(match[1]) - 1}", name)
    name = re.sub(r"\.(conv|bn)([12])\.", lambda match: f".{('first', 'second')[match[2] == '2']}.{match[1]}.", name)
    return name.replace("downsample.0", "shortcut.conv").replace("downsample.1", "shortcut.bn")
