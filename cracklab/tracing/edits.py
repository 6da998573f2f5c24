"""The pixels of a traced crack, and of the bridges that join cracks."""

from collections.abc import Sequence

from scipy.spatial import KDTree

from cracklab.imaging.pyramid import Photo
from cracklab.labels.regions import Region
from cracklab.labels.shapes import Patch, Position
from cracklab.tracing.fill import fill_path
from cracklab.tracing.path import snap_path

MAX_POINTS = 3000


def trace(photo: Photo, start: Position, end: Position) -> list[Patch]:
    return list(fill_path(photo, snap_path(photo, start, end)))


def bridges(photo: Photo, regions: Sequence[Region]) -> list[Patch]:
    """Trace the shortest gaps that make one crack of them all."""
    apart = [points[:: len(points) // MAX_POINTS + 1] for points in (region.points() for region in regions)]
    newest, patches = apart.pop(), []
    gaps: list[tuple[float, Position, Position]] = [(float("inf"), (0, 0), (0, 0))] * len(apart)
    while apart:
        tree = KDTree(newest)
        for index, points in enumerate(apart):
            distances, nearest = tree.query(points)
            best = distances.argmin()
            gaps[index] = min(gaps[index], (distances[best], tuple(newest[nearest[best]]), tuple(points[best])))
        index = gaps.index(min(gaps))
        patches += trace(photo, *gaps.pop(index)[1:])
        newest = apart.pop(index)
    return patches
