"""The areas and point markers of the photo on screen. Each cell has two lines, so that a narrow panel shows all."""

from typing import Any, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from cracklab.measure.units import area_text, extent_text
from cracklab.review.area_figures import MeasuredArea
from cracklab.review.judgement import Severity
from cracklab_app.panels.finding_table import FindingRows, FindingTable
from cracklab_app.panels.photo_rows import Index
from cracklab_app.state.editor import Editor
from cracklab_app.widgets import theme
from cracklab_app.widgets.basics import tooltip

NUMBERS_IN_A_CLASS = 1_000_000


class AreaRow(NamedTuple):
    item: str
    values: tuple[float | None, ...]
    cells: tuple[tuple[str, str], ...]
    colour: str
    area: MeasuredArea


class AreaRows(FindingRows[AreaRow]):
    HEADERS = ("Area", "Size, extent", "Severity")

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        row = self.rows[index.row()]
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip("\n".join(filter(None, (*(_joined(cell) for cell in row.cells), row.area.note))))
        return _joined(row.cells[index.column()]) if role == Qt.ItemDataRole.DisplayRole else None

    def _read(self) -> list[AreaRow]:
        if not (held := self._session.current):
            return []
        classes, unit, rows = self._session.classes, self._session.details.unit, []
        for area in held.review.state.figures.areas:
            own = classes[area.class_name]
            values = (
                classes.members.index(own) * NUMBERS_IN_A_CLASS + held.review.areas[area.id].number,
                area.area_mm2 or area.area_px,
                list(Severity).index(area.severity) if area.severity else None,
            )
            size = area_text(area.area_px, area.area_mm2, unit) or "Marker"
            cells = (
                (area.id + "?" * area.suggested + " *" * bool(area.note), own.title),
                (size, extent_text(area.extent_px, area.extent_mm, unit)),
                ("Suggested", f"score {area.score:.2f}")
                if area.suggested
                else ((area.severity or "").capitalize(), area.action),
            )
            rows.append(AreaRow(area.id, values, cells, own.colour, area))
        return rows


def _joined(cell: tuple[str, str]) -> str:
    return ", ".join(filter(None, cell))


class AreaDelegate(QStyledItemDelegate):
    def __init__(self, rows: AreaRows) -> None:
        super().__init__(rows)
        self._rows = rows

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, column, colours = self._rows.rows[index.row()], index.column(), theme.current
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, colours.chosen)
        line = option.rect.adjusted(4 if column else 21, 3, -2, 0)
        line.setHeight(option.fontMetrics.height())
        if not column:
            theme.icon("dot", row.colour).paint(painter, option.rect.x() + 4, line.y(), 15, line.height())
        first = colours.warning if row.area.suggested and column == 2 else colours.text
        for text, colour in zip(row.cells[column], (first, colours.muted), strict=True):
            painter.setPen(colour)
            painter.drawText(line, option.fontMetrics.elidedText(text, Qt.TextElideMode.ElideRight, line.width()))
            line.translate(0, line.height())


class AreaTable(FindingTable[AreaRow]):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor, rows := AreaRows(editor))
        self.setItemDelegate(AreaDelegate(rows))
        self.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().height() + 6)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        editor.session.classes_changed.connect(rows.refresh)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """A click can move the table under the mouse, so a drag must not select more."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The last column takes the rest."""
        header = self.horizontalHeader()
        for column, share in enumerate((0.36, 0.38)):
            header.setSectionResizeMode(column, header.ResizeMode.Fixed)
            header.resizeSection(column, round(share * self.viewport().width()))
        super().resizeEvent(event)
