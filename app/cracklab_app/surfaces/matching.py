"""Placing a photo by clicking the same places in it and in another picture."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from cracklab.errors import CrackLabError
from cracklab.labels.shapes import Position
from cracklab.surfaces.choices import HandLink, place_by_hand
from cracklab.surfaces.plane import outline_of
from cracklab.wording import counted
from cracklab_app.dialogs.form import Form
from cracklab_app.state.surfaces import Surfaces
from cracklab_app.surfaces.point_view import PointView
from cracklab_app.widgets.basics import ElidedLabel, button, column, combo, label, row, sentence

TEXT = (
    "Click a place in one picture, then the same place in the other. Two pairs shift, turn and zoom the photo; four "
    "that lie far apart also correct its tilt. The wheel zooms, and a drag pans."
)


class MatchingForm(Form):
    def __init__(self, parent: QWidget, surfaces: Surfaces, photo_id: int) -> None:
        self._surfaces, self._photo_id = surfaces, photo_id
        self.here, self.there, self.other = PointView(surfaces), PointView(surfaces), combo({})
        ids = [*(each.id for each in surfaces.choices.drawings), *surfaces.session.records]
        for picture_id in ids:
            if picture_id != photo_id:
                self.other.addItem(surfaces.name_of(picture_id) + " (drawing)" * (picture_id < 0), picture_id)
        # The picture that it was last placed on; else a drawing; else the photo before it.
        earlier = [link.other_id for link in surfaces.choices.by_hand if link.photo_id == photo_id]
        likely = self.other.findData(earlier[-1]) if earlier else 0 if ids[0] < 0 else ids.index(photo_id) - 1
        self.other.setCurrentIndex(max(likely, 0))
        name = ElidedLabel(heading=True, mode=Qt.TextElideMode.ElideMiddle)
        name.show_text(surfaces.name_of(photo_id))
        self.state, self.remove = label(wrap=True), button("Remove the last pair", self._remove_last)
        self.remove.setShortcut(QKeySequence("Backspace"))
        self.remove.setAutoDefault(False)
        top, pictures, bottom = row(name, self.other), row(self.here, self.there), row(self.state, self.remove)
        content = column(top, pictures, bottom)
        for layout, index in ((top, 0), (top, 1), (pictures, 0), (pictures, 1), (bottom, 0), (content, 1)):
            layout.setStretch(index, 1)
        super().__init__(
            parent, "Place a photo by hand", TEXT, {"": content}, "Place the photo", self._place, share_of_window=0.9
        )
        self.here.show_picture(photo_id)
        for view, other in ((self.here, self.there), (self.there, self.here)):
            view.clicked.connect(partial(self._add, view, other))
            view.picture_changed.connect(self._refresh)
        self.other.currentIndexChanged.connect(self._show_other)
        self._show_other()

    def _link(self) -> HandLink:
        pairs = min(len(self.here.points), len(self.there.points))
        points = (tuple(view.points[:pairs]) for view in (self.here, self.there))
        return HandLink(self._photo_id, self.other.currentData(), *points)

    def _show_other(self) -> None:
        pair = self._photo_id, self.other.currentData()
        self.here.points, self.there.points = [], []
        for link in self._surfaces.choices.by_hand:
            if {link.photo_id, link.other_id} == set(pair):
                points = {link.photo_id: link.points, link.other_id: link.other_points}
                self.here.points, self.there.points = (list(points[each]) for each in pair)
        self.there.show_picture(pair[1])

    def _add(self, view: PointView, other: PointView, place: Position) -> None:
        """A second click in the same picture moves the point that still lacks its partner."""
        view.points = [*view.points[: len(other.points)], place]
        self._refresh()

    def _remove_last(self) -> None:
        kept = max(len(self.here.points), len(self.there.points)) - 1
        for view in (self.here, self.there):
            view.points = view.points[:kept]
        self._refresh()

    def _refresh(self) -> None:
        link, problem, self.there.guide = self._link(), "", []
        here, there, pairs = len(self.here.points), len(self.there.points), len(link.points)
        if pairs > 1 and (photo := self.here.picture):
            try:
                self.there.guide = outline_of(link.matrix(), (photo.width, photo.height)).tolist()
            except CrackLabError as error:
                problem = sentence(str(error))
        text = f"{counted(pairs, 'pair')}." + " The orange outline shows where the photo would lie." * bool(
            self.there.guide
        )
        if here != there:
            text = f"Now click point {pairs + 1} in the picture on the {'right' if here > there else 'left'}."
        self.state.setText(problem if problem and here == there else text)
        self.state.setProperty("role", "problem" * bool(problem and here == there))
        self.state.style().polish(self.state)
        self.ok.setEnabled(bool(self.there.guide))
        self.remove.setEnabled(bool(here or there))
        for view in (self.here, self.there):
            view.viewport().update()

    def _place(self) -> None:
        place_by_hand(self._surfaces.session.project, self._link())
        self._surfaces.follow_choices()
