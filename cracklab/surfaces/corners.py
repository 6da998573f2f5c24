"""Photos of a corner. Their links would chain two faces into one plane, and distort every size on both.

For any tilt of a face in one photo, a link tells how the other photo sees that face. At the true tilt, that is a view
with square pixels, and more or less square-on. A photo shows a corner if one tilt to each side of a line suits its
links far better than any one tilt does.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from cracklab.arrays import Array
from cracklab.surfaces.links import Link, Pair
from cracklab.surfaces.pictures import SHAPE_SPREAD, TILT_SPREAD, Picture
from cracklab.surfaces.plane import centred, mapped

LEAST_GAIN, CLEARLY_BETTER = 20.0, 3.0  # of the cost, which is a sum of squared standard deviations
LEAST_BEND_DEG, MOST_TILT_DEG = 20, 72
LEAST_FACING = 0.25  # the cosine between a face's normal and a ray that can show its grain
TILTS, FIRST_TILTS = 1500, 150  # the first are the least, and settle nearly every photo
FOCAL_STEPS = np.array([0, -1, -0.5, 0.5, 1, 1.5])  # in standard deviations
ACROSS_EDGE = np.exp(1j * np.radians(np.arange(0, 180, 10)))


class _Side(NamedTuple):
    """One link, as one of its photos has it."""

    pair: Pair
    views: Array  # for each focal length of the other camera: to its rays, from shares of this photo's longer side
    anchors: Array  # in those shares


def second_face(
    photo: int, pictures: Mapping[int, Picture], links: Mapping[Pair, Link], held: Collection[Pair]
) -> list[Pair]:
    """Of a photo's links, those that show another face than the one that it lies on.

    It lies on the face of its `held` links, or else on the one of which it shares the most with other photos.
    """
    sides, unit = [], centred(pictures[photo].size)
    for pair, link in links.items():
        other, link = (pictures[pair[1]], link) if photo == pair[0] else (pictures[pair[0]], link.reversed)
        to_rays = np.array([np.diag([1, 1, focal]) for focal in _focals(other)]) @ centred(other.size)
        sides.append(_Side(pair, to_rays @ link.matrix @ np.linalg.inv(unit), mapped(unit, link.anchors)))

    def claim(face: Sequence[_Side]) -> tuple[int, float]:
        return sum(e.pair in held for e in face), np.concatenate([e.anchors for e in face]).std(axis=0).prod()

    return [each.pair for each in min(_two_faces(pictures[photo], sides), key=claim, default=[])]


def _two_faces(picture: Picture, sides: Sequence[_Side]) -> list[list[_Side]]:
    """Or none."""
    if not (splits := sorted(set(_splits(sides)))):
        return []
    if np.sum([_costs(each, FIRST_TILTS, picture.focal) for each in sides], axis=0).min() < LEAST_GAIN:
        return []
    costs = np.array([[_costs(each, TILTS, focal) for each in sides] for focal in _focals(picture)])
    costs += FOCAL_STEPS[:, None, None] ** 2 / len(sides)
    as_one, fits = (whole := costs.sum(axis=1)).min(), []
    for split in splits:
        first = costs[:, split].sum(axis=1)
        focal = (sums := first.min(axis=1) + (whole - first).min(axis=1)).argmin()
        fits.append((sums[focal], _NORMALS[first[focal].argmin()] @ _NORMALS[(whole - first)[focal].argmin()], split))
    as_two, cosine, split = min(fits)
    if as_one < max(as_two + LEAST_GAIN, CLEARLY_BETTER * as_two) or cosine > np.cos(np.radians(LEAST_BEND_DEG)):
        return []
    return [[each for number, each in enumerate(sides) if (number in split) == wanted] for wanted in (True, False)]


def _splits(sides: Sequence[_Side]) -> Iterator[tuple[int, ...]]:
    """The links to one side of each line that runs through none of them."""
    anchors = np.array([each.anchors for each in sides]).reshape(-1, 4, 2) @ (1, 1j)
    for along in (anchors / ACROSS_EDGE[:, None, None]).real:
        order = along.mean(axis=1).argsort()
        ends = np.maximum.accumulate(along.max(axis=1)[order])
        starts = np.minimum.accumulate(along.min(axis=1)[order][::-1])[::-1]
        yield from (tuple(sorted(order[: last + 1].tolist())) for last in np.flatnonzero(ends[:-1] < starts[1:]))


def _focals(picture: Picture) -> Array:
    return np.asarray(picture.focal * np.exp(FOCAL_STEPS * picture.focal_spread))


def _costs(side: _Side, tilts: int, focal: float) -> Array:
    """For each of the first tilts, at the focal length that suits the other camera best."""
    across, down = np.moveaxis(side.views * (1, 1, 1 / focal) @ _AXES[:tilts].transpose(2, 1, 0)[:, None], 2, 1)
    first, second, both = (across**2).sum(axis=0), (down**2).sum(axis=0), (across * down).sum(axis=0)
    unsquare, tilt_squared = np.hypot(first - second, 2 * both), 2 * (across[2] ** 2 + down[2] ** 2)
    costs = (unsquare / (first + second) / SHAPE_SPREAD) ** 2 + tilt_squared / (first + second) / TILT_SPREAD**2
    rays = np.column_stack([side.anchors, np.full(4, focal)])
    is_facing = (rays / np.linalg.norm(rays, axis=1, keepdims=True) @ _NORMALS[:tilts].T).min(axis=0) > LEAST_FACING
    return np.where(is_facing, (costs + FOCAL_STEPS[:, None] ** 2).min(axis=0), 1e6)


def _tilts() -> tuple[Array, Array]:
    """Normals that are spread evenly, the least tilted first; and for each, two axes of its plane as (3, 2)."""
    turns, depths = np.arange(TILTS) * np.pi * (3 - 5**0.5), np.linspace(1, np.cos(np.radians(MOST_TILT_DEG)), TILTS)
    sideways = np.sqrt(1 - depths**2)
    normals = np.column_stack([sideways * np.cos(turns), sideways * np.sin(turns), depths])
    across = np.cross(normals, (0, 1, 0)) / np.hypot(normals[:, :1], normals[:, 2:])
    return normals, np.stack([across, np.cross(normals, across)], axis=2)


_NORMALS, _AXES = _tilts()
