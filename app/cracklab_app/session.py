"""An open project as Qt signals: its photos, the one on screen, and whether everything is saved."""

from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from cracklab.analysis import distortion_of
from cracklab.errors import ProjectError
from cracklab.imaging.pyramid import Photo
from cracklab.imaging.thumbnails import keep_preview, preview
from cracklab.labels.review import Review
from cracklab.labels.sparse import SparseMask
from cracklab.measure.findings import MeasuredCrack, describe_crack
from cracklab.measure.scale import Scale
from cracklab.project.details import Details, load_details, save_details
from cracklab.project.document import Changes, Document
from cracklab.project.records import PhotoRecord
from cracklab.project.reviewing import accept_changed_file, open_document, open_linked_photo, scale_of
from cracklab.project.store import Project, StaleDocument
from cracklab_app.jobs import Jobs
from cracklab_app.log import explain

RETRY_SAVE_MS = 3000
REST_DELAY_MS = 60
OVERVIEW_PX = 256
MAX_HELD_PX = 100e6  # about 0.7 GB with their masks


@dataclass(eq=False)
class OpenPhoto:
    photo: Photo
    document: Document

    @property
    def review(self) -> Review:
        return self.document.review


class Session(QObject):
    record_changed = Signal(int)
    order_changed = Signal()
    leaving = Signal()  # the last chance to finish an edit of the current photo
    photo_changed = Signal()  # another photo is current, or the current one has finished loading
    review_changed = Signal()
    at_rest = Signal(object)  # an OpenPhoto, shortly after it or anything else changed
    measured = Signal()  # sizes changed, or the way in which they are given
    save_state_changed = Signal()

    def __init__(self, project: Project, records: Sequence[PhotoRecord], parent: QObject) -> None:
        """`records` are in the order of their names."""
        super().__init__(parent)
        self.project = project
        self.jobs = Jobs(self)
        self.records = {record.id: record for record in records}
        self.order = list(self.records)  # as listed
        self.details = load_details(project)
        self.current_id = 0
        self.save_error = ""
        self.mid_gesture = False
        self.held: dict[int, OpenPhoto] = {}  # the current photo and its neighbours
        self._loading: dict[int, Future[None]] = {}
        self._unsaved: dict[int, Document] = {}
        self._heading, self._photo_px = 1, 1
        self._left: list[OpenPhoto] = []
        self._resting = QTimer(self, interval=REST_DELAY_MS, singleShot=True)
        self._resting.timeout.connect(self._rest)
        self._retry = QTimer(self, interval=RETRY_SAVE_MS, singleShot=True)
        self._retry.timeout.connect(self.save_pending)

    @property
    def current(self) -> OpenPhoto | None:
        return self.held.get(self.current_id)

    @property
    def record(self) -> PhotoRecord | None:
        return self.records.get(self.current_id)

    @property
    def is_loading(self) -> bool:
        return self.current_id in self._loading

    def show(self, photo_id: int) -> None:
        if photo_id != self.current_id:
            self.leaving.emit()
            self._heading = -1 if photo_id == self.neighbour(-1) and self.current_id else 1
            self.current_id = photo_id
            wanted = self._wanted()
            self._left = [self.held.pop(each) for each in list(self.held) if each not in wanted]
            self._loading = {each: job for each, job in self._loading.items() if each in wanted or not job.cancel()}
            if not self.current and (photo_id not in self._loading or self._loading[photo_id].cancel()):
                self._load(photo_id, "open")
            self.rest_soon()
            self.photo_changed.emit()

    def glimpse(self) -> tuple[Photo, SparseMask] | None:
        """A reduced picture and overlay, to show while the current photo is being decoded."""
        if self.is_loading and self.record and (small := preview(self.record.path)):
            return small, self.project.overview(self.current_id, small.width, small.height)
        return None

    def reload(self) -> None:
        """Try again to open a photo that failed."""
        if self.record and not (self.current or self.is_loading):
            self._load(self.current_id, "open")

    def accept_changed_file(self) -> None:
        if record := self.record:
            self.jobs.run("open", partial(accept_changed_file, self.project, record), lambda _: self.reload())

    def neighbour(self, step: int) -> int | None:
        if self.current_id not in self.order:
            return self.order[0] if self.order else None
        index = self.order.index(self.current_id) + step
        return self.order[index] if 0 <= index < len(self.order) else None

    def is_saved(self, photo_id: int) -> bool:
        return photo_id not in self._unsaved

    def rest_soon(self) -> None:
        self._resting.start()

    def commit(self, held: OpenPhoto) -> None:
        """Save a gesture that has just ended."""
        self._unsaved[held.document.photo_id] = held.document
        self.save_pending()
        self.rest_soon()
        self.review_changed.emit()

    def save_pending(self) -> None:
        """What cannot be saved is kept, and tried again until it can."""
        if self.mid_gesture:
            self._retry.start()
            return
        problem = ""
        for photo_id, document in list(self._unsaved.items()):
            try:
                try:
                    self.project.save(document)
                except StaleDocument:  # a command stored a prediction meanwhile; the screen wins
                    self.project.save(document, overwrite=True)
                del self._unsaved[photo_id]
                self._refresh(photo_id)
                self.rest_soon()
            except ProjectError as error:
                problem = explain(error)
                self._retry.start()
        if problem != self.save_error:
            self.save_error = problem
            self.save_state_changed.emit()

    def accept(self, document: Document, changes: Changes | None) -> bool:
        """Take a worker's review, unless the photo was edited since. Without `changes`, it is saved already."""
        photo_id = document.photo_id
        if photo_id in self._unsaved or (self.mid_gesture and photo_id == self.current_id):
            return False
        with suppress(StaleDocument):
            if changes:
                self.project.save(document, changes)
                changes = None
        self._refresh(photo_id)
        if changes or document.revision != self.records[photo_id].revision:
            return False
        if held := self.held.get(photo_id):
            held.document = document
            self.rest_soon()
        if photo_id == self.current_id:
            self.reload()
            self.review_changed.emit()
        return True

    def update(self, photo_id: int, **columns: object) -> None:
        """For facts that can be found again, so they need not wait for a disk that is full."""
        self.records[photo_id] = replace(self.records[photo_id], **columns)  # type: ignore[arg-type]
        with suppress(ProjectError):
            self.project.update_photos([photo_id], **columns)
        self.record_changed.emit(photo_id)

    def scale_of(self, held: OpenPhoto) -> Scale | None:
        return scale_of(held.document, self.records[held.document.photo_id])

    def finding(self, item: str) -> MeasuredCrack:
        """A crack of the photo on screen. Its sizes are missing until they have been measured."""
        held = self.current
        assert held
        known = held.document.measured_for(distortion_of(scale := self.scale_of(held)))
        return describe_crack(held.review.cracks[item], held.review, known, scale)

    def set_details(self, details: Details) -> None:
        save_details(self.project, details)
        self.details = details
        self.measured.emit()

    def reread_records(self) -> None:
        """After a change to many photos' scales or elements."""
        self.records.update((record.id, record) for record in self.project.photos() if record.id in self.records)
        self.record_changed.emit(self.current_id)
        self.measured.emit()
        self.rest_soon()

    def close(self) -> None:
        self._retry.stop()
        self._resting.stop()
        self.jobs.close()
        self.held.clear()
        self.project.database.close()

    def _refresh(self, photo_id: int) -> None:
        self.records[photo_id] = self.project.photo(photo_id)
        self.record_changed.emit(photo_id)

    def _wanted(self) -> list[int]:
        """The current photo and, as far as there is room, the one ahead and the one behind."""
        ids = [
            each for each in (self.current_id, self.neighbour(self._heading), self.neighbour(-self._heading)) if each
        ]
        return ids[: max(1, int(MAX_HELD_PX / self._photo_px))]

    def _rest(self) -> None:
        """What could wait until the frame was on screen."""
        for held in (*self.held.values(), *self._left):
            self.at_rest.emit(held)
        self._left.clear()
        self._prefetch()

    def _prefetch(self) -> None:
        if held := self.current:
            self._photo_px = held.photo.width * held.photo.height
            for photo_id in self._wanted():
                if not (photo_id in self.held or photo_id in self._loading or self.records[photo_id].error):
                    self._load(photo_id, "prefetch")

    def _load(self, photo_id: int, lane: str) -> None:
        def load() -> OpenPhoto:
            photo = open_linked_photo(record := self.project.photo(photo_id))
            photo.prepare(photo.level_within(OVERVIEW_PX))
            keep_preview(record.path, photo)
            return OpenPhoto(photo, open_document(self.project, self.project.photo(photo_id), photo))

        self._loading[photo_id] = self.jobs.run(lane, load, self._loaded, partial(self._not_loaded, photo_id))

    def _loaded(self, held: OpenPhoto) -> None:
        photo_id = held.document.photo_id
        del self._loading[photo_id]
        if photo_id not in self._wanted():
            return
        held.document = self._unsaved.get(photo_id, held.document)
        record = self.records[photo_id]
        if held.document.revision < record.revision:  # its analysis ended while it was loading
            self._load(photo_id, "open")
            return
        self.held[photo_id] = held
        if held.document.revision > record.revision:
            self._refresh(photo_id)
        if record.error or record.source != held.review.prediction.source:
            self.update(photo_id, error="", source=held.review.prediction.source)
        if photo_id == self.current_id:
            self.photo_changed.emit()
        self.rest_soon()

    def _not_loaded(self, photo_id: int, error: Exception) -> None:
        del self._loading[photo_id]
        self.update(photo_id, error=explain(error))
        if photo_id == self.current_id:
            self.photo_changed.emit()
