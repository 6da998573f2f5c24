"""Judging the findings that are selected in the photo on screen."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QToolButton

from cracklab.review import edits
from cracklab.review.judgement import Said, judgement_of
from cracklab.wording import counted
from cracklab_app.panels.judgement_form import JudgementForm
from cracklab_app.state.editor import Editor
from cracklab_app.widgets.actions import Actions


class FindingJudgement(JudgementForm):
    """Beside the plots of a single crack there is little room, so there it stays folded until it is asked for."""

    folded = Signal()  # or unfolded

    def __init__(self, editor: Editor, actions: Actions) -> None:
        unfold = QToolButton()
        unfold.setText("Judge")
        unfold.setCheckable(True)
        unfold.setToolTip(actions["judge"].toolTip())
        super().__init__(editor.session, unfold)
        self._editor, self.unfold = editor, unfold
        unfold.setProperty("role", "outlined")
        unfold.toggled.connect(self._refresh)
        unfold.toggled.connect(self.folded)
        unfold.clicked.connect(self.entered)
        for signal in (editor.session.photo_changed, editor.session.review_changed, editor.selection_changed):
            signal.connect(self._refresh)
        self._refresh()

    def begin(self) -> None:
        self.unfold.setChecked(True)
        self.severity.setFocus()

    def _refresh(self) -> None:
        editor = self._editor
        items = [each.id for each in editor.selected_findings]
        self.turn_to((editor.session.current_id, items))
        whose = items[0] if len(items) == 1 else counted(len(items), "finding")
        note = f"Note on {whose}" if items else "Select a finding to judge it"
        self.show_judged([judgement_of(each) for each in editor.selected_findings], partial(self._apply, items), note)
        is_one_crack = len(items) == 1 and bool(editor.selected_cracks)
        self.unfold.setVisible(is_one_crack)
        self.grades.setVisible(self.unfold.isChecked() if is_one_crack else bool(items))

    def _apply(self, items: list[str], name: str, said: Said) -> None:
        if (review := self._editor.review) and (items := [item for item in items if item in review.findings]):
            self._editor.apply(name, lambda review: edits.judge(review, items, **said), items)
