import os
from pathlib import Path

import pytest
from hypothesis import settings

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
    return tmp_path / "home"


@pytest.fixture
def shared_data():
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("needs the public data sets beside the checkout")
    return folder
