"""What the canvas draws of the selected crack's width: the edges that are on show, and the engineer's marks."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from cracklab.measure.marks import GaugeReading, Marks, Pin, Rejection
from cracklab.measure.section import Section
from cracklab_app.canvas.annotations import LABEL_PX, label_picture
from cracklab_app.tools.base import outline
from cracklab_app.widgets import theme

ARM_PX, JAW_PX = 18, 6  # on the screen
_LABELS = {
    GaugeReading: ("Gauge", theme.ENGINEER),
    Pin: ("Pinned", theme.ENGINEER),
    Rejection: ("Rejected", theme.REMOVED),
}


def paint_width_marks(painter: QPainter, to_screen: QTransform, marks: Marks, section: Section | None) -> None:
    for mark in marks.all():
        (text, colour), place = _LABELS[type(mark)], to_screen.map(QPointF(*mark.place))
        corner = place + QPointF(22, 22 if isinstance(mark, GaugeReading) else -22)
        (leader := QPainterPath(place)).lineTo(corner)
        outline(painter, leader, colour)
        picture = label_picture(text, colour.name(), painter.device().devicePixelRatioF())
        painter.drawPixmap(corner - QPointF(0, LABEL_PX / 2), picture)
    if section:
        calipers, (dx, dy) = QPainterPath(), section.across.tolist()
        for edge_px, side in zip(section.edges_px, (-1, 1), strict=True):
            edge = to_screen.map(QPointF(*section.place_at(edge_px)))
            for start, end in (
                (QPointF(), QPointF(dx, dy) * side * ARM_PX),
                (QPointF(dy, -dx) * JAW_PX, QPointF(-dy, dx) * JAW_PX),
            ):
                calipers.moveTo(edge + start)
                calipers.lineTo(edge + end)
        outline(painter, calipers, theme.REMOVED if section.flaw else theme.ENGINEER)
