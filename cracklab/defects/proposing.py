"""What the engineer's review of one photo's cracks suggests for the photos that overlap it."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from scipy.spatial import KDTree

from cracklab.arrays import Array
from cracklab.defects.aligning import Overlap, PlacedView
from cracklab.defects.inventory import Advice, Proposal
from cracklab.defects.stretches import LEAST_RUN, MOSTLY, NOBODY, Stretches, runs
from cracklab.labels.boxes import Box
from cracklab.labels.classes import CRACK
from cracklab.labels.shapes import contains
from cracklab.review.state import Verdict
from cracklab.surfaces.plane import mapped

LEAST_TRACE_PX = 60
MOST_COARSER = 2.0  # beyond that, a photo may well not show the crack


def answers(own: Stretches) -> Iterator[Proposal]:
    """For the findings that it has."""
    for (_, item), stations in own.findings():
        deleted_in, confirmed_in = own.deleted_in[stations], own.confirmed_in[stations]
        box = own.placed.view.state.cracks[item].box
        if deleted_in.all():
            yield Proposal(Advice.DELETE, item, box, int(deleted_in.max()))
        elif deleted_in.any():
            lines = (own.course.points[run] for run in runs(own, own.deleted_in != NOBODY, stations))
            yield Proposal(Advice.ERASE, item, box, int(deleted_in.max()), tuple(lines))
        elif (confirmed_in != NOBODY).mean() >= MOSTLY:
            yield Proposal(Advice.CONFIRM, item, box, int(np.bincount(confirmed_in)[1:].argmax()) + 1)


def misses(
    placed: PlacedView, overlaps: Mapping[int, Sequence[Overlap]], everyone: Mapping[int, Stretches]
) -> Iterator[Proposal]:
    """The reviewed cracks of other photos that it lacks, each once."""
    proposed, state = np.full((1, 2), -1e9), placed.view.state
    for other_id in (each.other.photo_id for each in overlaps[placed.photo_id] if state.verdict == Verdict.OPEN):
        if not (
            (other := everyone.get(other_id)) and len(chosen := np.flatnonzero(other.is_reviewed & other.is_on_face))
        ):
            continue
        overlap = next(each for each in overlaps[other_id] if each.other is placed)
        aligned, found = other.partners(chosen, everyone.get(placed.photo_id), overlap)
        is_new = (found < 0) & overlap.is_shown(aligned) & ~overlap.is_deleted(aligned, CRACK.name)
        is_new &= KDTree(proposed).query(aligned)[0] > overlap.slack_px
        is_new &= placed.placement.detail_at(aligned) < MOST_COARSER * other.placed.placement.detail_at(aligned)
        places, is_missing = other.places.copy(), np.zeros(len(other.places), bool)
        places[chosen], is_missing[chosen] = aligned, is_new
        for _, stations in other.findings():
            own = [
                mapped(placed.placement.inverse, places[run]) for run in runs(other, is_missing, stations, LEAST_RUN)
            ]
            if lines := tuple(line for line in own if _is_worth_tracing(line, placed)):
                yield Proposal(Advice.TRACE, "", Box.around_pixels(np.concatenate(lines)), other_id, lines)
        proposed = np.vstack([proposed, aligned[is_new]])


def _is_worth_tracing(line: Array, placed: PlacedView) -> bool:
    x, y = line[len(line) // 2].tolist()
    is_left_out = any(contains(polygon, (x, y)) for polygon in placed.view.state.left_out)
    return not is_left_out and np.hypot(*np.diff(line, axis=0).T).sum() >= LEAST_TRACE_PX
