"""Which project a path opens. A folder of photos gets one in the user's data folder."""

import hashlib
import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from cracklab.errors import CrackLabError, ProjectError
from cracklab.files import data_folder, write_file
from cracklab.imaging.discovery import PhotoFile, Search, common_folder, find_photos, search
from cracklab.project.moved import find_moved
from cracklab.project.store import Project, is_project

SAMPLED_PHOTOS = 12


def project_folder_for(photo_folder: Path, photos: Sequence[PhotoFile]) -> Path:
    """A folder that was moved or renamed goes on with its project, to which a small file then points."""
    key = hashlib.sha256(os.fsencode(os.path.normcase(photo_folder.resolve()))).hexdigest()[:8]
    own = data_folder() / "projects" / f"{photo_folder.name[:40] or 'photos'}-{key}"
    if not own.exists() and (earlier := _project_that_lost(photos, own.parent)):
        write_file(own, os.fsencode(earlier.name))
    return own.with_name(os.fsdecode(own.read_bytes())) if own.is_file() else own


def open_project(path: Path) -> Project:
    """With its missing photos found again, if they still lie below the folder that they were added from."""
    with ExitStack() as on_failure:
        project = on_failure.enter_context(Project(path))
        lost = (record for record in project.links() if not record.path.exists())
        roots = {r.path.parents[min(r.name.count("/"), len(r.path.parents) - 1)] for r in lost}
        for root in filter(Path.is_dir, roots):
            with suppress(ProjectError):  # a read-only project still opens
                project.relink(find_photos([root]))
        on_failure.pop_all()
    return project


def _project_that_lost(photos: Sequence[PhotoFile], projects: Path) -> Path | None:
    """The one most of whose photos are missing from their place, and are among these."""
    for folder in sorted(filter(is_project, projects.glob("*")), key=lambda each: -each.stat().st_mtime):
        with suppress(ProjectError), Project(folder, upgrade=False) as project:
            seen = [link for link in project.links() if link.content_hash]
            sample = seen[:: len(seen) // SAMPLED_PHOTOS + 1]
            if 2 * len(find_moved(sample, photos)) > len(sample):
                return folder
    return None


def open_paths(paths: Sequence[Path], on_search: Callable[[Search], None] = lambda found: None) -> Project:
    """A project, or the project of some photos or folders with any new photos added to it."""
    if any(map(is_project, paths)):
        if len(paths) > 1:
            raise CrackLabError("open one project at a time, or photos and folders without a project")
        return open_project(paths[0])
    paths = [path.resolve() if path.is_dir() else path.parent.resolve() / path.name for path in paths]
    photos = (found := search(paths)).require_photos(paths[0])
    on_search(found)
    root = common_folder(paths)
    with ExitStack() as on_failure:
        project = on_failure.enter_context(Project(project_folder_for(root, photos), create=True))
        if not project.setting("name"):
            project.set_settings(name=(root.name or str(root)).encode(errors="replace").decode())
        project.add_photos(photos)
        on_failure.pop_all()
    return project
