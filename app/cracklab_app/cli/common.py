"""What the commands share: options, progress bars and exit statuses."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

from cracklab.measure.units import parse_length_mm

if TYPE_CHECKING:
    from cracklab.analysis import Models
    from cracklab.measure.scale import Scale

SOME_FAILED, WRONG_CALL = 1, 2
DATE = "YYYY-MM-DD"

# Without markup, a file name such as "[red] pier.jpg" stays text.
console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
errors = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)


def positive(value: float | None) -> float | None:
    if value is not None and not 0 < value < float("inf"):
        raise typer.BadParameter("must be a number greater than 0")
    return value


Model = Annotated[
    str | None, typer.Option(metavar="M", help="A model file or a bundled name. Default: a project's own, else fast.")
]
Device = Annotated[str, typer.Option(metavar="D", help="auto, cpu, cuda, cuda:N or mps.")]
Classes = Annotated[
    str | None, typer.Option(metavar="A,B", help="The labels' classes that are cracks, 'all' or 'none'.")
]
Areas = Annotated[
    str | None,
    typer.Option(metavar="A,B", help="More of the labels' classes that are areas, 'all' or 'none'. 2=moss names one."),
]
PixelSize = Annotated[str | None, typer.Option(metavar="X", help="Millimetres per pixel: 0.12, 0,12 or 0.005in.")]
First = Annotated[
    str | None, typer.Option(metavar=DATE, help="The date of the project's own photos, if it has no visits yet.")
]


def typed_date(text: str | None) -> date | None:
    if text is None:
        return None
    from cracklab.project.visits import parse_date

    return parse_date(text)


def typed_scale(text: str | None) -> "Scale | None":
    from cracklab.measure.scale import Scale

    return None if text is None else Scale.typed(parse_length_mm(text))


def progress_bar() -> Progress:
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
    return Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal)


@contextmanager
def shown_share(title: str) -> Iterator[Callable[[float], None]]:
    """Yield a function that takes the share done."""
    with progress_bar() as bar:
        task = bar.add_task(title, total=1)
        yield lambda done: bar.update(task, completed=done)


class Failures:
    """The photos that could not be used, told as they occur."""

    def __init__(self) -> None:
        self._told: set[tuple[str, str]] = set()

    @property
    def count(self) -> int:
        return len(self._told)

    def add(self, name: str, cause: str) -> None:
        if (name, cause) not in self._told:  # each stage of a command may meet the same one
            self._told.add((name, cause))
            errors.print(f"{name}: {cause}")

    def exit(self) -> None:
        if self.count:
            raise typer.Exit(SOME_FAILED)


def chosen_models(model: str | None, data: Path, device: str) -> "Models":
    """The model that was named; else the ones in use if `data` is a project; else the default."""
    from cracklab.analysis import Models
    from cracklab.inference.model_file import DEFAULT_MODEL, open_model
    from cracklab.project.models import active_models
    from cracklab.project.store import Project, is_project

    if model is None and is_project(data):
        with Project(data) as project:
            return active_models(project, device)
    named = open_model(model or DEFAULT_MODEL)
    return Models(named, named, device)
