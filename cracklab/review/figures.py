"""A photo's cracks with their sizes, as every table, file and report gives them."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from msgspec import Struct

from cracklab.labels.boxes import Box, Polygon
from cracklab.labels.shapes import fill_polygons
from cracklab.measure.measurement import Basis, combined
from cracklab.measure.scale import Scale
from cracklab.measure.width_classes import WidthTable
from cracklab.review.findings import Finding

BOX_ONLY = "box only"
AREA_SAMPLES = 128  # along a photo's longer side
# A computed maximum that has grown by more than this since a gauge reading is on a part that was not gauged.
GROWTH_SHARE, GROWTH_PX = 0.1, 0.3


@dataclass(frozen=True)
class MeasuredCrack:
    """A box with no mask has no measurements, and without a scale there are no millimetres."""

    id: str
    box: Box
    score: float
    confirmed: bool
    note: str
    gauge_mm: float | None  # the largest reading
    length_px: float | None = None
    mean_width_px: float | None = None
    max_width_px: float | None = None
    width_uncertainty_px: float | None = None
    length_mm: float | None = None
    mean_width_mm: float | None = None
    max_width_mm: float | None = None
    width_uncertainty_mm: float | None = None
    width_basis: Basis | None = None
    orientation_deg: float | None = None
    widest_point: tuple[float, float] | None = None
    width_mm: float | None = None  # the width that counts: a gauge reading where it was read, else the computed one
    pieces: int = 0  # 0 for a box with no mask

    @property
    def is_gauged(self) -> bool:
        return self.gauge_mm is not None and self.gauge_mm == self.width_mm

    def width_class(self, table: WidthTable) -> int | None:
        return None if self.width_mm is None else table.classify(self.width_mm)

    def is_borderline(self, table: WidthTable) -> bool:
        if self.is_gauged or self.width_mm is None:
            return False
        return table.straddles(self.width_mm, self.width_uncertainty_mm or 0)


@dataclass(frozen=True)
class Totals:
    """Over the part of the photo that is not left out. The spacing is that area over the length."""

    length_px: float
    spacing_px: float | None
    length_mm: float | None
    spacing_mm: float | None
    density_m_per_m2: float | None
    cracks: int
    boxes: int  # with no mask. They may mark anything, so they count in no other total


class Figures(Struct, frozen=True):
    cracks: tuple[MeasuredCrack, ...]
    totals: Totals


def widest_first(crack: MeasuredCrack) -> tuple[bool, float]:
    """A sort key. Millimetres and pixels cannot be compared, so cracks with a scale or a gauge reading lead."""
    width_mm = crack.width_mm or crack.gauge_mm
    return width_mm is None, -(width_mm or crack.max_width_px or 0)


def describe_crack(finding: Finding, scale: Scale | None, *, by_model: bool, with_sizes: bool = True) -> MeasuredCrack:
    """Its sizes are missing until all of its pieces have been measured."""
    is_certain = finding.is_by_engineer or not by_model
    score = 1.0 if is_certain else max((piece.score for piece in finding.pieces), default=0.0)
    gauge_mm = max((reading.width_mm for reading in finding.readings), default=None)
    marked = finding.id, finding.box, score, finding.is_confirmed, finding.note, gauge_mm
    parts = [piece.measurement for piece in finding.pieces if piece.measurement and with_sizes]
    if not parts or len(parts) < len(finding.pieces):
        return MeasuredCrack(*marked, width_mm=None if finding.pieces else gauge_mm, pieces=len(finding.pieces))
    found = combined(parts)

    def in_mm(size_px: float | None, stretch: float) -> float | None:
        return _rounded(size_px * stretch * scale.mm_per_px, 4) if scale and size_px is not None else None

    spread_px = found.uncertainty_px
    if spread_px and found.max_width_px and scale and scale.uncertainty:
        spread_px = math.hypot(spread_px, found.max_width_px * scale.uncertainty)
    crack = MeasuredCrack(
        *marked,
        length_px=_rounded(found.length_px, 2),
        mean_width_px=_rounded(found.mean_width_px, 2),
        max_width_px=_rounded(found.max_width_px, 2),
        width_uncertainty_px=_rounded(found.uncertainty_px, 2),
        length_mm=in_mm(found.length_px, found.length_stretch),
        mean_width_mm=in_mm(found.mean_width_px, found.mean_stretch),
        max_width_mm=(max_width_mm := in_mm(found.max_width_px, found.max_stretch)),
        width_uncertainty_mm=in_mm(spread_px, found.max_stretch),
        width_basis=found.basis,
        orientation_deg=_rounded(found.orientation_deg, 1),
        widest_point=None if found.widest_x is None or found.widest_y is None else (found.widest_x, found.widest_y),
        width_mm=gauge_mm or max_width_mm,
        pieces=len(parts),
    )
    if gauge_mm and (ungauged_px := _ungauged_px(finding)):
        ungauged_mm = in_mm(ungauged_px, found.max_stretch)
        return replace(crack, width_mm=ungauged_mm and max(gauge_mm, ungauged_mm))
    return crack


def add_up(
    cracks: Iterable[MeasuredCrack], size: tuple[int, int] | None, left_out: tuple[Polygon, ...], scale: Scale | None
) -> Totals:
    cracks = list(cracks)
    length_px, length_mm = sum(c.length_px or 0 for c in cracks), sum(c.length_mm or 0 for c in cracks)
    area_px, area_mm2 = _assessed_area(*size, left_out, scale) if size else (0, 0)
    boxes = sum(not crack.pieces for crack in cracks)
    return Totals(
        round(length_px, 1),
        _rounded(area_px / length_px, 1) if length_px else None,
        round(length_mm, 1) if scale else None,
        _rounded(area_mm2 / length_mm, 1) if length_mm else None,
        _rounded(1000 * length_mm / area_mm2, 3) if area_mm2 else None,
        len(cracks) - boxes,
        boxes,
    )


def _ungauged_px(finding: Finding) -> float:
    """The computed width of the widest part that no reading speaks for."""
    gauged_px, computed_px = max(reading.computed_px for reading in finding.readings), finding.computed_px
    has_grown = computed_px > gauged_px * (1 + GROWTH_SHARE) + GROWTH_PX
    return computed_px if has_grown else min(finding.ungauged_px, computed_px)


@lru_cache(maxsize=8)
def _assessed_area(width: int, height: int, left_out: tuple[Polygon, ...], scale: Scale | None) -> tuple[float, float]:
    """In pixels and in square millimetres, summed over a grid because perspective makes its cells unequal."""
    if not (left_out or (scale and scale.distortion)):
        return width * height, width * height * scale.mm_per_px**2 if scale else 0
    step = max(width, height) / AREA_SAMPLES
    xs, ys = (np.linspace(0, side, 2 * math.ceil(side / step) + 1)[1::2] for side in (width, height))
    points = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
    cell_px = width * height / len(points)
    points = points[~fill_polygons(left_out, width, height).values_at(points.astype(int)).view(bool)]
    if not (scale and len(points)):
        return cell_px * len(points), 0
    right, below = (scale.to_mm(points + offset) - scale.to_mm(points) for offset in ((1, 0), (0, 1)))
    return cell_px * len(points), cell_px * float(np.abs(right[:, 0] * below[:, 1] - right[:, 1] * below[:, 0]).sum())


def _rounded(value: float | None, digits: int) -> float | None:
    return None if value is None or math.isnan(value) else round(value, digits)
