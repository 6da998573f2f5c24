"""How long placing takes beside analysis, for many large photos and for one more. Linux only.

    python benchmarks/placing.py [COLUMNS]

The wall is rendered, and shot in ten rows of COLUMNS photos of 20 megapixels; the default is 80. Times are seconds of
processor time, over all threads, and then by the clock.
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from cracklab.files import HOME_VARIABLE
from cracklab.imaging.discovery import find_photos
from cracklab.project.location import open_paths
from cracklab.project.reviews import Reviews
from cracklab.surfaces.placing import Placer
from flights import Flight

ROWS, SIZE, ZOOM = 10, (1400, 1040), 3.71
ANALYSED = 12


@contextmanager
def timed(title: str, photos: int) -> Iterator[None]:
    began = np.array([sum(os.times()[:4]), time.perf_counter()])
    yield
    used, passed = (np.array([sum(os.times()[:4]), time.perf_counter()]) - began) / photos
    print(f"{title}: {used:.2f} s and {passed:.2f} s a photo", flush=True)


def place(folder: Path, title: str, new: int) -> None:
    with open_paths([folder]) as project, timed(title, new):
        layout = Placer(Reviews(project)).place()
    peak_gb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    print(
        f"  surfaces of {[len(each.photos) for each in layout.surfaces]}, {len(layout.alone)} alone; {peak_gb:.2f} GB"
    )


def analyse(paths: list[Path], out: Path) -> None:
    command = [sys.executable, "-m", "cracklab_app", "analyze", *map(str, paths), "--out", str(out)]
    subprocess.run(command, check=True, capture_output=True)


def main(scratch: Path, columns: int) -> None:
    flight, count, every, few = Flight(columns, ROWS, SIZE), ROWS * columns, scratch / "all", scratch / "few"
    flight.write(every, ZOOM, range(count - 2))
    few.mkdir()
    for path in (paths := sorted(every.iterdir()))[: count // 10]:
        (few / path.name).hardlink_to(path)
    analyse(paths[:1], scratch / "first")  # it converts the model
    with timed(f"Analysing {ANALYSED}", ANALYSED):
        analyse(paths[:: count // ANALYSED][:ANALYSED], scratch / "results")
    place(few, f"Placing {count // 10}", count // 10)
    place(every, f"Placing {count - 2}", count - 2)
    flight.write(every, ZOOM, range(count - 2, count - 1))
    with open_paths([every]) as project:
        with timed("One more, by command", 1):
            (placer := Placer(Reviews(project))).place()
        flight.write(every, ZOOM, range(count - 1, count))
        project.add_photos(find_photos([every]))
        with timed("Another, as in an open window", 1):
            placer.place()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ[HOME_VARIABLE] = str(Path(folder, "home"))
        main(Path(folder), int("".join(sys.argv[1:]) or 80))
