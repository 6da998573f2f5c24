"""A photo's labels as lines, and how a mask's lines compare with them."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from scipy.spatial import KDTree
from skimage.morphology import skeletonize

from cracklab.arrays import Array
from cracklab.labels.boxes import Box
from cracklab.labels.gaps import Link, linked
from cracklab.labels.regions import Region, RegionFinder
from cracklab.labels.sparse import TILE, SparseMask, tile_box
from cracklab.training.examples import CRACK, UNKNOWN, Example

# As shares of the photo's longer side: a labelled crack is joined over gaps of this length, and has at least that.
GAP_SHARE, LEAST_CRACK_SHARE = 0.01, 0.05
REAL_SHARE, FOUND_SHARE = 0.25, 0.5  # of a finding that must lie on a label, and of a crack that must be found
CELLS = 4  # along each side. Errors come in stretches, so only those of different cells count as separate evidence


@dataclass(frozen=True)
class Truth:
    label: SparseMask  # SOUND, CRACK or UNKNOWN
    line: Array  # (N, 2) x, y of the cracks' centrelines
    crack: Array  # for each of those points, the number of its crack; 0 on a scrap
    boxes: tuple[Box, ...]
    complete: bool  # every crack has its box
    has_set_boxes: bool = False

    @classmethod
    def of(cls, example: Example) -> "Truth":
        line = centreline_points(SparseMask.from_dense((example.label == CRACK).view(np.uint8)))
        crack = _numbered(line, max(example.label.shape))
        label = SparseMask.from_dense(example.label)
        return cls(label, line, crack, example.all_boxes(), example.complete, bool(example.boxes))

    def without(self, hidden: Array) -> "Truth":
        """Unknown where `hidden` is true."""
        label = SparseMask.from_dense(np.where(hidden, np.uint8(UNKNOWN), self.label.to_dense()))
        kept = self.is_known(self.line, label)
        return Truth(label, self.line[kept], self.crack[kept], (), complete=False)

    @property
    def slack_px(self) -> int:
        """How far from its label a crack may be found."""
        return max(4, round(0.003 * max(self.label.width, self.label.height)))

    @cached_property
    def tree(self) -> KDTree:
        return KDTree(self.line)

    def is_known(self, points: Array, label: SparseMask | None = None) -> Array:
        return np.asarray((label or self.label).values_at(points.astype(int)) != UNKNOWN)

    def is_on_a_crack(self, points: Array, slacks: float = 1) -> Array:
        return np.asarray(np.isfinite(self.tree.query(points, distance_upper_bound=slacks * self.slack_px + 0.5)[0]))

    def cell_of(self, points: Array) -> Array:
        return np.asarray((points * CELLS // (self.label.width, self.label.height)) @ (1, CELLS), int)


@dataclass(frozen=True)
class LineMatch:
    lengths: Array  # for each cell: what was found rightly, all that was found, what was covered, and all that is true
    false: int  # findings to delete
    missed: int  # cracks to trace
    joins: int

    @classmethod
    def of(cls, mask: SparseMask, links: tuple[Link, ...], truth: Truth) -> "LineMatch":
        points, reach_px = centreline_points(mask), truth.slack_px + 0.5
        finding, is_known, is_right = (
            _findings(mask, links, points),
            truth.is_known(points),
            truth.is_on_a_crack(points),
        )
        nearest = KDTree(points).query(truth.line, distance_upper_bound=reach_px)[1]
        cells, true_cells = truth.cell_of(points), truth.cell_of(truth.line)
        counted = cells[is_known & is_right], cells[is_known], true_cells[nearest < len(points)], true_cells
        lengths = np.stack([np.bincount(each, minlength=CELLS**2) for each in counted], axis=1)

        right, known = (np.bincount(finding, each) for each in (is_known & is_right, is_known))
        is_real = right >= REAL_SHARE * known
        covering = np.append(np.where(is_real[finding], finding, -1), -1)[nearest]
        missed = joins = 0
        for own in (covering[truth.crack == number] for number in np.unique(truth.crack) if number):
            missed += int((own >= 0).mean() < FOUND_SHARE)
            joins += max(0, int((np.bincount(own[own >= 0]) > 3 * truth.slack_px).sum()) - 1)
        return cls(lengths, int((~is_real).sum()), missed, joins)


def centreline_points(mask: SparseMask) -> Array:
    """(N, 2) x, y, about one for each pixel of length."""
    found = [np.zeros((0, 2), int)]
    for key, tile in mask.tiles.items():
        margin = 8 + 2 * int(cv2.distanceTransform(np.pad(tile, 1), cv2.DIST_L1, 3).max())
        points = np.argwhere(skeletonize(mask.read(tile_box(key).grown(margin)) > 0))[:, ::-1] - margin
        found.append(points[((points >= 0) & (points < TILE)).all(axis=1)] + tile_box(key)[:2])
    return np.concatenate(found)


def cracks_of(mask: SparseMask, links: tuple[Link, ...], finder: RegionFinder) -> list[list[Region]]:
    return linked(finder.find(mask), ((finder.region_at(*a), finder.region_at(*b)) for a, b in links))


def _findings(mask: SparseMask, links: tuple[Link, ...], points: Array) -> Array:
    groups = cracks_of(mask, links, finder := RegionFinder())
    numbers = {region: number for number, group in enumerate(groups) for region in group}
    return np.array([numbers[region] for x, y in points.tolist() if (region := finder.region_at(x, y))], int)


def _numbered(line: Array, side_px: int) -> Array:
    """On a small drawing of the lines, in which a gap is 5 px long."""
    zoom = 5 / GAP_SHARE / side_px
    columns, rows = (line * zoom).astype(int).T
    drawing = np.zeros((round(side_px * zoom) + 1,) * 2, np.uint8)
    drawing[rows, columns] = 1
    crack = cv2.connectedComponents(cv2.dilate(drawing, np.ones((5, 5), np.uint8)))[1][rows, columns].astype(int)
    return np.asarray(crack * (np.bincount(crack)[crack] >= LEAST_CRACK_SHARE * side_px))
