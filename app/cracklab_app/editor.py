"""Gestures, undo and the selection, for the photo on screen."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from cracklab.labels.edits import paint_cracks
from cracklab.labels.history import Gesture, History
from cracklab.labels.review import Review
from cracklab.labels.shapes import Patch
from cracklab_app.session import OpenPhoto, Session

Result = TypeVar("Result")


class Editor(QObject):
    selection_changed = Signal()
    waiting = Signal()
    painted = Signal()  # pixels changed in the middle of a gesture

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.session = session
        self.selection: list[str] = []  # ids of cracks, possible cracks and left-out areas
        self._histories: dict[int, History] = defaultdict(History)
        self._open: tuple[str, Gesture, OpenPhoto] | None = None
        self._pending: tuple[str, Future[list[Patch]]] | None = None
        session.leaving.connect(self._leave_photo)
        session.review_changed.connect(self._drop_vanished)

    @property
    def review(self) -> Review | None:
        return held.review if (held := self.session.current) else None

    @property
    def history(self) -> History:
        return self._histories[self.session.current_id]

    def select(self, items: Iterable[str]) -> None:
        review = self.review
        selection = [item for item in dict.fromkeys(items) if review and review.box_of(item)]
        if selection != self.selection:
            self.selection = selection
            self.selection_changed.emit()

    def apply(self, name: str, change: Callable[[Review], Result]) -> Result | None:
        """A whole gesture at once. If it fails, the review is as it was."""
        if not (review := self.begin(name)):
            return None
        try:
            return change(review)
        except BaseException:
            self.cancel()
            raise
        finally:
            self.end()

    def apply_soon(self, name: str, find: Callable[[], list[Patch]]) -> None:
        """Paint as crack what a worker finds. Whatever the engineer does next waits for it, so the order holds."""
        self.end()
        self._pending = name, (found := Future[list[Patch]]())

        def work() -> None:
            try:
                found.set_result(find())
            except Exception as error:
                found.set_exception(error)

        def done(_: None) -> None:
            if self._pending and self._pending[1] is found:
                self.end()

        self.session.jobs.run("trace", work, done)
        self.waiting.emit()

    @property
    def is_waiting(self) -> bool:
        return self._pending is not None

    def begin(self, name: str) -> Review | None:
        self.end()
        if held := self.session.current:
            self._open, self.session.mid_gesture = (name, Gesture(held.review), held), True
        return self.review

    def end(self) -> None:
        if self._pending:
            (name, found), self._pending = self._pending, None
            self.apply(name, lambda review: paint_cracks(review, found.result()))
        if self._open:
            name, gesture, held = self._close()
            if step := gesture.finish(name):
                self._histories[held.document.photo_id].record(step)
                self.session.commit(held)

    def cancel(self) -> None:
        if self._open:
            self._close()[1].cancel()
            self.session.review_changed.emit()

    def undo(self) -> None:
        self._travel(History.undo)

    def redo(self) -> None:
        self._travel(History.redo)

    def _travel(self, move: Callable[[History, Review], None]) -> None:
        self.end()
        if held := self.session.current:
            move(self.history, held.review)
            self.session.commit(held)

    def _close(self) -> tuple[str, Gesture, OpenPhoto]:
        assert self._open
        closed, self._open, self.session.mid_gesture = self._open, None, False
        return closed

    def _leave_photo(self) -> None:
        self.end()
        self.select([])

    def _drop_vanished(self) -> None:
        self.select(self.selection)
