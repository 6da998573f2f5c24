"""The Surfaces tab: the surfaces and their photos, the elevation of one, and its defects."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSplitter

from cracklab.defects.inventory import Defect
from cracklab.labels.shapes import Position
from cracklab.project.visits import UNDATED
from cracklab.surfaces.layout import Surface
from cracklab.wording import counted
from cracklab_app.panels.legend import Legend, width_colours
from cracklab_app.state.editor import Editor
from cracklab_app.state.navigator import Destination
from cracklab_app.state.surfaces import PLACING, Surfaces
from cracklab_app.state.view_options import ViewOptions
from cracklab_app.surfaces.defect_layer import DefectLayer
from cracklab_app.surfaces.defect_table import DefectTable
from cracklab_app.surfaces.elevation_view import ElevationView
from cracklab_app.surfaces.surface_list import SurfaceList
from cracklab_app.surfaces.texts import colour_of, totals_text, what_is_missing
from cracklab_app.surfaces.views import view_of_defect, view_of_place
from cracklab_app.tools.base import REACH_SCREEN_PX
from cracklab_app.widgets.actions import Actions
from cracklab_app.widgets.basics import ElidedLabel, action_button, column, holder, label, row, tool_button

NO_SURFACE = (
    "No surface yet.\n\nPhotos that overlap on one flat face are joined by themselves, and each defect is then counted "
    "once. You can also place a photo by hand, on another photo or on a drawing."
)


class SurfacesTab(QSplitter):
    HINT = "Click the elevation to open the best photo of that place. Double-click a defect's row for its best view."

    changed = Signal()  # what is chosen
    destination_chosen = Signal(object)  # the `Destination` that the engineer asks for

    def __init__(self, editor: Editor, surfaces: Surfaces, options: ViewOptions, actions: Actions) -> None:
        super().__init__(handleWidth=1, childrenCollapsible=False)
        self._session, self._surfaces = editor.session, surfaces
        self.lists, self.table = SurfaceList(surfaces, actions), DefectTable(editor, surfaces)
        self.view = ElevationView(editor.session, options, DefectLayer())
        self._title = ElidedLabel(heading=True, mode=Qt.TextElideMode.ElideMiddle)
        self._hovered = ElidedLabel(mode=Qt.TextElideMode.ElideMiddle)
        self.totals, self._legend = ElidedLabel(heading=True), Legend()
        self.remark = label(role="warning", wrap=True)
        self.give_scale = action_button("Give approved photos the scale…", actions["pass_scale"])
        buttons = (
            tool_button(actions[name]) for name in ("hidden", "photo_outlines", "coverage_gaps", "fit", "actual")
        )
        top = row(self._title, self._hovered, *buttons, margin=4, spacing=2)
        middle = column(holder(top, "bar"), self.remark, self.view, spacing=0)
        middle.setStretch(2, 1)
        self._awaiting = label(role="muted", wrap=True)
        best_view = action_button("Open the best view", actions["best_view"])
        above = column(self.totals, self._awaiting, self.give_scale, margin=8)
        right = column(above, self.table, column(self._legend, best_view, margin=8), spacing=0)
        parts = (self.lists, 230), (holder(middle), 360), (holder(right, "panel"), 300)
        for index, (widget, width) in enumerate(parts):
            widget.setMinimumWidth(width)
            self.addWidget(widget)
            self.setStretchFactor(index, int(index == 1))
        self.setSizes([270, 620, 470])

        self.lists.changed.connect(self._refresh)
        self.lists.opened.connect(self._open_photo)
        self.table.picked.connect(self._show_defect)
        self.table.opened.connect(self.open_best_view)
        self.view.clicked.connect(self._open_place)
        self.view.hovered.connect(self._show_hovered)
        surfaces.progressed.connect(self._show_progress)
        for signal in (surfaces.changed, self._session.measured, self._session.classes_changed):
            signal.connect(self._refresh)

    def open_best_view(self) -> None:
        if defect := self.table.selected:
            self.destination_chosen.emit(view_of_defect(defect))

    def showEvent(self, event: QShowEvent) -> None:
        self._surfaces.catch_up()
        self._refresh()

    def _refresh(self) -> None:
        """Nothing is stitched or listed while the tab is out of sight."""
        if not self.isVisible():
            return
        self.lists.refresh()
        surfaces, surface, details = self._surfaces, self.lists.surface, self._session.details
        record = self._session.records.get(self.lists.picture_id or 0)
        visit = self.lists.visit.chosen or UNDATED
        counted_ones = surfaces.defects_on(surface.id, visit) if surface and surface.photos else None
        defects = counted_ones or []
        colours = {each.number: colour_of(each, self._session) for each in defects}
        if surface:
            self.view.show_surface(surface, defects, colours)
        elif record:
            self.view.show_photo(record)
        self._title.show_text(f" {surface.name if surface else record.name if record else ''}")
        self.totals.show_text("Defects" if counted_ones is None else totals_text(defects, details.unit))
        self.table.show_defects(defects, colours, self._why_no_defects(surface, is_counted=counted_ones is not None))
        self.view.defects.select(self.table.selected)
        self._legend.show_colours(width_colours(details))
        self._legend.setVisible(bool(defects and surface and surface.scale))
        awaiting = len(surfaces.awaiting_scale)
        self._awaiting.setText(f"The latest scale has not been passed on to {counted(awaiting, 'approved photo')}.")
        for widget in (self._awaiting, self.give_scale):
            widget.setVisible(bool(awaiting))
        self._show_hovered(None)
        self._show_progress()
        self.changed.emit()

    def _why_no_defects(self, surface: Surface | None, *, is_counted: bool) -> str:
        if not surface:
            return "This photo is on no surface, so its findings count by themselves." * bool(self.lists.picture_id)
        if not surface.photos:
            return "Choose a photo on the left, and place it on this drawing by hand." * bool(surface.drawings)
        return "No defects found." if is_counted else "Not counted yet."

    def _show_progress(self) -> None:
        surfaces, surface = self._surfaces, self.lists.surface
        if not (surface or self.lists.picture_id):
            self.view.show_nothing("Looking for photos that overlap…" if surfaces.activity == PLACING else NO_SURFACE)
        self.remark.setText(what_is_missing(surfaces, [each.picture_id for each in surface.photos] if surface else []))
        self.remark.setVisible(bool(self.remark.text()))

    def _show_defect(self, defect: Defect | None) -> None:
        self.view.defects.select(defect)
        if defect and self.view.picture:
            self.view.frame(defect.box)
        self.changed.emit()

    def _under(self, place: Position | None) -> tuple[Defect | None, Destination | None]:
        if not (place and (surface := self.view.surface)):
            return None, Destination(self.lists.picture_id, place) if place and self.lists.picture_id else None
        defect = self.view.defects.defect_at(place, REACH_SCREEN_PX / self.view.zoom)
        return defect, view_of_place(surface, place, defect)

    def _show_hovered(self, place: Position | None) -> None:
        defect, destination = self._under(place)
        where = (
            self._surfaces.name_of(destination.photo_id) if destination else "No photo shows this place" * bool(place)
        )
        self._hovered.show_text(f"{defect.id} in {where}" if defect else where if self.view.surface else "")
        self.view.mark(self.lists.picture_id, destination.photo_id if destination else None)

    def _open_place(self, place: Position) -> None:
        defect, destination = self._under(place)
        self.table.select(defect)
        self.view.defects.select(defect)
        if destination:
            self.destination_chosen.emit(destination)

    def _open_photo(self, picture_id: int) -> None:
        if picture_id in self._session.records:
            self.destination_chosen.emit(Destination(picture_id))
