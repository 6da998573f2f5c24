"""Two visits that pan and zoom together: side by side, in turn, or on either side of a divider."""

from enum import StrEnum
from functools import partial

from PySide6.QtCore import QPointF, QRect, Qt, QTimer
from PySide6.QtGui import QColor, QHideEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from cracklab_app.canvas.annotations import pen
from cracklab_app.state.session import Session
from cracklab_app.state.view_options import ViewOptions
from cracklab_app.visits.visit_view import VisitView

BLINK_MS = 700
GAP_PX = 3
GRIP_PX = 22


class Mode(StrEnum):
    SIDE_BY_SIDE = "Side by side"
    BLINK = "Blink"
    SWIPE = "Swipe"


class Pair(QWidget):
    def __init__(self, session: Session, options: ViewOptions) -> None:
        super().__init__()
        self.views = self.earlier, self.later = [VisitView(session, options, is_earlier=e) for e in (True, False)]
        self.mode, self.on_top = Mode.SIDE_BY_SIDE, self.earlier
        self._opening = QWidget(self)  # through which the earlier visit is seen. A swipe narrows it
        self.earlier.setParent(self._opening)
        self.later.setParent(self)
        self.divider = _Divider(self)
        self._share = 0.5  # of a swipe, that the earlier visit takes
        self._is_following = False
        self._blinking = QTimer(self, interval=BLINK_MS)
        self._blinking.timeout.connect(self._blink)
        for view, other in (self.views, self.views[::-1]):
            view.moved.connect(partial(self._follow, view, other))

    def set_mode(self, mode: Mode) -> None:
        self.mode = mode
        self._arrange()

    def swipe_to(self, x: float) -> None:
        self._share = min(max(x / self.width(), 0.01), 0.99)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def showEvent(self, event: QShowEvent) -> None:
        self._arrange()

    def hideEvent(self, event: QHideEvent) -> None:
        self._blinking.stop()

    def _arrange(self) -> None:
        width = (self.width() - GAP_PX) // 2 if self.mode == Mode.SIDE_BY_SIDE else self.width()
        self.earlier.setGeometry(0, 0, width, self.height())
        self.later.setGeometry(self.width() - width, 0, width, self.height())
        at, is_swiping = round(self._share * self.width()), self.mode == Mode.SWIPE
        self._opening.setGeometry(0, 0, at if is_swiping else width, self.height())
        self._bring_up(self.earlier)
        self.divider.setGeometry(QRect(at - GRIP_PX // 2, 0, GRIP_PX, self.height()))
        self.divider.setVisible(is_swiping)
        self.divider.raise_()
        self._blinking.start() if self.mode == Mode.BLINK and self.isVisible() else self._blinking.stop()

    def _blink(self) -> None:
        self._bring_up(self.later if self.on_top is self.earlier else self.earlier)

    def _bring_up(self, view: VisitView) -> None:
        self.on_top = view
        (self._opening if view is self.earlier else view).raise_()

    def _follow(self, view: VisitView, other: VisitView) -> None:
        """A photo that is alone shares its frame with nothing."""
        if not self._is_following and view.surface and other.surface and view.bounds == other.bounds:
            self._is_following = True
            other.look_like(view)
            self._is_following = False


class _Divider(QWidget):
    def __init__(self, pair: Pair) -> None:
        super().__init__(pair)
        self._pair = pair
        self.setCursor(Qt.CursorShape.SplitHCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pair.swipe_to(self.mapToParent(event.position()).x())

    def paintEvent(self, event: QPaintEvent) -> None:
        """The grip is low down, since a selected change lies in the middle."""
        middle, edge = GRIP_PX / 2, QColor(0, 0, 0, 150)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for line in (pen(edge, 4), pen(QColor("white"), 2)):
                painter.setPen(line)
                painter.drawLine(QPointF(middle, 0), QPointF(middle, self.height()))
            painter.setPen(pen(edge))
            painter.setBrush(QColor("white"))
            painter.drawEllipse(QPointF(middle, 0.8 * self.height()), middle - 1, middle - 1)
