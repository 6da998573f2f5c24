"""A crack's edges and width, from the grey levels across it, and whether they show a crack at all."""

from enum import StrEnum
from typing import NamedTuple

import numpy as np

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo
from cracklab.measure.dips import find_dips
from cracklab.measure.stations import SPACING_PX, Stations

# The steps of a profile grow with the crack, so that every crack takes up about the same part of its profile.
STEPS_ACROSS, LEAST_STEP_PX = 11, 0.5
REACH = 26  # in steps, to each side
_OFFSETS = np.arange(-REACH, REACH + 1, dtype=np.float32)[:, None]
SURFACE_PX = 12  # on each side, or half of the crack's width
RUBBLE_PX = 16  # a crack this wide can have lighter things in it
_SHARES = (0.15, 0.35, 0.65, 0.85)  # of the depth. Anything shallower than the first is a stained or chipped lip

FLOOR = 0.18  # of the surface's brightness, in a crack that is too thin to show its own floor
BLUR_PX = 1.8
CRUSHED_DEPTH, CRUSHED_GAIN = 0.8, 0.7  # a camera's tone curve moves the edges of a very dark crack inwards

LEAST_DEPTH = 3.0  # grey levels
OVER_GRAIN, LASTING_OVER_GRAIN = 2.5, 3.8  # the darkest path across sound concrete keeps up about 3
SHARP_EDGE_PX = 3.0
SPOT_FACTOR = 1.3
BLACK_DEPTH = 0.7  # no stain is darker
# Blur spreads a hairline over up to this span. A broader dip with so little in it may as well be a filled crack.
HAIRLINE_SPAN_PX, HOLLOW_SHARE = 4.8, 0.62
NEARBY_PX, FAR_PX = 80, 120  # along the crack
BATCH = 8000  # stations


class Flaw(StrEnum):
    """Why there is no width."""

    FAINT = "no dark line stands out from the surface's grain"
    SOFT = "it is soft or pale, like a stain"
    UNEVEN = "its two sides are unlike, as at an edge or a shadow"
    SPOT = "it is a hole, a chip or a blot"
    REJECTED = "the engineer rejected it"
    HOLLOW = "it runs through a spall or the like"

    @property
    def code(self) -> int:
        return list(Flaw).index(self)


class Profiles(NamedTuple):
    """One value for each station."""

    centre_px: Array  # how far across the middle between the edges lies
    span_px: Array  # from edge to edge, at half of the depth. Blur makes that of a hairline larger than its width
    width_px: Array
    uncertainty_px: Array  # at 95%
    flaw: Array  # the code of a `Flaw`, or -1 where the profile shows a crack


class _Dip(NamedTuple):
    """Depths are shares of the surface's brightness."""

    centre_px: Array
    depth: Array
    area_px: Array
    outer_px: Array  # how wide it is at a quarter of its depth
    span_px: Array  # at half
    inner_px: Array  # at three quarters
    surface: Array  # grey level
    step: Array  # how much the two sides differ
    beside: Array  # (steps, N) depths of the surface on both sides


