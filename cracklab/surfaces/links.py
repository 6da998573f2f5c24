"""Whether two photos show the same piece of a surface. A wrong link hides a crack, so the grain itself must agree."""

from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np
from scipy.spatial import KDTree

from cracklab.arrays import Array
from cracklab.surfaces.grain import compare
from cracklab.surfaces.guessing import guesses
from cracklab.surfaces.looks import Look
from cracklab.surfaces.plane import area_of, corners_of, mapped, zoom_at

LEAST_SHARES = {4: np.inf, 2: 0.35, 1: 0.25}  # of the patches, by coarseness. The coarsest only finds the way
LEAST_TIES, LEAST_SPREAD = 8, 0.3  # as a share of the area that the patches span
LEAST_QUIET = 0.17
SLACK_PX, LEAST_ERROR_PX = 1.5, 0.3  # in pixels of the comparison
CLEARLY_BETTER = 1.5
SAME_PLACE = 0.01  # of a photo's longer side

Pair = tuple[int, int]  # of pictures, by id


class Link(NamedTuple):
    """In the pixels of the two pictures."""

    here: Array  # (N, 2) places that both show, also on parts that stand out from the face
    there: Array
    matrix: Array  # of the face
    anchors: Array  # (4, 2) places in the first picture, which are spread as those on the face are
    error_px: float  # in the second picture

    @classmethod
    def of(cls, here: Array, there: Array, matrix: Array, is_flat: Array, least_error_px: float) -> "Link":
        flat = here[is_flat]
        spreads, axes = np.linalg.eigh(np.cov(flat.T, bias=True))
        reaches = axes * np.sqrt(spreads.clip(spreads.max() / 25))
        anchors = flat.mean(axis=0) + (2 * corners_of((1, 1)) - 1) @ reaches.T
        misfit_px = np.hypot(*(mapped(matrix, flat) - there[is_flat]).T).mean()
        return cls(here, there, matrix, anchors, max(float(misfit_px), least_error_px))

    @property
    def reversed(self) -> "Link":
        back, error_px = np.linalg.inv(self.matrix), self.error_px / zoom_at(self.matrix, self.anchors).mean()
        return Link(self.there, self.here, back, mapped(self.matrix, self.anchors), float(error_px))


class Outcome(NamedTuple):
    link: Link | None
    looks_alike: bool = False  # landmarks matched, as on a repeating pattern
    round_the_edge: Link | None = None  # of a second face that both show


@dataclass(frozen=True, eq=False)
class _Agreement:
    """Between the small copies."""

    matrix: Array
    here: Array
    there: Array
    is_flat: Array
    step_px: float
    strength: float


def find_link(first: Look, second: Look) -> Outcome:
    found, most_matches = list[_Agreement](), 0
    for matrix, matches in guesses(first, second):
        most_matches = max(most_matches, matches)
        if found and (3 * matches < most_matches or _is_near(found[0], matrix, first)):
            continue
        found += filter(None, [_agreement(first, second, matrix)])
    if not found:
        return Outcome(None, most_matches >= 30)
    best, *others = sorted(found, key=lambda each: -each.strength)
    apart = [each for each in others if not _is_near(best, each.matrix, first)]
    adjoining = [each for each in apart if _meet(best, each, first)]
    if any(CLEARLY_BETTER * each.strength > best.strength for each in apart if each not in adjoining):
        return Outcome(None, looks_alike=True)
    return Outcome(_in_photos(best, first, second), False, *(_in_photos(e, first, second) for e in adjoining[:1]))


def check_link(first: Look, second: Look, matrix: Array) -> Link | None:
    """Where the homography between the photos is roughly known already."""
    found = _agreement(first, second, np.linalg.inv(second.to_photo) @ matrix @ first.to_photo)
    return _in_photos(found, first, second) if found else None


def _agreement(first: Look, second: Look, matrix: Array) -> _Agreement | None:
    """From coarse to fine, each time with a better homography. The finest size at which anything fits decides.

    Seen coarsely, one piece of brickwork or print is like another. Seen finely, their edges still fit, but the plain
    surface between the edges does not. In a blurred photo nothing fits at the finest size.
    """
    found, farther = None, np.zeros((2, 0, 2))
    for coarseness, least_share in LEAST_SHARES.items():
        patches = compare(first.grey, second.grey, matrix, coarseness)
        if not patches or patches.is_clear.sum() < LEAST_TIES:
            continue
        here, there = patches.here[patches.is_clear], patches.there[patches.is_clear]
        fitted, _ = cv2.findHomography(here, there, cv2.RANSAC, (slack_px := SLACK_PX * patches.step_px), maxIters=200)
        if fitted is None or (is_tie := np.hypot(*(mapped(fitted, here) - there).T) < slack_px).sum() < LEAST_TIES:
            continue
        share, spread = is_tie.sum() / len(patches.here), _span(here[is_tie]) / max(_span(patches.here), 1)
        matrix = fitted if spread >= LEAST_SPREAD or is_tie.sum() >= 2 * LEAST_TIES else matrix
        # A coarser comparison reaches parts that stand further out from the face.
        is_extra = KDTree(here).query(farther[0])[0] > np.sqrt(_span(patches.here) / len(patches.here))
        farther = np.concatenate([np.array([here, there]), farther[:, is_extra]], axis=1)
        if (quiet := float(np.median(patches.quiet[patches.is_clear][is_tie]))) < LEAST_QUIET:
            found = None
        elif share >= least_share and spread >= LEAST_SPREAD:
            is_flat = np.pad(is_tie, (0, is_extra.sum()))
            found = _Agreement(fitted, farther[0], farther[1], is_flat, patches.step_px, share * quiet)
    return found


def _is_near(found: _Agreement, matrix: Array, look: Look) -> bool:
    """Then it is the same overlap, seen by a part that stands out from the face."""
    apart = np.hypot(*(mapped(np.linalg.inv(matrix), found.there) - found.here).T)
    return bool(apart.min() < SAME_PLACE * max(look.small_size))


def _meet(found: _Agreement, other: _Agreement, look: Look) -> bool:
    """As two faces do, at the edge between them. Repeats of a pattern lie apart everywhere."""
    start, end = (each.here[each.is_flat].mean(axis=0) for each in (found, other))
    between = np.linspace(start, end, 100)
    apart = mapped(np.linalg.inv(other.matrix) @ found.matrix, between) - between
    return bool(np.hypot(*apart.T).min() < SAME_PLACE * max(look.small_size))


def _in_photos(found: _Agreement, first: Look, second: Look) -> Link:
    here, there = mapped(first.to_photo, found.here), mapped(second.to_photo, found.there)
    matrix = second.to_photo @ found.matrix @ np.linalg.inv(first.to_photo)
    return Link.of(here, there, matrix, found.is_flat, LEAST_ERROR_PX * found.step_px * second.to_photo[0, 0])


def _span(points: Array) -> float:
    return area_of(cv2.convexHull(points.astype(np.float32))[:, 0])
