"""Finding the projects that lie in a folder of photos, beside it or above it, and choosing among them."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from cracklab.errors import ProjectError
from cracklab.imaging.discovery import Search, real_paths
from cracklab.project.details import FIRM_FIELDS
from cracklab.project.lineage import Topic, fingerprint, read_version, read_versions
from cracklab.project.moved import has_lost
from cracklab.project.store import MOVED_NAME, Project, is_project, project_home
from cracklab.wording import counted

LEVELS_UP = 3
MOST = 0.5  # of the photos. A project that links fewer does not get the rest unasked


@dataclass(frozen=True)
class Candidate:
    folder: Path
    photos: int = 0
    worked_on: int = 0
    fingerprint: str = ""  # of the work in it. What any project takes from the profile is none

    @classmethod
    def of(cls, folder: Path) -> "Candidate":
        with _reading(folder) as project, project.database.reading() as sql:
            photos, worked_on = sql.execute("SELECT count(*), total(worked_on) FROM photos").fetchone()
            versions = read_versions(sql)
        has_work = any(each[0] != Topic.DETAIL and each[-1] not in FIRM_FIELDS for each in versions)
        return cls(project.folder, photos, int(worked_on), fingerprint(versions) * has_work)

    def is_merged_into(self, folder: Path) -> bool:
        """Also if it has nothing to merge."""
        if not self.fingerprint:
            return True
        with _reading(folder) as project, project.database.reading() as sql:
            return bool(read_version(sql, (Topic.MERGED, self.fingerprint)))

    def describe(self) -> str:
        return f"{counted(self.photos, 'photo')}, {self.worked_on:,} worked on"


class SeveralProjects(ProjectError):
    """The user has to choose. `private` has no photos if it would be a new one."""

    def __init__(self, root: Path, nearby: Sequence[Candidate], private: Candidate | None) -> None:
        self.nearby, self.private = nearby, private
        lines = [f"  {each.folder} ({each.describe()})" for each in nearby]
        if private and private.photos:
            lines.append(f"  {private.folder} (your own: {private.describe()})")
        if len(lines) > 1:
            lead = f"the photos in {root} have several projects. Name one, or join them with 'cracklab merge':"
        else:
            lead = f"some photos in {root} have a project. Name it, or begin another with 'cracklab import':"
        super().__init__("\n".join([lead, *lines]))


def chosen_project(root: Path, found: Search, private: Path, tell: Callable[[str], None] = lambda text: None) -> Path:
    """The one that these photos open. `private` is the user's own, which need not exist."""
    shares, own = nearby_projects(root, found, tell), None
    if (private / MOVED_NAME).is_file():
        with suppress(ProjectError):  # the share may be mounted elsewhere now, and then it is among those nearby
            shares[project_home(private)] = 1
    elif shares and is_project(private):
        own = Candidate.of(private)
        shares = {each: share for each, share in shares.items() if share >= MOST and each != own.folder}
    if not shares:
        return private
    is_apart = own and not any(map(own.is_merged_into, shares))
    if len(shares) == 1 and not is_apart and min(shares.values()) >= MOST:
        return next(iter(shares))
    offered = own if is_apart else None if is_project(private) else Candidate(private)
    raise SeveralProjects(root, [Candidate.of(each) for each in shares], offered)


def nearby_projects(root: Path, found: Search, tell: Callable[[str], None] = lambda text: None) -> dict[Path, float]:
    """Those that link any of these photos, each with the share of them that it links.

    `tell` hears of the closest ones that cannot say which photos they link.
    """
    shares, paths = dict[Path, float](), set(real_paths(found.photos))
    for folder in dict.fromkeys((*found.projects, *_around(root))):
        try:
            with Project(folder, upgrade=False) as project:
                links, home = project.links(), project.folder
        except ProjectError as error:
            if folder.parent in (root, root.parent) and not (folder / MOVED_NAME).exists():
                tell(f"A project near these photos was passed over: {error}.")
            continue
        if known := paths.intersection(each.path for each in links):
            shares[home] = len(known) / len(paths)
        elif has_lost(links, found.photos):
            shares[home] = len(links) / len(paths)
    return shares


def _around(root: Path) -> Iterator[Path]:
    for level in (root, *root.parents[:LEVELS_UP]):
        with suppress(OSError):
            below = sorted(Path(each) for each in os.scandir(level) if each.is_dir() and not each.name.startswith("."))
            for folder in (level, *below):
                with suppress(OSError):  # somebody else's
                    if is_project(folder):
                        yield folder


def _reading(folder: Path) -> Project:
    """Looking must not upgrade a colleague's project."""
    project = Project(folder, upgrade=False)
    project.database.read_as_current()
    return project
