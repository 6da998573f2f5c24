"""What the reviews of other photos propose for the photo on screen."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QObject, Signal

from cracklab.defects import accepting
from cracklab.defects.inventory import Advice, Proposal
from cracklab.labels.boxes import Box
from cracklab.wording import counted
from cracklab_app.state.editor import Editor
from cracklab_app.state.surfaces import Surfaces

_DONE = {
    Advice.CONFIRM: "confirmed",
    Advice.DELETE: "deleted",
    Advice.ERASE: "partly erased",
    Advice.TRACE: "missing here",
}
_ONE = {
    Advice.CONFIRM: "{finding} was confirmed in {photo}.",
    Advice.DELETE: "{finding} was deleted in {photo}.",
    Advice.ERASE: "This stretch of {finding} was erased in {photo}.",
    Advice.TRACE: "This photo lacks a crack that was reviewed in {photo}.",
}
_WHERE = {False: "in other photos", True: "at an earlier visit"}
_Key = tuple[int, Advice, str, Box]  # the same in every count


class Proposals(QObject):
    changed = Signal()
    stepped = Signal(object)  # to a proposal with this `Box`

    def __init__(self, editor: Editor, surfaces: Surfaces) -> None:
        super().__init__(editor)
        self._editor, self._session, self.surfaces = editor, editor.session, surfaces
        self.open: list[Proposal] = []
        self.shown: Proposal | None = None  # while the engineer goes through them
        self._left: set[_Key] = set()
        for signal in (surfaces.changed, self._session.photo_changed, self._session.review_changed):
            signal.connect(self._refresh)

    def describe(self) -> str:
        if shown := self.shown:
            text = _ONE[shown.advice].format(finding=shown.finding, photo=self._source(shown))
            return f"{self.open.index(shown) + 1} of {len(self.open)}: {text}"
        counts, verb = Counter(each.advice for each in self.open), "was" if len(self.open) == 1 else "were"
        parts = ", ".join(f"{counts[advice]} {done}" for advice, done in _DONE.items() if counts[advice])
        earlier = {self._is_from_earlier(each) for each in self.open}
        where = [text for is_earlier, text in _WHERE.items() if is_earlier in earlier]
        return f"{counted(len(self.open), 'finding')} {verb} reviewed {' or '.join(where)}: {parts}."

    def step(self) -> None:
        self._show(self.open.index(self.shown) + 1 if self.shown else 0)

    def take_all(self) -> None:
        self._take(self.open)

    def take_shown(self) -> None:
        if self.shown:
            self._take([self.shown])

    def leave_shown(self) -> None:
        """It is not proposed again while the project stays open."""
        if shown := self.shown:
            index = self.open.index(shown)
            self._left.add(self._key(shown))
            self._refresh()
            self._show(index)
            if shown.advice == Advice.DELETE:
                self._session.notice.emit(f"{shown.finding} counts in no total until you confirm it.")

    def _take(self, proposals: list[Proposal]) -> None:
        (editor := self._editor).end()
        if not (held := self._session.current):
            return
        index = self.open.index(self.shown) if self.shown else None

        def finish(cracks: accepting.Traced) -> None:
            name = counted(len(proposals), "proposal")
            editor.apply(name, partial(accepting.take, proposals=proposals, cracks=cracks))
            if index is not None:
                self._show(index)

        editor.wait_for(partial(accepting.traced, held.photo, proposals), finish)

    def _show(self, index: int) -> None:
        self.shown = self.open[index % len(self.open)] if self.open else None
        self.changed.emit()
        if self.shown:
            self._editor.select([self.shown.finding])
            self.stepped.emit(self.shown.box)

    def _is_from_earlier(self, proposal: Proposal) -> bool:
        visit_of = self._session.visit_of
        return visit_of(proposal.from_photo) not in (None, visit_of(self._session.current_id))

    def _source(self, proposal: Proposal) -> str:
        visit = f", at the visit of {self._session.visit_of(proposal.from_photo)}" * self._is_from_earlier(proposal)
        return self.surfaces.name_of(proposal.from_photo) + visit

    def _key(self, proposal: Proposal) -> _Key:
        return self._session.current_id, proposal.advice, proposal.finding, proposal.box

    def _refresh(self) -> None:
        review, photo_id = self._editor.review, self._session.current_id
        made = self.surfaces.inventory_at(self._session.visit_of(photo_id)).proposals.get(photo_id, ())
        wanted = (each for each in made if self._key(each) not in self._left)
        if (found := accepting.unanswered(review, wanted) if review else []) != self.open:
            shown = self.shown and self._key(self.shown)
            self.open, self.shown = found, next((each for each in found if self._key(each) == shown), None)
            self.changed.emit()
