"""Length and width of one crack."""

from dataclasses import dataclass

import numpy as np

from cracklab.arrays import Array
from cracklab.imaging.photo import Photo
from cracklab.labels.regions import Region
from cracklab.measure.centreline import Branch, centreline
from cracklab.measure.profiles import find_dips, normals, sample_profiles

METHOD_VERSION = 1  # raise it when results change, so that stored measurements are made again
STATION_SPACING_PX = 4
MAX_STATIONS = 2000
MIN_DEPTH_OVER_GRAIN = 1.3  # on bare surface the two are about equal
MAX_WIDTH_QUANTILE = 0.95  # the very widest profiles cross chips and junctions


@dataclass(frozen=True)
class Measurement:
    length_px: float  # of all branches
    mean_width_px: float | None  # None where the photo shows no dark line under the mask
    max_width_px: float | None

    def scaled(self, factor: float) -> list[float | None]:
        """Length, mean width and maximum width in another unit."""
        return [size and size * factor for size in (self.length_px, self.mean_width_px, self.max_width_px)]


def measure(region: Region, photo: Photo) -> Measurement:
    branches = centreline(region)
    length_px = sum(branch.length_px for branch in branches)
    spacing = max(STATION_SPACING_PX, int(length_px / MAX_STATIONS))
    points, across, reach_px = map(
        np.concatenate, zip(*(_stations(branch, spacing) for branch in branches), strict=True)
    )
    dips = find_dips(sample_profiles(photo, points, across, reach_px), reach_px)
    seen = dips.width_px[~np.isnan(dips.width_px)]
    if len(seen) < len(points) / 4 or dips.depth.mean() < MIN_DEPTH_OVER_GRAIN * dips.grain.mean():
        return Measurement(length_px, None, None)
    mean = float(seen.mean())
    return Measurement(length_px, mean, max(mean, float(np.quantile(seen, MAX_WIDTH_QUANTILE))))


def _stations(branch: Branch, spacing: int) -> tuple[Array, Array, Array]:
    count = len(branch.points)
    chosen = slice(min(spacing, count) // 2, None, spacing)
    typical = float(np.median(branch.half_width_px))
    reach_px = 2.5 * np.maximum(branch.half_width_px[chosen], typical) + 6
    return branch.points[chosen], normals(branch.points, 2 + typical)[chosen], reach_px
