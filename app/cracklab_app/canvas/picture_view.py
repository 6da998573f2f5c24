"""A picture to pan, zoom and click in, with no tools. Everything slow about it happens on a worker."""

import math
from collections.abc import Callable
from functools import partial

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter
from shiboken6 import isValid

from cracklab.errors import Cancelled
from cracklab.imaging.pyramid import Photo
from cracklab.labels.boxes import Box
from cracklab.labels.shapes import Position
from cracklab_app.canvas.fetched_layer import FetchedLayer
from cracklab_app.canvas.navigation import Minimap
from cracklab_app.canvas.view import PhotoView
from cracklab_app.state.session import OVERVIEW_PX
from cracklab_app.system.jobs import Jobs
from cracklab_app.system.log import explain
from cracklab_app.tools.base import DRAG_SCREEN_PX
from cracklab_app.widgets import theme
from cracklab_app.widgets.basics import sentence

Opener = Callable[[Callable[[], None]], Photo]  # it is given a check, which raises once the picture is no longer wanted


class PictureView(PhotoView):
    """A drag with any button pans it."""

    clicked = Signal(object)  # a `Position` in the picture
    hovered = Signal(object)  # the same, or None
    picture_changed = Signal()

    def __init__(self, jobs: Jobs, lane: str, *overlays: pg.GraphicsObject) -> None:
        super().__init__()
        self._jobs, self._lane = jobs, lane
        self.layer, self.minimap = FetchedLayer(jobs, lane), Minimap(self)
        self.add_layers(self.layer, *overlays)
        self.picture: Photo | None = None
        self.message = ""  # in the picture's place
        self._opening: Opener | None = None
        self._pressed_at: QPointF | None = None  # until the mouse has left that place
        self._panning_from: QPointF | None = None
        self.moved.connect(self.layer.hurry)
        self.layer.failed.connect(self._show_problem)
        self.viewport().setCursor(Qt.CursorShape.CrossCursor)
        self.recolour()

    def show_message(self, text: str) -> None:
        self.message, self.picture, self._opening = text, None, None
        self.layer.set_photo(None, False)
        self.minimap.set_photo(None)
        self.minimap.hide()
        self.viewport().update()
        self.picture_changed.emit()

    def open_picture(self, waiting_text: str, open_it: Opener, *, keeps_view: bool = False) -> None:
        """`keeps_view` is for a picture whose `bounds` have been set, and which is not to be fitted."""

        def check_wanted() -> None:
            self._jobs.check_open()
            if self._opening is not open_it:
                raise Cancelled

        def work() -> tuple[Photo, Photo]:
            check_wanted()
            picture = open_it(check_wanted)
            return picture, Photo(picture.read_all(picture.level_within(OVERVIEW_PX)))

        def if_wanted(then: Callable[..., None], result: object) -> None:
            if self._opening is open_it and isValid(self):  # its dialog may have been closed
                then(result)

        self.show_message(waiting_text)
        self._opening = open_it
        show = partial(self._show, keeps_view=keeps_view)
        self._jobs.run(self._lane, work, partial(if_wanted, show), partial(if_wanted, self._show_problem))

    def _show(self, pictures: tuple[Photo, Photo], *, keeps_view: bool) -> None:
        self.picture, overview = pictures
        self.bounds = Box(0, 0, self.picture.width, self.picture.height)
        self.layer.set_photo(self.picture, False)
        self.layer.set_overview(overview)
        self.minimap.set_photo(overview)
        self.moved.emit() if keeps_view else self.fit()
        self.picture_changed.emit()

    def _show_problem(self, error: Exception) -> None:
        self.show_message(f"This cannot be shown.\n{sentence(explain(error))}")

    def paint_over(self, painter: QPainter) -> None:
        """In pixels of the screen, while there is a picture."""

    def drawForeground(self, painter: QPainter, exposed: QRectF) -> None:
        if self.picture:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint_over(painter)
        else:
            painter.setPen(QColor(theme.current.muted))
            margin = max(20, (self.width() - 480) // 2)
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(self.rect().adjusted(margin, 0, -margin, 0), flags, self.message)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setFocus()
        self._panning_from = self._pressed_at = event.position()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        here, start = event.position(), self._pressed_at
        if self._panning_from is None:
            self.hovered.emit(self._place(event))
        elif start is None or math.hypot(here.x() - start.x(), here.y() - start.y()) >= DRAG_SCREEN_PX:
            self.pan_by(here - self._panning_from)
            self._panning_from, self._pressed_at = here, None

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        is_click = self._pressed_at is not None and event.button() == Qt.MouseButton.LeftButton
        self._panning_from = self._pressed_at = None
        if is_click and (place := self._place(event)):
            self.clicked.emit(place)

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered.emit(None)

    def _place(self, event: QMouseEvent) -> Position | None:
        point = self.to_photo(event.position())
        return (point.x(), point.y()) if self.picture and self.bounds.contains(point.x(), point.y()) else None
