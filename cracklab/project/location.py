"""Which project a path opens. A folder of photos gets one in the user's data folder."""

import hashlib
import os
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from cracklab.errors import CrackLabError
from cracklab.files import data_folder
from cracklab.imaging.discovery import common_folder, find_photos
from cracklab.project.store import Project, is_project


def project_folder_for(photo_folder: Path) -> Path:
    key = hashlib.sha256(os.fsencode(os.path.normcase(photo_folder.resolve()))).hexdigest()[:8]
    return data_folder() / "projects" / f"{photo_folder.name[:40] or 'photos'}-{key}"


def open_paths(paths: Sequence[Path]) -> Project:
    """A project, or the project of some photos or folders with any new photos added to it."""
    if any(map(is_project, paths)):
        if len(paths) > 1:
            raise CrackLabError("open one project at a time, or photos and folders without a project")
        return Project(paths[0])
    paths = [path.resolve() if path.is_dir() else path.parent.resolve() / path.name for path in paths]
    photos = find_photos(paths)
    if not photos:
        raise CrackLabError(f"there are no photos in {paths[0]}")
    root = common_folder(paths)
    with ExitStack() as on_failure:
        project = on_failure.enter_context(Project(project_folder_for(root), create=True))
        if not project.setting("name"):
            project.set_settings(name=(root.name or str(root)).encode(errors="replace").decode())
        project.add_photos(photos)
        on_failure.pop_all()
    return project
