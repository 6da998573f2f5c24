"""Opening and closing projects, changing their photos, and exporting."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog

from cracklab.imaging.discovery import PhotoFile, find_photos, search
from cracklab.imaging.names import PHOTO_SUFFIXES
from cracklab.project.store import is_project
from cracklab.team.packs import SUFFIX, is_pack
from cracklab.wording import counted
from cracklab_app.commands import team
from cracklab_app.commands.scopes import OnProject, OnWindow
from cracklab_app.commands.visits import add_to_visits, combine_with
from cracklab_app.dialogs.details import DetailsForm
from cracklab_app.dialogs.export import ExportForm
from cracklab_app.dialogs.form import Form, PhotoChoice
from cracklab_app.dialogs.progress import Outcome, Progress, change_photos
from cracklab_app.visits.forms import DateForm
from cracklab_app.widgets.actions import Menu
from cracklab_app.widgets.basics import ask

if TYPE_CHECKING:
    from cracklab.arrays import Array
    from cracklab.exchange.importing import Import
    from cracklab_app.shell.window import Window
    from cracklab_app.shell.workspace import Workspace

PICTURE_PATTERNS = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in sorted(PHOTO_SUFFIXES))


def _open_folder(window: "Window") -> None:
    if folder := QFileDialog.getExistingDirectory(window, "Open a folder of photos, or a project"):
        window.open_paths([Path(folder)])


def _open_photos(window: "Window") -> None:
    kinds = f"Photos and packed projects ({PICTURE_PATTERNS} *{SUFFIX})"
    if files := QFileDialog.getOpenFileNames(window, "Open photos, or a packed project", filter=kinds)[0]:
        window.open_paths([Path(file) for file in files])


def _with_folder(title: str, then: Callable[["Workspace", Path], None], space: "Workspace") -> None:
    if folder := QFileDialog.getExistingDirectory(space, title):
        then(space, Path(folder))


def _add_photos(space: "Workspace", folder: Path) -> None:
    def work(progress: Progress) -> Outcome:
        added = set(space.session.project.add_photos((found := search([folder])).photos)) - known
        return f"Added {counted(len(added), 'photo')}. {' '.join(found.notice(most_named=2).split())}".strip(), {}

    if any(space.session.visits):
        add_to_visits(space, [folder])
    else:
        known = set(space.session.records)
        change_photos(space, space.session, "Adding photos", work)


def _add_visit(space: "Workspace", folder: Path) -> None:
    add_to_visits(space, [folder], is_new=True)


def take_dropped(window: "Window", paths: list[Path]) -> None:
    """They are opened, unless the open project has visits: they may then be meant as more of those."""
    if (space := window.workspace) and len(paths) == 1 and is_pack(paths[0]):
        offers = {
            "Merge it…": partial(team.merge_with, window, paths[0]),
            "Open it…": partial(window.open_paths, paths),
        }
        ask(
            space,
            "Merge the pack?",
            f"Merge this pack into {space.session.project.name}, or open it by itself?",
            offers,
        )
        return
    if not (space and any(space.session.visits)) or any(map(is_project, paths)):
        window.open_paths(paths)
        return
    answers = {"Add them…": partial(add_to_visits, space, paths), "Open them": partial(window.open_paths, paths)}
    text = f"Add these photos to {space.session.project.name}, or open them as another project?"
    ask(space, "Add the photos?", text, answers)


def _find_moved(space: "Workspace", folder: Path) -> None:
    def work(progress: Progress) -> Outcome:
        found = (project := space.session.project).relink(find_photos([folder]))
        missing = {link.name: "it is still missing" for link in project.links() if not link.path.exists()}
        return f"Found {counted(found, 'photo')} again.", missing

    change_photos(space, space.session, "Looking for photos", work)


def _import_file(space: "Workspace") -> None:
    if file := QFileDialog.getOpenFileName(space, "Import labels", filter="Labels (*.json *.xml *.txt *.png)")[0]:
        _import_labels(space, Path(file))


def _import_labels(space: "Workspace", path: Path) -> None:
    def find() -> "tuple[Import, dict[str, Array]]":
        from cracklab.exchange.class_pictures import class_pictures
        from cracklab.exchange.importing import Import

        return (found := Import.find(photos, path)), class_pictures(found)

    def preview(found: "tuple[Import, dict[str, Array]]") -> None:
        from cracklab_app.dialogs.labels import LabelsForm

        LabelsForm(space, space.session, *found)

    photos = [PhotoFile(record.path, record.name) for record in space.session.records.values()]
    space.status.notify("Reading the labels…")
    space.session.jobs.run("import", find, preview)


def _remove_photos(space: "Workspace") -> None:
    def remove() -> None:
        ids = [record.id for record in photos.records()]

        def work(progress: Progress) -> Outcome:
            space.session.project.remove_photos(ids)
            return f"Removed {counted(len(ids), 'photo')} from the project.", {}

        change_photos(space, space.session, "Removing photos", work)

    photos = PhotoChoice(space.session)
    text = "Their reviews are deleted, which cannot be undone. The photo files themselves are not touched."
    Form(space, "Remove photos", text, {"Remove": photos}, "Remove", remove)


def _reveal(space: "Workspace") -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(space.session.project.folder))


MENU: Menu = (
    OnWindow("open_folder", "Open a folder or project…", _open_folder, ("Ctrl+O",), "folder"),
    OnWindow("open_photos", "Open photos or a pack…", _open_photos, ("Ctrl+Shift+O",), "photo"),
    OnWindow("samples", "Try the sample photos", lambda window: window.open_samples()),
    None,
    OnProject("add_photos", "Add a folder of photos…", partial(_with_folder, "Add the photos in", _add_photos)),
    OnProject("add_visit", "Add a visit…", partial(_with_folder, "The photos of the new visit", _add_visit)),
    OnProject(
        "combine",
        "Combine with another project…",
        partial(_with_folder, "The other project, or its folder of photos", combine_with),
    ),
    OnProject("redate", "Change a visit's date…", lambda s: DateForm(s, s.session), when=lambda s: s.session.records),
    None,
    OnProject("import_file", "Import labels from a file…", _import_file),
    OnProject(
        "import_folder", "Import labels from a folder…", partial(_with_folder, "Import the labels in", _import_labels)
    ),
    OnProject("find_moved", "Find moved photos…", partial(_with_folder, "Look for the missing photos in", _find_moved)),
    OnProject("remove_photos", "Remove photos from the project…", _remove_photos),
    None,
    OnProject("details", "Report details and width classes…", lambda s: DetailsForm(s, s.session), ("Ctrl+I",)),
    OnProject("export", "Export a report or labels…", lambda s: ExportForm(s, s.session), ("Ctrl+E",)),
    None,
    OnProject("reveal", "Show the project's folder", _reveal),
    *team.MENU,
    None,
    OnWindow("close", "Close the project", lambda w: w.close_project(), ("Ctrl+W",), when=lambda w: w.workspace),
    OnWindow("quit", "Quit", lambda window: window.close(), ("Ctrl+Q",)),
)
