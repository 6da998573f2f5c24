"""Sixteen-bit arithmetic, on the processors that have it."""

import torch


def mixed_precision(device: str, *, training: bool = True) -> torch.autocast:
    """Where bfloat16 would be emulated, which is far slower than float32, this changes nothing."""
    kind = torch.device(device).type
    if kind == "cuda" and not training:  # every card has float16; only gradients need the range of bfloat16
        return torch.autocast(kind, torch.float16)
    if kind == "cuda":
        return torch.autocast(kind, torch.bfloat16, torch.cuda.is_bf16_supported(including_emulation=False))
    native = torch.backends.cpu.get_cpu_capability() == "AVX512" and torch.cpu._is_avx512_bf16_supported()
    return torch.autocast("cpu", torch.bfloat16, kind == "cpu" and native)
