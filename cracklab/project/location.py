"""Which project a path opens. A folder of photos opens one that lies near it, or else gets one in the data folder."""

import hashlib
import os
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from cracklab.errors import CrackLabError, ProjectError
from cracklab.files import data_folder, write_file
from cracklab.imaging.discovery import PhotoFile, Search, common_folder, find_photos, search
from cracklab.project.moved import has_lost
from cracklab.project.nearby import chosen_project
from cracklab.project.records import PhotoLink
from cracklab.project.store import Project, is_project


def project_folder_for(photo_folder: Path, photos: Sequence[PhotoFile]) -> Path:
    """The user's private one. A folder that was moved or renamed goes on with it, to which a small file then points."""
    key = hashlib.sha256(os.fsencode(os.path.normcase(photo_folder.resolve()))).hexdigest()[:8]
    own = data_folder() / "projects" / f"{photo_folder.name[:40] or 'photos'}-{key}"
    if not own.exists() and (earlier := _project_that_lost(photos, own.parent)):
        write_file(own, os.fsencode(earlier.name))
    return own.with_name(os.fsdecode(own.read_bytes())) if own.is_file() else own


def find_project(path: Path) -> Path:
    """A project itself, or the one that this folder of photos already has."""
    if is_project(path):
        return path
    if path.is_dir() and (found := search([root := path.resolve()])).photos:
        with_photos = chosen_project(root, found, project_folder_for(root, found.photos))
        if is_project(with_photos):
            return with_photos
    raise ProjectError(f"{path} is not a CrackLab project")


def open_project(path: Path) -> Project:
    """With its missing photos found again, if they still lie below the folder that they were added from."""
    with ExitStack() as on_failure:
        project = on_failure.enter_context(Project(find_project(path)))
        lost = photo_roots(link for link in project.links() if not link.path.exists())
        for root in filter(Path.is_dir, lost if is_project(path) or not lost else [path, *lost]):
            with suppress(ProjectError):  # a read-only project still opens
                project.relink(find_photos([root]))
        on_failure.pop_all()
    return project


def photo_roots(links: Iterable[PhotoLink]) -> list[Path]:
    """The folders that they were added from, and first the one of most."""
    roots = Counter(each.path.parents[min(each.name.count("/"), len(each.path.parents) - 1)] for each in links)
    return [root for root, _ in roots.most_common()]


def _project_that_lost(photos: Sequence[PhotoFile], projects: Path) -> Path | None:
    for folder in sorted(filter(is_project, projects.glob("*")), key=lambda each: -each.stat().st_mtime):
        with suppress(ProjectError), Project(folder, upgrade=False) as project:
            if has_lost(project.links(), photos):
                return folder
    return None


def open_paths(
    paths: Sequence[Path],
    on_search: Callable[[Search], None] = lambda found: None,
    chosen: Path | None = None,
    tell: Callable[[str], None] = lambda text: None,
) -> Project:
    """A project, or the project of some photos or folders with any new photos added to it.

    It raises `SeveralProjects` where the user has to say which one is `chosen`.
    """
    if any(map(is_project, paths)):
        if len(paths) > 1:
            raise CrackLabError("open one project at a time, or photos and folders without a project")
        return open_project(paths[0])
    paths = [path.resolve() if path.is_dir() else path.parent.resolve() / path.name for path in paths]
    photos = (found := search(paths)).require_photos(paths[0])
    on_search(found)
    root = common_folder(paths)
    folder = chosen or chosen_project(root, found, project_folder_for(root, photos), tell)
    with ExitStack() as on_failure:
        project = on_failure.enter_context(Project(folder, create=True))
        if not (project.setting("name") or project.links()):
            project.set_settings(name=(root.name or str(root)).encode(errors="replace").decode())
        project.add_photos(photos)
        on_failure.pop_all()
    return project
