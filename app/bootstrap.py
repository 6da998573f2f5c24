"""Sets up `.venv` in a checkout and runs Python in it. Uses the standard library only."""

from __future__ import annotations  # an old Python has to get as far as the check of its version

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
ENVIRONMENT = CHECKOUT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
TESTED_TORCH = "torch==2.13.0"  # installed packages accept any torch from 2.11 on


def run_python(arguments: list[str], extra: str = "", folder: Path | None = None) -> int:
    try:
        _install(extra)
        with subprocess.Popen([PYTHON, *arguments], cwd=folder) as child:
            signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the child too, which may have work to save
            return child.wait()
    except subprocess.CalledProcessError:
        print("The set-up failed: see the messages above. The first run needs a network.", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def _install(extra: str) -> None:
    """Does nothing, and needs no network, unless the requirements or the checkout's place have changed."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("CrackLab needs Python 3.11 or newer.")
    wanted = hashlib.sha256((CHECKOUT / "pyproject.toml").read_bytes() + os.fsencode(CHECKOUT)).hexdigest()
    stamp = ENVIRONMENT / f"installed-{extra or 'base'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Setting up {ENVIRONMENT}. This happens once and takes a few minutes.", file=sys.stderr)
    if not (PYTHON.exists() and any(PYTHON.parent.glob("pip*"))):
        venv.create(ENVIRONMENT, with_pip=True, clear=True, symlinks=os.name != "nt")
    project = f".[{extra}]" if extra else "."
    subprocess.run([PYTHON, "-m", "pip", "install", TESTED_TORCH, "-e", project], cwd=CHECKOUT, check=True, stdout=2)
    subprocess.run([PYTHON, "-P", "-m", "cracklab.areas.set_up"], stdout=2)  # all else works without it
    for each in {stamp, ENVIRONMENT / "installed-base"}:
        each.write_text(wanted)
