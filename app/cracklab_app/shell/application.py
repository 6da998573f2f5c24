"""Starting the window."""

import gc
import os
import signal
import sys
from pathlib import Path
from types import TracebackType

from pyqtgraph.util.garbage_collector import GarbageCollector
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from cracklab_app.shell.window import Window
from cracklab_app.system.log import explain

# Each time that the window calls into Qt or numpy, it may wait this long for a worker to hand back the interpreter.
SWITCH_INTERVAL_SECONDS = 0.0002


def start() -> Window:
    # Qt would share each frame among threads, and then wait for the one whose core is busy with the analysis.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    application = QApplication.instance() or QApplication(sys.argv[:1])
    application.setApplicationName("CrackLab")
    sys.setswitchinterval(SWITCH_INTERVAL_SECONDS)
    window = Window()
    window.show()
    # Left alone, the collector could finalise a Qt object on a worker thread.
    window.collector = GarbageCollector(interval=1.0)
    gc.freeze()

    def on_error(kind: type[BaseException], error: BaseException, traceback: TracebackType | None) -> None:
        window.tell_error(explain(error))

    sys.excepthook = on_error
    return window


def run(paths: list[Path]) -> int:
    window = start()
    signal.signal(signal.SIGINT, lambda *_: QTimer.singleShot(0, window.close))  # not in the middle of a slot
    if paths:
        window.open_paths(paths)
    return QApplication.exec()
