"""The edits that look at the photo: tracing a crack, and joining cracks along the line between them."""

from collections.abc import Sequence

from scipy.spatial import KDTree

from cracklab.imaging.photo import Photo
from cracklab.labels.regions import Region
from cracklab.labels.review import Correction, Review
from cracklab.labels.shapes import Position
from cracklab.tracing.fill import fill_path
from cracklab.tracing.path import snap_path

MAX_POINTS = 3000


def trace(review: Review, photo: Photo, start: Position, end: Position) -> None:
    for patch in fill_path(photo, snap_path(photo, start, end)):
        review.correct(patch, Correction.CRACK)


def join(review: Review, photo: Photo, regions: Sequence[Region]) -> None:
    """Trace the shortest gaps that make one crack of them all."""
    apart = [points[:: len(points) // MAX_POINTS + 1] for points in (region.points() for region in regions)]
    newest = apart.pop()
    gaps: list[tuple[float, Position, Position]] = [(float("inf"), (0, 0), (0, 0))] * len(apart)
    while apart:
        tree = KDTree(newest)
        for index, points in enumerate(apart):
            distances, nearest = tree.query(points)
            best = distances.argmin()
            gaps[index] = min(gaps[index], (distances[best], tuple(newest[nearest[best]]), tuple(points[best])))
        index = gaps.index(min(gaps))
        trace(review, photo, *gaps.pop(index)[1:])
        newest = apart.pop(index)
