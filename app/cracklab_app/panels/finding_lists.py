"""The table of cracks over that of areas, which is there only while the photo has any."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cracklab.wording import counted
from cracklab_app.panels.area_table import AreaTable
from cracklab_app.panels.crack_table import CrackTable
from cracklab_app.state.editor import Editor
from cracklab_app.state.view_options import ViewOptions
from cracklab_app.widgets.actions import Actions
from cracklab_app.widgets.basics import ElidedLabel, action_button, column, holder, row

FEWEST_ROWS = 2  # of cracks, however many areas there are


class FindingLists(QWidget):
    picked = Signal(str)  # by the engineer, in a table or by stepping

    def __init__(self, editor: Editor, options: ViewOptions, actions: Actions) -> None:
        super().__init__()
        self._editor, self._last_row = editor, 0
        self.cracks, self.areas = CrackTable(editor, options), AreaTable(editor)
        self.heading = ElidedLabel(heading=True)
        self.accept_all = action_button("Accept all", actions["accept_suggestions"], "small")
        self.dismiss_all = action_button("Dismiss all", actions["dismiss_suggestions"], "small")
        self._above_areas = holder(row(self.heading, self.dismiss_all, self.accept_all, margin=6, spacing=4), "divided")
        self._layout = column(self.cracks, self._above_areas, self.areas, spacing=0)
        self.setLayout(self._layout)
        for table in (self.cracks, self.areas):
            table.picked.connect(self.picked)
            table.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(self.cracks.height_for(1))
        self.areas.rows.modelReset.connect(self._show_areas)
        editor.class_changed.connect(self._share_room)
        editor.selection_changed.connect(self._remember_row)
        editor.session.photo_changed.connect(self._forget_row)
        self._show_areas()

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

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_room()

    def _show_areas(self) -> None:
        areas = [each.area for each in self.areas.rows.rows]
        markers, suggested = sum(bool(area.point) for area in areas), sum(area.suggested for area in areas)
        counts = {"suggestion": suggested, "area": len(areas) - markers - suggested, "marker": markers}
        self.heading.show_text(", ".join(counted(count, noun) for noun, count in counts.items() if count))
        for button in (self.accept_all, self.dismiss_all):
            button.setVisible(bool(suggested))
        self._above_areas.setVisible(bool(areas))
        self.cracks.setVisible(bool(self.cracks.items or not areas))
        self._share_room()

    def _share_room(self) -> None:
        """Where not all rows fit, the table of the active class gets more."""
        cracks, areas, is_on_areas = self.cracks, self.areas, self._editor.is_on_areas
        room = self.height() - self._above_areas.sizeHint().height()
        share = cracks.height_for(FEWEST_ROWS) + (0 if is_on_areas else room // 4)
        above = min(cracks.height_for(len(cracks.items)), max(share, room - areas.height_for(len(areas.items))))
        areas.setVisible(bool(areas.items) and (is_on_areas or not cracks.items or room - above >= areas.height_for(1)))
        self._layout.setStretchFactor(cracks, above)
        self._layout.setStretchFactor(areas, max(room - above, areas.height_for(1)))
