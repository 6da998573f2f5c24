"""Analysing a project's photos in the background, the one on screen first."""

import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, filterfalse

from PySide6.QtCore import QObject, Signal

from cracklab.analysis import Models, load_predictor
from cracklab.errors import Cancelled, CrackLabError, ModelError, ProjectError, ReviewChanged
from cracklab.imaging.pyramid import Photo
from cracklab.imaging.thumbnails import keep_preview
from cracklab.inference.devices import choose_device
from cracklab.project.document import Document
from cracklab.project.models import active_models
from cracklab.project.reviews import open_linked_photo
from cracklab.project.sightings import prediction_of
from cracklab.review.state import Verdict
from cracklab_app.state.session import Session
from cracklab_app.system.log import explain


@dataclass(eq=False)
class _Job:
    photo_id: int
    models: Models
    photo: Photo | None
    is_asked_for: bool
    cancelled: threading.Event = field(default_factory=threading.Event)


class Analyser(QObject):
    changed = Signal()
    models_changed = Signal()

    def __init__(self, session: Session, device: str) -> None:
        super().__init__(session)
        self._session = session
        self.device = device
        self.device_in_use = ""
        self.models: Models | None = None
        self.problem = ""
        self.paused = False
        self.share_of_photo = 0.0
        self._only_current = self._is_held = False
        self._job: _Job | None = None
        self._failed: set[int] = set()
        self._again: set[int] = set()
        session.photo_changed.connect(self._photo_changed)
        session.review_changed.connect(self._advance)
        session.record_changed.connect(self._drop_request)
        session.photos_changed.connect(self._retry_failed)

    @property
    def busy_with(self) -> int | None:
        return self._job.photo_id if self._job else None

    def remaining(self) -> int:
        return sum(map(self.is_due, self._session.records))

    def is_due(self, photo_id: int) -> bool:
        if self.models is None or photo_id in self._failed or not (record := self._session.records.get(photo_id)):
            return False
        return photo_id in self._again or self._session.reviews.needs_analysis(record, self.models.source)

    def use_active_models(self) -> None:
        self._session.device = self.device
        try:
            self.models, self.problem = active_models(self._session.project, self.device), ""
        except CrackLabError as error:
            self.models, self.problem = None, explain(error)
        self._cancel()
        self._advance()
        self.models_changed.emit()

    def set_paused(self, paused: bool) -> None:
        self.paused = paused
        if paused:
            self._cancel()
        elif self.problem:
            self.use_active_models()
        self._advance()

    def leave_cores_to_training(self, training: bool) -> None:
        self._only_current = training
        self._advance()

    def hold(self, is_held: bool) -> None:
        """While new models are on their way, which would outdate every result. Only a first analysis goes on."""
        self._is_held = is_held
        if is_held and self._job and self._is_put_off(self._job.photo_id):
            self._cancel()
        self._advance()

    def _is_put_off(self, photo_id: int) -> bool:
        record = self._session.records.get(photo_id)
        return bool(self._is_held and record and record.source and photo_id not in self._again)

    def analyse_again(self, photo_ids: list[int]) -> None:
        self._again.update(each for each in photo_ids if self._session.records[each].verdict == Verdict.OPEN)
        self._failed.difference_update(photo_ids)
        self.set_paused(False)

    def _retry_failed(self) -> None:
        self._failed = {each for each in self._failed if (record := self._session.records.get(each)) and record.error}

    def _photo_changed(self) -> None:
        if self._session.current:  # it can be read now, whatever was wrong before
            self._failed.discard(self._session.current_id)
        self._advance()

    def _drop_request(self, photo_id: int) -> None:
        """A verdict ends it, or going back to review would bring a new prediction that nobody expects."""
        if (record := self._session.records.get(photo_id)) and record.verdict != Verdict.OPEN:
            self._again.discard(photo_id)

    def _cancel(self) -> None:
        if self._job:
            self._job.cancelled.set()

    def _queue(self) -> Iterator[int]:
        session = self._session
        if self.paused or self.problem or session.is_loading:
            return iter(())
        start = session.order.index(session.current_id) if session.current_id in session.order else 0
        rest = () if self._only_current else chain(session.order[start:], session.order[:start], session.records)
        due = filter(self.is_due, chain([session.current_id] if session.record else [], rest))
        return filterfalse(self._is_put_off, due)

    def _advance(self) -> None:
        first = next(self._queue(), None)
        if self._job and first == self._session.current_id != self._job.photo_id:
            self._cancel()
        elif not self._job and first and self.models:
            held = self._session.held.get(first)
            self._job = _Job(first, self.models, held.photo if held else None, first in self._again)
            self.share_of_photo = 0.0
            self._session.jobs.run("analysis", partial(self._work, self._job), self._show, self._fail)
        self.changed.emit()

    def _work(self, job: _Job) -> Document:
        """On the worker thread."""
        reviews, jobs = self._session.reviews, self._session.jobs

        def on_progress(share: float) -> None:
            jobs.check_open()
            if job.cancelled.is_set():
                raise Cancelled
            jobs.post(partial(self._progressed, share, runtime.device, runtime.device != wanted))

        wanted = choose_device(job.models.device)
        runtime = load_predictor(job.models.segmenter, job.models.device).runtime
        on_progress(0)
        record = reviews.project.photo(job.photo_id)
        photo = job.photo or open_linked_photo(record)
        prediction = prediction_of(reviews.project, record, photo, job.models, on_progress)
        keep_preview(record.path, photo)
        document = reviews.open(job.photo_id, photo)
        on_progress(1)
        with suppress(ReviewChanged):  # somebody has begun to work on it meanwhile
            document.take_prediction(prediction, photo, asked=job.is_asked_for)
            reviews.save(document)
        return document

    def _progressed(self, share: float, device: str, fell_back: bool) -> None:
        self.share_of_photo = share
        self.device_in_use = device.upper() + " (the GPU ran out of memory)" * fell_back
        self.changed.emit()

    def _show(self, document: Document) -> None:
        if self._job and self._job.is_asked_for:
            self._again.discard(document.photo_id)
        self._session.accept(document)
        self._job = None
        self._advance()

    def _fail(self, error: Exception) -> None:
        assert self._job
        if isinstance(error, ModelError | ProjectError):
            self.problem = explain(error)
        elif not isinstance(error, Cancelled):
            self._failed.add(self._job.photo_id)
            self._session.set_error(self._job.photo_id, explain(error))
        self._job = None
        self._advance()
