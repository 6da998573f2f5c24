"""Painting an outline that the next stroke may replace, as if the earlier one had never been there."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from cracklab.errors import ReviewChanged
from cracklab.labels.boxes import Polygon
from cracklab.labels.classes import DefectClass
from cracklab.labels.shapes import Position
from cracklab.labels.sparse import SparseMask, changed_keys
from cracklab.review import edits
from cracklab.review.findings import Finding
from cracklab.review.following import Follower
from cracklab.review.judgement import UNJUDGED, judgement_of
from cracklab.review.review import Review


@dataclass(frozen=True)
class _Held:
    """What a review holds of one class."""

    findings: dict[int, Finding]
    next_number: int
    corrections: SparseMask
    predicted: SparseMask
    left_out: tuple[Polygon, ...]

    @classmethod
    def of(cls, review: Review, name: str) -> "_Held":
        state, layers = review.state, review.layers(name)
        findings = {each.number: each for each in state.findings if each.class_name == name}
        number = state.next_numbers.get(name, 1)
        return cls(findings, number, layers.corrections.copy(), layers.predicted.copy(), state.left_out)

    def shapes(self) -> object:
        findings = {number: replace(each, **UNJUDGED) for number, each in self.findings.items()}
        return findings, self.left_out


@dataclass(frozen=True)
class Outlined:
    defect_class: DefectClass
    where: SparseMask
    before: _Held
    after: _Held

    def can_be_replaced(self, review: Review) -> bool:
        """Its class is as the outline left it, but for notes, actions and severities."""
        now = _Held.of(review, self.defect_class.name)
        return now.shapes() == self.after.shapes() and not changed_keys(now.predicted.tiles, self.after.predicted.tiles)


def paint_outline(
    review: Review,
    where: SparseMask,
    inside: Sequence[Position],
    defect_class: DefectClass,
    earlier: Outlined | None = None,
) -> Outlined:
    """Parts that do not touch are areas of their own, numbered in the order of the places `inside` them."""
    name = defect_class.name
    found = _Held.of(review, name)
    if earlier:
        _take_back(review, earlier)
    before = _Held.of(review, name)
    edits.paint(review, where, defect_class)
    follower = Follower(review, defect_class)
    if (new := follower.findings.get(before.next_number)) and len(new.pieces) > 1:
        clicked = (review.layers(name).region_at(int(x), int(y)) for x, y in inside)
        regions = review.regions(new)
        follower.part(new.number, [[each] for each in dict.fromkeys((*clicked, *regions)) if each and each in regions])
    for number, said in found.findings.items():
        if earlier and said != earlier.after.findings[number] and (finding := follower.findings.get(number)):
            follower.findings[number] = replace(finding, **judgement_of(said))
    follower.commit()
    numbers = review.state.next_numbers
    review.state = replace(review.state, next_numbers=numbers | {name: max(numbers[name], found.next_number)})
    return Outlined(defect_class, where, before, _Held.of(review, name))


def _take_back(review: Review, outlined: Outlined) -> None:
    if not outlined.can_be_replaced(review):
        raise ReviewChanged("the outline was not changed, because the photo's findings had just changed")
    name, before, state = outlined.defect_class.name, outlined.before, review.state
    layers = review.layers(name)
    for key, tile in outlined.where.tiles.items():
        layers.corrections.put(key, np.where(tile != 0, before.corrections.tile(key), layers.corrections.tile(key)))
    layers.compose()
    review.state = replace(
        state,
        findings=(*(each for each in state.findings if each.class_name != name), *before.findings.values()),
        next_numbers=state.next_numbers | {name: before.next_number},
    )
