"""Length, width and orientation of one crack."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo
from cracklab.labels.regions import Region
from cracklab.labels.shapes import Position
from cracklab.labels.sparse import SparseMask
from cracklab.measure.centreline import centreline
from cracklab.measure.marks import NO_MARKS, Marks
from cracklab.measure.profiles import Flaw
from cracklab.measure.scale import Distortion, rectified
from cracklab.measure.widths import Widths, widths_of

METHOD_VERSION = 5  # raise it when results change, so that stored measurements are made again
RESOLUTION_PX, MEASURED_PX = 0.5, 2.0
MEASURED_WITHIN = 0.4  # of the width
GROUPS_PER_DOUBLING = 12
Lengths = tuple[tuple[float, float], ...]  # each width, with the length that has it


class Basis(StrEnum):
    PINNED = "pinned"
    MEASURED = "measured"
    ESTIMATED = "estimated"
    UNRESOLVED = "under the resolution"

    @classmethod
    def of(cls, width_px: float, uncertainty_px: float) -> "Basis":
        if width_px < RESOLUTION_PX:
            return cls.UNRESOLVED
        return cls.MEASURED if width_px >= max(MEASURED_PX, uncertainty_px / MEASURED_WITHIN) else cls.ESTIMATED


class Widest(NamedTuple):
    width_px: float
    uncertainty_px: float  # at 95%
    place: Position
    stretch: float
    basis: Basis

    @property
    def square_on_px(self) -> float:
        return self.width_px * self.stretch


@dataclass(frozen=True)
class Measurement:
    """A stretch is what a square-on view multiplies a size by. It is NaN beyond the surface's horizon."""

    length_px: float  # of all branches
    orientation_deg: float  # 0 is level and 90 upright, counter-clockwise
    length_stretch: float = 1.0
    mean_width_px: float | None = None
    mean_stretch: float = 1.0
    widest: Widest | None = None
    ungauged: Widest | None = None  # the widest of the stretches that no gauge reading speaks for
    flaw: Flaw | None = None  # why it has no width
    lengths_px: Lengths = ()  # of those stretches, in a square-on view
    gauged_lengths_px: Lengths = ()  # by the reading, in millimetres
    marks: Marks = NO_MARKS  # that it was made with

    @property
    def max_width_px(self) -> float | None:
        return self.widest.width_px if self.widest else None


def measure(
    region: Region,
    photo: Photo,
    distortion: Distortion = (),
    marks: Marks = NO_MARKS,
    hollows: Sequence[SparseMask] = (),
) -> Measurement:
    branches = centreline(region)
    length_px = sum(branch.length_px for branch in branches)
    lines = [rectified(distortion, branch.points + 0.5) for branch in branches]
    stretch = sum(float(np.hypot(*np.diff(line, axis=0).T).sum()) for line in lines) / length_px if distortion else 1.0
    widths = widths_of(region, photo, distortion, marks, hollows)
    steps_px = _steps_px(widths, distortion) * length_px / len(widths.line)
    found = Measurement(length_px, orientation_of(np.concatenate(lines)), stretch, marks=marks)
    return with_widths(found, widths, steps_px, np.ones(len(steps_px), bool))


def orientation_of(points: Array) -> float:
    x, y = (points - points.mean(axis=0)).T
    return round(math.degrees(math.atan2(-2 * (x @ y), x @ x - y @ y)) / 2, 1) % 180


