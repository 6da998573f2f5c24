"""The paper and the round scale for a view. A long wall or a tall pier is shown in parts."""

import math
from dataclasses import dataclass, replace

import numpy as np

from cracklab.arrays import Array
from cracklab.measure.units import MM_IN, Unit
from cracklab.profile import Paper
from cracklab.project.details import Details

# In millimetres, from the smallest on.
SIZES: dict[Paper, dict[str, tuple[float, float]]] = {
    Paper.A4: {"A3": (420, 297), "A2": (594, 420), "A1": (841, 594), "A0": (1189, 841)},
    Paper.LETTER: {
        "ANSI B": (431.8, 279.4),
        "ANSI C": (558.8, 431.8),
        "ANSI D": (863.6, 558.8),
        "ANSI E": (1117.6, 863.6),
    },
}
RATIOS = {
    Unit.MM: [step * 10.0**power for power in range(-3, 8) for step in (1, 2, 2.5, 5)],
    Unit.INCH: [1 / 100, 1 / 20, 1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8, 12, 16, 24, 32, 48, 64, 96]
    + [step * 10.0**power for power in range(6) for step in (120, 240, 360, 480, 600)],
}
MARGIN_MM, PANEL_MM, GAP_MM, CLEAR_MM, ENDS_MM = 10, 80, 3, 2, 15
MOST_PARTS, COST_OF_A_PART = 5, 0.35
MOST_COVERED = 0.12  # of a part, by its labels


@dataclass(frozen=True)
class Plan:
    paper: str
    paper_mm: tuple[float, float]
    ratio: float  # 20 for 1:20
    mm: float  # one millimetre of paper, in the drawing's units
    viewports_mm: Array  # (parts, 2): the lower left corner of each on the paper
    viewport_mm: Array  # their size
    windows: Array  # (parts, 2): the lower left corner of what each shows of the view
    lettering: float = 1  # less where even the largest paper is too small for the labels

    @property
    def window(self) -> Array:
        return self.viewport_mm * self.mm

    @property
    def bounds(self) -> tuple[Array, Array]:
        """Of all windows together."""
        return self.windows.min(axis=0), self.windows.max(axis=0) + self.window

    @property
    def device_name(self) -> str:
        """Of its paper, as AutoCAD's PDF plotter knows it."""
        series, _, size = self.paper.rpartition(" ")
        return f"{series or 'ISO'}_full_bleed_{size}"

    @property
    def scale_text(self) -> str:
        return f"1:{self.ratio:,g}" if self.ratio >= 1 else f"{1 / self.ratio:g}:1"

    def parts_of(self, points: Array) -> Array:
        """For each of these (N, 2), the index of the window that shows it, or else of the nearest."""
        return np.asarray(np.linalg.norm(points[:, None] - self.windows - self.window / 2, axis=2).argmin(axis=1))


def plan_sheet(size: Array, points: Array, labels_mm2: Array, details: Details, *, has_scale: bool) -> Plan:
    """On the smallest paper that has room for labels of these sizes at these points. What has no scale fills it."""
    ratios = RATIOS[details.unit] if has_scale else []
    most = min(MOST_PARTS, int(math.sqrt(size.max() / size.min() + 1)))  # two from 3:1 on
    for name, paper_mm in SIZES[details.paper].items():
        plans = [_in_parts(size, name, paper_mm, parts, details.unit, ratios) for parts in range(1, most + 1)]
        plan = min(plans, key=lambda each: each.ratio * (1 + COST_OF_A_PART * (len(each.windows) - 1)))
        covered = np.bincount(plan.parts_of(points), labels_mm2, 1).max() / plan.viewport_mm.prod()
        if covered <= MOST_COVERED:
            return plan
    return replace(plan, lettering=math.sqrt(MOST_COVERED / covered))


def _in_parts(
    size: Array, name: str, paper_mm: tuple[float, float], parts: int, unit: Unit, ratios: list[float]
) -> Plan:
    """A wall's parts lie below one another from its left end on, and a pier's side by side from its top on."""
    along = np.eye(2)[size.argmax()]
    across, room_mm = 1 - along, np.subtract(paper_mm, (2 * MARGIN_MM + PANEL_MM + GAP_MM, 2 * MARGIN_MM + GAP_MM))
    pitch_mm = room_mm / (along + parts * across)
    viewport_mm = pitch_mm - GAP_MM
    extent_mm = viewport_mm * (across + parts * along)
    least = (size * MM_IN[unit] / (extent_mm - 2 * CLEAR_MM)).max()
    ratio = next((each for each in ratios if each >= least), least)
    mm, steps = ratio / MM_IN[unit], np.arange(parts)[:, None]
    spare_mm = along * np.maximum(extent_mm - size / mm - 2 * ENDS_MM, 0) / parts * (parts > 1)  # so they are alike
    viewport_mm, extent_mm = viewport_mm - spare_mm, extent_mm - parts * spare_mm
    in_reading_order = np.hstack([steps, steps[::-1]])
    viewports_mm = MARGIN_MM + GAP_MM + spare_mm / 2 + in_reading_order * across * pitch_mm
    windows = (size - extent_mm * mm) / 2 + in_reading_order * along * viewport_mm * mm
    return Plan(name, paper_mm, ratio, mm, viewports_mm, viewport_mm, windows)
