"""Surfaces and defects in words and colours."""

from collections.abc import Iterable, Sequence

from PySide6.QtGui import QColor

from cracklab.defects.inventory import Defect
from cracklab.measure.scale import PASSED
from cracklab.measure.units import Unit, area_text, length_text
from cracklab.review.figures import MeasuredCrack
from cracklab.surfaces.choices import Choices
from cracklab.surfaces.layout import Surface
from cracklab.wording import counted
from cracklab_app.state.session import Session
from cracklab_app.state.surfaces import Surfaces
from cracklab_app.widgets import theme


def size_text(defect: Defect, unit: Unit) -> str:
    """A crack's largest width, or an area's size."""
    if not isinstance(figures := defect.figures, MeasuredCrack):
        return area_text(figures.area_px, figures.area_mm2, unit) or "Marker"
    if figures.is_gauged:
        return f"G {unit.of(figures.width_mm):,.{figures.counting_width_decimals(unit)}f} {unit}"
    return figures.max_width_text(unit) if figures.pieces else "Box"


def colour_of(defect: Defect, session: Session) -> QColor:
    """That of a crack's width class, or of an area's class."""
    if not isinstance(crack := defect.figures, MeasuredCrack):
        own = (each.colour for each in session.classes if each.name == defect.class_name)
        return QColor(next(own, theme.MODEL))
    return QColor((table := session.details.table).colour(crack.width_class(table)))


def totals_text(defects: Sequence[Defect], unit: Unit) -> str:
    cracks = [each.figures for each in defects if isinstance(each.figures, MeasuredCrack)]
    length = length_text(sum(c.length_px or 0 for c in cracks), sum(c.length_mm or 0 for c in cracks), unit)
    return counted(len(defects), "defect") + f", {length} of cracks" * bool(length)


def surface_text(surface: Surface, totals: str) -> str:
    pictures = counted(len(surface.photos), "photo") + " on a drawing" * bool(surface.drawings)
    scale = surface.scale.describe().replace(PASSED, "") if surface.scale else "No scale"
    empty = "A drawing with no photos yet" if surface.drawings else "No photos at this visit"
    return "\n".join(filter(None, [pictures if surface.photos else empty, scale, totals]))


def what_is_missing(surfaces: Surfaces, photo_ids: Iterable[int]) -> str:
    """So that nobody takes a part of these photos' defects for all of them."""
    if surfaces.problem:
        return f"The surfaces are not up to date: {surfaces.problem}."
    failed = {photo: cause for each in surfaces.inventory.visits.values() for photo, cause in each.failed.items()}
    causes = {
        each.name: failed.get(each.id) or each.error or "it has not been analysed yet"
        for each in filter(None, map(surfaces.session.records.get, photo_ids))
        if each.id in failed or not (each.source or each.verdict)
    }
    if not causes:
        return ""
    name, cause = next(iter(causes.items()))
    return f"The count leaves out {counted(len(causes), 'photo')}. {name}: {cause}."


def picture_text(picture_id: int, choices: Choices) -> str:
    """For a picture on a surface. Most need no remark."""
    for drawing in choices.drawings:
        if drawing.id == picture_id:
            return "Drawing" if drawing.scale else "Drawing, with no scale of its own"
    return "Placed by hand" * any(link.photo_id == picture_id for link in choices.by_hand)
