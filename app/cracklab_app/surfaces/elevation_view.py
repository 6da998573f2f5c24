"""A surface's stitched elevation, with its defects, its photos' outlines and the gaps between them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QColor, QPainter

from cracklab.arrays import Array
from cracklab.defects.inventory import Defect
from cracklab.imaging.pyramid import Photo
from cracklab.labels.boxes import Box
from cracklab.project.records import PhotoRecord
from cracklab.project.reviews import open_linked_photo
from cracklab.surfaces.coverage import gaps_of
from cracklab.surfaces.layout import Surface
from cracklab_app.canvas.annotations import pen, polygon
from cracklab_app.canvas.layers import faded
from cracklab_app.canvas.navigation import paint_scale_bar
from cracklab_app.canvas.picture_view import PictureView
from cracklab_app.state.session import Session
from cracklab_app.state.view_options import ViewOptions
from cracklab_app.surfaces.defect_layer import DefectLayer
from cracklab_app.tools.base import outline, path_through
from cracklab_app.widgets import theme

GAP = QColor("#d55e00")


class ElevationView(PictureView):
    """It also shows a photo that is on no surface."""

    def __init__(self, session: Session, options: ViewOptions, defects: DefectLayer) -> None:
        super().__init__(session.jobs, "elevation", defects)
        self._session, self._options = session, options
        self.defects = defects
        self.surface: Surface | None = None
        self.gaps: list[Array] = []
        self._subject: object = None
        self._marked: tuple[int | None, int | None] = None, None
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        options.changed.connect(self._show_options)
        self.picture_changed.connect(self._show_options)

    def show_surface(self, surface: Surface, defects: Sequence[Defect], colours: Mapping[int, QColor]) -> None:
        """It is stitched again only if a picture has moved. Another visit of the same surface keeps the view."""
        earlier, self.surface = self.surface, surface
        if not earlier or (earlier.id, earlier.size) != (surface.id, surface.size):
            self.bounds = Box(0, 0, *surface.size)
            self.fit()
        self.defects.set_defects(defects, colours, Box(0, 0, *surface.size))
        subject = surface.size, [(each.picture_id, each.to_surface) for each in (*surface.photos, *surface.drawings)]
        if not (surface.photos or surface.drawings):
            self._subject = None
            self.show_message(f"No photo of this visit has been placed on {surface.name}.")
        elif subject != self._subject:
            self._subject, self.gaps = subject, []
            self._session.jobs.run("elevation", partial(gaps_of, surface), partial(self._show_gaps, subject))
            self.open_picture(f"Stitching {surface.name}…", partial(self._stitched, surface), keeps_view=True)
        self.viewport().update()

    def show_photo(self, record: PhotoRecord) -> None:
        if (subject := (record.id, record.path)) != self._subject:
            self._subject, self.surface = subject, None
            self.open_picture(f"Opening {record.name}…", lambda _: open_linked_photo(record))

    def show_nothing(self, text: str) -> None:
        self._subject = self.surface = None
        self.show_message(text)

    def mark(self, chosen: int | None, hovered: int | None) -> None:
        """Pictures, by their ids. Their outlines show whatever the options say."""
        if (chosen, hovered) != self._marked:
            self._marked = chosen, hovered
            self.viewport().update()

    def paint_over(self, painter: QPainter) -> None:
        if self._options.shows_overlay:
            self.paint_marks(painter)
        if self.surface and (scale := self.surface.scale):
            paint_scale_bar(painter, self.rect(), self.zoom, scale.mm_per_px, self._session.details.unit)

    def paint_marks(self, painter: QPainter) -> None:
        """The gaps and the photos' outlines."""
        if not (surface := self.surface):
            return
        options, to_screen = self._options, self.to_screen()
        painter.setPen(pen(GAP))
        painter.setBrush(QBrush(faded(GAP, 0.7), Qt.BrushStyle.BDiagPattern))
        for gap in self.gaps if options.coverage_gaps else ():
            painter.drawPolygon(to_screen.map(polygon(gap.tolist())))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for each in surface.photos:
            if (is_marked := each.picture_id in self._marked) or options.photo_outlines:
                path = to_screen.map(path_through(each.outline.tolist(), closed=True))
                if is_marked:
                    outline(painter, path, theme.ENGINEER if each.picture_id == self._marked[0] else theme.SELECTED)
                else:
                    for colour in (QColor(0, 0, 0, 90), QColor(255, 255, 255, 170)):
                        painter.strokePath(path, pen(colour))
                        path.translate(1, 1)

    def _stitched(self, surface: Surface, check_wanted: Callable[[], None]) -> Photo:
        """On the worker thread, which also bears the imports."""
        from cracklab.surfaces.elevation import Elevation

        return Elevation(self._session.project, surface, check_wanted)

    def _show_gaps(self, subject: object, gaps: list[Array]) -> None:
        if subject is self._subject:
            self.gaps = gaps
            self.viewport().update()

    def _show_options(self) -> None:
        self.defects.setVisible(bool(self.picture and self.surface) and self._options.shows_overlay)
        self.viewport().update()
