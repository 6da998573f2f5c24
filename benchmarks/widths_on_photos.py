"""How steady widths are on whole labelled photos: python benchmarks/widths_on_photos.py FOLDER

FOLDER holds images/ and masks/. Photos that overlap are found by their features.
"""

import sys
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

import cv2
import numpy as np
from scipy.spatial import KDTree

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo
from cracklab.labels.regions import Region, RegionFinder
from cracklab.labels.shapes import fill_patches
from cracklab.labels.sparse import SparseMask
from cracklab.measure.measurement import combined, measure
from cracklab.measure.widths import Widths, widths_of
from cracklab.surfaces.links import find_link
from cracklab.surfaces.looks import Look
from cracklab.tracing.trace import trace
from whole_photos import read

LEAST_SPAN_PX, MARGIN_PX = 150, 200
STRETCH, LEAST_SHARED, SLACK_PX = 150, 40, 10  # stations, stations, and between two photos' labels
TRACES, TRACE_PX = 5, 300


def regions(mask: Array) -> list[Region]:
    return RegionFinder().find(SparseMask.from_dense(mask))


def widest_px(rgb: Array, mask: Array) -> float:
    photo = Photo(np.ascontiguousarray(rgb))
    return combined([measure(each, photo) for each in regions(np.ascontiguousarray(mask))]).max_width_px or 0


def changed_maxima(rgb: Array, mask: Array) -> Iterator[list[float]]:
    """For each crack: as it is, with a mask that is 4 px and 8 px wider, and mirrored and cropped by 3 px."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask)
    for number, (x, y, width, height, _) in enumerate(stats[1:], 1):
        if max(width, height) >= LEAST_SPAN_PX:
            window = np.s_[
                max(0, y - MARGIN_PX) : y + height + MARGIN_PX, max(0, x - MARGIN_PX) : x + width + MARGIN_PX
            ]
            picture, own = rgb[window], (labels[window] == number).astype(np.uint8)
            fatter = (cv2.dilate(own, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (side, side))) for side in (5, 9))
            yield [
                *(widest_px(picture, each) for each in (own, *fatter)),
                widest_px(picture[3:, -4::-1], own[3:, -4::-1]),
            ]


def traces_over_sound(rgb: Array, mask: Array) -> Iterator[float]:
    """The maximum width of random traces where nothing is labelled."""
    rng, photo = np.random.default_rng(0), Photo(rgb)
    corners = (rng.integers(0, np.subtract(mask.shape[::-1], TRACE_PX)) for _ in range(100))
    for x, y in [(x, y) for x, y in corners if not mask[y : y + TRACE_PX, x : x + TRACE_PX].any()][:TRACES]:
        traced = fill_patches(trace(photo, (x + 40, y + 40), (x + TRACE_PX - 40, y + TRACE_PX - 40)), *mask.shape[::-1])
        yield max(measure(each, photo).max_width_px or 0 for each in RegionFinder().find(traced))


def shared_stretches(first: Widths, second: Widths, matrix: Array) -> Iterator[tuple[float, bool]]:
    """How much their mean widths differ, and whether the intervals of their maxima meet."""
    points, across, along = (
        cv2.perspectiveTransform((first.points + step)[None], matrix)[0]
        for step in (0, first.across, first.across[:, ::-1] * (1, -1))
    )
    across, along = across - points, along - points
    zoom = np.abs(across[:, 0] * along[:, 1] - across[:, 1] * along[:, 0]) / np.hypot(*along.T)
    is_shared = KDTree(second.points).query(points)[0] < SLACK_PX * zoom.clip(1)
    groups = first.line * len(points) + (np.arange(len(points)) - np.searchsorted(first.line, first.line)) // STRETCH
    for group in np.unique(groups[is_shared]):
        own = np.flatnonzero(is_shared & (groups == group))
        other = np.flatnonzero(KDTree(points[own]).query(second.points)[0] < SLACK_PX * max(1, zoom[own].mean()))
        sizes = _sizes(first, own, zoom[own].mean()), _sizes(second, other, 1)
        if min(len(own), len(other)) >= LEAST_SHARED and sizes[0] and sizes[1]:
            means, maxima, spreads = np.array(sizes).T
            yield np.ptp(means) / means.mean(), np.ptp(maxima) <= spreads.sum()


def _sizes(widths: Widths, own: Array, zoom: float) -> tuple[float, ...]:
    if not ((widths.speaker[own] >= 0) & (widths.flaw[own] < 0)).any():
        return ()
    widest = widths.speaker[own[np.nanargmax(widths.width_px[own])]]
    sizes = np.nanmean(widths.single_px[own]), widths.single_px[widest], widths.uncertainty_px[widest]
    return tuple(zoom * each for each in sizes)


if __name__ == "__main__":
    folder, maxima, sound, seen = Path(sys.argv[1]), list[list[float]](), list[float](), []
    for path in sorted((folder / "images").iterdir()):
        rgb = cv2.cvtColor(read(path), cv2.COLOR_BGR2RGB)
        mask = (read(folder / "masks" / f"{path.stem}.png", cv2.IMREAD_GRAYSCALE) > 127).astype(np.uint8)
        maxima += changed_maxima(rgb, mask)
        sound += traces_over_sound(rgb, mask)
        seen.append((Look.of(Photo(rgb)), Widths.joined([widths_of(each, Photo(rgb)) for each in regions(mask)])))
    plain, changed = np.hsplit(np.array(maxima), [1])
    holds = np.abs(changed - plain) <= np.maximum(0.3, 0.1 * plain)
    for name, own in (("cracks", holds), ("from 2 px up", holds[plain[:, 0] >= 2])):
        shares = "{:.0%} 4 px fatter, {:.0%} 8 px fatter, {:.0%} mirrored".format(*own.mean(axis=0))
        print(f"{len(own)} {name} keep their maximum: {shares}, {own[:, [0, 2]].all(axis=1).mean():.0%} first and last")
    print(
        f"no width: {(plain == 0).sum()} cracks, and {np.mean(np.array(sound) == 0):.0%} of {len(sound)} sound traces"
    )
    links = ((a[1], b[1], find_link(a[0], b[0]).link) for a, b in combinations(seen, 2))
    differences, meet = np.array([s for a, b, m in links if m for s in shared_stretches(a, b, m.matrix)]).T
    print(f"{len(meet)} stretches in two photos: means differ by a median {np.median(differences):.0%},", end=" ")
    print(f"{np.mean(differences <= 0.1):.0%} are within 10%, and the maxima's intervals meet in {meet.mean():.0%}")
