"""A live curve."""

import pyqtgraph as pg
from PySide6.QtGui import QColor, QShowEvent

from cracklab_app import theme

MAX_POINTS = 600


class Curve(pg.PlotWidget):  # type: ignore[misc]
    def __init__(self, colour: QColor, *, dots: bool) -> None:
        super().__init__(enableMenu=False)
        self.points: list[tuple[float, float]] = []
        self.setMouseEnabled(False, False)
        self.setAcceptDrops(False)
        self.hideButtons()
        self.showGrid(y=True, alpha=0.15)
        self.setLabel("bottom", "seconds")
        marks = {"symbol": "o", "symbolBrush": colour, "symbolPen": None, "symbolSize": 8} if dots else {}
        self._line = self.plot(pen=pg.mkPen(colour, width=2), antialias=True, **marks)
        self.restart(60)
        self.recolour()

    def restart(self, seconds: float) -> None:
        self.points = []
        self._line.setData([], [])
        self.setRange(xRange=(0, seconds), yRange=(0, 1))

    def add(self, seconds: float, value: float) -> None:
        self.points.append((seconds, value))
        if self.isVisible():
            self._draw()

    def recolour(self) -> None:
        self.setBackground(theme.current.panel)
        for side in ("left", "bottom"):
            self.getAxis(side).setPen(theme.current.muted)
            self.getAxis(side).setTextPen(theme.current.muted)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._draw()

    def _draw(self) -> None:
        if self.points:
            times, values = zip(*self.points[:: len(self.points) // MAX_POINTS + 1], strict=True)
            self._line.setData(times, values)
            self.setYRange(0, max(1, *values))
