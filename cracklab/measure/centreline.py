"""A crack's centreline, as smooth branches."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, pairwise, product
from typing import cast
from weakref import WeakKeyDictionary

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.labels.boxes import Box
from cracklab.labels.gaps import fill_holes
from cracklab.labels.regions import Region
from cracklab.labels.shapes import Position
from cracklab.labels.sparse import tile_box
from cracklab.labels.thinning import thin

THINNING_MARGIN_PX = 64  # so that a crack thins alike in every tile
WIDE_PX = 16  # of half a width
SPUR_ROUNDS = 4
POLYLINE_SLACK_PX = 0.3
HEADING_PX = 12
_End = tuple[int, int]  # of a branch: its index, and 0 or -1


@dataclass(frozen=True)
class Branch:
    points: Array  # (N, 2) x, y, about a pixel apart; whole numbers are pixel centres
    half_width_px: Array  # (N,), of the mask
    forks: tuple[bool, bool] = (False, False)  # whether its start, and its end, meet other branches

    @property
    def length_px(self) -> float:
        return float(np.hypot(*np.diff(self.points, axis=0).T).sum())


_known = WeakKeyDictionary[Region, list[Branch]]()


def centreline(region: Region) -> list[Branch]:
    """Made once, for measuring and for the results."""
    if region not in _known:
        _known[region] = _centreline(region)
    return _known[region]


def polylines(regions: Iterable[Region]) -> list[list[Position]]:
    """Each branch in as few points as keep its course. Whole numbers are pixel corners."""
    branches = (branch.points.astype(np.float32) for region in regions for branch in centreline(region))
    lines = (cv2.approxPolyDP(points, POLYLINE_SLACK_PX, False).reshape(-1, 2) for points in branches)
    return [[(round(x + 0.5, 1), round(y + 0.5, 1)) for x, y in line.tolist()] for line in lines if len(line) > 1]


def through_lines(branches: Sequence[Branch]) -> list[Branch]:
    """The branches, strung together: at each fork, the two that continue each other best become one line."""
    forks = defaultdict[tuple[float, ...], list[_End]](list)
    for index, branch in enumerate(branches):
        for end in (0, -1):
            if branch.forks[end]:
                forks[tuple(branch.points[end].round().tolist())].append((index, end))
    onward: dict[_End, _End] = {}
    for ends in forks.values():
        headings = {(index, end): _heading(branches[index], end) for index, end in ends}
        for first, second in sorted(combinations(ends, 2), key=lambda pair: headings[pair[0]] @ headings[pair[1]]):
            if first not in onward and second not in onward:
                onward |= {first: second, second: first}
    lines, taken = [], set[int]()
    for start in sorted(product(range(len(branches)), (0, -1)), key=onward.__contains__):  # loops come last
        parts, entry = [], cast(_End | None, start)
        while entry and entry[0] not in taken:
            index, end = entry
            taken.add(index)
            parts.append(
                [each[:: -1 if end else 1] for each in (branches[index].points, branches[index].half_width_px)]
            )
            entry = onward.get((index, -1 - end))
        if parts:
            points, half_widths = map(np.concatenate, zip(*parts, strict=True))
            lines.append(Branch(points, half_widths))
    return lines


def _heading(branch: Branch, end: int) -> Array:
    points = branch.points[:: -1 if end else 1]
    step = points[min(len(points) - 1, int(HEADING_PX + 2 * branch.half_width_px[end]))] - points[0]
    return np.asarray(step / max(math.hypot(*step), 1e-6))


def _centreline(region: Region) -> list[Branch]:
    points, half_widths = _skeleton(region)
    neighbours = _neighbours(points)
    runs = list(_runs(neighbours))
    # Every bump in a mask's outline grows a spur no longer than the crack is wide.
    for _ in range(SPUR_ROUNDS if half_widths.max() > WIDE_PX else 1):  # on a wide crack, spurs have spurs
        spurs = [run for run in runs if _is_spur(run, neighbours, half_widths)]
        if not 0 < len(spurs) < len(runs):
            break
        for run in spurs:
            for first, second in pairwise(run):
                neighbours[first].remove(second)
                neighbours[second].remove(first)
        runs = list(_runs(neighbours))
    if not runs:  # a dot
        return [Branch(points[[0, 0]] + [(-half_widths[0], 0), (half_widths[0], 0)], half_widths[[0, 0]])]
    return [_branch(points[run], half_widths[run], [len(neighbours[run[end]]) == 1 for end in (0, -1)]) for run in runs]


def smoothed(points: Array, sigma: float) -> Array:
    """With both ends kept in place."""
    reach = min(int(3 * sigma), len(points) - 1)
    padded = np.concatenate([2 * points[0] - points[reach:0:-1], points, 2 * points[-1] - points[-2 : -reach - 2 : -1]])
    blurred = cv2.GaussianBlur(padded.astype(np.float64), (1, 2 * reach + 1), sigmaX=0, sigmaY=sigma)
    return blurred[reach : reach + len(points)]


def _branch(pixels: Array, half_widths: Array, free_ends: list[bool]) -> Branch:
    # Summing pixel steps would make a slanted crack up to 8% too long.
    points = smoothed(pixels, max(1.5, float(half_widths.mean()) / 2))
    inward = min(4, len(points) - 1)
    for end, inner, free in ((0, inward, free_ends[0]), (-1, -1 - inward, free_ends[1])):
        if free:  # thinning stops half a width short of the tip
            outward = points[end] - points[inner]
            points[end] += outward / max(float(np.hypot(*outward)), 1e-6) * half_widths[end]
    return Branch(points, half_widths, (not free_ends[0], not free_ends[1]))


def _skeleton(region: Region) -> tuple[Array, Array]:
    """Tile by tile, so that a long diagonal crack costs its length and not its box's area."""
    lines, deepest = [], 0.0
    for window in _windows(region, THINNING_MARGIN_PX):
        if (deepest := max(deepest, float(window.depth.max()))) <= WIDE_PX:
            lines.append(window.thinned())
    if deepest > WIDE_PX:
        lines = [window.solid().thinned() for window in _windows(region, int(THINNING_MARGIN_PX + 1.5 * deepest))]
    points, half_widths = map(np.concatenate, zip(*lines, strict=True))
    return (points, half_widths) if len(points) else (region.points()[:1], np.array([0.5]))


