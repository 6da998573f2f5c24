"""What a set's labels say about one photo, once it is settled what their classes mean."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from msgspec import UNSET

from cracklab.exchange.annotations import AreaStatus, Entry, Kind, ReviewNote, Shape, Size, draw
from cracklab.exchange.choosing import Choice
from cracklab.labels.boxes import Box
from cracklab.labels.classes import DefectClass
from cracklab.labels.shapes import Position
from cracklab.labels.sparse import SparseMask
from cracklab.review.predictions import ImportedLabels


@dataclass(frozen=True)
class PhotoLabels:
    """Area classes go by their titles."""

    entries: tuple[Entry, ...] = field(repr=False)
    choice: Choice
    note: ReviewNote

    @cached_property
    def knows_cracks(self) -> bool:
        if self.note.knows_cracks is False:  # unless somebody has drawn some since the export
            return any(shape.label in self.choice.cracks for entry in self._general for shape in entry.shapes)
        return self.choice.knows_cracks and bool(self._general)

    @property
    def has_crack_pixels(self) -> bool:
        """Whether they say which pixels are cracks, as mere boxes do not."""
        return self.knows_cracks and any(entry.has_pixels for entry in self._general)

    @cached_property
    def areas(self) -> dict[str, AreaStatus]:
        """The classes that they give a mask for, which may be empty. Of any other, they do not say where it is."""
        noted = {title: self.note.status_of(title) for title in self.choice.titles}
        usual = AreaStatus.INSPECTED if self.note.approved or self.note.knows_cracks is False else AreaStatus.MARKED
        found = {}
        for title, status in noted.items():
            if any(shape.kind.is_outline for _, shape in self._shapes(title)):
                found[title] = AreaStatus.INSPECTED if status == AreaStatus.ABSENT else status or usual
            elif status == AreaStatus.ABSENT or self._was_looked_for_in_vain(title):
                found[title] = AreaStatus.ABSENT
        return found

    @property
    def complete_areas(self) -> tuple[str, ...]:
        """Those that may be learned from: approved, and with an outline for every defect."""
        approved = (title for title, status in self.areas.items() if status.is_complete)
        return tuple(title for title in approved if not any(self._markers(title, (1, 1))))

    def drawn(self, size: Size, classes: Mapping[str, DefectClass]) -> ImportedLabels:
        """`classes` are by title."""
        cracks, boxes = self.draw_cracks(size)
        areas = dict[DefectClass, SparseMask]()
        for title in self.areas:
            areas.setdefault(classes[title], SparseMask(*size)).fill(self.draw_area(title, size), 1)
        return ImportedLabels(
            cracks if self.knows_cracks else None,
            boxes,
            self.note.left_out,
            self.note.approved,
            areas,
            tuple((classes[title], place) for title, place in self.markers(size)),
            unfinished={classes[title] for title, status in self.areas.items() if status == AreaStatus.MARKED},
            suggested={classes[title] for title, status in self.areas.items() if status == AreaStatus.SUGGESTED},
        )

    def draw_cracks(self, size: Size) -> tuple[SparseMask, tuple[Box, ...]]:
        return draw(self._general, size, self.choice.cracks)

    def draw_area(self, title: str, size: Size) -> SparseMask:
        mask = SparseMask(*size)
        for entry in self.entries:
            entry.check(size)
        for entry, shape in self._shapes(title):
            for patch in entry.patches(shape, size) if shape.kind.is_outline else ():
                mask.paint(*patch, 1)
        return mask

    def markers(self, size: Size) -> list[tuple[str, Position]]:
        places = ((title, place) for title in self.choice.titles for place in self._markers(title, size))
        return list(dict.fromkeys(each for each in places if Box(0, 0, *size).contains(*each[1])))

    def _markers(self, title: str, size: Size) -> Iterator[Position]:
        """A box or a line is no outline. It says where a defect is, but neither its size nor its shape."""
        shapes = self._shapes(title)
        outlining = {entry for entry, _ in shapes} - {entry for entry, shape in shapes if not shape.kind.is_outline}
        are_new = not outlining and self.note.status_of(title) != AreaStatus.SUGGESTED
        yield from ((x, y) for own, x, y in self.note.markers or () if own == title)
        for entry, shape in shapes:
            points = entry.points_of(shape, size)
            if shape.kind == Kind.POINT:
                yield from ((x, y) for x, y in points.tolist())
            elif shape.kind in (Kind.BOX, Kind.LINE) and are_new:
                middle = points[(len(points) - 1) // 2 :][:2] if shape.kind == Kind.LINE else points.clip(0, size)
                x, y = ((middle.min(axis=0) + middle.max(axis=0)) / 2).tolist()
                yield x, y

    def _was_looked_for_in_vain(self, title: str) -> bool:
        """Our own exports say that for themselves."""
        if self.note.areas is not UNSET or not self.note.approved or self._shapes(title):
            return False
        labels = [label for label, own in self.choice.areas.items() if own == title]
        return any(self.choice.speaks_of(entry, label) for entry in self._general for label in labels)

    def _shapes(self, title: str) -> list[tuple[Entry, Shape]]:
        return [
            (entry, shape)
            for entry in self.entries
            for shape in entry.shapes
            if (self.choice.folders if entry.area_class else self.choice.areas).get(shape.label) == title
        ]

    @property
    def _general(self) -> list[Entry]:
        """All but the masks of one area class."""
        return [entry for entry in self.entries if not entry.area_class]
