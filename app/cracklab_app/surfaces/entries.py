"""A list whose entries each have a title, and a remark under it."""

from collections.abc import Mapping

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QFont, QIcon, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from cracklab_app.panels.photo_rows import Index
from cracklab_app.widgets import theme
from cracklab_app.widgets.basics import tooltip

SIDE_PX, TOP_PX = 10, 5
_REMARK = Qt.ItemDataRole.UserRole


class Entries(QListWidget):
    chosen = Signal(int)  # by the engineer
    opened = Signal(int)

    def __init__(self, name: str, *, bold: bool = False) -> None:
        super().__init__()
        self.entries: Mapping[int, tuple[str, str]] = {}
        self.setAccessibleName(name)
        self.icons: Mapping[int, QIcon] = {}  # by row, in front of the titles
        self.setItemDelegate(_Delegate(self, bold=bold))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.itemSelectionChanged.connect(self._tell_choice)
        self.itemClicked.connect(self._tell_choice)
        self.itemActivated.connect(self._tell_opened)

    def show_entries(self, entries: Mapping[int, tuple[str, str]], chosen: int | None) -> None:
        """Each title and remark, by the id of what it stands for."""
        self.blockSignals(True)
        if list(entries.items()) != list(self.entries.items()):
            scrolled, self.entries = self.verticalScrollBar().value(), entries
            self.clear()
            for title, remark in entries.values():
                (item := QListWidgetItem(title, self)).setData(_REMARK, remark)
                item.setToolTip(tooltip(title))
            self.executeDelayedItemsLayout()
            self.verticalScrollBar().setValue(scrolled)
        self.setCurrentRow(list(entries).index(chosen) if chosen is not None and chosen in entries else -1)
        self.blockSignals(False)

    def _tell_choice(self) -> None:
        for index in self.selectedIndexes():
            self.chosen.emit(list(self.entries)[index.row()])

    def _tell_opened(self, item: QListWidgetItem) -> None:
        self.opened.emit(list(self.entries)[self.row(item)])


class _Delegate(QStyledItemDelegate):
    def __init__(self, entries: Entries, *, bold: bool) -> None:
        super().__init__(entries)
        self._entries, self._bold = entries, bold

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        width, metrics = self._entries.viewport().width(), option.fontMetrics
        room = QRect(0, 0, width - 2 * SIDE_PX, 0)
        below = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, text) if (text := index.data(_REMARK)) else room
        return QSize(width, metrics.height() + below.height() + 2 * TOP_PX)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, theme.current.chosen)
        area, font = option.rect.adjusted(SIDE_PX, TOP_PX, -SIDE_PX, 0), QFont(option.font)
        font.setBold(self._bold)
        painter.setFont(font)
        painter.setPen(theme.current.text)
        title, side = QRect(area), option.fontMetrics.height()
        if icon := self._entries.icons.get(index.row()):
            icon.paint(painter, QRect(area.topLeft(), QSize(side, side)))
            title.setLeft(title.left() + side + 4)
        painter.drawText(
            title, painter.fontMetrics().elidedText(index.data(), Qt.TextElideMode.ElideMiddle, title.width())
        )
        painter.setFont(option.font)
        painter.setPen(theme.current.muted)
        below = area.adjusted(0, option.fontMetrics.height(), 0, 0)
        painter.drawText(below, Qt.TextFlag.TextWordWrap, index.data(_REMARK))
