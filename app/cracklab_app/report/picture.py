"""A photo, with some of its findings outlined."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from cracklab.arrays import Array
from cracklab.labels.boxes import Box
from cracklab.labels.rings import outline
from cracklab.project.reviews import open_linked_photo
from cracklab_app.canvas.annotations import pen, polygon
from cracklab_app.canvas.layers import rectangle
from cracklab_app.canvas.picture_view import PictureView
from cracklab_app.state.session import Session
from cracklab_app.state.view_options import ViewOptions
from cracklab_app.widgets import theme

LANE = "report picture"
MARGIN_PX = 6  # of the screen, around a box


class FindingPicture(PictureView):
    def __init__(self, session: Session, options: ViewOptions) -> None:
        super().__init__(session.jobs, LANE)
        self._session, self._options = session, options
        self._shown: tuple[int, Sequence[str]] = 0, ()
        self._box: Box | None = None
        self._rings: list[QPolygonF] = []
        self.setMinimumHeight(120)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.viewport().setCursor(Qt.CursorShape.OpenHandCursor)
        self.picture_changed.connect(self._frame)
        options.changed.connect(self.viewport().update)

    def show_nothing(self, text: str) -> None:
        self._shown = 0, ()
        self.show_message(text)

    def show_photo(self, photo_id: int, items: Sequence[str] = ()) -> None:
        if (photo_id, items) != self._shown and (record := self._session.records.get(photo_id)):
            is_open, self._shown, self._box, self._rings = photo_id == self._shown[0], (photo_id, items), None, []
            if not is_open:
                self.open_picture("Opening the photo…", lambda _: open_linked_photo(record))
            if items:
                shown = self._shown
                work, take = partial(self._trace, shown), partial(self._take, shown)
                self._session.jobs.run(LANE, work, take, lambda error: None)  # opening the photo tells the cause

    def paint_over(self, painter: QPainter) -> None:
        if self._box and not self._options.peeking:
            to_screen, margin = self.to_screen(), MARGIN_PX
            box = to_screen.mapRect(rectangle(self._box)).adjusted(-margin, -margin, margin, margin)
            for each in (pen(QColor(0, 0, 0, 110), 3), pen(theme.SELECTED, 1)):
                painter.setPen(each)
                painter.drawRect(box)
            painter.setPen(pen(theme.MODEL, 1))
            for ring in self._rings:
                painter.drawPolygon(to_screen.map(ring))

    def _trace(self, shown: tuple[int, Sequence[str]]) -> tuple[Box | None, list[Array]]:
        """On a worker, unless the selection has moved on."""
        if shown is not self._shown:
            return None, []
        review = self._session.reviews.read(shown[0]).review
        findings = [review.findings[item] for item in shown[1] if item in review.findings]
        rings = [ring for each in findings for region in review.regions(each) for ring in outline(region)]
        return Box.around(each.box for each in findings) if findings else None, rings

    def _take(self, shown: object, traced: tuple[Box | None, list[Array]]) -> None:
        if shown is self._shown:
            self._box, self._rings = traced[0], [polygon(ring.tolist()) for ring in traced[1]]
            self._frame()

    def _frame(self) -> None:
        if self.picture and self._box:
            self.frame(self._box)
            self.minimap.hide()
            self.viewport().update()
