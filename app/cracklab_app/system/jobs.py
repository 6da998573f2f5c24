"""The one bridge from worker threads to the GUI thread."""

import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, QThread, Signal

from cracklab.errors import Cancelled

Result = TypeVar("Result")
NICENESS = 6
LANE_NICENESS = {"analysis": 13, "surfaces": 16}


class Jobs(QObject):
    """Each lane is one thread that takes its jobs in turn. Callbacks run on the GUI thread, and never after `close`."""

    _posted = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._lanes: dict[str, ThreadPoolExecutor] = {}
        self._closed = False
        self._posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def run(
        self,
        lane: str,
        work: Callable[[], Result],
        on_done: Callable[[Result], object],
        on_error: Callable[[Exception], object] | None = None,
    ) -> Future[None]:
        """An error that has no `on_error` is raised on the GUI thread."""

        def job() -> None:
            try:
                self.post(partial(on_done, work()))
            except Exception as error:
                self.post(partial(on_error or _raise, error))

        if lane not in self._lanes:
            self._lanes[lane] = ThreadPoolExecutor(1, lane, _yield_to_window, (LANE_NICENESS.get(lane, NICENESS),))
        return self._lanes[lane].submit(job)

    def post(self, callback: Callable[[], object]) -> None:
        if not self._closed:
            self._posted.emit(callback)

    def check_open(self) -> None:
        """For long jobs to call between their steps."""
        if self._closed:
            raise Cancelled

    def close(self) -> None:
        self._closed = True
        for lane in self._lanes.values():
            lane.shutdown(wait=False, cancel_futures=True)

    def _call(self, callback: Callable[[], object]) -> None:
        if not self._closed:
            callback()


def _raise(error: Exception) -> None:
    raise error


def _yield_to_window(niceness: int) -> None:
    if sys.platform == "linux":  # where Qt's priorities do nothing, and threads that this one starts inherit the value
        os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), min(19, os.nice(0) + niceness))
    else:
        QThread.currentThread().setPriority(QThread.Priority.LowPriority)
