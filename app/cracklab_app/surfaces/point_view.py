"""A photo or a drawing in which the engineer clicks numbered points."""

from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPainterPath

from cracklab.imaging.photo import open_photo
from cracklab.imaging.pyramid import Photo
from cracklab.labels.shapes import Position
from cracklab.project.reviews import open_linked_photo
from cracklab.project.store import Project
from cracklab.surfaces.choices import drawing_path
from cracklab_app.canvas.annotations import LABEL_PX, label_picture
from cracklab_app.canvas.picture_view import PictureView
from cracklab_app.state.surfaces import Surfaces
from cracklab_app.tools.base import outline, path_through
from cracklab_app.widgets import theme

GAP_PX, ARM_PX = 3, 11  # of the cross on a point, which leaves the place itself to be seen


class PointView(PictureView):
    def __init__(self, surfaces: Surfaces) -> None:
        super().__init__(surfaces.session.jobs, "points")
        self._surfaces = surfaces
        self.points: list[Position] = []
        self.guide: list[Position] = []  # a closed line that follows from the points
        self.setMinimumSize(300, 240)

    def show_picture(self, picture_id: int) -> None:
        read = partial(_read, self._surfaces.session.project, picture_id)
        self.open_picture(f"Opening {self._surfaces.name_of(picture_id)}…", lambda _: read())

    def paint_over(self, painter: QPainter) -> None:
        to_screen, ratio = self.to_screen(), painter.device().devicePixelRatioF()
        outline(painter, to_screen.map(path_through(self.guide, closed=True)), theme.MODEL)
        for number, point in enumerate(self.points, 1):
            centre, cross = to_screen.map(QPointF(*point)), QPainterPath()
            for way in (QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)):
                cross.moveTo(centre + way * GAP_PX)
                cross.lineTo(centre + way * ARM_PX)
            outline(painter, cross, theme.ENGINEER)
            corner = centre + QPointF(6, -6 - LABEL_PX)
            painter.drawPixmap(corner.toPoint(), label_picture(str(number), theme.ENGINEER.name(), ratio))


def _read(project: Project, picture_id: int) -> Photo:
    if picture_id < 0:
        return open_photo(drawing_path(project, picture_id))
    return open_linked_photo(project.photo(picture_id))
