"""The grey levels across one place of a crack, with edges that the engineer can move."""

from dataclasses import dataclass, replace

import numpy as np

from cracklab.arrays import Array
from cracklab.imaging.pyramid import Photo
from cracklab.labels.shapes import Position
from cracklab.measure.marks import Pin
from cracklab.measure.profiles import Flaw
from cracklab.measure.stations import Stations
from cracklab.measure.widths import Widths

SAMPLES = 161
LEAST_REACH_PX = 12
BY_EYE_PX = 0.7  # the uncertainty of a width whose two edges are each half a pixel off
LEAST_PINNED_PX = 0.1


@dataclass(frozen=True, eq=False)
class Section:
    """Offsets are across the crack, from its centre."""

    index: int  # of its station
    centre: Array
    across: Array
    stretch: float  # what a square-on view multiplies its width by
    offsets_px: Array
    grey: Array
    edges_px: tuple[float, float]  # where there is no width, those of the mask
    uncertainty_px: float
    flaw: Flaw | None
    is_moved: bool = False

    @property
    def width_px(self) -> float:
        return self.edges_px[1] - self.edges_px[0]

    def place_at(self, offset_px: float) -> Position:
        x, y = (self.centre + offset_px * self.across).tolist()
        return x, y

    def with_edges(self, first_px: float, second_px: float) -> "Section":
        edges_px = min(first_px, second_px), max(first_px, second_px)
        return replace(self, edges_px=edges_px, uncertainty_px=BY_EYE_PX, flaw=None, is_moved=True)

    def pin(self) -> Pin | None:
        """None if it has no width to pin."""
        x, y = self.centre.round(1).tolist()
        has_width = not self.flaw and self.width_px >= LEAST_PINNED_PX
        return Pin((x, y), round(self.width_px, 3), round(self.uncertainty_px, 3)) if has_width else None


def section_at(photo: Photo, widths: Widths, index: int) -> Section:
    flaw = list(Flaw)[widths.flaw[index]] if widths.flaw[index] >= 0 else None
    half_px = float(widths.mask_px[index] if flaw else widths.single_px[index]) / 2
    offsets_px = np.linspace(-1, 1, SAMPLES) * max(LEAST_REACH_PX, 4 * half_px, 1.5 * widths.span_px[index])
    station = Stations(widths.points[[index]] - 0.5, widths.across[[index]], widths.mask_px[[index]], np.zeros(1, int))
    return Section(
        index,
        widths.points[index],
        widths.across[index],
        float(widths.stretch[index]),
        offsets_px,
        station.grey_across(photo, offsets_px, max(1, half_px / 4))[0],
        (-half_px, half_px),
        float(widths.uncertainty_px[index]),
        flaw,
    )
