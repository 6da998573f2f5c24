"""The pretrained encoder's file. Fetching it is the only connection that CrackLab ever makes."""

import hashlib
import os
import shutil
import sys
import tempfile
from pathlib import Path

from cracklab.errors import ModelError
from cracklab.files import data_folder, replacing

REPOSITORY, FILE = "facebook/dinov2-small", "model.safetensors"
SHA256 = "ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1"
SIZE_MB = 88
SET_UP_FOLDER = Path(sys.prefix, "share", "cracklab")  # where the set-up of a checkout puts it
NOT_INSTALLED = "learning and finding areas needs the encoder. Run 'cracklab install-encoder'"


def installed_file() -> Path | None:
    return next((file for folder in (data_folder(), SET_UP_FOLDER) if (file := file_in(folder)).is_file()), None)


def is_installed() -> bool:
    return installed_file() is not None


def install(source: Path | None = None, into: Path | None = None) -> None:
    """From its hub, or from a local copy: the file, or a folder that holds it."""
    with tempfile.TemporaryDirectory() as folder:
        file = _download(Path(folder)) if source is None else source / FILE if source.is_dir() else source
        if not file.is_file():
            raise ModelError(f"{file} does not exist")
        with file.open("rb") as stream:
            if hashlib.file_digest(stream, "sha256").hexdigest() != SHA256:
                raise ModelError(f"{source or 'the download'} is not the {FILE} of {REPOSITORY}, or it is damaged")
        with replacing(file_in(into or data_folder())) as temporary:
            shutil.copyfile(file, temporary)


def file_in(folder: Path) -> Path:
    return folder / "encoder" / f"dinov2-small-{SHA256[:8]}.safetensors"


def _download(folder: Path) -> Path:
    # The client reads these when it is imported. Its other transport reports usage, and logs to the home folder.
    os.environ.update(HF_HUB_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_XET="1")
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(REPOSITORY, FILE, cache_dir=folder, token=False))
    except Exception as error:  # its errors come from whichever HTTP library it uses
        raise ModelError(
            f"the encoder could not be fetched from huggingface.co. On a computer that is online, save {FILE} from "
            f"huggingface.co/{REPOSITORY}, and install it from that copy"
        ) from error
