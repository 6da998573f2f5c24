"""Choosing where networks run."""

import platform
import re
import shutil
import sys

import cv2

from cracklab.errors import ModelError

AUTO = "auto"


def choose_device(wanted: str = AUTO) -> str:
    """A torch device name: CUDA or Apple's GPU when there is one, else the CPU."""
    if not re.fullmatch(r"auto|cpu|mps|cuda(:\d+)?", wanted):
        raise ModelError(f"'{wanted}' is not a device. Use auto, cpu, cuda, cuda:N or mps")
    if wanted == "cpu" or (wanted == AUTO and not _gpu_is_plausible()):
        return "cpu"
    import torch

    present = [f"cuda:{index}" for index in range(torch.cuda.device_count())]
    present += ["mps"] if torch.backends.mps.is_available() else []
    if wanted == AUTO:
        return present[0] if present else "cpu"
    device = "cuda:0" if wanted == "cuda" else wanted
    if device not in present:
        raise ModelError(f"torch finds no {wanted} device on this computer")
    return device


def is_out_of_memory(error: RuntimeError) -> bool:
    """Apple's GPU and CUDA's own libraries do not raise torch's OutOfMemoryError."""
    return "out of memory" in str(error) or "ALLOC_FAILED" in str(error)


def jobs_at_once() -> int:
    """For tiles, and for photos. Threads that share one job wait for each other, and more jobs need more memory."""
    return min(max(2, cv2.getNumberOfCPUs() // 2), 6)


def _gpu_is_plausible() -> bool:
    """Asking torch takes seconds, which a computer with no GPU driver is spared."""
    return bool(shutil.which("nvidia-smi")) or (sys.platform, platform.machine()) == ("darwin", "arm64")
