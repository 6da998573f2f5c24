"""The cracks of the photo on screen, linked both ways with the canvas."""

from typing import Any, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from cracklab.measure.units import Unit
from cracklab.review.figures import MeasuredCrack
from cracklab_app.panels.crack_sizes import width_text
from cracklab_app.panels.finding_table import FindingRows, FindingTable
from cracklab_app.panels.photo_rows import Index
from cracklab_app.state.editor import Editor
from cracklab_app.state.view_options import ViewOptions
from cracklab_app.widgets import theme
from cracklab_app.widgets.basics import tooltip


class Row(NamedTuple):
    item: str
    title: str
    values: tuple[float | None, ...]  # one for each column
    colour: QColor
    remark: str
    finding: MeasuredCrack | None = None
    width_mark: str = ""  # for a gauge reading, or a width near a class limit


class CrackRows(FindingRows[Row]):
    HEADERS = ("Crack", "Length\n{unit}", "Mean\nwidth {unit}", "Max.\nwidth {unit}", "Score")

    def __init__(self, editor: Editor, options: ViewOptions) -> None:
        super().__init__(editor)
        self._options, self._by_class = options, options.classes
        options.changed.connect(self._follow_options)
        self._unit = "px"

    def _follow_options(self) -> None:
        if self._options.classes != self._by_class:
            self._by_class = self._options.classes
            self.refresh()

    def _header(self, section: int) -> str:
        return self.HEADERS[section].format(unit=self._unit)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        row = self.rows[index.row()]
        if role == Qt.ItemDataRole.ToolTipRole:
            sizes = width_text(row.finding, self._session.details) if row.finding else ""
            return tooltip(text) if (text := f"{row.remark}\n{sizes}".strip()) else None
        return self.text(row, index.column()) if role == Qt.ItemDataRole.DisplayRole else None

    def text(self, row: Row, column: int) -> str:
        if column == 0:
            return row.title
        unit, crack = None if self._unit == "px" else Unit(self._unit), row.finding
        widths = (crack.width_decimals(unit), crack.counting_width_decimals(unit)) if crack else (0, 0)
        decimals = unit.decimals[0] if unit else 0, *widths, 2
        text = "" if row.values[column] is None else f"{row.values[column]:,.{decimals[column - 1]}f}"
        return f"{row.width_mark}{text}" if column == 3 else text

    def _read(self) -> list[Row]:
        if not (held := self._session.current):
            return []
        details, is_scaled = self._session.details, held.review.state.scale is not None
        review, rows, self._unit = held.review, [], details.unit if is_scaled else "px"
        for item, crack in review.cracks.items():
            found = review.state.measured[item]
            sizes = found.length_px, found.mean_width_px, found.max_width_px
            if is_scaled:
                sizes = (
                    details.unit.of(found.length_mm),
                    details.unit.of(found.mean_width_mm),
                    details.unit.of(found.width_mm),
                )
            colour = theme.ENGINEER if crack.is_by_engineer else theme.MODEL
            if self._options.classes:
                colour = QColor(details.table.colour(found.width_class(details.table)))
            mark = "G " if found.is_gauged and is_scaled else "† " * found.is_borderline(details.table)
            remark = crack.note or ("" if crack.pieces else "A box with no mask. Trace the crack to measure it.")
            values = crack.number, *sizes, found.score
            rows.append(Row(item, item + " *" * bool(crack.note), values, colour, remark, found, mark))
        remark = "A possible crack: the model is not sure of it, so it counts in no total. Confirm it or delete it."
        return rows + [
            Row(item, "Maybe", (None, None, None, None, found.score), theme.POSSIBLE, remark)
            for item, found in review.possible.items()
        ]


class CellDelegate(QStyledItemDelegate):
    """Qt's own delegate asks the model seven questions for each cell, which is slow through Python."""

    def __init__(self, rows: CrackRows) -> None:
        super().__init__(rows)
        self._rows = rows

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, column, area = self._rows.rows[index.row()], index.column(), option.rect
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(area, theme.current.chosen)
        painter.setPen(theme.current.text)
        if column:
            painter.drawText(area.adjusted(0, 0, -10, 0), _RIGHT, self._rows.text(row, column))
        else:
            theme.icon("dot", row.colour.name()).paint(painter, area.x() + 4, area.y(), 15, area.height())
            painter.drawText(area.adjusted(21, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, row.title)


_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class CrackTable(FindingTable[Row]):
    def __init__(self, editor: Editor, options: ViewOptions) -> None:
        super().__init__(editor, rows := CrackRows(editor, options))
        self.setItemDelegate(CellDelegate(rows))
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 10)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows.rows and (review := self._editor.review):
            text = (
                "No cracks found.\nSee one? Press T and click its two ends."
                if review.state.origin.source
                else "Not analysed yet."
            )
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme.current.muted))
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text)
