import os
from pathlib import Path

import cv2
import numpy as np
import pytest
from hypothesis import settings

from cracklab.areas import encoder_file
from cracklab.areas.encoder_file import SET_UP_FOLDER
from cracklab.errors import CrackLabError
from cracklab.files import HOME_VARIABLE
from cracklab_app.system.libraries import check_qt

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("OMP_NUM_THREADS", "1")  # torch is several times slower when its threads wait for a busy core
try:
    check_qt()
except CrackLabError as error:
    raise pytest.UsageError(str(error)) from None

pytest.register_assert_rewrite("driver", "projects")
settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")


def pytest_collection_modifyitems(items):
    """The longest test starts first, so that the other worker is not left waiting for it."""
    items.sort(key=lambda item: item.name != "test_open_detect_correct_fine_tune")


@pytest.fixture(autouse=True)
def home(tmp_path, tmp_path_factory, monkeypatch, worker_id):
    monkeypatch.setenv(HOME_VARIABLE, str(tmp_path / "home"))
    # Shared by all tests of a run, because converting a model takes seconds.
    base = tmp_path_factory.getbasetemp()
    cache = base if worker_id == "master" else base.parent
    monkeypatch.setattr("cracklab.inference.openvino_runtime.cache_folder", lambda: cache)
    monkeypatch.setattr(encoder_file, "SET_UP_FOLDER", tmp_path / "nowhere")  # only tests that ask get the encoder
    return tmp_path / "home"


@pytest.fixture
def real_encoder(monkeypatch):
    monkeypatch.setattr(encoder_file, "SET_UP_FOLDER", SET_UP_FOLDER)
    if not encoder_file.is_installed():
        pytest.skip("needs the encoder, which the set-up could not fetch")
    return encoder_file.installed_file()


@pytest.fixture
def colour_encoder(monkeypatch, tmp_path):
    """A quick stand-in that sees only each patch's colour. Returns a list that grows with each pass."""
    (file := encoder_file.file_in(tmp_path / "nowhere")).parent.mkdir(parents=True)
    file.touch()
    passes, rng = [], np.random.default_rng(0)
    ways, phases = rng.normal(0, 0.02, (3, 384)), rng.uniform(0, 7, 384)

    def run(rgb):
        passes.append(rgb.shape)
        return np.cos(cv2.resize(rgb[0], None, fx=1 / 14, fy=1 / 14, interpolation=cv2.INTER_AREA) @ ways + phases)

    monkeypatch.setattr("cracklab.areas.encoder._runner", lambda file, device: run)
    return passes


@pytest.fixture
def shared_data():
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("needs the public data sets beside the checkout")
    return folder
