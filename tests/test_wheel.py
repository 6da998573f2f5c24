import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from pictures import cracked, save

CHECKOUT = Path(__file__).parents[1]
PACKAGES = ("cracklab", "app/cracklab_app", "resources/cracklab_resources")


def test_the_wheel_holds_every_file_and_works_outside_the_checkout(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    for package in PACKAGES:
        shutil.copytree(CHECKOUT / package, source / package, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(CHECKOUT / name, source)
    expected = {
        path.relative_to((source / package).parent).as_posix()
        for package in PACKAGES
        for path in (source / package).rglob("*.*")
    }
    build = f"from setuptools.build_meta import build_wheel; build_wheel({str(tmp_path)!r})"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info/" not in name} == expected
        wheel.extractall(site)

    program = "import cracklab_resources as r, cracklab_app.cli as c; print(r.MODELS); c.main()"
    command = [sys.executable, "-c", program, "analyze", save(tmp_path / "a.jpg", cracked()[0]), "--out", "out"]
    output = subprocess.check_output(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(site)}, text=True)
    assert output.startswith(str(site))
    assert json.loads((tmp_path / "out" / "results.json").read_text())["photos"][0]["cracks"]
