"""The multi-level 2-D discrete wavelet transform of Unet-DWTA, equations 1 and 2."""

import pywt
import torch
from torch import Tensor, nn
from torch.nn import functional


class WaveletPyramid(nn.Module):
    """(B, 1, H, W) -> for each level k, the three detail bands as (B, 3, H / 2^k, W / 2^k).

    Away from the border the bands equal PyWavelets' "periodization" mode, in its order: horizontal,
    vertical, diagonal. The border is replicated, because a photo does not wrap around.
    """

    filters: Tensor

    def __init__(self, levels: int, wavelet: str = "haar") -> None:
        super().__init__()
        bank = pywt.Wavelet(wavelet)
        low, high = (torch.tensor(taps[::-1], dtype=torch.float32) for taps in (bank.dec_lo, bank.dec_hi))
        pairs = ((low, low), (high, low), (low, high), (high, high))
        self.register_buffer("filters", torch.stack([torch.outer(*pair) for pair in pairs])[:, None], persistent=False)
        self.levels = levels
        self.margin = len(low) // 2 - 1

    def forward(self, approximation: Tensor) -> list[Tensor]:
        details = []
        for _ in range(self.levels):
            if self.margin:
                approximation = functional.pad(approximation, [self.margin] * 4, mode="replicate")
            bands = functional.conv2d(approximation, self.filters, stride=2)
            approximation = bands[:, :1]
            details.append(bands[:, 1:])
        return details
