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
from cracklab.measure.centreline import Branch, centreline
from cracklab.measure.profiles import fitted_dips, normals
from cracklab.measure.scale import Distortion, rectified

METHOD_VERSION = 2  # raise it when results change, so that stored measurements are made again
STATION_SPACING_PX = 4
MAX_STATIONS = 2000
MEDIAN_STATIONS = 5  # a chip or a pore is shorter than half of this
MAX_WIDTH_QUANTILE = 0.98
RESOLUTION_PX, MEASURED_PX = 0.5, 2.0
LEAST_UNCERTAINTY_PX, LEAST_UNCERTAINTY = 0.15, 0.02


class Basis(StrEnum):
    MEASURED = "measured"
    ESTIMATED = "estimated"
    UNRESOLVED = "under the resolution"


@dataclass(frozen=True)
class Measurement:
    length_px: float  # of all branches
    orientation_deg: float  # 0 is level and 90 upright, counter-clockwise
    mean_width_px: float | None = None  # None where the photo shows no dark line under the mask
    max_width_px: float | None = None
    uncertainty_px: float | None = None  # of the maximum width, at 95%
    widest_x: float | None = None
    widest_y: float | None = None
    # What a square-on view multiplies each size by. NaN beyond the surface's horizon.
    length_stretch: float = 1.0
    mean_stretch: float = 1.0
    max_stretch: float = 1.0

    @property
    def basis(self) -> Basis | None:
        if self.max_width_px is None:
            return None
        if self.max_width_px < RESOLUTION_PX:
            return Basis.UNRESOLVED
        return Basis.ESTIMATED if self.max_width_px < MEASURED_PX else Basis.MEASURED


class Widths(NamedTuple):
    """One value for each station, branch after branch."""

    points: Array  # x, y; whole numbers are pixel corners
    along_px: Array
    width_px: Array  # a running median; NaN where no line shows
    stretch: Array
    single_px: Array  # each station by itself
    uncertainty_px: Array
    is_clear: Array  # of junctions and tips


def measure(region: Region, photo: Photo, distortion: Distortion = ()) -> Measurement:
    branches = centreline(region)
    length_px = sum(branch.length_px for branch in branches)
    lines = [rectified(distortion, branch.points + 0.5) for branch in branches]
    stretch = sum(float(np.hypot(*np.diff(line, axis=0).T).sum()) for line in lines) / length_px if distortion else 1.0
    x, y = ((points := np.concatenate(lines)) - points.mean(axis=0)).T
    orientation = round(math.degrees(math.atan2(-2 * (x @ y), x @ x - y @ y)) / 2, 1) % 180
    widths = widths_along(branches, photo, distortion)
    seen = ~np.isnan(widths.single_px)
    if not seen.any():
        return Measurement(length_px, orientation, length_stretch=stretch)
    counted = np.flatnonzero(seen & widths.is_clear if (seen & widths.is_clear).any() else seen)
    mean_px, square_on = float(widths.single_px[counted].mean()), widths.width_px * widths.stretch
    widest = counted[square_on[counted].argsort()[round(MAX_WIDTH_QUANTILE * (len(counted) - 1))]]
    return Measurement(
        length_px,
        orientation,
        mean_px,
        max(mean_px, float(widths.width_px[widest])),
        float(widths.uncertainty_px[widest]),
        round(float(widths.points[widest, 0]), 1),
        round(float(widths.points[widest, 1]), 1),
        stretch,
        float((widths.single_px * widths.stretch)[counted].mean()) / mean_px if distortion else 1.0,
        float(widths.stretch[widest]),
    )


def combined(parts: Sequence[Measurement]) -> Measurement:
    """Of a crack in several pieces. The gaps add no length, and the maximum is that of the widest piece."""
    if len(parts) == 1:
        return parts[0]
    length_px = sum(part.length_px for part in parts)
    direction = sum(cmath.rect(part.length_px, math.radians(2 * part.orientation_deg)) for part in parts)
    whole = replace(
        max(parts, key=lambda part: (part.max_width_px or 0) * part.max_stretch),
        length_px=length_px,
        orientation_deg=round(math.degrees(cmath.phase(direction)) / 2, 1) % 180,
        length_stretch=sum(part.length_px * part.length_stretch for part in parts) / length_px,
    )
    seen = [(part.length_px, part.mean_width_px, part.mean_stretch) for part in parts if part.mean_width_px]
    if not seen:
        return whole
    lengths, widths, stretches = np.array(seen).T
    mean_px, mean_stretch = np.average(widths, weights=lengths), np.average(stretches, weights=lengths * widths)
    return replace(whole, mean_width_px=float(mean_px), mean_stretch=float(mean_stretch))


def widths_along(branches: list[Branch], photo: Photo, distortion: Distortion = ()) -> Widths:
    spacing = max(STATION_SPACING_PX, sum(len(branch.points) for branch in branches) // MAX_STATIONS)
    stations = [_stations(branch, spacing) for branch in branches]
    points, across, reach_px, is_clear = map(np.concatenate, zip(*stations, strict=True))
    dips = fitted_dips(photo, points, across, reach_px)
    single_px = dips.width_px

    counts = [len(own[0]) for own in stations]
    ends = np.repeat(np.cumsum(counts), counts)[:, None]
    around = np.arange(len(points))[:, None] + np.arange(MEDIAN_STATIONS) - MEDIAN_STATIONS // 2
    around = around.clip(ends - np.repeat(counts, counts)[:, None], ends - 1)
    width_px = np.sort(np.nan_to_num(single_px)[around], axis=1)[:, MEDIAN_STATIONS // 2]
    width_px = np.where(np.isnan(single_px), np.nan, width_px)
    systematic = np.hypot(dips.bias[around].mean(axis=1), LEAST_UNCERTAINTY) * width_px
    uncertainty_px = np.hypot(np.hypot(systematic, LEAST_UNCERTAINTY_PX), 2 * dips.noise_px[around].mean(axis=1))
    along_px = np.cumsum(np.hypot(*np.diff(points, axis=0, prepend=points[:1]).T).clip(max=1.5 * spacing))
    stretch = _stretch_across(distortion, points + 0.5, across)
    return Widths(points + 0.5, along_px, width_px, stretch, single_px, uncertainty_px, is_clear)


def _stations(branch: Branch, spacing: int) -> tuple[Array, Array, Array, Array]:
    count = len(branch.points)
    chosen = np.arange(min(spacing, count) // 2, count, spacing)
    typical = float(np.sort(branch.half_width_px)[count // 2])
    reach_px = 2.5 * np.maximum(branch.half_width_px[chosen], typical) + 6
    first, last = ((reach_px if fork else typical) for fork in branch.forks)
    is_clear = (chosen >= first) & (count - 1 - chosen >= last)
    return branch.points[chosen], normals(branch.points, 2 + typical)[chosen], reach_px, is_clear


def _stretch_across(distortion: Distortion, points: Array, across: Array) -> Array:
    """In a square-on view, the normal is no longer normal to the crack: a width is an area over a length."""
    if not distortion:
        return np.ones(len(points))
    here = rectified(distortion, points)
    normal, along = (rectified(distortion, points + step) - here for step in (across, across[:, ::-1] * (1, -1)))
    area = np.abs(normal[:, 0] * along[:, 1] - normal[:, 1] * along[:, 0])
    return np.asarray(area / np.maximum(np.hypot(*along.T), 1e-9))
