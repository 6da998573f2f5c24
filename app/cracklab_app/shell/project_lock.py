"""One window for each project."""

from contextlib import suppress
from os import utime
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer

from cracklab.team.presence import HOLDER_NAME, LOCK_NAME, STALE_SECONDS, note_holder

STALE_MS = 1000 * STALE_SECONDS
RENEW_MS = 20_000


class ProjectLock(QObject):
    """A lock ends with its process. Another computer cannot see that, so it also ends when nobody renews it."""

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._folder, self._file = folder, QLockFile(str(folder / LOCK_NAME))
        self._file.setStaleLockTime(STALE_MS)
        self._renewal = QTimer(self, interval=RENEW_MS)
        self._renewal.timeout.connect(self._renew)

    def take(self) -> bool:
        """A folder that cannot be written needs no lock."""
        if self._file.tryLock(0):
            self._renewal.start()
            note_holder(self._folder)
        return self._file.error() != QLockFile.LockError.LockFailedError

    def release(self) -> None:
        self._renewal.stop()
        if self._file.isLocked():
            with suppress(OSError):
                (self._folder / HOLDER_NAME).unlink()
        self._file.unlock()
        self.deleteLater()

    def _renew(self) -> None:
        with suppress(OSError):
            utime(self._file.fileName())
