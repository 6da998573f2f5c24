"""One defect's length or area, its widths and its gauge readings, over time."""

from collections.abc import Sequence
from datetime import date

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from cracklab.defects.changes import Change, Kind
from cracklab.defects.history import Point
from cracklab.measure.marks import GaugeReading
from cracklab.measure.scale import Scale
from cracklab.measure.units import MM_IN, Unit
from cracklab_app.widgets import theme
from cracklab_app.widgets.basics import ElidedLabel, column, dress, row
from cracklab_app.widgets.plot import Plot

Value = tuple[date | None, float | None, float | None]  # with its uncertainty
DATE_PX = 10
MARGIN = 0.45  # of the time between the outer points, so that their dates fit under them


class TimePlot(QWidget):
    """It starts at 0, so that a small difference looks small."""

    def __init__(self, colour: QColor) -> None:
        super().__init__()
        self._title, self._plot, pen = ElidedLabel(), Plot(""), pg.mkPen(colour, width=1.5)
        self._plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._plot.setMinimumWidth(100)
        for side in ("left", "bottom"):
            self._plot.showLabel(side, False)
        self._plot.getAxis("left").setStyle(maxTickLevel=1, maxTextLevel=0)
        (small := self.font()).setPixelSize(DATE_PX)
        self._plot.getAxis("bottom").setStyle(tickFont=small, hideOverlappingLabels=False)
        self.line = self._plot.plot(
            pen=pen, symbol="o", symbolSize=7, symbolBrush=colour, symbolPen=None, antialias=True
        )
        self._bars = pg.ErrorBarItem(pen=pen)
        self._plot.addItem(self._bars)
        dress(self, column(self._title, self._plot, spacing=2))

    def show_values(self, title: str, values: Sequence[Value]) -> None:
        """With none that are known, it hides."""
        known = [(day.toordinal(), value, spread or 0) for day, value, spread in values if day and value is not None]
        self.setVisible(bool(known))
        if known:
            x, y, spreads = np.array(known, float).T
            margin, highest = max(np.ptp(x), 1) * MARGIN, 1.15 * (y + spreads).max() or 1
            self._title.show_text(title)
            self.line.setData(x, y)
            self._bars.setData(x=x[spreads > 0], y=y[spreads > 0], height=2 * spreads[spreads > 0], beam=margin / 5)
            self._bars.setVisible(bool(spreads.any()))
            self._plot.setRange(xRange=(x.min() - margin, x.max() + margin), yRange=(0, highest), padding=0)
            ends = {x.min(), x.max()}  # the others are written only where there is room
            ticks = [[(day, str(date.fromordinal(int(day)))) for day in own] for own in (ends, set(x) - ends)]
            self._plot.getAxis("bottom").setTicks(ticks)


class HistoryPlots(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.extent, self.widest, self.stretch = (TimePlot(theme.MODEL) for _ in range(3))
        self.gauge = TimePlot(theme.ENGINEER)
        dress(self, layout := row(self.extent, self.widest, self.stretch, self.gauge, spacing=12))
        for index in range(layout.count()):
            layout.setStretch(index, 1)

    def show_history(self, points: Sequence[Point], readings: Sequence[GaugeReading], unit: Unit) -> None:
        """In pixels, unless every visit has a scale."""
        is_scaled = all(each.length_mm or each.area_mm2 for each in points)
        name = unit if is_scaled else "px"

        def size(px: float | None, mm: float | None) -> float | None:
            return unit.of(mm) if is_scaled else px

        if any(each.area_px for each in points):
            areas = [(e.date, (e.area_mm2 or 0) / MM_IN[unit] ** 2 if is_scaled else e.area_px, None) for e in points]
            self.extent.show_values(f"Area ({name}²)", areas)
        else:
            self.extent.show_values(
                f"Length ({name})", [(e.date, size(e.length_px, e.length_mm), None) for e in points]
            )
        widths = [
            (each.date, size(each.width_px, each.width_mm), size(each.width_uncertainty_px, each.width_uncertainty_mm))
            for each in points
        ]
        self.widest.show_values(f"Largest width ({name})", widths)
        self.gauge.show_values(f"Gauge readings ({unit})", [(e.date, unit.of(e.width_mm), None) for e in readings])

    def show_widening(self, change: Change | None, visit: str, scale: Scale | None, unit: Unit) -> None:
        """A crack can open in one place, and still be widest in another."""
        values, per_px = list[Value](), (scale and unit.of(scale.mm_per_px)) or 1
        if change and change.kind == Kind.WIDER and change.since and (grown := change.widening):
            values = [
                (date.fromisoformat(change.since), grown.before_px * per_px, None),
                (date.fromisoformat(visit), grown.now_px * per_px, grown.uncertainty_px * per_px),
            ]
        self.stretch.show_values(f"Widened stretch ({unit if scale else 'px'})", values)
