"""A scale on one photo, passed on to the others of its surface."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from cracklab.arrays import Array
from cracklab.measure.scale import PASSED, Scale
from cracklab.project.records import PhotoRecord
from cracklab.project.reviews import Reviews
from cracklab.surfaces.layout import Layout
from cracklab.surfaces.plane import Size, corners_of, mapped
from cracklab.surfaces.solving import SAMPLE_SHARE

SAME_WITHIN = 0.003  # a photo is not measured again for less
TYPED_UNCERTAINTY = 0.05  # only to weigh it against a measured one


def reference_of(scale: Scale, size: Size) -> Array:
    """Where it was measured: the place that its distortion leaves alone, or else the middle."""
    middle = np.array(size) / 2
    change = np.reshape(scale.distortion or np.eye(3), (3, 3)) - np.eye(3)
    return np.asarray((middle - np.linalg.lstsq(change[:, :2], change @ (*middle, 1), 1e-9)[0]).clip(0, size))


def shared_scales(
    sizes: Sequence[Size], own: Sequence[Scale | None], matrices: Array, samples: Array
) -> tuple[Scale | None, list[Scale | None]]:
    """The surface's scale, and that of each picture. Measured scales leave typed ones no say."""
    given = {number: scale for number, scale in enumerate(own) if scale}
    if not (given := {number: scale for number, scale in given.items() if scale.is_measured} or given):
        return None, [None] * len(sizes)
    logs, errors = [], []
    for number, scale in given.items():
        # In a tilted photo, a known length holds only where it lies and as it lies.
        place = reference_of(scale, sizes[number])
        ends = np.array([scale.ends]) if scale.ends else _cross(place[None])
        logs.append(
            np.log(_lengths(scale.to_mm(ends.reshape(-1, 2))) / _lengths(mapped(matrices[number], ends))).mean()
        )
        errors.append(_errors(matrices[number], samples[:, number], ends).mean(axis=1))
    spreads = np.array([scale.uncertainty or TYPED_UNCERTAINTY for scale in given.values()])
    mean, best = float(np.average(logs, weights=spreads**-2)), list(given.values())[spreads.argmin()]
    disagreement = 2 * math.sqrt(np.average((np.array(logs) - mean) ** 2, weights=spreads**-2))
    surface = Scale(math.exp(mean), PASSED + best.source, math.hypot(best.uncertainty or 0, disagreement))
    passed = scales_at(surface, sizes, matrices, samples, np.average(errors, axis=0, weights=spreads**-2)[:, None])
    return replace(surface, uncertainty=float(np.median([each.uncertainty or 0 for each in passed if each]))), passed


def scales_at(
    surface: Scale, sizes: Sequence[Size], matrices: Array, samples: Array, at_source: Array | float = 0
) -> list[Scale | None]:
    """For each picture. It is the less certain, the more the samples differ there from where it was measured."""
    passed = list[Scale | None]()
    for number, size in enumerate(sizes):
        drifts = _errors(matrices[number], samples[:, number], _cross(_inner(size))) - at_source
        uncertainty = math.hypot(surface.uncertainty or 0, 2 * math.sqrt((drifts**2).mean()))
        passed.append(passed_scale(surface, matrices[number], size, uncertainty))
    return passed


def passed_scale(surface: Scale, matrix: Array, size: Size, uncertainty: float) -> Scale:
    on_surface_mm = mapped(matrix, _inner(size)) * surface.mm_per_px
    return Scale.from_points(_inner(size), on_surface_mm - on_surface_mm[0], surface.source, uncertainty)


def pass_scales(reviews: Reviews, layout: Layout, *, approved_too: bool = False) -> list[int]:
    """To the photos that have none of their own. Returns those that it changed.

    What somebody has approved stays as it is, unless `approved_too` asks to renew the approval with the scale.
    """
    records = (each for each in reviews.project.photos() if approved_too or not each.signed)
    due = _due(records, layout)
    return reviews.pass_scales(due, approved_too=approved_too) if due else []


def awaiting_scale(records: Iterable[PhotoRecord], layout: Layout) -> list[int]:
    """The approved photos whose surface now has another scale for them."""
    return list(_due((each for each in records if each.signed), layout))


def _due(records: Iterable[PhotoRecord], layout: Layout) -> dict[int, Scale | None]:
    due = {}
    for record in (each for each in records if not each.scale or each.scale.is_passed):
        placement = layout.placed[record.id][1] if record.id in layout.placed else None
        new, old = placement.scale if placement else None, record.scale
        if new != old and not (placement and new and old and _is_same(new, old, placement.size)):
            due[record.id] = new
    return due


def _is_same(first: Scale, second: Scale, size: Size) -> bool:
    places = _inner(size)
    sides = [np.linalg.norm(mm[:, None] - mm, axis=2) for mm in (first.to_mm(places), second.to_mm(places))]
    is_as_sure = math.isclose(first.uncertainty or 0, second.uncertainty or 0, rel_tol=0.25, abs_tol=SAME_WITHIN)
    return first.source == second.source and is_as_sure and np.allclose(sides[0], sides[1], rtol=SAME_WITHIN)


def _inner(size: Size) -> Array:
    return np.asarray((0.25 + corners_of((1, 1)) / 2) * size)


def _cross(places: Array) -> Array:
    """(2N, 2, 2): the ends of a step across and of a step down at each."""
    return np.asarray(places[:, None, None] + np.array([[(0, 0), (1, 0)], [(0, 0), (0, 1)]])).reshape(-1, 2, 2)


def _lengths(ends: Array) -> Array:
    return np.asarray(np.hypot(*np.diff(ends.reshape(-1, 2, 2), axis=1)[:, 0].T))


def _errors(matrix: Array, samples: Array, ends: Array) -> Array:
    """For each sample, how much longer it makes each line, as a share."""
    moved = np.column_stack([ends.reshape(-1, 2), np.ones(2 * len(ends))]) @ samples.mT
    lengths = _lengths(moved[..., :2] / moved[..., 2:]).reshape(len(samples), -1)
    return np.asarray(np.log(lengths / _lengths(mapped(matrix, ends))) / SAMPLE_SHARE)
