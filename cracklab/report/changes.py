"""A visit's changes as reports give them: with the engineer's decisions, and in words."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from cracklab.arrays import Array
from cracklab.defects.changes import Change, Kind
from cracklab.defects.decisions import Decision, Decisions, decision_on
from cracklab.defects.inventory import PREFIX, Defect, Inventory
from cracklab.defects.telling import defect_of, describe, in_order
from cracklab.measure.units import Unit
from cracklab.surfaces.layout import Surface
from cracklab.wording import counted

GROWTH = (Kind.WIDER, Kind.NEW, Kind.LONGER, Kind.LARGER)


@dataclass(frozen=True)
class ReportedChange:
    change: Change
    decision: Decision | None
    defect: Defect | None  # at this visit, or as it was last seen
    before: tuple[Defect, ...]  # those that it goes on from, at the visit that it was compared with
    surface: Surface | None
    measured: str

    @property
    def id(self) -> str:
        return f"{PREFIX}{self.change.number}"

    @property
    def kind(self) -> Kind:
        return self.decision.kind if self.decision else self.change.kind

    @property
    def is_real(self) -> bool:
        return self.kind in (*GROWTH, Kind.GONE)

    @property
    def is_dismissed(self) -> bool:
        """Then what was measured is no growth."""
        return self.kind != self.change.kind and self.kind not in GROWTH

    @property
    def new_px(self) -> float:
        return 0 if self.is_dismissed else self.change.new_px

    @property
    def new_lines(self) -> tuple[Array, ...]:
        return () if self.is_dismissed else self.change.new_lines

    @property
    def status(self) -> str:
        return self.decision.describe() if self.decision else "proposed"


def reported_changes(inventory: Inventory, decisions: Decisions, unit: Unit) -> dict[int, ReportedChange]:
    """By the number of their defect, the most pressing first."""
    surfaces: dict[int | None, Surface] = {each.id: each for each in inventory.layout.surfaces}
    earlier: dict[tuple[str | None, int], Defect] = {
        (visit, each.number): each for visit, own in inventory.visits.items() for each in own.defects
    }
    found = (
        ReportedChange(
            each,
            decision_on(decisions, inventory.visit, each),
            defect_of(each, inventory),
            tuple(earlier[each.since, number] for number in each.before if (each.since, number) in earlier),
            surfaces.get(each.surface_id),
            describe(each, inventory, unit),
        )
        for each in in_order(inventory.changes, inventory.layout)
    )
    return {each.change.number: each for each in sorted(found, key=lambda each: list(Kind).index(each.kind))}


def changes_note(changes: Collection[ReportedChange]) -> str:
    counts = ", ".join(f"{count:,} {kind}" for kind, count in Counter(each.kind for each in changes).items())
    proposed = sum(each.is_real and not each.decision for each in changes)
    return (
        counts
        and f"Since the visit before: {counts}." + f" Not accepted yet: {counted(proposed, 'change')}." * bool(proposed)
    )
