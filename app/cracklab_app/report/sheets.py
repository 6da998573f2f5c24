"""Pictures of pages, side by side. Only those in sight are read."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QModelIndex, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QColor, QImageReader, QPainter, QPaintEvent, QPixmap, QPixmapCache
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from cracklab_app.panels.photo_rows import Index
from cracklab_app.widgets import theme
from cracklab_app.widgets.basics import paint_in_middle

OVERVIEW_PX, READING_PX = 310, 900  # a page's width
MARGIN_PX, NUMBER_PX = 8, 20
CACHE_KB = 64_000


class Sheets(QListView):
    enlarged = Signal(int)  # the width that a double click asks for

    def __init__(self) -> None:
        super().__init__()
        self.files, self.width_px = QStringListModel(self), OVERVIEW_PX
        self.shape = QSize(210, 297)  # of the first page. One that lies on its side fits into it
        self.setModel(self.files)
        self.setItemDelegate(_Sheet(self))
        self.setProperty("role", "pages")
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.activated.connect(self._enlarge)
        QPixmapCache.setCacheLimit(max(CACHE_KB, QPixmapCache.cacheLimit()))

    def show_files(self, files: Sequence[Path]) -> None:
        """It stays at the same place."""
        place = self.verticalScrollBar().value()
        if files:
            self.shape = QImageReader(str(files[0])).size()
        self.files.setStringList(list(map(str, files)))
        self.doItemsLayout()
        self.verticalScrollBar().setValue(place)

    def set_width(self, width_px: int) -> None:
        self.width_px = width_px
        self.doItemsLayout()
        self.scrollTo(self.currentIndex(), QListView.ScrollHint.PositionAtTop)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.files.rowCount():
            paint_in_middle(self.viewport(), "The report's pages will appear here.")

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(40)  # Qt would make it a whole page

    def _enlarge(self, index: QModelIndex) -> None:
        self.enlarged.emit(READING_PX if self.width_px < READING_PX else OVERVIEW_PX)


class _Sheet(QStyledItemDelegate):
    def __init__(self, view: Sheets) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        """The pages of a row share the view's width, so that they stand in its middle."""
        room = self._view.width() - self._view.verticalScrollBar().sizeHint().width() - 2 * MARGIN_PX
        across = max(1, room // (self._size().width() + 2 * MARGIN_PX))
        return QSize(max(room // across, self._size().width()), self._size().height() + MARGIN_PX + NUMBER_PX)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        ratio, size, cell = self._view.devicePixelRatioF(), self._size(), option.rect
        if not QPixmapCache.find(key := f"{index.data()} {size.width() * ratio}", picture := QPixmap()):
            modes = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            picture = QPixmap.fromImage(QImageReader(index.data()).read().scaled(size * ratio, *modes))
            picture.setDevicePixelRatio(ratio)
            QPixmapCache.insert(key, picture)
        shown = picture.deviceIndependentSize().toSize()
        top = cell.top() + MARGIN_PX + (size.height() - shown.height()) // 2
        painter.drawPixmap(cell.left() + (cell.width() - shown.width()) // 2, top, picture)
        painter.setPen(QColor(theme.current.muted))
        painter.drawText(cell, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom, str(index.row() + 1))

    def _size(self) -> QSize:
        shape, width = self._view.shape, self._view.width_px
        return QSize(width, width * shape.height() // max(1, shape.width()))
