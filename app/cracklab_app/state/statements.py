"""What the engineer says in the Report tab: saved at once, and undone in the order in which it was said."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication

from cracklab.defects.inventory import Defect
from cracklab.defects.judging import judge
from cracklab.errors import PhotoError
from cracklab.project.remarks import Remarks, put_back, set_caption, set_lacks_scale
from cracklab.project.write_ups import Assessment, WriteUp, change_write_up
from cracklab.review.judgement import Said
from cracklab_app.state.session import Session

Problems = dict[str, str]  # by photo


class Statement(NamedTuple):
    name: str
    undo: Callable[[], object]
    redo: Callable[[], object]
    subject: object = None  # of a text. It is saved while it is being typed, and is still one step


class Statements(QObject):
    changed = Signal()
    remarked = Signal(object, object)  # the `Remarks` of some photos, and their revisions, each by photo
    refused = Signal(object)  # `Problems`

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session, self._reviews = session, session.reviews
        self._done, self._undone = list[Statement](), list[Statement]()

    def next_step(self, *, forward: bool) -> Statement | None:
        return steps[-1] if (steps := self._undone if forward else self._done) else None

    def travel(self, *, forward: bool) -> None:
        """Undo or redo."""
        self._session.finishing.emit()
        source, target = (self._undone, self._done) if forward else (self._done, self._undone)
        if source:
            target.append((step := source.pop())._replace(subject=None))
            self._session.notice.emit(f"{'Redid' if forward else 'Undid'} the {step.name}.")
            self._session.write(step.redo if forward else step.undo)

    def judge(self, defects: Sequence[Defect], name: str, said: Said) -> None:
        photo_ids = {seen.photo_id for defect in defects for seen in defect.seen_in}
        self._remark(name, photo_ids, partial(judge, self._reviews, defects, **said))

    def caption(self, photo_ids: Collection[int], text: str) -> None:
        self._remark("caption", photo_ids, partial(set_caption, self._reviews, photo_ids, text))

    def say_of_scale(self, photo_ids: Collection[int], *, is_lacking: bool) -> None:
        self._remark("word on the scale", photo_ids, partial(set_lacks_scale, self._reviews, photo_ids, is_lacking))

    def summarise(self, visit: str, text: str) -> None:
        self._write_up("summary", visit, lambda own: own.summary, lambda own, new: replace(own, summary=new), text)

    def assess(self, visit: str, element: str, part: str, text: str) -> None:
        """`part` is a field of `Assessment`."""

        def read(own: WriteUp) -> str:
            return str(getattr(own.elements.get(element, Assessment()), part))

        def put(own: WriteUp, new: str) -> WriteUp:
            elements = own.elements | {element: replace(own.elements.get(element, Assessment()), **{part: new})}
            return replace(own, elements={name: each for name, each in elements.items() if each != Assessment()})

        self._write_up(f"{part} of {element}", visit, read, put, text)

    def _write_up(
        self, name: str, visit: str, read: Callable[[WriteUp], str], put: Callable[[WriteUp, str], WriteUp], text: str
    ) -> None:
        session, replaced = self._session, list[str]()
        photo_ids = [each.id for each in session.records.values() if each.visit == visit]

        def store(new: str) -> None:
            def change(own: WriteUp) -> WriteUp:
                replaced.append(read(own))
                return put(own, new)

            dates = (date for each in photo_ids if (date := session.visit_of(each)) is not None)
            change_write_up(session.project, next(dates, visit), change)  # it may have been dated anew since
            self.changed.emit()

        def write() -> None:
            store(text)
            if replaced[-1] != text:
                self._record(Statement(name, partial(store, replaced[-1]), partial(store, text), (name, visit)))

        session.write(write)

    def _remark(self, name: str, photo_ids: Collection[int], change: Callable[[], Problems]) -> None:
        def move(now: dict[int, Remarks], then: dict[int, Remarks]) -> None:
            self._change(photo_ids, partial(put_back, self._reviews, name, now, then))

        def write() -> None:
            before = self._read(photo_ids)
            if (after := self._change(photo_ids, change)) != before:
                self._record(Statement(name, partial(move, after, before), partial(move, before, after)))

        self._session.write(write)

    def _change(self, photo_ids: Collection[int], change: Callable[[], Problems]) -> dict[int, Remarks]:
        QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)  # hundreds of photos take a moment
        try:
            revisions = {each.id: each.revision + 1 for each in filter(None, map(self._session.records.get, photo_ids))}
            problems = change()
            self.remarked.emit(after := self._read(photo_ids), revisions)
            self._session.reread()
        finally:
            QGuiApplication.restoreOverrideCursor()
        self.changed.emit()
        if problems:
            self.refused.emit(problems)
        return after

    def _read(self, photo_ids: Collection[int]) -> dict[int, Remarks]:
        found = {}
        for photo_id in photo_ids:
            with suppress(PhotoError):  # the change names it
                found[photo_id] = Remarks.of(self._reviews.state(photo_id))
        return found

    def _record(self, step: Statement) -> None:
        if step.subject and not self._undone and self._done and self._done[-1].subject == step.subject:
            step = step._replace(undo=self._done.pop().undo)
        self._done.append(step)
        self._undone.clear()
        self.changed.emit()
