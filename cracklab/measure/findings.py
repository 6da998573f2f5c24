"""A photo's cracks with their sizes, as every table, file and report gives them."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from cracklab.arrays import Array
from cracklab.labels.boxes import Box, Detection
from cracklab.labels.identity import Crack
from cracklab.labels.regions import Region
from cracklab.labels.review import Review
from cracklab.labels.sparse import SparseMask
from cracklab.measure.measurement import Basis, Measurement
from cracklab.measure.scale import Scale
from cracklab.measure.width_classes import WidthTable

Measurements = Mapping[Region, Measurement]
AREA_SAMPLES = 128  # along a photo's longer side


@dataclass(frozen=True)
class MeasuredCrack:
    """A box with no mask has no measurements, and without a scale there are no millimetres."""

    id: str
    box: Box
    score: float
    confirmed: bool
    note: str
    gauge_mm: float | None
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

    @property
    def width_mm(self) -> float | None:
        """The width that counts: a gauge reading before a computed one."""
        return self.gauge_mm or self.max_width_mm

    def width_class(self, table: WidthTable) -> int | None:
        return None if self.width_mm is None else table.classify(self.width_mm)

    def is_borderline(self, table: WidthTable) -> bool:
        if self.gauge_mm or self.max_width_mm is None:
            return False
        return table.straddles(self.max_width_mm, self.width_uncertainty_mm or 0)


@dataclass(frozen=True)
class Totals:
    """Over the part of the photo that is not left out. The spacing is that area over the length."""

    length_px: float
    spacing_px: float | None
    length_mm: float | None
    spacing_mm: float | None
    density_m_per_m2: float | None


@dataclass(frozen=True)
class Analysis:
    width: int
    height: int
    scale: Scale | None
    model: str
    flaws: tuple[str, ...]
    cracks: list[MeasuredCrack]
    totals: Totals
    detections: list[Detection]
    sparse_mask: SparseMask = field(repr=False)

    @property
    def mm_per_px(self) -> float | None:
        return self.scale.mm_per_px if self.scale else None

    @property
    def mask(self) -> Array:
        """Boolean, (height, width)."""
        return self.sparse_mask.to_dense().view(bool)


def describe(review: Review, measurements: Measurements, scale: Scale | None, flaws: tuple[str, ...]) -> Analysis:
    cracks = [describe_crack(crack, review, measurements, scale) for crack in review.cracks.values()]
    return Analysis(
        review.bounds.width,
        review.bounds.height,
        scale,
        review.prediction.source,
        flaws,
        cracks,
        add_up(cracks, review, scale),
        [detection for detection in review.prediction.detections if not review.is_left_out(detection.box)],
        review.mask.copy(),
    )


def describe_crack(crack: Crack, review: Review, measurements: Measurements, scale: Scale | None) -> MeasuredCrack:
    marked = crack.id, crack.box, review.score(crack), crack.tag.confirmed, crack.tag.note, crack.tag.gauge_mm
    if not (found := measurements.get(crack.region) if crack.region else None):
        return MeasuredCrack(*marked)

    def in_mm(size_px: float | None, stretch: float) -> float | None:
        return _rounded(size_px * stretch * scale.mm_per_px, 4) if scale and size_px is not None else None

    spread_px = found.uncertainty_px
    if spread_px and found.max_width_px and scale and scale.uncertainty:
        spread_px = math.hypot(spread_px, found.max_width_px * scale.uncertainty)
    return MeasuredCrack(
        *marked,
        length_px=_rounded(found.length_px, 2),
        mean_width_px=_rounded(found.mean_width_px, 2),
        max_width_px=_rounded(found.max_width_px, 2),
        width_uncertainty_px=_rounded(found.uncertainty_px, 2),
        length_mm=in_mm(found.length_px, found.length_stretch),
        mean_width_mm=in_mm(found.mean_width_px, found.mean_stretch),
        max_width_mm=in_mm(found.max_width_px, found.max_stretch),
        width_uncertainty_mm=in_mm(spread_px, found.max_stretch),
        width_basis=found.basis,
        orientation_deg=_rounded(found.orientation_deg, 1),
        widest_point=None if found.widest_x is None or found.widest_y is None else (found.widest_x, found.widest_y),
    )


def add_up(cracks: list[MeasuredCrack], review: Review, scale: Scale | None) -> Totals:
    length_px, length_mm = (sum(getattr(crack, size) or 0 for crack in cracks) for size in ("length_px", "length_mm"))
    area_px, area_mm2 = _assessed_area(review, scale)
    return Totals(
        round(length_px, 1),
        _rounded(area_px / length_px, 1) if length_px else None,
        round(length_mm, 1) if scale else None,
        _rounded(area_mm2 / length_mm, 1) if length_mm else None,
        _rounded(1000 * length_mm / area_mm2, 3) if area_mm2 else None,
    )


def _assessed_area(review: Review, scale: Scale | None) -> tuple[float, float]:
    """In pixels and in square millimetres, summed over a grid because perspective makes its cells unequal."""
    width, height = review.bounds.width, review.bounds.height
    if not (review.left_out.tiles or (scale and scale.distortion)):
        return width * height, width * height * scale.mm_per_px**2 if scale else 0
    step = max(width, height) / AREA_SAMPLES
    xs, ys = (np.linspace(0, side, 2 * math.ceil(side / step) + 1)[1::2] for side in (width, height))
    points = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
    cell_px = width * height / len(points)
    points = points[~review.left_out.values_at(points.astype(int)).view(bool)]
    if not (scale and len(points)):
        return cell_px * len(points), 0
    right, below = (scale.to_mm(points + offset) - scale.to_mm(points) for offset in ((1, 0), (0, 1)))
    return cell_px * len(points), cell_px * float(np.abs(right[:, 0] * below[:, 1] - right[:, 1] * below[:, 0]).sum())


def _rounded(value: float | None, digits: int) -> float | None:
    return None if value is None or math.isnan(value) else round(value, digits)
