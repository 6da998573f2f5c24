"""The line at the bottom: a hint, what has been learned, the analysis with its progress, and the device."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QProgressBar, QToolButton, QWidget

from cracklab.wording import counted
from cracklab_app.state.alike_offer import AlikeOffer
from cracklab_app.state.analyser import Analyser
from cracklab_app.state.learning import Learning
from cracklab_app.widgets.actions import Actions
from cracklab_app.widgets.basics import ElidedLabel, action_button, dress, label, row

NOTICE_MS = 8000
REFRESH_MS = 200  # counting what is left takes a look at every photo


class StatusLine(QWidget):
    def __init__(self, analyser: Analyser, learning: Learning, alike: AlikeOffer, actions: Actions) -> None:
        super().__init__()
        self._analyser, self._hint, self._most = analyser, "", 0
        self.message, self.analysis = ElidedLabel(), label(role="muted")
        self._bar = QProgressBar(maximum=1000, textVisible=False)
        self._bar.setFixedWidth(140)
        self.pause = QToolButton()
        self.pause.clicked.connect(self._toggle)
        self._notice = QTimer(self, singleShot=True, interval=NOTICE_MS)
        self._notice.timeout.connect(self._show_hint)
        self._learning, self._alike = learning, alike
        self.offer, self.learned = action_button("", actions["alike"], "offer"), QToolButton()
        self.learned.setProperty("role", "quiet")
        self.learned.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.learned.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.learned.addActions([actions["learn"], actions["forget"]])
        for signal in (learning.changed, alike.changed):
            signal.connect(self._show_learning)
        self._show_learning()
        layout = row(self.message, self.offer, self.learned, self.analysis, self._bar, self.pause, spacing=10)
        layout.setStretch(0, 1)
        layout.setContentsMargins(10, 0, 10, 0)
        dress(self, layout, "status")
        self.setFixedHeight(self.fontMetrics().height() + 14)
        self._soon = QTimer(self, singleShot=True, interval=REFRESH_MS)
        self._soon.timeout.connect(self._refresh)
        analyser.changed.connect(self._refresh_soon)
        self._refresh()

    def set_hint(self, hint: str) -> None:
        self._hint = hint
        self._show_hint()

    def notify(self, text: str) -> None:
        self.message.show_text(text)
        self._notice.start()

    def _show_hint(self) -> None:
        self.message.show_text(self._hint)

    def _show_learning(self) -> None:
        self.learned.setText(text := self._learning.describe())
        self.learned.setVisible(bool(text))
        self.offer.setText(f"{len(self._alike.found)} more like it…")
        self.offer.setVisible(bool(self._alike.found))

    def _is_stopped(self) -> bool:
        return self._analyser.paused or bool(self._analyser.problem)

    def _toggle(self) -> None:
        self._analyser.set_paused(not self._is_stopped())
        self._refresh()

    def _refresh_soon(self) -> None:
        if not self._soon.isActive():
            self._soon.start()

    def _refresh(self) -> None:
        analyser, stopped = self._analyser, self._is_stopped()
        left = analyser.remaining()
        self._most = max(self._most, left) if left else 0
        device = f" on {analyser.device_in_use}" if analyser.device_in_use else ""
        state = "Analysis stopped" if stopped else f"Analysing{device}" if analyser.busy_with else "Analysis waiting"
        self.analysis.setText(
            f"{state}, {counted(left, 'photo')} left" if left else "" if stopped else f"Analysed{device}"
        )
        self._bar.setValue(round(1000 * (self._most - left + analyser.share_of_photo) / max(self._most, 1)))
        self._bar.setVisible(bool(left) and not stopped)
        self.pause.setText("Resume" if stopped else "Cancel")
        self.pause.setVisible(bool(left) or stopped)
