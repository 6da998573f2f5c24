"""Sparing the finest scale, which costs the most, wherever the coarser ones show no trace of a crack."""

from collections.abc import Iterator, Mapping, Sequence

from cracklab.inference.tiling import Tile, plan_tiles
from cracklab.labels.boxes import Box
from cracklab.labels.sparse import SparseMask

CELL_PX = 384
FAINTEST_TRACE = 2  # of 255
REACH_PX = 8


def worth_a_look(whole: Sequence[Tile], finest: SparseMask, traces: Mapping[int, SparseMask]) -> Iterator[list[Tile]]:
    """Rounds of tiles: the cells with a trace at a coarser level, and then those into which a found crack runs.

    The caller writes each round into `finest`. Where that is no cheaper, the only round is the `whole` level.
    """
    level = whole[0].level
    waiting = plan_tiles(finest.width, finest.height, CELL_PX, level)
    chosen = [cell for cell in waiting if any(_has_trace(cell, *coarser) for coarser in traces.items())]
    if len(whole) == 1 or _cost_px(chosen) >= _cost_px(whole):
        yield list(whole)
        return
    while chosen:
        yield chosen
        seen = set(chosen)
        waiting = [cell for cell in waiting if cell not in seen]
        chosen = [cell for cell in waiting if finest.any_in(cell.core.grown(REACH_PX))]


def _has_trace(cell: Tile, level: int, traces: SparseMask) -> bool:
    return traces.any_in(Box(*(edge >> (level - cell.level) for edge in cell.core.grown(REACH_PX))))


def _cost_px(tiles: Sequence[Tile]) -> int:
    return sum(tile.frame.width * tile.frame.height for tile in tiles)
