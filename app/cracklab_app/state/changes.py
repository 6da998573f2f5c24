"""The changes that one visit shows, the one that is selected, and what the engineer decides about them."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QSignalBlocker, Signal

from cracklab.defects.changes import Change, Kind
from cracklab.defects.decisions import Decision, Decisions, decide, decision_on, load_decisions, standing, undecide
from cracklab.defects.inventory import Inventory
from cracklab.defects.telling import describe, in_order
from cracklab_app.state.surfaces import Surfaces

QUIET = Kind.NOT_COMPARABLE, Kind.UNCHANGED  # they are listed only when asked for


class Changes(QObject):
    changed = Signal()
    arrived = Signal(object)  # at a `Change` that is to be looked at

    def __init__(self, surfaces: Surfaces) -> None:
        super().__init__(surfaces)
        self.surfaces, self.session = surfaces, surfaces.session
        self.visit, self.inventory = "", Inventory()
        self.by_number: dict[int, Change] = {}  # the most pressing first
        self.lists_quiet = False
        self._number: int | None = None
        self._measured: dict[Change, str] = {}
        self._decisions: Decisions = {}

    @property
    def selected(self) -> Change | None:
        return self.by_number.get(self._number or 0)

    @property
    def listed(self) -> list[Change]:
        """A correction never takes one off the list, so that it can be taken back."""
        return [
            each
            for each in self.by_number.values()
            if self.lists_quiet or each.number == self._number or not self.is_quiet(each)
        ]

    @property
    def undecided(self) -> list[Change]:
        """Of those that are listed."""
        return [each for each in self.listed if not self.decision(each)]

    def is_quiet(self, change: Change) -> bool:
        return change.kind in QUIET and self.kind_of(change) in QUIET

    def kind_of(self, change: Change) -> Kind:
        return standing(self._decisions, self.visit, change)[0]

    def decision(self, change: Change) -> Decision | None:
        return decision_on(self._decisions, self.visit, change)

    def measured(self, change: Change) -> str:
        """Such as "0.4 ± 0.1 mm wider"."""
        if change not in self._measured:
            self._measured[change] = describe(change, self.inventory, self.session.details.unit)
        return self._measured[change]

    def read(self, visit: str) -> None:
        """As that visit was last compared."""
        self.visit, self.inventory, self._measured = visit, self.surfaces.inventory_at(visit), {}
        self.by_number = {each.number: each for each in in_order(self.inventory.changes, self.inventory.layout)}
        self._read_decisions()

    def list_quiet(self, is_wanted: bool) -> None:
        self.lists_quiet = is_wanted
        self.changed.emit()

    def select(self, number: int | None) -> None:
        self._number = number
        self.changed.emit()

    def go_to(self, number: int) -> None:
        self.select(number)
        self.arrived.emit(self.selected)

    def step(self, direction: int) -> None:
        if listed := self.listed:
            index = listed.index(self.selected) + direction if self.selected else min(direction, 0)
            self.go_to(listed[index % len(listed)].number)

    def decide_selected(self, kind: Kind | None = None) -> None:
        """None accepts it as it was proposed. It goes on to the next one that is still to decide."""
        if change := self.selected:
            with QSignalBlocker(self):  # the views are made again once, for the next one
                self.decide([change], kind)
            if undecided := self.undecided:
                later = set((listed := self.listed)[listed.index(change) :])
                self.go_to(next((each for each in undecided if each in later), undecided[0]).number)
            else:
                self.changed.emit()
                self.session.notice.emit("You have decided on every change in the list.")

    def decide(self, changes: Sequence[Change], kind: Kind | None = None) -> None:
        decide(self.session.project, self.visit, changes, kind)
        self._read_decisions()

    def take_back(self) -> None:
        if change := self.selected:
            undecide(self.session.project, self.visit, [change])
            self._read_decisions()

    def _read_decisions(self) -> None:
        self._decisions = load_decisions(self.session.project)
        self.changed.emit()
