"""The table of cracks over that of areas, which is there only while the photo has any."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cracklab.wording import counted
from cracklab_app.panels.area_table import AreaTable
from cracklab_app.panels.crack_table import CrackTable
from cracklab_app.state.editor import Editor
from cracklab_app.state.view_options import ViewOptions
from cracklab_app.widgets.actions import Actions
from cracklab_app.widgets.basics import ElidedLabel, action_button, column, holder, row

FEWEST_ROWS, MOST_ROWS = 2, 8  # that count when the tables share the room


class FindingLists(QWidget):
    picked = Signal(str)  # by the engineer, in a table or by stepping

    def __init__(self, editor: Editor, options: ViewOptions, actions: Actions) -> None:
        super().__init__()
        self._editor, self._last_row = editor, 0
        self.cracks, self.areas = CrackTable(editor, options), AreaTable(editor)
        self.heading, self._suggested = ElidedLabel(heading=True), ElidedLabel()
        self.accept_all = action_button("Accept all", actions["accept_suggestions"], "small")
        self.dismiss_all = action_button("Dismiss all", actions["dismiss_suggestions"], "small")
        self._offer = holder(row(self._suggested, self.dismiss_all, self.accept_all, spacing=4))
        self._above_areas = holder(column(self.heading, self._offer, margin=6, spacing=2), "divided")
        self._layout = column(self.cracks, self._above_areas, self.areas, spacing=0)
        self.setLayout(self._layout)
        for table in (self.cracks, self.areas):
            table.picked.connect(self.picked)
            table.setMinimumHeight(
                table.horizontalHeader().sizeHint().height() + table.verticalHeader().defaultSectionSize()
            )
        self.areas.rows.modelReset.connect(self._share_room)
        editor.selection_changed.connect(self._remember_row)
        editor.session.photo_changed.connect(self._forget_row)
        self._share_room()

    @property
    def items(self) -> list[str]:
        return self.cracks.items + self.areas.items

    def step(self, direction: int) -> None:
        """To the next or previous finding in the tables' order, round and round."""
        if items := self.items:
            chosen = [index for index, item in enumerate(items) if item in self._editor.selection]
            # After a deletion nothing is selected, and the next one has moved up into that row.
            item = items[(chosen[-1] + direction if chosen else self._last_row + min(direction, 0)) % len(items)]
            self._editor.select([item])
            self.picked.emit(item)

    def _remember_row(self) -> None:
        if len(selection := self._editor.selection) == 1 and selection[0] in (items := self.items):
            self._last_row = items.index(selection[0])

    def _forget_row(self) -> None:
        self._last_row = 0

    def _share_room(self) -> None:
        areas = [each.area for each in self.areas.rows.rows]
        markers, suggested = sum(bool(area.point) for area in areas), sum(area.suggested for area in areas)
        counts = {"area": len(areas) - markers, "marker": markers}
        self.heading.show_text(", ".join(counted(count, noun) for noun, count in counts.items() if count))
        self._suggested.show_text(f"{suggested:,} suggested")
        self._offer.setVisible(bool(suggested))
        for widget in (self._above_areas, self.areas):
            widget.setVisible(bool(areas))
        self.cracks.setVisible(bool(self.cracks.items or not areas))
        for table in (self.cracks, self.areas):
            rows = min(max(len(table.items), FEWEST_ROWS), MOST_ROWS)
            height = table.horizontalHeader().sizeHint().height() + rows * table.verticalHeader().defaultSectionSize()
            self._layout.setStretchFactor(table, height)
