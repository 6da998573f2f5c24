"""What the engineer has said about a crack's width at one place. Whole numbers are pixel corners."""

import datetime
from typing import TypeVar

from msgspec import Struct

from cracklab.labels.boxes import Box
from cracklab.labels.shapes import Position
from cracklab.measure.units import Unit

SLACK_PX = 8  # how far beside a crack's mask a mark may lie and still be on that crack


class GaugeReading(Struct, frozen=True):
    width_mm: float
    place: Position
    date: datetime.date | None

    def describe(self, unit: Unit) -> str:
        x, y = self.place
        return f"{unit.of(self.width_mm):.4g} {unit} at x {x:.0f}, y {y:.0f}" + f" on {self.date}" * bool(self.date)


class Pin(Struct, frozen=True):
    """A width between edges that the engineer has set."""

    place: Position
    width_px: float
    uncertainty_px: float

    @property
    def reach_px(self) -> float:
        return reach_px(self.width_px)


class Rejection(Struct, frozen=True):
    """A stretch that gives no width."""

    place: Position
    reach_px: float  # along the crack, to each side


class Acceptance(Struct, frozen=True):
    """A widest point that the engineer has looked at. It changes no figure."""

    place: Position
    width_px: float


Mark = GaugeReading | Pin | Rejection
Placed = TypeVar("Placed", GaugeReading, Pin, Rejection)


class Marks(Struct, frozen=True, omit_defaults=True):
    """Those that change widths."""

    readings: tuple[GaugeReading, ...] = ()
    pins: tuple[Pin, ...] = ()
    rejections: tuple[Rejection, ...] = ()
    hollows: tuple[tuple[Box, int], ...] = ()  # the box and checksum of each spall and the like

    def near(self, box: Box) -> "Marks":
        def inside(marks: tuple[Placed, ...]) -> tuple[Placed, ...]:
            return tuple(mark for mark in marks if box.grown(SLACK_PX).contains(*mark.place))

        if self == NO_MARKS:
            return self
        hollows = tuple(each for each in self.hollows if not each[0].clipped(box).is_empty)
        return Marks(inside(self.readings), inside(self.pins), inside(self.rejections), hollows)

    def all(self) -> tuple[Mark, ...]:
        return *self.readings, *self.pins, *self.rejections


NO_MARKS = Marks()


def reach_px(width_px: float) -> float:
    """How far along a crack, to each side, a reading or a pin speaks."""
    return 24 + width_px
