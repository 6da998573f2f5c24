"""The multi-level 2-D discrete wavelet transform of Unet-DWTA, equations 1 and 2."""

import pywt
import torch
from torch import Tensor, nn
from torch.nn import functional


class WaveletPyramid(nn.Module):
    """(B, C, H, W) -> for each level k, the three detail bands as (B, 3, H / 2^k, W / 2^k).

    It transforms the sum of the channels, weighted by `shares`.

    Away from the border the bands equal PyWavelets' "periodization" mode, in its order: horizontal,
    vertical, diagonal. The border is replicated, because a photo does not wrap around.

    "dyadic" is the undecimated Haar transform, PyWavelets' `swt2`, averaged down to the same sizes.
    """

    filters: Tensor
    first_filters: Tensor

    def __init__(self, levels: int, wavelet: str = "haar", shares: tuple[float, ...] = (1,)) -> None:
        super().__init__()
        bank = pywt.Wavelet("haar" if wavelet == "dyadic" else wavelet)
        low, high = (torch.tensor(taps[::-1], dtype=torch.float32) for taps in (bank.dec_lo, bank.dec_hi))
        pairs = ((low, low), (high, low), (low, high), (high, high))
        self.register_buffer("filters", torch.stack([torch.outer(*pair) for pair in pairs])[:, None], persistent=False)
        self.register_buffer("first_filters", self.filters * torch.tensor(shares).view(-1, 1, 1), persistent=False)
        self.levels, self.undecimated = levels, wavelet == "dyadic"
        self.margin = len(low) // 2 - 1

    def forward(self, approximation: Tensor) -> list[Tensor]:
        details = []
        for level in range(self.levels):
            filters = self.filters if level else self.first_filters
            stride, dilation = (1, 1 << level) if self.undecimated else (2, 1)
            if self.undecimated:
                approximation = functional.pad(approximation, [0, dilation] * 2, mode="replicate")
            elif self.margin:
                approximation = functional.pad(approximation, [self.margin] * 4, mode="replicate")
            # Two convolutions are quicker than splitting the channels of one.
            bands = functional.conv2d(approximation, filters[1:], None, stride, 0, dilation)
            approximation = functional.conv2d(approximation, filters[:1], None, stride, 0, dilation)
            details.append(functional.avg_pool2d(bands, 2 << level) if self.undecimated else bands)
        return details
