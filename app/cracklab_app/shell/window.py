"""The main window: the welcome screen, or the workspace of one project."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow, QMessageBox, QStackedWidget

from cracklab.files import data_folder
from cracklab.imaging.discovery import Search
from cracklab.project.listing import by_name
from cracklab.project.location import open_paths
from cracklab.project.nearby import SeveralProjects
from cracklab.project.records import PhotoRecord
from cracklab.project.store import Project
from cracklab.samples import write_samples
from cracklab.team.packs import is_pack
from cracklab.team.presence import why_locked
from cracklab_app.commands.file import take_dropped
from cracklab_app.commands.menus import MENUS
from cracklab_app.commands.team import merge_with, offer_to_unpack
from cracklab_app.panels.welcome import Welcome
from cracklab_app.shell.project_lock import ProjectLock
from cracklab_app.shell.workspace import Workspace
from cracklab_app.system.jobs import Jobs
from cracklab_app.system.log import explain
from cracklab_app.system.preferences import Preferences
from cracklab_app.team.places import ProjectChoice
from cracklab_app.team.waiting import Work, wait_for
from cracklab_app.widgets import theme
from cracklab_app.widgets.actions import Actions
from cracklab_app.widgets.basics import ask, message_box, sentence, tell_problems


@dataclass
class Opening:
    """What was asked for, and what has turned up on the way to its project."""

    paths: list[Path]
    folder: Path | None = None  # of the project, once that is chosen or found
    to_merge: Path | None = None  # the user's own project for the same photos
    photo_folder: Path | None = None  # that the project had been opened from, when it is opened again
    searches: list[Search] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.collector: object = None
        self.workspace: Workspace | None = None
        self._preferences, self._jobs = Preferences(), Jobs(self)
        self._lock: ProjectLock | None = None
        self._opening = False
        self._photo_folder: Path | None = None
        self.commands: Actions = Actions(self, MENUS)
        self.theme_name: str = self._preferences.get("theme", theme.system_theme())
        self.welcome = Welcome(self.commands)
        self.welcome.recent_chosen.connect(self._open_recent)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.welcome)
        self.setCentralWidget(self._pages)
        self._recolour()
        self._show_welcome()
        self.setWindowIcon(theme.icon("logo"))
        if not self.restoreGeometry(QByteArray.fromHex(self._preferences.get("geometry", "").encode())):
            self.resize(self.screen().availableSize() * 0.85)
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def open_paths(self, paths: list[Path]) -> None:
        if len(paths) == 1 and is_pack(paths[0]):
            offer_to_unpack(self, self._jobs, paths[0], self._open_recent)
        else:
            self._open(lambda: Opening(paths))

    def open_samples(self) -> None:
        self._open(lambda: Opening([write_samples(data_folder() / "Sample photos")]))

    def while_closed(self, title: str, work: Work[str]) -> None:
        """Closes the project for this work, and then opens it again, wherever it is, and shows what the work says."""

        def reopen(*remarks: str) -> None:
            self._open(lambda: Opening([folder], photo_folder=self._photo_folder, remarks=list(remarks)))

        if self.workspace:
            folder = self.workspace.session.project.folder
            self._leave_project(partial(wait_for, self, self._jobs, title, work, reopen, reopen))

    def close_project(self) -> None:
        self._leave_project(lambda: None)

    def switch_theme(self) -> None:
        self.theme_name = "light" if self.theme_name == "dark" else "dark"
        self._preferences.set(theme=self.theme_name)
        self._recolour()

    def tell_error(self, message: str) -> None:
        if not any(box.isVisible() for box in self.findChildren(QMessageBox)):  # an error may repeat on every frame
            message_box(self, "CrackLab", sentence(message)).open()

    def _open_recent(self, path: Path) -> None:
        self.open_paths([path])

    def _open(self, prepare: Callable[[], Opening]) -> None:
        def work() -> Callable[[], object]:
            own = prepare()
            try:
                with open_paths(own.paths, own.searches.append, own.folder, own.remarks.append) as project:
                    return partial(self._leave_project, partial(self._read_project, own, project.folder))
            except SeveralProjects as found:
                return partial(ProjectChoice, self, found, partial(self._open_chosen, own.paths))

        if not self._opening:
            self._set_opening(True)
            self._jobs.run("project", work, self._found, self._not_opened)

    def _open_chosen(self, paths: list[Path], folder: Path, to_merge: Path | None) -> None:
        self._open(lambda: Opening(paths, folder, to_merge))

    def _set_opening(self, opening: bool) -> None:
        self._opening = opening
        self.welcome.set_busy("Opening…" if opening else "")

    def _not_opened(self, error: Exception) -> None:
        self._set_opening(False)
        self.tell_error(explain(error))

    def _found(self, go_on: Callable[[], object]) -> None:
        self._set_opening(False)
        go_on()

    def _read_project(self, opening: Opening, folder: Path) -> None:
        """Only after the open project has been left, since it may be the same one."""

        def work() -> tuple[Project, list[PhotoRecord]]:
            return (project := Project(folder)), by_name(project.photos())

        self._set_opening(True)
        self._jobs.run("project", work, lambda read: self._show_project(opening, *read), self._not_opened)

    def _show_project(self, opening: Opening, project: Project, records: list[PhotoRecord]) -> None:
        self._set_opening(False)
        first, *others = opening.paths
        if not (lock := ProjectLock(project.folder, self)).take():
            with project:
                self.tell_error(why_locked(project.folder, project.name))
            return
        self._lock = lock
        self.workspace = Workspace(project, records, self.commands, self._preferences)
        self._pages.addWidget(self.workspace)
        self._pages.setCurrentWidget(self.workspace)
        self.workspace.start(first.parent.resolve() / first.name)
        for found in opening.searches:
            self.workspace.review.photos.tell_passed_over(found)
        self.setWindowTitle(f"{project.name} - CrackLab")
        # A folder is remembered as itself, so that photos added to it later are found.
        is_of_photos = bool(opening.searches) and first.is_dir() and not others
        self._photo_folder = first.resolve() if is_of_photos else opening.photo_folder
        self._preferences.remember(project.name, self._photo_folder or project.folder, first.resolve())
        if opening.remarks:
            tell_problems(self, project.name, "\n".join(opening.remarks), {})
        elif opening.searches and not project.folder.is_relative_to(data_folder().resolve()):
            self.workspace.status.notify(f"These photos have the project in {project.folder}.")
        if opening.to_merge:
            merge_with(self, opening.to_merge)

    def _leave_project(self, then: Callable[[], object]) -> bool:
        """Calls `then` once no project is open. Asks first, and returns False, if that would lose something."""

        def leave() -> None:
            if self.workspace and self._lock:
                self.workspace.shut_down()
                self._pages.removeWidget(self.workspace)
                self.workspace.deleteLater()
                self._lock.release()
                self.workspace = None
                self._show_welcome()
            then()

        if workspace := self.workspace:
            workspace.flush()
            if workspace.session.save_error:
                text = f"Your latest edits could not be saved. {sentence(workspace.session.save_error)}"
                ask(self, "Unsaved edits", text, {"Stay": lambda: None, "Leave and lose them": leave})
                return False
            if workspace.trainer.is_running:
                ask(self, "Fine-tuning is running", "Leaving now ends it without a new model.", {"Leave": leave})
                return False
        leave()
        return True

    def _show_welcome(self) -> None:
        self.welcome.set_recent(self._preferences.recent())
        self.commands.refresh()
        self.setWindowTitle("CrackLab")

    def _recolour(self) -> None:
        theme.apply_theme(self.theme_name)
        self.commands.recolour()
        if self.workspace:
            self.workspace.recolour()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.workspace and not self._leave_project(partial(self._jobs.post, self.close)):
            event.ignore()
            return
        self._preferences.set(geometry=bytes(self.saveGeometry().toHex().data()).decode())
        self._jobs.close()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # after a move, a file manager may delete the originals
        event.accept()
        take_dropped(self, [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._hold(event, held=True)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._hold(event, held=False)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.workspace:  # the release will go to another window
            self.workspace.options.set(peeking=False)
            self.workspace.review.canvas.set_space_held(False)
        super().changeEvent(event)

    def _hold(self, event: QKeyEvent, *, held: bool) -> None:
        if self.workspace and not event.isAutoRepeat():
            if event.key() == Qt.Key.Key_H:
                self.workspace.options.set(peeking=held)
            elif event.key() == Qt.Key.Key_Space:
                self.workspace.review.canvas.set_space_held(held)
