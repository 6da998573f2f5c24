"""Changes in words, and in the order in which they matter."""

import math
import re
from collections.abc import Iterable

from cracklab.defects.changes import Change, Kind
from cracklab.defects.inventory import Defect, Inventory
from cracklab.measure.scale import Scale
from cracklab.measure.units import Unit, area_text, length_text, plus_minus
from cracklab.review.area_figures import MeasuredArea
from cracklab.surfaces.layout import Layout

LENGTH_DIGITS = 2  # a crack's tip fades out, so what it has grown by is not known any better


def describe(change: Change, inventory: Inventory, unit: Unit) -> str:
    """What was measured, such as "0.4 ± 0.1 mm wider; 120 mm longer". `inventory` is of its visit, or a later one."""
    scale, defect = scale_of(change, inventory.layout), defect_of(change, inventory)
    longer = f"{_rough_length(change.new_px, scale, unit)} longer" if change.new_px else ""
    match change.kind:
        case Kind.WIDER:
            return "; ".join(filter(None, [_wider_text(change, scale, unit), longer]))
        case Kind.LONGER:
            return longer
        case Kind.LARGER:
            area_mm2 = change.grown_px * scale.mm_per_px**2 if scale else None
            return f"{area_text(round(change.grown_px), area_mm2, unit)} larger"
        case Kind.NEW:
            return _sizes_text(defect, unit)
        case Kind.GONE:
            return f"was {sizes}" if (sizes := _sizes_text(defect, unit)) else ""
        case Kind.NOT_COMPARABLE:
            return change.reason
    compared = f"{_rough_length(change.compared_px, scale, unit)} compared" if change.compared_px else ""
    found = wider_px(change)
    return "; ".join(filter(None, [compared, found and f"width changed by {_width_text(*found, scale, unit)}"]))


def in_order(changes: Iterable[Change], layout: Layout) -> list[Change]:
    """By kind and then by size. Millimetres and pixels cannot be compared, so those with a scale lead."""

    def key(change: Change) -> tuple[int, bool, float, int]:
        (kind, size, number), scale = change.pressing_first, scale_of(change, layout)
        return kind, scale is None, size * (scale.mm_per_px if scale else 1), number

    return sorted(changes, key=key)


def scale_of(change: Change, layout: Layout) -> Scale | None:
    return next((surface.scale for surface in layout.surfaces if surface.id == change.surface_id), None)


def defect_of(change: Change, inventory: Inventory) -> Defect | None:
    """At the change's own visit. If that lacks it, as it was last seen."""
    at: Inventory | None = next((own for own in inventory.visits.values() if change in own.changes), inventory)
    while at and change.number not in at.by_number:
        at = at.earlier
    return at.by_number[change.number] if at else None


def wider_px(change: Change) -> tuple[float, float] | None:
    """With its uncertainty. The opening is the more exact. None for a crack that only a gauge shows to be wider."""
    found = [(change.opening.px, change.opening.uncertainty_px)] if change.opening else []
    if widening := change.widening:
        found.append((widening.now_px - widening.before_px, widening.uncertainty_px))
    return next(((size, spread) for size, spread in found if size > spread or change.kind != Kind.WIDER), None)


def in_unit(size_px: float, uncertainty_px: float, scale: Scale, unit: Unit) -> tuple[float, float]:
    """A change of width with its uncertainty, to which the scale adds its own."""
    per_px = unit.of(scale.mm_per_px) or 0
    return size_px * per_px, math.hypot(uncertainty_px, size_px * (scale.uncertainty or 0)) * per_px


def _wider_text(change: Change, scale: Scale | None, unit: Unit) -> str:
    return f"{_width_text(*found, scale, unit)} wider" if (found := wider_px(change)) else "wider by gauge readings"


def _width_text(size_px: float, uncertainty_px: float, scale: Scale | None, unit: Unit) -> str:
    size, uncertainty = in_unit(size_px, uncertainty_px, scale, unit) if scale else (size_px, uncertainty_px)
    return re.sub(r"^-(?=[0.]+ )", "", plus_minus(size, uncertainty, unit if scale else None))  # no -0.0


def _rough_length(length_px: float, scale: Scale | None, unit: Unit) -> str:
    length = length_px * ((scale and unit.of(scale.mm_per_px)) or 1)
    decimals = min(LENGTH_DIGITS - 1 - math.floor(math.log10(length)), unit.decimals[0] if scale else 0)
    decimals += round(length, decimals) == 0
    return f"{round(length, decimals):,.{max(decimals, 0)}f} {unit if scale else 'px'}"


def _sizes_text(defect: Defect | None, unit: Unit) -> str:
    if not defect:
        return ""
    if isinstance(own := defect.figures, MeasuredArea):
        return area_text(own.area_px, own.area_mm2, unit)
    length = length_text(own.length_px, own.length_mm, unit)
    return ", ".join(f"{size} {word}" for size, word in ((length, "long"), (own.max_width_text(unit), "wide")) if size)
