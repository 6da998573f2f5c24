"""Which of two copies is right about a thing: the one that has changed it, or else the one that the user names."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from cracklab.project.lineage import Subject, Topic, Version, advanced, covers, holding, joined
from cracklab.project.write_ups import both_texts


class Side(StrEnum):
    OURS = "ours"
    THEIRS = "theirs"


@dataclass
class Conflict:
    key: str  # changes with either version, so that no choice settles what the user has not seen
    title: str
    ours: str  # in words
    theirs: str
    photo_ids: tuple[int, int] | None = None  # here and there, where it is about a photo's review
    photos: list[str] = field(default_factory=list)  # the names of those for which one choice holds

    @property
    def heading(self) -> str:
        more = f" and {len(self.photos) - 1:,} more" * (len(self.photos) > 1)
        return f"{self.title} of {self.photos[0]}{more}" if self.photos else self.title


Choose = Callable[[Conflict], Side | None]


class Held(NamedTuple):
    """A thing as one copy has it."""

    value: Any
    version: Version

    @classmethod
    def of(cls, value: Any, version: Version | None) -> "Held":
        return cls(value, holding(version or {}, value))


NEVER_HELD = Held(None, {})


def newer(ours: Version, theirs: Version) -> Side | None:
    """None if both have changed, or neither."""
    is_ours, is_theirs = covers(ours, theirs), covers(theirs, ours)
    return None if is_ours == is_theirs else Side.OURS if is_ours else Side.THEIRS


def plain_side(subject: Subject, ours: Held, theirs: Held) -> Side | None:
    """None if the user has to say. What one has changed wins over what the other has only deleted."""
    if side := newer(ours.version, theirs.version):
        return side
    if theirs.value is None or _gist(subject, ours.value) == _gist(subject, theirs.value):
        return Side.OURS
    return Side.THEIRS if ours.value is None else None


class Settler:
    """It gathers what the merged project will hold. What is left unsettled stays as it is here."""

    def __init__(self, choose: Choose) -> None:
        self._choose = choose
        self.facts: dict[Subject, Any] = {}
        self.versions: dict[Subject, Version] = {}
        self.conflicts: dict[str, Conflict] = {}
        self.taken: list[Subject] = []  # whose value here changes
        self.joined_texts = 0

    @property
    def unsettled(self) -> list[Conflict]:
        return [each for each in self.conflicts.values() if not self._choose(each)]

    def ask(self, conflict: Conflict) -> Side | None:
        if (known := self.conflicts.setdefault(conflict.key, conflict)) is not conflict:
            known.photos += conflict.photos
        return self._choose(conflict)

    def settle(self, subject: Subject, ours: Held, theirs: Held, conflict: Callable[[], Conflict]) -> None:
        side = plain_side(subject, ours, theirs)
        if not side and subject[0] in (Topic.SUMMARY, Topic.COMMENT):
            self.joined_texts += 1
            self.keep(subject, ours, theirs, both_texts(ours.value, theirs.value))
        elif side := side or self.ask(conflict()):
            self.keep(subject, ours, theirs, (ours if side == Side.OURS else theirs).value)
        else:
            self.keep(subject, ours, NEVER_HELD, ours.value)

    def keep(self, subject: Subject, ours: Held, theirs: Held, value: Any) -> None:
        """A value that lineage alone would not give is new work, so that the next merge takes it back with it."""
        version = joined(ours.version, theirs.version)
        winner = {Side.OURS: [ours], Side.THEIRS: [theirs], None: [ours, theirs]}[newer(ours.version, theirs.version)]
        if any(each.value != value for each in winner):
            version = advanced(holding(version, value), secrets.token_hex(6))
        if version:
            self.versions[subject] = version
        self.facts.pop(subject, None)
        if value is not None:
            self.facts[subject] = value
        if value != ours.value:
            self.taken.append(subject)


def _gist(subject: Subject, value: Any) -> object:
    """Two people who have decided the same do not disagree."""
    return (value["kind"], value["proposed"]) if value and subject[0] == Topic.DECISION else value
