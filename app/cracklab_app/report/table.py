"""A table of texts that can be sorted, and keeps its selection when its rows change."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QTableView

from cracklab_app.panels.finding_table import FindingRows
from cracklab_app.panels.photo_rows import Index
from cracklab_app.state.editor import Editor
from cracklab_app.widgets import theme
from cracklab_app.widgets.basics import paint_in_middle, tooltip

SHOWN_CHARACTERS = 200
_FLAGS = QItemSelectionModel.SelectionFlag


class Row(NamedTuple):
    item: str
    cells: Sequence[str]
    values: Sequence[Any]
    colour: str = ""  # of a dot in the first cell


class _Rows(FindingRows[Row]):
    def __init__(self, editor: Editor, headers: Sequence[str]) -> None:
        super().__init__(editor)
        self.HEADERS, self.given = tuple(headers), list[Row]()

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        row, column = self.rows[index.row()], index.column()
        if role == Qt.ItemDataRole.DecorationRole and row.colour and not column:
            return theme.icon("dot", row.colour)
        if role == Qt.ItemDataRole.ToolTipRole and row.cells[column]:
            return tooltip(row.cells[column])
        is_text = role == Qt.ItemDataRole.DisplayRole
        return " ".join(row.cells[column][:SHOWN_CHARACTERS].split()) if is_text else None

    def _read(self) -> list[Row]:
        return self.given


class Table(QTableView):
    picked = Signal()  # by the engineer
    opened = Signal()  # with a double click or Enter

    def __init__(self, editor: Editor, columns: dict[str, float], *, is_single: bool = False) -> None:
        """`columns` has each one's share of the width."""
        super().__init__(showGrid=False, wordWrap=False)
        self.rows, self._shares, self.empty_text = _Rows(editor, list(columns)), list(columns.values()), ""
        self.chosen: list[str] = []  # in the order of the rows
        self._current, self._syncing = "", False
        self.setModel(self.rows)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        if is_single:
            self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 10)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setStretchLastSection(True)
        header.setSortIndicator(0, Qt.SortOrder.AscendingOrder)
        self.setSortingEnabled(True)
        self.selectionModel().selectionChanged.connect(self._pick)
        self.rows.modelReset.connect(self._show_chosen)
        self.activated.connect(self.opened)

    def show_rows(self, rows: list[Row], empty_text: str) -> None:
        """While the same things are listed they keep their places, so an edit moves no row away."""
        model, self.empty_text = self.rows, empty_text
        model.given, by_item = rows, {row.item: row for row in rows}
        if by_item.keys() == {row.item for row in model.rows}:
            model.rows = [by_item[row.item] for row in model.rows]
        else:
            model.refresh()
        self.viewport().update()

    def choose(self, items: Sequence[str]) -> None:
        self.chosen, self._current = list(items), items[0] if items else ""
        self._show_chosen()
        self.scrollTo(self.currentIndex())
        self.picked.emit()

    def step(self) -> None:
        """To the row below the selection."""
        items = [row.item for row in self.rows.rows]
        if self.chosen and (line := items.index(self.chosen[-1]) + 1) < len(items):
            self.choose([items[line]])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A stray letter must not move the selection, and H is the window's."""
        event.ignore() if event.text().isalnum() else super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            for column, share in enumerate(self._shares):
                self.setColumnWidth(column, int(self.viewport().width() * share / sum(self._shares)))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows.rows:
            paint_in_middle(self.viewport(), self.empty_text)

    def _show_chosen(self) -> None:
        wanted, selection, self._syncing = set(self.chosen), self.selectionModel(), True
        self.chosen = [row.item for row in self.rows.rows if row.item in wanted]
        self.setAutoScroll(False)
        for line, row in enumerate(self.rows.rows):
            if row.item == self._current:
                selection.setCurrentIndex(self.rows.index(line, 0), _FLAGS.NoUpdate)
        selection.select(self.rows.selection_of(wanted), _FLAGS.ClearAndSelect)
        self.setAutoScroll(True)
        self._syncing = False

    def _pick(self) -> None:
        if not self._syncing:
            ranges = self.selectionModel().selection().toList()
            lines = sorted({line for each in ranges for line in range(each.top(), each.bottom() + 1)})
            self.chosen = [self.rows.rows[line].item for line in lines]
            self._current = self.chosen[-1] if lines else ""
            self.picked.emit()
