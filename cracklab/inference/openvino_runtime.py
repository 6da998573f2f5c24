"""Running a model on the CPU with OpenVINO, which is about three times as fast as torch there."""

import contextlib
import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING

# Importing OpenVINO sends usage data unless this is set first.
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"

import numpy as np
import openvino

from cracklab.arrays import Array
from cracklab.errors import ModelError
from cracklab.files import cache_folder, write_file
from cracklab.inference.cascade import frame_px
from cracklab.inference.devices import jobs_at_once
from cracklab.inference.model_file import Card, ModelFile, open_model
from cracklab.inference.tiling import TileOutputs
from cracklab_resources import GRAPHS

if TYPE_CHECKING:
    from torch import nn

# Raise this when a network's forward pass changes, so that cached graphs are made again.
GRAPH_VERSION = 2
LARGE_FRAME_PX = 500_000
MAX_COMPILED = 4  # as many sizes as one photo needs
# The bindings set up their numpy support on first use, and deadlock if two threads get there at once.
_CONVERTING = threading.Lock()


class OpenVinoRuntime:
    device, batch_px = "cpu", 0

    def __init__(self, graph: openvino.Model, card: Card) -> None:
        self._core, self._graph = openvino.Core(), graph
        self._cascade_frame = (frame_px(card.fitted.cascade),) * 2
        self._compiling = threading.Lock()
        self._idle_for = lru_cache(MAX_COMPILED)(self._compile)

    @classmethod
    def of_file(cls, model: ModelFile) -> "OpenVinoRuntime":
        return cls(_graph(graph_name(model), __name__, model.path), model.card)

    def __call__(self, frames: Sequence[Array]) -> list[TileOutputs]:
        return [self._run(rgb) for rgb in frames]

    def _run(self, rgb: Array) -> TileOutputs:
        # A graph for one size is a quarter faster, but takes 0.1 s to compile, and small photos come in many sizes.
        is_worth_it = rgb.shape[:2] == self._cascade_frame or rgb[..., 0].size >= LARGE_FRAME_PX
        with self._compiling:
            idle = self._idle_for(rgb.shape if is_worth_it else (-1, -1, 3))
        request = idle.get()
        try:
            with _CONVERTING:
                request.set_input_tensor(openvino.Tensor(rgb[None]))
            request.start_async()
            request.wait()
            with _CONVERTING:
                blocks, centres = (tensor.data[0] for tensor in request.output_tensors)
            return TileOutputs.unfolded(blocks, centres)
        finally:
            idle.put(request)

    def _compile(self, shape: tuple[int, ...]) -> "SimpleQueue[openvino.InferRequest]":
        (graph := self._graph.clone()).reshape([1, *shape])
        compiled = self._core.compile_model(graph, "CPU", _settings(jobs_at_once()))
        idle: SimpleQueue[openvino.InferRequest] = SimpleQueue()
        for _ in range(jobs_at_once()):
            idle.put(compiled.create_infer_request())
        return idle


def runner_of(name: str, converter: str, file: Path) -> Callable[[Array], Array]:
    """For a graph with one input and one output, which one thread runs at a time, on all cores."""
    request = openvino.Core().compile_model(_graph(name, converter, file), "CPU", _settings(1)).create_infer_request()

    def run(values: Array) -> Array:
        with _CONVERTING:
            request.set_input_tensor(openvino.Tensor(values))
        request.start_async()
        request.wait()
        with _CONVERTING:
            return np.array(request.get_output_tensor().data)

    return run


def _settings(streams: int) -> dict[str, object]:
    # Unpinned, so that the system can keep a core for the window.
    settings: dict[str, object] = {"NUM_STREAMS": streams, "ENABLE_CPU_PINNING": False}
    if os.environ.get("ONEDNN_MAX_CPU_ISA", "").upper().startswith("AVX2"):
        settings["INFERENCE_PRECISION_HINT"] = "f32"  # OpenVINO would go by the processor alone, and then fail
    return settings


def graph_name(model: ModelFile) -> str:
    return f"{model.id}-{GRAPH_VERSION}.xml"


def _graph(name: str, converter: str, file: Path) -> openvino.Model:
    """Converting needs torch and takes seconds, so the default model comes converted and others are cached.

    `converter` names a module that writes the graph of `file` when it is run.
    """
    core, cached = openvino.Core(), cache_folder() / "graphs" / name
    for ready in (GRAPHS / name, cached):
        with contextlib.suppress(OSError, RuntimeError):
            return _read(core, ready)
    with tempfile.TemporaryDirectory() as folder:
        fresh = Path(folder, name)
        # In another process: importing torch here would freeze a window, and hold its memory for good.
        child = subprocess.run([sys.executable, "-P", "-m", converter, file, fresh], capture_output=True)
        if child.returncode:
            cause = child.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            raise ModelError(f"{file.name} cannot be prepared for this computer: {cause}")
        with contextlib.suppress(OSError):  # a cache that cannot be written only costs time
            for suffix in (".bin", ".xml"):
                write_file(cached.with_suffix(suffix), fresh.with_suffix(suffix).read_bytes())
        return _read(core, fresh)


def _read(core: openvino.Core, structure: Path) -> openvino.Model:
    return core.read_model(structure.read_bytes(), structure.with_suffix(".bin").read_bytes())


def graph_of(network: "nn.Module") -> openvino.Model:
    from cracklab.inference.torch_runtime import TileNetwork

    return traced(TileNetwork(network), 64)


def traced(network: "nn.Module", side_px: int) -> openvino.Model:
    """Of a network that takes one uint8 RGB picture of any size."""
    import torch

    example, shape = torch.zeros((1, side_px, side_px, 3), dtype=torch.uint8), ([1, -1, -1, 3], openvino.Type.u8)
    graph: openvino.Model = openvino.convert_model(network.eval(), example_input=example, input=[shape])
    return graph


def convert(model: ModelFile, structure: Path) -> None:
    from cracklab.inference.torch_runtime import load_network

    openvino.serialize(graph_of(load_network(model)), structure)


if __name__ == "__main__":
    try:
        convert(open_model(Path(sys.argv[1])), Path(sys.argv[2]))
    except ModelError as error:
        sys.exit(str(error))