@dataclass(frozen=True)
class _Window:
    """A region's pixels in and around one tile."""

    tile: Box
    frame: Box
    mask: Array

    @cached_property
    def depth(self) -> Array:
        return cv2.distanceTransform(self.mask, cv2.DIST_L2, 3)

    def solid(self) -> "_Window":
        """Without the holes in its wide parts, around which the centreline would fork."""

        def is_small(hole: Box) -> bool:
            near = hole.grown(max(hole.span, WIDE_PX)).clipped(Box(0, 0, self.frame.width, self.frame.height))
            return bool(hole.span <= 3 * self.depth[near.slices].max())

        fill_holes(mask := self.mask.copy(), is_small)
        return replace(self, mask=mask)

    def thinned(self) -> tuple[Array, Array]:
        """The centreline's pixels in the tile, and the half width at each."""
        rows, columns = np.divmod(np.flatnonzero(thin(self.mask).view(bool)), self.frame.width)
        found = np.stack([columns + self.frame.x0, rows + self.frame.y0], axis=1)
        inside = ((found >= self.tile[:2]) & (found < self.tile[2:])).all(axis=1)
        return found[inside], self.depth[rows[inside], columns[inside]] - 0.45


def _windows(region: Region, margin_px: int) -> Iterator[_Window]:
    pixels = {part: Region((part,)).points() for part in region.parts}
    by_tile: dict[tuple[int, int], list[Box]] = {}
    for part in region.parts:
        by_tile.setdefault(part.key, []).append(part.box)
    boxes, parts = np.array([part.box for part in region.parts]), region.parts
    for key, own in by_tile.items():
        window = Box.around(own).grown(margin_px)
        touching = ((boxes[:, :2] < window[2:]) & (boxes[:, 2:] > window[:2])).all(axis=1)
        near = np.concatenate([pixels[parts[index]] for index in np.flatnonzero(touching)])
        x, y = near.T
        near = near[(x >= window.x0) & (x < window.x1) & (y >= window.y0) & (y < window.y1)]
        frame = Box.around_pixels(near).grown(2)
        mask: Array = np.zeros((frame.height, frame.width), np.uint8)
        mask[near[:, 1] - frame.y0, near[:, 0] - frame.x0] = 1
        mask = cv2.morphologyEx(mask, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))  # a pinhole would become a loop
        yield _Window(tile_box(key), frame, mask)


def _neighbours(points: Array) -> list[list[int]]:
    """Eight-connected, without the diagonals that would cut a corner and so fake a junction."""
    keys = (points[:, 1].astype(np.int64) << 32) + points[:, 0]
    order = np.argsort(keys)
    ordered = keys[order]

    def index_at(dx: int, dy: int) -> Array:
        wanted = keys + (dy << 32) + dx
        place = np.searchsorted(ordered, wanted).clip(max=len(keys) - 1)
        return np.where(ordered[place] == wanted, order[place], -1)

    left, right, down = index_at(-1, 0), index_at(1, 0), index_at(0, 1)
    diagonals = [np.where((down < 0) & (side < 0), index_at(dx, 1), -1) for dx, side in ((-1, left), (1, right))]
    neighbours: list[list[int]] = [[] for _ in keys]
    for others in (right, down, *diagonals):
        for first, second in zip(np.flatnonzero(others >= 0).tolist(), others[others >= 0].tolist(), strict=True):
            neighbours[first].append(second)
            neighbours[second].append(first)
    return neighbours


def _runs(neighbours: list[list[int]]) -> Iterator[list[int]]:
    """From each tip or junction to the next, and then the closed loops."""
    passed = [False] * len(neighbours)
    nodes = [index for index, own in enumerate(neighbours) if len(own) != 2]
    for start in (*nodes, *range(len(neighbours))):
        if passed[start]:
            continue
        passed[start] = True
        for step in neighbours[start]:
            if passed[step]:
                continue
            run = [start, step]
            while len(own := neighbours[run[-1]]) == 2 and not passed[run[-1]]:
                passed[run[-1]] = True
                run.append(own[own[0] == run[-2]])
            yield run


def _is_spur(run: list[int], neighbours: list[list[int]], half_widths: Array) -> bool:
    tip, root = sorted((run[0], run[-1]), key=lambda end: len(neighbours[end]))
    return len(neighbours[tip]) == 1 and len(neighbours[root]) > 2 and bool(len(run) < 2.5 * half_widths[root] + 3)
