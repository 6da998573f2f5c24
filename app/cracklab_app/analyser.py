"""Analysing a project's photos in the background, the one on screen first."""

import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import chain

from PySide6.QtCore import QObject, QTimer, Signal

from cracklab.analysis import Models, load_predictor
from cracklab.errors import Cancelled, CrackLabError, ModelError, ProjectError
from cracklab.imaging.pyramid import Photo
from cracklab.imaging.thumbnails import keep_preview
from cracklab.inference.devices import choose_device
from cracklab.labels.prediction import Prediction
from cracklab.project.document import Changes, Document
from cracklab.project.models import active_models
from cracklab.project.reviewing import adopt_prediction, open_document, open_linked_photo
from cracklab.project.store import StaleDocument
from cracklab_app.log import explain
from cracklab_app.session import Session

RETRY_MS = 150


@dataclass(eq=False)
class _Job:
    photo_id: int
    models: Models
    photo: Photo | None
    prediction: Prediction | None = None
    cancelled: threading.Event = field(default_factory=threading.Event)


class Analyser(QObject):
    changed = Signal()

    def __init__(self, session: Session, device: str) -> None:
        super().__init__(session)
        self._session = session
        self.device = device
        self.device_in_use = ""
        self.models: Models | None = None
        self.problem = ""
        self.paused = False
        self.share_of_photo = 0.0
        self._only_current = False
        self._job: _Job | None = None
        self._failed: set[int] = set()
        self._again: set[int] = set()
        session.photo_changed.connect(self._photo_changed)
        session.review_changed.connect(self._advance)

    @property
    def busy_with(self) -> int | None:
        return self._job.photo_id if self._job else None

    def remaining(self) -> int:
        return sum(map(self.is_due, self._session.records))

    def is_due(self, photo_id: int) -> bool:
        if self.models is None or photo_id in self._failed:
            return False
        return self._session.records[photo_id].needs_analysis("?" if photo_id in self._again else self.models.source)

    def use_active_models(self) -> None:
        try:
            self.models, self.problem = active_models(self._session.project, self.device), ""
        except CrackLabError as error:
            self.models, self.problem = None, explain(error)
        self._cancel()
        self._advance()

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

    def analyse_again(self, photo_ids: list[int]) -> None:
        self._again.update(photo_ids)
        self._failed.difference_update(photo_ids)
        self.set_paused(False)

    def _photo_changed(self) -> None:
        if self._session.current:  # it can be read now, whatever was wrong before
            self._failed.discard(self._session.current_id)
        self._advance()

    def _cancel(self) -> None:
        if self._job:
            self._job.cancelled.set()

    def _queue(self) -> Iterator[int]:
        session = self._session
        if self.paused or self.problem or session.is_loading:
            return iter(())
        start = session.order.index(session.current_id) if session.current_id in session.order else 0
        rest = () if self._only_current else chain(session.order[start:], session.order[:start], session.records)
        return filter(self.is_due, chain([session.current_id] if session.record else [], rest))

    def _advance(self) -> None:
        first = next(self._queue(), None)
        if self._job and first == self._session.current_id != self._job.photo_id:
            self._cancel()
        elif not self._job and first and self.models:
            held = self._session.held.get(first)
            self._job, self.share_of_photo = _Job(first, self.models, held.photo if held else None), 0.0
            self._submit()
        self.changed.emit()

    def _submit(self) -> None:
        assert self._job
        self._session.jobs.run("analysis", partial(self._work, self._job), self._store, self._fail)

    def _work(self, job: _Job) -> tuple[Document, Changes | None]:
        """On the worker thread."""
        project, jobs = self._session.project, self._session.jobs

        def on_progress(share: float) -> None:
            jobs.check_open()
            if job.cancelled.is_set():
                raise Cancelled
            jobs.post(partial(self._progressed, share, runtime.device, runtime.device != wanted))

        wanted = choose_device(job.models.device)
        runtime = load_predictor(job.models.segmenter, job.models.device).runtime
        on_progress(0)
        job.photo = job.photo or open_linked_photo(project.photo(job.photo_id))
        job.prediction = job.prediction or job.models.predict(job.photo, on_progress)
        document = open_document(project, record := project.photo(job.photo_id), job.photo)
        adopt_prediction(document, record, job.photo, job.prediction)
        keep_preview(record.path, job.photo)
        if job.photo_id != self._session.current_id:  # then the write need not hold up the window
            with suppress(StaleDocument):
                project.save(document)
                return document, None
        return document, document.changes()

    def _progressed(self, share: float, device: str, fell_back: bool) -> None:
        self.share_of_photo = share
        self.device_in_use = device.upper() + " (the GPU ran out of memory)" * fell_back
        self.changed.emit()

    def _store(self, result: tuple[Document, Changes | None]) -> None:
        try:
            stored = self._session.accept(*result)
        except ProjectError as error:
            self._fail(error)
            return
        if stored:
            self._again.discard(result[0].photo_id)
            self._job = None
            self._advance()
        else:  # the job keeps its prediction, and lays it under the newer corrections
            QTimer.singleShot(RETRY_MS, self, self._submit)

    def _fail(self, error: Exception) -> None:
        assert self._job
        if isinstance(error, ModelError | ProjectError):
            self.problem = explain(error)
        elif not isinstance(error, Cancelled):
            self._failed.add(self._job.photo_id)
            self._session.update(self._job.photo_id, error=explain(error))
        self._job = None
        self._advance()
