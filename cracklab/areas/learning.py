"""Learning one area class, and judging the result on photos that it did not learn from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np
from msgspec.structs import replace

from cracklab.areas.finding import areas_in, odds_of
from cracklab.areas.fitting import MarkedView, Rows, fit, smoothing_for, sound_odds
from cracklab.arrays import Array
from cracklab.inference.area_head import AreaHead
from cracklab.labels.classes import DefectClass

FOLDS = 4
EDGES = np.arange(-3, 1.6, 0.25)
TRUST_PHOTOS = 4  # with so many marked photos, their best edge counts as much as the usual one
LEAST_RISE, SOUND_PERCENTILE, LEAST_PEAK = 0.5, 99.9, 0.5
MOST_JUDGED = 40
NOISE = 0.01  # of IoU
USELESS_IOU, PHOTOS_TO_TELL = 0.05, 4


@dataclass(eq=False)
class Lesson:
    """One marked photo, or one part of a very large one."""

    own: MarkedView
    variants: list[MarkedView] = field(default_factory=list)  # turned, mirrored, nearer and further
    surface: int | None = None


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
    has_variants, marked = any(each.variants for each in lessons), sum(each.own.shows(name) for each in lessons)
    if not marked or not (fresh or has_variants):
        return Outcome(earlier, photos=len(lessons))
    # What the earlier head has from other photos, or from variants, would be lost by starting anew.
    start = earlier if earlier and not (has_variants and seen <= set(checksums)) else None
    firmness, judged = (1 + 2 * len(seen) / max(len(fresh), 1), fresh) if start else (1, range(len(lessons)))
    check()
    head, by_lesson = _fitted(defect_class, lessons, judged[-MOST_JUDGED:], start, firmness)
    check()
    held_out = {index: (lessons[index].own, odds_of(lessons[index].own.view, own)) for index, own in by_lesson.items()}
    head = _calibrated(head, [*held_out.values()])
    after = _iou(head, [*held_out.values()])
    head = replace(head, seen=tuple(sorted({*checksums, *(seen if start else ())})), iou=after)
    if not earlier:
        is_useless = marked >= PHOTOS_TO_TELL and (after or 0) < USELESS_IOU
        return Outcome(None if is_useless else head, not is_useless, None, after, len(lessons))
    before, unseen = earlier.iou, [held_out[index] for index in fresh if index in held_out]
    if unseen:  # on its own photos, the earlier head would have it too easy
        before, after = _iou(earlier, [(own, odds_of(own.view, earlier)) for own, _ in unseen]), _iou(head, unseen)
    knows_more = bool(fresh) and seen <= set(checksums)  # a tie then goes to the new head
    is_better = (after or 0) >= (before or 0) + (-NOISE if knows_more else NOISE)
    return Outcome(head if is_better else earlier, is_better, before, after, len(lessons))


def groups_of(surfaces: Sequence[int | None], teach: Array | None = None) -> list[int]:
    """For each lesson, the first one of its surface. If all that `teach` lie on one, each has to stand alone."""
    groups = [index if each is None else surfaces.index(each) for index, each in enumerate(surfaces)]
    teaching = {each for index, each in enumerate(groups) if teach is None or teach[index]}
    return groups if len(teaching) > 1 else list(range(len(surfaces)))


def _fitted(
    defect_class: DefectClass, lessons: Sequence[Lesson], judged: Sequence[int], start: AreaHead | None, firmness: float
) -> tuple[AreaHead, dict[int, AreaHead]]:
    """The head from all lessons, and for each judged lesson one that did not learn from it."""
    name = defect_class.name
    shows = np.array([each.own.shows(name) for each in lessons])
    # Neighbours may overlap, so they are left out together.
    groups = np.array(groups_of([each.surface for each in lessons], shows))
    asked = dict.fromkeys(groups[list(judged)].tolist())
    kinds = (np.array_split([e for e in asked if shows[groups == e].any() == kind], FOLDS) for kind in (True, False))
    left_out = (np.isin(groups, np.concatenate(parts)) for parts in zip(*kinds, strict=True))
    folds = [np.flatnonzero(is_left_out) for is_left_out in left_out if is_left_out.any()]
    by_lesson = dict.fromkeys(judged, start) if start else {}
    folds = [fold for fold in folds if np.delete(shows, fold).any()]
    views = [(index, view) for index, each in enumerate(lessons) for view in (each.own, *each.variants)]
    teaches = np.array([[True] * len(views), *([index not in fold for index, _ in views] for fold in folds)])
    rows = [Rows.of(view, name, len(views)) for _, view in views]
    found = fit(rows, teaches, np.array([*start.weights, start.bias]) if start else None, firmness)
    blank = start or AreaHead(defect_class, (), 0, smoothing_for([each.own.masks[name] for each in lessons]))
    blank = replace(blank, adapts=blank.adapts or len(views) > len(lessons))
    whole, *others = (replace(blank, weights=tuple(own[:-1]), bias=own[-1]) for own in found.round(5).tolist())
    unseen = {index: head for fold, head in zip(folds, others, strict=True) for index in fold.tolist()}
    return whole, by_lesson | {index: head for index, head in unseen.items() if index in judged}


def _calibrated(head: AreaHead, held_out: Sequence[tuple[MarkedView, Array]]) -> AreaHead:
    """With the edge that fits the held-out photos, and a peak that sound surfaces seldom reach."""
    name, edge = head.defect_class.name, head.edge

    def over_edges(values: Array) -> Array:
        return np.array([np.count_nonzero(values > each) for each in EDGES])

    def ious(own: MarkedView, odds: Array) -> Array:
        odds, truth, known = (each[::2, ::2] for each in (odds, own.masks[name], own.known))
        either = np.count_nonzero(truth & known) + over_edges(odds[~truth & known])
        return np.asarray(over_edges(odds[truth & known]) / np.maximum(either, 1))

    if scores := [ious(own, odds) for own, odds in held_out if own.shows(name)]:
        edge += len(scores) / (len(scores) + TRUST_PHOTOS) * (EDGES[np.mean(scores, axis=0).argmax()] - edge)
    peak = max(edge + LEAST_RISE, np.percentile(sound_odds(head), SOUND_PERCENTILE), LEAST_PEAK)
    return replace(head, edge=round(float(edge), 3), peak=round(float(peak), 3))


def _iou(head: AreaHead, held_out: Sequence[tuple[MarkedView, Array]]) -> float | None:
    """Of the areas as the engineer would get them. None if these photos do not show the class."""
    pairs = [
        ((areas_in(odds, head) > 0) & own.known, own.masks[head.defect_class.name] & own.known)
        for own, odds in held_out
    ]
    if not any(truth.any() for _, truth in pairs):
        return None
    shared, either = (sum(np.count_nonzero(join(*pair)) for pair in pairs) for join in (np.logical_and, np.logical_or))
    return round(float(shared / either), 3)
