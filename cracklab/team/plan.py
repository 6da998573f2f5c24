"""What a project will hold once another has been taken into it. Making a plan writes nothing."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from itertools import count
from typing import Any

import msgspec

from cracklab.errors import PhotoError
from cracklab.project.lineage import OF_VISITS, Subject, Topic, joined, mark_of
from cracklab.project.records import PhotoRecord
from cracklab.project.write_ups import both_texts
from cracklab.surfaces.choices import Choices
from cracklab.team.copies import Copy
from cracklab.team.folders import Progress
from cracklab.team.numbers import Renumbering, renumbered
from cracklab.team.pairing import paired_classes, paired_drawings, paired_surfaces
from cracklab.team.photo_reviews import WITH_REVIEW, ReviewSettler, Settled
from cracklab.team.settling import NEVER_HELD, Choose, Conflict, Held, Settler, Side
from cracklab.team.wording import title_of, value_in_words

OF_PHOTOS = Topic.ELEMENT, Topic.VISIT, Topic.DETACHED, Topic.POINTS


class Plan:
    """`pairs` has our id for each of their photos that we have. `new` are those of the rest that are to be added."""

    def __init__(
        self,
        ours: Copy,
        theirs: Copy,
        pairs: Mapping[int, int],
        new: Sequence[PhotoRecord],
        choose: Choose,
        *,
        are_copies: bool,
    ) -> None:
        self.ours, self.theirs, self.pairs, self.new, self.settler = ours, theirs, pairs, new, Settler(choose)
        self.choices = msgspec.json.decode(ours.setting("surfaces") or "{}", type=Choices)
        self.photo_ids = dict(pairs) | dict(zip((each.id for each in new), count(ours.unused_photo_id()), strict=False))
        self.drawing_ids = paired_drawings(ours, theirs, self.choices.last_drawing)
        self.classes, self.class_of = paired_classes(ours, theirs, follow_renaming=are_copies)
        self._pictures = self.photo_ids | self.drawing_ids
        self.layout, self._surfaces = paired_surfaces(
            ours.layout, theirs.layout, theirs.keys_of(Topic.SURFACE_NAME), self._pictures
        )
        self.reviews: dict[int, Settled] = {}  # by our id
        self.damaged: list[str] = []
        self.numbers: Renumbering | None = None
        self.unplaced: set[Topic] = set()  # of their things that belong to nothing here
        self.settler.facts |= ours.facts
        self.settler.versions |= ours.versions
        self._visits = {Side.OURS: dict[str, str](), Side.THEIRS: dict[str, str]()}

    def settle_reviews(self, on_progress: Progress) -> None:
        settler = ReviewSettler(self.ours, self.theirs, self.class_of, self.settler)
        for done, (other, own) in enumerate(self.pairs.items()):
            on_progress(done / len(self.pairs))
            try:
                self.reviews[own] = settler.settle(self.ours.records[own], self.theirs.records[other])
            except PhotoError:
                self.reviews[own] = Settled()
                self.damaged.append(self.ours.records[own].name)
        for record in self.new:
            for topic in (each for each in (Topic.REVIEW, *WITH_REVIEW) if (each, record.id) in self.theirs.versions):
                self.settler.versions[topic, self.photo_ids[record.id]] = self.theirs.versions[topic, record.id]

    def settle_numbers(self) -> None:
        letters = {
            each.prefix: self.class_of[each.name].prefix for each in self.theirs.classes if each.name in self.class_of
        }
        self.numbers = renumbered(self.ours, self.theirs, self.photo_ids, self.reviews, letters)
        self.settler.versions |= {(Topic.RETIRED, each): {} for each in self.numbers.retired}

    def settle_visits(self, given: Mapping[int, str] | None = None) -> None:
        """As `given` by our ids, or else by lineage. A photo that only one copy has follows its visit to a new date."""
        self.settle_facts([Topic.VISIT], ask=given is None)
        self.visits = {
            each: self.settler.facts.get((Topic.VISIT, each), "")
            for each in (*self.ours.records, *self.photo_ids.values())
        } | dict(given or {})
        shared = set(self.pairs.values())
        for side, copy, ids in (
            (Side.OURS, self.ours, {e: e for e in self.ours.records}),
            (Side.THEIRS, self.theirs, self.photo_ids),
        ):
            became = defaultdict[str, Counter[str]](Counter)
            for each, own in ids.items():
                if given or own in shared:
                    became[copy.records[each].visit][self.visits[own]] += 1
            self._visits[side] = {old: own.most_common(1)[0][0] for old, own in became.items() if old not in own}
            self.visits |= {
                own: self._visits[side].get(self.visits[own], self.visits[own])
                for own in ids.values()
                if own not in shared and not given
            }
        for each, visit in self.visits.items():
            self._overrule((Topic.VISIT, each), visit or None)

    def settle_facts(self, topics: Collection[Topic], *, ask: bool = True) -> None:
        """After the visits and the numbers, by which some of them are kept."""
        own, other = self._held(Side.OURS, topics), self._held(Side.THEIRS, topics)
        for known in (self.settler.facts, self.settler.versions):
            for subject in [each for each in known if each[0] in topics]:
                del known[subject]
        for subject in own | other:
            ours, theirs = own.get(subject, NEVER_HELD), other.get(subject, NEVER_HELD)
            self.settler.settle(
                subject, ours, theirs if ask else NEVER_HELD, partial(self._conflict, subject, ours, theirs)
            )
        for drawing in {each[2] for each in self.settler.facts if each[0] == Topic.POINTS and each[2] < 0}:
            if Topic.DRAWING in topics and (subject := (Topic.DRAWING, drawing)) not in self.settler.facts:
                # One has removed it while the other placed photos on it.
                self._overrule(subject, own.get(subject, NEVER_HELD).value or other.get(subject, NEVER_HELD).value)

    def _overrule(self, subject: Subject, value: Any) -> None:
        if (held := Held.of(self.settler.facts.get(subject), self.settler.versions.get(subject))).value != value:
            self.settler.keep(subject, held, NEVER_HELD, value)

    def _held(self, side: Side, topics: Collection[Topic]) -> dict[Subject, Held]:
        """Under the ids, dates and numbers of the merged project."""
        copy, found = self.ours if side == Side.OURS else self.theirs, dict[Subject, Held]()
        for old in (each for each in copy.facts | copy.versions if each[0] in topics):
            value = copy.facts.get(old)
            if None in (subject := self._translated(side, old)):
                self.unplaced.update([old[0]] * (value is not None and side == Side.THEIRS and old[0] not in OF_PHOTOS))
                continue
            if value and old[0] == Topic.DECISION:
                value = value | {"since": self._visits[side].get(value.get("since"), value.get("since"))}
            held = Held.of(value, copy.versions.get(old))
            if first := found.get(subject):  # two visits have become one
                is_text = value and isinstance(first.value, str)
                held = Held.of(
                    both_texts(first.value, str(value)) if is_text else value or first.value,
                    joined(first.version, held.version),
                )
            found[subject] = held
        return found

    def _translated(self, side: Side, subject: Subject) -> Subject:
        """With None for what has no counterpart."""
        topic, *keys = subject
        if topic in OF_VISITS:
            keys[0] = self._visits[side].get(keys[0], keys[0])
            if topic == Topic.DECISION and self.numbers:
                keys[1] = (self.numbers.ours if side == Side.OURS else self.numbers.theirs).get(keys[1])
        elif side == Side.THEIRS and topic in (*OF_PHOTOS, Topic.DRAWING):
            keys = [self._pictures.get(each) for each in keys]
        elif side == Side.THEIRS and topic == Topic.SURFACE_NAME:
            keys = [self._surfaces.get(keys[0])]
        elif side == Side.THEIRS and topic == Topic.CLASS:
            keys = [self.class_of[keys[0]].name if keys[0] in self.class_of else None]
        return topic, *keys

    def _conflict(self, subject: Subject, ours: Held, theirs: Held) -> Conflict:
        """One choice settles all the photos that have the same two elements, or the same two visits."""
        words = value_in_words(subject, ours.value), value_in_words(subject, theirs.value)
        key = mark_of([subject[0] if subject[0] in (Topic.ELEMENT, Topic.VISIT) else subject, ours.value, theirs.value])
        photos = [self.ours.records[subject[1]].name] if subject[0] in OF_PHOTOS else []
        return Conflict(key, title_of(subject), *words, None, photos)
