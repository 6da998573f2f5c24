"""From the evidence along a crack to what has become of it. A false alarm costs a closure, so it is strict."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.ndimage import median_filter

from cracklab.arrays import Array
from cracklab.defects.changes import Change, Kind, Widening
from cracklab.defects.evidence import Evidence, Partners
from cracklab.defects.opening import AGREEING
from cracklab.defects.presence import Shown
from cracklab.defects.stretches import Stretches, runs

LEAST_NEW = 0.012  # of a photo's longer side
LEAST_NEW_PX = 45  # more than one window, which may reach past the edge of whatever hid the place
MOSTLY, LEAST_COMPARED = 0.8, 0.3
WIDER_STATIONS = 41  # on end, or on the whole of a shorter crack
GAUGE_STEP_MM = 0.05
REASONS = {
    Shown.UNCOVERED: "the {} photos do not cover it",
    Shown.UNREAD: "a photo that is needed to compare it with the {} visit is missing or has changed",
    Shown.UNLIKE: "the surface around it looks different in the {} photos",
    Shown.TOO_COARSE: "the {} photos are not sharp or close enough to show it",
}


class Witnessed(NamedTuple):
    """One finding of a defect, with what the other visit says about its photo."""

    own: Stretches
    stations: slice
    partners: Partners
    evidence: Evidence

    def length_px(self, is_chosen: Array) -> float:
        return float(self.own.step_px[self.stations][(is_chosen & self.own.counts)[self.stations]].sum())


def crack_change(blank: Change, parts: Sequence[Witnessed], has_forerunner: bool) -> Change:
    lengths, new_runs = _lengths(parts), [(part, run) for part in parts for run in _new_runs(part)]
    new_px = sum(float(part.own.step_px[run].sum()) for part, run in new_runs)
    openings = tuple(each for part in parts for each in part.evidence.openings.get(part.stations.start, ()))
    opening = max(openings, key=lambda each: each.px - each.uncertainty_px, default=None)
    widening = max((e for part in parts for e in _widenings(part)), key=_beyond_px, default=None)
    change = replace(
        blank,
        compared_px=lengths[Shown.THERE] + lengths[Shown.ABSENT],
        new_px=new_px,
        new_lines=tuple(part.own.places[run] for part, run in new_runs),
        widening=widening,
        opening=opening,
        openings=openings,
    )
    if not has_forerunner and new_px and lengths[Shown.ABSENT] >= MOSTLY * change.compared_px:
        return replace(change, kind=Kind.NEW, place=_middle(change.new_lines))
    if opening and opening.px > opening.uncertainty_px:
        return replace(change, kind=Kind.WIDER, place=opening.place)
    if widening and _beyond_px(widening) > 0 and (widening.is_pinned or not _stays_shut(change, widening)):
        return replace(change, kind=Kind.WIDER, place=widening.place, opening=None)
    if any(_gauged_wider(part) for part in parts):
        return replace(change, kind=Kind.WIDER, opening=None)
    if new_px:
        return replace(change, kind=Kind.LONGER, place=_middle(change.new_lines))
    return _settled(change, lengths, "earlier")


def lost_change(blank: Change, parts: Sequence[Witnessed]) -> Change:
    """Of an earlier crack that no finding goes on from."""
    lengths = _lengths(parts)
    if lengths[Shown.ABSENT] >= max(
        LEAST_COMPARED * sum(lengths.values()), MOSTLY * (lengths[Shown.ABSENT] + lengths[Shown.THERE])
    ):
        return replace(blank, kind=Kind.GONE)
    return _settled(blank, lengths, "later")


def _settled(change: Change, lengths: Mapping[Shown, float], side: str) -> Change:
    if lengths[Shown.THERE] >= LEAST_COMPARED * sum(lengths.values()):
        return replace(change, kind=Kind.UNCHANGED)
    cause = max((*REASONS, Shown.ABSENT), key=lengths.__getitem__)
    return replace(
        change, reason=REASONS.get(cause, "too little of it can be compared with the {} photos").format(side)
    )


def _lengths(parts: Sequence[Witnessed]) -> dict[Shown, float]:
    return {shown: sum(part.length_px(part.evidence.shown == shown) for part in parts) for shown in Shown}


def _new_runs(part: Witnessed) -> Iterator[Array]:
    """Without crumbs. Length counts along the finding, as photos take turns to count for it."""
    own, least_px = (
        part.own,
        max(LEAST_NEW * part.own.placed.span_px, LEAST_NEW_PX * float(np.median(part.own.across_zoom))),
    )
    for run in runs(own, part.evidence.shown == Shown.ABSENT, part.stations):
        if own.step_px[run].sum() >= least_px:
            is_counted = np.zeros(len(own.counts), bool)
            is_counted[run] = own.counts[run]
            yield from runs(own, is_counted, part.stations)


def _middle(lines: Sequence[Array]) -> tuple[float, float]:
    x, y = (line := max(lines, key=len))[len(line) // 2].tolist()
    return x, y


def _widenings(part: Witnessed) -> Iterator[Widening]:
    """On each line, where it has grown the most. The two intervals must lie apart along a whole stretch."""
    own, now, before = part.own, part.own.widths, part.partners.widths
    beyond = now[0] - now[1] - before[0] - before[1]
    is_pinned = own.course.widths.is_pinned
    for run in runs(own, np.isfinite(beyond) & (own.counts | is_pinned), part.stations):
        if len(run) > WIDER_STATIONS // 2 or is_pinned[run].any():
            steady = median_filter(beyond[run], min(WIDER_STATIONS, len(run)), mode="mirror")
            steady = np.where(is_pinned[run], beyond[run], steady)
            at = run[np.abs(beyond[run] - steady.max()).argmin()]
            x, y = own.places[at].tolist()
            sizes_px = float(before[0, at]), float(now[0, at]), float(now[1, at] + before[1, at])
            yield Widening((x, y), *sizes_px, bool(is_pinned[at]))


def _beyond_px(widening: Widening) -> float:
    return widening.now_px - widening.before_px - widening.uncertainty_px


def _stays_shut(change: Change, widening: Widening) -> bool:
    """Light and wetness change how wide a crack looks. The grain on either side knows better."""
    nearest = sorted(change.openings, key=lambda each: math.dist(each.place, widening.place))[:AGREEING]
    return bool(nearest) and all(2 * each.px < widening.now_px - widening.before_px for each in nearest)


def _gauged_wider(part: Witnessed) -> bool:
    """Both visits have a reading on the same stretch."""
    return bool(((part.own.widths[2] - part.partners.widths[2])[part.stations] > GAUGE_STEP_MM + 1e-9).any())
