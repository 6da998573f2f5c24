import os
import shutil
import subprocess
import sys

import pytest

from pictures import cracked, geotiff, labelled_folder

PROGRAM = """
from cracklab_app.cli import app
for command in (
    "import p data/images --labels data/masks",
    "train p --out m --steps 1",
    "analyze data/images --out results --model tiny",
    *(f"export p --format {form} --out out.{form}" for form in ("pdf", "xlsx", "dxf", "geojson", "yolo")),
):
    assert not app(command.split(), standalone_mode=False), command
import cracklab_app.shell.window
"""


def can_isolate():
    return (
        shutil.which("strace")
        and subprocess.run(["unshare", "-rn", "strace", "true"], capture_output=True).returncode == 0
    )


def test_no_connection_is_attempted(tmp_path, request):
    """With no route out, and with every system call on a socket traced, whichever library makes it."""
    if not (shutil.which("unshare") and can_isolate()):
        pytest.skip("needs Linux with strace and network namespaces")
    (labelled_folder(tmp_path / "data", 1) / "images" / "0.jpg").unlink()
    geotiff(tmp_path / "data" / "images" / "0.tif", cracked()[0])
    shutil.copy(request.config.rootpath / "tests" / "fixtures" / "format-1.safetensors", tmp_path / "tiny")
    (tmp_path / "user").mkdir()
    environment = {"HOME": str(tmp_path / "user"), "PATH": os.environ["PATH"], "OMP_NUM_THREADS": "1"}

    def traced(program):
        tracer = [
            "unshare",
            "-rn",
            "strace",
            "-f",
            "--seccomp-bpf",
            "-o",
            "calls",
            "-e",
            "trace=connect,sendto,sendmsg,sendmmsg",
        ]
        subprocess.run([*tracer, sys.executable, "-c", program], cwd=tmp_path, env=environment, check=True)
        return [call for call in (tmp_path / "calls").read_text().splitlines() if "AF_INET" in call]

    assert traced("import socket; socket.socket().connect_ex(('127.0.0.1', 9))"), "the trace would see an attempt"
    assert traced(PROGRAM) == []
    assert (tmp_path / "out.pdf").is_file()
