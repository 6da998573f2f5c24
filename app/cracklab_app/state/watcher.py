"""Noticing what a command or another program writes into the open project."""

from contextlib import suppress

from PySide6.QtCore import QObject, QTimer

from cracklab.errors import ProjectError
from cracklab_app.state.session import Session

LOOK_MS = 1000


class Watcher(QObject):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session, self._seen = session, session.project.database.outside_changes()
        self._timer = QTimer(self, interval=LOOK_MS, singleShot=True)
        self._timer.timeout.connect(self._start_look)
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()

    def _start_look(self) -> None:
        self._session.jobs.run("watch", self._look, lambda _: self._timer.start())

    def _look(self) -> None:
        """On a worker, because the other program may hold the file for a while."""
        with suppress(ProjectError):
            if (now := self._session.project.database.outside_changes()) != self._seen:
                self._session.post_reread()
                self._seen = now
