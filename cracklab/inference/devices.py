"""Choosing where networks run."""

import logging
import platform
import re
import shutil
import sys
from functools import cache

import cv2

from cracklab.errors import ModelError

AUTO = "auto"
_OUT_OF_MEMORY = (
    "out of memory",
    "ALLOC_FAILED",  # cuBLAS, and cuDNN up to 8
    "ALLOCATION_FAILED",  # cuDNN 9
    "unable to find an engine",  # cuDNN has no room for any algorithm's workspace
    "Unable to find a valid cuDNN algorithm",
    "Invalid buffer size",  # Apple's GPU, for one tensor that is too large
)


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
        return next((each for each in present if not fault_of(each)), "cpu")
    device = "cuda:0" if wanted == "cuda" else wanted
    if device not in present:
        raise ModelError(f"torch finds no {wanted} device on this computer")
    if fault := fault_of(device):
        raise ModelError(f"the device {device} does not work: {fault}")
    return device


@cache
def fault_of(device: str) -> str:
    """Empty if it works. Torch also lists a card whose driver is too old, or for which its build has no code."""
    import torch

    try:
        ones = torch.ones((1, 8, 8, 8), device=device)
        torch.nn.functional.conv2d(ones, ones).item()
    except RuntimeError as error:
        fault = str(error).partition("\n")[0] or type(error).__name__
        logging.getLogger(__name__).warning("The GPU %s does not work, and is not used: %s", device, fault)
        return fault
    return ""


def is_out_of_memory(error: RuntimeError) -> bool:
    """Apple's GPU and CUDA's own libraries do not raise torch's OutOfMemoryError."""
    return any(sign in str(error) for sign in _OUT_OF_MEMORY)


def jobs_at_once() -> int:
    """For tiles, and for photos. Threads that share one job wait for each other, and more jobs need more memory."""
    return min(max(2, cv2.getNumberOfCPUs() // 2), 6)


def _gpu_is_plausible() -> bool:
    """Asking torch takes seconds, which a computer with no GPU driver is spared."""
    return bool(shutil.which("nvidia-smi")) or (sys.platform, platform.machine()) == ("darwin", "arm64")
