"""Run by a checkout's set-up: fetches the encoder into its environment, and converts it for this computer."""

import sys

from cracklab.areas.encoder import prepare
from cracklab.areas.encoder_file import SET_UP_FOLDER, file_in, install
from cracklab.errors import ModelError

if __name__ == "__main__":
    try:
        if not file_in(SET_UP_FOLDER).is_file():
            install(into=SET_UP_FOLDER)
        prepare("cpu")
    except ModelError as error:
        sys.exit(f"Cracks work as ever, but areas cannot be learned yet: {error}.")
