"""The rows of the photo list: their model, their thumbnails and their look."""

from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from cracklab.imaging.thumbnails import thumbnail
from cracklab.labels.classes import DefectClass
from cracklab.project.records import PhotoRecord, Status
from cracklab.wording import counted
from cracklab_app.state.session import Session
from cracklab_app.widgets import theme
from cracklab_app.widgets.basics import sentence, tooltip

Index = QModelIndex | QPersistentModelIndex
THUMBNAIL = QSize(68, 51)
DOT_PX = 13
VISIT_PX = 10  # so that a date fits across a thumbnail
MAX_THUMBNAILS = 400
MAX_WAITING = 40  # rows that were scrolled past are forgotten


def status_colour(record: PhotoRecord) -> str:
    colours = theme.current
    by_status = {Status.FAILED: colours.bad, Status.TO_REVIEW: colours.text}
    return colours.good if record.status.startswith("Approved") else by_status.get(record.status, colours.muted)


def detail(record: PhotoRecord) -> str:
    if record.error:
        return sentence(record.error)
    cracks = (
        counted(record.cracks, "crack")
        if record.cracks
        else ("Boxes" if record.areas else "Boxes only") * bool(record.boxes)
    )
    areas = counted(sum(record.areas.values()), "area") * bool(record.areas)
    found = ", ".join(filter(None, (cracks, areas))) or "No cracks found"
    is_told = bool(areas) or record.status in (Status.TO_REVIEW, Status.APPROVED_WITH_CRACKS)
    return " · ".join([found] * is_told + [*record.flaws])


class PhotoRows(QAbstractListModel):
    thumbnail_arrived = Signal()  # not dataChanged, on which the view lays out every row again

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._thumbnails: dict[int, QImage | None] = {}
        self._waiting: list[int] = []
        self._fetching = False
        session.photos_changed.connect(self._forget_missing)

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self._session.order)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        record = self.record(index)
        if role == Qt.ItemDataRole.ToolTipRole:
            areas = (f"{each.title}: {record.areas[each.name]:,}" for each in self.classes_in(record))
            return tooltip("\n".join(filter(None, (record.name, record.visit, record.status, detail(record), *areas))))
        return record.name if role == Qt.ItemDataRole.DisplayRole else None

    def record(self, index: Index) -> PhotoRecord:
        return self._session.records[self._session.order[index.row()]]

    def classes_in(self, record: PhotoRecord) -> list[DefectClass]:
        return [each for each in self._session.classes if each.name in record.areas]

    def thumbnail(self, photo_id: int) -> QImage | None:
        if photo_id not in self._thumbnails and photo_id not in self._waiting:
            self._waiting = [*self._waiting[-MAX_WAITING:], photo_id]
            self._fetch()
        return self._thumbnails.get(photo_id)

    def _forget_missing(self) -> None:
        """A photo may have been found again, or removed."""
        self._thumbnails, self._waiting = {each: image for each, image in self._thumbnails.items() if image}, []

    def _fetch(self) -> None:
        if self._waiting and not self._fetching:
            self._fetching, photo_id = True, self._waiting.pop(0)
            self._thumbnails[photo_id], path = None, self._session.records[photo_id].path

            def work() -> QImage:
                fill, smooth = Qt.AspectRatioMode.KeepAspectRatioByExpanding, Qt.TransformationMode.SmoothTransformation
                return QImage.fromData(thumbnail(path)).scaled(THUMBNAIL * 2, fill, smooth)

            fetched = partial(self._fetched, photo_id)
            self._session.jobs.run("thumbnails", work, fetched, lambda error: fetched(None))  # opening it tells why

    def _fetched(self, photo_id: int, image: QImage | None) -> None:
        self._thumbnails[photo_id], self._fetching = image, False
        for stale in list(self._thumbnails)[:-MAX_THUMBNAILS]:
            del self._thumbnails[stale]
        self.thumbnail_arrived.emit()
        self._fetch()


class PhotoDelegate(QStyledItemDelegate):
    def __init__(self, rows: PhotoRows) -> None:
        super().__init__(rows)
        self._rows = rows

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(THUMBNAIL.width(), max(THUMBNAIL.height(), 3 * option.fontMetrics.height()) + 12)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        record, colours, area = self._rows.record(index), theme.current, option.rect
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(area, QColor(colours.chosen))
        frame = QRect(area.topLeft(), THUMBNAIL).translated(8, (area.height() - THUMBNAIL.height()) // 2)
        painter.fillRect(frame, QColor(colours.canvas))
        if record.error:
            theme.icon("warning", colours.bad).paint(painter, frame.adjusted(14, 14, -14, -14))
        elif image := self._rows.thumbnail(record.id):
            middle = QRect(image.rect().topLeft(), THUMBNAIL * 2)
            middle.moveCenter(image.rect().center())
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(frame, image, middle)
        for place, each in enumerate(self._rows.classes_in(record)[: frame.width() // DOT_PX]):
            dot = QRect(frame.x() + place * DOT_PX, frame.bottom() - DOT_PX - 3, DOT_PX + 4, DOT_PX + 4)
            theme.icon("dot", each.colour).paint(painter, dot)
        if record.visit:
            _paint_visit(painter, frame, record.visit)
        height = option.fontMetrics.height()
        line = QRect(frame.right() + 9, area.center().y() - height * 3 // 2, area.right() - frame.right() - 13, height)
        for text, colour, elide, bold in (
            (record.name, colours.text, Qt.TextElideMode.ElideLeft, True),
            (record.status, status_colour(record), Qt.TextElideMode.ElideRight, False),
            (detail(record), colours.warning if record.flaws else colours.muted, Qt.TextElideMode.ElideRight, False),
        ):
            font = painter.font()
            font.setBold(bold)
            painter.setFont(font)
            painter.setPen(QColor(colour))
            painter.drawText(line, painter.fontMetrics().elidedText(text, elide, line.width()))
            line.translate(0, height)
        painter.restore()


def _paint_visit(painter: QPainter, thumbnail: QRect, visit: str) -> None:
    painter.save()
    (font := painter.font()).setPixelSize(VISIT_PX)
    painter.setFont(font)
    painter.fillRect(band := QRect(thumbnail.topLeft(), QSize(thumbnail.width(), VISIT_PX + 4)), QColor(0, 0, 0, 170))
    painter.setPen(QColor("white"))
    painter.drawText(band, Qt.AlignmentFlag.AlignCenter, visit)
    painter.restore()
