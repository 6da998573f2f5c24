"""The Training tab: one button, live curves and a verdict."""

import math

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QProgressBar, QWidget

from cracklab.labels.marks import Verdict
from cracklab.training.plan import Event, Failed, Finished, Skipped, Stage, Step, Validated
from cracklab.wording import counted
from cracklab_app import theme
from cracklab_app.analyser import Analyser
from cracklab_app.session import Session
from cracklab_app.training.curves import Curve
from cracklab_app.training.process import Trainer
from cracklab_app.widgets import STRETCH, button, column, combo, dress, holder, label, row, sentence

LOSS_SMOOTHING = 0.85


class TrainingTab(QWidget):
    def __init__(self, session: Session, analyser: Analyser, trainer: Trainer) -> None:
        super().__init__()
        self._session, self._analyser, self._trainer = session, analyser, trainer
        self._skipped: list[Skipped] = []
        self.lessons, self.state = label(role="muted", wrap=True), label(wrap=True)
        self.duration = combo({"Quick: 1 minute": 1.0, "Thorough: 10 minutes": 10.0})
        self.duration.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.start_button = button("Fine-tune", self._start, "primary")
        self.start_button.setMinimumWidth(130)
        self.stop_button = button("Stop", self._stop)
        self.stop_button.setToolTip("Stop now, and keep the best model so far")
        self._bar = QProgressBar(maximum=1000, textVisible=False)
        self.loss, self.validation = Curve(theme.MODEL, dots=False), Curve(theme.ENGINEER, dots=True)
        controls = column(
            label("Teach the model your structures", "subtitle"),
            self.lessons,
            row(self.start_button, self.duration, self.stop_button, STRETCH, spacing=10),
            self._bar,
            self.state,
            margin=18,
            spacing=12,
        )
        plots = (
            holder(column(label(title, "heading"), label(meaning, "muted", wrap=True), curve, margin=14), "card")
            for title, meaning, curve in (
                ("Loss", "The error on what it is learning from. Lower is better.", self.loss),
                (
                    "Validation",
                    "Agreement with your review, from 0 to 1. The first dot is the model in use.",
                    self.validation,
                ),
            )
        )
        layout = column(holder(controls, "card"), row(*plots, spacing=14), margin=18, spacing=14)
        layout.setStretch(1, 1)
        dress(self, layout)
        trainer.reported.connect(self._show)
        for signal in (trainer.running_changed, session.record_changed, session.save_state_changed):
            signal.connect(self._refresh)
        self.state.setText(
            "The new model takes over only if it beats the one in use. You can go on reviewing meanwhile."
        )

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        teaching = [record for record in self._session.records.values() if record.teaches]
        approved = sum(record.verdict == Verdict.APPROVED for record in teaching)
        sources = [counted(approved, "approved photo")] * bool(approved)
        sources += [f"your corrections in {counted(len(teaching) - approved, 'photo')}"] * (len(teaching) > approved)
        missing = "There is nothing to learn from yet. Correct a mistake, or approve a photo, in the Review tab."
        self.lessons.setText(f"It will learn from {' and '.join(sources)}." if teaching else missing)
        running = self._trainer.is_running
        self.start_button.setEnabled(bool(teaching) and not running and not self._session.save_error)
        self.duration.setEnabled(not running)
        self.stop_button.setVisible(running)
        self._bar.setVisible(running)

    def _start(self) -> None:
        minutes, self._skipped = self.duration.currentData(), []
        for curve in (self.loss, self.validation):
            curve.restart(minutes * 60)
        self.stop_button.setEnabled(True)
        self._show(Stage("Starting"))
        self._trainer.start(minutes, self._analyser.device)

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
                minutes, rest = divmod(math.ceil(self.duration.currentData() * 60 * (1 - done)), 60)
                self._progress(f"Training, {minutes}:{rest:02} left", done)
            case Validated(seconds, quality):
                self.validation.add(seconds, quality)
            case Skipped():
                self._skipped.append(event)
            case Finished(improved, verdict):
                in_use = "\nIt is now in use, and the photos that are not approved are being refreshed." * improved
                skipped = "".join(f"\nLeft out {each.photo}: {each.cause}." for each in self._skipped[:5])
                self.state.setText(verdict + in_use + skipped)
            case Failed(message):
                self.state.setText(f"Fine-tuning failed, and the model in use is unchanged. {sentence(message)}")

    def _progress(self, text: str, done: float) -> None:
        self.state.setText(text)
        self._bar.setValue(round(done * 1000))
