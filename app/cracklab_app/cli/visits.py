"""cracklab visits, and cracklab combine"""

from pathlib import Path
from typing import Annotated

import typer

from cracklab_app.cli.common import DATE, First, console, shown_share, typed_date


def visits(
    folder: Annotated[Path, typer.Argument(metavar="PROJECT")],
    redate: Annotated[
        tuple[str, str] | None, typer.Option(metavar="OLD NEW", help="Give a visit another date, as YYYY-MM-DD.")
    ] = None,
) -> None:
    """List a project's visits, or correct the date of one."""
    from cracklab.project import visits as dated
    from cracklab.project.location import open_project
    from cracklab.report.job import is_approved
    from cracklab.wording import counted

    with open_project(folder) as project:
        if redate:
            old, new = map(dated.parse_date, redate)
            dated.redate(project, dated.chosen_visit(project, old), new)
        for visit, records in dated.by_visit(project.photos()).items():
            day = visit or f"{dated.first_date(project)} (not set)"
            console.print(f"{day}: {counted(len(records), 'photo')}, {sum(map(is_approved, records)):,} approved")


def combine(
    folder: Annotated[Path, typer.Argument(metavar="PROJECT", help="It keeps its model and its details.")],
    other: Annotated[Path, typer.Argument(metavar="OTHER", help="A project, which stays as it is.")],
    visit: Annotated[str | None, typer.Option(metavar=DATE, help="The date of OTHER, if it has no visits.")] = None,
    first: First = None,
) -> None:
    """Add another project's photos and reviews to a project, as further visits."""
    from cracklab.project.location import open_project
    from cracklab.team import combining

    day, first_day = typed_date(visit), typed_date(first)
    with open_project(folder) as project, shown_share("Combining") as on_progress:
        summary = combining.combine(project, other, on_progress, day=day, first=first_day)
    console.print(summary)
