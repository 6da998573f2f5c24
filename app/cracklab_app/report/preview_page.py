"""The report's pages as they will be printed. They are made in the background, and read as they come into sight."""

import tempfile
import threading
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QProgressBar, QSlider

from cracklab.errors import Cancelled
from cracklab.imaging.discovery import natural_key
from cracklab.project.details import Details
from cracklab.project.visits import DECISIONS
from cracklab.wording import counted
from cracklab_app.report.page import Page
from cracklab_app.report.sheets import Sheets
from cracklab_app.state.reporting import Reporting
from cracklab_app.system.log import explain
from cracklab_app.widgets.basics import ElidedLabel, button, column, holder, label, row, sentence

Made = tuple[tempfile.TemporaryDirectory[str], dict[str, str]]  # with the photos that are left out


class PreviewPage(Page):
    TITLE = "Pages"
    HINT = "The pages of the PDF, with its long chapters cut short. Double-click a page to read it."

    def __init__(self, reporting: Reporting) -> None:
        super().__init__(reporting)
        self.sheets, self.status = Sheets(), ElidedLabel()
        self._bar = QProgressBar(maximum=1000, textVisible=False)
        self.stop = button("Cancel", self._stop, "small")
        self.again = button("Make the pages again", self._start, "small")
        self.size_choice = QSlider(Qt.Orientation.Horizontal)
        self.size_choice.setRange(160, 1200)
        for bar in (self._bar, self.size_choice):
            bar.setMaximumWidth(180)
        self.size_choice.setAccessibleName("Size of the pages")
        top = row(self.status, self._bar, self.stop, self.again, label("Size"), self.size_choice, margin=6, spacing=10)
        self.addWidget(holder(column(holder(top, "bar"), self.sheets, spacing=0)))
        self.set_keys(self.sheets)
        self._folder: tempfile.TemporaryDirectory[str] | None = None
        self._cancelled: threading.Event | None = None  # of the work in progress
        self._tried: object = None  # all that the last pages were to be made from
        self._is_asked = False
        self.size_choice.valueChanged.connect(self.sheets.set_width)
        self.sheets.enlarged.connect(self.size_choice.setValue)
        self.size_choice.setValue(self.sheets.width_px)
        self._show_state("")

    def refresh(self) -> None:
        """Once each time that it comes into sight: an analysis that is running must not start it over and over."""
        if self.reporting.points is None:
            self._is_asked = False
            self.status.show_text("Counting the defects…")
        elif self._basis() == self._tried:
            self._is_asked = True
            self.status.show_text(self._state)
        elif not self._is_asked or self.reporting.is_current:
            self._start()
        elif not self._cancelled:
            self._show_state("The project has changed since these pages were made.")

    def hideEvent(self, event: QHideEvent) -> None:
        self._is_asked = False

    def discard(self) -> None:
        if self._folder:
            self._folder.cleanup()

    def _basis(self) -> object:
        reporting, session = self.reporting, self.session
        photos = [(e.id, e.revision, e.name, e.set_element, e.visit) for e in session.records.values()]
        settings = session.details, session.classes, reporting.surfaces.choices, session.project.setting(DECISIONS)
        return reporting.visit, photos, reporting.write_up, *settings

    def _start(self) -> None:
        if self._cancelled:
            self._cancelled.set()
        self._is_asked, self._tried, self._cancelled = True, self._basis(), (cancelled := threading.Event())
        work = partial(self._make, self.reporting.visit, self.session.details, cancelled)
        self.session.jobs.run("preview", work, partial(self._show, cancelled), partial(self._fail, cancelled))
        self._show_progress(cancelled, "Making the pages", 0)

    def _stop(self) -> None:
        if self._cancelled:
            self._cancelled.set()
            self._end("Cancelled." + " These pages are out of date." * bool(self._folder))

    def _make(self, visit: str, details: Details, cancelled: threading.Event) -> Made:
        """On a worker."""
        from cracklab.exporting import exportable, preview
        from cracklab.report.job import ExportJob

        def tell(title: str, share: float) -> None:
            session.jobs.check_open()
            if cancelled.is_set():
                raise Cancelled
            session.jobs.post(partial(self._show_progress, cancelled, title, share))

        session, done = self.session, count(1)
        tell("Making the pages", 0)
        records = exportable(session.project, approved_only=False, visit=visit)
        job = ExportJob(
            session.reviews,
            records,
            details,
            lambda *_: tell("Drawing photos", next(done) / len(records)),
            on_stage=tell,
        )
        folder = tempfile.TemporaryDirectory(prefix="cracklab-pages-", ignore_cleanup_errors=True)
        try:
            preview(job, Path(folder.name))
            tell("Making the pages", 1)
        except BaseException:
            folder.cleanup()
            raise
        return folder, job.failed

    def _show_progress(self, cancelled: threading.Event, title: str, share: float) -> None:
        if cancelled is self._cancelled:
            self._bar.setValue(round(1000 * share))
            self._show_state(f"{title}…" + " The pages below are the earlier ones." * bool(self._folder))

    def _show(self, cancelled: threading.Event, made: Made) -> None:
        folder, failed = made
        if cancelled is not self._cancelled:
            folder.cleanup()
            return
        self.sheets.show_files(files := sorted(Path(folder.name).glob("page-*.png"), key=lambda e: natural_key(e.name)))
        self.discard()
        self._folder = folder
        left_out = [
            f"They leave out {counted(len(failed), 'photo')}. {name}: {cause}." for name, cause in failed.items()
        ]
        self._end(" ".join([f"{counted(len(files), 'page')}.", *left_out[:1]]))

    def _fail(self, cancelled: threading.Event, error: Exception) -> None:
        if cancelled is self._cancelled:
            self.sheets.show_files([])
            self._end(f"The pages cannot be made. {sentence(explain(error))}")

    def _end(self, text: str) -> None:
        self._cancelled = None
        self._show_state(text)

    def _show_state(self, text: str) -> None:
        self._state = text
        self.status.show_text(text)
        for widget in (self._bar, self.stop):
            widget.setVisible(bool(self._cancelled))
        self.again.setVisible(not self._cancelled)
