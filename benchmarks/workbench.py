"""Drives the real window on 45 MP photos while the rest of the folder is being analysed. Linux only.

    xvfb-run -s "-screen 0 1920x1080x24" python benchmarks/workbench.py [PHOTO]

PHOTO, or else rendered concrete, is repeated to make up 45 MP.
"""

import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

import cv2
import numpy as np
from PySide6.QtCore import QEventLoop, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cracklab.files import HOME_VARIABLE
from cracklab.imaging.photo import open_photo
from cracklab.imaging.thumbnails import keep_preview
from cracklab.project.location import open_paths
from cracklab.project.models import active_models
from cracklab.project.reviews import Reviews
from cracklab.rendering.concrete import render_concrete
from cracklab_app.shell.application import start
from repeating import give_to_all

WIDTH, HEIGHT = 8256, 5504
STEPPED, WAITING = 200, 600
LOOK_SECONDS = 1.5
LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier

LAUNCH = """
import os, pathlib, sys
import cracklab_app.cli, cracklab_app.shell.application
from PySide6.QtCore import QCoreApplication, QEventLoop
window = cracklab_app.shell.application.start()
window.open_paths([pathlib.Path(sys.argv[1])])
for reached in (window.windowHandle().isExposed, lambda: window.workspace and window.workspace.session.current):
    while not reached():
        QCoreApplication.processEvents(QEventLoop.WaitForMoreEvents)
    QCoreApplication.processEvents()
    print(flush=True)
os._exit(0)
"""


def prepare(folder: Path, source: str) -> None:
    """One photo under many names. The first ones are analysed already; the rest keep the analysis busy."""
    piece = open_photo(Path(source)).read_all() if source else render_concrete(7, (1.5, 3.5), (1376, 1376))[0]
    rgb = np.tile(piece, (math.ceil(HEIGHT / len(piece)), math.ceil(WIDTH / piece.shape[1]), 1))[:HEIGHT, :WIDTH]
    folder.mkdir()
    (folder / "0.jpg").write_bytes(cv2.imencode(".jpg", rgb[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 92])[1].tobytes())
    for number in range(1, STEPPED + WAITING):
        (folder / f"{number}.jpg").hardlink_to(folder / "0.jpg")
    with open_paths([folder]) as project:
        records = project.photos()[:STEPPED]
        photo = open_photo(records[0].path)
        review = give_to_all(Reviews(project), records, photo, active_models(project, "auto").predict(photo))
        for record in records:
            keep_preview(record.path, photo)
    print(f"{len(review.cracks)} cracks in each photo of {(folder / '0.jpg').stat().st_size / 1e6:.0f} MB")


def time_launch(folder: Path) -> None:
    runs = []
    for _ in range(3):
        began = time.perf_counter()
        with subprocess.Popen([sys.executable, "-c", LAUNCH, folder], stdout=subprocess.PIPE) as child:
            runs.append([time.perf_counter() - began for _ in child.stdout or ()])
    window, photo = np.median(runs, axis=0)
    print(f"Launch to a usable window: {window:.2f} s; to the first photo with its overlay: {photo:.2f} s")


