"""Undo and redo, one step per gesture."""

from dataclasses import dataclass

from cracklab.labels.marks import Marks
from cracklab.labels.review import Review
from cracklab.labels.sparse import TileKey, changed_keys, pack_tile, unpack_tile


@dataclass(frozen=True)
class Step:
    name: str
    flips: dict[TileKey, bytes]  # before XOR after, packed: the same bytes undo and redo
    before: Marks
    after: Marks

    def apply(self, review: Review, marks: Marks) -> None:
        corrections = review.corrections
        corrections.update({key: corrections.tile(key) ^ unpack_tile(flip) for key, flip in self.flips.items()})
        review.marks = marks
        # These marks' numbers belong to the mask of their own threshold, so they wait for it.
        if self.before.threshold == self.after.threshold:
            review.settle()


class Gesture:
    """Remembers a review as it was, until the gesture is finished or cancelled."""

    def __init__(self, review: Review) -> None:
        self._review = review
        self._corrections, self._marks = review.corrections.copy(), review.marks

    def finish(self, name: str) -> Step | None:
        """None if nothing changed."""
        review, before = self._review, self._corrections
        review.settle()
        flips = {
            key: pack_tile(flip)
            for key in changed_keys(before.tiles, review.corrections.tiles)
            if (flip := before.tile(key) ^ review.corrections.tile(key)).any()
        }
        return Step(name, flips, self._marks, review.marks) if flips or review.marks != self._marks else None

    def cancel(self) -> None:
        self._review.corrections, self._review.marks = self._corrections, self._marks
        self._review.settle()


class History:
    """Holds no review, so it costs little to keep for a photo that is no longer open."""

    def __init__(self) -> None:
        self.done: list[Step] = []
        self.undone: list[Step] = []

    def record(self, step: Step) -> None:
        self.done.append(step)
        self.undone.clear()

    def undo(self, review: Review) -> None:
        if self.done:
            self.undone.append(step := self.done.pop())
            step.apply(review, step.before)

    def redo(self, review: Review) -> None:
        if self.undone:
            self.done.append(step := self.undone.pop())
            step.apply(review, step.after)
