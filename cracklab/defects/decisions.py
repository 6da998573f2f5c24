"""What the engineer has decided about the changes that were proposed."""

from collections.abc import Callable, Iterable, Mapping
from datetime import datetime

import msgspec
from msgspec import Struct

from cracklab.defects.changes import Change, Kind
from cracklab.project.store import Project
from cracklab.project.visits import DECISIONS
from cracklab.review.state import Approval


class Decision(Struct, frozen=True):
    kind: Kind
    proposed: Kind
    by: str  # empty where that was not recorded
    at: datetime | None
    since: str | None = None  # the visit that the proposal had compared with

    def describe(self) -> str:
        what = "Accepted" if self.kind == self.proposed else f"Changed from '{self.proposed}'"
        return what + f" by {self.by}" * bool(self.by) + (f" on {self.at:%Y-%m-%d}" if self.at else "")


Decisions = Mapping[tuple[str, int], Decision]  # by visit and defect number
_Stored = dict[str, dict[int, Decision]]


def load_decisions(project: Project) -> dict[tuple[str, int], Decision]:
    stored = msgspec.json.decode(project.setting(DECISIONS) or "{}", type=_Stored)
    return {(visit, number): each for visit, own in stored.items() for number, each in own.items()}


def decide(project: Project, visit: str, changes: Iterable[Change], kind: Kind | None) -> None:
    """None accepts each as it was proposed."""
    now = Approval.now()
    new = {each.number: Decision(kind or each.kind, each.kind, now.by, now.at, each.since) for each in changes}
    _change(project, visit, lambda old: old | new)


def undecide(project: Project, visit: str, changes: Iterable[Change]) -> None:
    numbers = {each.number for each in changes}
    _change(project, visit, lambda old: {number: each for number, each in old.items() if number not in numbers})


def decision_on(decisions: Decisions, visit: str, change: Change) -> Decision | None:
    """It stands only while the proposal that it answered does."""
    found = decisions.get((visit, change.number))
    return found if found and found.proposed == change.kind and found.since in (None, change.since) else None


def standing(decisions: Decisions, visit: str, change: Change) -> tuple[Kind, bool]:
    """The kind that counts, and whether the engineer has accepted it."""
    return (found.kind, True) if (found := decision_on(decisions, visit, change)) else (change.kind, False)


def _change(project: Project, visit: str, change: Callable[[dict[int, Decision]], dict[int, Decision]]) -> None:
    def changed(text: str | None) -> str:
        stored = msgspec.json.decode(text or "{}", type=_Stored)
        return msgspec.json.encode(stored | {visit: change(stored.get(visit, {}))}).decode()

    project.change_setting(DECISIONS, changed)
