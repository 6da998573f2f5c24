"""cracklab map"""

from pathlib import Path
from typing import Annotated

import typer

from cracklab.areas.encoder_file import NOT_INSTALLED
from cracklab_app.cli.analyze import executor_for, for_project
from cracklab_app.cli.common import Device, Failures, Model, chosen_models, console, errors, progress_bar
from cracklab_app.cli.export import shown_job


def map_(
    folder: Annotated[Path, typer.Argument(metavar="PROJECT", help="A project, or a folder of photos.")],
    out: Annotated[Path, typer.Option(metavar="DIR", file_okay=False, help="For map.json and the pictures.")],
    model: Model = None,
    device: Device = "auto",
) -> None:
    """Place overlapping photos on surfaces, and draw each surface with its defects, each counted once.

    In a project with several visits, also say what has changed from each to the next.
    """
    from cracklab import exporting
    from cracklab.batch import analyse_project
    from cracklab.project.details import load_details
    from cracklab.project.location import open_paths
    from cracklab.project.reviews import Reviews

    def on_photo(name: str, error: str) -> None:
        bar.advance(task)
        if error:
            failures.add(name, error)

    failures = Failures()
    with open_paths([folder], tell=errors.print) as project, progress_bar() as bar:
        exporting.check_map_folder(project, out)
        if project.database.is_read_only():
            errors.print("The project is read-only, so it keeps none of this work.")
            project.database.freeze()
        models = for_project(project.folder, chosen_models(model, project.folder, device), is_named=bool(model))
        if models.lacks_encoder:
            errors.print(f"Only cracks are found: {NOT_INSTALLED}.")
        task, reviews = bar.add_task("Analysing", total=len(project.links())), Reviews(project)
        with executor_for(None) as executor:
            failed = analyse_project(reviews, models, executor, on_photo)
        records = exporting.exportable(project, approved_only=False)
        job = shown_job(reviews, records, load_details(project), bar, "Writing the map", failures)
        job.failed |= failed
        summary = exporting.export_map(job, out)
    console.print(summary)
    failures.exit()
