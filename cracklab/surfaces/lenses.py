"""Taking a lens's bending out of the links. It errs the same way in each, so along a strip it would pile up."""

from collections.abc import Collection, Hashable, Mapping

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.surfaces.links import LEAST_TIES, Link
from cracklab.surfaces.plane import Size, mapped, steps_at

LEAST_PHOTOS = 7  # fewer are better off with homographies that fit their own overlaps
BEND_SPREAD, MOST_BEND = 0.05, 0.2
FLAT_WITHIN = 3  # times a link's error


def straightened(
    links: Mapping[tuple[int, int], Link],
    sizes: Mapping[int, Size],
    lenses: Mapping[int, Hashable],
    by_hand: Collection[tuple[int, int]],
) -> dict[tuple[int, int], Link]:
    """Pictures with equal `lenses` share one radial term, which is fitted to what the homographies leave over."""
    ties = {}
    for pair, link in links.items() if len(sizes) >= LEAST_PHOTOS else ():
        is_flat = np.hypot(*(mapped(link.matrix, link.here) - link.there).T) < FLAT_WITHIN * link.error_px
        if pair not in by_hand and is_flat.sum() >= LEAST_TIES:
            ties[pair] = link.here[is_flat].astype(float), link.there[is_flat].astype(float)
    columns = {lens: number for number, lens in enumerate(dict.fromkeys(lenses.values()))}
    normal, known = np.eye(len(columns)) / BEND_SPREAD**2, np.zeros(len(columns))
    for (first, second), (here, there) in ties.items():
        link = links[first, second]
        by_first = (steps_at(link.matrix, here) @ _bending(here, sizes[first])[..., None])[..., 0]
        moves = [by_first, -_bending(there, sizes[second]), there - mapped(link.matrix, here)]
        left = _beyond_homography(np.stack(moves, axis=-1).reshape(-1, 3), there) / link.error_px
        own, products = np.array([columns[lenses[first]], columns[lenses[second]]]), left.T @ left
        np.add.at(normal, (own[:, None], own), products[:2, :2])
        np.add.at(known, own, products[:2, 2])
    bends, straight = np.linalg.solve(normal, known).clip(-MOST_BEND, MOST_BEND), dict(links)
    for pair, places in ties.items():
        sides = zip(pair, places, strict=True)
        here, there = (own + bends[columns[lenses[each]]] * _bending(own, sizes[each]) for each, own in sides)
        if (matrix := cv2.findHomography(here, there)[0]) is not None:
            straight[pair] = links[pair]._replace(matrix=matrix)
    return straight


def _bending(points: Array, size: Size) -> Array:
    """How a radial term of 1 moves them, less the zoom that comes closest to that over the whole picture."""
    offsets, (a, b) = points - np.divide(size, 2), (np.divide(size, 2 * max(size))) ** 2
    typical = ((a**2 + b**2) / 5 + 2 * a * b / 9) / ((a + b) / 3)  # the mean of r^4 over that of r^2
    return np.asarray(offsets * ((offsets**2).sum(axis=1, keepdims=True) / max(size) ** 2 - typical))


def _beyond_homography(moves: Array, points: Array) -> Array:
    """The part of each column of x, y, x, y... that no small homography of the points brings about."""
    x, y = ((points - points.mean(axis=0)) / np.ptp(points)).T
    one, none = np.ones(len(x)), np.zeros(len(x))
    across, down = (x, y, one, none, none, none, x * x, x * y), (none, none, none, x, y, one, x * y, y * y)
    basis = np.array([across, down]).transpose(2, 0, 1).reshape(-1, 8)
    return np.asarray(moves - basis @ np.linalg.lstsq(basis, moves)[0])
