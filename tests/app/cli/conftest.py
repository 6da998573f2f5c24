import shutil
from typing import NamedTuple

import pytest

from cracklab_app.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cracklab(capsys, monkeypatch, tmp_path):
    """Runs a command in a scratch folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as ending:
            main([str(argument) for argument in arguments])
        outcome = Outcome(ending.value.code or 0, *capsys.readouterr())
        assert "Traceback" not in outcome.err
        return outcome

    return run


@pytest.fixture
def copy_of(cracklab, monkeypatch, tmp_path, tmp_path_factory):
    """Fills the scratch folder with a project of `report_sites`, which is made once for all tests."""

    def copy(make):
        kept = tmp_path_factory.getbasetemp() / f"kept {make.__name__}"
        if not kept.exists():
            monkeypatch.chdir(made := tmp_path_factory.mktemp("made"))
            make(cracklab)
            monkeypatch.chdir(tmp_path)
            made.rename(kept)  # so that a copy cannot find the original photos by their absolute paths
        shutil.copytree(kept, tmp_path, dirs_exist_ok=True)

    return copy
