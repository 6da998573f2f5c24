"""Gestures, undo and the selection, for the photo on screen."""

from collections.abc import Callable, Collection, Iterable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QObject, Signal

from cracklab.errors import ReviewChanged
from cracklab.labels.classes import CRACK, DefectClass
from cracklab.labels.shapes import Patch, fill_patches
from cracklab.project.document import Document
from cracklab.review import edits
from cracklab.review.findings import Finding
from cracklab.review.history import History
from cracklab.review.layers import Correction
from cracklab.review.predictions import set_threshold
from cracklab.review.review import Review
from cracklab.review.state import Verdict
from cracklab.review.strokes import Stroke
from cracklab_app.state.session import Session
from cracklab_app.widgets.basics import sentence

if TYPE_CHECKING:
    from cracklab.project.review_rows import Packed

Result = TypeVar("Result")
INSTANT_TILES = 60  # a step that puts back more than this is worked out on a worker


@dataclass(frozen=True)
class _Waiting:
    """A gesture whose slow part runs on a worker."""

    result: Future[Any]
    finish: Callable[[Any], object]
    threshold: float | None


class Editor(QObject):
    selection_changed = Signal()
    pointed = Signal(object, float)  # the place on the selected crack that was clicked, and how far a click may miss
    busy_changed = Signal()
    class_changed = Signal()  # another one is active, or the project's classes have changed
    painted = Signal()  # the stroke has grown, or the sensitivity that is on its way has changed

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.session = session
        self.selection: list[str] = []  # ids of findings, possible cracks and left-out areas
        self.stroke: Stroke | None = None
        self._waiting: _Waiting | None = None
        self._class_name = CRACK.name
        self.last_area_class = session.classes.members[0].name
        session.classes_changed.connect(self.class_changed)
        session.finishing.connect(self.end)
        session.leaving.connect(self._deselect)
        session.review_changed.connect(self._drop_vanished)

    @property
    def review(self) -> Review | None:
        return held.review if (held := self.session.current) else None

    @property
    def history(self) -> History:
        return held.document.history if (held := self.session.current) else History()

    @property
    def selected_cracks(self) -> list[Finding]:
        cracks = self.review.cracks if self.review else {}
        return [cracks[item] for item in self.selection if item in cracks]

    @property
    def selected_findings(self) -> list[Finding]:
        findings = self.review.findings if self.review else {}
        return [findings[item] for item in self.selection if item in findings]

    @property
    def selected_areas(self) -> list[Finding]:
        return [each for each in self.selected_findings if each.class_name != CRACK.name]

    @property
    def active_class(self) -> DefectClass:
        """The one that the tools mark."""
        return self.session.classes[self._class_name]

    @property
    def is_on_areas(self) -> bool:
        return self._class_name != CRACK.name

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting or self.stroke)

    @property
    def coming_threshold(self) -> float | None:
        return self._waiting.threshold if self._waiting else None

    @property
    def has_sensitivity(self) -> bool:
        return bool((review := self.review) and review.state.verdict == Verdict.OPEN and review.state.origin.confidence)

    def select(self, items: Iterable[str]) -> None:
        review = self.review
        selection = [item for item in dict.fromkeys(items) if review and review.box_of(item)]
        if selection != self.selection:
            self.selection = selection
            self.selection_changed.emit()

    def activate(self, class_name: str) -> None:
        if class_name != self._class_name:
            self.end()
            self._class_name = class_name
            if self.is_on_areas:
                self.last_area_class = class_name
            self.class_changed.emit()

    def change(self, change: Callable[[Document], Result]) -> Result | None:
        """Make it and save it. If it fails, the review is as it was."""
        self.end()
        if not (held := self.session.current):
            return None
        try:
            return change(held.document)
        except ReviewChanged as error:
            self.session.notice.emit(sentence(str(error)))
            return None
        finally:
            self.session.commit(held)

    def apply(self, name: str, gesture: Callable[[Review], Result], about: Collection[str] = ()) -> Result | None:
        """One step to undo. `about` holds the ids that the gesture names."""

        def change(document: Document) -> Result:
            was_approved, result = document.review.state.approval, document.edit(name, gesture, about)
            if was_approved and not document.review.state.approval:
                self.session.notice.emit(
                    "This photo is no longer approved, because you changed it. Approve it again, or undo."
                )
            return result

        return self.change(change)

    def apply_to_selection(self, name: str, gesture: Callable[[Review, list[str]], Result]) -> Result | None:
        self.end()
        items = self.selection
        return self.apply(name, lambda review: gesture(review, items), items)

    def begin_stroke(self, correction: Correction) -> None:
        self.end()
        if self.review:
            self.stroke = Stroke(self.review, correction, self.active_class)
            self.busy_changed.emit()

    def paint_soon(self, name: str, find: Callable[[], Iterable[Patch]]) -> None:
        """Paint as crack what a worker finds."""
        self.end()
        if review := self.review:
            self.wait_for(
                lambda: fill_patches(find(), review.bounds.width, review.bounds.height),
                lambda where: self.apply(name, partial(edits.paint, where=where)),
            )

    def set_threshold(self, threshold: float) -> None:
        """One that is still on its way gives way to this one, so that the keys never wait."""
        if self._waiting and self._waiting.threshold:
            self._waiting.result.cancel()
            self._waiting = None
        gesture = partial(set_threshold, threshold=threshold)
        self._change_soon(lambda document: document.edit("sensitivity", gesture), threshold)

    def travel(self, *, forward: bool) -> None:
        """Undo or redo."""
        self.end()
        if step := self.history.next_step(forward=forward):
            (self.change if len(step.tiles) <= INSTANT_TILES else self._change_soon)(
                partial(Document.travel, forward=forward)
            )

    def end(self) -> None:
        """Finish the gesture in progress. Every other gesture calls this first, so their order holds."""
        waiting, stroke, self._waiting, self.stroke = self._waiting, self.stroke, None, None
        try:
            if waiting:
                waiting.finish(waiting.result.result())
            if stroke:
                name = "brush stroke" if stroke.correction == Correction.PAINTED else "erasing"
                self.apply(name, lambda r: edits.correct(r, stroke.where, stroke.correction, stroke.defect_class))
        except BaseException:
            self.session.review_changed.emit()  # what was shown of it has to go
            raise

    def cancel_stroke(self) -> None:
        if self.stroke:
            self.stroke = None
            self.session.review_changed.emit()

    def _change_soon(self, change: Callable[[Document], object], threshold: float | None = None) -> None:
        """A worker makes the change in a copy, which then takes the place of the document on screen."""
        self.end()
        if not (held := self.session.current) or held.document.unsaved:  # a copy would save those changes twice
            self.change(change)
            return
        copy = held.document.fork()

        def work() -> tuple[Document, "Packed"]:
            change(document := copy())
            return document, self.session.reviews.pack(document)

        def finish(result: tuple[Document, "Packed"]) -> None:
            if result[0].unsaved:
                held.document = result[0]
            self.session.commit(held, result[1])

        self.wait_for(work, finish, threshold)

    def wait_for(
        self, work: Callable[[], Result], finish: Callable[[Result], object], threshold: float | None = None
    ) -> None:
        """`finish` is called on the GUI thread, at the latest when the next gesture begins."""
        self._waiting = waiting = _Waiting(Future(), finish, threshold)

        def run() -> None:
            if waiting.result.set_running_or_notify_cancel():
                try:
                    waiting.result.set_result(work())
                except Exception as error:
                    waiting.result.set_exception(error)

        self.session.jobs.run("gesture", run, lambda _: self.end() if self._waiting is waiting else None)
        self.busy_changed.emit()
        self.painted.emit()

    def _deselect(self) -> None:
        self.select([])

    def _drop_vanished(self) -> None:
        self.select(self.selection)
