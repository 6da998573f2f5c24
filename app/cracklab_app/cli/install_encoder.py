"""cracklab install-encoder"""

from pathlib import Path
from typing import Annotated

import typer

from cracklab_app.cli.common import console


def install_encoder(
    source: Annotated[
        Path | None,
        typer.Option("--from", metavar="PATH", help="A local copy of model.safetensors, or the folder that holds it."),
    ] = None,
) -> None:
    """Install the pretrained encoder that area classes are learned with. Without --from, it is downloaded."""
    from cracklab.areas.encoder import prepare
    from cracklab.areas.encoder_file import REPOSITORY, SIZE_MB, install, installed_file, is_installed

    if source or not is_installed():
        console.print(f"Copying {source}" if source else f"Fetching {REPOSITORY} ({SIZE_MB} MB) from its model hub")
        install(source)
    prepare("auto")
    console.print(f"The encoder is installed at {installed_file()}")
