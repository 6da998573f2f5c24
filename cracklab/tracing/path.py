"""The darkest line between two points."""

import math

import cv2
import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo
from cracklab.labels.boxes import Box
from cracklab.labels.shapes import Position

MAX_WINDOW_PX = 300_000  # a longer trace is first found on a coarser level
MAX_NODES = 14_000  # a larger window is first searched in pooled cells
MIN_MARGIN_PX, MARGIN_SHARE = 40, 0.35
REFINED_PIECE_PX = 300
FLOOR_COST = 0.09  # any lower, and a long detour along a seam is cheaper than a faint crack
_STEPS = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]


def snap_path(photo: Photo, start: Position, end: Position, *, exact: bool = True) -> Array:
    """(N, 2) x, y of pixels. Unless `exact`, a long path may skip pixels: that is quick enough for a preview."""
    ends = np.floor([start, end]).clip(0, (photo.width - 1, photo.height - 1)).astype(int)
    margin = int(max(MIN_MARGIN_PX, MARGIN_SHARE * math.dist(*ends)))
    window = Box.around_pixels(ends).grown(margin).clipped(Box(0, 0, photo.width, photo.height))
    level = max(0, math.ceil(math.log(window.width * window.height / MAX_WINDOW_PX, 4)))
    x0, y0, x1, y1 = (edge >> level for edge in window)
    cost = _line_cost(photo.read_grey(x0, y0, x1 + 1, y1 + 1, level))
    origin = np.array([x0, y0])
    path = ((_search(cost, (ends >> level) - origin) + origin) << level) + (1 << level) // 2
    path = np.concatenate([ends[:1], path[1:-1], ends[1:]]).clip(0, (photo.width - 1, photo.height - 1))
    return _refined(photo, path, level) if exact and level else path


def _line_cost(grey: Array) -> Array:
    """Low along dark lines of any width, measured against the surface's own grain."""
    image: Array = cv2.log(grey.astype(np.float32) + 20)
    strength = np.zeros_like(image)
    for octave in range(3):
        smooth = cv2.GaussianBlur(image, (0, 0), 0.8)
        xx, yy, xy = (cv2.Sobel(smooth, -1, *order) for order in ((2, 0), (0, 2), (1, 1)))
        mean, spread = (xx + yy) * 0.5, cv2.magnitude((xx - yy) * 0.5, xy)
        # The Hessian's larger eigenvalue, less what makes it a pore and not a line.
        line = np.maximum(mean + spread - 0.5 * np.maximum(mean - spread, 0), 0)
        line /= (0.7 * cv2.blur(line, (21, 21)) + 0.3 * line[::3, ::3].mean() + 0.002) * np.float32(2.2**octave)
        strength = np.maximum(strength, cv2.resize(line, strength.shape[::-1]) if octave else line)
        image = smooth[::2, ::2]
    return np.asarray(FLOOR_COST + 1 / (1 + strength * strength), np.float32)


def _search(cost: Array, ends: Array) -> Array:
    cell = math.ceil(math.sqrt(cost.size / MAX_NODES))
    if cell == 1:
        return _cheapest_path(cost, np.ones(cost.shape, np.uint8), ends)
    # A line through a cell shows in the cell's mean strength, and a lone dark speck hardly does.
    padded = cv2.copyMakeBorder(1 / cost, 0, -len(cost) % cell, 0, -cost.shape[1] % cell, cv2.BORDER_REPLICATE)
    cells = cv2.resize(padded, None, fx=1 / cell, fy=1 / cell, interpolation=cv2.INTER_AREA)
    rough = _cheapest_path(1 / cells, np.ones(cells.shape, np.uint8), ends // cell) * cell + cell // 2
    return _cheapest_path(cost, _corridor(cost.shape, np.concatenate([ends[:1], rough, ends[1:]]), 2 * cell + 4), ends)


def _refined(photo: Photo, rough: Array, level: int) -> Array:
    """The same path at full resolution, piece by piece."""
    reach, stride = 3 << level, max(8, REFINED_PIECE_PX >> level)
    pieces = [rough[:1]]
    for first in range(0, len(rough), stride):
        # Looking ahead, so that a piece's end need not be on the crack.
        guide = np.concatenate([pieces[-1][-1:], rough[first : first + stride + 6]])
        window = Box.around_pixels(guide).grown(reach + 8).clipped(Box(0, 0, photo.width, photo.height))
        cost, local = _line_cost(photo.read_grey(*window)), guide - window[:2]
        piece = _cheapest_path(cost, _corridor(cost.shape, local, reach), local[[0, -1]]) + window[:2]
        if first + stride + 6 >= len(rough):
            return np.concatenate([*pieces, piece[1:]])
        pieces.append(piece[1 : max(2, np.hypot(*(piece - rough[first + stride]).T).argmin())])
    return np.concatenate(pieces)


def _corridor(shape: tuple[int, ...], path: Array, reach: int) -> Array:
    return cv2.polylines(np.zeros(shape, np.uint8), [path.astype(np.int32)], False, (1,), 2 * reach + 1)


def _cheapest_path(cost: Array, allowed: Array, ends: Array) -> Array:
    framed = np.pad(allowed, 1)
    stride, pixels = framed.shape[1], np.flatnonzero(framed != 0)
    node_at = np.full(framed.size, -1, np.int32)
    node_at[pixels] = nodes = np.arange(len(pixels), dtype=np.int32)
    neighbours = node_at[pixels[:, None] + [dy * stride + dx for dx, dy in _STEPS]]
    neighbours = np.where(neighbours < 0, nodes[:, None], neighbours)  # a step to itself leads nowhere
    weights = cost[allowed != 0][neighbours] * np.array([math.hypot(*step) for step in _STEPS])
    starts = np.arange(0, neighbours.size + 1, len(_STEPS), dtype=np.int32)
    graph = csr_array((weights.ravel(), neighbours.ravel(), starts), shape=(len(nodes), len(nodes)))
    first, last = node_at[(ends + 1) @ (1, stride)].tolist()
    towards = dijkstra(graph, indices=last, return_predecessors=True)[1].tolist()
    path = [first]
    while path[-1] != last:
        path.append(towards[path[-1]])
    rows, columns = np.divmod(pixels[path], stride)
    return np.stack([columns - 1, rows - 1], axis=1)
