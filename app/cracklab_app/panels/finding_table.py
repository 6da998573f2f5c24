"""What the tables of cracks and of areas share: sorted rows, and a selection that is linked with the canvas."""

from collections.abc import Container, Sequence
from itertools import groupby
from typing import Any, Generic, Protocol, TypeVar

from PySide6.QtCore import QAbstractTableModel, QItemSelection, QItemSelectionModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from cracklab_app.panels.photo_rows import Index
from cracklab_app.state.editor import Editor


class Listed(Protocol):
    @property
    def item(self) -> str: ...

    @property
    def values(self) -> Sequence[Any]:
        """What each column is sorted by. None comes last in both directions."""


Row = TypeVar("Row", bound=Listed)


class FindingRows(QAbstractTableModel, Generic[Row]):
    HEADERS: tuple[str, ...] = ()

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self._session = editor.session
        self.rows: list[Row] = []
        self._sorting = 0, False

    def refresh(self) -> None:
        self.beginResetModel()
        rows, (column, descending) = self._read(), self._sorting
        known = (row for row in rows if row.values[column] is not None)
        self.rows = sorted(known, key=lambda row: row.values[column], reverse=descending)
        self.rows += (row for row in rows if row.values[column] is None)
        self.endResetModel()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._sorting = max(column, 0), order == Qt.SortOrder.DescendingOrder
        self.refresh()

    def selection_of(self, items: Container[str]) -> QItemSelection:
        chosen = QItemSelection()
        for is_wanted, run in groupby(enumerate(self.rows), lambda numbered: numbered[1].item in items):
            if is_wanted:  # as one range, because Qt searches all ranges for each cell that it paints
                lines = [line for line, _ in run]
                chosen.select(self.index(lines[0], 0), self.index(lines[-1], self.columnCount() - 1))
        return chosen

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self.rows)

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self.HEADERS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return self._header(section)
        return None

    def _header(self, section: int) -> str:
        return self.HEADERS[section]

    def _read(self) -> list[Row]:
        raise NotImplementedError


class FindingTable(QTableView, Generic[Row]):
    picked = Signal(str)  # by the engineer, in the table

    def __init__(self, editor: Editor, rows: FindingRows[Row]) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._editor, self._syncing, self._adds = editor, False, False
        self.rows = rows
        self.setModel(rows)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setHighlightSections(False)
        header.setSortIndicator(0, Qt.SortOrder.AscendingOrder)
        self.setSortingEnabled(True)
        self.selectionModel().selectionChanged.connect(self._picked)
        rows.modelReset.connect(self.executeDelayedItemsLayout)  # left for later, it paints all rows twice
        rows.modelReset.connect(self._follow_selection)
        editor.selection_changed.connect(self._follow_selection)
        for signal in (editor.session.photo_changed, editor.session.review_changed, editor.session.measured):
            signal.connect(rows.refresh)

    @property
    def items(self) -> list[str]:
        return [row.item for row in self.rows.rows]

    def height_for(self, rows: int) -> int:
        return self.horizontalHeader().sizeHint().height() + rows * self.verticalHeader().defaultSectionSize()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Selecting a finding opens its details, which take room from the table."""
        super().resizeEvent(event)
        self._show_selected_row()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._adds = bool(event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier))
        super().mousePressEvent(event)

    def _follow_selection(self) -> None:
        chosen = self.rows.selection_of(set(self._editor.selection))
        self._syncing = True
        self.selectionModel().select(chosen, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self._syncing = False
        self._show_selected_row()

    def _show_selected_row(self) -> None:
        if len(self._editor.selection) == 1 and (rows := self.selectionModel().selectedRows()):
            self.scrollTo(rows[0])

    def _picked(self) -> None:
        if not self._syncing:
            own = set(self.items)
            items = [item for item in self._editor.selection if self._adds and item not in own]
            items += [self.rows.rows[index.row()].item for index in self.selectionModel().selectedRows()]
            self._editor.select(items)
            if len(items) == 1:
                self.picked.emit(items[0])
