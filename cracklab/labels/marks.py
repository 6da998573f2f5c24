"""Everything that an engineer sets on a photo besides pixels."""

from dataclasses import dataclass
from enum import StrEnum

from cracklab.labels.boxes import Box

Point = tuple[int, int]
Polygon = tuple[Point, ...]


class Verdict(StrEnum):
    OPEN = ""
    APPROVED = "approved"
    NOT_ASSESSABLE = "not assessable"


@dataclass(frozen=True)
class Tag:
    """What makes a crack the same crack after an edit or another model."""

    number: int
    anchors: tuple[Point, ...] = ()  # some of its pixels
    box: Box | None = None  # only if the engineer set it
    confirmed: bool = False
    note: str = ""
    gauge_mm: float | None = None  # the width that the engineer read off a gauge


@dataclass(frozen=True)
class Marks:
    tags: tuple[Tag, ...] = ()
    next_number: int = 1  # a number is never given twice
    left_out: tuple[Polygon, ...] = ()
    targets: tuple[Polygon, ...] = ()  # the areas that were left out because a printed target lies there
    threshold: float | None = None  # None is the model's own
    verdict: Verdict = Verdict.OPEN
    boxes_edited: bool = False  # tells the engineer's boxes, also deleted ones, from imported ones