def with_widths(found: Measurement, widths: Widths, steps_px: Array, counts: Array) -> Measurement:
    """Of the stations that count. `steps_px` is the length of each in a square-on view."""
    is_gauged, has_width = widths.gauge_mm > 0, (widths.speaker >= 0) & counts
    found = replace(found, gauged_lengths_px=_grouped(widths.gauge_mm, widths.gauge_mm, steps_px, is_gauged & counts))
    if not (widest := _widest(widths, has_width)):
        flaws = widths.flaw[(widths.flaw >= 0) & counts]
        is_rejected = Flaw.REJECTED.code in flaws
        return replace(found, flaw=Flaw.REJECTED if is_rejected else list(Flaw)[np.bincount(flaws, None, 1).argmax()])
    is_read = (widths.flaw < 0) & counts
    is_read = is_read if is_read.any() else widths.speaker[has_width]
    single_px, width_px = widths.single_px[is_read], widths.width_px
    return replace(
        found,
        mean_width_px=min(float(single_px.mean()), widest.width_px),
        mean_stretch=float((single_px * widths.stretch[is_read]).mean() / single_px.astype(float).mean()),
        widest=widest,
        # A reading also answers for the stretches around it that take their width from its own.
        ungauged=(ungauged := _widest(widths, has_width & ~is_gauged & ~is_gauged[widths.speaker])),
        lengths_px=_grouped(
            np.ceil(np.log2(width_px) * GROUPS_PER_DOUBLING),
            width_px.clip(max=ungauged.square_on_px if ungauged else 0),
            steps_px,
            has_width & ~is_gauged & bool(ungauged),
        ),
    )


def combined(parts: Sequence[Measurement]) -> Measurement:
    """Of a crack in several pieces. The gaps add no length, and the maximum is that of the widest piece."""
    if len(parts) == 1:
        return parts[0]
    length_px = sum(part.length_px for part in parts)
    direction = sum(cmath.rect(part.length_px, math.radians(2 * part.orientation_deg)) for part in parts)
    whole = Measurement(
        length_px,
        round(math.degrees(cmath.phase(direction)) / 2, 1) % 180,
        sum(part.length_px * part.length_stretch for part in parts) / length_px,
        widest=_wider([part.widest for part in parts]),
        ungauged=_wider([part.ungauged for part in parts]),
        lengths_px=tuple(sorted(pair for part in parts for pair in part.lengths_px)),
        gauged_lengths_px=tuple(pair for part in parts for pair in part.gauged_lengths_px),
    )
    seen = [(part.length_px, part.mean_width_px, part.mean_stretch) for part in parts if part.mean_width_px]
    if not seen:
        return replace(whole, flaw=max(parts, key=lambda part: part.length_px).flaw)
    lengths, widths, stretches = np.array(seen).T
    mean_px, mean_stretch = np.average(widths, weights=lengths), np.average(stretches, weights=lengths * widths)
    return replace(whole, mean_width_px=float(mean_px), mean_stretch=float(mean_stretch))


def _wider(found: Sequence[Widest | None]) -> Widest | None:
    return max(filter(None, found), key=lambda each: each.square_on_px, default=None)


def _widest(widths: Widths, counts: Array) -> Widest | None:
    if not counts.any():
        return None
    at = widths.speaker[counts][widths.width_px[counts].argmax()]
    x, y = widths.points[at].round(1).tolist()
    width_px, uncertainty_px, stretch = (
        float(v[at]) for v in (widths.single_px, widths.uncertainty_px, widths.stretch)
    )
    basis = Basis.PINNED if widths.is_pinned[at] else Basis.of(width_px, uncertainty_px)
    return Widest(width_px, uncertainty_px, (x, y), stretch, basis)


def _steps_px(widths: Widths, distortion: Distortion) -> Array:
    """What a square-on view makes of a pixel along the crack."""
    if not distortion:
        return np.ones(len(widths.line))
    ahead = widths.points + widths.across[:, ::-1] * (1, -1)
    return np.asarray(np.hypot(*(rectified(distortion, ahead) - rectified(distortion, widths.points)).T))


def _grouped(groups: Array, widths: Array, lengths: Array, counts: Array) -> Lengths:
    """Each group under its largest width, which is the safe side."""
    if not counts.any():
        return ()
    names, group = np.unique(groups[counts], return_inverse=True)
    np.maximum.at(largest := np.zeros(len(names)), group, widths[counts])
    return tuple(zip(largest.tolist(), np.bincount(group, lengths[counts]).round(2).tolist(), strict=True))
