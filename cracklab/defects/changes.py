"""What has become of a defect since the visit before. Each change is a proposal until the engineer has decided."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from cracklab.arrays import Array
from cracklab.labels.shapes import Position


class Kind(StrEnum):
    """From the most to the least pressing."""

    WIDER = "wider"  # it may be longer too
    NEW = "new"
    LONGER = "longer"
    LARGER = "larger"  # of an area
    GONE = "no longer seen"
    NOT_COMPARABLE = "not comparable"
    UNCHANGED = "unchanged"


class Opening(NamedTuple):
    """How far a crack's sides have moved apart at one place, by the grain on either side. Below 0, it has closed."""

    place: Position
    px: float
    uncertainty_px: float  # at 95%


class Widening(NamedTuple):
    """The widths of one stretch at the two visits."""

    place: Position
    before_px: float
    now_px: float
    uncertainty_px: float  # of their difference
    is_pinned: bool = False  # the engineer has set the later one


@dataclass(frozen=True, eq=False)
class Change:
    """Its pixels and places are those of its surface, or of its photo if that is alone."""

    number: int  # of the defect. The later visit lacks it if it is gone, or if only the photo's pixels still show it
    class_name: str
    surface_id: int | None
    kind: Kind
    since: str | None  # the visit that it was compared with. None if no earlier one has photos of its surface
    place: Position  # where the change shows best
    photos: tuple[int | None, int | None]  # the earlier and the later one that show that place best
    before: tuple[int, ...] = ()  # the earlier visit's defects that it goes on from. Cracks may have grown together
    reason: str = ""  # why it is not comparable: "the earlier photos do not cover it"
    compared_px: float = 0  # of its length, where the earlier photos could have shown it
    new_px: float = 0  # of that, where they do not
    new_lines: tuple[Array, ...] = ()
    widening: Widening | None = None  # of the stretch that has grown the most
    opening: Opening | None = None  # the largest that neighbouring places bear out
    openings: tuple[Opening, ...] = ()  # all along it
    grown_px: float = 0  # of an area, in square pixels

    @property
    def pressing_first(self) -> tuple[int, float, int]:
        """A sort key. Within a kind, it compares pixels, so it is exact only within one surface."""
        wider_px = (
            self.opening.px if self.opening else self.widening.now_px - self.widening.before_px if self.widening else 0
        )
        size = wider_px if self.kind == Kind.WIDER else self.new_px or self.grown_px**0.5
        return list(Kind).index(self.kind), -size, self.number
