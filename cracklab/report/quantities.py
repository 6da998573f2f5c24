"""Areas added up by class. Pixels are never added to millimetres, nor suggestions to what was accepted."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cracklab.labels.classes import DefectClass
from cracklab.measure.units import Unit, area_text
from cracklab.project.records import PhotoRecord
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.judgement import Severity

PhotoAreas = tuple[PhotoRecord, Sequence[MeasuredArea]]


@dataclass(frozen=True)
class Amount:
    count: int
    area_mm2: float | None  # of those that have a scale
    unscaled_px: int | None  # of the others

    @classmethod
    def of(cls, areas: Sequence[MeasuredArea]) -> "Amount":
        scaled = [each.area_mm2 for each in areas if each.area_mm2 is not None]
        unscaled_px = sum(each.area_px or 0 for each in areas if each.area_mm2 is None)
        return cls(len(areas), sum(scaled) if scaled else None, unscaled_px or None)

    def text(self, unit: Unit) -> str:
        sizes = area_text(None, self.area_mm2, unit), area_text(self.unscaled_px, None, unit)
        return " and ".join(filter(None, sizes))


@dataclass(frozen=True)
class Quantity:
    defect_class: DefectClass
    accepted: Amount
    suggested: Amount
    markers: int
    worst: Severity | None
    inspected: int  # the photos in which the class is complete

    @classmethod
    def of(cls, defect_class: DefectClass, areas: Iterable[MeasuredArea], inspected: int = 0) -> "Quantity":
        """Areas of other classes are passed over."""
        own = [area for area in areas if area.class_name == defect_class.name]
        accepted = [area for area in own if not area.suggested]
        outlined = Amount.of([area for area in accepted if not area.point])
        suggested = Amount.of([area for area in own if area.suggested])
        worst = max(accepted, key=_severity).severity if accepted else None
        return cls(defect_class, outlined, suggested, len(accepted) - outlined.count, worst, inspected)

    @property
    def is_empty(self) -> bool:
        return not (self.accepted.count or self.suggested.count or self.markers)


def quantities(classes: Iterable[DefectClass], photos: Sequence[PhotoAreas]) -> list[Quantity]:
    """For each class that these photos show, or were inspected for."""
    areas = [area for _, own in photos for area in own]
    found = (Quantity.of(each, areas, sum(each.name in record.inspected for record, _ in photos)) for each in classes)
    return [each for each in found if each.inspected or not each.is_empty]


def worst_first(area: MeasuredArea) -> tuple[bool, int, bool, float]:
    """A sort key: by severity and then by size, with those that have a scale before those in pixels."""
    return area.suggested, -_severity(area), area.area_mm2 is None, -(area.area_mm2 or area.area_px or 0)


def _severity(area: MeasuredArea) -> int:
    return [None, *Severity].index(area.severity)
