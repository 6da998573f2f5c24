"""What the photos of another visit say about each station of one photo's cracks."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from cracklab.arrays import Array
from cracklab.defects.aligning import Overlap
from cracklab.defects.changes import Opening
from cracklab.defects.opening import openings_along
from cracklab.defects.presence import Shown, look_along
from cracklab.defects.stretches import NOBODY, Stretches, runs
from cracklab.defects.windows import Pair
from cracklab.imaging.pyramid import Photo

MOST_PHOTOS = 3  # that are searched for one station
LEAST_STATIONS, LEAST_COUNTED = 50, 0.3

Open = Callable[[int], Photo | None]  # by id; None if it cannot be read


@dataclass(frozen=True, eq=False)
class Partners:
    """For each station: the same crack's station in the photo that counts for it at another visit."""

    photo: Array  # or `NOBODY`
    station: Array
    widths: Array  # (3, N) as in `Stretches.widths`, or NaN

    @classmethod
    def of(cls, own: Stretches, overlaps: Sequence[Overlap], everyone: Mapping[int, Stretches]) -> "Partners":
        found = cls(
            np.full(len(own.places), NOBODY), np.full(len(own.places), -1), np.full((3, len(own.places)), np.nan)
        )
        ranks = np.where(own.is_on_face, np.inf, -np.inf)
        for overlap in overlaps:
            other = everyone.get(overlap.other.photo_id)
            if other and len(chosen := np.flatnonzero(ranks > other.rank.min())):
                stations = own.partners(chosen, other, overlap)[1]
                is_better = (stations >= 0) & (other.deleted_in[stations] == NOBODY)
                is_better &= other.rank[stations] < ranks[chosen]
                chosen, stations = chosen[is_better], stations[is_better]
                found.photo[chosen], found.station[chosen] = overlap.other.photo_id, stations
                found.widths[:, chosen], ranks[chosen] = other.widths[:, stations], other.rank[stations]
        return found


@dataclass(frozen=True, eq=False)
class Evidence:
    shown: Array  # a `Shown` for each station that counts
    photo: Array  # the one that says so, or `NOBODY`
    openings: dict[int, list[Opening]] = field(default_factory=dict)  # by a finding's first station


def search(
    own: Stretches, wanted: Array, partners: Partners, overlaps: Sequence[Overlap], open_photo: Open
) -> Evidence:
    """The pixels are asked only where no finding is a partner."""
    found = Evidence(np.where(partners.photo != NOBODY, Shown.THERE, Shown.UNCOVERED), partners.photo.copy())
    asked = np.zeros(len(wanted), int)
    for overlap in overlaps:
        is_open = wanted & (found.shown != Shown.THERE) & (asked < MOST_PHOTOS)
        is_open[is_open] = overlap.is_shown(overlap.aligned(own.places[is_open]))
        if is_open.any() and not (pair := _pair(own, overlap, open_photo)):
            found.shown[is_open] = found.shown[is_open].clip(Shown.UNREAD)
        elif is_open.any() and pair:
            asked += is_open
            for run in runs(own, is_open, slice(0, len(wanted))):
                shown = look_along(pair, run)
                found.photo[run[shown > found.shown[run]]] = overlap.other.photo_id
                found.shown[run] = np.maximum(found.shown[run], shown)
    return found


def measure_openings(
    own: Stretches, partners: Partners, overlaps: Sequence[Overlap], open_photo: Open
) -> dict[int, list[Opening]]:
    """By each finding's first station, against the sharpest photo whose grain allows it."""
    openings, is_open = dict[int, list[Opening]](), own.is_on_face.copy()
    for overlap in (each for each in overlaps[: 2 * MOST_PHOTOS] if each.link):
        is_shown = is_open & overlap.is_shown(own.places)
        for _, stations in own.findings():
            for run in runs(own, is_shown, stations, LEAST_STATIONS):
                # A line is measured whole, in the photo that counts for much of it.
                if own.counts[run].mean() >= LEAST_COUNTED and (pair := _pair(own, overlap, open_photo)):
                    found = openings_along(pair, run, partners.widths)
                    openings.setdefault(stations.start, []).extend(found)
                    is_open[run] = not found
    return openings


def _pair(own: Stretches, overlap: Overlap, open_photo: Open) -> Pair | None:
    photo, other = open_photo(own.placed.photo_id), open_photo(overlap.other.photo_id)
    return Pair(own, overlap, photo, other) if photo and other else None
