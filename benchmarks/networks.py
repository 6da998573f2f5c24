"""What each bundled network costs on one 512 px frame: python benchmarks/networks.py. Needs Linux."""

import resource
import statistics
import subprocess
import sys
from functools import partial

import numpy as np

from analyze import seconds
from cracklab.inference.model_file import ModelFile, bundled_names, open_model
from cracklab.inference.predictor import Predictor

FRAME = np.zeros((512, 512, 3), np.uint8)


def speed(model: ModelFile) -> str:
    """In a process that has done nothing else, so that its peak memory is this model's."""
    runtime = Predictor.load(model).runtime
    median = statistics.median(seconds(partial(runtime, [FRAME])) for _ in range(30))
    return f"{1 / median:.0f} | {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3:.0f}"


def size(model: ModelFile) -> str:
    import torch
    from torch.utils.flop_counter import FlopCounterMode

    from cracklab.inference.torch_runtime import TileNetwork, load_network

    network = TileNetwork(load_network(model))
    with FlopCounterMode(display=False) as counter:
        network(torch.from_numpy(FRAME)[None])
    parameters = sum(each.numel() for each in network.parameters())
    return f"{parameters / 1e6:.2f} | {model.path.stat().st_size / 1e6:.1f} | {counter.get_total_flops() / 1e9:.1f}"


if __name__ == "__main__":
    if len(sys.argv) > 1:
        print(speed(open_model(sys.argv[1])))
        sys.exit()
    # Twice, since the first run may have to convert the model. Before torch is here, whose memory a child would count.
    speeds = {
        name: subprocess.check_output([sys.executable, __file__, name], text=True) for name in bundled_names() * 2
    }
    print("| Model | Million parameters | File in MB | GFLOPs | Frames a second | Peak memory in MB |")
    for name, text in speeds.items():
        print(f"| `{name}` | {size(open_model(name))} | {text.strip()} |")
