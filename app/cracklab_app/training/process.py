"""Fine-tuning in a child process: it can be stopped, gives its memory back, and cannot take the window down."""

import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, Signal

from cracklab.errors import CrackLabError
from cracklab.project.models import next_model_path, promote
from cracklab.project.store import Project
from cracklab.training.plan import Failed, Finished, event_from_json
from cracklab_app.system.log import explain, write_log


class Trainer(QObject):
    reported = Signal(object)  # an Event; the last of a run is Finished or Failed
    running_changed = Signal(bool)
    promoted = Signal()

    def __init__(self, project: Project, parent: QObject) -> None:
        super().__init__(parent)
        self._project = project
        self._out = Path()
        self._outcome: Finished | Failed | None = None
        self.process = QProcess(self)
        self.process.readyReadStandardOutput.connect(self._read)
        self.process.finished.connect(self._ended)
        self.process.errorOccurred.connect(self._on_error)

    @property
    def is_running(self) -> bool:
        return self.process.state() != QProcess.ProcessState.NotRunning

    def start(self, options: list[str]) -> None:
        self._out, self._outcome = next_model_path(self._project), None
        options = [*options, "--out", str(self._out), "--supervised"]
        self.process.start(sys.executable, ["-P", "-m", "cracklab_app", "train", str(self._project.folder), *options])
        self.running_changed.emit(self.is_running)

    def stop(self) -> None:
        """The child then judges what it has, and keeps it if it is better."""
        self.process.closeWriteChannel()

    def abandon(self) -> None:
        self.process.blockSignals(True)
        self.process.kill()
        self.process.waitForFinished()

    def _read(self) -> None:
        while self.process.canReadLine():
            with suppress(ValueError):  # a library's own chatter
                event = event_from_json(bytes(self.process.readLine().data()).decode())
                if isinstance(event, Finished | Failed):
                    self._outcome = event
                else:
                    self.reported.emit(event)

    def _on_error(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._ended()

    def _ended(self) -> None:
        self._read()
        chatter = bytes(self.process.readAllStandardError().data()).decode(errors="replace").strip()
        details = f". The details are in {write_log(chatter)}" if chatter else ""
        outcome = self._outcome or Failed(
            f"the training process ended unexpectedly, perhaps for lack of memory{details}"
        )
        try:
            if isinstance(outcome, Finished) and outcome.improved:
                promote(self._project, self._out, outcome.roles)
                self.promoted.emit()
            else:
                self._out.unlink(missing_ok=True)
        except (CrackLabError, OSError) as error:
            outcome = Failed(explain(error))
        self.reported.emit(outcome)
        self.running_changed.emit(False)
