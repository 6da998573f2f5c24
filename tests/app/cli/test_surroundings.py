import json
import os
import signal
import subprocess
import sys

import pytest

from pictures import cracked, geotiff

LAUNCHER = """
import sys
from pathlib import Path
import bootstrap
bootstrap.PYTHON, bootstrap._install = Path(sys.executable), lambda extra: None
sys.exit(bootstrap.run_python(["-c", sys.argv[1]]))
"""
SLOW_TO_SAVE = """
import time
try:
    print("working", flush=True)
    time.sleep(100)
except KeyboardInterrupt:
    time.sleep(1)
    print("saved")
"""


def test_other_programs_settings_change_neither_a_scale_nor_the_exit_status(tmp_path):
    geotiff(tmp_path / "a.tif", cracked()[0], "EPSG:3857", (0, 8399738), (0.002, 0.002))  # at 60° north
    (tmp_path / "proj.db").touch()
    foreign = {"PROJ_LIB": str(tmp_path), "PROJ_DATA": str(tmp_path), "PYTHONIOENCODING": "cp1252"}
    command = [sys.executable, "-m", "cracklab_app", "analyze", "a.tif", "--out", "Łódź"]
    run = subprocess.run(command, cwd=tmp_path, env=os.environ | foreign, capture_output=True)
    assert run.returncode == 0, run.stderr
    results = json.loads((tmp_path / "Łódź" / "results.json").read_bytes())
    assert results["photos"][0]["mm_per_px"] == pytest.approx(1, abs=0.01)


@pytest.mark.skipif(os.name == "nt", reason="signals a group of processes")
def test_the_launcher_lets_a_command_finish_after_ctrl_c(request):
    command, folder = [sys.executable, "-c", LAUNCHER, SLOW_TO_SAVE], request.config.rootpath / "app"
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True, start_new_session=True) as launcher:
        assert launcher.stdout.readline() == "working\n"
        os.killpg(launcher.pid, signal.SIGINT)
        assert (launcher.stdout.read(), launcher.wait()) == ("saved\n", 0)
