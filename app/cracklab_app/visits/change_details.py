"""The selected change: what was measured, what the engineer can decide, and the defect's history."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from cracklab.defects.changes import Kind
from cracklab.defects.history import history, readings
from cracklab.defects.telling import scale_of
from cracklab.labels.classes import CRACK
from cracklab_app.state.changes import Changes
from cracklab_app.visits.history_plots import HistoryPlots
from cracklab_app.visits.looks import COLOURS, title_of
from cracklab_app.widgets import theme
from cracklab_app.widgets.actions import Actions
from cracklab_app.widgets.basics import STRETCH, ElidedLabel, action_button, column, dress, holder, label, row, sentence

TEXT_WIDTH_PX, HEIGHT_LINES = 310, 11
_FOR_CRACKS, _FOR_AREAS = (Kind.WIDER, Kind.LONGER), (Kind.LARGER,)


class ChangeDetails(QWidget):
    def __init__(self, changes: Changes, actions: Actions) -> None:
        super().__init__()
        self._changes = changes
        self.title, self.measured, self.state = (
            ElidedLabel(heading=True),
            label(wrap=True),
            label("", "muted", wrap=True),
        )
        self.accept = action_button("Accept", actions["accept_change"], "primary")
        self.correct = action_button("Correct to ▾", actions["correct_change"])
        self.take_back = action_button("Take back", actions["take_back_change"])
        self.earlier_photo = action_button("Open the earlier photo", actions["earlier_photo"], "small")
        self.later_photo = action_button("Open the later photo", actions["later_photo"], "small")
        self.plots, self.kinds = HistoryPlots(), QMenu(self)
        buttons = row(self.accept, self.correct, self.take_back), row(self.earlier_photo, self.later_photo)
        (text := holder(column(self.title, self.measured, self.state, STRETCH, *buttons))).setMinimumWidth(
            TEXT_WIDTH_PX
        )
        (layout := row(text, self.plots, margin=8, spacing=16)).setStretch(1, 1)
        dress(self, layout, "panel")
        self.setFixedHeight(HEIGHT_LINES * self.fontMetrics().height())  # or the pictures would jump

    def refresh(self) -> None:
        changes, change = self._changes, self._changes.selected
        unit, decision = changes.session.details.unit, changes.decision(change) if change else None
        self.title.show_text(title_of(change, changes) if change else "No change is selected")
        measured = changes.measured(change) if change else "Click a defect, or an entry in the list"
        self.measured.setText(measured and sentence(measured))
        self.state.setText(
            sentence(decision.describe()) if decision else "Proposed. It is yours to decide." * bool(change)
        )
        inventory, number = changes.surfaces.inventory, change.number if change else 0  # with any later visits
        self.plots.show_history(history(inventory, number), readings(inventory, number), unit)
        self.plots.show_widening(change, changes.visit, scale_of(change, inventory.layout) if change else None, unit)

    def offer_kinds(self) -> None:
        if not (change := self._changes.selected):
            return
        self.kinds.clear()
        unfit = _FOR_AREAS if change.class_name == CRACK.name else _FOR_CRACKS
        for kind in Kind:
            if kind not in (*unfit, self._changes.kind_of(change)):
                action = self.kinds.addAction(theme.icon("dot", COLOURS[kind]), kind.capitalize())
                action.triggered.connect(partial(self._correct, kind))
        self.kinds.popup(self.correct.mapToGlobal(self.correct.rect().bottomLeft()))

    def _correct(self, kind: Kind, *_: object) -> None:
        self._changes.decide_selected(kind)
