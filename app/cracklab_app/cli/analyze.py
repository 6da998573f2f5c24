"""cracklab analyze"""

from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cracklab.areas.encoder_file import NOT_INSTALLED, is_installed
from cracklab.errors import CrackLabError, ProjectError
from cracklab.wording import counted
from cracklab_app.cli.common import (
    Areas,
    Classes,
    Device,
    Failures,
    Model,
    PixelSize,
    chosen_models,
    console,
    errors,
    progress_bar,
    typed_scale,
)

if TYPE_CHECKING:
    from cracklab.analysis import Models
    from cracklab.batch import Task


def analyze(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Photos, folders or a project.")],
    out: Annotated[Path, typer.Option(metavar="DIR", file_okay=False, help="For results.json, tables and masks.")],
    model: Model = None,
    masks: Annotated[Path | None, typer.Option(metavar="DIR", help="Measure these masks, not a model's.")] = None,
    classes: Classes = None,
    areas: Areas = None,
    mm_per_px: PixelSize = None,
    device: Device = "auto",
    scheduler: Annotated[str | None, typer.Option(metavar="URL", help="Run on this Dask cluster.")] = None,
) -> None:
    """Find and measure the cracks in photos, and any areas that the model has learned."""
    from cracklab.analysis import networks_of
    from cracklab.batch import plan_batch, run_batch

    models, failures = chosen_models(model, paths[0], device), Failures()
    tasks = plan_batch(paths, out, masks, typed_scale(mm_per_px), classes, console.print, areas)
    if tasks[0].stored and not masks:
        models = for_project(paths[0], models, is_named=bool(model))
    elif not tasks[0].stored and len(paths) == 1:
        _tell_of_projects(paths[0], tasks)
    if models.lacks_encoder and not masks:
        errors.print(f"Only cracks are found: {NOT_INSTALLED}.")

    def on_photo(name: str, error: str) -> None:
        bar.advance(progress)
        if error:
            failures.add(name, error)

    with progress_bar() as bar, executor_for(scheduler) as executor:
        progress = bar.add_task("Analysing", total=len(tasks))
        results = run_batch(tasks, models, out, executor, on_photo)
    cracks = sum(result["totals"]["cracks"] for result in results)
    found = sum(len(result["areas"]) for result in results)
    also = f" and {counted(found, 'area')}" * bool(found or models.area_heads)
    console.print(
        f"Found {counted(cracks, 'crack')}{also} in {counted(len(results), 'photo')}. Wrote {out / 'results.json'}"
    )
    if kept := sum(networks_of(result["model"]) not in (models.networks, "imported", "") for result in results):
        console.print(f"Kept an earlier model's findings in {counted(kept, 'photo')} that somebody has worked on.")
    if flawed := sum(bool(result["flaws"]) for result in results):
        console.print(
            f"Cracks may be missed in {counted(flawed, 'blurred or badly exposed photo')}: see 'flaws' there."
        )
    if failures.count:
        console.print(f"{counted(failures.count, 'photo')} failed.")
    failures.exit()


def _tell_of_projects(folder: Path, tasks: "list[Task]") -> None:
    from cracklab.imaging.discovery import PhotoFile, Search
    from cracklab.project.nearby import nearby_projects

    photos = [PhotoFile(task.path, task.name) for task in tasks]
    for each in nearby_projects(folder.resolve(), Search(photos, {})) if folder.is_dir() else ():
        errors.print(f"These photos have a project, {each}. Name that to use the work in it.")


def for_project(path: Path, models: "Models", *, is_named: bool) -> "Models":
    return _with_own_classes(path, models) if is_named else _with_latest_lessons(path, models)


def _with_own_classes(path: Path, models: "Models") -> "Models":
    from cracklab.project.area_heads import adopted
    from cracklab.project.store import Project

    with Project(path) as project:
        return replace(models, areas=adopted(project, models.segmenter.card.areas))


def _with_latest_lessons(path: Path, models: "Models") -> "Models":
    """As the window would, where the project has photos to analyse."""
    from cracklab.project.area_heads import save_learned_areas
    from cracklab.project.learned import load_learned, save_learned
    from cracklab.project.models import active_models
    from cracklab.project.reviews import Reviews
    from cracklab.project.store import Project

    with Project(path) as project:
        if any(taught := [record.teaches for record in project.photos()]) and not all(taught):
            from cracklab.training.at_once import Learner

            if (learner := Learner(Reviews(project))).is_behind(models):
                with suppress(ProjectError):  # a project that cannot be written goes on with what it has
                    save_learned(project, learner.learn(models))
        if any(record.teaches_areas for record in project.photos()) and is_installed() and load_learned(project).is_on:
            from cracklab.training.areas_at_once import AreaLearner

            if (area_learner := AreaLearner(Reviews(project))).is_behind():
                with suppress(ProjectError):
                    save_learned_areas(project, area_learner.learn(models.device))
        return active_models(project, models.device)


@contextmanager
def executor_for(scheduler: str | None) -> Iterator[Executor]:
    if scheduler is None:
        from cracklab.inference.devices import jobs_at_once

        # Some photos are decoded or measured while others are in the network.
        with ThreadPoolExecutor(jobs_at_once()) as threads:
            yield threads
        return
    try:
        from distributed import Client

        client = Client(scheduler, timeout=15)
    except ImportError as error:
        raise CrackLabError("--scheduler needs the cluster extra. In a clone: pip install '.[cluster]'") from error
    except (OSError, ValueError) as error:
        raise CrackLabError(f"no Dask scheduler answers at {scheduler}") from error
    with client:
        yield client.get_executor(pure=False)
