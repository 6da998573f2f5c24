"""Running the pretrained encoder: with OpenVINO on the CPU, and with torch on a GPU."""

import sys
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np

from cracklab.areas.encoder_file import NOT_INSTALLED, SHA256, installed_file
from cracklab.arrays import Array
from cracklab.errors import ModelError
from cracklab.inference.devices import choose_device, is_out_of_memory

PATCH_PX = 14
STEP = 1 / 12  # features are kept as whole multiples of this, so that a cached photo gives the same as a new one
GRAPH_NAME = f"encoder-{SHA256[:8]}-1.xml"  # raise the number when the forward pass changes
_turn = threading.Lock()  # one pass keeps all cores busy


def encode(rgb: Array, device: str) -> Array:
    """(14 rows, 14 columns, 3) uint8 -> (rows, columns, 384) int8."""
    if not (file := installed_file()):
        raise ModelError(NOT_INSTALLED)
    rgb = np.ascontiguousarray(rgb)[None]
    with _turn:
        try:
            tokens = _runner(file, choose_device(device))(rgb)
        except RuntimeError as error:
            if not is_out_of_memory(error):
                raise
            tokens = _runner(file, "cpu")(rgb)
    steps: Array = np.rint(tokens / STEP).clip(-127, 127).astype(np.int8)
    return steps.reshape(rgb.shape[1] // PATCH_PX, rgb.shape[2] // PATCH_PX, -1)


def prepare(device: str) -> None:
    """The first pass on a computer takes some seconds longer, in which the encoder is converted."""
    encode(np.zeros((PATCH_PX, PATCH_PX, 3), np.uint8), device)


@cache
def _runner(file: Path, device: str) -> Callable[[Array], Array]:
    if device == "cpu":
        from cracklab.inference.openvino_runtime import runner_of

        return runner_of(GRAPH_NAME, __name__, file)
    import torch

    from cracklab.networks.dinov2 import Dinov2
    from cracklab.networks.precision import mixed_precision

    network = Dinov2(file).eval().to(device)

    def run(rgb: Array) -> Array:
        with torch.inference_mode(), mixed_precision(device, training=False):
            return np.asarray(network(torch.from_numpy(rgb).to(device)).cpu())

    return run


if __name__ == "__main__":
    from cracklab.inference.openvino_runtime import traced
    from cracklab.networks.dinov2 import Dinov2

    import openvino  # isort: skip (only now is its telemetry off)

    openvino.save_model(traced(Dinov2(Path(sys.argv[1])), 4 * PATCH_PX), sys.argv[2])
