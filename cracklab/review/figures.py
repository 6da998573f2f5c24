"""A photo's cracks with their sizes, as every table, file and report gives them."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np
from msgspec import Struct

from cracklab.labels.boxes import Box, Polygon
from cracklab.labels.shapes import fill_polygons
from cracklab.measure.marks import GaugeReading
from cracklab.measure.measurement import Basis, Lengths, Measurement, combined
from cracklab.measure.profiles import Flaw
from cracklab.measure.scale import Scale
from cracklab.measure.units import Unit, plus_minus, supported_decimals
from cracklab.measure.width_classes import WidthTable
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.findings import Finding
from cracklab.review.judgement import Judgement, judgement_of

BOX_ONLY = "box only"
AREA_SAMPLES = 128  # along a photo's longer side


@dataclass(frozen=True)
class MeasuredCrack(Judgement):
    """A box with no mask has no measurements, and without a scale there are no millimetres."""

    id: str
    box: Box
    score: float
    confirmed: bool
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
    why_no_width: Flaw | None = None
    gauge_readings: tuple[GaugeReading, ...] = ()
    lengths_by_width_mm: Lengths | None = None  # of the stretches that have a width

    @property
    def basis(self) -> Basis | None:
        """As it is shown. Figures that an earlier method approved may be "measured" however uncertain they are."""
        if self.width_basis == Basis.MEASURED and self.max_width_px and self.width_uncertainty_px:
            return Basis.of(self.max_width_px, self.width_uncertainty_px)
        return self.width_basis

    def width_decimals(self, unit: Unit | None) -> int:
        """As many as its uncertainty supports. With no unit, for pixels."""
        return supported_decimals(unit.of(self.width_uncertainty_mm) if unit else self.width_uncertainty_px, unit)

    def counting_width_decimals(self, unit: Unit | None) -> int:
        """Of `width_mm`, which may be a gauge reading."""
        return unit.decimals[1] if unit and self.is_gauged else self.width_decimals(unit)

    def max_width_text(self, unit: Unit) -> str:
        if self.max_width_mm is not None:
            return plus_minus(unit.of(self.max_width_mm) or 0, unit.of(self.width_uncertainty_mm) or 0, unit)
        return "" if self.max_width_px is None else plus_minus(self.max_width_px, self.width_uncertainty_px or 0, None)

    def lengths_by_class_mm(self, table: WidthTable) -> dict[int | None, float]:
        """Under None is the length that has no width. Figures from an earlier method have only the crack's class."""
        if not (self.length_mm and self.lengths_by_width_mm):
            return {self.width_class(table): self.length_mm} if self.length_mm else {}
        lengths = defaultdict[int | None, float](float)
        for width_mm, length_mm in self.lengths_by_width_mm:
            lengths[table.classify(width_mm)] += length_mm
        if (rest_mm := self.length_mm - sum(lengths.values())) > self.length_mm / 1000:
            lengths[None] = rest_mm
        return dict(lengths)

    @property
    def is_gauged(self) -> bool:
        return self.gauge_mm is not None and self.gauge_mm == self.width_mm

    @property
    def is_governed_elsewhere(self) -> bool:
        """Its widest point was gauged, and another stretch counts. Its uncertainty and basis are not that one's."""
        return self.gauge_mm is not None and self.width_mm not in (None, self.gauge_mm, self.max_width_mm)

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
    areas: tuple[MeasuredArea, ...] = ()


def widest_first(crack: MeasuredCrack) -> tuple[bool, float]:
    """A sort key. Millimetres and pixels cannot be compared, so cracks with a scale or a gauge reading lead."""
    width_mm = crack.width_mm or crack.gauge_mm
    return width_mm is None, -(width_mm or crack.max_width_px or 0)


