"""The Training tab: one button, live curves and the outcome."""

import math

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QProgressBar, QTabWidget, QWidget

from cracklab.project.models import ROLES
from cracklab.review.state import Verdict
from cracklab.training.plan import Changed, Comparison, Event, Failed, Finished, Scored, Skipped, Stage, Step, Validated
from cracklab.wording import counted, listed
from cracklab_app.state.analyser import Analyser
from cracklab_app.state.session import Session
from cracklab_app.training.advanced import Advanced
from cracklab_app.training.curves import Curve
from cracklab_app.training.evidence import BeforeAndAfter, Changes, Scores
from cracklab_app.training.history import ROLE_WORDS, ModelHistory
from cracklab_app.training.process import Trainer
from cracklab_app.widgets import theme
from cracklab_app.widgets.basics import STRETCH, button, card, column, combo, dress, holder, label, row, sentence

LOSS_SMOOTHING = 0.85


class TrainingTab(QWidget):
    def __init__(self, session: Session, analyser: Analyser, trainer: Trainer) -> None:
        super().__init__()
        self._session, self._analyser, self._trainer = session, analyser, trainer
        self._skipped: list[Skipped] = []
        self._source: str | None = None
        self.lessons, self.state = label(role="muted", wrap=True), label(wrap=True)
        self.duration = combo({"Quick: 1 minute": 1.0, "Thorough: 10 minutes": 10.0, "Until stopped": math.inf})
        self.duration.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.start_button = button("Fine-tune", self._start, "primary")
        self.start_button.setMinimumWidth(130)
        self.stop_button = button("Stop", self._stop)
        self.stop_button.setToolTip("Stop now, and keep the best model so far")
        self._bar = QProgressBar(maximum=1000, textVisible=False)
        self.loss, self.validation = Curve(theme.MODEL, dots=False), Curve(theme.ENGINEER, dots=True)
        self.live = BeforeAndAfter("A held-out crop appears here once a run starts.")
        self.changes, self.scores, self.history = Changes(), Scores(), ModelHistory(session)
        self.advanced, self.show_advanced = Advanced(session.project), QCheckBox("Advanced")
        self.show_advanced.toggled.connect(self.advanced.setVisible)
        controls = column(
            label("Teach the model your structures", "subtitle"),
            self.lessons,
            row(self.start_button, self.duration, self.stop_button, STRETCH, self.show_advanced, spacing=10),
            self.advanced,
            self._bar,
            self.state,
            margin=14,
            spacing=8,
        )
        progress = row(
            card("Loss", "The error on what it is learning from. Lower is better.", self.loss),
            card("Validation", "Agreement with your review. It starts at the model in use.", self.validation),
            card("Before and after", "A held-out crop, as the run goes.", self.live),
            margin=14,
            spacing=14,
        )
        for index, share in enumerate((3, 3, 4)):
            progress.setStretch(index, share)
        self.pages = QTabWidget()
        for text, page in (
            ("Progress", holder(progress)),
            ("What changed", self.changes),
            ("Scores", self.scores),
            ("Models", self.history),
        ):
            self.pages.addTab(page, text)
        layout = column(column(holder(controls, "card"), margin=14), self.pages, spacing=0)
        layout.setStretch(1, 1)
        dress(self, layout)
        self.advanced.hide()
        trainer.reported.connect(self._show)
        for signal in (trainer.running_changed, session.record_changed, session.save_state_changed):
            signal.connect(self._refresh)
        self.state.setText(
            "The new model takes over only if it beats the one in use. You can go on reviewing meanwhile."
        )

    def showEvent(self, event: QShowEvent) -> None:
        self.follow_models()
        self._refresh()

    def follow_models(self) -> None:
        source = self._analyser.models.source if self._analyser.models else None
        if self.isVisible() and (source != self._source or not source):  # or the engineer's choices would be lost
            self._source = source
            self.advanced.follow_models_in_use()
        self.history.refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        teaching = [record for record in self._session.records.values() if record.teaches]
        approved = sum(record.verdict == Verdict.APPROVED for record in teaching)
        sources = [counted(approved, "approved photo")] * bool(approved)
        sources += [f"your corrections in {counted(len(teaching) - approved, 'photo')}"] * (len(teaching) > approved)
        marked = sum(record.teaches_areas for record in self._session.records.values())
        sources += [f"the areas in {counted(marked, 'photo')}"] * bool(marked)
        missing = "There is nothing to learn from yet. Correct a mistake, or approve a photo, in the Review tab."
        self.lessons.setText(f"It will learn from {listed(sources)}." if sources else missing)
        running = self._trainer.is_running
        self.start_button.setEnabled(bool(sources) and not running and not self._session.save_error)
        for widget in (self.duration, self.advanced, self.history):
            widget.setEnabled(not running)
        self.stop_button.setVisible(running)
        self._bar.setVisible(running)

    def _start(self) -> None:
        minutes, self._skipped = self.duration.currentData(), []
        for curve in (self.loss, self.validation):
            curve.restart(60 if math.isinf(minutes) else minutes * 60)
        self.live.compare(None)
        self.changes.clear()
        self.scores.clear()
        self.pages.setCurrentIndex(0)
        self.stop_button.setEnabled(True)
        self._show(Stage("Starting"))
        length = "--until-stopped" if math.isinf(minutes) else f"--minutes={minutes}"
        self._trainer.start([length, *self.advanced.options(self._analyser.device)])

    def _stop(self) -> None:
        self.stop_button.setEnabled(False)
        self.state.setText("Stopping…")
        self._trainer.stop()

    def _show(self, event: Event) -> None:
        match event:
            case Stage(text, done):
                self._progress(f"{text}…", done)
            case Step(seconds, done, loss):
                earlier = self.loss.points[-1][1] if self.loss.points else loss
                self.loss.add(seconds, LOSS_SMOOTHING * earlier + (1 - LOSS_SMOOTHING) * loss)
                left = self.duration.currentData() * 60 * (1 - done)
                minutes, rest = divmod(math.ceil(seconds if math.isinf(left) else left), 60)
                self._progress(f"Training, {minutes}:{rest:02} {'so far' if math.isinf(left) else 'left'}", done)
            case Validated(seconds, quality):
                self.validation.add(seconds, quality)
            case Changed():
                self.changes.add(event)
                self.pages.setCurrentWidget(self.changes)
            case Comparison():
                self.live.compare(event)
            case Scored():
                self.scores.add(event)
            case Skipped():
                self._skipped.append(event)
            case Finished(roles, summary):
                only = "" if tuple(roles) == ROLES else f" for {listed([ROLE_WORDS[role] for role in roles])}"
                in_use = f"\nIt is now in use{only}, and the photos that nobody has worked on are being analysed again."
                skipped = "".join(f"\nLeft out {each.photo}: {each.cause}." for each in self._skipped[:5])
                skipped += f"\nAnd {len(self._skipped) - 5} more." * (len(self._skipped) > 5)
                self.state.setText(summary + in_use * bool(roles) + skipped)
            case Failed(message):
                self.state.setText(f"Fine-tuning failed, and the model in use is unchanged. {sentence(message)}")

    def _progress(self, text: str, done: float) -> None:
        self.state.setText(text)
        self._bar.setValue(round(done * 1000))
