"""Choosing what to export, and writing it in the background."""

import re
import threading
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QCheckBox, QFileDialog, QMessageBox, QProgressDialog, QWidget

from cracklab.errors import Cancelled, CrackLabError
from cracklab.formats import Format
from cracklab.project.records import PhotoRecord
from cracklab_app.dialogs.form import Form
from cracklab_app.log import explain
from cracklab_app.session import Session
from cracklab_app.widgets import combo, message_box, sentence, tell_problems

CHOICES = {
    "Report (PDF)": Format.PDF,
    "Crack register (Excel)": Format.XLSX,
    "Crack register (CSV)": Format.CSV,
    "Drawing (DXF)": Format.DXF,
    "Map (GeoJSON)": Format.GEOJSON,
    "Annotated photos": Format.ANNOTATED,
    "Labels: PNG masks": Format.MASKS,
    "Labels: COCO": Format.COCO,
    "Labels: YOLO polygons": Format.YOLO,
    "Labels: YOLO boxes": Format.YOLO_BOXES,
    "Labels: Pascal VOC": Format.VOC,
    "Labels: LabelMe": Format.LABELME,
    "Labels: CVAT": Format.CVAT,
}


def ask_export(parent: QWidget, session: Session) -> None:
    def choose_place() -> None:
        form, name = Format(kind.currentData()), re.sub(r'[\\/:*?"<>|]', "_", session.project.name)
        if form.is_file:
            out = QFileDialog.getSaveFileName(parent, "Export", f"{name}.{form}", f"{kind.currentText()} (*.{form})")[0]
        else:
            out = QFileDialog.getExistingDirectory(parent, "Export into")
        if out:
            run_export(parent, session, form, Path(out), approved_only=approved.isChecked())

    kind, approved = combo({text: str(form) for text, form in CHOICES.items()}), QCheckBox("Only approved photos")
    kind.setMaxVisibleItems(len(CHOICES))
    text = "Photos are exported as they are shown. Findings that you have not reviewed are marked as such."
    Form(parent, "Export", text, {"Format": kind, "": approved}, "Export…", choose_place)


def run_export(parent: QWidget, session: Session, form: Format, out: Path, *, approved_only: bool = False) -> None:
    session.leaving.emit()
    session.save_pending()
    if session.save_error:
        raise CrackLabError("your latest edits are not saved yet, so the export would lack them")
    cancelled, jobs, details = threading.Event(), session.jobs, session.details
    progress = QProgressDialog("Exporting…", "Cancel", 0, 0, parent, autoClose=False, autoReset=False)
    progress.setWindowTitle("Export")
    progress.setWindowModality(Qt.WindowModality.WindowModal)  # an edit meanwhile would be in some pages only
    progress.canceled.connect(cancelled.set)
    progress.show()

    def show_progress(done: int, total: int) -> None:
        progress.setMaximum(total if done < total else 0)
        progress.setValue(done if done < total else 0)

    def work() -> tuple[str, dict[str, str]]:
        from cracklab.exporting import export, exportable
        from cracklab.report.survey import Survey

        def on_photo(record: PhotoRecord, error: str) -> None:
            jobs.check_open()
            if cancelled.is_set():
                raise Cancelled
            jobs.post(partial(show_progress, next(counter), len(records)))

        records = exportable(session.project, approved_only=approved_only)
        counter, survey = iter(range(1, len(records) + 1)), Survey(session.project, records, details, on_photo)
        return export(survey, form, out), survey.left_out

    def close_progress() -> None:
        progress.hide()
        progress.deleteLater()

    def done(result: tuple[str, dict[str, str]]) -> None:
        close_progress()
        box = tell_problems(parent, "Export", *result)
        box.addButton("Open", QMessageBox.ButtonRole.ActionRole).clicked.connect(
            lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(out))
        )

    def failed(error: Exception) -> None:
        close_progress()
        if not isinstance(error, Cancelled):
            message_box(parent, "Export", f"Nothing was exported. {sentence(explain(error))}").open()

    jobs.run("export", work, done, failed)
