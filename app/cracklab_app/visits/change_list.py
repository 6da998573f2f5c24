"""The changes of one visit, the most pressing first."""

from collections import Counter

from PySide6.QtWidgets import QCheckBox, QWidget

from cracklab.defects.changes import Change, Kind
from cracklab.wording import counted, listed
from cracklab_app.panels.legend import Legend
from cracklab_app.state.changes import QUIET, Changes
from cracklab_app.surfaces.activity import Activity
from cracklab_app.surfaces.entries import Entries
from cracklab_app.visits.looks import COLOURS, LEGEND, title_of
from cracklab_app.widgets import theme
from cracklab_app.widgets.basics import column, dress, holder, label
from cracklab_app.widgets.visit_choice import VisitChoice


class ChangeList(QWidget):
    def __init__(self, changes: Changes) -> None:
        super().__init__()
        self._changes = changes
        self.visit, self.entries = VisitChoice(), Entries("Changes", bold=True)
        self.totals, self.quiet_totals = label(role="heading", wrap=True), label(role="muted", wrap=True)
        self.quiet = QCheckBox("List these too")
        (legend := Legend()).show_colours(LEGEND)
        self._quiet_part = holder(column(self.quiet_totals, self.quiet, margin=8), "divided")
        below = holder(column(Activity(changes.surfaces), legend, margin=8), "divided")
        above = column(self.visit, self.totals, margin=8)
        dress(self, column(above, self.entries, self._quiet_part, below, spacing=0), "panel")
        self.entries.chosen.connect(changes.go_to)
        self.quiet.toggled.connect(changes.list_quiet)

    def refresh(self) -> None:
        changes, selected = self._changes, self._changes.selected
        shown, surfaces = changes.listed, changes.inventory.layout.surfaces
        names = {each.id: each.name for each in surfaces} if len(surfaces) > 1 else {}
        self.entries.icons = {
            line: theme.icon("confirm" if changes.decision(each) else "dot", COLOURS[changes.kind_of(each)])
            for line, each in enumerate(shown)
        }
        entries = {e.number: (title_of(e, changes), self._remark(e, names.get(e.surface_id or 0, ""))) for e in shown}
        self.entries.show_entries(entries, selected.number if selected else None)

        loud = [each for each in changes.by_number.values() if not changes.is_quiet(each)]
        undecided = sum(not changes.decision(each) for each in loud)
        total = counted(len(loud), "change") + (f", {undecided:,} to decide" if undecided else ", all decided")
        quiet = Counter(changes.kind_of(each) for each in changes.by_number.values() if changes.is_quiet(each))
        if loud:
            self.totals.setText(total)
        elif not changes.inventory.earlier:
            self.totals.setText("Not compared yet")
        else:
            self.totals.setText(
                "No change found" if quiet[Kind.UNCHANGED] or not quiet else "Nothing could be compared"
            )
        self.quiet_totals.setText(listed([f"{quiet[kind]:,} {kind}" for kind in QUIET[::-1] if quiet[kind]]))
        self._quiet_part.setVisible(bool(quiet))

    def _remark(self, change: Change, surface_name: str) -> str:
        changes, decision = self._changes, self._changes.decision(change)
        measured = changes.measured(change)
        where = surface_name if change.surface_id else changes.surfaces.name_of(next(filter(None, change.photos), 0))
        state = ("Accepted" if decision.kind == change.kind else f"Proposed as {change.kind}") if decision else ""
        return "\n".join(filter(None, [measured[:1].upper() + measured[1:], " · ".join(filter(None, [where, state]))]))
