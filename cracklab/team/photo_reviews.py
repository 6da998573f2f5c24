"""Settling the review of a photo that both copies have. Its findings go as a whole; its scale and caption need not."""

from collections.abc import Mapping
from typing import NamedTuple

from cracklab.labels.classes import DefectClass
from cracklab.project.facts import facts_of_state, work_in
from cracklab.project.lineage import Topic, advanced, joined, mark_of
from cracklab.project.reclassing import reclassed
from cracklab.project.records import PhotoRecord
from cracklab.review.state import ReviewState
from cracklab.team.copies import Copy
from cracklab.team.settling import Conflict, Held, Settler, Side, newer, plain_side
from cracklab.team.wording import review_in_words, title_of

WITH_REVIEW = Topic.SCALE, Topic.LACKS_SCALE, Topic.CAPTION


class Settled(NamedTuple):
    side: Side = Side.OURS  # whose findings it gets
    unlike: frozenset[str] = frozenset()  # ids that each copy has given to another finding
    next_numbers: Mapping[str, int] | None = None  # beyond those of both. None leaves the review untouched
    is_work: bool = False  # it takes somebody's work, and not just a prediction


class ReviewSettler:
    def __init__(self, ours: Copy, theirs: Copy, classes: Mapping[str, DefectClass], settler: Settler) -> None:
        self._ours, self._theirs, self._classes, self._settler = ours, theirs, classes, settler

    def settle(self, own: PhotoRecord, other: PhotoRecord) -> Settled:
        """It raises `PhotoError`, having settled nothing, if either review is damaged."""
        sides = (self._ours, own.id), (self._theirs, other.id)
        versions = {t: [copy.versions.get((t, each), {}) for copy, each in sides] for t in (Topic.REVIEW, *WITH_REVIEW)}
        is_level = all(first == second for first, second in versions.values())
        if is_level and self._ours.stored_state(own.id) == self._theirs.stored_state(other.id):
            return Settled()
        states = self._ours.state(own.id), reclassed(self._theirs.state(other.id), self._classes)
        facts = [facts_of_state(own.id, each) for each in states]
        held = {
            topic: [
                Held.of(each.get((topic, own.id)), version)
                for each, version in zip(facts, versions[topic], strict=True)
            ]
            for topic in WITH_REVIEW
        }
        (ours, theirs), scales = versions[Topic.REVIEW], dict(zip(Side, held[Topic.SCALE], strict=True))
        side, version = newer(ours, theirs), joined(ours, theirs)
        if not side and (ours == theirs or self._is_same_work(own, other, states)):
            side = Side.THEIRS if other.source and not (own.source or own.worked_on) else Side.OURS
        scaled, signed = (
            plain_side((Topic.SCALE,), *scales.values()),
            {Side.OURS: own.signed, Side.THEIRS: other.signed},
        )
        # Another scale would change figures that somebody has signed.
        if not (side and scaled) or (signed[side] and scales[side].value != scales[scaled].value):
            key = mark_of([own.id, ours, theirs, held[Topic.SCALE]])
            words = review_in_words(own, states[0]), review_in_words(other, states[1])
            if not (chosen := self._settler.ask(Conflict(key, own.name, *words, (own.id, other.id)))):
                return Settled(unlike=_unlike(*states))
            side, version = chosen, advanced(version, self._ours.project.sitting)
            scaled = chosen if signed[chosen] or not scaled else scaled
        if version:
            self._settler.versions[Topic.REVIEW, own.id] = version
        self._settler.keep((Topic.SCALE, own.id), scales[Side.OURS], scales[Side.THEIRS], scales[scaled].value)
        for topic in (Topic.LACKS_SCALE, Topic.CAPTION):
            self._settle_text(topic, own, *held[topic])
        numbers = joined(states[0].next_numbers, states[1].next_numbers)
        return Settled(side, _unlike(*states), numbers, side == Side.THEIRS and bool(theirs))

    def _settle_text(self, topic: Topic, own: PhotoRecord, ours: Held, theirs: Held) -> None:
        def conflict() -> Conflict:
            return Conflict(
                mark_of([subject, ours, theirs]), title_of(subject), ours.value, theirs.value, None, [own.name]
            )

        self._settler.settle(subject := (topic, own.id), ours, theirs, conflict)

    def _is_same_work(self, own: PhotoRecord, other: PhotoRecord, states: tuple[ReviewState, ReviewState]) -> bool:
        names = {old: new.name for old, new in self._classes.items()}
        theirs = {(names.get(name, name), *rest) for name, *rest in self._theirs.corrections(other.id)}
        return work_in(states[0]) == work_in(states[1]) and set(self._ours.corrections(own.id)) == theirs


def _unlike(ours: ReviewState, theirs: ReviewState) -> frozenset[str]:
    boxes = {each.id: each.box.grown(1) for each in ours.findings}
    return frozenset(e.id for e in theirs.findings if e.id in boxes and e.box.grown(1).clipped(boxes[e.id]).is_empty)
