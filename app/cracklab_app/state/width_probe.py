"""The place on the selected crack whose width the engineer is looking at, and what can be done there."""

import datetime
import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from cracklab.labels.shapes import Position
from cracklab.measure.marks import GaugeReading, Mark, Pin, Rejection
from cracklab.measure.section import Section, section_at
from cracklab.measure.widths import Widths, widths_of
from cracklab.review import width_marks
from cracklab.review.measuring import measure_review
from cracklab.review.review import Review
from cracklab_app.state.editor import Editor


class WidthProbe(QObject):
    changed = Signal()
    leaving = Signal()  # a reading that is half typed belongs to the place that is being left
    edges_moved = Signal()
    settled = Signal()  # the engineer has accepted, pinned or rejected a width

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self._editor, self.session = editor, editor.session
        self.item = ""  # the selected crack, if there is exactly one
        self.widths: Widths | None = None  # None while a worker reads them
        self.section: Section | None = None
        self.chosen: Rejection | None = None  # a stretch that the engineer has dragged over
        self._place: Position | None = None  # None follows the widest point
        self._wanted: tuple[object, ...] = ()
        session = self.session
        for signal in (session.photo_changed, session.review_changed, session.measured, editor.selection_changed):
            signal.connect(self._refresh)
        editor.pointed.connect(self.move_to)

    @property
    def place(self) -> Position | None:
        if not ((review := self._editor.review) and self.item in review.cracks):
            return None
        return self._place or width_marks.widest_place(review.state, self.item)

    @property
    def can_accept(self) -> bool:
        """Only what is on show."""
        review, place = self._editor.review, self.place
        widest = width_marks.unchecked(review.state, self.item) if review and place else None
        return bool(widest and place and math.dist(widest.place, place) <= width_marks.SAME_PLACE_PX)

    def marks_here(self) -> list[Mark]:
        """Gauge readings at this very place, and the pins and rejections that reach it."""
        review, place, widths, section = self._editor.review, self.place, self.widths, self.section
        if not (review and place):
            return []
        marks = review.state.marks_on(review.cracks[self.item])
        readings = [each for each in marks.readings if math.dist(each.place, place) <= width_marks.SAME_PLACE_PX]
        others: list[Pin | Rejection] = [*marks.pins, *marks.rejections]
        return [
            *readings,
            *(m for m in others if widths and section and section.index in widths.around(m.place, m.reach_px)),
        ]

    def move_to(self, place: Position | None, reach_px: float = 0) -> None:
        """Or to a gauge reading or the widest point within reach, which are too small to hit."""
        self.leaving.emit()
        if place and (review := self._editor.review) and self.item in review.cracks:
            aims = [each.place for each in review.cracks[self.item].readings]
            aims.append(width_marks.widest_place(review.state, self.item))
            nearest = min(aims, key=partial(math.dist, place))
            place = nearest if math.dist(nearest, place) <= reach_px else place
        self._place, self.chosen = place, None
        self._look()

    def choose_stretch(self, first: int, last: int) -> None:
        if self.widths:
            chosen = self.widths.rejection_of(min(first, last), max(first, last), first)
            self.move_to(chosen.place)
            self.chosen = chosen
            self.changed.emit()

    def move_edges(self, left_px: float, right_px: float) -> None:
        if self.section:
            self.section = self.section.with_edges(left_px, right_px)
            self.edges_moved.emit()

    def accept(self) -> None:
        self._editor.apply("acceptance", partial(width_marks.accept, item=self.item), [self.item])
        self.settled.emit()

    def pin(self) -> None:
        """Or take back the pin that is here, unless its edges have been moved."""
        if section := self.section:
            old = None if section.is_moved else self._here(Pin)
            if old or (pin := section.pin()):
                self._toggle("pin", old, None if old else pin)

    def reject(self) -> None:
        """Or take back the rejection that is here."""
        if self.widths and self.section:
            old = None if self.chosen else self._here(Rejection)
            self._toggle("rejection", old, None if old else self.chosen or self.widths.rejection_at(self.section.index))

    def set_reading(self, old: GaugeReading | None, width_mm: float | None, date: datetime.date) -> None:
        def gesture(review: Review, item: str) -> None:
            at = old.place if old else place or width_marks.widest_place(review.state, item)
            self._place = at if item == self.item else self._place
            if old:
                width_marks.remove_mark(review, item, old)
            if width_mm:
                width_marks.add_mark(review, item, GaugeReading(width_mm, at, date))

        place = self._place
        self._apply("gauge reading", gesture)

    def _here(self, kind: type[Mark]) -> Mark | None:
        return next((each for each in self.marks_here() if isinstance(each, kind)), None)

    def _toggle(self, name: str, old: Mark | None, new: Pin | Rejection | None) -> None:
        if old:
            self._place = self.place
            self._apply(f"removal of a {name}", partial(width_marks.remove_mark, mark=old))
        elif new and self.widths:
            self._place, self.chosen = None if isinstance(new, Rejection) else new.place, None
            self._apply(name, partial(width_marks.overrule, mark=new, widths=self.widths))
            self.settled.emit()

    def _apply(self, name: str, change: Callable[[Review, str], None]) -> None:
        def gesture(review: Review) -> None:
            assert held
            measure_review(review, held.photo, [item])
            change(review, item)
            if item in review.cracks:  # a box may have had nothing but its reading
                measure_review(review, held.photo, [item])

        held, item = self.session.current, self.item
        self._editor.apply(name, gesture, [item])

    def _refresh(self) -> None:
        held, selection = self.session.current, self._editor.selection
        item = selection[0] if held and len(selection) == 1 and selection[0] in held.review.cracks else ""
        if item != self.item:
            self.leaving.emit()
            self.item, self._place, self.chosen = item, None, None
        regions, wanted = [], tuple[object, ...]()
        if held and item:
            state, crack = held.review.state, held.review.cracks[item]
            regions, distortion, marks = held.review.regions(crack), state.distortion, state.marks_on(crack)
            wanted, hollows = (regions, distortion, marks), held.review.hollows if marks.hollows else []

        def work() -> Widths | None:
            assert held
            if wanted != self._wanted:
                return None
            return Widths.joined(
                [widths_of(each, held.photo, distortion, marks.near(each.box), hollows) for each in regions]
            )

        def done(widths: Widths | None) -> None:
            if widths and wanted == self._wanted:
                self.widths = widths
                self._look()

        if wanted != self._wanted:
            self._wanted, self.widths = wanted, None
            if regions:
                self.session.jobs.run("widths", work, done)
        self._look()

    def _look(self) -> None:
        held, place, widths, shown = self.session.current, self.place, self.widths, self.section
        if not (held and place and widths):
            self.section = None
        elif not shown or shown.index != widths.nearest(place):  # else edges that were moved stay where they are
            self.section = section_at(held.photo, widths, widths.nearest(place))
        self.changed.emit()
