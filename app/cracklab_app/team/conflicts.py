"""Choosing between two versions, for each thing that both copies have changed."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from cracklab.arrays import Array
from cracklab.imaging.photo import open_photo
from cracklab.project.reviews import Reviews
from cracklab.team.merging import Merge
from cracklab.team.pictures import side_by_side
from cracklab.team.settling import Conflict, Side
from cracklab_app.system.jobs import Jobs
from cracklab_app.system.log import explain
from cracklab_app.team.two_line_list import TwoLineList
from cracklab_app.team.version_card import VersionCard
from cracklab_app.widgets.basics import STRETCH, ElidedLabel, button, column, label, row, sentence, tooltip

LIST_PX = 250
_MARKS = {None: "To choose", Side.OURS: "This project's", Side.THEIRS: "The other's"}


class Conflicts(QWidget):
    changed = Signal()

    def __init__(self, merge: Merge, conflicts: Sequence[Conflict], choices: dict[str, Side]) -> None:
        """It writes into `choices`, by the conflicts' keys."""
        super().__init__()
        self._merge, self._conflicts, self._choices = merge, conflicts, choices
        self.jobs, self._drawn = Jobs(self), 0
        self.list = TwoLineList(each.heading for each in conflicts)
        self.list.setFixedWidth(LIST_PX)
        titles = "This project", "The other copy"
        places = merge.project.folder, merge.other.place
        self.cards = {
            side: VersionCard(title, str(place), partial(self._choose, side))
            for side, title, place in zip(Side, titles, places, strict=True)
        }
        self.for_all = {
            Side.OURS: button("Keep this project's for all", partial(self._choose_all, Side.OURS), "small"),
            Side.THEIRS: button("Keep the other's for all", partial(self._choose_all, Side.THEIRS), "small"),
        }
        self._heading, self._left = ElidedLabel(heading=True), label(role="muted")
        self.zoomed = QCheckBox("Zoom to the findings that differ, which are boxed")
        self.zoomed.setChecked(True)
        versions = column(row(self._heading, self.zoomed), cards := row(*self.cards.values()))
        versions.setStretchFactor(cards, 1)
        self.setLayout(column(row(self.list, versions, spacing=12), row(*self.for_all.values(), STRETCH, self._left)))
        self.list.currentRowChanged.connect(self._show)
        self.zoomed.toggled.connect(self._draw)
        self.list.setCurrentRow(0)

    @property
    def open_rows(self) -> list[int]:
        return [number for number, each in enumerate(self._conflicts) if each.key not in self._choices]

    @property
    def _current(self) -> Conflict:
        return self._conflicts[self.list.currentRow()]

    def _choose(self, side: Side) -> None:
        self._choices[self._current.key] = side
        self._show_choices()
        if rows := self.open_rows:
            self.list.setCurrentRow(next((each for each in rows if each > self.list.currentRow()), rows[0]))

    def _choose_all(self, side: Side) -> None:
        self._choices.update((each.key, side) for each in self._conflicts)
        self._show_choices()

    def _show(self) -> None:
        self._heading.show_text(self._current.heading)
        self.zoomed.setVisible(bool(self._current.photo_ids))
        self._show_choices()
        self._draw()

    def _show_choices(self) -> None:
        for number, each in enumerate(self._conflicts):
            self.list.item(number).setText(f"{each.heading}\n{_MARKS[self._choices.get(each.key)]}")
            self.list.item(number).setToolTip(tooltip(each.heading))
        shown = self._current
        for (side, card), words in zip(self.cards.items(), (shown.ours, shown.theirs), strict=True):
            card.show_version(words, is_photo=bool(shown.photo_ids), is_kept=self._choices.get(shown.key) == side)
        self._left.setText(f"{len(self.open_rows):,} of {len(self._conflicts):,} still to choose")
        self.changed.emit()

    def _draw(self) -> None:
        self._drawn = turn = self._drawn + 1
        merge, ids, zoomed = self._merge, self._current.photo_ids, self.zoomed.isChecked()

        def draw() -> Sequence[Array]:
            if not ids or turn != self._drawn:
                return ()
            photo = open_photo(merge.project.photo(ids[0]).path)
            pairs = zip((merge.project, merge.other.project), ids, strict=True)
            ours, theirs = (Reviews(each).stored(photo_id, photo) for each, photo_id in pairs)
            return side_by_side(photo, ours, theirs, zoomed=zoomed)

        def show(pictures: Sequence[Array]) -> None:
            for card, rgb in zip(self.cards.values(), pictures if turn == self._drawn else (), strict=False):
                card.picture.show_picture(rgb)

        def failed(error: Exception) -> None:
            if turn == self._drawn:
                self._tell(f"The photo cannot be shown. {sentence(explain(error))}")

        self._tell("Opening the photo…")
        self.jobs.run("versions", draw, show, failed)

    def _tell(self, text: str) -> None:
        for card in self.cards.values():
            card.picture.show_text(text)
