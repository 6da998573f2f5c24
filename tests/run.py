"""Runs the tests, after installing what they need into `.venv`. Arguments go to pytest."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "app"))
    from bootstrap import CHECKOUT, run_python

    sys.exit(run_python(["-m", "pytest", *sys.argv[1:]], "dev", CHECKOUT))
