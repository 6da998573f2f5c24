"""What the canvas draws of the proposals from other photos: a badge on each, and the stretch that it is about."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QTransform

from cracklab.defects.inventory import Advice, Proposal
from cracklab_app.canvas.annotations import pen, polygon
from cracklab_app.canvas.layers import rectangle
from cracklab_app.widgets import theme

BADGE_PX = 9  # its radius
MAX_DRAWN_POINTS = 120
_LOOKS = {
    Advice.CONFIRM: ("confirm", theme.ENGINEER),
    Advice.DELETE: ("delete", theme.REMOVED),
    Advice.ERASE: ("eraser", theme.REMOVED),
    Advice.TRACE: ("trace", theme.ENGINEER),
}


def paint_proposal(painter: QPainter, to_screen: QTransform, proposal: Proposal, *, is_shown: bool) -> None:
    (icon, colour), box = _LOOKS[proposal.advice], to_screen.mapRect(rectangle(proposal.box))
    if not box.intersects(painter.window()):
        return
    centre = box.bottomRight()
    for line in proposal.lines:
        points = to_screen.map(polygon((*line[:: len(line) // MAX_DRAWN_POINTS + 1].tolist(), line[-1].tolist())))
        centre = points.at(points.size() // 2) + QPointF(0, 2 * BADGE_PX)
        for each in (pen(QColor(0, 0, 0, 110), 3.5), pen(colour, 2, dashed=True)):
            painter.setPen(each)
            painter.drawPolyline(points)
    painter.setPen(pen(theme.SELECTED, 2.5) if is_shown else pen(QColor(0, 0, 0, 170)))
    painter.setBrush(colour)
    painter.drawEllipse(centre, BADGE_PX, BADGE_PX)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    theme.icon(icon, "black").paint(painter, QRectF(centre.x() - 7, centre.y() - 7, 14, 14).toRect())
