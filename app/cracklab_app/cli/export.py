"""cracklab export"""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from cracklab_app.cli.common import Failures, console, progress_bar


class Format(StrEnum):
    MASKS = "masks"


def export(
    folder: Annotated[Path, typer.Argument(metavar="PROJECT")],
    form: Annotated[Format, typer.Option("--format", help="masks: a folder that train and import read.")],
    out: Annotated[Path, typer.Option(metavar="PATH", file_okay=False)],
    approved: Annotated[bool, typer.Option("--approved", help="Leave out the photos that are not approved.")] = False,
) -> None:
    """Write a project's photos and masks as the window shows them."""
    from cracklab.exchange.exporting import export_masks, export_summary, exportable
    from cracklab.project.store import Project

    failures, written = Failures(), []
    with Project(folder) as project, progress_bar() as bar:
        records = exportable(project, approved_only=approved)
        for record, error in bar.track(
            export_masks(project, records, out), len(records), description=f"Writing {form}"
        ):
            if error:
                failures.add(record.name, error)
            else:
                written.append(record)
    console.print(export_summary(written, out))
    failures.exit()
