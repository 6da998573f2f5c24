"""The first nine blocks of DINOv2-small (Oquab et al., 2023). Deeper ones tell defects apart no better."""

from pathlib import Path

import safetensors.torch
import torch
from torch import Tensor, nn
from torch.nn import functional

WIDTH, HEADS, BLOCKS = 384, 6, 9
PATCH_PX, TRAINED_GRID = 14, 37
MEAN, SPREAD = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)
Weights = dict[str, Tensor]


class Block(nn.Module):
    def __init__(self, weights: Weights, prefix: str) -> None:
        super().__init__()

        def linear(*names: str, scaled_by: str = "") -> nn.Linear:
            weight, bias = (torch.cat([weights[f"{prefix}{n}.{part}"] for n in names]) for part in ("weight", "bias"))
            scale = weights[f"{prefix}{scaled_by}.lambda1"] if scaled_by else torch.ones_like(bias)
            layer = nn.Linear(*weight.shape[::-1])
            layer.load_state_dict({"weight": weight * scale[:, None], "bias": bias * scale})
            return layer

        self.norm1, self.norm2 = (_norm(weights, prefix + name) for name in ("norm1", "norm2"))
        self.query_key_value = linear(*(f"attention.attention.{name}" for name in ("query", "key", "value")))
        self.projection = linear("attention.output.dense", scaled_by="layer_scale1")
        self.mlp = nn.Sequential(linear("mlp.fc1"), nn.GELU(), linear("mlp.fc2", scaled_by="layer_scale2"))

    def forward(self, tokens: Tensor) -> Tensor:
        """(1, N, WIDTH) in and out."""
        parts = self.query_key_value(self.norm1(tokens)).reshape(1, -1, 3, HEADS, WIDTH // HEADS).permute(2, 0, 3, 1, 4)
        attended = functional.scaled_dot_product_attention(parts[0], parts[1], parts[2])
        tokens = tokens + self.projection(attended.transpose(1, 2).reshape(1, -1, WIDTH))
        return tokens + self.mlp(self.norm2(tokens))  # type: ignore[no-any-return]


class Dinov2(nn.Module):
    """uint8 RGB (1, 14 rows, 14 columns, 3) -> (1, rows x columns, WIDTH), each patch with mean 0 and variance 1."""

    def __init__(self, file: Path) -> None:
        super().__init__()
        weights = safetensors.torch.load_file(file)
        self.patches = nn.Conv2d(3, WIDTH, PATCH_PX, PATCH_PX)
        self.patches.load_state_dict(
            {p: weights[f"embeddings.patch_embeddings.projection.{p}"] for p in ("weight", "bias")}
        )
        places = weights["embeddings.position_embeddings"]
        self.class_token = nn.Buffer(weights["embeddings.cls_token"] + places[:, :1])
        self.places = nn.Buffer(places[:, 1:].reshape(1, TRAINED_GRID, TRAINED_GRID, WIDTH).permute(0, 3, 1, 2).clone())
        self.mean, self.spread = (nn.Buffer(255 * torch.tensor(each)) for each in (MEAN, SPREAD))
        self.blocks = nn.Sequential(*(Block(weights, f"encoder.layer.{index}.") for index in range(BLOCKS)))

    def forward(self, rgb: Tensor) -> Tensor:
        grid = self.patches(((rgb.float() - self.mean) / self.spread).permute(0, 3, 1, 2))
        grid = grid + functional.interpolate(self.places, grid.shape[2:], mode="bicubic")
        tokens = self.blocks(torch.cat([self.class_token, grid.flatten(2).transpose(1, 2)], dim=1))
        return functional.layer_norm(tokens[:, 1:], (WIDTH,)).float()


def _norm(weights: Weights, name: str) -> nn.LayerNorm:
    norm = nn.LayerNorm(WIDTH, eps=1e-6)
    norm.load_state_dict({part: weights[f"{name}.{part}"] for part in ("weight", "bias")})
    return norm
