"""Everything that belongs to one open project, put together."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QTabWidget, QWidget

from cracklab.errors import ProjectError
from cracklab.labels.shapes import Position
from cracklab.project.records import PhotoRecord
from cracklab.project.store import Project
from cracklab.training.plan import Event, Failed, Finished
from cracklab_app.actions import Actions, Handlers
from cracklab_app.analyser import Analyser
from cracklab_app.editor import Editor
from cracklab_app.follow_ups import FollowUps
from cracklab_app.panels.model_bar import ModelBar
from cracklab_app.panels.review_page import ReviewPage
from cracklab_app.panels.status_line import StatusLine
from cracklab_app.plot import Plot
from cracklab_app.preferences import Preferences
from cracklab_app.project_commands import ProjectCommands
from cracklab_app.review_commands import ReviewCommands
from cracklab_app.session import Session
from cracklab_app.training.process import Trainer
from cracklab_app.training.tab import TrainingTab
from cracklab_app.view_options import ViewOptions
from cracklab_app.widgets import column, dress, label, sentence


class Workspace(QWidget):
    def __init__(
        self, project: Project, records: Sequence[PhotoRecord], actions: Actions, preferences: Preferences
    ) -> None:
        super().__init__()
        self._actions, self._preferences = actions, preferences
        self.session = Session(project, records, self)
        FollowUps(self.session)
        self.editor = Editor(self.session)
        self.options = ViewOptions(self)
        self.options.set(**preferences.get("view", {}))
        self.analyser = Analyser(self.session, preferences.get("device", "auto"))
        self.trainer = Trainer(project, self)

        self.review = ReviewPage(self.editor, self.analyser, self.options, actions)
        self.training = TrainingTab(self.session, self.analyser, self.trainer)
        self.models = ModelBar(project, self.analyser, preferences)
        self.status = StatusLine(self.analyser)
        self.alarm = label(role="alarm", wrap=True)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.review, "Review")
        self.tabs.addTab(self.training, "Training")
        self.tabs.setCornerWidget(self.models)
        dress(self, column(self.alarm, self.tabs, self.status, spacing=0))
        if sizes := preferences.get("panels", None):
            self.review.setSizes(sizes)

        self.project_commands = ProjectCommands(self, self.session)
        self.project_commands.notice.connect(self.status.notify)
        self._commands = ReviewCommands(self.review, self.status, self.editor, self.analyser, self.options, actions)
        self._commands.reference_picked.connect(self._ask_scale)
        self._handlers: Handlers = {
            **self.project_commands.handlers,
            "review_tab": partial(self.tabs.setCurrentWidget, self.review),
            "training_tab": partial(self.tabs.setCurrentWidget, self.training),
        }
        self.tabs.currentChanged.connect(self._tab_changed)
        self.trainer.running_changed.connect(self.analyser.leave_cores_to_training)
        self.trainer.promoted.connect(self._use_new_model)
        self.training.history.changed.connect(self._use_new_model)
        self.models.chosen.connect(self._use_new_model)
        self.trainer.reported.connect(self._tell_outcome)
        self.session.save_state_changed.connect(self._show_alarm)
        self.analyser.changed.connect(self._show_alarm)

    def start(self, first: Path | None) -> None:
        session = self.session
        self._actions.bind(self._handlers)
        self._tab_changed()
        named = [record.id for record in session.records.values() if record.path == first]
        for photo_id in (*named, int(session.project.setting("last_photo") or 0), *session.order[:1]):
            if photo_id in session.records:
                session.show(photo_id)
                break
        self.analyser.use_active_models()

    def flush(self) -> None:
        """End whatever is half done, and try once more to save."""
        self.session.leaving.emit()
        self.session.save_pending()

    def shut_down(self) -> None:
        self.trainer.abandon()
        self._commands.set_active(False)
        self._actions.unbind(self._handlers)
        view = {name: getattr(self.options, name) for name in ViewOptions.REMEMBERED}
        self._preferences.set(view=view, panels=self.review.sizes())
        with suppress(ProjectError):
            self.session.project.set_settings(last_photo=str(self.session.current_id))
        self.session.close()

    def recolour(self) -> None:
        self.review.canvas.recolour()
        for plot in self.findChildren(Plot):
            plot.recolour()

    def _ask_scale(self, points: list[Position]) -> None:
        self.project_commands.scales.from_points(points)

    def _tab_changed(self) -> None:
        self._commands.set_active(reviewing := self.tabs.currentWidget() is self.review)
        (self.review.canvas if reviewing else self.training.start_button).setFocus()

    def _use_new_model(self) -> None:
        self.models.refresh()
        self.analyser.use_active_models()
        self.training.follow_models()

    def _tell_outcome(self, event: Event) -> None:
        if isinstance(event, Finished | Failed) and self.tabs.currentWidget() is self.review:
            improved = isinstance(event, Finished) and event.improved
            self.status.notify(f"Fine-tuning ended {'with a' if improved else 'without a'} better model. See Training.")

    def _show_alarm(self) -> None:
        if problem := self.session.save_error:
            self.alarm.setText(
                f"Your latest edits are not saved. {sentence(problem)} They are kept, and saved as soon as possible."
            )
        elif problem := self.analyser.problem:
            self.alarm.setText(f"Photos cannot be analysed. {sentence(problem)}")
        self.alarm.setVisible(bool(problem))
