"""A working copy of one photo's review, and the rules for every way in which a review can change."""

import copy
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import TypeVar

from msgspec.structs import replace

from cracklab.errors import ReviewChanged
from cracklab.imaging.pyramid import Photo
from cracklab.labels.prediction import Prediction
from cracklab.project.first_look import FirstLook
from cracklab.project.records import PhotoRecord
from cracklab.review.doubt import doubt
from cracklab.review.history import History, Step
from cracklab.review.measuring import measure_review
from cracklab.review.predictions import ImportedLabels, adopt, replace_with_labels
from cracklab.review.review import Layers, Review, Snapshot
from cracklab.review.state import Approval, ReviewState, Verdict

Result = TypeVar("Result")
Change = Callable[["Document"], object]


@dataclass(eq=False)
class Document:
    """A change shows at once, and stays in `unsaved` until `Reviews.save` has stored it.

    If somebody else wrote first, it is made again on their review. So each change checks, whenever it runs, that it
    still means what it meant, and raises `ReviewChanged` if not.
    """

    record: PhotoRecord  # as it is stored
    review: Review
    history: History
    stored: Layers
    first_look: FirstLook | None = None  # until it has been stored
    unsaved: tuple[Change, ...] = ()
    holds_new_work: bool = False
    new_doubt: float | None = None
    is_changed_by_person: bool = False  # since it was stored. An analysis is nobody's change
    stored_state: ReviewState = field(init=False)

    def __post_init__(self) -> None:
        self.stored_state = self.review.state

    @property
    def photo_id(self) -> int:
        return self.record.id

    @property
    def is_worked_on(self) -> bool:
        return self.record.worked_on or self.holds_new_work

    def fork(self) -> Callable[[], "Document"]:
        """A function that makes a copy of it as it is now, on whichever thread calls it."""
        twin, snapshot = copy.copy(self), self.review.snapshot()

        def finish() -> Document:
            twin.review = Review(snapshot)
            return twin

        return finish

    def edit(self, name: str, gesture: Callable[[Review], Result], about: Collection[str] = ()) -> Result:
        """One step to undo. `about` holds the ids that it names. Changing what was approved withdraws the approval."""
        seen = [self.review.box_of(item) for item in about]

        def change(document: Document) -> Result:
            review = document.review
            if seen != [review.box_of(item) for item in about]:
                raise ReviewChanged(f"the {name} was not made, because the photo's findings had just changed")
            before = review.snapshot()
            result = gesture(review)
            if (approval := review.state.approval) and review.state.signed_content() != before.state.signed_content():
                kept = replace(approval, figures=None) if approval.is_imported else None  # labels stay labels
                state = review.state.with_inspected() if kept else review.state
                review.state = replace(state, approval=kept).with_frozen_figures()
            document.is_changed_by_person |= document._record(name, before)
            return result

        return self.apply(change)

    def approve(self, photo: Photo, seen: ReviewState, inspected: Collection[str] = ()) -> None:
        """Freezes the figures of what the engineer has `seen`, after measuring whatever has not been measured yet.

        It also says that no area of the `inspected` classes is left unmarked.
        """
        approval = Approval.now()

        def gesture(review: Review) -> None:
            if (seen.signed_content(), seen.scale) != (review.state.signed_content(), review.state.scale):
                raise ReviewChanged("the photo was not approved, because its findings had just changed")
            if not review.state.approval:
                review.state = review.state.with_inspected(inspected)
                measure_review(review, photo)
                review.state = replace(review.state, approval=approval, is_assessable=True).with_frozen_figures()

        self.edit("approval", gesture)

    def mark_not_assessable(self) -> None:
        self.edit("'not assessable' mark", lambda review: _withdraw_verdict(review, is_assessable=False))

    def reopen(self) -> None:
        self.edit("return to review", lambda review: _withdraw_verdict(review, is_assessable=True))

    def travel(self, *, forward: bool) -> None:
        """Undo or redo."""
        if not (meant := self.history.next_step(forward=forward)):
            return

        def change(document: Document) -> None:
            step = document.history.next_step(forward=forward)
            if not step or step.name != meant.name:
                raise ReviewChanged("nothing was undone or redone, because the photo had just changed")
            document.history, snapshot = document.history.travelled(document.review.snapshot(), forward=forward)
            document.review.restore(snapshot)
            document.is_changed_by_person = True

        self.apply(change)

    def take_prediction(self, prediction: Prediction, photo: Photo, *, asked: bool = False) -> None:
        """A photo that somebody has worked on takes a new prediction only when `asked`, as one step to undo."""

        def change(document: Document) -> None:
            review, before = document.review, document.review.snapshot()
            is_kept = document.is_worked_on and bool(review.state.origin.source) and not asked
            if is_kept or review.state.verdict != Verdict.OPEN:
                raise ReviewChanged("the photo keeps its prediction")
            adopt(review, prediction)
            measure_review(review, photo)
            document.new_doubt = doubt(review)
            if document.is_worked_on:
                document._record("analysis", before)

        self.apply(change)

    def take_labels(self, labels: ImportedLabels, photo: Photo, *, overwrite: bool) -> None:
        def change(document: Document) -> None:
            review, before = document.review, document.review.snapshot()
            if document.is_worked_on and not (overwrite or labels.only_add_to(review.state)):
                raise ReviewChanged("the photo keeps its review")
            replace_with_labels(review, labels)
            measure_review(review, photo)
            if document.is_worked_on or document.history != History():  # else only a model's guess is replaced
                document._record("label import", before)
            document.is_changed_by_person = True
            document.holds_new_work, document.new_doubt = True, 0.0 if labels.mask else document.record.doubt

        self.apply(change)

    def apply(self, change: Callable[["Document"], Result]) -> Result:
        """If it fails, the document is as it was."""
        before, history = self.review.snapshot(), self.history
        try:
            result = change(self)
        except BaseException:
            self.review.restore(before)
            raise
        if self.history is not history or self.review.state != before.state or self.new_doubt is not None:
            self.unsaved += (change,)
        return result

    def _record(self, name: str, before: Snapshot) -> bool:
        if not (step := Step.back(name, self.review.snapshot(), before)).is_empty:
            self.history, self.holds_new_work = self.history.recorded(step), True
        return not step.is_empty


def _withdraw_verdict(review: Review, *, is_assessable: bool) -> None:
    review.state = replace(review.state, approval=None, is_assessable=is_assessable)
