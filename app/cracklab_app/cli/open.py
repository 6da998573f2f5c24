"""cracklab open"""

from pathlib import Path
from typing import Annotated

import typer


def open_(
    paths: Annotated[
        list[Path] | None, typer.Argument(metavar="PATH...", exists=True, help="A project, a pack, a folder or photos.")
    ] = None,
) -> None:
    """Open the window."""
    from cracklab_app.system.libraries import check_qt

    check_qt()
    from cracklab_app.shell.application import run

    raise typer.Exit(run(paths or []))
