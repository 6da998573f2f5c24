"""Stepping through the widest points of the whole project, worst first."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from cracklab.project.widest_points import CrackOfPhoto, widest_unchecked
from cracklab_app.state.editor import Editor
from cracklab_app.state.width_probe import WidthProbe


class WidthCheck(QObject):
    arrived = Signal()

    def __init__(self, editor: Editor, probe: WidthProbe) -> None:
        super().__init__(editor)
        self._editor, self._session, self._probe = editor, editor.session, probe
        self._passed: set[CrackOfPhoto] = set()  # without an answer, in this round
        self._at: CrackOfPhoto | None = None
        self._is_on_its_way = False
        probe.settled.connect(self._go_on)
        self._session.photo_changed.connect(self._arrive)
        self._session.measured.connect(self._arrive)

    def step(self) -> None:
        if self._at and self._is_there():
            self._passed.add(self._at)
        self._search()

    def start_at(self, crack: CrackOfPhoto) -> None:
        self._go_to(crack)

    def _is_there(self) -> bool:
        return self._at == (self._session.current_id, self._probe.item)

    def _go_on(self) -> None:
        if self._is_there():
            self._search()

    def _search(self) -> None:
        session = self._session
        session.finishing.emit()
        session.save_pending()
        search = partial(widest_unchecked, session.reviews, list(session.records.values()), set(self._passed))
        session.jobs.run("widths", search, self._go_to)

    def _go_to(self, crack: CrackOfPhoto | None) -> None:
        if not crack:
            text = "Every widest point has been checked."
            self._session.notice.emit(
                "That was the last one. Those that you passed come again." if self._passed else text
            )
            self._passed.clear()
        self._at, self._is_on_its_way = crack, crack is not None
        if crack:
            self._session.show(crack[0])
            self._arrive()

    def _arrive(self) -> None:
        """Once the photo is open and measured."""
        if not (self._is_on_its_way and self._at):
            return
        (photo_id, item), review = self._at, self._editor.review
        if photo_id != self._session.current_id:  # the engineer has gone elsewhere
            self._is_on_its_way = False
        elif review and not review.state.unmeasured():
            self._is_on_its_way = False
            self._editor.select([item])
            self._probe.move_to(None)
            self.arrived.emit()
            if not self._probe.can_accept:  # measuring has changed what was stored
                self._passed.add(self._at)
                self._search()
