"""Judging the network's candidates again, with the whole photo in view."""

from collections.abc import Mapping

import cv2
import numpy as np

from cracklab.arrays import Array
from cracklab.inference.candidates import CELL_PX, Candidates
from cracklab.inference.features import strongest_near
from cracklab.inference.fitted import SecondStageFit
from cracklab.inference.fusion import NEGLIGIBLE_PROBABILITY
from cracklab.labels.sparse import TILE, SparseMask, tile_box

SMOOTHING = (4, 40)  # points on either side, along a line and along a band
LONGEST_DIP = 101  # points. Between two stretches of crack, a straight or faint one is crack too
GAPING_HALF_WIDTHS_PX = (20, 40)
SOFT_SHARES = (0.35, 0.6)  # of a band's length. A softer one is at most a possible crack
RIDGE_SHARE = 0.72  # of a faint candidate, the pixels over this share of its ridge are the crack
_HALF_CELL = CELL_PX // 2


def judged(
    fused: SparseMask, found: Candidates, features: Mapping[str, Array], fit: SecondStageFit, say: float
) -> SparseMask:
    """The probability of a crack, from the network's. `say` is 0 to 1."""
    result = rescored(fused, found, chances_of(found, features, fit, say))
    if say < 1:
        result.update({key: cv2.addWeighted(result.tile(key), say, t, 1 - say, 0) for key, t in fused.tiles.items()})
    return result


def chances_of(found: Candidates, features: Mapping[str, Array], fit: SecondStageFit, say: float = 1) -> Array:
    """That each point lies on a crack."""
    thin, wide = (found.mean(fit.odds(features, say)[:, None], reach)[:, 0] for reach in SMOOTHING)
    thin = found.closed(thin, LONGEST_DIP)  # along a band, that would spread a doubtful patch of paint
    recalled = found.mean(fit.memory.odds_of(found, features)[:, None], SMOOTHING[1] // 2)[:, 0]
    chances = (1 + np.tanh((thin + found.wideness * (wide - thin) + recalled) / 2)) / 2
    # To drop a gaping crack is the worst mistake, and the fit has seen few of them.
    is_gaping = np.interp(found.half_width_px, GAPING_HALF_WIDTHS_PX, (0, 1))
    has_edges = np.interp(features["soft band"], SOFT_SHARES, (1, 0))
    return np.asarray(np.maximum(chances, is_gaping * features["long coarse"]) * (1 + has_edges) / 2)


def rescored(fused: SparseMask, found: Candidates, chances: Array) -> SparseMask:
    """No pixel is likelier than its candidate, and a faint candidate is lifted. A threshold then needs no photo."""
    ridges = strongest_near(fused, found.points * (1 << found.level), found.level + 2).clip(0.1)
    lifts = np.maximum(1, np.minimum(chances, 0.5) / (RIDGE_SHARE * ridges))
    gains, ceilings = (np.append(each, 0).astype(np.float32) for each in (lifts, 255 * chances))
    result, occupied = SparseMask(fused.width, fused.height), fused.overview(found.level + 2)
    for key, tile in fused.tiles.items():
        cells = tile_box(key, TILE // _HALF_CELL >> found.level)
        rows, columns = occupied.read(cells).nonzero()
        nearest = np.full((cells.height, cells.width), -1)
        nearest[rows, columns] = found.owners((np.stack([columns, rows], axis=1) + cells[:2] + 0.5) * _HALF_CELL)
        gain, ceiling = (
            cv2.resize(each[nearest], (TILE, TILE), interpolation=cv2.INTER_NEAREST) for each in (gains, ceilings)
        )
        values = cv2.convertScaleAbs(cv2.min(tile * gain, ceiling))
        result.put(key, cv2.threshold(values, NEGLIGIBLE_PROBABILITY, 255, cv2.THRESH_TOZERO)[1])
    return result
