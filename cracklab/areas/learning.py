"""Learning one area class, and judging the result on photos that it did not learn from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np
from msgspec.structs import replace

from cracklab.areas.finding import areas_in, odds_of, peak_px
from cracklab.areas.fitting import MarkedView, Rows, fit, smoothing_for
from cracklab.arrays import Array
from cracklab.inference.area_head import FEATURES, AreaHead
from cracklab.labels.classes import DefectClass

FOLDS = 4
EDGES = np.arange(-3, 1.6, 0.25)
TRUST_PHOTOS = 4  # with so many marked photos, their best edge counts as much as the usual one
HIGHEST_PEAK, LEAST_RISE, PEAK_MARGIN = 1.0, 0.5, 0.75
MOST_JUDGED = 40
NOISE = 0.01  # of IoU
USELESS_IOU, PHOTOS_TO_TELL = 0.05, 4


@dataclass(eq=False)
class Lesson:
    """One marked photo, or one part of a very large one."""

    own: MarkedView
    variants: list[MarkedView] = field(default_factory=list)  # turned, mirrored, nearer and further


@dataclass(frozen=True)
class Outcome:
    head: AreaHead | None  # the one to use: the new one if it is better, and else the earlier one
    is_new: bool = False
    before: float | None = None  # IoU of the earlier head, and of the new one, on the same held-out photos
    after: float | None = None
    photos: int = 0


def learn(
    defect_class: DefectClass,
    lessons: Sequence[Lesson],
    earlier: AreaHead | None,
    check: Callable[[], object] = lambda: None,
) -> Outcome:
    """`check` may raise to cancel."""
    name = defect_class.name
    lessons = [each for each in lessons if name in each.own.masks]
    checksums, seen = [each.own.checksum(name) for each in lessons], set(earlier.seen if earlier else ())
    fresh = [index for index, checksum in enumerate(checksums) if checksum not in seen]
    has_variants, marked = any(each.variants for each in lessons), sum(each.own.masks[name].any() for each in lessons)
    if not marked or not (fresh or has_variants):
        return Outcome(earlier, photos=len(lessons))
    # What the earlier head has from other photos, or from variants, would be lost by starting anew.
    start = earlier if earlier and not (has_variants and seen <= set(checksums)) else None
    fitter = _Fitter(defect_class, lessons, start, 1 + 2 * len(seen) / max(len(fresh), 1) if start else 1)
    if not (head := fitter.head_from(range(len(lessons)))):
        return Outcome(earlier, photos=len(lessons))
    judged = fresh if start else list(range(len(lessons)))
    held_out = fitter.held_out_odds(judged[-MOST_JUDGED:], check)
    head = _calibrated(head, [(lessons[index].own, odds) for index, odds in held_out.items()])
    after = _iou(head, [(lessons[index].own, odds) for index, odds in held_out.items()])
    head = replace(head, seen=tuple(sorted({*checksums, *(seen if start else ())})), iou=after)
    if not earlier:
        is_useless = marked >= PHOTOS_TO_TELL and (after or 0) < USELESS_IOU
        return Outcome(None if is_useless else head, not is_useless, None, after, len(lessons))
    before, unseen = earlier.iou, [(lessons[index].own, odds) for index, odds in held_out.items() if index in fresh]
    if unseen:  # on its own photos, the earlier head would have it too easy
        before, after = _iou(earlier, [(own, odds_of(own.view, earlier)) for own, _ in unseen]), _iou(head, unseen)
    knows_more = bool(fresh) and seen <= set(checksums)  # a tie then goes to the new head
    is_better = (after or 0) >= (before or 0) + (-NOISE if knows_more else NOISE)
    return Outcome(head if is_better else earlier, is_better, before, after, len(lessons))


class _Fitter:
    def __init__(
        self, defect_class: DefectClass, lessons: Sequence[Lesson], start: AreaHead | None, firmness: float
    ) -> None:
        self._name, self._lessons, self._start, self._firmness = defect_class.name, lessons, start, firmness
        views = sum(1 + len(each.variants) for each in lessons)
        self._rows = [[Rows.of(view, self._name, views) for view in (each.own, *each.variants)] for each in lessons]
        smoothing = start.smoothing if start else smoothing_for([each.own.masks[self._name] for each in lessons])
        self._blank = start or AreaHead(defect_class, (0,) * FEATURES, 0, smoothing)

    def head_from(self, indices: Sequence[int]) -> AreaHead | None:
        start = np.array([*self._start.weights, self._start.bias]) if self._start else None
        if (found := fit([rows for index in indices for rows in self._rows[index]], start, self._firmness)) is None:
            return self._start
        *weights, bias = found.round(5).tolist()
        return replace(self._blank, weights=tuple(weights), bias=bias)

    def held_out_odds(self, judged: Sequence[int], check: Callable[[], object]) -> dict[int, Array]:
        """Each from a head that did not learn from it. Neighbours may overlap, so they are left out together."""
        shows = {index: self._lessons[index].own.masks[self._name].any() for index in judged}
        groups = (np.array_split([i for i in judged if shows[i] == kind], FOLDS) for kind in (True, False))
        odds: dict[int, Array] = {}
        for parts in zip(*groups, strict=True):
            check()
            fold = np.concatenate(parts).astype(int).tolist()
            if fold and (head := self.head_from([i for i in range(len(self._lessons)) if i not in fold])):
                odds |= {index: odds_of(self._lessons[index].own.view, head) for index in fold}
        return odds


def _calibrated(head: AreaHead, held_out: Sequence[tuple[MarkedView, Array]]) -> AreaHead:
    """With the edge that fits the held-out photos, and a peak that most of their areas reach."""
    name = head.defect_class.name
    if not (marked := [(own, odds) for own, odds in held_out if (own.masks[name] & own.known).any()]):
        return head

    def over_edges(values: Sequence[Array]) -> Array:
        joined = np.concatenate(values)[::3]
        return np.array([np.count_nonzero(joined > edge) for edge in EDGES])

    inside = [odds[own.masks[name] & own.known] for own, odds in marked]
    wrong = over_edges([odds[~own.masks[name] & own.known] for own, odds in held_out])
    best = EDGES[(over_edges(inside) / (sum(map(len, inside)) / 3 + wrong)).argmax()]
    trust = len(marked) / (len(marked) + TRUST_PHOTOS)
    edge = head.edge + trust * (best - head.edge)
    peaks = [np.sort(values)[-min(peak_px(head), len(values) // 2 + 1)] for values in inside]
    peak = head.peak + trust * (np.median(peaks) - PEAK_MARGIN - head.peak)
    return replace(
        head, edge=round(float(edge), 3), peak=round(float(max(min(peak, HIGHEST_PEAK), edge + LEAST_RISE)), 3)
    )


def _iou(head: AreaHead, held_out: Sequence[tuple[MarkedView, Array]]) -> float | None:
    """Of the areas as the engineer would get them. None if these photos do not show the class."""
    pairs = [
        ((areas_in(odds, head) > 0) & own.known, own.masks[head.defect_class.name] & own.known)
        for own, odds in held_out
    ]
    if not any(truth.any() for _, truth in pairs):
        return None
    shared, either = (sum(np.count_nonzero(join(*pair)) for pair in pairs) for join in (np.logical_and, np.logical_or))
    return round(shared / either, 3)
