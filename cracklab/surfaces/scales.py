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
from cracklab.surfaces.plane import Size, corners_of, mapped, zoom_at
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
        place = reference_of(scale, sizes[number])[None]
        logs.append(math.log(scale.mm2_per_px_at(place)[0] ** 0.5 / zoom_at(matrices[number], place)[0]))
        errors.append(_errors(matrices[number], samples[:, number], place).mean(axis=1))
    spreads = np.array([scale.uncertainty or TYPED_UNCERTAINTY for scale in given.values()])
    mean, best = float(np.average(logs, weights=spreads**-2)), list(given.values())[spreads.argmin()]
    disagreement = 2 * math.sqrt(np.average((np.array(logs) - mean) ** 2, weights=spreads**-2))
    surface = Scale(math.exp(mean), PASSED + best.source, math.hypot(best.uncertainty or 0, disagreement))
    error, passed = np.average(errors, axis=0, weights=spreads**-2), list[Scale | None]()
    for number, size in enumerate(sizes):
        places = (0.25 + corners_of((1, 1)) / 2) * size
        drift = 2 * math.sqrt(((_errors(matrices[number], samples[:, number], places) - error[:, None]) ** 2).mean())
        on_surface_mm = mapped(matrices[number], places) * surface.mm_per_px
        uncertainty = math.hypot(surface.uncertainty or 0, drift)
        passed.append(Scale.from_points(places, on_surface_mm - on_surface_mm[0], surface.source, uncertainty))
    return replace(surface, uncertainty=float(np.median([each.uncertainty or 0 for each in passed if each]))), passed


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
    places = (0.25 + corners_of((1, 1)) / 2) * size
    sides = [np.linalg.norm(mm[:, None] - mm, axis=2) for mm in (first.to_mm(places), second.to_mm(places))]
    is_as_sure = math.isclose(first.uncertainty or 0, second.uncertainty or 0, rel_tol=0.25, abs_tol=SAME_WITHIN)
    return first.source == second.source and is_as_sure and np.allclose(sides[0], sides[1], rtol=SAME_WITHIN)


def _errors(matrix: Array, samples: Array, places: Array) -> Array:
    """For each sample, how much longer it makes a step across and a step down at each place, as a share."""
    matrices = np.concatenate([matrix[None], samples])
    moved = np.column_stack([places, np.ones(len(places))]) @ matrices.mT
    steps = matrices[:, None, :2, :2] - (moved[..., :2] / moved[..., 2:])[..., None] * matrices[:, None, 2:, :2]
    logs = np.log(np.linalg.norm(steps / moved[..., 2:, None], axis=2)).reshape(len(matrices), -1)
    return np.asarray((logs[1:] - logs[0]) / SAMPLE_SHARE)
