"""The Changes tab: what is new, longer or wider, on two visits side by side."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from cracklab.defects.changes import Change
from cracklab.surfaces.layout import Surface
from cracklab_app.state.changes import Changes
from cracklab_app.state.view_options import ViewOptions
from cracklab_app.surfaces.texts import what_is_missing
from cracklab_app.visits.change_details import ChangeDetails
from cracklab_app.visits.change_list import ChangeList
from cracklab_app.visits.comparison import Comparison
from cracklab_app.widgets.actions import Actions
from cracklab_app.widgets.basics import STRETCH, action_button, column, combo, holder, label, row, tool_button

NO_VISIT = (
    "Add the photos of another visit to this structure. CrackLab places them on the same surfaces, and lists each "
    "defect that is new, longer, wider or no longer seen. The elements, classes, details and tuned model stay."
)
NO_SURFACE = "No photos of these visits overlap. Place one by hand in the Surfaces tab, and they are compared."


class ChangesTab(QStackedWidget):
    HINT = "Shift+Enter accepts the selected change and goes on. Ctrl+N passes it. Hold H to see the bare photos."

    destination_chosen = Signal(object)

    def __init__(self, changes: Changes, options: ViewOptions, actions: Actions) -> None:
        super().__init__()
        self._changes, self._surfaces, self._session = changes, changes.surfaces, changes.session
        self.list, self.details = ChangeList(changes), ChangeDetails(changes, actions)
        self.pair, self.surface = Comparison(changes, options), combo({})
        self.surface.setAccessibleName("Surface")
        self.surface.setPlaceholderText("No surface")
        self.surface.setMinimumContentsLength(22)
        self.remark = label(role="warning", wrap=True)
        self.add_visit = action_button("Add a visit…", actions["add_visit"], "primary")
        self._invitation = _invitation(
            self.add_visit, action_button("Combine with another project…", actions["combine"])
        )
        self.modes = {name: tool_button(actions[name]) for name in ("side_by_side", "blink", "swipe")}
        buttons = (tool_button(actions[name]) for name in ("hidden", "fit", "actual"))
        top = holder(row(self.surface, STRETCH, *self.modes.values(), STRETCH, *buttons, margin=4, spacing=2), "bar")
        (middle := column(top, self.remark, self.pair, self.details, spacing=0)).setStretch(2, 1)
        self._compared = QSplitter(handleWidth=1, childrenCollapsible=False)
        self.list.setMinimumWidth(230)
        for index, widget in enumerate((self.list, holder(middle))):
            self._compared.addWidget(widget)
            self._compared.setStretchFactor(index, index)
        self._compared.setSizes([290, 1070])
        self.addWidget(self._invitation)
        self.addWidget(self._compared)
        self._has_begun = False

        self.list.visit.activated.connect(self._choose_visit)
        self.surface.activated.connect(self._choose_surface)
        self.list.entries.opened.connect(self.details.later_photo.click)
        changes.changed.connect(self._refresh)
        changes.arrived.connect(self._frame)
        self._surfaces.progressed.connect(self._show_progress)
        session = self._session
        for signal in (self._surfaces.changed, session.records_reread, session.measured, session.classes_changed):
            signal.connect(self._read)

    def open_photo(self, side: int) -> None:
        if destination := self.pair.destination(side):
            self.destination_chosen.emit(destination)

    def show_change(self, visit: str, number: int) -> None:
        """The tab must be in sight."""
        self.list.visit.choose(visit)
        self._read()
        if number in self._changes.by_number:
            self._changes.go_to(number)

    def showEvent(self, event: QShowEvent) -> None:
        self._surfaces.catch_up()
        self._read()

    def _read(self) -> None:
        """Nothing is stitched or listed while the tab is out of sight."""
        if not self.isVisible():
            return
        changes, compared = self._changes, self._session.visits[1:]
        if self.currentWidget() is not (page := self._compared if compared else self._invitation):
            self.setCurrentWidget(page)
            self.pair.later.setFocus()
        self.list.visit.offer(compared)
        changes.read(self.list.visit.chosen or "")
        if not self._has_begun and (undecided := changes.undecided):
            self._has_begun = True
            changes.go_to(undecided[0].number)

    def _choose_visit(self) -> None:
        self._has_begun = False
        self._changes.select(None)
        self._read()
        self.pair.later.setFocus()

    def _choose_surface(self) -> None:
        self._changes.select(None)
        self.pair.later.setFocus()

    def _refresh(self) -> None:
        if not self._session.is_revisited:
            return
        self.list.refresh()
        self.details.refresh()
        change = self._changes.selected
        self._offer_surfaces(change)
        if change and change.surface_id is None:
            self.pair.show_lone_photo(change)
        elif surface := self._chosen_surface():
            self.pair.show_surface(surface)
        self._show_progress()

    def _offer_surfaces(self, change: Change | None) -> None:
        """The selected change brings its own."""
        offered = {each.name: each.id for each in self._surfaces.layout.surfaces if each.photos}
        chosen = (change and change.surface_id) or self.surface.currentData()
        if offered != {self.surface.itemText(e): self.surface.itemData(e) for e in range(self.surface.count())}:
            self.surface.clear()
            for name, surface_id in offered.items():
                self.surface.addItem(name, surface_id)
        self.surface.setCurrentIndex(-1 if change and not change.surface_id else max(0, self.surface.findData(chosen)))
        self.surface.setEnabled(bool(offered))

    def _chosen_surface(self) -> Surface | None:
        return next((each for each in self._surfaces.layout.surfaces if each.id == self.surface.currentData()), None)

    def _show_progress(self) -> None:
        if not (self.isVisible() and self._session.is_revisited):
            return
        surfaces, visit = self._surfaces, self._changes.visit
        if not (self._changes.selected or self._chosen_surface()):
            self.pair.show_nothing(f"{surfaces.activity}…" if surfaces.activity else NO_SURFACE)
        photos = (each.id for each in self._session.records.values() if each.visit in (visit, self.pair.earlier.visit))
        self.remark.setText(what_is_missing(surfaces, photos))
        self.remark.setVisible(bool(self.remark.text()))

    def _frame(self, change: Change) -> None:
        self.pair.frame(change)


def _invitation(*buttons: QWidget) -> QWidget:
    title, text = label("See what has changed since last time", "subtitle"), label(NO_VISIT, "muted", wrap=True)
    for each in (title, text):
        each.setAlignment(Qt.AlignmentFlag.AlignCenter)
    text.setFixedWidth(520)
    middle = column(STRETCH, title, text, row(STRETCH, *buttons, STRETCH), STRETCH, spacing=14)
    return holder(row(STRETCH, middle, STRETCH))
