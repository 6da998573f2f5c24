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
