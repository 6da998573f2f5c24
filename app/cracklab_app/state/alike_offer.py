"""After a deletion, the findings that look like the deleted one."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from cracklab.project.alike import Alike, find_alike
from cracklab.review.findings import Finding
from cracklab_app.state.editor import Editor
from cracklab_app.system.log import explain


class AlikeOffer(QObject):
    changed = Signal()

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self._editor, self._session = editor, editor.session
        self.found: list[Alike] = []
        self._deleted: Sequence[Finding] = ()
        self._session.leaving.connect(self.withdraw)
        self._session.review_changed.connect(self._withdraw_if_undone)

    def search(self, deleted: Sequence[Finding]) -> None:
        def done(found: list[Alike]) -> None:
            if self._deleted is deleted:
                self.found = found
                self.changed.emit()

        self.withdraw()
        if deleted:
            self._deleted, session = deleted, self._session
            session.jobs.run("alike", partial(find_alike, session.reviews, session.current_id, deleted), done, explain)

    def withdraw(self) -> None:
        self._deleted, had_any, self.found = (), bool(self.found), []
        if had_any:
            self.changed.emit()

    def _withdraw_if_undone(self) -> None:
        if (review := self._editor.review) and any(each.id in review.cracks for each in self._deleted):
            self.withdraw()
