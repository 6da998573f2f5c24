"""Times analysis through the command line and the library: python benchmarks/analyze.py FOLDER"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import cracklab
from cracklab.files import HOME_VARIABLE
from cracklab.imaging.discovery import find_photos

MAX_SINGLE_PHOTOS = 8


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def command(path: Path) -> None:
    """With an empty cache, as on the very first run."""
    with tempfile.TemporaryDirectory() as scratch:
        arguments = [sys.executable, "-m", "cracklab_app", "analyze", str(path), "--out", f"{scratch}/out"]
        subprocess.run(arguments, env=os.environ | {HOME_VARIABLE: scratch}, check=True, capture_output=True)


def time_command(title: str, *arguments: str | Path) -> None:
    """With its peak memory, which needs Linux or macOS."""
    began = time.perf_counter()
    process = subprocess.Popen([sys.executable, "-m", "cracklab_app", *arguments], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    peak_gb = usage.ru_maxrss / (1e9 if sys.platform == "darwin" else 1e6)
    print(f"{title:11} {time.perf_counter() - began:6.1f} s {peak_gb:5.2f} GB" + " FAILED" * bool(status), flush=True)


def report(title: str, times: list[float]) -> None:
    print(f"{title}: median {statistics.median(times):.3f} s, longest {max(times):.3f} s")


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    paths = [photo.path for photo in find_photos([folder])]
    some = paths[:MAX_SINGLE_PHOTOS]
    report("Command, one photo, from start to exit", [seconds(partial(command, path)) for path in some])
    report("Command, whole folder, per photo", [seconds(partial(command, folder)) / len(paths) for _ in range(3)])
    cracklab.analyze(paths[0])
    report("Library, model loaded, per photo", [seconds(partial(cracklab.analyze, path)) for path in some])
