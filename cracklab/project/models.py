"""The models of a project, and which of them are in use."""

from pathlib import Path

from cracklab.analysis import Models
from cracklab.errors import ModelError
from cracklab.inference.model_file import DEFAULT_MODEL, ModelFile, bundled_names, open_model
from cracklab.project.store import Project

SUFFIX = ".safetensors"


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
    """`role` is "segmenter" or "detector"."""
    return project.setting(role) or DEFAULT_MODEL


def active_models(project: Project, device: str) -> Models:
    segmenter, detector = (model_named(project, active_name(project, role)) for role in ("segmenter", "detector"))
    return Models(segmenter, detector, device)


def next_model_path(project: Project) -> Path:
    number = len(model_names(project)) - len(bundled_names()) + 1
    return _folder(project) / f"tuned-{number}{SUFFIX}"


def promote(project: Project, path: Path) -> None:
    """Add a model in the project's models folder to its history, and use it from now on."""
    open_model(path)
    with project.database.writing() as sql:
        sql.execute("INSERT OR IGNORE INTO models VALUES (?)", (path.name,))
    project.set_settings(segmenter=path.stem, detector=path.stem)


def _folder(project: Project) -> Path:
    return project.folder / "models"
