"""Learning from each approval, in the background."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from cracklab.analysis import Models
from cracklab.errors import Cancelled, ProjectError
from cracklab.project.learned import Learned, forget, load_learned, save_learned, switch_learning
from cracklab.review.state import Verdict
from cracklab.wording import counted
from cracklab_app.state.analyser import Analyser
from cracklab_app.state.area_learning import AreaLearning
from cracklab_app.state.session import Session
from cracklab_app.system.log import explain

if TYPE_CHECKING:
    from cracklab.training.at_once import Learner


class Learning(QObject):
    changed = Signal()

    def __init__(self, session: Session, analyser: Analyser) -> None:
        super().__init__(session)
        self._session, self._analyser = session, analyser
        self.learned = load_learned(session.project)
        self.areas = AreaLearning(session, analyser)
        self.areas.changed.connect(self.changed)
        self.is_busy = False
        self._learner: Learner | None = None
        self._approved = self._all_approved()
        self._asked: object = None  # what the last lesson was for
        session.record_changed.connect(self._note)
        session.records_reread.connect(self._note_all)
        analyser.models_changed.connect(self._advance)
        analyser.models_changed.connect(self.changed)

    def describe(self) -> str:
        if not self.learned.is_on:
            return "Learning is off"
        areas = self.areas.describe()
        return " · ".join(filter(None, [areas, self._describe_cracks() if self.learned.stage or not areas else ""]))

    def _describe_cracks(self) -> str:
        learned, models = self.learned, self._analyser.models
        if not (models and learned.networks == models.networks and learned.photos):
            return ""
        photos = counted(learned.photos, "photo")
        return f"Learned from {photos}: {learned.gist}" if learned.stage else f"Learning from {photos}: no change yet"

    def switch(self) -> None:
        switch_learning(self._session.project, on=not self.learned.is_on)
        self._take_stored()
        self._analyser.use_active_models()

    def forget(self) -> None:
        forget(self._session.project)
        self.areas.forget()
        self._take_stored()

    def _take_stored(self) -> None:
        before, self.learned = self.learned, load_learned(self._session.project)
        if before.stage or self.learned.stage:
            self._analyser.use_active_models()
        self.changed.emit()
        self._advance()

    def _all_approved(self) -> frozenset[int]:
        return frozenset(each.id for each in self._session.records.values() if each.verdict == Verdict.APPROVED)

    def _note_all(self) -> None:
        self._approved = self._all_approved()
        self._advance()

    def _note(self, photo_id: int) -> None:
        record = self._session.records.get(photo_id)
        if record and (record.verdict == Verdict.APPROVED) != (photo_id in self._approved):
            self._note_all()

    def _wanted(self) -> object:
        models = self._analyser.models
        return models and models.networks, self._approved, self.learned.is_on, self.learned.after_turn

    def _advance(self) -> None:
        models, has_use = self._analyser.models, self._approved or self.learned.photos
        if models and has_use and self.learned.is_on and not self.is_busy and self._asked != self._wanted():
            self.is_busy, self._asked = True, self._wanted()
            self._session.jobs.run("learning", partial(self._work, models), self._done, self._failed)

    def _work(self, models: Models) -> Learned:
        """On the worker thread, which also bears the imports."""
        from cracklab.training.at_once import Learner

        self._learner = self._learner or Learner(self._session.reviews)
        return self._learner.learn(models, lambda done: self._session.jobs.check_open())

    def _done(self, learned: Learned) -> None:
        self.is_busy = False
        if self._asked == self._wanted() and learned != self.learned:  # else it was turned off, or is out of date
            try:
                save_learned(self._session.project, learned)
            except ProjectError:  # saving the reviews tells of that, and the next approval tries again
                return
            self._take_stored()
        self._advance()

    def _failed(self, error: Exception) -> None:
        self.is_busy = False
        if not isinstance(error, Cancelled):
            self._session.notice.emit(f"Nothing was learned from that approval: {explain(error)}.")
