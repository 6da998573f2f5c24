"""Work behind a progress bar while no project need be open."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from cracklab.errors import Cancelled
from cracklab_app.dialogs.progress import Progress, ProgressDialog
from cracklab_app.system.jobs import Jobs
from cracklab_app.system.log import explain
from cracklab_app.widgets.basics import message_box, sentence

Result = TypeVar("Result")
Work = Callable[[Callable[[float], None]], Result]  # it tells the share that it has done


def wait_for(
    parent: QWidget,
    jobs: Jobs,
    title: str,
    work: Work[Result],
    on_done: Callable[[Result], object],
    otherwise: Callable[[], object] = lambda: None,
) -> None:
    """`otherwise` follows a failure, and Cancel."""
    dialog = ProgressDialog(parent, title)

    def done(result: Result) -> None:
        dialog.hide()
        dialog.deleteLater()
        on_done(result)

    def failed(error: Exception) -> None:
        dialog.hide()
        dialog.deleteLater()
        otherwise()
        if not isinstance(error, Cancelled):
            message_box(parent, title, sentence(explain(error))).open()

    jobs.run("waited for", partial(work, partial(Progress(dialog, jobs, title).stage, title)), done, failed)
