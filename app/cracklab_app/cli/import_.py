"""cracklab import"""

from pathlib import Path
from typing import Annotated

import typer

from cracklab.wording import counted
from cracklab_app.cli.common import Failures, Scale, console, progress_bar


def import_(
    folder: Annotated[Path, typer.Argument(metavar="PROJECT", help="Created if it does not exist.")],
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Photos or folders.")],
    labels: Annotated[
        Path | None, typer.Option(metavar="PATH", help="A folder of PNG masks or YOLO files with the photos' stems.")
    ] = None,
    mm_per_px: Scale = None,
) -> None:
    """Add photos, and their labels, to a project. The photos stay where they are."""
    from cracklab.exchange.importing import Import
    from cracklab.project.store import Project

    found, failures = Import.find(paths, labels), Failures()
    with Project(folder, create=True) as project, progress_bar() as bar:
        done = list(bar.track(found.into(project, mm_per_px), len(found.photos), description="Importing"))
    for photo in done:
        if photo.error:
            failures.add(photo.name, photo.error)
    labelled = f" ({sum(photo.labelled for photo in done):,} with labels)" if labels else ""
    console.print(f"Imported {counted(len(done) - failures.count, 'photo')}{labelled} into {folder}")
    if kept := sum(photo.kept for photo in done):
        console.print(f"Kept your own review of {counted(kept, 'photo')} in place of the labels.")
    failures.exit()
