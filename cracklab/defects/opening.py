"""How far a crack's two sides have moved apart between two photos, by the grain on either side."""

import numpy as np
from scipy.ndimage import median_filter, minimum_filter1d

from cracklab.arrays import Array
from cracklab.defects.changes import Opening
from cracklab.defects.windows import Pair, Window, best_shift, detail, grain

ALONG, BAND, CLEARANCE = 48, 28, 5  # samples: to each side; across each of two bands on a side; from the crack
MOST_WINDOWS, AGREEING = 24, 3  # on one line
MOST_STRAIN = 0.03
LEAST_UNCERTAINTY, CLEAN = 0.25, 1.5  # samples: of an opening, and of two widths of a clean crack together
LIP = 0.1  # of the width: what the lip of any crack may add


def openings_along(pair: Pair, run: Array, earlier: Array) -> list[Opening]:
    """Each is the median of neighbouring places, so that no single one raises an alarm.

    `earlier` has the other photo's widths, as in `Stretches.widths`.
    """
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
    measured_px = step_px * np.array([samples for _, samples in found])
    steady_px = median_filter(measured_px, AGREEING, mode="mirror")
    scatter_px = 2 * 1.48 * float(np.median(np.abs(np.diff(measured_px)))) / 2**0.5
    # Where one side stands out from the other, another viewpoint shifts it too. But that changes no width.
    wider_px, vague_px = np.array([_looks_wider(window, earlier) for window, _ in found]).T
    unexplained_px = (np.abs(steady_px) - wider_px * np.sign(steady_px) + vague_px).clip(0)
    # A crack with a lip has one all along, and its shadow can pass for width here and there.
    unexplained_px = np.maximum(unexplained_px, np.median(unexplained_px))
    by_lip_px = np.hypot(2 * unexplained_px, [LIP * window.width_px for window, _ in found])
    uncertainties_px = np.hypot(np.hypot(scatter_px, LEAST_UNCERTAINTY * step_px), by_lip_px)
    beyond_px = minimum_filter1d(np.abs(steady_px) - uncertainties_px, AGREEING, mode="mirror")
    uncertainties_px = np.abs(steady_px) - beyond_px  # it is no surer than its neighbours
    places = own.places[[window.stations[len(window.stations) // 2] for window, _ in found]]
    rows = zip(places.tolist(), steady_px.tolist(), uncertainties_px.tolist(), strict=True)
    return [Opening((x, y), px, uncertainty_px) for (x, y), px, uncertainty_px in rows]


def _looks_wider(window: Window, earlier: Array) -> tuple[float, float]:
    """By how much, and how much of that may be owed to widths that are less sure than a clean crack's."""
    now, before = window.pair.own.widths[:2, window.stations], earlier[:2, window.stations]
    if not (has_both := np.isfinite(now[0] + before[0])).any():
        return 0, 0
    uncertainty_px = float(np.median((now[1] + before[1])[has_both]))
    return float(np.median((now[0] - before[0])[has_both])), max(0, uncertainty_px - CLEAN * window.step_px) / 2


def _opening(window: Window) -> float | None:
    """In samples. The homography spreads some of it over the surface, which a second band on each side tells."""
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
        shift = best_shift(own[top : top + BAND], other[top : top + BAND + 2 * search]) if is_shown else None
        shifts.append(np.nan if shift is None else shift[1])
    strains = np.array([shifts[1] - shifts[0], shifts[3] - shifts[2]]) / BAND
    strains = strains[np.abs(strains) < MOST_STRAIN]  # else another crack lies between the bands
    if not len(strains) or np.isnan(apart := shifts[2] - shifts[1]):
        return None
    return float(strains.mean() * (below - above + BAND) - apart)