def read_profiles(photo: Photo, stations: Stations, widest_px: float = 45) -> Profiles:
    """It looks for a crack up to `widest_px` wide, also under a thin mask."""
    # A few lines at a time, so that a vast net of cracks takes no more memory than a small one.
    batches = np.split(np.arange(len(stations)), np.flatnonzero(np.diff(stations.first // BATCH)) + 1)
    found = (_read(photo, stations[each], widest_px) for each in batches)
    return Profiles(*map(np.concatenate, zip(*found, strict=True)))


def _read(photo: Photo, stations: Stations, widest_px: float) -> Profiles:
    dip = _dip(photo, stations, widest_px)
    # Blur leaves a dip's area as it is, so the area over the floor's depth is a width (Benz and Rodehorst, 2021).
    by_area_px = dip.area_px / np.maximum(dip.depth, 1 - FLOOR)
    # That is too little for a crack with a lighter floor, which shows only where the photo resolves the crack.
    lighter_px = (dip.span_px**2 / np.hypot(dip.span_px, BLUR_PX) - by_area_px).clip(0)
    resolved = _resolved(dip, stations)
    width_px = by_area_px + resolved * lighter_px
    width_px += CRUSHED_GAIN * (dip.depth - CRUSHED_DEPTH).clip(0) * width_px.clip(max=10)
    sloping_px = np.minimum(dip.span_px, dip.outer_px - dip.inner_px + 2)  # the grain cannot move a sharp edge
    errors_px = (
        0.24,
        0.16 * width_px,
        0.18 * width_px * (1 - resolved),  # of the assumed floor
        1.4 * lighter_px * np.sqrt(resolved * (1 - resolved)),  # of the choice between the two widths
        2 * dip.beside.std(axis=0) * (sloping_px + 2) / np.maximum(dip.depth, (1 - resolved) * (1 - FLOOR)),
    )
    uncertainty_px = stations.median(np.sqrt(sum(each**2 for each in errors_px)))
    return Profiles(
        dip.centre_px, dip.span_px, width_px, uncertainty_px, _flaws(dip, width_px, uncertainty_px, stations)
    )


def _dip(photo: Photo, stations: Stations, widest_px: float) -> _Dip:
    centre_px, rough_px = (each.astype(np.float32) for each in find_dips(photo, stations, widest_px))
    step_px, columns = np.maximum(LEAST_STEP_PX, rough_px / STEPS_ACROSS), np.arange(len(stations))
    offsets_px = _OFFSETS * step_px
    grey = stations.grey_across(photo, (centre_px + offsets_px).T, np.maximum(SPACING_PX / 3, rough_px / 8))
    grey = np.ascontiguousarray(grey.T) + 1

    near = (rough_px + 0.5) / step_px
    far = np.minimum(near + np.maximum(SURFACE_PX, rough_px / 2) / step_px, REACH + 0.5)
    weights = np.minimum(_OFFSETS[REACH:] - near + 0.5, far + 0.5 - _OFFSETS[REACH:]).clip(0, 1)
    left, right = ((side * weights).sum(axis=0) / weights.sum(axis=0) for side in (grey[REACH::-1], grey[REACH:]))
    surface = (left + right) / 2
    below = 1 - grey / (surface + (right - left) / 2 * (2 * _OFFSETS / (near + far)).clip(-1, 1))

    deepest = np.where(np.abs(offsets_px) <= rough_px / 2 + 0.5, below, -np.inf).argmax(axis=0)
    depth = below[deepest, columns].clip(1e-3)
    shape = below / depth
    shape[deepest, columns] = 1
    if (is_wide := rough_px >= RUBBLE_PX).any():
        np.maximum(shape, 0.7, out=shape, where=np.abs(offsets_px) < is_wide * rough_px / 3)
    # From its deepest point outwards, a dip only gets shallower. Whatever darkens again is another thing.
    is_left = (deepest - REACH).astype(np.float32) > _OFFSETS
    leftwards = np.minimum.accumulate(np.where(is_left, shape, 1)[::-1])[::-1]
    shape = np.minimum(leftwards, np.minimum.accumulate(np.where(is_left, 1, shape)))
    deeper = [np.maximum(shape - share, 0) for share in _SHARES]
    areas_px = np.array([each.sum(axis=0) for each in deeper]) * step_px
    outer_px, span_px, inner_px = -np.diff(areas_px, axis=0) / np.diff(_SHARES)[:, None]
    centre_px += ((deeper[1] - deeper[2]) * offsets_px).sum(axis=0) * step_px / (areas_px[1] - areas_px[2])
    area_px = (areas_px[0] + _SHARES[0] * outer_px) * depth
    beside = np.concatenate([below[: REACH - STEPS_ACROSS], below[STEPS_ACROSS - REACH :]])
    return _Dip(centre_px, depth, area_px, outer_px, span_px, inner_px, surface, np.abs(right - left) / surface, beside)


def _resolved(dip: _Dip, stations: Stations) -> Array:
    """From 0 to 1: whether the dip's bottom is the crack's floor. Blur alone gives a `flatness` of 0.45."""
    looks = np.stack([dip.inner_px / dip.outer_px, dip.span_px, dip.depth], axis=1)
    flatness, span_px, depth = stations.median(looks, NEARBY_PX).T
    odds = -1.5 + 7 * (flatness - 0.45) + 2.2 * np.log(span_px / 5) + 11 * (depth - 0.4)
    is_a_trough = np.interp(flatness, (0.55, 0.68), (0, 1)) * np.interp(span_px, (3, 4), (0, 1))
    return np.asarray(np.maximum((1 + np.tanh(odds / 2)) / 2, is_a_trough))


def _flaws(dip: _Dip, width_px: Array, uncertainty_px: Array, stations: Stations) -> Array:
    # Grain changes along the crack. A seam or another crack beside it does not.
    ahead = stations.first + (np.arange(len(stations)) - stations.first + 3) % stations.count
    over_grain = dip.depth / (stations.median((dip.beside - dip.beside[:, ahead]).std(axis=0)) / 2**0.5 + 1e-3)
    is_faint = (over_grain < OVER_GRAIN) | (stations.median(over_grain, FAR_PX) < LASTING_OVER_GRAIN)
    # Only a dark crack may have edges that are blurred, or that slope into it.
    edge_px = SHARP_EDGE_PX + dip.span_px * np.interp(dip.depth, (0.35, 0.6), (0, 0.25))
    is_grey = dip.depth < BLACK_DEPTH
    is_band = (dip.span_px > 3 * stations.mask_px + 12) & is_grey  # damp or dirt, with a thin crack in it
    span_px, share = stations.median(np.stack([dip.span_px, width_px / dip.span_px], axis=1), NEARBY_PX).T
    is_pale = ((width_px > 3) & (dip.depth < 0.27)) | ((span_px > HAIRLINE_SPAN_PX) & (share < HOLLOW_SHARE))
    is_vague = (width_px > 1) & (uncertainty_px > 0.45 * width_px + 0.6)
    found = {
        Flaw.FAINT: is_faint | (dip.depth * dip.surface < LEAST_DEPTH),
        Flaw.SOFT: ((dip.outer_px - dip.inner_px) / 2 > edge_px) | is_band | is_pale | is_vague,
        Flaw.UNEVEN: dip.step > 1.2 * dip.depth,
        Flaw.SPOT: width_px > SPOT_FACTOR * stations.median(width_px, np.maximum(NEARBY_PX, 6 * dip.span_px)) + 0.2,
    }
    # A stain passes these tests here and there. A wide crack that is not black passes them over several widths.
    lasting_px = stations.median(width_px * ~np.any([*found.values()], axis=0), 4 * dip.span_px)
    found[Flaw.SPOT] |= (dip.span_px > RUBBLE_PX) & is_grey & (lasting_px < width_px / 2)
    return np.select([*found.values()], [flaw.code for flaw in found], -1)
