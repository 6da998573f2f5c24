"""A visit's defects as the rows of a table, and the ways to pick among them."""

from collections.abc import Callable, Mapping
from typing import Any

from cracklab.defects.inventory import Defect
from cracklab.imaging.discovery import natural_key
from cracklab.measure.units import length_text
from cracklab.review.figures import MeasuredCrack
from cracklab.review.judgement import Severity, Urgency
from cracklab_app.report.table import Row
from cracklab_app.state.reporting import Reporting
from cracklab_app.surfaces.texts import colour_of, size_text

COLUMNS = {
    "Defect": 7.6,
    "Class": 7,
    "Element": 10,
    "Length": 8.2,
    "Width or area": 12,
    "Severity": 8,
    "Likely cause": 12,
    "Action": 13,
    "Urgency": 14.5,
    "Leads": 5.5,
}
CLASS, ELEMENT = 1, 2
FILTERS: dict[str, Callable[[Mapping[str, Any]], object]] = {
    "Judged or not": lambda said: True,
    "With no severity": lambda said: not said["severity"],
    "With no action": lambda said: not said["action"],
    "With an action and no urgency": lambda said: said["action"] and not said["urgency"],
    "Severe": lambda said: said["severity"] == Severity.SEVERE,
    "With a note": lambda said: said["note"],
    "Leading the report": lambda said: said["leads"],
}
_RANKS: dict[object, int] = {e: rank for own in (reversed(Severity), Urgency) for rank, e in enumerate(own)}


def is_suggested(defect: Defect) -> bool:
    return not isinstance(defect.figures, MeasuredCrack) and defect.figures.suggested


def measured_row(reporting: Reporting, defect: Defect) -> Row:
    """The columns that no judgement changes. The largest sort first, and pixels after millimetres."""
    session, own = reporting.session, defect.figures
    unit, element = session.details.unit, reporting.photos[defect.seen_in[0].photo_id].element
    known = (each.title for each in session.classes if each.name == defect.class_name)
    title = next(known, defect.class_name) + "?" * is_suggested(defect)
    if isinstance(own, MeasuredCrack):
        length = length_text(own.length_px, own.length_mm, unit)
        sizes = _largest_first(0, own.length_mm, own.length_px), _largest_first(0, own.width_mm, own.max_width_px)
    else:
        length, sizes = "", (None, _largest_first(1, own.area_mm2, own.area_px))
    cells = defect.id, title[:1].upper() + title[1:], element, length, size_text(defect, unit)
    values = defect.number, title.casefold(), natural_key(element), *sizes
    return Row(defect.id, cells, values, colour_of(defect, session).name())


def judged_row(row: Row, said: Mapping[str, Any]) -> Row:
    severity, cause, action, urgency = (said[name] for name in ("severity", "cause", "action", "urgency"))
    cells = (severity or "").capitalize(), cause, action, (urgency or "").capitalize(), "★" * said["leads"]
    words = cause.casefold() or None, action.casefold() or None
    values = _RANKS.get(severity), *words, _RANKS.get(urgency), not said["leads"]
    name = row.cells[0] + " *" * bool(said["note"])
    return Row(row.item, (name, *row.cells[1:], *cells), (*row.values, *values), row.colour)


def _largest_first(kind: int, real: float | None, pixels: float | None) -> tuple[int, bool, float] | None:
    return (kind, not real, -size) if (size := real or pixels) else None
