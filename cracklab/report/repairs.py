"""Repair quantities, for every format: the length of crack in each width class, and the area of each other class."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from cracklab.defects.inventory import Defect
from cracklab.imaging.discovery import natural_key
from cracklab.labels.classes import CRACK, DefectClass
from cracklab.measure.width_classes import WidthTable
from cracklab.report.job import ExportJob
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.figures import MeasuredCrack


@dataclass(frozen=True)
class Repair:
    """One line of quantities. Suggested areas, and boxes with no mask, are in none."""

    defect_class: DefectClass
    width_class: int | None  # None for an area, and for crack that has no width in millimetres
    defects: int  # a crack counts in the class of its governing width, and each stretch's length in its own
    unscaled: int  # of those: they have no scale, so they add nothing to the size
    markers: int  # of those: they have no size
    length_mm: float | None = None
    area_mm2: float | None = None


def defects_by_element(job: ExportJob) -> dict[str, list[Defect]]:
    """For each element of the report in order, also one that has none. Ask only after `ExportJob.each`."""
    elements = {record.id: record.element for record in job.written}
    found: dict[str, list[Defect]] = {name: [] for name in sorted(set(elements.values()), key=natural_key)}
    for defect in job.inventory.defects:
        if (best := defect.seen_in[0].photo_id) in elements:
            found[elements[best]].append(defect)
    return found


def repairs(job: ExportJob, defects: Iterable[Defect]) -> list[Repair]:
    """Cracks from the narrowest class on, and then the other classes. No line is empty."""
    figures = [defect.figures for defect in defects]
    found = list(_of_cracks([e for e in figures if isinstance(e, MeasuredCrack) and e.pieces], job.details.table))
    areas = [each for each in figures if isinstance(each, MeasuredArea) and not each.suggested]
    for defect_class in job.all_classes:
        if own := [each for each in areas if each.class_name == defect_class.name]:
            sizes = [each.area_mm2 for each in own if each.area_mm2 is not None]
            markers = sum(bool(each.point) for each in own)
            unscaled = len(own) - len(sizes) - markers
            found.append(Repair(defect_class, None, len(own), unscaled, markers, area_mm2=sum(sizes) or None))
    return found


def _of_cracks(cracks: Sequence[MeasuredCrack], table: WidthTable) -> Iterator[Repair]:
    lengths_mm = defaultdict[int | None, float](float)
    for crack in cracks:
        for index, length_mm in crack.lengths_by_class_mm(table).items():
            lengths_mm[index] += length_mm
    for index in (*range(len(table.labels)), None):
        if (own := [each for each in cracks if each.width_class(table) == index]) or index in lengths_mm:
            unscaled = sum(each.length_mm is None for each in own)
            yield Repair(CRACK, index, len(own), unscaled, 0, lengths_mm.get(index))
