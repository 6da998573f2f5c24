"""The slow consequences of an edit, done on workers: measuring cracks, and the mask for a new sensitivity."""

from PySide6.QtCore import QObject

from cracklab.analysis import distortion_of, measure_cracks
from cracklab.measure.findings import Measurements
from cracklab.project.document import Changes, Document
from cracklab.project.records import widest_px
from cracklab_app.session import OpenPhoto, Session


class FollowUps(QObject):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._busy: set[Document] = set()
        session.at_rest.connect(self._follow_up)

    def _follow_up(self, held: OpenPhoto) -> None:
        document = held.document
        if document in self._busy:
            return
        if held.review.threshold_pending:
            if self._session.is_saved(document.photo_id):
                self._apply_threshold(document)
        elif not document.is_measured(distortion_of(self._session.scale_of(held))):
            self._measure(held)

    def _apply_threshold(self, document: Document) -> None:
        def work() -> tuple[Document, Changes]:
            fresh = self._session.project.load(document.photo_id)  # loading makes the mask for the saved threshold
            assert fresh
            return fresh, fresh.changes()

        def done(result: tuple[Document, Changes]) -> None:
            self._finished(document)
            self._session.accept(*result)

        self._busy.add(document)
        self._session.jobs.run("threshold", work, done)

    def _measure(self, held: OpenPhoto) -> None:
        session, document, cracks = self._session, held.document, list(held.review.cracks.values())
        known = document.measured_for(distortion := distortion_of(session.scale_of(held)))

        def done(measurements: Measurements) -> None:
            document.measurements, document.distortion = measurements, distortion
            self._finished(document)
            if held.document is document and list(held.review.cracks.values()) == cracks:
                if (widest := widest_px(held.review, measurements)) != session.records[document.photo_id].max_width_px:
                    session.update(document.photo_id, max_width_px=widest)
                if held is session.current:
                    session.measured.emit()

        self._busy.add(document)
        session.jobs.run("measure", lambda: measure_cracks(cracks, held.photo, distortion, known), done)

    def _finished(self, document: Document) -> None:
        self._busy.discard(document)
        self._session.rest_soon()  # it may have been edited meanwhile
