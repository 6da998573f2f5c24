"""An area's outline from a few clicks or scribbles."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from scipy.linalg import cho_factor, cho_solve

from cracklab.areas.encoder_file import is_installed
from cracklab.areas.finding import without_small_holes
from cracklab.areas.guide import Guide
from cracklab.areas.views import View, paint_enlarged, picture_of, view_size
from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo
from cracklab.labels.boxes import Box
from cracklab.labels.shapes import Scribble
from cracklab.labels.sparse import SparseMask

CELL_PX = 7  # of the view's picture: half a patch
ROUNDS = 2
MOST_CELLS = 50  # of each kind of example
# How far each kind of example may be off. A removal is mostly at an edge, in a cell that is partly inside.
ADDED_NOISE, REMOVED_NOISE, GUESS_NOISE, BORDER_NOISE = 0.005, 0.15, 1.0, 3.0
BESIDE_CELLS = 3  # so near to a stroke, a cell is probably inside too
REACH, LEAST_REACH_CELLS = 3.5, 3.0  # of a correction; the first times its distance from the outline
GROWING_EDGE, OPEN_BORDER = 0.1, -0.6  # inside is 1, and outside is -1
GAP_CELLS, RING_CELLS = 2.0, 8.0
# Two cells are alike by their colour and roughness, by the encoder's features, and by both if they lie close.
LOOK_SHARE, MEANING_SHARE, NEAR_SHARE = 3.0, 1.0, 0.4
LOOK_SHARPNESS, MEANING_SHARPNESS, NEAR_CELLS = 0.25, 0.5, 20.0
CLOSING_PX, STROKE_PX = 17, 4
HOLE_SHARE = 1.0


class _Distances:
    """Between rows, by one matrix product."""

    def __init__(self, rows: Array) -> None:
        lengths, ones = (rows * rows).sum(axis=1), np.ones(len(rows), np.float32)
        self._left, self._right = np.column_stack([rows, lengths, ones]), np.vstack([-2 * rows.T, ones, lengths])

    def squared_from(self, chosen: Array, factor: float = 1) -> Array:
        return np.asarray((factor * self._left[chosen]) @ self._right)


class Outliner:
    """For the part of a photo that the engineer sees. Making one is slow, and each outline is then quick.

    A Gaussian process spreads the strokes to the cells that are alike, against the view's border. It then learns
    again from the inside and the surroundings of what it found, so that it ends where the surface changes.
    """

    def __init__(self, photo: Photo, window: Box, device: str = "auto", cache: Path | None = None) -> None:
        """`cache` is for the features of the whole photo, which its analysis shares."""
        self.window, self._photo_size, self._size = window, (photo.width, photo.height), view_size(window)
        self._shape = self._size[1] // CELL_PX, self._size[0] // CELL_PX
        is_whole = (window.width, window.height) == self._photo_size
        view = View.of(photo, window, device, cache if is_whole else None) if is_installed() else None
        rgb = view.rgb if view else picture_of(photo, window, self._size)
        self._guide = Guide(rgb, self._shape[::-1], reach=5)
        self._places = _Distances(np.indices(self._shape, np.float32).reshape(2, -1).T)
        self._looks = _Distances(_normalised(_looks(rgb, self._shape)))
        self._meanings = _Distances(_normalised(_doubled(view.features))) if view else None
        self._known: dict[tuple[Scribble, ...], Array] = {}
        self._border = np.flatnonzero(np.pad(np.zeros(np.subtract(self._shape, 2)), 1, constant_values=1))[::4]

    def outline(self, strokes: Sequence[Scribble]) -> SparseMask:
        """The first stroke adds, and each later one corrects the outline of those before it."""
        above = self._guide.sharpened(self._values(strokes := tuple(strokes))) > 0
        for stroke in strokes:
            above = _dabbed(above, self._pixels([stroke]), not stroke.removes)
        inside, outside = (self._pixels([each for each in strokes if each.removes == kind]) for kind in (False, True))
        disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (CLOSING_PX, CLOSING_PX))
        where = cv2.morphologyEx(_joined_to(above, inside).view(np.uint8), cv2.MORPH_CLOSE, disc).view(bool)
        where = without_small_holes(where, HOLE_SHARE) & ~_joined_to(~above, outside)  # one that was pointed at stays
        paint_enlarged(mask := SparseMask(*self._photo_size), where, self.window, self.window, 1)
        return mask

    def _values(self, strokes: tuple[Scribble, ...]) -> Array:
        """For each cell. A correction goes only its own way, and further the further it lies from the outline."""
        if strokes in self._known:
            return self._known[strokes]
        inside, outside = (self._pixels([each for each in strokes if each.removes == kind]) for kind in (False, True))
        values = self._solved(inside, outside)
        if len(strokes) > 1:
            before, way = self._values(strokes[:-1]), -1 if strokes[-1].removes else 1
            found = without_small_holes(_joined_to(before > 0, self._pixels(strokes[:1]) // CELL_PX), HOLE_SHARE)
            depths = cv2.distanceTransform((found if way < 0 else ~found).view(np.uint8), cv2.DIST_L2, 3)
            cells = self._cells(self._pixels(strokes[-1:]))
            reach = LEAST_REACH_CELLS + REACH * min(depths.ravel()[cells].max(), max(self._shape))
            share = np.exp(-((self._places.squared_from(cells).min(axis=0) / reach**2) ** 2))
            values = before + way * share.reshape(self._shape) * (way * (values - before)).clip(0)
        self._known[strokes] = values
        return values

    def _solved(self, inside: Array, outside: Array) -> Array:
        seeds, refused = self._cells(inside), self._cells(outside)
        beside = np.flatnonzero((self._places.squared_from(seeds) < BESIDE_CELLS**2).any(axis=0))
        given = [(seeds, 1.0, ADDED_NOISE), (refused, -1.0, REMOVED_NOISE), (beside, 1.0, GUESS_NOISE)]
        values = self._spread([*given, (self._border, -1.0, BORDER_NOISE)])
        for _ in range(ROUNDS):
            found = without_small_holes(_joined_to(values > GROWING_EDGE, inside // CELL_PX), HOLE_SHARE)
            away = cv2.distanceTransform((~found).view(np.uint8), cv2.DIST_L2, 3)
            is_near = away < GAP_CELLS + RING_CELLS
            border = self._border[~(is_near & (values > OPEN_BORDER)).ravel()[self._border]]  # it may run out of view
            guesses = (np.flatnonzero(found), 1.0), (np.flatnonzero(is_near & (away > GAP_CELLS)), -1.0)
            values = self._spread([*given, (border, -1.0, BORDER_NOISE), *((*each, GUESS_NOISE) for each in guesses)])
        return values

    def _spread(self, examples: Sequence[tuple[Array, float, float]]) -> Array:
        """Each example is some cells, their value and its noise. Returns a value for every cell."""
        rng = np.random.default_rng(0)
        chosen = [rng.permutation(cells)[:MOST_CELLS] for cells, _, _ in examples]
        values, noise = np.repeat([each[1:] for each in examples], [*map(len, chosen)], axis=0).T
        likeness = self._likeness(cells := np.concatenate(chosen))
        weights = cho_solve(cho_factor(likeness[:, cells] + np.diag(noise)), values)
        return np.asarray(weights.astype(np.float32) @ likeness).reshape(self._shape)

    def _likeness(self, cells: Array) -> Array:
        """Of these cells to all, from 0 to 1."""
        total = np.exp(self._looks.squared_from(cells, -LOOK_SHARPNESS))
        near = np.sqrt(np.abs(self._places.squared_from(cells, NEAR_CELLS**-2)))
        factor, shares = NEAR_SHARE * np.exp(-near), LOOK_SHARE + NEAR_SHARE
        if not self._meanings:
            return np.asarray(total * (factor + LOOK_SHARE) / shares)
        meaning = np.exp(self._meanings.squared_from(cells, -MEANING_SHARPNESS))
        return np.asarray(
            (total * (factor * meaning + LOOK_SHARE) + MEANING_SHARE * meaning) / (shares + MEANING_SHARE)
        )

    def _cells(self, pixels: Array) -> Array:
        return np.unique(pixels // CELL_PX @ (1, self._shape[1]))

    def _pixels(self, strokes: Sequence[Scribble]) -> Array:
        places = [point for stroke in strokes for point in stroke.points]
        shares = (np.reshape(places, (-1, 2)) - self.window[:2]) / (self.window.width, self.window.height)
        return np.asarray((shares * self._size).astype(int).clip(0, np.subtract(self._size, 1)))


def _looks(rgb: Array, shape: tuple[int, int]) -> Array:
    """Each cell's colour, and its roughness at three scales."""
    light, red, yellow = cv2.split(cv2.cvtColor(rgb, cv2.COLOR_RGB2Lab).astype(np.float32))
    blurs = [light := np.log(light + 16), *(cv2.GaussianBlur(light, (0, 0), sigma) for sigma in (1, 2.5, 6))]

    def pooled(values: Array) -> Array:
        return cv2.resize(values, shape[::-1], interpolation=cv2.INTER_AREA)

    rough = (cv2.GaussianBlur(pooled(cv2.absdiff(*blurs[index : index + 2])), (0, 0), 0.7) for index in range(3))
    return np.dstack(
        [pooled(light) * 3, pooled(red) / 4, pooled(yellow) / 5, *(1.2 * np.log(each + 0.004) for each in rough)]
    )


