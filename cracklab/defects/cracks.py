"""The cracks of one surface, each counted once."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import cv2
import numpy as np
from scipy.cluster.hierarchy import DisjointSet

from cracklab.arrays import Array
from cracklab.defects.aligning import Overlap
from cracklab.defects.inventory import Defect, Seen
from cracklab.defects.joining import finding_on_surface, has_own_scale
from cracklab.defects.stretches import NOBODY, Stretches, give_way, runs, zooms
from cracklab.labels.boxes import Box
from cracklab.labels.classes import CRACK
from cracklab.measure.measurement import Measurement, Widest, combined, orientation_of, with_widths
from cracklab.measure.scale import Scale
from cracklab.review.figures import describe_crack
from cracklab.review.findings import Piece
from cracklab.surfaces.layout import Surface
from cracklab.surfaces.plane import mapped

SAME_FROM_PX, SAME_FROM_SHARE = 40, 0.4  # that two findings have in common, or of the shorter one
REVIEWED_SHARE = 0.9
LINE_SLACK_PX = 0.5

Part = tuple[Seen, Stretches, slice]


def cracks_of(
    surface: Surface,
    everyone: Mapping[int, Stretches],
    overlaps: Mapping[int, Sequence[Overlap]],
    forerunners: Mapping[Seen, Defect],
) -> Iterator[Defect]:
    """With no numbers yet. Findings that go on from one earlier defect are one, however the model has parted them."""
    parts = {
        seen: (seen, own, stations)
        for own in everyone.values()
        for seen, stations in own.findings()
        if own.counts[stations].any()
    }
    common = Counter[tuple[Seen, Seen]]()
    for photo_id, own in everyone.items():
        for (first, second), length_px in give_way(own, overlaps[photo_id], everyone).items():
            common[min(first, second), max(first, second)] += length_px
    sets, lengths = DisjointSet(parts), {seen: own.step_px[stations].sum() for seen, own, stations in parts.values()}
    counting = {seen for seen, own, stations in parts.values() if own.counts[stations].any()}
    for (first, second), length_px in common.most_common():
        is_enough = length_px >= min(SAME_FROM_PX, SAME_FROM_SHARE * min(lengths[first], lengths[second]))
        sides = sets.subset(first), sets.subset(second)
        is_spent = any(counting.isdisjoint(side) for side in sides)  # it has to belong somewhere
        if is_spent or (is_enough and not _were_parted(*sides, everyone)):
            sets.merge(first, second)
    heirs = dict[Defect, Seen]()
    for seen in (each for each in parts if each in forerunners):
        first = heirs.setdefault(forerunners[seen], seen)
        if not _were_parted(sets.subset(first), sets.subset(seen), everyone):
            sets.merge(first, seen)
    for members in sets.subsets():
        yield _crack(surface, [parts[seen] for seen in sorted(members)])


def _were_parted(first: set[Seen], second: set[Seen], everyone: Mapping[int, Stretches]) -> bool:
    """By the engineer, in any photo."""
    parted = (
        {seen.photo_id for seen in side if everyone[seen.photo_id].placed.view.state.cracks[seen.finding].is_parted}
        for side in (first, second)
    )
    return bool(set.intersection(*parted))


def _crack(surface: Surface, parts: Sequence[Part]) -> Defect:
    measured = {seen: _measured(own, at, surface.scale) for seen, own, at in parts if own.counts[at].any()}

    def best_first(part: Part) -> tuple[float, float]:
        own = measured.get(part[0], Measurement(0, 0))
        return -(own.widest.square_on_px if own.widest else 0), -own.length_px

    parts = sorted(parts, key=best_first)
    places = np.concatenate([own.places[at][own.counts[at]] for _, own, at in parts])
    whole = replace(combined(list(measured.values())), orientation_deg=orientation_of(places))
    box, best = Box.around_pixels(places).grown(1), parts[0][1].placed
    findings = [(own.placed, seen.finding) for seen, own, _ in parts]
    score = max(placed.view.state.measured[item].score for placed, item in findings)
    finding = finding_on_surface(findings).with_pieces([Piece((0, 0), 0, box, 1, score, False, whole)])
    scale = best.view.record.scale if has_own_scale(best) else best.placement.scale
    scale = surface.scale and scale and replace(surface.scale, uncertainty=scale.uncertainty)
    figures = replace(describe_crack(finding, scale, by_model=True), score=score)
    is_whole = len(parts) == 1 and parts[0][0].finding not in best.view.shrunk
    if is_whole and has_own_scale(best) and best.view.state.approval:  # as it was signed
        signed = vars(best.view.state.measured[parts[0][0].finding])
        figures = replace(figures, **{name: size for name, size in signed.items() if name.endswith("_mm")})
    is_reviewed = np.concatenate([(e.is_reviewed | (e.confirmed_in != NOBODY))[at][e.counts[at]] for _, e, at in parts])
    lines = tuple(_line(own, run) for _, own, at in parts for run in runs(own, own.counts, at))
    seen_in = tuple(seen for seen, _, _ in parts)
    return Defect(0, CRACK.name, surface.id, seen_in, figures, bool(is_reviewed.mean() >= REVIEWED_SHARE), lines)


def _measured(own: Stretches, at: slice, surface_scale: Scale | None) -> Measurement:
    """In the surface's pixels. Where the photo has a scale of its own, the stretches lead to its millimetres."""
    course, counts, zoom, step_px = own.course, own.counts[at], own.across_zoom[at], own.step_px[at]
    widths = type(course.widths)(*(column[at] for column in course.widths))
    scale, stretch, true_step_px = own.placed.view.record.scale, np.ones(len(zoom)), step_px
    if surface_scale and scale and has_own_scale(own.placed):
        along, across = zooms(np.reshape(scale.distortion or np.eye(3), (3, 3)), widths.points, widths.across)
        ratio = scale.mm_per_px / surface_scale.mm_per_px
        stretch, true_step_px = across * ratio / zoom, course.step_px[at] * np.hypot(*along.T) * ratio
    in_photo = widths._replace(speaker=np.where(widths.speaker < 0, -1, widths.speaker - at.start))
    length_px, middles = float(step_px[counts].sum()), mapped(own.placed.placement.matrix, widths.points)
    found = Measurement(length_px, 0, float(true_step_px[counts].sum()) / length_px)
    # Whether a width is measured or only estimated is a matter of the photo's own pixels.
    found = with_widths(found, in_photo._replace(points=middles, stretch=stretch * zoom), true_step_px, counts)
    mean_zoom = float(zoom[counts].mean())

    def on_surface(widest: Widest | None) -> Widest | None:
        if not widest:
            return None
        there = float(zoom[np.hypot(*(middles - widest.place).T).argmin()])
        sizes = widest.width_px * there, widest.uncertainty_px * there
        return Widest(*sizes, widest.place, widest.stretch / there, widest.basis)

    return replace(
        found,
        mean_width_px=found.mean_width_px and found.mean_width_px * mean_zoom,
        mean_stretch=found.mean_stretch / mean_zoom,
        widest=on_surface(found.widest),
        ungauged=on_surface(found.ungauged),
    )


def _line(own: Stretches, run: Array) -> Array:
    """Each station stands for half a step to either side."""
    first, last = run[0], run[-1]
    ends = (own.along[each] * own.step_px[each] / 2 for each in (first, last))
    sign = np.sign(own.along[first] @ (own.places[run[:2][-1]] - own.places[first])) or 1
    line = np.vstack([own.places[first] - sign * next(ends), own.places[run], own.places[last] + sign * next(ends)])
    fewer = cv2.approxPolyDP((line - line[0]).astype(np.float32), LINE_SLACK_PX, closed=False)[:, 0] + line[0]
    return np.asarray(fewer if len(fewer) > 1 else line)
