"""One surface with its defects, as reports draw and list it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from cracklab.arrays import Array
from cracklab.defects.inventory import Defect
from cracklab.labels.classes import AreaClasses, DefectClass
from cracklab.labels.shapes import Position
from cracklab.report.changes import ReportedChange
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import MeasuredCrack, Totals, add_up, widest_first
from cracklab.surfaces.coverage import gaps_of
from cracklab.surfaces.layout import Surface


@dataclass(frozen=True)
class ReportedSurface:
    """It answers as a `ReviewedPhoto` does, with defects in place of findings."""

    surface: Surface  # with only the photos that are in the report, so that no other passes for sound concrete
    defects: Sequence[Defect]
    classes: AreaClasses
    off_surface: Sequence[Defect]  # in its photos, but too near its horizon to have a place on it
    changes: Sequence[ReportedChange] = ()

    @cached_property
    def by_id(self) -> dict[str, Defect]:
        return {defect.id: defect for defect in self.defects}

    @cached_property
    def cracks(self) -> list[MeasuredCrack]:
        """The widest first."""
        return sorted((d.figures for d in self.defects if isinstance(d.figures, MeasuredCrack)), key=widest_first)

    @cached_property
    def areas(self) -> list[MeasuredArea]:
        """With the markers, in the order of their classes."""
        figures = [d.figures for d in self.defects if isinstance(d.figures, MeasuredArea)]
        return [area for each in self.classes for area in figures if area.class_name == each.name]

    @cached_property
    def totals(self) -> Totals:
        return add_up(self.cracks, None, (), self.surface.scale)

    @cached_property
    def gaps(self) -> list[Array]:
        return gaps_of(self.surface)

    @cached_property
    def new_lines(self) -> list[Array]:
        """The stretches that the visit before did not show."""
        return [line for each in self.changes for line in each.new_lines]

    @cached_property
    def changed(self) -> dict[str, str]:
        """What has become of those defects that have changed, by id."""
        return {each.id: each.kind for each in self.changes if each.is_real}

    def label(self, defect_id: str, *, is_doubtful: bool) -> str:
        return f"{defect_id}{'?' * is_doubtful} {self.changed.get(defect_id, '')}".strip()

    @property
    def remark(self) -> str:
        ids = ", ".join(defect.id for defect in self.off_surface)
        return ids and f"In its photos, but too far off to be placed on it, and counted apart: {ids}."

    def class_of(self, area: MeasuredArea) -> DefectClass:
        return self.classes[area.class_name]

    def outlines(self, area: MeasuredArea, level: int = 0) -> list[list[Array]]:
        return [list(rings) for rings in self.by_id[area.id].outlines]

    def is_reviewed(self, crack: MeasuredCrack) -> bool:
        return self.by_id[crack.id].is_reviewed

    def centrelines(self, crack: MeasuredCrack) -> list[Array]:
        return list(self.by_id[crack.id].lines)


def place_of(figures: MeasuredCrack | MeasuredArea) -> Position:
    """Where to look for it: a crack's widest point, a marker's point, or else the middle of its box."""
    return (figures.widest_point if isinstance(figures, MeasuredCrack) else figures.point) or figures.box.centre
