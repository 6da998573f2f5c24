"""The pixels of a crack between two clicks."""

from cracklab.imaging.pyramid import Photo
from cracklab.labels.shapes import Patch, Position
from cracklab.tracing.fill import fill_path
from cracklab.tracing.path import snap_path


def trace(photo: Photo, start: Position, end: Position) -> list[Patch]:
    return list(fill_path(photo, snap_path(photo, start, end)))