def wait(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def resident_gb() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e9


class Bench:
    def __init__(self, folder: Path) -> None:
        self.window = start()
        sys.excepthook = sys.__excepthook__  # the window would hide a failure of ours in a dialog
        self.window.setGeometry(0, 0, 1920, 1080)
        self.handle = self.window.windowHandle()
        self.window.open_paths([folder])
        while not (self.window.workspace and self.window.workspace.session.current):
            wait(0.01)
        self.window.activateWindow()
        self.workspace = self.window.workspace
        self.canvas = self.workspace.review.canvas
        self.stalls: dict[str, float] = {}
        self._activity, self._beat = "starting the analysis", time.perf_counter()
        self._heart = QTimer(interval=4, timerType=Qt.TimerType.PreciseTimer)
        self._heart.timeout.connect(self._on_beat)
        self._heart.start()
        wait(4)

    def _on_beat(self) -> None:
        gap, self._beat = time.perf_counter() - self._beat, time.perf_counter()
        self.stalls[self._activity] = max(self.stalls.get(self._activity, 0), gap)

    def point(self, x: float, y: float) -> QPoint:
        """From shares of the canvas."""
        inside = QPoint(round(x * self.canvas.width()), round(y * self.canvas.height()))
        return QPoint(self.canvas.mapTo(self.window, inside))

    def key(self, sequence: str) -> None:
        QTest.keySequence(self.handle, QKeySequence(sequence))

    def time(self, activity: str, events: Iterable[Callable[[], object]], pause: float = 0.008) -> None:
        """From each input event until its frame is painted and sent to the screen."""
        self._activity, seconds = activity, []
        for event in events:
            wait(pause)
            began = time.perf_counter()
            event()
            QApplication.processEvents()
            seconds.append(time.perf_counter() - began)
        assert self.workspace.analyser.remaining(), "the analysis must not have run out of photos"
        median, high, worst = np.quantile(seconds, (0.5, 0.95, 1)) * 1000
        print(f"{activity}: median {median:.1f} ms, 95th percentile {high:.1f} ms, longest {worst:.0f} ms", flush=True)
        wait(1)

    def on_curve(self, step: int) -> QPoint:
        return self.point(0.5 + 0.4 * math.cos(step / 25), 0.5 + 0.4 * math.sin(step / 17))

    def moves(self, steps: Iterable[int]) -> Iterator[Callable[[], object]]:
        return (partial(QTest.mouseMove, self.handle, self.on_curve(step)) for step in steps)

    def drags(self, button: Qt.MouseButton) -> Iterator[Callable[[], object]]:
        """Ten drags, each most of the way across the canvas. Ending one counts as a stall, not as a frame."""
        for first in range(0, 400, 40):
            QTest.mousePress(self.handle, button, PLAIN, self.on_curve(first))
            yield from self.moves(range(first, first + 40))
            wait(0.01)
            QTest.mouseRelease(self.handle, button, PLAIN, self.on_curve(first + 39))
            wait(0.3)

    def next_photo(self) -> None:
        before, session = self.workspace.session.current_id, self.workspace.session
        self.key("D")
        while not session.current:
            wait(0.002)
        assert session.current_id != before
        assert session.current.review.cracks

    def run(self) -> None:
        notches = ([1] * 14 + [-1] * 14) * 10
        places = (QPointF(self.point(0.2 + 0.06 * (n // 28), 0.4)) for n in range(len(notches)))
        turns = (
            partial(QTest.wheelEvent, self.handle, at, QPoint(0, 120 * n))
            for at, n in zip(places, notches, strict=True)
        )
        self.time("Zoom", turns)
        for view, keys in (("whole photo", "Ctrl+F"), ("100%", "Ctrl+0")):
            self.key(keys)
            self.time(f"Pan, {view}", self.drags(Qt.MouseButton.MiddleButton))
            self.key(keys)
            self.key("T")
            QTest.mouseClick(self.handle, LEFT, PLAIN, self.point(0.5, 0.5))
            self.time(f"Trace preview, {view}", self.moves(range(150)))
            self.time(
                f"Trace fill, {view}", [partial(QTest.mouseClick, self.handle, LEFT, PLAIN, self.point(0.8, 0.7))]
            )
            self.key("B")
            self.time(f"Brush, {view}", self.drags(LEFT))
        self.key("V")
        for activity, keys in (
            ("Undo and redo", "Ctrl+Z Ctrl+Y"),
            ("Next crack, delete", "N Del"),
            ("Sensitivity", ". ,"),
        ):
            self.time(activity, [partial(self.key, each) for each in keys.split() * 5], pause=0.2)
        self.time(f"Next photo, after a look of {LOOK_SECONDS} s", [self.next_photo] * 30, pause=LOOK_SECONDS)
        memory = [resident_gb()]
        for _ in range(3):
            self.time("Next photo at full resolution, with no look", [self.next_photo] * ((STEPPED - 32) // 3))
            memory.append(resident_gb())
        self.time("Previous photo's preview and mask, five a second", [partial(self.key, "A")] * 40, pause=0.2)
        print("Memory after 30, 86, 142 and 198 photos:", ", ".join(f"{gb:.2f}" for gb in memory), "GB")
        print(
            "Longest stalls:",
            "; ".join(f"{name} {gap * 1000:.0f} ms" for name, gap in self.stalls.items() if gap > 0.05),
        )
        self.window.close()


if __name__ == "__main__":
    if len(sys.argv) == 3:
        prepare(Path(sys.argv[2]), sys.argv[1])
        sys.exit()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ[HOME_VARIABLE] = str(Path(scratch, "home"))
        photos = Path(scratch, "photos")
        # In another process, so that its memory and its threads are not the window's.
        subprocess.run([sys.executable, __file__, "".join(sys.argv[1:]), photos], check=True)
        time_launch(photos)
        Bench(photos).run()
