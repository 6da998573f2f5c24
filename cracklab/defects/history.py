"""One defect's sizes and gauge readings over time."""

import datetime
from dataclasses import dataclass

from msgspec.structs import replace

from cracklab.defects.inventory import Inventory
from cracklab.measure.marks import GaugeReading
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import MeasuredCrack


@dataclass(frozen=True)
class Point:
    """A defect at one visit. It has no area if it is a crack, and no millimetres without a scale."""

    date: datetime.date | None  # None in a project with no visits
    length_px: float | None = None
    length_mm: float | None = None
    width_px: float | None = None  # the largest, from the photos
    width_mm: float | None = None
    width_uncertainty_px: float | None = None
    width_uncertainty_mm: float | None = None
    area_px: int | None = None
    area_mm2: float | None = None


def history(inventory: Inventory, number: int) -> list[Point]:
    """For each visit that has the defect, in order of date."""
    return [
        Point(day, area_px=own.area_px, area_mm2=own.area_mm2)
        if isinstance(own, MeasuredArea)
        else Point(
            day,
            *(own.length_px, own.length_mm),
            *(own.max_width_px, own.max_width_mm),
            *(own.width_uncertainty_px, own.width_uncertainty_mm),
        )
        for day, own in _figures(inventory, number)
    ]


def readings(inventory: Inventory, number: int) -> list[GaugeReading]:
    """In order of date. One that has no date takes that of its visit, and is left out if that has none either."""
    dated = [
        (when, replace(reading, date=when))
        for day, own in _figures(inventory, number)
        if isinstance(own, MeasuredCrack)
        for reading in own.gauge_readings
        if (when := reading.date or day)
    ]
    return [reading for _, reading in sorted(dated, key=lambda pair: pair[0])]


def _figures(inventory: Inventory, number: int) -> list[tuple[datetime.date | None, MeasuredCrack | MeasuredArea]]:
    return [
        (datetime.date.fromisoformat(visit) if visit else None, own.by_number[number].figures)
        for visit, own in inventory.visits.items()
        if number in own.by_number
    ]
