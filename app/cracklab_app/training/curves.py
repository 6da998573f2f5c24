"""The Training tab's plots."""

import pyqtgraph as pg
from PySide6.QtGui import QColor, QShowEvent

from cracklab_app.widgets.plot import Plot

MAX_POINTS = 600


class Curve(Plot):
    """A value over the time of a run."""

    def __init__(self, colour: QColor, *, dots: bool) -> None:
        super().__init__("seconds")
        self.points: list[tuple[float, float]] = []
        marks = {"symbol": "o", "symbolBrush": colour, "symbolPen": None, "symbolSize": 8} if dots else {}
        self._line = self.plot(pen=pg.mkPen(colour, width=2), antialias=True, **marks)
        self.restart(60)

    def restart(self, seconds: float) -> None:
        self.points, self._seconds = [], seconds
        self._line.setData([], [])
        self.setRange(xRange=(0, seconds), yRange=(0, 1))

    def add(self, seconds: float, value: float) -> None:
        self.points.append((seconds, value))
        if self.isVisible():
            self._draw()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._draw()

    def _draw(self) -> None:
        if self.points:
            times, values = zip(*self.points[:: len(self.points) // MAX_POINTS + 1], strict=True)
            self._line.setData(times, values)
            self.setRange(xRange=(0, max(self._seconds, times[-1])), yRange=(0, max(1, *values)))
