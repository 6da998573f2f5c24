"""The surfaces, the pictures on the chosen one, and the photos that stay alone."""

from collections.abc import Container

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cracklab.project.visits import UNDATED
from cracklab.surfaces.layout import Surface
from cracklab.wording import counted
from cracklab_app.state.surfaces import Surfaces
from cracklab_app.surfaces.activity import Activity
from cracklab_app.surfaces.entries import Entries
from cracklab_app.surfaces.texts import picture_text, surface_text, totals_text
from cracklab_app.widgets.actions import Actions
from cracklab_app.widgets.basics import ElidedLabel, action_button, column, dress, holder, row, sentence
from cracklab_app.widgets.visit_choice import VisitChoice

MOST_LINES = 24  # that one list claims when they share the room
_FOR_A_PICTURE = {
    "place_by_hand": "Place by hand…",
    "detach": "Detach",
    "release": "Find its place again",
    "scale_drawing": "Set its scale…",
    "remove_drawing": "Remove…",
}


class SurfaceList(QWidget):
    changed = Signal()  # what is chosen
    opened = Signal(int)  # a picture

    def __init__(self, surfaces: Surfaces, actions: Actions) -> None:
        super().__init__()
        self._surfaces, self._session = surfaces, surfaces.session
        self.surface: Surface | None = None  # with the photos of the chosen visit
        self.visit = VisitChoice()
        self._above = holder(row(self.visit, margin=8))
        self._listed: Surface | None = None  # it stays while a lone photo is chosen, or the lists would jump
        self.picture_id: int | None = None  # the lists follow it from one surface to another
        self.surfaces, self.pictures = Entries("Surfaces", bold=True), Entries("Pictures on the surface")
        self.alone = Entries("Photos that stay alone")
        self._headings = {each: ElidedLabel(heading=True) for each in (self.surfaces, self.pictures, self.alone)}
        self._sections = {
            entries: holder(column(holder(row(heading, margin=8), "divided" * bool(index)), entries, spacing=0))
            for index, (entries, heading) in enumerate(self._headings.items())
        }
        titles = _FOR_A_PICTURE | {"rename_surface": "Rename…", "import_drawing": "Import a drawing…"}
        self.buttons = {name: action_button(text, actions[name], "small") for name, text in titles.items()}
        by_hand, detach, release, scale, remove, rename, drawing = self.buttons.values()
        for name in _FOR_A_PICTURE:  # each is there only while it applies
            self.buttons[name].hide()
            actions[name].enabledChanged.connect(self.buttons[name].setVisible)
        below = column(Activity(surfaces), row(by_hand, detach, scale, remove), release, row(rename, drawing), margin=8)
        self._layout = column(self._above, *self._sections.values(), holder(below, "divided"), spacing=0)
        dress(self, self._layout, "panel")

        self.surfaces.addAction(actions["rename_surface"])
        self.visit.activated.connect(self._choose_visit)
        self.surfaces.chosen.connect(self._choose_surface)
        self.surfaces.opened.connect(rename.click)
        for entries in (self.pictures, self.alone):
            entries.addActions([actions[name] for name in _FOR_A_PICTURE])
            entries.chosen.connect(self.choose_picture)
            entries.opened.connect(self.opened)

    def choose_picture(self, picture_id: int) -> None:
        self.picture_id = picture_id
        self.changed.emit()

    def refresh(self) -> None:
        surfaces, unit = self._surfaces, self._session.details.unit
        self.visit.offer(self._session.visits)
        self._above.setVisible(self._session.is_revisited)
        visit = self.visit.chosen or UNDATED
        records = {record.id: record for record in self._session.records.values() if record.visit == visit}
        self._settle_choice(records)
        self.surface = self.surface and surfaces.surface_at(self.surface, visit)
        faces = {}
        for face in (surfaces.surface_at(each, visit) for each in surfaces.layout.surfaces):
            defects = surfaces.defects_on(face.id, visit) if face.photos else None
            faces[face.id] = face.name, surface_text(face, "" if defects is None else totals_text(defects, unit))
        listed = self._listed
        on_it = {each.picture_id for each in (*listed.photos, *listed.drawings)} if listed else set()
        ids = *(each.id for each in surfaces.choices.drawings), *records
        pictures = {e: (surfaces.name_of(e), picture_text(e, surfaces.choices)) for e in ids if e in on_it}
        reasons = surfaces.layout.alone
        alone = {
            record.id: (record.name, sentence(reasons[record.id]) if record.id in reasons else "Not placed yet.")
            for record in records.values()
            if record.id not in surfaces.layout.placed
        }
        for entries, heading, shown, chosen in (
            (self.surfaces, counted(len(faces), "surface"), faces, self.surface.id if self.surface else None),
            (self.pictures, f"On {listed.name}" if listed else "", pictures, self.picture_id),
            (self.alone, f"{counted(len(alone), 'photo')} alone", alone, self.picture_id),
        ):
            self._headings[entries].show_text(heading)
            entries.show_entries(shown, chosen)
            lines = sum(1 + len(remark.splitlines()) for _, remark in shown.values())
            self._layout.setStretchFactor(self._sections[entries], min(lines + len(shown) + 3, MOST_LINES))
        self._sections[self.surfaces].setVisible(bool(faces or not alone))
        self._sections[self.pictures].setVisible(bool(faces))
        self._sections[self.alone].setVisible(bool(alone))

    def _settle_choice(self, photo_ids: Container[int | None]) -> None:
        """In the latest layout, where the chosen surface or picture may be gone."""
        layout, drawings = self._surfaces.layout, [each.id for each in self._surfaces.choices.drawings]
        if self.picture_id not in photo_ids and self.picture_id not in drawings:
            self.picture_id = None
        if self.picture_id in layout.placed:
            self.surface = self._listed = layout.placed[self.picture_id][0]
        else:
            same = (each for each in layout.surfaces if self._listed and each.id == self._listed.id)
            self._listed = next(same, next(iter(layout.surfaces), None))
            self.surface = None if self.picture_id in photo_ids else self._listed

    def _choose_visit(self) -> None:
        self.changed.emit()

    def _choose_surface(self, surface_id: int) -> None:
        self._listed = next(each for each in self._surfaces.layout.surfaces if each.id == surface_id)
        self.picture_id = None
        self.changed.emit()
