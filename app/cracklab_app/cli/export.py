"""cracklab export"""

from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.progress import Progress

from cracklab.errors import CrackLabError
from cracklab.formats import Format
from cracklab.measure.units import Unit
from cracklab.profile import Paper
from cracklab_app.cli.common import DATE, Failures, console, progress_bar, typed_date

if TYPE_CHECKING:
    from cracklab.project.details import Details
    from cracklab.project.records import PhotoRecord
    from cracklab.project.reviews import Reviews
    from cracklab.report.job import ExportJob


def export(
    folder: Annotated[Path, typer.Argument(metavar="PROJECT")],
    form: Annotated[Format, typer.Option("--format", case_sensitive=False)],
    out: Annotated[Path, typer.Option(metavar="PATH", help="A file; or a folder, for labels and annotated photos.")],
    approved: Annotated[bool, typer.Option("--approved", help="Leave out the photos that are not approved.")] = False,
    unit: Annotated[Unit | None, typer.Option(help="Default: the project's own.")] = None,
    table: Annotated[str | None, typer.Option(metavar="NAME", help="Width classes. Default: the project's.")] = None,
    renumber: Annotated[
        bool, typer.Option("--renumber", help="First number the cracks in reading order, where no report has yet.")
    ] = False,
    keep_gps: Annotated[
        bool, typer.Option("--keep-gps", help="Keep GPS tags in the photos that go with labels.")
    ] = False,
    visit: Annotated[
        str | None, typer.Option(metavar=DATE, help="Default: the latest for a report, and all for labels.")
    ] = None,
    paper: Annotated[
        Paper | None, typer.Option(case_sensitive=False, help="Default: the project's own. A template keeps its own.")
    ] = None,
    template: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A .docx or .dotx to start from. Default: your firm's, if set.")
    ] = None,
) -> None:
    """Write a report, a register, a drawing or labels, of the photos as the window shows them."""
    from cracklab import exporting
    from cracklab.measure.width_classes import bundled_tables
    from cracklab.project import numbering
    from cracklab.project.details import load_details
    from cracklab.project.location import open_project
    from cracklab.project.reviews import Reviews
    from cracklab.project.visits import chosen_visit

    tables, failures, day = bundled_tables(), Failures(), typed_date(visit)
    if table and table not in tables:
        raise CrackLabError(f"there is no table '{table}'. Choose from: {', '.join(tables)}")
    if template and form != Format.DOCX:
        raise CrackLabError("--template is only for --format docx")
    with open_project(folder) as project, progress_bar() as bar:
        chosen = None if form.is_labels and not day else chosen_visit(project, day)
        details, records = load_details(project), exporting.exportable(project, approved_only=approved, visit=chosen)
        details = replace(details, unit=unit or details.unit, paper=paper or details.paper)
        details = replace(details, table=tables[table]) if table else details
        reviews = Reviews(project)
        if renumber:
            console.print(numbering.renumber(reviews, records)[0])
        job = shown_job(reviews, records, details, bar, f"Writing {form}", failures)
        summary = exporting.export(replace(job, keep_gps=keep_gps, template=template), form, out)
    console.print(summary)
    failures.exit()


def shown_job(
    reviews: "Reviews", records: "list[PhotoRecord]", details: "Details", bar: Progress, title: str, failures: Failures
) -> "ExportJob":
    """One whose progress and failures are shown."""
    from cracklab.report.job import ExportJob

    task, done = bar.add_task(title), count(1)

    def on_stage(stage: str, share: float) -> None:
        bar.update(task, description=stage, completed=share, total=1)

    def on_photo(record: "PhotoRecord", error: str) -> None:
        on_stage(title, next(done) / len(records))
        if error:
            failures.add(record.name, error)

    return ExportJob(reviews, records, details, on_photo, on_stage=on_stage)
