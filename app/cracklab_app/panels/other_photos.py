"""What the other photos of its surface say about the photo on screen."""

from PySide6.QtWidgets import QWidget

from cracklab.defects.inventory import Advice, Seen
from cracklab.wording import counted
from cracklab_app.state.editor import Editor
from cracklab_app.state.proposals import Proposals
from cracklab_app.state.surfaces import Surfaces
from cracklab_app.widgets.actions import Actions
from cracklab_app.widgets.basics import ElidedLabel, action_button, column, dress, label, row, tooltip

_TAKING = {Advice.CONFIRM: "Confirm", Advice.DELETE: "Delete", Advice.ERASE: "Erase", Advice.TRACE: "Trace"}


class ProposalNotice(QWidget):
    def __init__(self, proposals: Proposals, actions: Actions) -> None:
        super().__init__()
        self._proposals, self.text = proposals, label(role="muted", wrap=True)
        self.step = action_button("Show each", actions["next_proposal"], "small")
        self.take = action_button("", actions["take_proposal"], "small")
        self.leave = action_button("Leave", actions["leave_proposal"], "small")
        self.take_all = action_button("Take all", actions["take_proposals"], "small")
        dress(self, column(self.text, row(self.take, self.leave, self.step, self.take_all, spacing=4), spacing=4))
        proposals.changed.connect(self._refresh)
        self.hide()

    def _refresh(self) -> None:
        shown = self._proposals.shown
        self.text.setText(self._proposals.describe())
        self.step.setText("Next" if shown else "Show each")
        self.take.setText(_TAKING[shown.advice] if shown else "")
        for button in (self.take, self.leave):
            button.setVisible(bool(shown))
        self.setVisible(bool(self._proposals.open))


class DefectLine(ElidedLabel):
    """The defect that the selected finding is a part of."""

    def __init__(self, editor: Editor, surfaces: Surfaces) -> None:
        super().__init__()
        self._editor, self._surfaces = editor, surfaces
        for signal in (editor.selection_changed, surfaces.changed):
            signal.connect(self._refresh)
        self.hide()

    def _refresh(self) -> None:
        surfaces, selection, photo_id = self._surfaces, self._editor.selection, self._editor.session.current_id
        inventory = surfaces.inventory_at(surfaces.session.visit_of(photo_id))
        defect = inventory.by_finding.get(Seen(photo_id, selection[0])) if len(selection) == 1 else None
        others = [each for each in (defect.seen_in if defect else ()) if each.photo_id != photo_id]
        count = len({each.photo_id for each in others})
        where = f"also in {counted(count, 'other photo')}" if others else "in no other photo"
        seen_at = [date for date, each in inventory.visits.items() if defect and defect.number in each.by_number]
        since = f", since {seen_at[0]}" if len(seen_at) > 1 else ""
        self.show_text(f"{defect.id}{since}, {where}" if defect else "")
        names = "\n".join(f"{each.finding} in {surfaces.name_of(each.photo_id)}" for each in others)
        self.setToolTip(names and tooltip(names))
        self.setVisible(bool(defect))
