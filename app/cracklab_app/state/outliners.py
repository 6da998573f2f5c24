"""Outliners that are made ahead of the click, since making one is slow."""

import threading
from typing import TYPE_CHECKING

import numpy as np

from cracklab.imaging.pyramid import Photo
from cracklab.labels.boxes import Box, overlaps
from cracklab_app.system.jobs import Jobs
from cracklab_app.system.log import explain

if TYPE_CHECKING:
    from cracklab.areas.outliner import Outliner

SAME_VIEW = 0.8  # intersection over union


class ComingOutliner:
    def __init__(self, photo: Photo, window: Box) -> None:
        self.photo, self.window = photo, window
        self._made: Outliner | None = None
        self._lock = threading.Lock()

    def get(self) -> "Outliner":
        """For a worker, which also bears the imports. It waits if another worker is making it."""
        from cracklab.areas.outliner import Outliner

        with self._lock:
            self._made = self._made or Outliner(self.photo, self.window)
            return self._made

    def covers(self, box: Box) -> bool:
        return box.clipped(self.window) == box


class Outliners:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._latest: ComingOutliner | None = None

    def for_view(self, photo: Photo, view: Box, needed: Box | None = None) -> ComingOutliner:
        """The last one, if the view is much the same and it covers what is `needed`."""
        latest = self._latest
        is_alike = latest and latest.photo is photo and overlaps(view, np.array([latest.window]))[0] >= SAME_VIEW
        if latest and is_alike and (needed is None or latest.covers(needed)):
            return latest
        self._latest = new = ComingOutliner(photo, Box.around([view, needed or view]))
        # A failure shows when a click needs it.
        self._jobs.run("outliner", lambda: new is self._latest and new.get(), lambda _: None, explain)
        return new
