"""cracklab move, pack, unpack and merge"""

from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from cracklab_app.cli.common import WRONG_CALL, Failures, console, errors, shown_share

ProjectPath = Annotated[Path, typer.Argument(metavar="PROJECT", help="A project, or its folder of photos.")]


class Preferred(StrEnum):
    """As `settling.Side`, which is slow to import."""

    OURS = "ours"
    THEIRS = "theirs"


def move(
    folder: ProjectPath, target: Annotated[Path, typer.Argument(metavar="DIR", help="A new or an empty folder.")]
) -> None:
    """Move a project, for example beside its photos, where colleagues who open those find it."""
    from cracklab.project.location import find_project
    from cracklab.team.moving import move_project

    with shown_share("Moving") as on_progress:
        summary = move_project(find_project(folder), target, on_progress)
    console.print(summary)


def pack(
    folder: ProjectPath,
    out: Annotated[Path, typer.Option(metavar="FILE", dir_okay=False, help="Such as bridge.cracklabpack.")],
) -> None:
    """Write a project with its photos, models and drawings into one file."""
    from cracklab.project.location import open_project
    from cracklab.team import packing

    with open_project(folder) as project, shown_share("Packing") as on_progress:
        outcome = packing.pack(project, out, on_progress)
    _finish(*outcome)


def unpack(
    file: Annotated[Path, typer.Argument(metavar="FILE", exists=True, dir_okay=False)],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new or an empty folder, which becomes the project.")],
) -> None:
    """Make a project, with its photos, from a packed file."""
    from cracklab.team import packs

    with shown_share("Unpacking") as on_progress:
        missing = packs.unpack(file, out, on_progress)
    _finish(f"Unpacked the project into {out}.", missing)


def merge(
    folder: ProjectPath,
    other: Annotated[Path, typer.Argument(metavar="OTHER", help="A project or a packed file, which stays as it is.")],
    prefer: Annotated[Preferred | None, typer.Option(help="Whose version to keep where both have changed it.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what it would do.")] = False,
) -> None:
    """Take in the work that was done in another copy of a project, photo by photo."""
    from cracklab.project.location import open_project
    from cracklab.team.copies import open_other
    from cracklab.team.merging import Merge
    from cracklab.team.settling import Side
    from cracklab.wording import counted

    side = Side(prefer) if prefer else None
    with open_project(folder) as project, open_other(other, project) as theirs, shown_share("Merging") as on_progress:
        merging = Merge(project, theirs, on_progress)
        outcome = merging.preview(lambda _: side, on_progress) if dry_run or not side else None
        if not outcome or not (dry_run or outcome.conflicts):
            outcome = merging.store(lambda _: side, on_progress)
    for conflict in outcome.conflicts:
        console.print(conflict.heading)
        for whose, words in zip(Side, (conflict.ours, conflict.theirs), strict=True):
            console.print(f"  {whose}{' (kept)' * (whose == side)}: {'; '.join(words.splitlines())}")
    if outcome.conflicts and not side:
        errors.print(
            f"Error: both copies have changed {counted(len(outcome.conflicts), 'thing')}, so nothing was merged. "
            "Add --prefer ours or --prefer theirs, or choose for each with File > Merge in the window."
        )
        raise typer.Exit(WRONG_CALL)
    console.print(outcome.told("Would take" if dry_run else "Took"))


def _finish(summary: str, problems: Mapping[str, str]) -> None:
    failures = Failures()
    for name, cause in problems.items():
        failures.add(name, cause)
    console.print(summary)
    failures.exit()
