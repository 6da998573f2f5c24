"""Places for labels that cover no other, and as little of the defects and of other leaders as they can."""

import math
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.report.cad.paper import Plan
from cracklab.report.cad.text import width_of
from cracklab.report.cad.views import Shape

TEXT_MM, CELL_MM = 2.0, 3.4  # a label takes a row of square cells
# Costs are in cells of a leader's length.
TAKEN, ON_A_POINT, ON_A_LEADER, ON_A_DEFECT, OVER_ITS_POINT = 1e7, 100, 8, 2, 30
BEST_LEADER, REACH, TURNS, TRIES = 2.5, 6, 100, 8


class Label(NamedTuple):
    text: str
    end: Array  # of its leader, beside the middle of its first or its last letter
    runs_right: bool  # from there


def cells_of(texts: Sequence[str]) -> Array:
    """The width of each label, with a gap."""
    return np.array([math.ceil(width_of(text) * TEXT_MM / CELL_MM + 0.6) for text in texts], int)


def place_labels(shapes: Sequence[Shape], texts: Sequence[str], plan: Plan) -> list[Label]:
    """The first get the best places. Each stays in the part of the sheet that shows its point."""
    cell, widths, labels = CELL_MM * plan.mm * plan.lettering, cells_of(texts), dict[int, Label]()
    parts = plan.parts_of(points := np.reshape([shape.point for shape in shapes], (-1, 2)))
    chance = Random(0)  # the same defects give the same drawing
    for part, low in enumerate(plan.windows):
        costs = np.zeros((plan.window[::-1] / cell).astype(int))
        lines = [((line - low) / cell).clip(-1e6, 1e6).astype(np.int32) for shape in shapes for line in shape.lines]
        cv2.polylines(costs, lines, False, (ON_A_DEFECT,))
        own = np.flatnonzero(parts == part)
        places = ((points[own] - low) / cell).clip(0, np.array(costs.shape[::-1]) - 1e-3)
        costs[tuple(places.astype(int).T[::-1])] = ON_A_POINT
        for index, place in zip(own.tolist(), places, strict=True):
            end, runs_right = _take_place(costs, place, min(int(widths[index]), costs.shape[1]), chance)
            labels[index] = Label(texts[index], low + end * cell, runs_right)
    return [labels[index] for index in range(len(shapes))]


def _places_to_look(point: Array, width: int, shape: tuple[int, ...], chance: Random) -> Iterator[tuple[slice, slice]]:
    """Around the point, then in any direction and ever further, and at last everywhere. So a crowd takes few steps."""
    for turn in range(TURNS):
        reach, away = REACH * (1 + (turn == 1)), min(REACH * 1.25**turn, max(shape)) * (turn > 1)
        x, y = (int(each + chance.uniform(-away, away)) for each in point)
        if 0 <= x < shape[1] and 0 <= y < shape[0]:
            yield slice(max(0, y - reach), y + reach + 1), slice(max(0, x - reach - width), x + reach + width + 1)
    yield slice(0, None), slice(0, None)


def _take_place(costs: Array, point: Array, width: int, chance: Random) -> tuple[Array, bool]:
    """Marks the label and its leader in `costs`. Returns the leader's end, and whether the text runs right."""
    x, y = point
    for turn, (rows, columns) in enumerate(_places_to_look(point, width, costs.shape, chance)):
        near, left, bottom = costs[rows, columns], columns.start, rows.start
        sums = np.zeros((len(near), near.shape[1] + 1))
        near.cumsum(axis=1, out=sums[:, 1:])
        total = sums[:, width:] - sums[:, :-width]
        starts, middles = left + np.arange(total.shape[1]), bottom + 0.5 + np.arange(len(total))
        runs_right = starts + width / 2 > x
        ends = np.where(runs_right, starts + 0.1, starts + width - 0.1)
        total += abs(np.hypot(ends - x, (middles - y)[:, None]) - BEST_LEADER)
        total += OVER_ITS_POINT * ((ends > x) != runs_right)
        if (least := total.min()) < (TAKEN if turn else OVER_ITS_POINT):
            break

    def leader(index: int) -> tuple[Array, Array]:
        row, column = divmod(index, len(ends))
        shares = np.linspace(0, 1, 2 * int(abs(ends[column] - x) + abs(middles[row] - y)) + 2)
        return (y + (middles[row] - y) * shares).astype(int), (x + (ends[column] - x) * shares).astype(int)

    free = np.flatnonzero(total <= least + OVER_ITS_POINT / 2)
    best = free[total.flat[free].argsort(kind="stable")[:TRIES]].tolist()
    chosen = next((each for each in best if costs[leader(each)].max() < TAKEN), best[0])
    row, column = divmod(chosen, len(ends))
    crossed = leader(chosen)
    costs[crossed] = np.maximum(costs[crossed], ON_A_LEADER)
    costs[bottom + row, starts[column] : starts[column] + width] = TAKEN
    return np.array([ends[column], middles[row]]), bool(runs_right[column])
