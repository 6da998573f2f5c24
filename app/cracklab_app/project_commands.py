"""The commands that concern many photos, or the project as a whole."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from cracklab.imaging.discovery import PhotoFile, find_photos
from cracklab.project.store import Project
from cracklab.wording import counted
from cracklab_app.actions import Handlers
from cracklab_app.dialogs.details import DetailsForm
from cracklab_app.dialogs.export import ask_export
from cracklab_app.dialogs.form import Form, PhotoChoice
from cracklab_app.dialogs.scale import ScaleDialogs
from cracklab_app.session import Session

if TYPE_CHECKING:
    from cracklab.exchange.importing import Import

# Runs on a worker while the project is closed. It tells its progress, and returns a summary and each photo's problem.
Rework = Callable[[Project, Callable[[str], None]], tuple[str, dict[str, str]]]


class ProjectCommands(QObject):
    rework_wanted = Signal(object)
    notice = Signal(str)

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self._widget, self._session = parent, session
        self.scales = scales = ScaleDialogs(parent, session)
        self.handlers: Handlers = {
            "add_photos": partial(self._choose_folder, "Add the photos of a folder", self.add_photos),
            "import_file": self._choose_label_file,
            "import_folder": partial(self._choose_folder, "Import the labels in a folder", self.import_labels),
            "find_moved": partial(self._choose_folder, "Look for the missing photos in", self.find_moved),
            "remove_photos": self._ask_to_remove,
            "details": partial(DetailsForm, parent, session),
            "export": partial(ask_export, parent, session),
            "reveal": lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(session.project.folder)),
            "element": self._ask_element,
            "scale_camera": scales.from_camera,
            "scale_world": scales.from_world_file,
            "scale_typed": scales.typed,
            "scale_copy": scales.copy,
            "scale_clear": scales.clear,
            "print_target": self._save_targets,
        }

    def add_photos(self, folder: Path) -> None:
        def work(project: Project, tell: Callable[[str], None]) -> tuple[str, dict[str, str]]:
            before = len(project.photos())
            project.add_photos(find_photos([folder]))
            return f"Added {counted(len(project.photos()) - before, 'photo')}.", {}

        self.rework_wanted.emit(work)

    def find_moved(self, folder: Path) -> None:
        def work(project: Project, tell: Callable[[str], None]) -> tuple[str, dict[str, str]]:
            found = project.relink(find_photos([folder]))
            missing = {record.name: "it is still missing" for record in project.photos() if not record.path.exists()}
            return f"Found {counted(found, 'photo')} again.", missing

        self.rework_wanted.emit(work)

    def import_labels(self, path: Path) -> None:
        photos = [PhotoFile(record.path, record.name) for record in self._session.records.values()]

        def find() -> "Import":
            from cracklab.exchange.importing import Import

            return Import.find(photos, path)

        self.notice.emit("Reading the labels…")
        self._session.jobs.run("import", find, self._preview)

    def _preview(self, found: "Import") -> None:
        from cracklab.exchange.importing import outcome
        from cracklab_app.dialogs.labels import LabelsForm

        def run(classes: list[str], overwrite: bool) -> None:
            def work(project: Project, tell: Callable[[str], None]) -> tuple[str, dict[str, str]]:
                done = []
                for photo in found.labelled().into(project, classes, overwrite=overwrite):
                    done.append(photo)
                    tell(f"Importing labels: {len(done):,} of {len(found.matched):,}")
                return outcome(done), {photo.name: photo.error for photo in done if photo.error}

            self.rework_wanted.emit(work)

        LabelsForm(self._widget, found, self._session.records.values(), run)

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            ids = [record.id for record in photos.records()]

            def work(project: Project, tell: Callable[[str], None]) -> tuple[str, dict[str, str]]:
                project.remove_photos(ids)
                return f"Removed {counted(len(ids), 'photo')} from the project.", {}

            self.rework_wanted.emit(work)

        photos = PhotoChoice(self._session)
        text = "Their reviews are deleted, which cannot be undone. The photo files themselves are not touched."
        Form(self._widget, "Remove photos", text, {"Remove": photos}, "Remove", remove)

    def _ask_element(self) -> None:
        def assign() -> None:
            session.project.update_photos([record.id for record in photos.records()], set_element=name.text().strip())
            session.reread_records()

        session, photos = self._session, PhotoChoice(self._session)
        name = QLineEdit(session.record.element if session.record else "", maxLength=200)
        name.selectAll()
        text = "The report is grouped by element. With no name, a photo belongs to its folder."
        Form(self._widget, "Structural element", text, {"Element": name, "For": photos}, "Assign", assign)

    def _save_targets(self) -> None:
        def write() -> None:
            from cracklab.report.target_sheet import write_target_sheet

            write_target_sheet(Path(path))

        if path := QFileDialog.getSaveFileName(self._widget, "Save the targets", "CrackLab targets.pdf", "PDF (*.pdf)")[
            0
        ]:
            self._session.jobs.run("export", write, lambda _: QDesktopServices.openUrl(QUrl.fromLocalFile(path)))

    def _choose_folder(self, title: str, then: Callable[[Path], None]) -> None:
        if folder := QFileDialog.getExistingDirectory(self._widget, title):
            then(Path(folder))

    def _choose_label_file(self) -> None:
        kinds = "Labels (*.json *.xml *.txt *.png)"
        if file := QFileDialog.getOpenFileName(self._widget, "Import labels", filter=kinds)[0]:
            self.import_labels(Path(file))
