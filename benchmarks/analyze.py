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
