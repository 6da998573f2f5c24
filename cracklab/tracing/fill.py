"""Which pixels a trace, or a brush for dark pixels, takes."""

from collections.abc import Iterator

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo
from cracklab.labels.boxes import Box
from cracklab.labels.shapes import Patch
from cracklab.measure.centreline import Branch
from cracklab.measure.profiles import read_profiles
from cracklab.measure.stations import Stations, normals

LIKELY_WIDTH_PX, WIDEST_PX = 10, 90
NEARBY_STATIONS, LEAST_SHARE = 81, 0.25  # of them have to show a crack
CHIP_STATIONS, PINCHED_SHARE = 41, 0.6
PIECE_PX = 200
MIN_DARK_DEPTH = 8  # grey levels
MIN_DARK_SPAN_PX = 6


def fill_path(photo: Photo, path: Array) -> Iterator[Patch]:
    """The crack along `path`, between its edges at half depth. Where no crack shows, only the path is filled."""
    offsets, radii = _edges(photo, path)
    centres = path + normals(path.astype(float), 5) * offsets[:, None]
    for first in range(0, len(path), PIECE_PX):
        piece = slice(first, first + PIECE_PX + 1)
        box = Box.around_pixels(np.concatenate([centres[piece], path[piece]])).grown(int(radii[piece].max()) + 2)
        drawn = np.zeros((box.height, box.width), np.uint8)
        cv2.polylines(drawn, [(path[piece] - box[:2]).astype(np.int32)], False, (1,))
        for centre, on_path, radius in zip(centres[piece] - box[:2], path[piece] - box[:2], radii[piece], strict=True):
            middle = centre.round().astype(int).tolist()
            cv2.line(drawn, on_path.tolist(), middle, (1,))
            cv2.circle(drawn, middle, max(0, int(radius - 0.25)), (1,), cv2.FILLED)
        yield Patch(box.x0, box.y0, drawn.view(bool))


def dark_pixels(photo: Photo, patch: Patch, diameter_px: int) -> Patch:
    """The part of a brush's patch that is a dark line narrower than the brush. On plain surface, nothing."""
    size = max(9, min(diameter_px, 81)) | 1
    inside = patch.box.clipped(Box(0, 0, photo.width, photo.height))
    if inside.is_empty:
        return patch
    window = inside.grown(size).clipped(Box(0, 0, photo.width, photo.height))
    grey = cv2.GaussianBlur(photo.read_grey(*window), (0, 0), 0.7)
    depth = cv2.subtract(_surface(grey, size), grey)
    grain = float(cv2.absdiff(grey, cv2.medianBlur(grey, 5))[::2, ::2].mean())
    deepest = cv2.dilate(depth, np.ones((size // 2 | 1,) * 2, np.uint8))
    dark = (depth >= max(MIN_DARK_DEPTH, 6 * grain)) & (depth >= deepest // 2)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(dark.view(np.uint8))
    dark &= (stats[:, 2:4].max(axis=1) >= max(MIN_DARK_SPAN_PX, size // 2))[labels]
    under = patch.where[inside.shifted(-patch.x0, -patch.y0).slices]
    return Patch(inside.x0, inside.y0, under & dark[inside.shifted(-window.x0, -window.y0).slices])


def _surface(grey: Array, size: int) -> Array:
    """A wide median, taken on a small copy."""
    small = cv2.resize(grey, [max(1, side * 5 // size) for side in grey.shape[::-1]], interpolation=cv2.INTER_AREA)
    return cv2.resize(cv2.medianBlur(small, 7), grey.shape[::-1])


def _edges(photo: Photo, path: Array) -> list[Array]:
    """For each point, how far across the crack's middle lies, and half of its width. Short lapses are bridged."""
    stations = Stations.along([Branch(path.astype(float), np.full(len(path), LIKELY_WIDTH_PX / 2))])
    found = read_profiles(photo, stations, WIDEST_PX)
    is_crack = (found.flaw < 0) & (np.abs(found.centre_px) < found.span_px / 2 + 1.5)
    if not is_crack.any():
        return [np.zeros(len(path))] * 2
    # Where a wide crack is chipped, the profile finds only a thin line along one of its edges.
    span_px = stations.median(found.span_px * is_crack).astype(np.float32)[:, None]
    around_px = cv2.morphologyEx(span_px, cv2.MORPH_CLOSE, np.ones((CHIP_STATIONS, 1), np.uint8), borderValue=(0,))
    is_crack &= found.span_px > PINCHED_SHARE * around_px.ravel()
    steps = np.cumsum(np.hypot(*np.diff(path, axis=0, prepend=path[:1]).T))
    places = (np.arange(len(stations)) + 0.5) * steps[-1] / len(stations)
    is_filled = cv2.blur(is_crack.astype(np.float32)[:, None], (1, NEARBY_STATIONS)).ravel() >= LEAST_SHARE
    bridged = (np.interp(places, places[is_crack], each[is_crack]) for each in (found.centre_px, found.span_px / 2))
    return [np.interp(steps, places, stations.median(each * is_filled)) for each in bridged]
