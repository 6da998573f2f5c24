"""Which dark line is the crack: its centre and rough width, found in the photo. A mask only says where to look."""

import math
from functools import cache

import numpy as np

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo
from cracklab.measure.stations import Stations

# In pixels of the level that is searched.
_OFFSETS = np.arange(-14, 15)
_CENTRES = np.arange(-8, 9)
FINEST_WIDTHS, WIDTHS = (2.0, 2.8, 4.0, 5.7), (4.0, 5.7)
MASK_SLIP_PX = 5.0  # how far beside its crack a mask may lie
THIN_PREFERENCE = 0.5  # a stain has to be much darker than the hairline in it to be taken for the crack


def find_dips(photo: Photo, stations: Stations, widest_px: float) -> tuple[Array, Array]:
    """For each station, how far across the dark line's centre lies, and its rough width."""
    levels = math.ceil(math.log2(max(widest_px, 1.5 * stations.mask_px.max()) / WIDTHS[-1])) + 1
    found = zip(*(_at_level(photo, stations, level) for level in range(levels)), strict=True)
    contrast, centre_px, width_px = (np.concatenate(each, axis=-1) for each in found)
    best = (contrast * width_px**-THIN_PREFERENCE).argmax(axis=1)
    return centre_px[np.arange(len(stations)), best], width_px[best]


def _at_level(photo: Photo, stations: Stations, level: int) -> tuple[Array, Array, Array]:
    """For each of the level's widths, the best contrast that lasts for a stretch, and where it lies.

    The stretch grows with the width, so a hole or a blot does not pass for a wide crack.
    """
    zoom, widths = 1 << level, WIDTHS if level else FINEST_WIDTHS
    position = np.arange(len(stations)) - stations.first
    own = stations[is_own := position % zoom == 0] if level else stations
    grey = own.grey_across(photo, _OFFSETS * zoom, zoom, level)
    left, right = ((grey @ side).reshape(len(own), len(widths), -1) for side in _filters(widths))
    width_px = np.array(widths) * zoom
    slip_px = (MASK_SLIP_PX + np.maximum(own.mask_px[:, None], width_px) / 4).astype(np.float32)[..., None]
    contrast = np.minimum(left, right) / (1 + np.square(np.square((_CENTRES * zoom).astype(np.float32) / slip_px)) / 2)
    lasting, centre_px = own.median(contrast.max(axis=2)), _CENTRES[contrast.argmax(axis=2)] * zoom
    shared = np.cumsum(is_own) - 1 if level else slice(None)
    return lasting[shared], centre_px[shared], width_px


@cache
def _filters(widths: tuple[float, ...]) -> list[Array]:
    """How much lighter the left side is than the middle, and the right side: (offsets, widths x centres) each."""
    offsets, width = _OFFSETS[:, None, None] - _CENTRES, np.array(widths)[:, None]

    def mean(start: Array, end: Array) -> Array:
        shares = (np.minimum(offsets + 0.5, end) - np.maximum(offsets - 0.5, start)).clip(0)
        return np.asarray(shares / shares.sum(axis=0), np.float32).reshape(len(_OFFSETS), -1)

    inner, outer = width / 2, width / 2 + np.maximum(width / 2, 2)
    return [side - mean(-inner, inner) for side in (mean(-outer, -inner), mean(inner, outer))]
