"""CrackLab beside YOLO26n's networks, in one run: python benchmarks/peer.py FOLDER PYTHON

PYTHON is the interpreter of a separate environment that has ultralytics and openvino.
"""

import os
import statistics
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from analyze import command, seconds
from cracklab.imaging.discovery import find_photos
from cracklab.imaging.photo import read_header

COPIES, ROUNDS = 10, 3
PEERS = ("yolo26n-seg", "yolo26n-sem")
# With random weights, which do not change the speed, and with tiles of 1024 px on every core.
PEER = """
import os, sys, time, openvino, torch, ultralytics
network = ultralytics.YOLO(sys.argv[1] + ".yaml").model.fuse().eval()
network.model[-1].export, network.model[-1].format = True, "openvino"
network(tile := torch.rand(1, 3, 1024, 1024))
graph = openvino.convert_model(torch.jit.trace(network, tile, check_trace=False), input=[1, 3, 1024, 1024])
precision = {"INFERENCE_PRECISION_HINT": "f32"} if os.environ.get("ONEDNN_MAX_CPU_ISA") == "AVX2" else {}
queue = openvino.AsyncInferQueue(openvino.compile_model(graph, "CPU", {"PERFORMANCE_HINT": "THROUGHPUT"} | precision))
for count in (6, 100):
    began = time.perf_counter()
    for _ in range(count):
        queue.start_async(tile.numpy())
    queue.wait_all()
print(count * 1024**2 / 1e6 / (time.perf_counter() - began))
"""

if __name__ == "__main__":
    photos = [photo.path for photo in find_photos([Path(sys.argv[1])])] * COPIES
    with tempfile.TemporaryDirectory() as scratch:
        for number, photo in enumerate(photos):
            Path(scratch, f"{number}{photo.suffix}").symlink_to(photo)
        megapixels = sum(width * height for width, height in (read_header(photo).size for photo in photos)) / 1e6
        quiet = os.environ | {"YOLO_OFFLINE": "true", "YOLO_CONFIG_DIR": scratch, "OPENVINO_TELEMETRY_OPTOUT": "1"}
        rates: dict[str, list[float]] = {name: [] for name in ("cracklab", *PEERS)}
        for _ in range(ROUNDS):  # in turn, since a computer's speed drifts
            rates["cracklab"].append(megapixels / seconds(partial(command, Path(scratch))))
            for name in PEERS:
                printed = subprocess.check_output([sys.argv[2], "-W", "ignore", "-c", PEER, name], env=quiet)
                rates[name].append(float(printed.split()[-1]))
        for name, own in rates.items():
            ratio = statistics.median(rates["cracklab"]) / statistics.median(own)
            print(f"{name}: {statistics.median(own):.1f} MP/s ({min(own):.1f} to {max(own):.1f}), ratio {ratio:.2f}")
