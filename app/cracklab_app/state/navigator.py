"""Going to a place or a finding in another photo, which may first have to be opened."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from cracklab.labels.boxes import Box
from cracklab.labels.shapes import Position
from cracklab_app.state.editor import Editor

SHARE_IN_VIEW = 0.25  # of the photo's longer side, around a place


class Destination(NamedTuple):
    photo_id: int
    place: Position | None = None
    findings: tuple[str, ...] = ()


class Navigator(QObject):
    arrived = Signal(object)  # the `Box` to look at

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self._editor, self._session = editor, editor.session
        self._coming: Destination | None = None
        self._session.photo_changed.connect(self._arrive)

    def go(self, destination: Destination) -> None:
        if destination.photo_id in self._session.records:
            self._session.show(destination.photo_id)
            self._coming = destination
            self._arrive()

    def _arrive(self) -> None:
        if self._coming and self._coming.photo_id != self._session.current_id:
            self._coming = None
        if (destination := self._coming) and (review := self._editor.review):
            self._coming = None
            self._editor.select(destination.findings)
            if destination.place:
                reach = round(review.bounds.span * SHARE_IN_VIEW / 2)
                self.arrived.emit(Box.spanning(*destination.place, *destination.place).grown(reach))
            elif findings := self._editor.selected_findings:
                self.arrived.emit(Box.around(each.box for each in findings))
