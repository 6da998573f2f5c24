"""What the two views show: one surface at two visits, and the selected change on it."""

from collections.abc import Iterable

import numpy as np
from PySide6.QtGui import QColor

from cracklab.arrays import Array
from cracklab.defects.changes import Change, Kind
from cracklab.defects.inventory import Defect
from cracklab.defects.telling import defect_of
from cracklab.labels.boxes import Box
from cracklab.labels.shapes import Position
from cracklab.review.figures import MeasuredCrack
from cracklab.surfaces.layout import Surface
from cracklab.surfaces.plane import mapped
from cracklab_app.state.changes import Changes
from cracklab_app.state.navigator import Destination
from cracklab_app.state.view_options import ViewOptions
from cracklab_app.surfaces.defect_layer import shape_of
from cracklab_app.surfaces.views import view_of_defect
from cracklab_app.tools.base import REACH_SCREEN_PX
from cracklab_app.visits.looks import COLOURS, SAME
from cracklab_app.visits.pair import Pair
from cracklab_app.visits.visit_view import VisitView

AROUND_PX = 150  # what is shown on each side of a place
_WITH_NEW_STRETCHES = Kind.WIDER, Kind.NEW, Kind.LONGER


class Comparison(Pair):
    def __init__(self, changes: Changes, options: ViewOptions) -> None:
        super().__init__(changes.session, options)
        self._changes, self._surfaces = changes, changes.surfaces
        self.earlier.clicked.connect(lambda place: self._select_at(self.earlier, place))
        self.later.clicked.connect(lambda place: self._select_at(self.later, place))

    def show_surface(self, surface: Surface) -> None:
        changes, surfaces, selected = self._changes, self._surfaces, self._changes.selected
        self.earlier.visit, self.later.visit = self._visit_before(surface), changes.visit
        here = [each for each in changes.by_number.values() if each.surface_id == surface.id]
        own = {each.number: self._colour(each) for each in here}
        is_counted = surfaces.is_counted(surface.id, changes.visit)  # or else the changes lie in an earlier frame
        for view in self.views:
            defects = surfaces.defects_on(surface.id, view.visit) or []
            colours = {each.number: own.get(each.number, QColor(SAME)) for each in defects}
            view.show_surface(surfaces.surface_at(surface, view.visit), defects, colours)
            self._mark(view, defects, selected if is_counted else None)
        self.later.show_new_stretches(e for e in here if is_counted and e is not selected and self._new_lines(e))

    def show_lone_photo(self, change: Change) -> None:
        """For a defect that is on no surface."""
        defect = defect_of(change, self._changes.inventory)
        for view, photo_id, side in zip(self.views, change.photos, ("earlier", "later"), strict=True):
            record = self._surfaces.session.records.get(photo_id or 0)
            view.visit = record.visit if record else ""
            view.show_photo(record) if record else view.show_nothing(f"No {side} photo is known to show it.")
            self._mark(view, [defect] if defect else [], change)

    def show_nothing(self, text: str) -> None:
        for view in self.views:
            view.visit = ""
            view.show_nothing(text)

    def frame(self, change: Change) -> None:
        """On what has changed about it."""
        box, defect = Box.spanning(*change.place, *change.place), defect_of(change, self._changes.inventory)
        if change.kind == Kind.LONGER and change.new_lines:
            box = Box.around_pixels(np.concatenate(change.new_lines).astype(int))
        elif defect and change.kind != Kind.WIDER:
            box = defect.box
        for view in self.views:
            view.frame(box.grown(max(0, AROUND_PX - box.span // 2)))

    def destination(self, side: int) -> Destination | None:
        """The selected change in the photo that shows it best: 0 at the earlier visit, and 1 at the later."""
        change, surfaces = self._changes.selected, self._surfaces
        if not (change and (photo_id := change.photos[side]) and (visit := surfaces.session.visit_of(photo_id))):
            return None
        inventory, (x, y) = surfaces.inventory_at(visit), change.place
        if change.surface_id is not None and (placed := inventory.layout.placed.get(photo_id)):
            x, y = mapped(placed[1].inverse, np.array([change.place]))[0].tolist()
        defects = filter(None, map(inventory.by_number.get, dict.fromkeys((change.number, *change.before))))
        findings = (finding for each in defects for finding in view_of_defect(each, photo_id).findings)
        return Destination(photo_id, (x, y), tuple(findings))

    def _visit_before(self, surface: Surface) -> str:
        """The last one that has photos of it."""
        earlier = [each for each in self._surfaces.session.visits if each < self._changes.visit][::-1]
        if (selected := self._changes.selected) and selected.since and selected.since in earlier:
            return selected.since
        return next((each for each in earlier if self._surfaces.surface_at(surface, each).photos), earlier[0])

    def _colour(self, change: Change) -> QColor:
        """What is new of a longer crack is drawn on top."""
        kind = self._changes.kind_of(change)
        return QColor(SAME if kind == Kind.LONGER and change.new_lines else COLOURS[kind])

    def _new_lines(self, change: Change) -> tuple[Array, ...]:
        return change.new_lines if self._changes.kind_of(change) in _WITH_NEW_STRETCHES else ()

    def _mark(self, view: VisitView, defects: list[Defect], change: Change | None) -> None:
        own = [each for each in defects if change and each.number in (change.number, *change.before)]
        view.defects.select(next((each for each in own if change and each.number == change.number), None))
        if not change:
            view.show_selected((), 0, QColor(), (), None)
            return
        widest = change.place if self._changes.kind_of(change) == change.kind == Kind.WIDER else None
        defect = defect_of(change, self._changes.inventory)  # for both visits, or the marks would seem to grow
        width_px = (defect.figures.max_width_px or 0) if defect and isinstance(defect.figures, MeasuredCrack) else 0
        view.show_selected(list(_lines_of(own)), width_px, self._colour(change), self._new_lines(change), widest)

    def _select_at(self, view: VisitView, place: Position) -> None:
        if view.surface:
            defect = view.defects.defect_at(place, REACH_SCREEN_PX / view.zoom)
            own = (e for e in self._changes.by_number.values() if defect and defect.number in (e.number, *e.before))
            self._changes.select(next((each.number for each in own), None))


def _lines_of(defects: Iterable[Defect]) -> Iterable[Array]:
    """An area's rings are closed."""
    for defect in defects:
        yield from defect.lines or (np.concatenate([ring, ring[:1]]) for ring in shape_of(defect))
