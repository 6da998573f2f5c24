"""Running a model on the CPU with OpenVINO, which is about three times as fast as torch there."""

import contextlib
import os
import threading
import warnings

# Importing OpenVINO sends usage data unless this is set first.
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"

import openvino

from cracklab.arrays import Array
from cracklab.files import cache_folder, replacing
from cracklab.inference.model_file import ModelFile
from cracklab.inference.tiling import TileOutputs

# Raise this when a network's forward pass changes, so that cached graphs are made again.
GRAPH_VERSION = 1


class OpenVinoRuntime:
    def __init__(self, model: ModelFile) -> None:
        core = openvino.Core()
        self._request = core.compile_model(_graph(core, model), "CPU").create_infer_request()
        self._lock = threading.Lock()

    def __call__(self, rgb: Array) -> TileOutputs:
        with self._lock:
            outputs = self._request.infer([rgb[None]])
        return TileOutputs(outputs[0], outputs[1])


def _graph(core: openvino.Core, model: ModelFile) -> openvino.Model:
    """Converting needs torch and takes seconds, so each model is converted once and cached."""
    stem = cache_folder() / f"{model.id}-{GRAPH_VERSION}-{openvino.__version__.split('-')[0].replace('.', '_')}"
    structure, weights = stem.with_suffix(".xml"), stem.with_suffix(".bin")
    with contextlib.suppress(OSError, RuntimeError):
        return core.read_model(structure.read_bytes(), weights.read_bytes())
    graph = _convert(model)
    with contextlib.suppress(OSError):  # a cache that cannot be written only costs time
        with replacing(weights) as weights_part, replacing(structure) as structure_part:
            openvino.serialize(graph, structure_part, weights_part)
    return graph


def _convert(model: ModelFile) -> openvino.Model:
    import torch

    from cracklab.inference.torch_runtime import TileNetwork, load_network

    with warnings.catch_warnings(action="ignore"):
        return openvino.convert_model(
            TileNetwork(load_network(model)).eval(),
            example_input=torch.zeros((1, 64, 64, 3), dtype=torch.uint8),
            input=[([1, -1, -1, 3], openvino.Type.u8)],
        )
