"""Marks and approves large photos in the real window, and times each outline and each round of suggestions.

xvfb-run -s "-screen 0 1920x1080x24" python benchmarks/areas_in_window.py LARGE_PHOTOS
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from cracklab.files import HOME_VARIABLE, cache_folder
from cracklab.imaging.photo import read_header
from cracklab_app.shell.application import start
from workbench import wait

LOOK_SECONDS = 3
CLICKS = (("2", (0.3, 0.4)), ("4", (0.7, 0.6)))  # two classes


def seconds_until(reached: Callable[[], object]) -> float:
    began = time.perf_counter()
    while not reached():
        wait(0.004)
    return time.perf_counter() - began


def run(files: list[Path]) -> None:
    window = start()
    window.setGeometry(0, 0, 1920, 1080)
    window.open_paths(files)
    seconds_until(lambda: window.workspace and window.workspace.session.current)
    window.activateWindow()
    space = window.workspace
    assert space
    handle, session, analyser, canvas = window.windowHandle(), space.session, space.analyser, space.review.canvas
    seconds_until(lambda: not analyser.remaining())
    outlines, rounds = {False: list[float](), True: list[float]()}, list[float]()

    def has_suggestions() -> bool:
        is_learned = not space.learning.areas.is_busy and space.learning.areas.learned.photos > min(len(rounds), 9)
        return bool(is_learned and session.current and not analyser.is_due(session.current_id))

    for _ in files[1:]:
        held = session.current
        assert held
        for key, (across, down) in CLICKS:
            QTest.keySequence(handle, QKeySequence(key))
            wait(LOOK_SECONDS)
            place = canvas.to_screen().map(QPointF(across * held.photo.width, down * held.photo.height)).toPoint()
            began, is_analysing = time.perf_counter(), bool(analyser.busy_with)
            QTest.mouseClick(handle, Qt.MouseButton.LeftButton, pos=canvas.mapTo(window, place))
            seconds_until(lambda: not space.editor.is_busy)
            outlines[is_analysing].append(1000 * (time.perf_counter() - began))
        wait(LOOK_SECONDS)
        QTest.keySequence(handle, QKeySequence("Ctrl+Return"))
        rounds.append(seconds_until(has_suggestions))
    for is_analysing, times in outlines.items():
        when = "during analysis" if is_analysing else "at rest"
        print(f"From a click to its saved outline, {when}: median {np.median(times):.0f} ms of", np.round(times))
    print(f"From an approval to the next photo's suggestions: median {np.median(rounds):.1f} s of", np.round(rounds, 1))
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        Path(home, "cache").symlink_to(cache_folder())  # with the converted encoder
        os.environ[HOME_VARIABLE] = home
        run([file for file in sorted(Path(sys.argv[1]).iterdir()) if 15e6 < np.prod(read_header(file).size) < 25e6])
