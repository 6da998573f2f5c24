"""File > Merge: read the other copy, show what would happen, let the user choose, and store it."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QBoxLayout, QPushButton, QWidget

from cracklab.project.store import Project
from cracklab.team.copies import open_other
from cracklab.team.merging import Merge
from cracklab.team.outcome import Outcome
from cracklab.team.settling import Conflict, Side
from cracklab.wording import counted
from cracklab_app.dialogs.form import Form
from cracklab_app.state.session import Session
from cracklab_app.team.conflicts import Conflicts
from cracklab_app.team.waiting import Work, wait_for

TITLE, COMPARING = "Merge another copy", "Comparing the copies"


class MergeForm(Form):
    def __init__(self, parent: QWidget, merge: Merge, outcome: Outcome, choices: dict[str, Side]) -> None:
        self.conflicts = Conflicts(merge, outcome.conflicts, choices) if outcome.conflicts else None
        lines = [
            outcome.told("This takes"),
            f"Both have changed {counted(len(outcome.conflicts), 'thing')}. Choose which version to keep."
            * bool(self.conflicts),
            "The other copy stays as it is, and a copy of this project's file is kept.",
        ]
        text = "\n".join(filter(None, lines))
        super().__init__(parent, TITLE, text, {}, "Merge", lambda: None, 0.85 * bool(self.conflicts))
        if self.conflicts and isinstance(layout := self.layout(), QBoxLayout):
            layout.insertWidget(1, self.conflicts, 1)
            self.conflicts.changed.connect(self._follow_choices)
            self.finished.connect(self.conflicts.jobs.close)
            self._follow_choices()
            for each in self.findChildren(QPushButton):  # or the Enter key could cancel, and drop all choices
                each.setAutoDefault(False)
            self.ok.setDefault(True)
            self.conflicts.show()
            self.conflicts.list.setFocus()

    def _follow_choices(self) -> None:
        self.ok.setEnabled(not (self.conflicts and self.conflicts.open_rows))


class MergeFlow(QObject):
    def __init__(
        self, parent: QWidget, session: Session, path: Path, while_closed: Callable[[str, Work[str]], object]
    ) -> None:
        """`while_closed` does the storing, so that nothing in the window goes on from the state before."""
        session.save_everything()
        super().__init__(parent)
        self._parent, self._session, self._path, self._while_closed = parent, session, path, while_closed
        self._opened, self._choices = ExitStack(), dict[str, Side]()
        wait_for(parent, session.jobs, COMPARING, self._read, self._offer, self._end)

    def _read(self, on_progress: Callable[[float], None]) -> Outcome:
        project = self._opened.enter_context(Project(self._session.project.folder))
        self._merge = Merge(project, self._opened.enter_context(open_other(self._path, project)), on_progress)
        return self._merge.preview(self._chosen, on_progress)

    def _chosen(self, conflict: Conflict) -> Side | None:
        return self._choices.get(conflict.key)

    def _offer(self, outcome: Outcome) -> None:
        form = MergeForm(self._parent, self._merge, outcome, self._choices)
        form.accepted.connect(self._check)
        form.rejected.connect(self._end)

    def _check(self) -> None:
        """A choice, or another program, may have brought up more to choose."""
        preview = partial(self._merge.preview, self._chosen)
        wait_for(self._parent, self._session.jobs, COMPARING, preview, self._checked, self._end)

    def _checked(self, outcome: Outcome) -> None:
        if all(map(self._chosen, outcome.conflicts)):
            self._while_closed("Merging", self._store)
        else:
            self._offer(outcome)

    def _store(self, on_progress: Callable[[float], None]) -> str:
        with self._opened:
            return self._merge.store(self._chosen, on_progress).told()

    def _end(self) -> None:
        self._opened.close()
        self.deleteLater()
