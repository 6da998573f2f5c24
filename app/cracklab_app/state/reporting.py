"""What the report of one visit holds. It is kept up to date only while the Report tab is in sight."""

from collections import defaultdict
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from cracklab.defects.inventory import Defect, Inventory
from cracklab.defects.open_points import OpenPoint, open_points
from cracklab.errors import PhotoError, ProjectError
from cracklab.project.records import PhotoRecord
from cracklab.project.remarks import Remarks
from cracklab.project.write_ups import WriteUp, load_write_up
from cracklab.review.judgement import joined, judgement_of
from cracklab_app.state.statements import Statements
from cracklab_app.state.surfaces import Surfaces
from cracklab_app.system.log import explain

DELAY_MS = 300  # while photos are analysed, each brings a change


class _Read(NamedTuple):
    photos: dict[int, PhotoRecord]
    remarks: dict[int, tuple[int, Remarks]]
    points: list[OpenPoint]


class Reporting(QObject):
    changed = Signal()

    def __init__(self, surfaces: Surfaces) -> None:
        super().__init__(surfaces)
        self.surfaces, self.session, self.statements = surfaces, surfaces.session, Statements(surfaces.session)
        self.visit, self.write_up, self.problem = "", WriteUp(), ""
        self.photos: dict[int, PhotoRecord] = {}  # those in the report, under the elements that it gives them
        self.inventory: Inventory | None = None  # None until all photos of the visit have been counted
        self.points: list[OpenPoint] | None = None  # likewise
        self._remarks: dict[int, tuple[int, Remarks]] = {}  # by photo, each with its revision
        self._counted: dict[int, int] = {}  # the photos' revisions in the inventory
        self._remarked = defaultdict[int, set[int]](set)  # the revisions that changed nothing but remarks
        self._analysed = defaultdict[int, set[int]](set)  # those of an analysis, which keeps the ids
        self._is_shown = self._is_reading = self._is_due = False
        self._soon = QTimer(self, interval=DELAY_MS, singleShot=True)
        self._soon.timeout.connect(self._read)
        self.statements.remarked.connect(self._take_remarks)
        self.session.analysed.connect(self._note_analysis)
        self.statements.changed.connect(self._read_write_up)
        for signal in (surfaces.changed, self.session.record_changed, self.session.records_reread):
            signal.connect(self._read_soon)

    @property
    def defects(self) -> list[Defect]:
        return [e for e in self.inventory.defects if e.seen_in[0].photo_id in self.photos] if self.inventory else []

    @property
    def is_current(self) -> bool:
        """Nothing has changed since the defects were counted and the open points listed."""
        own = (each.id for each in self.session.records.values() if each.visit == self.visit)
        is_listed = self.points is not None and not self.problem
        return is_listed and all(self._is_counted(each, self._remarked[each]) for each in own)

    def show(self, visit: str) -> None:
        self.session.finishing.emit()
        if visit != self.visit:
            self.photos, self.inventory = {}, None
        self.visit, self.points, self._is_shown, self.surfaces.counts_all = visit, None, True, True
        self.surfaces.catch_up()
        self._read_write_up()
        self._read()

    def hide(self) -> None:
        self._is_shown = self.surfaces.counts_all = False

    def judgement(self, defect: Defect) -> dict[str, Any]:
        """As it is stored now. That of its figures is as old as the last count."""
        if not self.can_judge(defect):
            return judgement_of(defect.figures)
        parts = [self._remarks[photo_id][1].of_findings.get(item) for photo_id, item in defect.seen_in]
        return parts[0] if len(parts) == 1 and parts[0] else joined(list(filter(None, parts)))

    def can_judge(self, defect: Defect) -> bool:
        """Not if one of its photos was edited since the count, as its ids may then name other findings."""
        return all(
            each in self._remarks and self._is_counted(each, self._remarked[each], self._analysed[each])
            for each, _ in defect.seen_in
        )

    def said_of(self, photo_id: int) -> dict[str, Any]:
        """Its `caption` and `lacks_scale`. Nothing if it cannot be read."""
        return self._remarks[photo_id][1].of_photo if photo_id in self._remarks else {}

    def _is_counted(self, photo_id: int, *harmless: set[int]) -> bool:
        """As it is now, but for these revisions."""
        if not (record := self.session.records.get(photo_id)) or photo_id not in self._counted:
            return False
        since = range(self._counted[photo_id] + 1, record.revision + 1)
        return all(any(revision in own for own in harmless) for revision in since)

    def _note_analysis(self, record: PhotoRecord) -> None:
        self._analysed[record.id].add(record.revision)

    def _take_remarks(self, remarks: dict[int, Remarks], revisions: dict[int, int]) -> None:
        for photo_id in remarks.keys() & revisions.keys():
            self._remarks[photo_id] = revisions[photo_id], remarks[photo_id]
            self._remarked[photo_id].add(revisions[photo_id])

    def _read_write_up(self) -> None:
        with suppress(ProjectError):  # the worker tells of that
            self.write_up = load_write_up(self.session.project, self.visit)
        self.changed.emit()

    def _read_soon(self) -> None:
        if not self._soon.isActive():
            self._soon.start()

    def _read(self) -> None:
        self._is_due = self._is_reading
        if self._is_shown and not self._is_reading:
            surfaces, visit, self._is_reading = self.surfaces, self.visit, True
            inventory, counted = self.inventory, self._counted
            if all(each.id in surfaces.revisions for each in self.session.records.values() if each.visit == visit):
                inventory, counted = surfaces.inventory.visits.get(visit), surfaces.revisions
            work = partial(self._work, visit, inventory, dict(self._remarks))
            self.session.jobs.run("report", work, partial(self._take, visit, inventory, counted), self._fail)

    def _work(self, visit: str, inventory: Inventory | None, known: dict[int, tuple[int, Remarks]]) -> _Read:
        """On a worker, which also bears the imports."""
        from cracklab.report.elements import with_elements
        from cracklab.report.job import has_results

        reviews, remarks = self.session.reviews, {}
        records = with_elements(reviews.project.photos(), self.surfaces.layout).values()
        photos = {each.id: each for each in records if each.visit == visit and has_results(each)}
        for record in (each for each in records if each.visit == visit and each.content_hash):
            self.session.jobs.check_open()
            if record.id not in known or known[record.id][0] < record.revision:
                with suppress(PhotoError):  # the report names it
                    remarks[record.id] = record.revision, Remarks.of(reviews.state(record.id))
        return _Read(photos, remarks, open_points(reviews, inventory) if inventory else [])

    def _take(self, visit: str, inventory: Inventory | None, counted: dict[int, int], read: _Read) -> None:
        for photo_id, (revision, remarks) in read.remarks.items():
            if photo_id not in self._remarks or self._remarks[photo_id][0] < revision:
                self._remarks[photo_id] = revision, remarks
        if visit == self.visit:
            self.photos, self.inventory, self._counted = read.photos, inventory, counted
            self.points = read.points if inventory else None
        self._end("")

    def _fail(self, error: Exception) -> None:
        self._end(explain(error))

    def _end(self, problem: str) -> None:
        self._is_reading, self.problem = False, problem
        self._read_write_up()
        if self._is_due:
            self._read()
