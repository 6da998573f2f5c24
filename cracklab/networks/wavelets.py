"""The multi-level 2-D discrete wavelet transform of Unet-DWTA, equations 1 and 2."""

import pywt
import torch
from torch import Tensor, nn
from torch.nn import functional


class WaveletPyramid(nn.Module):
    """(B, 1, H, W) -> for each level k, the three detail bands as (B, 3, H / 2^k, W / 2^k).

    Away from the border the bands equal PyWavelets' "periodization" mode, in its order: horizontal,
    vertical, diagonal. The border is replicated, because a photo does not wrap around.

    "dyadic" is the undecimated Haar transform, PyWavelets' `swt2`, averaged down to the same sizes.
    """

    filters: Tensor

    def __init__(self, levels: int, wavelet: str = "haar") -> None:
        super().__init__()
        bank = pywt.Wavelet("haar" if wavelet == "dyadic" else wavelet)
        low, high = (torch.tensor(taps[::-1], dtype=torch.float32) for taps in (bank.dec_lo, bank.dec_hi))
        pairs = ((low, low), (high, low), (low, high), (high, high))
        self.register_buffer("filters", torch.stack([torch.outer(*pair) for pair in pairs])[:, None], persistent=False)
        self.levels, self.undecimated = levels, wavelet == "dyadic"
        self.margin = len(low) // 2 - 1

    def forward(self, approximation: Tensor) -> list[Tensor]:
        details = []
        for level in range(self.levels):
            if self.undecimated:
                approximation = functional.pad(approximation, [0, 1 << level] * 2, mode="replicate")
                bands = functional.conv2d(approximation, self.filters, dilation=1 << level)
            else:
                if self.margin:
                    approximation = functional.pad(approximation, [self.margin] * 4, mode="replicate")
                bands = functional.conv2d(approximation, self.filters, stride=2)
            approximation = bands[:, :1]
            details.append(functional.avg_pool2d(bands[:, 1:], 2 << level) if self.undecimated else bands[:, 1:])
        return details
