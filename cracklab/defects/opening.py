"""How far a crack's two sides have moved apart between two photos, by the grain on either side."""

import numpy as np
from scipy.ndimage import median_filter

from cracklab.arrays import Array
from cracklab.defects.changes import Opening
from cracklab.defects.windows import Pair, Window, best_fit, detail, grain
from cracklab.surfaces.layout import Placement
from cracklab.surfaces.plane import centred

ALONG, BAND, CLEARANCE = 48, 28, 5  # samples: to each side; across each of two bands on a side; from the crack
MOST_WINDOWS, AGREEING = 24, 3  # on one line
MOST_STRAIN = 0.03
LEAST_UNCERTAINTY = 0.15  # samples
LIP = 1.0  # one side may stand out from the other by about this many widths, which another viewpoint shifts
USUAL_FOCAL = 0.9


def openings_along(pair: Pair, run: Array) -> list[Opening]:
    """Each is the median of neighbouring places, so that no single one raises an alarm."""
    own, step_px = pair.own, pair.step_at(run[len(run) // 2])
    along = np.cumsum(own.step_px[run]) / step_px
    count = min(MOST_WINDOWS, int(along[-1] / ALONG) - 1)
    middles = np.linspace(ALONG, along[-1] - ALONG, count) if count >= AGREEING else ()
    windows = [
        Window(pair, near, step_px) for middle in middles if len(near := run[np.abs(along - middle) <= ALONG]) > 3
    ]
    found = [(window, samples) for window in windows if (samples := _opening(window)) is not None]
    if len(found) < AGREEING:
        return []
    measured = np.array([samples for _, samples in found])
    steady = median_filter(measured, AGREEING, mode="mirror")
    scatter = 2 * 1.48 * float(np.median(np.abs(np.diff(measured)))) / 2**0.5
    openings = []
    for (window, _), samples in zip(found, steady.tolist(), strict=True):
        place = own.places[window.stations[len(window.stations) // 2]]
        before_px = max(window.width_px - samples * step_px, 0)
        by_lip = LIP * before_px * abs(_parallax(window, place))
        uncertainty_px = float(np.hypot(np.hypot(scatter, LEAST_UNCERTAINTY) * step_px, by_lip))
        openings.append(Opening((float(place[0]), float(place[1])), samples * step_px, uncertainty_px))
    return openings


def _opening(window: Window) -> float | None:
    """In samples. The homography has spread some of it over the whole surface, which a second band on each side tells."""
    line, search = window.in_samples(window.pair.own.places[window.stations])[:, 1], window.search
    clearance = window.width_px / window.step_px / 2 + CLEARANCE
    above, below = int(np.floor(line.min() - clearance)), int(np.ceil(line.max() + clearance))
    reach = max(-above, below) + 2 * BAND
    (own, is_inside), (other, is_covered) = window.own(ALONG, reach), window.other(ALONG, reach)
    own, other, shifts = grain(detail(own)), grain(detail(other)), []
    for top in np.array([above - 2 * BAND, above - BAND, below, below + BAND]) + reach:
        is_shown = (
            is_inside[top : top + BAND].all() and is_covered[top + search : top + search + BAND, search:-search].all()
        )
        fit = best_fit(own[top : top + BAND], other[top : top + BAND + 2 * search]) if is_shown else None
        shifts.append(fit.shift[1] if fit else np.nan)
    strains = np.array([shifts[1] - shifts[0], shifts[3] - shifts[2]]) / BAND
    strains = strains[np.abs(strains) < MOST_STRAIN]  # else another crack lies between the bands
    if not len(strains) or np.isnan(apart := shifts[2] - shifts[1]):
        return None
    return float(strains.mean() * (below - above + BAND) - apart)


def _parallax(window: Window, place: Array) -> float:
    """How far across the crack the two photos set a point apart, for each unit that it stands out from the face."""
    overlap = window.pair.overlap
    across = window.to_surface[:2, 1] / window.step_px
    return float((_slant(overlap.own.placement, place) - _slant(overlap.other.placement, place)) @ across)


def _slant(placement: Placement, place: Array) -> Array:
    """The way from a place to below the camera, over the camera's height."""
    pose = np.diag([1, 1, USUAL_FOCAL]) @ centred(placement.size) @ placement.inverse
    across, down, ray = pose[:, 0], pose[:, 1], pose @ np.array([*place, 1])
    axes = np.column_stack([across, down, np.cross(across, down) / np.linalg.norm(across)])
    way = np.linalg.solve(axes, ray)
    return np.asarray(way[:2] / abs(way[2]))
