import pytest

from teams import copy_of, new_job


@pytest.fixture
def ours(tmp_path):
    return new_job(tmp_path / "ann")


@pytest.fixture
def theirs(ours):
    return copy_of(ours, "bob")
