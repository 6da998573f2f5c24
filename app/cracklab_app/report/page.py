"""What the pages of the Report tab share."""

from itertools import pairwise

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSplitter, QWidget

from cracklab_app.state.reporting import Reporting

SMALL_SCREEN_PX = 1366


class Page(QSplitter):
    """Nothing is listed while it is out of sight."""

    TITLE = HINT = ""
    first: QWidget

    def __init__(self, reporting: Reporting) -> None:
        super().__init__(handleWidth=1, childrenCollapsible=False)
        self.reporting, self.session = reporting, reporting.session
        for signal in (reporting.changed, self.session.measured, self.session.classes_changed):
            signal.connect(self._refresh_in_sight)

    def arrange(self, left: QWidget, right: QWidget, right_px: int) -> None:
        """`right_px` is for a small screen. Both grow with it."""
        for widget in (left, right):
            widget.setMinimumWidth(300)
            self.addWidget(widget)
            self.setStretchFactor(self.count() - 1, 1)
        self.setSizes([SMALL_SCREEN_PX - right_px, right_px])

    def set_keys(self, first: QWidget, *others: QWidget) -> None:
        """The widget that gets the keys when the page opens, and those that Tab then leads to."""
        self.first = first
        for before, after in pairwise((first, *others)):
            QWidget.setTabOrder(before, after)

    def refresh(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _refresh_in_sight(self) -> None:
        if self.isVisible():
            self.refresh()
