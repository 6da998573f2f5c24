"""Whether another visit's photo shows a stretch of crack, in its own pixels. What a model missed is not new."""

from dataclasses import replace
from enum import IntEnum

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.defects.windows import Pair, Window, best_shift, detail, grain

LENGTH, REACH = 36, 48  # samples: of a stretch, and to each side for the grain around it
WIDEST = 6  # samples. A wider crack is looked at more coarsely
LEAST_STATIONS = 4
FAINTEST, TRACE = 0.35, 0.1  # of the darkness that the crack would have: enough by itself, and the least that counts
# In standard deviations of the surface: where the crack should lie, anywhere nearby, and if it were there.
THERE_FROM, ANYWHERE_FROM, VISIBLE_FROM = 3.0, 5.0, 5.0


class Shown(IntEnum):
    """Of several photos, the largest holds."""

    UNCOVERED = 0
    UNREAD = 1
    UNLIKE = 2  # the surface around it does not match: painted over, hidden, or off the face
    TOO_COARSE = 3
    ABSENT = 4
    THERE = 5


def look_along(pair: Pair, run: Array) -> Array:
    """A `Shown` for each of these stations, which follow each other on one line."""
    own, shown = pair.own, np.full(len(run), Shown.TOO_COARSE)
    finest_px = pair.step_at(run[len(run) // 2])
    step_px = max(finest_px, float(np.median(own.course.widths.mask_px[run] * own.across_zoom[run])) / WIDEST)
    count = min(max(1, round(own.step_px[run].sum() / (LENGTH * step_px))), len(run) // LEAST_STATIONS)
    for part in np.array_split(np.arange(len(run)), count) if count else ():
        shown[part] = verdict = _shown(_Seen(Window(pair, run[part], step_px)))
        is_wide = step_px > 1.5 * finest_px
        if verdict == Shown.ABSENT and is_wide and _Seen(Window(pair, run[part], finest_px)).has_hairline():
            shown[part] = Shown.THERE
    return shown


class _Seen:
    """The fine detail of a window in both photos."""

    def __init__(self, window: Window) -> None:
        self.window, line = window, window.in_samples(window.pair.own.places[window.stations])
        reach, self.width = max(REACH, int(np.abs(line).max()) + 10), window.width_px / window.step_px
        (own, is_inside), (other, self.is_covered) = window.own(reach, reach), window.other(reach, reach)
        self.own, self.other, self.line = detail(own), detail(other), line + reach
        self.is_surface = is_inside & (_drawn_dots(window, reach, self.width + 8) == 0)

    def shift(self) -> Array | None:
        """Of the other photo, by the grain around the crack."""
        return best_shift(grain(self.own * self.is_surface) * self.is_surface, grain(self.other))

    def has_hairline(self) -> bool:
        scores = cv2.matchTemplate(self.other, -detail(_drawn(self.line, self.own.shape, 1)), cv2.TM_CCORR)
        return bool(scores.max() > ANYWHERE_FROM * _spread(scores))

    def under(self, shift: Array) -> tuple[slice, slice]:
        x, y = (shift + self.window.search).round().astype(int).clip(0, 2 * self.window.search)
        return slice(y, y + len(self.own)), slice(x, x + len(self.own))

    def dimming(self, shift: Array) -> float:
        """Blur, distance and light dim the grain and the crack alike. Noise makes the grain's own likeness too low."""
        own, other = self.own[self.is_surface], self.other[self.under(shift)][self.is_surface]
        power = max(float(own @ own), 1e-9)
        return min(float(other @ other / power) ** 0.5, 2 * float(own @ other) / power)


def _shown(seen: _Seen) -> Shown:
    template = seen.own * _drawn(seen.line, seen.own.shape, seen.width + 3)
    # How dark the crack is at each shift, as a share of how dark it is in its own photo.
    darkness = cv2.matchTemplate(seen.other, template, cv2.TM_CCORR) / max(float((template * seen.own).sum()), 1e-9)
    spread, slack = _spread(darkness), 2 + round(seen.width / 2)
    if (shift := seen.shift()) is None:  # a smooth surface has more grain at a coarser size
        if (coarse := _Seen(replace(seen.window, step_px=2 * seen.window.step_px)).shift()) is None:
            return Shown.THERE if darkness.max() > max(FAINTEST, ANYWHERE_FROM * spread) else Shown.UNLIKE
        shift, slack = 2 * coarse, slack + 2
    rows, columns = same = seen.under(shift)
    if not seen.is_covered[same][template != 0].all():
        return Shown.UNCOVERED
    near = (slice(max(each.start - slack, 0), each.start + slack + 1) for each in (rows, columns))
    found, expected = darkness[*near].max(), seen.dimming(shift)
    would_show = expected > VISIBLE_FROM * spread
    if found > max(THERE_FROM * spread, TRACE * expected) or (would_show and found > FAINTEST * expected):
        return Shown.THERE
    return Shown.ABSENT if would_show else Shown.TOO_COARSE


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
