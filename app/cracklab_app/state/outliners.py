"""Outliners that are made ahead of the click, since making one is slow."""

import threading
from pathlib import Path
from typing import TYPE_CHECKING

from cracklab.imaging.pyramid import Photo
from cracklab.labels.boxes import Box
from cracklab_app.state.session import Session
from cracklab_app.system.log import explain

if TYPE_CHECKING:
    from cracklab.areas.outliner import Outliner

MARGIN = 0.04  # of the view's span, so that a slight pan needs no new outliner
MOST_ZOOM = 1.4  # closer in, a new one gives finer outlines


class ComingOutliner:
    def __init__(self, photo: Photo, window: Box, device: str, cache: Path) -> None:
        self.photo, self.window, self._device, self._cache = photo, window, device, cache
        self._made: Outliner | None = None
        self._lock = threading.Lock()

    def get(self) -> "Outliner":
        """For a worker, which also bears the imports. It waits if another worker is making it."""
        from cracklab.areas.outliner import Outliner

        with self._lock:
            self._made = self._made or Outliner(self.photo, self.window, self._device, self._cache)
            return self._made

    def covers(self, box: Box) -> bool:
        return box.clipped(self.window) == box


class Outliners:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._latest: ComingOutliner | None = None

    def for_view(self, photo: Photo, view: Box) -> ComingOutliner:
        """The last one, if the view is much the same."""
        last, session = self._latest, self._session
        if last and last.photo is photo and last.covers(view) and last.window.span <= MOST_ZOOM * view.span:
            return last
        window = view.grown(round(MARGIN * view.span)).clipped(Box(0, 0, photo.width, photo.height))
        self._latest = new = ComingOutliner(
            photo, window, session.device, session.project.views_folder(session.current_id)
        )
        # A failure shows when a click needs it.
        session.jobs.run("outliner", lambda: new is self._latest and new.get(), lambda _: None, explain)
        return new
