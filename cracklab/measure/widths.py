"""A crack's width along its course, with the engineer's marks applied."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo
from cracklab.labels.regions import Region
from cracklab.labels.shapes import Position
from cracklab.labels.sparse import SparseMask
from cracklab.measure.centreline import centreline, through_lines
from cracklab.measure.marks import NO_MARKS, SLACK_PX, Marks, Rejection, reach_px
from cracklab.measure.profiles import Flaw, read_profiles
from cracklab.measure.scale import Distortion, rectified
from cracklab.measure.stations import SPACING_PX, Stations

STRETCH = 15  # stations. A width counts where more than half of them reach it
STRETCH_PX = STRETCH * SPACING_PX
ALIKE_SHARE, MOST_REJECTED_PX = 0.75, 120  # to each side


class Widths(NamedTuple):
    """One value for each station, line after line. Whole numbers are pixel corners."""

    points: Array  # (N, 2) x, y: the crack's own centre where it has a width
    across: Array  # (N, 2)
    line: Array
    mask_px: Array
    span_px: Array  # of the dip in the grey levels
    single_px: Array  # each station by itself; NaN where it gives no width
    uncertainty_px: Array
    flaw: Array  # the code of a `Flaw`, or -1
    speaker: Array  # the station whose width holds for the stretch around this one, or -1
    is_pinned: Array
    gauge_mm: Array  # of the reading that speaks for it, or 0
    stretch: Array  # what a square-on view multiplies its width by

    @classmethod
    def joined(cls, parts: Sequence["Widths"]) -> "Widths":
        starts = np.cumsum([0, *(len(part.line) for part in parts[:-1])])
        moved = (
            part._replace(line=part.line + start, speaker=np.where(part.speaker < 0, -1, part.speaker + start))
            for part, start in zip(parts, starts, strict=True)
        )
        return cls(*map(np.concatenate, zip(*moved, strict=True)))

    @property
    def width_px(self) -> Array:
        """Of the stretch around each station, in a square-on view. NaN where it has none."""
        return np.where(self.speaker < 0, np.nan, _square_on(self)[self.speaker])

    def nearest(self, place: Position) -> int:
        return int(np.hypot(*(self.points - place).T).argmin())

    def around(self, place: Position, reach_px: float) -> Array:
        """The stations within this reach along the line that passes the place. None if no line does."""
        index = self.nearest(place)
        if np.hypot(*(self.points[index] - place)) > SLACK_PX + self.mask_px[index] / 2:
            return np.zeros(0, int)
        own = np.flatnonzero(self.line == self.line[index])
        return np.asarray(own[np.abs(own - index) * SPACING_PX <= reach_px])

    def rejection_at(self, index: int) -> Rejection:
        """Of this station, and on along its line for as long as that is about as wide."""
        own = self.around(self.points[index], MOST_REJECTED_PX)
        widths_px = np.nan_to_num(self.width_px)
        others = own[~(widths_px[own] > ALIKE_SHARE * widths_px[index])]
        first, last = others[others <= index].max(initial=own[0]), others[others >= index].min(initial=own[-1])
        return self.rejection_of(min(first, index - STRETCH // 2), max(last, index + STRETCH // 2), index)

    def rejection_of(self, first: int, last: int, inside: int) -> Rejection:
        """Of the stations from `first` to `last` that are on the same line as `inside`."""
        own = np.flatnonzero(self.line == self.line[inside])
        first, last = max(first, own[0]), min(last, own[-1])
        x, y = self.points[(first + last) // 2].round(1).tolist()
        return Rejection((x, y), float((last - first + 1) // 2 * SPACING_PX))


def widths_of(
    region: Region,
    photo: Photo,
    distortion: Distortion = (),
    marks: Marks = NO_MARKS,
    hollows: Sequence[SparseMask] = (),
) -> Widths:
    """`hollows` are the masks in which it has no width."""
    stations = Stations.along(through_lines(centreline(region)))
    found = read_profiles(photo, stations)
    is_crack, count = found.flaw < 0, len(stations)
    points = stations.points + 0.5 + stations.across * (found.centre_px * is_crack)[:, None]
    widths = Widths(
        points,
        stations.across,
        stations.line,
        stations.mask_px,
        found.span_px,
        np.where(is_crack, found.width_px, np.nan),
        found.uncertainty_px,
        found.flaw,
        speaker=np.empty(count, int),
        is_pinned=np.zeros(count, bool),
        gauge_mm=np.zeros(count),
        stretch=_stretch_across(distortion, points, stations.across),
    )
    for mask in hollows if marks.hollows else ():
        own = mask.values_at((stations.points + 0.5).astype(int)) > 0
        widths.single_px[own], widths.flaw[own] = np.nan, Flaw.HOLLOW.code
    for rejection in marks.rejections:
        own = widths.around(rejection.place, rejection.reach_px)
        widths.single_px[own], widths.flaw[own] = np.nan, Flaw.REJECTED.code
    for reading in marks.readings:
        own = widths.around(reading.place, reach_px(np.nan_to_num(widths.single_px[widths.nearest(reading.place)])))
        widths.gauge_mm[own] = widths.gauge_mm[own].clip(reading.width_mm)
    pinned = [(pin, widths.around(pin.place, pin.reach_px)) for pin in marks.pins]
    for pin, own in sorted(pinned, key=lambda pair: pair[0].width_px):  # where two overlap, the wider one holds
        widths.single_px[own], widths.uncertainty_px[own] = pin.width_px, pin.uncertainty_px
        widths.flaw[own], widths.is_pinned[own] = -1, True
    widths.speaker[:] = _speakers(np.nan_to_num(_square_on(widths)) * ~widths.is_pinned, stations)
    widths.speaker[np.isin(widths.flaw, (Flaw.REJECTED.code, Flaw.HOLLOW.code))] = -1
    for pin, own in sorted(pinned, key=lambda pair: pair[0].width_px):
        widths.speaker[own] = widths.nearest(pin.place)
    return widths


def _speakers(widths_px: Array, stations: Stations) -> Array:
    """The station with the median width of each stretch, where those that have no width count as 0.

    So does whatever a line lacks of a whole stretch. More of a crack can then only raise its maximum.
    """
    size = min(STRETCH, int(stations.count.max()))
    index = np.arange(len(stations))
    start = (index - stations.first - size // 2).clip(0, (stations.count - size).clip(0))
    places = start[:, None] + np.arange(size)
    others = (stations.first[:, None] + places).clip(max=index[-1])
    values = np.where(places < stations.count[:, None], widths_px[others], 0)
    median = values.argsort(axis=1)[:, size // 2]
    return np.where(values[index, median] > 0, others[index, median], -1)


def _square_on(widths: Widths) -> Array:
    return np.asarray(widths.single_px * np.nan_to_num(widths.stretch, nan=1))


def _stretch_across(distortion: Distortion, points: Array, across: Array) -> Array:
    """In a square-on view, the normal is no longer normal to the crack: a width is an area over a length."""
    if not distortion:
        return np.ones(len(points))
    here = rectified(distortion, points)
    normal, along = (rectified(distortion, points + step) - here for step in (across, across[:, ::-1] * (1, -1)))
    area = np.abs(normal[:, 0] * along[:, 1] - normal[:, 1] * along[:, 0])
    return np.asarray(area / np.maximum(np.hypot(*along.T), 1e-9))
