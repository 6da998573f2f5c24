"""Measuring in the background what an edit or a new scale has left unmeasured."""

from weakref import WeakKeyDictionary, WeakSet

from PySide6.QtCore import QObject

from cracklab.review.measuring import Measured, MeasuringJob
from cracklab_app.state.session import OpenPhoto, Session
from cracklab_app.system.log import explain


class Measurer(QObject):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._busy = WeakSet[OpenPhoto]()
        self._failed = WeakKeyDictionary[OpenPhoto, MeasuringJob]()  # tried again after the next edit
        session.at_rest.connect(self._measure)

    def _measure(self, held: OpenPhoto) -> None:
        session = self._session
        if held in self._busy or not (job := MeasuringJob.of(held.review)).regions or job == self._failed.get(held):
            return

        def finish() -> None:
            self._busy.discard(held)
            session.rest_soon()  # it may have been edited meanwhile

        def done(measured: Measured) -> None:
            finish()
            session.add_measurements(held, measured)

        def failed(error: Exception) -> None:
            finish()
            self._failed[held] = job
            session.notice.emit(f"The cracks in {held.document.record.name} could not be measured: {explain(error)}")

        self._busy.add(held)
        session.jobs.run("measure", lambda: job.run(held.photo), done, failed)
