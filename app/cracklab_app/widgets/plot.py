"""A plot in the window's theme."""

import pyqtgraph as pg

from cracklab_app.widgets import theme


class Plot(pg.PlotWidget):  # type: ignore[misc]
    def __init__(self, across: str, up: str = "") -> None:
        super().__init__(enableMenu=False)
        self.setMouseEnabled(False, False)
        self.setAcceptDrops(False)
        self.hideButtons()
        self.showGrid(y=True, alpha=0.15)
        for side, text in (("bottom", across), ("left", up)):
            self.getAxis(side).enableAutoSIPrefix(False)
            self.setLabel(side, text)
        self.recolour()

    def recolour(self) -> None:
        self.setBackground(theme.current.panel)
        for side in ("left", "bottom"):
            self.getAxis(side).setPen(theme.current.muted)
            self.getAxis(side).setTextPen(theme.current.muted)
