"""How far placing, counting or comparing has come."""

from PySide6.QtWidgets import QProgressBar, QWidget

from cracklab_app.state.surfaces import Surfaces
from cracklab_app.widgets.basics import ElidedLabel, column, dress


class Activity(QWidget):
    def __init__(self, surfaces: Surfaces) -> None:
        super().__init__()
        self._surfaces, self._text, self._bar = surfaces, ElidedLabel(), QProgressBar(maximum=1000, textVisible=False)
        dress(self, column(self._text, self._bar))
        surfaces.progressed.connect(self._refresh)
        self.hide()

    def _refresh(self) -> None:
        surfaces = self._surfaces
        self._text.show_text(f"{surfaces.activity}… {surfaces.share:.0%}")
        self._bar.setValue(round(1000 * surfaces.share))
        self.setVisible(bool(surfaces.activity))
