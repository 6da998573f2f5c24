"""Choosing what to export, and writing it in the background."""

import re
from itertools import count
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QCheckBox, QFileDialog, QMessageBox, QWidget

from cracklab.formats import Format
from cracklab.project.numbering import renumber
from cracklab_app.dialogs.form import Form
from cracklab_app.dialogs.progress import Outcome, Progress, run_with_progress
from cracklab_app.state.session import Session
from cracklab_app.widgets.basics import column, combo, tell_problems
from cracklab_app.widgets.visit_choice import VisitChoice

CHOICES = {
    "Report (PDF)": Format.PDF,
    "Report (Word)": Format.DOCX,
    "Register (Excel)": Format.XLSX,
    "Register (CSV)": Format.CSV,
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


class ExportForm(Form):
    def __init__(self, parent: QWidget, session: Session, form: Format = Format.PDF) -> None:
        self._parent, self._session = parent, session
        self.kind = combo({text: str(form) for text, form in CHOICES.items()})
        self.kind.setCurrentIndex(self.kind.findData(str(form)))
        self.kind.setMaxVisibleItems(len(CHOICES))
        self.visit = VisitChoice()
        self.visit.offer(session.visits)
        self.approved = QCheckBox("Only approved photos")
        self.renumber = QCheckBox("First renumber the cracks in reading order")
        self.renumber.setToolTip("Photos that have been in a report keep their numbers.")
        self.keep_gps = QCheckBox("Keep the GPS tags in the copies of the photos")
        text = "Photos are exported as they are shown. Findings that you have not reviewed are marked as such."
        options = column(self.visit, self.approved, self.renumber, self.keep_gps)
        super().__init__(parent, "Export", text, {"Format": self.kind, "": options}, "Export…", self._choose_place)
        self.kind.currentIndexChanged.connect(self._show_options)
        self._show_options()

    def _show_options(self) -> None:
        is_labels = Format(self.kind.currentData()).is_labels
        self.keep_gps.setVisible(is_labels)
        self.visit.setVisible(self._session.is_revisited and not is_labels)
        self.renumber.setVisible(not is_labels and not all(each.reported for each in self._session.records.values()))

    def _choose_place(self) -> None:
        self._session.save_everything()
        form, name = Format(self.kind.currentData()), re.sub(r'[\\/:*?"<>|]', "_", self._session.project.name)
        if form.is_file:
            kinds = f"{self.kind.currentText()} (*.{form})"
            out = QFileDialog.getSaveFileName(self._parent, "Export", f"{name}.{form}", kinds)[0]
        else:
            out = QFileDialog.getExistingDirectory(self._parent, "Export into")
        if out:
            self._export(form, Path(out))

    def _export(self, form: Format, out: Path) -> None:
        parent, session, details = self._parent, self._session, self._session.details
        approved_only, keep_gps = self.approved.isChecked(), self.keep_gps.isChecked()
        visit = None if form.is_labels else self.visit.chosen
        renumbers = self.renumber.isChecked() and not form.is_labels

        def work(progress: Progress) -> Outcome:
            from cracklab.exporting import export, exportable
            from cracklab.report.job import ExportJob

            records, done = exportable(session.project, approved_only=approved_only, visit=visit), count(1)
            job = ExportJob(
                session.reviews,
                records,
                details,
                lambda *_: progress(next(done), len(records)),
                keep_gps,
                on_stage=progress.stage,
            )
            try:
                if renumbers:
                    renumber(session.reviews, records)
                return export(job, form, out), job.failed
            finally:
                session.post_reread()

        def tell(outcome: Outcome) -> None:
            button = tell_problems(parent, "Export", *outcome).addButton("Open", QMessageBox.ButtonRole.ActionRole)
            button.clicked.connect(lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(out)))

        run_with_progress(parent, session, "Exporting", work, tell, "Nothing was exported.")
