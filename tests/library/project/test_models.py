from dataclasses import replace

import pytest

from cracklab.errors import ModelError
from cracklab.inference.model_file import open_model, save_model
from cracklab.project import models
from cracklab.project.store import Project
from projects import FIXTURES


def test_models_are_shared_as_one_file_and_names_are_never_reused(tmp_path):
    with Project(tmp_path / "p", create=True) as project:
        name = models.import_model(project, FIXTURES / "format-1.safetensors")
        assert name == models.import_model(project, FIXTURES / "format-1.safetensors") == "imported-1"
        models.use_model(project, name)
        assert [models.active_name(project, role) for role in models.ROLES] == [name, "fast"]
        with pytest.raises(ModelError, match="in use"):
            models.remove_model(project, name)
        models.use_model(project, "fast")
        models.remove_model(project, name)
        assert (name in models.history(project), models.next_model_path(project).stem) == (False, "tuned-2")


def test_a_model_takes_over_only_the_roles_that_it_has_won(tmp_path):
    fast = open_model()
    with Project(tmp_path / "p", create=True) as project:
        save_model(path := models.next_model_path(project), replace(fast.card, name="boxes"), fast.weights())
        models.promote(project, path, ["detector"])
        assert [models.active_name(project, role) for role in models.ROLES] == ["fast", "tuned-1"]
