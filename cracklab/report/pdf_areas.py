"""What the PDF report says about areas and markers, as data for its template."""

from collections.abc import Sequence
from itertools import groupby

from cracklab.labels.classes import DefectClass
from cracklab.measure.units import Unit, area_text, extent_text
from cracklab.project.records import PhotoRecord
from cracklab.report.job import ExportJob
from cracklab.report.method import AREA_OVERLAP
from cracklab.report.quantities import PhotoAreas, Quantity, quantities, worst_first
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


def summary(job: ExportJob, photos: Sequence[PhotoAreas]) -> dict[str, object] | None:
    """`photos` are in the order of their elements."""
    if not (totals := quantities(job.classes, photos)):
        return None
    unit, elements = job.details.unit, [list(own) for _, own in groupby(photos, lambda photo: photo[0].element)]
    worst = [(record, area) for record, areas in photos for area in close_ups(areas)[:1] if not area.suggested]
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
        "worst": [_close_up(job, *pair) for pair in sorted(worst, key=lambda pair: worst_first(pair[1]))[:WORST]],
    }


def of_photo(job: ExportJob, record: PhotoRecord, areas: Sequence[MeasuredArea]) -> dict[str, object]:
    totals, unit = quantities(job.classes, [(record, areas)]), job.details.unit
    return {
        "legend": [
            {"colour": own.colour, "title": f"{own.prefix}: {own.title}", "amount": each.text(unit)}
            for each in totals
            if not each.is_empty and (own := each.defect_class)
        ],
        "absent": ", ".join(each.defect_class.title for each in totals if each.is_empty),
        "markers": any(area.point for area in areas),
        "suggestions": any(area.suggested for area in areas),
        "close_ups": [_close_up(job, record, area) for area in close_ups(areas)],
        "rows": [_row(job, area) for area in areas],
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


def _close_up(job: ExportJob, record: PhotoRecord, area: MeasuredArea) -> dict[str, object]:
    return {
        "file": close_up_file(record, area),
        "name": f"{area.id} {_class_of(job, area).title}",
        "place": f"{record.element}: {record.name}",
        "sizes": ", ".join(filter(None, (*_sizes(area, job.details.unit), area.severity))),
        "warning": "suggested" * area.suggested,
    }


def _row(job: ExportJob, area: MeasuredArea) -> dict[str, object]:
    cells = area.id, _class_of(job, area).title, *_sizes(area, job.details.unit), area.severity or ""
    return {"cells": cells, "action": area.action, "note": area.note, "suggested": area.suggested}


def _sizes(area: MeasuredArea, unit: Unit) -> tuple[str, str]:
    return area_text(area.area_px, area.area_mm2, unit) or "marker", extent_text(area.extent_px, area.extent_mm, unit)


def _class_of(job: ExportJob, area: MeasuredArea) -> DefectClass:
    return next(each for each in job.classes if each.name == area.class_name)