def describe_crack(finding: Finding, scale: Scale | None, *, by_model: bool, with_sizes: bool = True) -> MeasuredCrack:
    """Its sizes are missing until all of its pieces have been measured."""
    is_certain = finding.is_by_engineer or not by_model
    score = 1.0 if is_certain else max((piece.score for piece in finding.pieces), default=0.0)
    gauge_mm = max((reading.width_mm for reading in finding.readings), default=None)
    marked = partial(MeasuredCrack, finding.id, finding.box, score, finding.is_confirmed, gauge_mm)
    marked = partial(marked, pieces=len(finding.pieces), gauge_readings=finding.readings, **judgement_of(finding))
    parts = [piece.measurement for piece in finding.pieces if piece.measurement and with_sizes]
    if not parts or len(parts) < len(finding.pieces):
        return marked(width_mm=None if finding.pieces else gauge_mm)
    found = combined(parts)
    counted_mm = gauge_mm and _counted_mm(found, gauge_mm, scale)
    crack = partial(
        marked,
        length_px=_rounded(found.length_px, 2),
        length_mm=_in_mm(found.length_px * found.length_stretch, scale),
        orientation_deg=_rounded(found.orientation_deg, 1),
        why_no_width=found.flaw,
        lengths_by_width_mm=_lengths_by_width_mm(found, scale) if scale else None,
    )
    if not ((widest := found.widest) and found.mean_width_px):
        return crack(width_mm=counted_mm)
    spread_px = math.hypot(widest.uncertainty_px, widest.width_px * ((scale and scale.uncertainty) or 0))
    return crack(
        mean_width_px=_rounded(found.mean_width_px, 2),
        max_width_px=_rounded(widest.width_px, 2),
        width_uncertainty_px=_rounded(widest.uncertainty_px, 2),
        mean_width_mm=_in_mm(found.mean_width_px * found.mean_stretch, scale),
        max_width_mm=(max_width_mm := _in_mm(widest.square_on_px, scale)),
        width_uncertainty_mm=_in_mm(spread_px * widest.stretch, scale),
        width_basis=widest.basis,
        widest_point=widest.place,
        width_mm=counted_mm if gauge_mm else max_width_mm,
    )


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


def _counted_mm(found: Measurement, gauge_mm: float, scale: Scale | None) -> float | None:
    """The largest reading, or the computed width of a wider stretch that no reading speaks for."""
    if not (found.ungauged and found.widest):
        return gauge_mm
    if not scale:  # pixels can still tell whether the widest stretch was gauged
        return gauge_mm if found.ungauged.square_on_px < found.widest.square_on_px else None
    ungauged_mm = _in_mm(found.ungauged.square_on_px, scale)
    return ungauged_mm and max(gauge_mm, ungauged_mm)


def _lengths_by_width_mm(found: Measurement, scale: Scale) -> Lengths | None:
    pairs = [(_in_mm(width_px, scale), length_px) for width_px, length_px in found.lengths_px]
    in_mm = ((width_mm, _in_mm(length_px, scale)) for width_mm, length_px in (*pairs, *found.gauged_lengths_px))
    return tuple(sorted((width_mm, length_mm) for width_mm, length_mm in in_mm if width_mm and length_mm)) or None


def _in_mm(size_px: float | None, scale: Scale | None) -> float | None:
    return _rounded(size_px * scale.mm_per_px, 4) if scale and size_px is not None else None


@lru_cache(maxsize=8)
def _assessed_area(width: int, height: int, left_out: tuple[Polygon, ...], scale: Scale | None) -> tuple[float, float]:
    """In pixels and in square millimetres, summed over a grid because perspective makes its cells unequal."""
    if not (left_out or (scale and scale.distortion)):
        return width * height, width * height * scale.mm_per_px**2 if scale else 0
    step, hidden = max(width, height) / AREA_SAMPLES, fill_polygons(left_out, width, height)
    xs, ys = (np.linspace(0, side, 2 * math.ceil(side / step) + 1)[1::2] for side in (width, height))
    grid = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
    points = grid[~hidden.values_at(grid.astype(int)).view(bool)]
    area_px = width * height / len(grid) * len(points)
    if 2 * len(points) < len(grid):  # too few of its points remain, as inside an orthophoto's wide border
        area_px = width * height - int(sum(map(np.count_nonzero, hidden.tiles.values())))
    if not scale:
        return area_px, 0
    return area_px, area_px * float(scale.mm2_per_px_at(points if len(points) else grid).mean())


def _rounded(value: float | None, digits: int) -> float | None:
    return None if value is None or math.isnan(value) else round(value, digits)
