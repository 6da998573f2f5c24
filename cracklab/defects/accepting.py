"""Taking over, in one photo, what the engineer said about the same findings in other photos."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np

from cracklab.arrays import Array
from cracklab.defects.inventory import Advice, Proposal
from cracklab.imaging.pyramid import Photo
from cracklab.labels.shapes import fill_patches
from cracklab.labels.sparse import SparseMask
from cracklab.review import edits
from cracklab.review.branches import Branches
from cracklab.review.review import Review
from cracklab.review.state import Verdict
from cracklab.tracing.fill import fill_path
from cracklab.tracing.path import snap_path

MISS_PX = 6  # how far a proposal's lines may lie from the crack
WAYPOINT_STEP = 20  # points of a line. A longer step could stray onto a darker neighbour
SAMPLES = 24  # along a proposal's lines
_AROUND = np.mgrid[-MISS_PX : MISS_PX + 1, -MISS_PX : MISS_PX + 1].reshape(2, -1).T
Traced = dict[Proposal, SparseMask]


def unanswered(review: Review, proposals: Iterable[Proposal]) -> list[Proposal]:
    """Those that still fit the review. It may have been edited since they were made."""
    return [each for each in proposals if review.state.verdict == Verdict.OPEN and _is_unanswered(review, each)]


def traced(photo: Photo, proposals: Iterable[Proposal]) -> Traced:
    """The cracks that `take` has to paint. This is its slow part, for a worker to do ahead of it."""

    def pixels(lines: Iterable[Array]) -> SparseMask:
        patches = (patch for line in lines for patch in fill_path(photo, _followed(photo, line)))
        return fill_patches(patches, photo.width, photo.height)

    return {each: pixels(each.lines) for each in proposals if each.advice == Advice.TRACE}


def take(review: Review, proposals: Sequence[Proposal], cracks: Traced) -> None:
    """`cracks` are those `traced` for these proposals. One whose finding has changed since is skipped."""
    fitting = unanswered(review, proposals)

    def findings(advice: Advice) -> list[str]:
        return [each.finding for each in fitting if each.advice == advice and each.finding in review.findings]

    for proposal in fitting:
        if proposal.advice == Advice.ERASE:
            _erase(review, proposal)
    edits.delete(review, findings(Advice.DELETE))
    edits.confirm(review, findings(Advice.CONFIRM))
    for proposal in fitting:  # last, because paint can run findings together; and one by one, or they would be one
        if proposal.advice == Advice.TRACE:
            edits.paint(review, cracks[proposal])


def _erase(review: Review, proposal: Proposal) -> None:
    if not (finding := review.cracks.get(proposal.finding)):
        return
    where = review.blank_mask()
    for region in review.regions(finding):
        if len(stretch := (branches := Branches(region)).along(proposal.lines, MISS_PX)):
            where.fill(branches.pixels(stretch, where.bounds.width, where.bounds.height), 1)
    edits.erase_pixels(review, where)


def _is_unanswered(review: Review, proposal: Proposal) -> bool:
    if proposal.advice == Advice.TRACE:
        return _share_near(review.layers().corrections, proposal.lines) < 0.5
    if not (finding := review.findings.get(proposal.finding)) or finding.box != proposal.box or finding.is_confirmed:
        return False
    return proposal.advice != Advice.ERASE or _share_near(review.mask, proposal.lines) > 0.5


def _share_near(mask: SparseMask, lines: Sequence[Array]) -> float:
    """Of the lines' length."""
    points = np.concatenate(lines).astype(int)
    around = points[:: len(points) // SAMPLES + 1, None] + _AROUND
    around = around.clip(0, (mask.bounds.width - 1, mask.bounds.height - 1))
    return float(mask.values_at(around.reshape(-1, 2)).reshape(around.shape[:2]).any(axis=1).mean())


def _followed(photo: Photo, line: Array) -> Array:
    """The line's points may miss the crack, but a path between two of them has found it by its middle."""
    waypoints = line[np.linspace(0, len(line) - 1, len(line) // WAYPOINT_STEP + 2).astype(int)]
    middles = [path[len(path) // 2] for path in _paths(photo, waypoints)]
    first, *others = _paths(photo, np.array([line[0], *middles, line[-1]]))
    return np.concatenate([first, *(path[1:] for path in others)])


def _paths(photo: Photo, waypoints: Array) -> list[Array]:
    return [snap_path(photo, start, end) for start, end in pairwise(waypoints.tolist())]
