"""Whether another visit's photo shows a stretch of crack, in its own pixels. What a model missed is not new."""

from enum import IntEnum

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.defects.windows import Pair, Window, best_fit, detail, grain

LENGTH, REACH = 36, 48  # samples: of a stretch, and to each side for the grain around it
WIDEST = 6  # samples. A wider crack is looked at more coarsely
LEAST_STATIONS = 4
FAINTEST = 0.3  # of the darkness that the crack would have there
THERE_FROM, HAIRLINE_FROM, VISIBLE_FROM = 3.0, 4.5, 4.0  # standard deviations of the surface


class Shown(IntEnum):
    """Of several photos, the largest holds."""

    UNCOVERED = 0
    UNLIKE = 1  # the surface around it does not match: painted over, hidden, or off the face
    TOO_COARSE = 2
    ABSENT = 3
    THERE = 4


def look_along(pair: Pair, run: Array) -> Array:
    """A `Shown` for each of these stations, which follow each other on one line."""
    own, shown = pair.own, np.full(len(run), Shown.TOO_COARSE)
    finest_px = pair.step_at(run[len(run) // 2])
    step_px = max(finest_px, float(np.median(own.course.widths.mask_px[run] * own.across_zoom[run])) / WIDEST)
    count = min(max(1, round(own.step_px[run].sum() / (LENGTH * step_px))), len(run) // LEAST_STATIONS)
    for part in np.array_split(np.arange(len(run)), count) if count else ():
        shown[part] = _shown(Window(pair, run[part], step_px))
        if shown[part[0]] == Shown.ABSENT and step_px > 1.5 * finest_px:  # it may have been a hairline
            shown[part] = max(Shown.ABSENT, _shown(Window(pair, run[part], finest_px), as_hairline=True))
    return shown


def _shown(window: Window, *, as_hairline: bool = False) -> Shown:
    line, search = window.in_samples(window.pair.own.places[window.stations]), window.search
    reach, width = max(REACH, int(np.abs(line).max()) + 10), window.width_px / window.step_px
    (own, is_inside), (other, is_covered) = window.own(reach, reach), window.other(reach, reach)
    own, other = detail(own), detail(other)
    if as_hairline:
        scores = cv2.matchTemplate(other, -detail(_drawn(line + reach, own.shape, 1)), cv2.TM_CCORR)
        return Shown.THERE if scores.max() > (HAIRLINE_FROM + 1) * _spread(scores) else Shown.ABSENT
    is_surface = is_inside & (_drawn_dots(window, reach, width + 8) == 0)
    template = own * _drawn(line + reach, own.shape, width + 3)
    # How dark the crack is at each shift, as a share of how dark it is in its own photo.
    darkness = cv2.matchTemplate(other, template, cv2.TM_CCORR) / max(float((template * own).sum()), 1e-9)
    spread = _spread(darkness)
    if not (fit := best_fit(grain(own * is_surface) * is_surface, grain(other))):
        return Shown.THERE if darkness.max() > max(FAINTEST, HAIRLINE_FROM * spread) else Shown.UNLIKE
    (x, y), slack = (fit.shift + search).round().astype(int), 2 + round(width / 2)
    found = darkness[max(y - slack, 0) : y + slack + 1, max(x - slack, 0) : x + slack + 1].max()
    same = np.s_[y : y + own.shape[0], x : x + own.shape[1]]
    if not is_covered[same][template != 0].all():
        return Shown.UNCOVERED
    # Blur, distance and light dim the grain and the crack alike.
    expected = float((own * other[same])[is_surface].sum() / max((own * own)[is_surface].sum(), 1e-9))
    if DEBUG:
        DEBUG.append((found, expected, spread, fit.correlation))
    if found > THERE_FROM * spread or (found > FAINTEST * expected and expected > VISIBLE_FROM * spread):
        return Shown.THERE
    return Shown.ABSENT if expected > VISIBLE_FROM * spread else Shown.TOO_COARSE


DEBUG = []


def _spread(scores: Array) -> float:
    return float(1.48 * np.median(np.abs(scores))) + 1e-9


def _drawn(line: Array, shape: tuple[int, ...], width: float) -> Array:
    points = (16 * (line - 0.5)).round().astype(np.int32)
    ink = cv2.polylines(np.zeros(shape, np.uint8), [points], False, (255,), round(width), cv2.LINE_AA, 4)
    return np.asarray(ink, np.float32) / np.float32(255)


def _drawn_dots(window: Window, reach: int, width: float) -> Array:
    """Over every crack of the photo nearby."""
    own, dots = window.pair.own, np.zeros((2 * reach, 2 * reach), np.uint8)
    near = own.tree.query_ball_point(window.to_surface[:2, 2], 1.5 * reach * window.step_px)
    x, y = (window.in_samples(own.places[near].reshape(-1, 2)) + reach).astype(int).clip(0, 2 * reach - 1).T
    dots[y, x] = 1
    return cv2.dilate(dots, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (round(width) | 1,) * 2))
