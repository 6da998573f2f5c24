"""Scales that a photo brings with it."""

import math
from dataclasses import replace
from pathlib import Path

import numpy as np

from cracklab.errors import PhotoError
from cracklab.imaging.camera_data import read_camera_data
from cracklab.imaging.georeference import Georeference, read_georeference
from cracklab.imaging.photo import read_header
from cracklab.imaging.pyramid import Photo
from cracklab.labels.boxes import Polygon
from cracklab.measure.scale import Scale
from cracklab.measure.target import find_target

DISTANCE_UNCERTAINTY = 0.03
HAND_HELD_TILT = math.radians(10)


def find_scale(path: Path, photo: Photo) -> tuple[Scale | None, tuple[Polygon, ...]]:
    """From its georeference or a printed target, since nothing else is safe to use unasked.

    With the areas in which no surface shows: under the target, and in the photo's gaps.
    """
    gaps = photo.gaps.outlines() if photo.gaps else ()
    if (place := read_georeference(path)) and place.crs:
        return _map_scale(place, photo.width, photo.height), gaps
    found = find_target(photo)
    return (found[0], (found[1], *gaps)) if found else (None, gaps)


def camera_scale(path: Path, distance_mm: float | None) -> Scale:
    """At the given distance, or else the rangefinder's."""
    camera, source = read_camera_data(path), "typed distance" if distance_mm else "rangefinder"
    focal_px, focal_uncertainty = camera.focal_px()
    if not (distance_mm := distance_mm or camera.rangefinder_mm):
        raise PhotoError("it holds no rangefinder reading, so type the distance")
    # A tilt shortens the surface, and puts the picture's edges nearer and farther: the more so, the wider the lens.
    by_tilt = 1 / math.cos(HAND_HELD_TILT) - 1 + math.tan(HAND_HELD_TILT) * max(camera.size) / focal_px
    uncertainty = math.hypot(focal_uncertainty, DISTANCE_UNCERTAINTY, by_tilt)
    return Scale(distance_mm / focal_px, f"camera and {source}", uncertainty)


def world_file_scale(path: Path, mm_per_unit: float) -> Scale:
    if not (place := read_georeference(path)):
        raise PhotoError("it has neither a world file nor a georeference of its own")
    return _map_scale(
        place if place.crs else replace(place, metres_per_unit=mm_per_unit / 1000), *read_header(path).size
    )


def _map_scale(place: Georeference, width: int, height: int) -> Scale:
    pixels = np.array([(0, 0), (100, 0), (100, 100), (0, 100)]) + np.array([width, height]) / 2
    ground_mm = 1000 * place.ground_metres(pixels)
    scale = Scale.from_points(pixels, ground_mm - ground_mm[0], "georeference", None)
    stretch = np.reshape(scale.distortion, (3, 3))[:2, :2]
    if np.allclose(stretch, np.eye(2), atol=1e-3):
        return replace(scale, distortion=())
    (across, down) = stretch.tolist()
    return replace(scale, distortion=(*across, 0, *down, 0, 0, 0, 1))
