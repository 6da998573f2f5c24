"""Opens the CrackLab window, or runs a command. In a fresh checkout it first installs what it needs into `.venv`."""

import runpy
import sys
from importlib.util import find_spec
from pathlib import Path

if __name__ == "__main__":
    if find_spec("cracklab_app"):
        runpy.run_module("cracklab_app", run_name="__main__")
    else:
        sys.path.insert(0, str(Path(__file__).parent / "app"))
        from bootstrap import run_python

        sys.exit(run_python(["-P", "-m", "cracklab_app", *sys.argv[1:]]))
