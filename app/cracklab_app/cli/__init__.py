"""The command line. Each command imports what it needs when it runs, so that the others start quickly."""

import atexit
import gc
import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from cracklab_app.cli.analyze import analyze
from cracklab_app.cli.common import WRONG_CALL, console, errors
from cracklab_app.cli.evaluate import evaluate
from cracklab_app.cli.export import export
from cracklab_app.cli.import_ import import_
from cracklab_app.cli.install_encoder import install_encoder
from cracklab_app.cli.map import map_
from cracklab_app.cli.open import open_
from cracklab_app.cli.target import target
from cracklab_app.cli.team import merge, move, pack, unpack
from cracklab_app.cli.train import train
from cracklab_app.cli.visits import combine, visits
from cracklab_app.system.log import explain

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (
    *(open_, analyze, train, evaluate, import_, visits, combine, export, map_),
    *(move, pack, unpack, merge, target, install_encoder),
):
    app.command(command.__name__.rstrip("_").replace("_", "-"))(command)


@app.callback(invoke_without_command=True)
def start(context: typer.Context, show_version: Annotated[bool, typer.Option("--version")] = False) -> None:
    """Find, correct and measure cracks in photos of concrete. Without a command, opens the window."""
    if show_version:
        console.print(f"cracklab {version('cracklab')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        open_()


# What is still alive at the end goes with the process. Collecting it first would add 0.1 s to every command.
atexit.register(gc.freeze)


def main(arguments: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # redirected on Windows, it cannot hold every name
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(arguments, prog_name="cracklab")
    except Exception as error:
        errors.print(f"Error: {explain(error)}")
        sys.exit(WRONG_CALL)
