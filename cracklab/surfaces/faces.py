"""From linked pictures to flat faces, each upright and with its scale."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from heapq import heappop, heappush

import numpy as np
from scipy.cluster.hierarchy import DisjointSet

from cracklab.arrays import Array
from cracklab.measure.scale import CLICK_PX, Scale
from cracklab.surfaces.layout import Placement, Surface, rows_of
from cracklab.surfaces.lenses import straightened
from cracklab.surfaces.links import Link, Pair
from cracklab.surfaces.pictures import SHAPE_SPREAD, TILT_SPREAD, Picture
from cracklab.surfaces.plane import centred, mapped, outline_of, scaling, steps_at, zoom_at
from cracklab.surfaces.scales import reference_of, scales_at, shared_scales
from cracklab.surfaces.solving import Priors, Solution, Ties, solve

DRAWING_SPREAD = 0.002
MOST_MISFIT, MOST_HAND_MISFIT = 0.03, 0.15  # of a photo's longer side
MOST_UNSQUARE, MOST_TILT = 0.35, 0.95


def groups(ids: Collection[int], links: Mapping[Pair, Link]) -> list[tuple[list[int], dict[Pair, Link]]]:
    """The pictures that hang together, each group with its links."""
    sets, own = DisjointSet(ids), defaultdict[int, dict[Pair, Link]](dict)
    for pair in links:
        sets.merge(*pair)
    for pair, link in links.items():
        own[sets[pair[0]]][pair] = link
    return sorted(((sorted(each), own[sets[min(each)]]) for each in sets.subsets()), key=lambda group: group[0])


def faces(
    pictures: Mapping[int, Picture],
    links: Mapping[Pair, Link],
    by_hand: Collection[Pair],
    earlier: Mapping[int, Array],
    base: Surface | None = None,
) -> Iterator[Surface]:
    """Of pictures that hang together, with no id or name yet. Links that fit no flat face are cut.

    It starts from the `earlier` homographies. The pictures of a `base` keep their places and their scale.
    """
    ids, fixed = (
        list(pictures),
        {each.picture_id: each.matrix for each in (*base.photos, *base.drawings)} if base else {},
    )
    if not links:
        if ids[0] < 0:
            yield _framed(pictures, np.eye(3)[None], np.eye(3)[None, None], None)
        return
    units = np.array([centred(each.size) for each in pictures.values()])
    start = _start(pictures, links, by_hand, fixed or earlier) @ np.linalg.inv(units)
    sizes, lenses = {e: own.size for e, own in pictures.items()}, {e: own.lens for e, own in pictures.items()}
    ties = _ties(ids, units, straightened(links, sizes, lenses, by_hand))
    solution = solve(start, ties, _priors(pictures), np.isin(ids, list(fixed)))
    if not (cut := _misfits(ids, links, by_hand, solution, fixed)):
        yield _framed(pictures, solution.matrices @ units, solution.samples @ units, base)
        return
    for members, own in groups(ids, {pair: link for pair, link in links.items() if pair not in cut}):
        own_base = base if fixed.keys() <= set(members) else None
        yield from faces({each: pictures[each] for each in members}, own, by_hand, {}, own_base)


def _start(
    pictures: Mapping[int, Picture], links: Mapping[Pair, Link], by_hand: Collection[Pair], earlier: Mapping[int, Array]
) -> Array:
    """Along the firmest links, and with no tilt: tilts that are chained soon reach the horizon."""
    around = defaultdict(list)
    for pair, link in links.items():
        for known, other in (pair, pair[::-1]):
            around[known].append((pair in by_hand, -len(link.here), other, pair))
    placed = dict(earlier) or {max(pictures, key=lambda each: len(around[each])): np.eye(3)}
    waiting = sorted(step for each in placed for step in around[each])
    while waiting:
        *_, other, pair = heappop(waiting)
        if other not in placed:
            link, known = (links[pair], pair[1]) if other == pair[0] else (links[pair].reversed, pair[0])
            there = mapped(placed[known] @ link.matrix, link.anchors)
            middle = link.anchors.mean(axis=0, keepdims=True)
            turn = _turns(placed[known] @ link.matrix, middle)[0] * zoom_at(placed[known] @ link.matrix, middle)[0]
            placed[other] = scaling(1, *there.mean(axis=0)) @ _turning(turn) @ scaling(1, *-middle[0])
            for step in around[other]:
                heappush(waiting, step)
    return np.array([placed[each] for each in pictures])


def _ties(ids: list[int], units: Array, links: Mapping[Pair, Link]) -> Ties:
    index = {each: number for number, each in enumerate(ids)}
    rows = [
        (a, b, mapped(units[a], e.anchors), mapped(units[b] @ e.matrix, e.anchors), e.error_px * units[b, 0, 0])
        for pair, e in links.items()
        for a, b in [map(index.__getitem__, pair)]
    ]
    return Ties(*map(np.array, zip(*rows, strict=True)))


def _priors(pictures: Mapping[int, Picture]) -> Priors:
    """One for each picture in order, and then one for each rectangle or target."""
    cameras, squares = [], []
    for number, (picture_id, picture) in enumerate(pictures.items()):
        size, scale = picture.size, picture.scale
        spreads = (DRAWING_SPREAD,) * 2 if picture_id < 0 else (SHAPE_SPREAD, TILT_SPREAD)
        cameras.append((number, np.eye(3), picture.focal, (*spreads, picture.focal_spread), picture_id < 0))
        if scale and scale.distortion:
            around = scaling(1 / max(size), *-reference_of(scale, size) / max(size))
            squaring = around @ np.reshape(scale.distortion, (3, 3)) @ np.linalg.inv(centred(size))
            spread = max((scale.uncertainty or 0) / 4, DRAWING_SPREAD)
            # A small reference tells its own shape far better than it tells the tilt.
            times_smaller = max(1, spread * max(size) / CLICK_PX)
            squares.append((number, squaring, 1.0, (spread, spread * times_smaller, np.inf), True))
    return Priors(*map(np.array, zip(*cameras, *squares, strict=True)))


def _misfits(
    ids: list[int], links: Mapping[Pair, Link], by_hand: Collection[Pair], solution: Solution, fixed: Collection[int]
) -> set[Pair]:
    """The links that contradict the engineer; or else each other; or else that lead round a corner."""
    misfits = dict(zip(links, np.nan_to_num(solution.misfits, nan=1), strict=True))
    found = [pair for pair in links if pair not in by_hand and not (pair[0] in fixed and pair[1] in fixed)]
    moved = {pair[0] for pair in links if pair in by_hand and misfits[pair] > MOST_HAND_MISFIT}
    views = zip(ids, solution.views[: len(ids)], strict=True)
    is_flat = {each: unsquare < MOST_UNSQUARE and tilt < MOST_TILT for each, (unsquare, tilt) in views}
    return (
        {pair for pair in found if not moved.isdisjoint(pair)}
        or {pair for pair in found if misfits[pair] > MOST_MISFIT}
        or {(first, second) for first, second in found if is_flat[first] != is_flat[second]}
    )


def _frame(pictures: Mapping[int, Picture], matrices: Array) -> Array:
    """The plane lies as its drawing does, or else as most photos of its first visit."""
    sizes, is_drawing = np.array([each.size for each in pictures.values()]), np.array(list(pictures)) < 0
    turns, zooms = (np.concatenate([*map(each, matrices, sizes[:, None] / 2)]) for each in (_turns, zoom_at))
    first = min((own.visit for each, own in pictures.items() if each > 0), default="")
    is_first = np.array([own.visit == first for own in pictures.values()]) & (~is_drawing | is_drawing.all())
    turns = turns[is_drawing if is_drawing.any() else is_first]
    agree = np.abs(turns[:, None] - turns) < 0.5
    turn = turns[agree[agree.sum(axis=1).argmax()]].mean()
    # The typical photo is the one that covers the middle of all their area, so close-ups do not blow an overview up.
    areas = zooms**2 * sizes.prod(axis=1) * is_first
    return _turning(abs(turn) / turn / np.quantile(zooms, 0.5, weights=areas, method="inverted_cdf"))


def _framed(pictures: Mapping[int, Picture], matrices: Array, samples: Array, base: Surface | None) -> Surface:
    ids, sizes = list(pictures), [each.size for each in pictures.values()]
    middles, frame = np.array(sizes)[:, None] / 2, np.eye(3) if base else _frame(pictures, matrices)
    corners = np.concatenate([*map(outline_of, frame @ matrices, sizes)])
    frame = scaling(1, *-corners.min(axis=0)) @ frame
    matrices = frame @ matrices
    matrices /= (matrices[:, 2, :2] * middles[:, 0]).sum(axis=1)[:, None, None] + matrices[:, 2:, 2:]
    if base and base.scale:
        kept = {each.picture_id: each.scale for each in (*base.photos, *base.drawings)}
        scale: Scale | None = base.scale
        passed = scales_at(base.scale, sizes, matrices, frame @ samples)
        passed = [kept.get(each, own) for each, own in zip(ids, passed, strict=True)]
    else:
        scale, passed = shared_scales(sizes, [each.scale for each in pictures.values()], matrices, frame @ samples)
    placed = [
        Placement(each, pictures[each].size, rows_of(matrix), pictures[each].blur, own)
        for each, matrix, own in zip(ids, matrices, passed, strict=True)
    ]
    width, height = np.ceil(np.ptp(corners, axis=0)).astype(int).tolist()
    photos, drawings = (tuple(e for e in placed if (e.picture_id < 0) == wanted) for wanted in (False, True))
    return Surface(0, "", (width, height), scale, photos, drawings)


def _turns(matrix: Array, points: Array) -> Array:
    """Complex, of length 1."""
    (a, b), (c, d) = steps_at(matrix, points).transpose(1, 2, 0)
    return np.asarray(np.exp(1j * np.arctan2(c - b, a + d)))


def _turning(turn: complex) -> Array:
    return np.array([(turn.real, -turn.imag, 0), (turn.imag, turn.real, 0), (0, 0, 1)])
