"""What the PDF report says about areas and markers, as data for its template."""

from collections.abc import Sequence
from itertools import groupby

from cracklab.measure.units import Unit, area_text, extent_text
from cracklab.project.records import PhotoRecord
from cracklab.report.job import ExportJob, Listed
from cracklab.report.method import AREA_OVERLAP
from cracklab.report.quantities import Quantity, quantities, worst_first
from cracklab.review.area_figures import MeasuredArea

CLOSE_UPS = 3  # for each photo
WORST = 6


def close_up_file(record: PhotoRecord, area: MeasuredArea) -> str:
    return f"{record.id}-area-{area.id}.jpg"


def close_ups(areas: Sequence[MeasuredArea]) -> list[MeasuredArea]:
    """The worst of each class comes before the second of any."""
    ranked = sorted(areas, key=worst_first)
    firsts = {area.class_name: area.id for area in reversed(ranked)}.values()
    return sorted(ranked, key=lambda area: (area.suggested, area.id not in firsts))[:CLOSE_UPS]


def worst(areas: Sequence[Listed[MeasuredArea]]) -> list[Listed[MeasuredArea]]:
    """The worst one that is accepted, or none."""
    return sorted((each for each in areas if not each.figures.suggested), key=lambda each: worst_first(each.figures))[
        :1
    ]


def summary(
    job: ExportJob, listed: Sequence[tuple[PhotoRecord, Sequence[Listed[MeasuredArea]]]]
) -> dict[str, object] | None:
    """The photos are in the order of their elements."""
    photos = [(record, [each.figures for each in own]) for record, own in listed]
    if not (totals := quantities(job.classes, photos)):
        return None
    unit, elements = job.details.unit, [list(own) for _, own in groupby(photos, lambda photo: photo[0].element)]
    pairs = ((record, each) for record, own in listed for each in worst(own))
    worst_ones = sorted(pairs, key=lambda pair: worst_first(pair[1].figures))[:WORST]
    return {
        "classes": [_total(each, len(photos), unit) for each in totals],
        "elements": [
            _total(each, len(own), unit) | {"element": own[0][0].element}
            for own in (elements if len(elements) > 1 else ())
            for each in quantities(job.classes, own)
            if not each.is_empty
        ],
        "suggestions": sum(each.suggested.count for each in totals),
        "overlap": AREA_OVERLAP,
        "worst": [_close_up(job, record, each.name, each.figures, each.finding) for record, each in worst_ones],
    }


def of_photo(job: ExportJob, record: PhotoRecord, areas: Sequence[MeasuredArea]) -> dict[str, object]:
    totals = quantities(job.classes, [(record, areas)])
    return legend(job, areas, prefixes=True) | {
        "absent": ", ".join(each.defect_class.title for each in totals if each.is_empty),
        "close_ups": [
            _close_up(job, record, job.finding_name(record, area.id), area, area) for area in close_ups(areas)
        ],
    }


def legend(job: ExportJob, areas: Sequence[MeasuredArea], *, prefixes: bool = False) -> dict[str, object]:
    """`prefixes` adds the letters that findings' ids start with."""
    return {
        "legend": [
            {
                "colour": own.colour,
                "title": f"{own.prefix}: " * prefixes + own.title,
                "amount": each.text(job.details.unit),
            }
            for own in job.classes
            if not (each := Quantity.of(own, areas)).is_empty
        ],
        "markers": any(area.point for area in areas),
        "suggestions": any(area.suggested for area in areas),
    }


def _total(quantity: Quantity, photos: int, unit: Unit) -> dict[str, object]:
    accepted, suggested = quantity.accepted, quantity.suggested
    return {
        "title": quantity.defect_class.title,
        "colour": quantity.defect_class.colour,
        "cells": [
            f"{accepted.count:,}",
            accepted.text(unit),
            f"{quantity.markers:,}",
            quantity.worst or "",
            f"{quantity.inspected:,} of {photos:,}",
        ],
        "suggested": f"{suggested.count:,} ({suggested.text(unit)})" * bool(suggested.count),
    }


def _close_up(
    job: ExportJob, record: PhotoRecord, name: str, area: MeasuredArea, finding: MeasuredArea
) -> dict[str, object]:
    return {
        "file": close_up_file(record, finding),
        "name": f"{name} {job.all_classes[area.class_name].title}",
        "place": job.place_name(record),
        "sizes": ", ".join(filter(None, (*sizes(area, job.details.unit), area.severity))),
        "warning": "suggested" * area.suggested,
    }


def register_row(job: ExportJob, listed: Listed[MeasuredArea], *, with_finding: bool) -> dict[str, object]:
    area, name = listed.figures, listed.name if with_finding else listed.defect.id
    cells = name, job.all_classes[area.class_name].title, *sizes(area, job.details.unit), area.severity or ""
    return {"cells": cells, "action": area.action, "note": area.note, "suggested": area.suggested}


def sizes(area: MeasuredArea, unit: Unit) -> tuple[str, str]:
    return area_text(area.area_px, area.area_mm2, unit) or "marker", extent_text(area.extent_px, area.extent_mm, unit)
