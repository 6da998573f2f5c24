"""A defect: the findings, from any number of photos, that are one thing on the structure."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from cracklab.arrays import Array
from cracklab.defects.changes import Change
from cracklab.labels.boxes import Box
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import MeasuredCrack
from cracklab.surfaces.layout import Layout

PREFIX = "D"


class Seen(NamedTuple):
    photo_id: int
    finding: str


@dataclass(frozen=True, eq=False)
class Defect:
    """Its pixels, box and places are those of its surface or, in a photo that is alone, of that photo."""

    number: int  # it lasts, and is never given twice in a project
    class_name: str
    surface_id: int | None
    seen_in: tuple[Seen, ...]  # the first one gave its largest width, or else shows the most of it
    figures: MeasuredCrack | MeasuredArea  # under the defect's id, with the notes of all its findings
    is_reviewed: bool  # the engineer has approved, confirmed or drawn all of it
    # Its shape, as (N, 2) x, y. They are empty in a photo that is alone, where its one finding has the shape.
    lines: tuple[Array, ...] = ()  # of a crack: each stretch once
    outlines: tuple[tuple[Array, ...], ...] = ()  # of an area: for each piece, the outer ring and then the holes

    @property
    def id(self) -> str:
        return f"{PREFIX}{self.number}"

    @property
    def box(self) -> Box:
        return self.figures.box


class Advice(StrEnum):
    DELETE = "delete"  # the finding was deleted in another photo. It counts in no total unless it is confirmed
    ERASE = "erase"  # so was the stretch of it that `lines` follow
    CONFIRM = "confirm"  # it was approved, confirmed or drawn in another photo
    TRACE = "trace"  # a reviewed crack of another photo runs along `lines`, and this photo has no finding there


@dataclass(frozen=True, eq=False)
class Proposal:
    """For a photo that is still to be reviewed, from the engineer's review of another."""

    advice: Advice
    finding: str  # empty for `TRACE`
    box: Box  # of the finding when this was proposed, or around `lines`. It holds only while the finding has that box
    from_photo: int
    lines: tuple[Array, ...] = ()  # (N, 2) x, y in this photo, with points about 3 px apart


@dataclass(frozen=True)
class Inventory:
    """Of one visit. The same defect has the same number at every visit."""

    layout: Layout = field(default_factory=Layout)
    defects: tuple[Defect, ...] = ()  # by number
    proposals: Mapping[int, tuple[Proposal, ...]] = field(default_factory=dict)  # by photo
    failed: Mapping[int, str] = field(default_factory=dict)  # photos that could not be read, each with the cause
    visit: str = ""
    earlier: "Inventory | None" = None  # of the visit before
    changes: tuple[Change, ...] = ()  # if there is one: for each defect, and each earlier one that this visit lacks

    @property
    def visits(self) -> dict[str, "Inventory"]:
        """The earlier ones and this one, in order of date."""
        return (self.earlier.visits if self.earlier else {}) | {self.visit: self}

    @cached_property
    def by_number(self) -> dict[int, Defect]:
        return {defect.number: defect for defect in self.defects}

    @cached_property
    def by_finding(self) -> dict[Seen, Defect]:
        """A finding that was deleted in another photo is in no defect."""
        return {seen: defect for defect in self.defects for seen in defect.seen_in}

    def on(self, surface_id: int | None) -> list[Defect]:
        return [defect for defect in self.defects if defect.surface_id == surface_id]
