"""A photo's areas and point markers with their sizes, as every table, file and report gives them."""

import math
from dataclasses import dataclass, replace

from cracklab.labels.boxes import Box
from cracklab.labels.shapes import Position
from cracklab.measure.footprint import extent, mm2_per_px
from cracklab.measure.scale import Scale
from cracklab.review.findings import Finding
from cracklab.review.judgement import Judgement, judgement_of


@dataclass(frozen=True)
class MeasuredArea(Judgement):
    """A marker has a point and no size. Without a scale there are no millimetres."""

    id: str
    class_name: str  # `AreaClasses` has its title
    box: Box
    score: float
    suggested: bool  # by the model, and nobody has accepted or approved it yet
    point: Position | None = None
    area_px: int | None = None
    area_mm2: float | None = None
    extent_px: tuple[float, float] | None = None  # the long and the short side of the smallest rectangle around it
    extent_mm: tuple[float, float] | None = None

    def judged_as(self, finding: Finding) -> "MeasuredArea":
        return replace(self, **judgement_of(finding))


def describe_area(finding: Finding, scale: Scale | None, *, suggested: bool) -> MeasuredArea:
    score = max(piece.score for piece in finding.pieces) if suggested else 1.0
    area = MeasuredArea(finding.id, finding.class_name, finding.box, score, suggested).judged_as(finding)
    if not (footprints := [piece.footprint for piece in finding.pieces if piece.footprint]):
        return replace(area, point=finding.point or finding.box.centre)
    area_px = sum(piece.area_px for piece in finding.pieces)
    area = replace(area, area_px=area_px, extent_px=_rounded(extent(footprints, None)))
    if not scale or math.isnan((extent_mm := extent(footprints, scale))[0]):
        return area
    return replace(area, area_mm2=round(area_px * mm2_per_px(footprints, scale), 2), extent_mm=_rounded(extent_mm))


def _rounded(sides: tuple[float, float]) -> tuple[float, float]:
    return round(sides[0], 1), round(sides[1], 1)