def _doubled(features: Array) -> Array:
    """From patches to cells, as the 64 directions in which this view's patches differ the most."""
    rows = features.reshape(-1, features.shape[2])
    rows = rows - rows.mean(axis=0)
    main = (rows @ np.linalg.eigh(rows.T @ rows)[1][:, -64:]).reshape(*features.shape[:2], -1)
    return np.asarray(cv2.resize(main, None, fx=2, fy=2))


def _normalised(features: Array) -> Array:
    """One row for each cell, mixed with its neighbours. The mean squared distance between two rows is 1."""
    rows = (features + cv2.GaussianBlur(features, (0, 0), 2)).reshape(-1, features.shape[2])
    return np.asarray((rows - rows.mean(axis=0)) / np.sqrt(2 * rows.var(axis=0).sum() + 1e-6))


def _dabbed(where: Array, points: Array, value: bool) -> Array:
    dabbed = where.astype(np.uint8)
    for point in points.tolist():
        cv2.circle(dabbed, point, STROKE_PX, (int(value),), -1)
    return dabbed.view(bool)


def _joined_to(where: Array, points: Array) -> Array:
    """The connected parts that hold one of the x, y points."""
    (where := where.astype(np.uint8))[points[:, 1], points[:, 0]] = 1
    count, labels = cv2.connectedComponents(where, connectivity=4)
    return np.asarray(np.isin(np.arange(count), labels[points[:, 1], points[:, 0]]).take(np.asarray(labels, int)))
