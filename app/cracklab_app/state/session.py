"""An open project as Qt signals: its photos, the one on screen, and whether everything is saved."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import dropwhile
from operator import attrgetter
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from cracklab.errors import CrackLabError, PhotoError, ProjectError, ReviewChanged
from cracklab.imaging.photo import open_photo
from cracklab.imaging.pyramid import Photo
from cracklab.imaging.thumbnails import keep_preview, preview
from cracklab.labels.classes import AreaClasses
from cracklab.labels.sparse import SparseMask
from cracklab.profile import Profile, save_profile, usable_profile
from cracklab.project.classes import change_classes, classes_of, load_classes
from cracklab.project.details import Details, load_details, save_details, start_with_firm
from cracklab.project.document import Document
from cracklab.project.listing import by_name
from cracklab.project.records import PhotoRecord
from cracklab.project.reviews import Reviews, open_linked_photo
from cracklab.project.store import Project
from cracklab.project.visits import by_visit
from cracklab.review.measuring import Measured
from cracklab.review.review import Review
from cracklab_app.system.jobs import Jobs
from cracklab_app.system.log import explain
from cracklab_app.widgets.basics import sentence

if TYPE_CHECKING:
    from cracklab.project.review_rows import Packed

RETRY_SAVE_MS = 3000
REST_DELAY_MS = 60
OVERVIEW_PX = 256
MAX_HELD_PX = 100e6  # about 0.7 GB with their masks
_LISTED_BY = attrgetter("id", "name", "path", "visit")


@dataclass(eq=False)
class OpenPhoto:
    photo: Photo
    document: Document

    @property
    def review(self) -> Review:
        return self.document.review


class Session(QObject):
    record_changed = Signal(int)
    photos_changed = Signal()  # some were added, removed, renamed or dated; the list sets `order` anew
    records_reread = Signal()  # any of them may have changed
    analysed = Signal(object)  # the `PhotoRecord` of a review that a worker has saved
    order_changed = Signal()
    classes_changed = Signal()
    notice = Signal(str)
    finishing = Signal()  # whatever is half typed or half drawn has to be made now
    leaving = Signal()  # the current photo
    photo_changed = Signal()  # another photo is current, or the current one has finished loading
    review_changed = Signal()
    at_rest = Signal(object)  # an OpenPhoto, shortly after it or anything else changed
    measured = Signal()  # sizes changed, or the way in which they are given
    profile_changed = Signal()
    save_state_changed = Signal()

    def __init__(self, project: Project, records: Sequence[PhotoRecord], parent: QObject) -> None:
        """`records` are in the order of their names."""
        super().__init__(parent)
        self.project, self.reviews = project, Reviews(project)
        self.jobs = Jobs(self)
        self.records = {record.id: record for record in records}
        self.order = list(self.records)  # as listed
        self.visits = list(by_visit(records))  # their dates, in order
        self.profile = usable_profile()
        if not any(record.content_hash for record in records):
            with suppress(ProjectError):
                start_with_firm(project, self.profile)
        self.details = load_details(project, self.profile)
        self.classes = load_classes(project)
        self.device = "auto"  # where the models run
        self.current_id = 0
        self.save_error = ""
        self.held: dict[int, OpenPhoto] = {}  # the current photo and its neighbours
        self._loading: dict[int, Future[None]] = {}
        self._unsaved: dict[int, Document] = {}
        self._unwritten: list[Callable[[], object]] = []
        self._rereading = threading.Lock()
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

    @property
    def is_revisited(self) -> bool:
        return len(self.visits) > 1

    def visit_of(self, photo_id: int) -> str | None:
        """None for a drawing, or a photo that has been removed."""
        return record.visit if (record := self.records.get(photo_id)) else None

    def show(self, photo_id: int) -> None:
        if photo_id != self.current_id:
            self.finishing.emit()
            self.leaving.emit()
            self._heading = -1 if photo_id == self.neighbour(-1) and self.current_id else 1
            self.current_id = photo_id
            wanted = self._wanted()
            self._left = [self.held.pop(each) for each in list(self.held) if each not in wanted]
            self._loading = {each: job for each, job in self._loading.items() if each in wanted or not job.cancel()}
            if self.record and not self.current and (photo_id not in self._loading or self._loading[photo_id].cancel()):
                self._load(photo_id, "open")
            self.rest_soon()
            self.photo_changed.emit()

    def preview(self) -> tuple[Photo, SparseMask] | None:
        """A reduced picture and overlay, to show while the current photo is being decoded."""
        if self.is_loading and self.record and (small := preview(self.record.path)):
            return small, self.reviews.overview(self.current_id, small.width, small.height)
        return None

    def reload(self) -> None:
        """Try again to open a photo that failed."""
        if self.record and not (self.current or self.is_loading):
            self._load(self.current_id, "open")

    def accept_changed_file(self) -> None:
        def accept(record: PhotoRecord) -> None:
            self.reviews.open(record.id, open_photo(record.path), accept_changed_file=True)

        if self.record:
            self.jobs.run("open", partial(accept, self.record), lambda _: self.reload())

    def neighbour(self, step: int) -> int | None:
        if self.current_id not in self.order:
            return self.order[0] if self.order else None
        index = self.order.index(self.current_id) + step
        return self.order[index] if 0 <= index < len(self.order) else None

    def rest_soon(self) -> None:
        self._resting.start()

    def commit(self, held: OpenPhoto, packed: "Packed | None" = None) -> None:
        """Save a gesture that has just ended."""
        if held.document.unsaved:
            self._unsaved[held.document.photo_id] = held.document
            self._save(held.document, packed)
        self.rest_soon()
        self.review_changed.emit()

    def save_pending(self) -> None:
        """What cannot be saved is kept, and tried again until it can."""
        for document in list(self._unsaved.values()):
            self._save(document)
            self.review_changed.emit()
        while self._unwritten and not self._unsaved:
            write = self._unwritten.pop(0)
            try:
                write()
            except ProjectError as error:
                self._unwritten.insert(0, write)
                self._try_again(error)
                return
            self._note_saved()

    def write(self, write: Callable[[], object]) -> None:
        """An edit that goes straight to the project. After a `ProjectError`, it is tried again like any other."""
        self._unwritten.append(write)
        self.save_pending()

    def save_everything(self) -> None:
        """Before work that reads the project file. Raises if that would lack an edit."""
        self.finishing.emit()
        self.save_pending()
        if self.save_error:
            raise CrackLabError("your latest edits are not saved yet, so this has to wait")

    def accept(self, document: Document) -> None:
        """Show a review that a worker has saved, unless a later one is on screen."""
        photo_id = document.photo_id
        self.analysed.emit(document.record)
        self._note(document.record)
        held = self.held.get(photo_id)
        if held and not held.document.unsaved and held.document.record.revision < document.record.revision:
            held.document = document
            self.rest_soon()
        if photo_id == self.current_id:
            self.reload()
            self.review_changed.emit()

    def add_measurements(self, held: OpenPhoto, measured: Measured) -> None:
        self.reviews.add_measurements(held.document, measured)
        self._note(held.document.record)
        if held is self.current:
            self.measured.emit()

    def set_error(self, photo_id: int, error: str) -> None:
        """It can be found again, so it need not wait for a disk that is full."""
        if record := self.records.get(photo_id):
            with suppress(ProjectError):
                self.project.set_error(photo_id, error)
            self._note(replace(record, error=error))

    def set_details(self, details: Details) -> None:
        save_details(self.project, details)
        self.details = details
        self.measured.emit()

    def set_profile(self, profile: Profile) -> None:
        save_profile(profile)
        self.profile = profile
        self.profile_changed.emit()

    def change_classes(self, change: Callable[[AreaClasses], AreaClasses]) -> None:
        self._show_classes(change_classes(self.project, change))

    def reread_classes(self) -> None:
        """Imported labels, a model or another program may have added some."""
        with suppress(ProjectError):  # the next change of a record tries again
            self._show_classes(load_classes(self.project))

    def reread(self) -> None:
        """Show the project as it is stored, after a change that did not go through the photo on screen."""
        self._show_records(by_name(self.project.photos()))

    def post_reread(self) -> None:
        """The same, from a worker."""
        with self._rereading:  # so that lists arrive in the order in which they were read
            self.jobs.post(partial(self._show_records, by_name(self.project.photos())))

    def close(self) -> None:
        self._retry.stop()
        self._resting.stop()
        self.jobs.close()
        self.held.clear()
        self.project.database.close()

    def _save(self, document: Document, packed: "Packed | None" = None) -> None:
        try:
            self.reviews.save(document, packed)
        except ProjectError as error:
            self._try_again(error)
            return
        except ReviewChanged as error:
            self.notice.emit(sentence(str(error)))
        except PhotoError as error:
            self.notice.emit(f"Your edit of {document.record.name} was not saved, because {error}.")
            self._forget(document.photo_id)
        del self._unsaved[document.photo_id]
        self._note(document.record)
        self._note_saved()

    def _try_again(self, error: ProjectError) -> None:
        self._retry.start()
        self._set_save_error(explain(error))

    def _note_saved(self) -> None:
        self._set_save_error(self.save_error if self._unsaved or self._unwritten else "")

    def _set_save_error(self, problem: str) -> None:
        if problem != self.save_error:
            self.save_error = problem
            self.save_state_changed.emit()

    def _show_classes(self, classes: AreaClasses) -> None:
        if classes != self.classes:
            self.classes = classes
            self.classes_changed.emit()

    def _note(self, record: PhotoRecord) -> None:
        if not classes_of([record]) <= {each.name for each in self.classes}:
            self.reread_classes()
        if (known := self.records.get(record.id)) and known.revision <= record.revision:
            self.records[record.id] = replace(
                record, name=known.name, path=known.path, set_element=known.set_element, visit=known.visit
            )
            self.record_changed.emit(record.id)

    def _show_records(self, records: Sequence[PhotoRecord]) -> None:
        old, following = self.records, list(dropwhile(lambda each: each != self.current_id, self.order))
        self.records = {r.id: old[r.id] if r.id in old and old[r.id].revision > r.revision else r for r in records}
        if list(map(_LISTED_BY, old.values())) != list(map(_LISTED_BY, self.records.values())):
            self.visits = list(by_visit(self.records.values()))
            self.photos_changed.emit()
        if not self.record:
            self.show(next((each for each in (*following, *self.order[::-1]) if each in self.records), 0))
        for photo_id, held in list(self.held.items()):
            if photo_id not in self.records:
                self._forget(photo_id)
            elif held.document.record.revision < self.records[photo_id].revision and not held.document.unsaved:
                self._catch_up(held)
        self.reread_classes()  # after the reviews, so that none names a class that is missing
        if self.record and not self.record.error:
            self.reload()
        self.records_reread.emit()
        self.record_changed.emit(self.current_id)
        self.review_changed.emit()
        self.rest_soon()

    def _catch_up(self, held: OpenPhoto) -> None:
        try:
            self.reviews.catch_up(held.document)
        except (PhotoError, ProjectError):  # opening it again tells why
            self._forget(held.document.photo_id)

    def _forget(self, photo_id: int) -> None:
        if self.held.pop(photo_id, None) and photo_id == self.current_id:
            self.reload()
            self.photo_changed.emit()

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
            return OpenPhoto(photo, self.reviews.open(photo_id, photo))

        self._loading[photo_id] = self.jobs.run(lane, load, self._loaded, partial(self._not_loaded, photo_id))

    def _loaded(self, held: OpenPhoto) -> None:
        photo_id = held.document.photo_id
        del self._loading[photo_id]
        if photo_id not in self._wanted():
            return
        held.document = self._unsaved.get(photo_id, held.document)
        record = self.records[photo_id]
        if held.document.record.revision < record.revision and not held.document.unsaved:
            self._load(photo_id, "open")  # its analysis ended while it was loading
            return
        self._note(held.document.record)
        self.held[photo_id] = held
        if record.error:
            self.set_error(photo_id, "")
        if photo_id == self.current_id:
            self.photo_changed.emit()
        self.rest_soon()

    def _not_loaded(self, photo_id: int, error: Exception) -> None:
        del self._loading[photo_id]
        self.set_error(photo_id, explain(error))
        if photo_id == self.current_id:
            self.photo_changed.emit()
