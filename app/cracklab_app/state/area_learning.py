"""Learning area classes from each approval, in the background."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from cracklab.areas.encoder_file import is_installed
from cracklab.errors import Cancelled, ProjectError
from cracklab.inference.area_head import checksum
from cracklab.project.area_heads import LearnedAreas, forget_areas, load_learned_areas, model_heads, save_learned_areas
from cracklab.project.learned import load_learned
from cracklab.project.records import PhotoRecord
from cracklab.wording import counted
from cracklab_app.state.analyser import Analyser
from cracklab_app.state.session import Session
from cracklab_app.system.log import explain

if TYPE_CHECKING:
    from cracklab.training.areas_at_once import AreaLearner

MOST_NAMED = 2


class AreaLearning(QObject):
    changed = Signal()

    def __init__(self, session: Session, analyser: Analyser) -> None:
        super().__init__(session)
        self._session, self._analyser = session, analyser
        self.learned = load_learned_areas(session.project)
        self.is_busy = False
        self._learner: AreaLearner | None = None
        self._teachers: dict[int, object] = {}
        self._asked: object = None  # what the last lesson was for
        self._had_encoder = is_installed()
        self.changed.connect(self._hold_analysis)
        session.record_changed.connect(self._note)
        session.records_reread.connect(self.advance)
        analyser.models_changed.connect(self.advance)

    def describe(self) -> str:
        models, learned = self._analyser.models, self.learned
        if models and models.lacks_encoder:
            return "The model's areas need the encoder"
        if self.is_busy:
            return "Learning areas…"
        if not (titles := [self._session.classes[head.defect_class.name].title for head in learned.heads]):
            return ""
        named = " and ".join(titles) if len(titles) <= MOST_NAMED else f"{len(titles)} kinds of area"
        return f"Learned {named} from {counted(learned.photos, 'photo')}"

    def forget(self) -> None:
        forget_areas(self._session.project)
        self._take_stored()

    def advance(self) -> None:
        records = self._session.records.values()
        self._teachers = {each.id: _lesson_in(each) for each in records if each.teaches_areas}
        if self._had_encoder != is_installed():
            self._had_encoder = is_installed()
            self._analyser.use_active_models()
        elif self._had_encoder and (self._teachers or self.learned.basis) and not self.is_busy:
            wanted = self._wanted()
            if wanted and wanted != self._asked:
                self.is_busy, self._asked = True, wanted
                work = partial(self._work, self._analyser.device)
                self._session.jobs.run("area learning", work, self._done, self._failed)
                self.changed.emit()

    def _hold_analysis(self) -> None:
        self._analyser.hold(self.is_busy)

    def _note(self, photo_id: int) -> None:
        record = self._session.records.get(photo_id)
        if record and self._teachers.get(photo_id) != (_lesson_in(record) if record.teaches_areas else None):
            self.advance()

    def _wanted(self) -> object:
        """None while learning is off."""
        project = self._session.project
        return (
            (self._teachers, checksum(model_heads(project)), self.learned.forgotten)
            if load_learned(project).is_on
            else None
        )

    def _work(self, device: str) -> LearnedAreas | None:
        """On the worker thread, which also bears the imports."""
        from cracklab.training.areas_at_once import AreaLearner

        self._learner = self._learner or AreaLearner(self._session.reviews)
        return self._learner.learn(device, self._session.jobs.check_open) if self._learner.is_behind() else None

    def _done(self, learned: LearnedAreas | None) -> None:
        self.is_busy = False
        # Also if another photo was approved meanwhile, or a quick reviewer would never see a suggestion.
        if learned and learned.forgotten == self.learned.forgotten:
            try:
                save_learned_areas(self._session.project, learned)
            except ProjectError:  # saving the reviews tells of that, and the next approval tries again
                self.changed.emit()
                return
        self._take_stored()

    def _take_stored(self) -> None:
        before, self.learned = self.learned, load_learned_areas(self._session.project)
        if (before.heads, before.start) != (self.learned.heads, self.learned.start):
            self._analyser.use_active_models()
        self.changed.emit()
        self.advance()

    def _failed(self, error: Exception) -> None:
        self.is_busy = False
        self.changed.emit()
        if not isinstance(error, Cancelled):
            self._session.notice.emit(f"No areas were learned from that approval: {explain(error)}.")


def _lesson_in(record: PhotoRecord) -> object:
    """It changes with an approval, and not with each stroke."""
    return record.inspected, record.verdict
