"""Work that the engineer waits for: it runs on a worker, behind a progress bar with a Cancel button."""

import threading
import time
from collections.abc import Callable, Collection
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QProgressBar, QWidget

from cracklab.errors import Cancelled
from cracklab.review.measuring import Measured, MeasuringJob
from cracklab_app.state.session import Session
from cracklab_app.system.jobs import Jobs
from cracklab_app.system.log import explain
from cracklab_app.widgets.basics import column, label, message_box, sentence, tell_problems

Result = TypeVar("Result")
Outcome = tuple[str, dict[str, str]]  # a summary, and each photo's problem
REDRAW_SECONDS = 0.05
INSTANT_PIECES, INSTANT_PX = 30, 30_000  # this much is measured quicker than a dialog could be read


class ProgressDialog(QDialog):
    """It stays until the work has ended, also after Cancel, so that no edit can cross that work."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self.setMinimumWidth(380)
        self.cancelled, self.bar = threading.Event(), QProgressBar(maximum=0, textVisible=False)
        self._text = label(f"{title}…")
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.buttons.rejected.connect(self.reject)
        self.setLayout(column(self._text, self.bar, self.buttons, margin=16, spacing=12))
        self.show()

    def show_progress(self, text: str, done: int, total: int) -> None:
        self.bar.setMaximum(total if done < total else 0)
        self.bar.setValue(done)
        self._text.setText(text)

    def reject(self) -> None:
        self.cancelled.set()
        self.buttons.setEnabled(False)


class Progress:
    """What the work tells the dialog from its thread. Each call raises `Cancelled` once that has been asked for."""

    def __init__(self, dialog: ProgressDialog, jobs: Jobs, title: str) -> None:
        self._dialog, self._jobs, self._title, self._drawn = dialog, jobs, title, 0.0

    def __call__(self, done: int, total: int) -> None:
        self._tell(f"{self._title}: {done:,} of {total:,}", done, total)

    def share(self, done: float) -> None:
        self.stage(self._title, done)

    def stage(self, title: str, share: float) -> None:
        """For work that is not counted in photos."""
        self._tell(f"{title}: {share:.0%}", round(100 * share), 100)

    def _tell(self, text: str, done: int, total: int) -> None:
        self._jobs.check_open()
        if self._dialog.cancelled.is_set():
            raise Cancelled
        if done == total or time.monotonic() > self._drawn + REDRAW_SECONDS:
            self._drawn = time.monotonic()
            self._jobs.post(partial(self._dialog.show_progress, text, done, total))


def run_with_progress(
    parent: QWidget,
    session: Session,
    title: str,
    work: Callable[[Progress], Result],
    on_done: Callable[[Result], object],
    failure: str = "",
) -> None:
    """`failure` goes in front of an error's message."""
    run_behind_bar(parent, session.jobs, title, work, on_done, failure=failure)


def run_behind_bar(
    parent: QWidget,
    jobs: Jobs,
    title: str,
    work: Callable[[Progress], Result],
    on_done: Callable[[Result], object],
    otherwise: Callable[[], object] = lambda: None,
    failure: str = "",
) -> None:
    """No project need be open. `otherwise` follows a failure, and Cancel."""
    dialog = ProgressDialog(parent, title)

    def close() -> None:
        dialog.hide()
        dialog.deleteLater()

    def done(result: Result) -> None:
        close()
        on_done(result)

    def failed(error: Exception) -> None:
        close()
        otherwise()
        if not isinstance(error, Cancelled):
            message_box(parent, title, f"{failure} {sentence(explain(error))}".strip()).open()

    jobs.run("waited for", partial(work, Progress(dialog, jobs, title)), done, failed)


def change_photos(
    parent: QWidget,
    session: Session,
    title: str,
    work: Callable[[Progress], Outcome],
    then: Callable[[str], object] = lambda summary: None,
) -> None:
    """The window then shows the project as it is, also if the work stopped halfway. `then` follows success."""

    def run(progress: Progress) -> Outcome:
        try:
            return work(progress)
        finally:
            session.post_reread()

    def tell(outcome: Outcome) -> None:
        then(outcome[0])
        tell_problems(parent, title, *outcome) if outcome[1] else session.notice.emit(outcome[0])

    session.save_everything()
    run_with_progress(parent, session, title, run, tell)


def measure_first(
    parent: QWidget, session: Session, title: str, then: Callable[[], object], items: Collection[str] | None = None
) -> None:
    """For a gesture that needs the sizes of these findings, or of all, in the photo on screen."""
    if not (held := session.current):
        return
    job = MeasuringJob.of(held.review, items)

    def work(progress: Progress) -> Measured:
        return job.run(held.photo, lambda done: progress(done, len(job.regions)))

    def done(measured: Measured) -> None:
        measured.add_to(held.review)
        if held is session.current:
            then()

    if len(job.regions) <= INSTANT_PIECES and sum(region.area_px for region in job.regions.values()) <= INSTANT_PX:
        done(job.run(held.photo))
    else:
        run_with_progress(parent, session, title, work, done)
