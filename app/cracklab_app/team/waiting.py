"""Work behind a progress bar while no project need be open."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from cracklab_app.dialogs.progress import run_behind_bar
from cracklab_app.system.jobs import Jobs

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
    run_behind_bar(parent, jobs, title, lambda progress: work(progress.share), on_done, otherwise)
