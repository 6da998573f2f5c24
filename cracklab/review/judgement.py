"""What the engineer says about a finding, as against what is measured."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any, TypedDict


class Severity(StrEnum):
    """From the least to the worst."""

    MINOR = "minor"
    MODERATE = "moderate"
    SEVERE = "severe"


class Urgency(StrEnum):
    """Of an action, the most pressing first."""

    AT_ONCE = "at once"
    THREE_MONTHS = "within three months"
    YEAR = "within a year"
    ROUTINE = "with routine maintenance"


class Said(TypedDict, total=False):
    """The parts of a judgement that one edit changes."""

    severity: Severity | None
    cause: str
    action: str
    urgency: Urgency | None
    note: str
    leads: bool


@dataclass(frozen=True, kw_only=True)
class Judgement:
    """A finding stores these fields, and its figures carry them."""

    severity: Severity | None = None
    cause: str = ""
    action: str = ""
    urgency: Urgency | None = None
    note: str = ""
    leads: bool = False  # it is among those that the report shows first


def judgement_of(judged: object) -> dict[str, Any]:
    """The fields of a `Judgement`, from a finding or from its figures."""
    return {name: getattr(judged, name) for name in UNJUDGED}


def joined(parts: Sequence[dict[str, Any]]) -> dict[str, Any]:
    """All their words, the worst severity and the most pressing urgency."""

    def given(name: str) -> Iterable[Any]:
        return dict.fromkeys(part[name] for part in parts if part[name])

    return {name: "; ".join(given(name)) for name in ("cause", "action", "note")} | {
        "severity": max(given("severity"), key=list(Severity).index, default=None),
        "urgency": min(given("urgency"), key=list(Urgency).index, default=None),
        "leads": any(given("leads")),
    }


def most_pressing_first(judged: Judgement) -> tuple[int, int]:
    """A sort key: by urgency, and then by severity."""
    return [*Urgency, None].index(judged.urgency), -[None, *Severity].index(judged.severity)


UNJUDGED: dict[str, Any] = {each.name: each.default for each in fields(Judgement)}
