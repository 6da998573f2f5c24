"""The same jobs through the library, the command line and the window, for features.py."""

import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QMessageBox

import cracklab
from cracklab.exchange.importing import Import
from cracklab.exporting import export, exportable
from cracklab.formats import Format
from cracklab.imaging.discovery import find_photos
from cracklab.imaging.thumbnails import thumbnail
from cracklab.inference.model_file import open_model
from cracklab.project.details import load_details
from cracklab.project.location import open_project
from cracklab.project.reviews import Reviews
from cracklab.project.store import Project
from cracklab.report.job import ExportJob
from cracklab.training.plan import Event, Plan, Step
from cracklab_app.dialogs.export import ExportForm
from cracklab_app.dialogs.form import Form
from cracklab_app.dialogs.progress import ProgressDialog
from cracklab_app.shell.application import start
from cracklab_app.shell.workspace import Workspace
from workbench import LEFT, PLAIN, wait


class Started(Exception):
    """Training has taken its first step."""


class Library:
    def import_photos(self, project: Path, photos: Path, labels: Path | None = None) -> None:
        found = Import.find(find_photos([photos]), labels)
        with Project(project, create=True) as opened:
            list(found.into(Reviews(opened), found.matches.classes().choose()))

    def thumbnails(self, photos: Path) -> None:
        for photo in find_photos([photos]):
            thumbnail(photo.path)

    def analyse(self, photos: Path, model: str) -> None:
        for photo in find_photos([photos]):
            cracklab.analyze(photo.path, model=model)

    def export(self, project: Path, form: Format, out: Path) -> None:
        with open_project(project) as opened:
            records = exportable(opened, approved_only=False)
            export(ExportJob(Reviews(opened), records, load_details(opened), lambda *_: None), form, out)

    def start_training(self, project: Path, out: Path) -> None:
        from cracklab.training.run import train

        def report(event: Event) -> None:
            if isinstance(event, Step):
                raise Started

        try:
            train(Plan((project,), out, open_model()), report)
        except Started:
            return
        raise RuntimeError("training never began")


class Command:
    _PROGRAM = (sys.executable, "-m", "cracklab_app")

    def __call__(self, *arguments: str | Path) -> None:
        subprocess.run([*self._PROGRAM, *arguments], check=True, stdout=subprocess.DEVNULL)

    def start_training(self, project: Path, out: Path) -> None:
        arguments = [*self._PROGRAM, "train", str(project), "--out", str(out), "--supervised"]
        with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as child:
            next(line for line in child.stdout or () if '"event": "Step"' in line)
            child.kill()


class RealWindow:
    def __init__(self) -> None:
        self.window = start()
        sys.excepthook = sys.__excepthook__  # the window would hide a failure of ours in a dialog

    @property
    def workspace(self) -> Workspace:
        assert self.window.workspace
        return self.window.workspace

    def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            wait(0.002)

    def close(self) -> None:
        if self.window.workspace:
            self.workspace.trainer.abandon()
            self.window.commands["close"].trigger()
            wait(0.5)

    def open(self, path: Path) -> None:
        """Until its list and its first photo are on screen."""
        self.window.open_paths([path])
        self.until(lambda: self.window.workspace and self.workspace.session.current)

    def analyse(self, project: Path) -> None:
        self.open(project)
        self.until(lambda: not self.workspace.analyser.remaining())

    def import_labels(self, labels: Path) -> None:
        with patch.object(QFileDialog, "getExistingDirectory", return_value=str(labels)):
            self.window.commands["import_folder"].trigger()
        self.until(lambda: self.window.findChildren(Form))
        self.window.findChildren(Form)[0].ok.click()
        self.until(lambda: not any(dialog.isVisible() for dialog in self.window.findChildren(ProgressDialog)))

    def export(self, form: Format, out: Path) -> None:
        dialog = ExportForm(self.workspace, self.workspace.session)
        dialog.kind.setCurrentIndex(dialog.kind.findData(str(form)))
        with patch.multiple(
            QFileDialog, getExistingDirectory=lambda *_: str(out), getSaveFileName=lambda *_: [str(out)]
        ):
            dialog.ok.click()
        self._await_message()
        assert out.exists()

    def start_training(self) -> None:
        self.workspace.tabs.setCurrentWidget(tab := self.workspace.training)  # it reads its settings when it is shown
        tab.start_button.click()
        self.until(lambda: tab.loss.points)

    def use_tool(self, key: str, strokes: list[list[tuple[int, int]]]) -> None:
        """Each stroke is a click or a drag, in pixels of the photo. It ends when the result is saved and measured."""
        handle, canvas, session = self.window.windowHandle(), self.workspace.review.canvas, self.workspace.session
        revision = session.records[session.current_id].revision
        QTest.keySequence(handle, QKeySequence(key))
        for stroke in strokes:
            points = [canvas.mapTo(self.window, canvas.to_screen().map(QPointF(*at)).toPoint()) for at in stroke]
            QTest.mousePress(handle, LEFT, PLAIN, points[0])
            for point in points:
                QTest.mouseMove(handle, point)
            QTest.mouseRelease(handle, LEFT, PLAIN, points[-1])
        if key == "P":
            QTest.keyClick(handle, Qt.Key.Key_Return)
        if key not in "VM":  # selecting and the ruler change nothing
            self.until(lambda: session.records[session.current_id].revision > revision)
        self.until(lambda: session.current and not session.current.review.state.unmeasured())

    def _await_message(self) -> None:
        def shown() -> list[QMessageBox]:
            return [box for box in self.window.findChildren(QMessageBox) if box.isVisible()]

        self.until(shown)
        shown()[0].close()
