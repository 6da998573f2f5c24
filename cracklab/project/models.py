"""The models of a project, and which of them are in use."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cracklab.analysis import Models
from cracklab.errors import ModelError
from cracklab.files import write_file
from cracklab.inference.area_head import AREAS_ROLE
from cracklab.inference.model_file import DEFAULT_MODEL, Card, ModelFile, bundled_names, open_model
from cracklab.project.area_heads import heads_in_use, set_model_heads
from cracklab.project.learned import load_learned
from cracklab.project.store import Project

SUFFIX = ".safetensors"
ROLES = ("segmenter", "detector")
ALL_ROLES = (*ROLES, AREAS_ROLE)


def model_names(project: Project) -> list[str]:
    """The bundled models, then the project's own from the oldest on."""
    with project.database.reading() as sql:
        own = [row[0].removesuffix(SUFFIX) for row in sql.execute("SELECT file FROM models ORDER BY rowid")]
    return bundled_names() + own


def model_named(project: Project, name: str) -> ModelFile:
    if name in bundled_names():
        return open_model(name)
    if not (path := _folder(project) / f"{name}{SUFFIX}").is_file():
        raise ModelError(f"the project's model {name} is missing from {path.parent}. Choose another model")
    return open_model(path)


def active_name(project: Project, role: str) -> str:
    return project.setting(role) or DEFAULT_MODEL


def active_models(project: Project, device: str) -> Models:
    segmenter, detector = (model_named(project, active_name(project, role)) for role in ROLES)
    learned = load_learned(project)
    models = Models(segmenter, detector, device, areas=heads_in_use(project, with_learned=learned.is_on))
    return replace(models, learned=learned.stage_for(models.networks))


def history(project: Project) -> dict[str, ModelFile | None]:
    """Every model by its name; None where its file is missing or damaged."""
    models: dict[str, ModelFile | None] = dict.fromkeys(model_names(project))
    for name in models:
        with suppress(ModelError):
            models[name] = model_named(project, name)
    return models


def next_model_path(project: Project, prefix: str = "tuned") -> Path:
    """A name is never given twice, even after its model was removed."""
    return _folder(project) / f"{prefix}-{int(project.setting('models_made') or 0) + 1}{SUFFIX}"


def promote(project: Project, path: Path, roles: Collection[str] = ALL_ROLES) -> None:
    """Add a model in the project's models folder to its history, and use it in these roles from now on."""
    card = open_model(path).card
    _register(project, path)
    _put_to_use(project, path.stem, card, roles)


def use_model(project: Project, name: str) -> None:
    """For masks, boxes and areas, whichever it can find."""
    _put_to_use(project, name, model_named(project, name).card, ALL_ROLES)


def import_model(project: Project, file: Path) -> str:
    """Returns its name in the project. It is not put to use."""
    model = open_model(file)
    for name, known in history(project).items():
        if known and known.id == model.id:
            return name
    write_file(path := next_model_path(project, "imported"), file.read_bytes(), durable=True)
    _register(project, path)
    return path.stem


def remove_model(project: Project, name: str) -> None:
    if name in bundled_names() or name in (active_name(project, role) for role in ALL_ROLES):
        raise ModelError(f"{name} is bundled or in use, so it cannot be removed")
    with project.database.writing() as sql:
        sql.execute("DELETE FROM models WHERE file = ?", (name + SUFFIX,))
    (_folder(project) / Path(name + SUFFIX).name).unlink(missing_ok=True)


def _put_to_use(project: Project, name: str, card: Card, roles: Collection[str]) -> None:
    settings = {role: name for role in roles if role in ROLES and card.kind.plays(role)}
    if AREAS_ROLE in roles and (card.areas or "segmenter" in settings):  # so the way back to `fast` is complete
        set_model_heads(project, card.areas)
        settings[AREAS_ROLE] = name
    project.set_settings(**settings)


def _register(project: Project, path: Path) -> None:
    with project.database.writing() as sql:
        sql.execute("INSERT OR IGNORE INTO models VALUES (?)", (path.name,))
        sql.execute("INSERT INTO settings VALUES ('models_made', 1) ON CONFLICT DO UPDATE SET value = value + 1")


def _folder(project: Project) -> Path:
    return project.folder / "models"
