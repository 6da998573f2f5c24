import gc

import numpy as np
import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication

from cracklab.inference.model_file import open_model
from cracklab.labels.boxes import Box, Detection
from cracklab.project.location import open_paths
from cracklab.project.reviews import Reviews
from cracklab_app.shell.window import Window
from driver import Driver
from pictures import line_mask, prediction, save, wandering, with_line
from projects import analysed


@pytest.fixture
def launch(qtbot, monkeypatch):
    windows = []
    # The site's photos are all alike, and would form a surface at an unknown moment. A test of surfaces sets this back.
    monkeypatch.setattr("cracklab_app.state.surfaces.DELAY_MS", 3_600_000)
    gc.disable()  # as in the application: Qt objects must not be finalised on a worker thread

    def launch():
        windows.append(window := Window())
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.resize(1366, 700)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return Driver(qtbot, window)

    yield launch
    for window in windows:
        if window.workspace:
            window.workspace.trainer.abandon()
            window.workspace.session.save_error = ""
        window.close()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.enable()


@pytest.fixture
def site(tmp_path):
    """Three photos with a known prediction: C1, C2 and C3, a faint line, a possible crack and a missed crack."""
    probability = line_mask([(50, 50), (250, 50)], [(300, 50), (400, 50)], [(50, 110), (400, 110)]) * np.uint8(230)
    probability += line_mask([(50, 330), (250, 330)]) * np.uint8(80)
    found = prediction(probability, open_model().id, [Detection(Box(420, 300, 540, 360), 0.6)])
    for name in ("a.png", "b.png", "deck/c.png"):
        save(tmp_path / "site" / name, with_line(wandering(), 3))
    with open_paths([tmp_path / "site"]) as project:
        for record in project.photos():
            analysed(Reviews(project), found, record.id)
    return tmp_path / "site"


@pytest.fixture
def app(launch, site):
    return launch().open(site)
