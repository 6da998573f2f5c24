"""The defects of the surface on screen."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from cracklab.defects.inventory import Defect
from cracklab.labels.classes import CRACK
from cracklab.measure.units import length_text
from cracklab.review.figures import MeasuredCrack
from cracklab_app.panels.finding_table import FindingRows
from cracklab_app.panels.photo_rows import Index
from cracklab_app.state.editor import Editor
from cracklab_app.state.surfaces import Surfaces
from cracklab_app.surfaces.texts import size_text
from cracklab_app.widgets import theme
from cracklab_app.widgets.basics import paint_in_middle, tooltip

MEASURED_ROWS = 60  # for the columns' widths
_ALIGNMENTS = [
    across | Qt.AlignmentFlag.AlignVCenter
    for across in (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight, Qt.AlignmentFlag.AlignHCenter)
    for _ in range(2)
]


class DefectRow(NamedTuple):
    item: str
    values: tuple[float | None, ...]
    cells: tuple[str, ...]
    defect: Defect


class DefectRows(FindingRows[DefectRow]):
    HEADERS = ("Defect", "Kind", "Length", "Max. width\nor area", "Photos", "Reviewed")

    def __init__(self, editor: Editor, surfaces: Surfaces) -> None:
        super().__init__(editor)
        self._surfaces = surfaces
        self.defects: Sequence[Defect] = ()
        self.colours: Mapping[int, QColor] = {}

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        is_alignment = role == Qt.ItemDataRole.TextAlignmentRole and orientation == Qt.Orientation.Horizontal
        return _ALIGNMENTS[section] if is_alignment else super().headerData(section, orientation, role)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        row, column = self.rows[index.row()], index.column()
        if role == Qt.ItemDataRole.DecorationRole and not column:
            return theme.icon("dot", self.colours[row.defect.number].name())
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return _ALIGNMENTS[column]
        if role == Qt.ItemDataRole.ToolTipRole:
            seen = (f"{each.finding} in {self._surfaces.name_of(each.photo_id)}" for each in row.defect.seen_in)
            return tooltip("\n".join([row.defect.figures.note, *seen]).strip())
        return row.cells[column] if role == Qt.ItemDataRole.DisplayRole else None

    def _read(self) -> list[DefectRow]:
        unit, rows = self._session.details.unit, []
        classes = {each.name: (index, each.title) for index, each in enumerate(self._session.classes, 1)}
        for defect in self.defects:
            figures, photos = defect.figures, len({each.photo_id for each in defect.seen_in})
            if isinstance(figures, MeasuredCrack):
                (kind, title), length = (0, CRACK.title), length_text(figures.length_px, figures.length_mm, unit)
                sizes = figures.length_px, figures.width_mm or figures.max_width_px
            else:
                (kind, title), length = classes.get(defect.class_name, (0, defect.class_name)), ""
                sizes = None, figures.area_px
            values = defect.number, kind, *sizes, photos, defect.is_reviewed
            cells = (
                defect.id,
                title,
                length,
                size_text(defect, unit),
                str(photos),
                "Yes" if defect.is_reviewed else "No",
            )
            rows.append(DefectRow(defect.id, values, cells, defect))
        return rows


class DefectTable(QTableView):
    picked = Signal(object)  # a `Defect`, by the engineer
    opened = Signal(object)

    def __init__(self, editor: Editor, surfaces: Surfaces) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self.rows, self.empty_text = DefectRows(editor, surfaces), ""
        self._item, self._syncing = "", False
        self.setModel(self.rows)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 10)
        self.setStyleSheet("QTableView::item, QHeaderView::section { padding-left: 4px; padding-right: 4px; }")
        header = self.horizontalHeader()
        header.setResizeContentsPrecision(MEASURED_ROWS)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        header.setHighlightSections(False)
        header.setSortIndicator(0, Qt.SortOrder.AscendingOrder)
        self.setSortingEnabled(True)
        header.setSortIndicatorShown(False)  # every column would keep room for it
        self.selectionModel().selectionChanged.connect(self._tell_picked)
        self.rows.modelReset.connect(self._show_selection)
        self.activated.connect(self._tell_opened)

    @property
    def selected(self) -> Defect | None:
        return next((row.defect for row in self.rows.rows if row.item == self._item), None)

    def show_defects(self, defects: Sequence[Defect], colours: Mapping[int, QColor], empty_text: str) -> None:
        self.rows.defects, self.rows.colours, self.empty_text = defects, colours, empty_text
        self.rows.refresh()

    def select(self, defect: Defect | None) -> None:
        self._item = defect.id if defect else ""
        self._show_selection()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows.rows:
            paint_in_middle(self.viewport(), self.empty_text)

    def _show_selection(self) -> None:
        self._syncing = True
        self.clearSelection()
        for line, row in enumerate(self.rows.rows):
            if row.item == self._item:
                self.selectRow(line)
        self._syncing = False

    def _tell_picked(self) -> None:
        if not self._syncing:
            self._item = next((self.rows.rows[each.row()].item for each in self.selectedIndexes()), "")
            self.picked.emit(self.selected)

    def _tell_opened(self, index: QModelIndex) -> None:
        self.opened.emit(self.rows.rows[index.row()].defect)
