"""Giving a project another home, such as the job's shared folder."""

from contextlib import suppress
from pathlib import Path

from cracklab.errors import CrackLabError
from cracklab.files import data_folder, write_file
from cracklab.imaging.discovery import PROJECT_FOLDERS
from cracklab.project.linking import stored_paths
from cracklab.project.location import photo_roots
from cracklab.project.store import DATABASE_NAME, MOVED_NAME, Project
from cracklab.team import presence
from cracklab.team.folders import (
    Meter,
    Progress,
    check_room,
    new_project_folder,
    own_files,
    portable,
    set_modified,
    sidecars_of,
    unused_path,
)


def offered_homes(project: Project) -> dict[str, Path]:
    """Beside the folder of most of its photos, and in it."""
    roots = photo_roots(each for each in project.links() if not each.path.is_relative_to(data_folder()))
    if not roots or not (root := roots[0]).name:
        return {}
    beside, inside = root.with_name(f"{portable(project.name)} CrackLab"), root / "CrackLab project"
    return {"Beside the photos' folder": unused_path(beside), "In the photos' folder": unused_path(inside)}


def move_project(path: Path, target: Path, on_progress: Progress = lambda done: None) -> str:
    """It is copied first. Only when the copy is whole does the old place lead to it. Says what it did."""
    with Project(path) as project:
        old, target, name = project.folder, target.resolve(), project.name
        if presence.is_open(old):
            raise CrackLabError(presence.why_locked(old, name))
        if any(target.is_relative_to(old / each) for each in PROJECT_FOLDERS):
            raise CrackLabError("a project cannot be moved among its own files")
        if project.database.is_read_only():
            raise CrackLabError(f"{old} is read-only, so the project cannot leave it. Pack it, or copy its folder")
        own = own_files(project, caches=True) | {each.name: each for each in old.glob(f"{DATABASE_NAME}.*")}
        carried = _copy(project, target, own, on_progress)
    with suppress(OSError):  # a program that still has the old file open then notices. The note holds without this
        (old / DATABASE_NAME).replace(old / f"{DATABASE_NAME}.before-move")
        for file in own.values():
            file.unlink()
        for folder in sorted((each for part in PROJECT_FOLDERS for each in (old / part).glob("**/")), reverse=True):
            folder.rmdir()
    return f"Moved {name} to {target}." + f" The photos in {old} were copied, and are still there too." * carried


def _copy(project: Project, target: Path, own: dict[str, Path], on_progress: Progress) -> bool:
    """Returns whether photos went along, as those do that lie in its folder."""
    old, name, seen = project.folder, project.name, project.database.outside_changes()
    records = project.photos()
    inside = [e.path for e in records if e.path.is_relative_to(old) and e.path.exists() and old not in target.parents]
    photos = (file for each in inside for file in (each, *sidecars_of(each).values()))
    files = own | {file.relative_to(old).as_posix(): file for file in photos}
    total = sum(file.stat().st_size for file in (*files.values(), project.database.path))

    def leave_note() -> None:
        with project.database.writing() as sql:
            if sql.execute("PRAGMA data_version").fetchone()[0] != seen:
                raise CrackLabError("another program changed the project meanwhile, so it was not moved. Try again")
            write_file(old / MOVED_NAME, b"\n".join(stored_paths(old, target)), durable=True)

    check_room(target, total)
    with new_project_folder(target, leave_note) as staging:
        meter, copied = Meter(total, on_progress), set(inside)
        for place, file in files.items():
            meter.save(file.open("rb"), staging / place)
            set_modified(staging / place, file.stat().st_mtime)
        project.database.copy_to(staging / DATABASE_NAME)
        with Project(staging) as copy, copy.database.writing() as sql:
            copy.set_setting_in(sql, "name", name)
            copy.set_setting_in(sql, "export_mark", project.export_mark)
            for each in records:
                copy.link_in(
                    sql, each.id, target, target / each.path.relative_to(old) if each.path in copied else each.path
                )
    return bool(inside)
