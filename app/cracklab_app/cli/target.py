"""cracklab target"""

from pathlib import Path
from typing import Annotated

import typer

from cracklab_app.cli.common import console


def target(out: Annotated[Path, typer.Option(metavar="FILE", dir_okay=False, help="The PDF to write.")]) -> None:
    """Write the page of scale targets, to print at 100%."""
    from cracklab.report.target_sheet import write_target_sheet

    write_target_sheet(out)
    console.print(f"Wrote {out}")
