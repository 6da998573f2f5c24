"""Adding photos, and their labels, to a project. First a preview, and only then any change."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from cracklab.errors import CrackLabError, PhotoError, ReviewChanged
from cracklab.exchange.annotations import LINE_WIDTH_PX, Kind
from cracklab.exchange.choosing import Choice
from cracklab.exchange.matching import Matches
from cracklab.exchange.photo_labels import PhotoLabels
from cracklab.exchange.reading import find_labels
from cracklab.exchange.taking import take_area_classes
from cracklab.imaging.discovery import PhotoFile
from cracklab.imaging.photo import read_header
from cracklab.labels.classes import AreaClasses, DefectClass
from cracklab.labels.prediction import IMPORTED
from cracklab.project.records import PhotoRecord
from cracklab.project.reviews import Reviews, open_linked_photo
from cracklab.wording import counted

MAX_LISTED = 20


@dataclass(frozen=True)
class Imported:
    name: str
    labelled: bool = False
    kept: PhotoRecord | None = None  # it had labels, but what the project holds of it stays
    error: str = ""


@dataclass(frozen=True)
class Import:
    photos: Sequence[PhotoFile]
    matches: Matches
    unusable: dict[str, str]  # photos whose labels cannot be used, with the cause

    @classmethod
    def find(cls, photos: Sequence[PhotoFile], labels: Path | None) -> "Import":
        matches = find_labels(labels, photos) if labels else Matches()
        unusable = {}
        for photo in photos:
            try:
                for entry in matches.by_photo.get(photo.name, ()):
                    if entry.size or entry.error:
                        entry.check(read_header(photo.path).size)
            except PhotoError as error:
                unusable[photo.name] = str(error)
        return cls(photos, matches, unusable)

    @property
    def matched(self) -> list[str]:
        return [name for name in self.matches.by_photo if name not in self.unusable]

    def labelled(self) -> "Import":
        """Without the photos that get no labels."""
        matched = set(self.matched)
        return replace(self, photos=[photo for photo in self.photos if photo.name in matched])

    def summary(self) -> str:
        entries = [entry for name in self.matched for entry in self.matches.by_photo[name]]
        formats = " and ".join(dict.fromkeys(entry.format for entry in entries))
        share = f"{len(self.matched):,} of {counted(len(self.photos), 'photo')}"
        lines = [f"Labels{f' ({formats})' * bool(formats)} match {share}."]
        notes = map(self.matches.note, self.matched)
        if count := sum(not note.approved and note.knows_cracks is not False for note in notes):
            lines.append(f"The labels of {counted(count, 'photo')} were exported unapproved, and stay so.")
        return "\n".join(lines)

    def problems(self) -> list[str]:
        """Why labels are not used, a sentence for each file."""
        return [*(f"{name}: {cause}" for name, cause in self.unusable.items()), *self.matches.unmatched.values()]

    def counted_classes(
        self, cracks: str | None, areas: str | None, tell: Callable[[str], None], known: AreaClasses | None = None
    ) -> Choice:
        """For a command, which cannot ask. It tells what matched and which classes count, or raises."""
        tell(self.summary())
        unmatched = list(self.matches.unmatched.values())
        for problem in unmatched[:MAX_LISTED]:
            tell(f"Not used: {problem}")
        if rest := unmatched[MAX_LISTED:]:
            tell(f"Not used: {len(rest):,} more")
        if not self.matches.by_photo:
            raise CrackLabError(f"none of the labels can be put on one of the photos. {unmatched[0]}")
        choice = (classes := self.matches.classes(known)).choose(cracks, areas)
        tell("\n".join([*classes.describe(choice), *self.remarks(choice)]))
        return choice

    def remarks(self, choice: Choice) -> list[str]:
        """On what is not taken over just as it was drawn, and on what stays unknown."""
        entries = (entry for name in self.matched for entry in self.matches.by_photo[name] if not entry.area_class)
        shapes = [shape for entry in entries for shape in entry.shapes]
        cracks, areas = (Counter(s.kind for s in shapes if s.label in own) for own in (choice.cracks, choice.areas))
        lines = []
        if count := cracks[Kind.LINE]:
            lines.append(f"A line has no width, so {counted(count, 'line')} will be drawn {LINE_WIDTH_PX} px wide.")
        if count := cracks[Kind.POINT] + cracks[Kind.OTHER] + areas[Kind.OTHER]:
            lines.append(f"Points and the like have no extent, so {counted(count, 'shape')} will be passed over.")
        if count := areas[Kind.BOX] + areas[Kind.LINE]:
            result = "will be markers with no size, unless another file outlines the class in that photo"
            lines.append(f"A box or a line is no outline of an area, so {counted(count, 'shape')} {result}.")
        if count := sum(not self.matches.labels(name, choice).knows_cracks for name in self.matched):
            lines.append(f"The labels say nothing about cracks in {counted(count, 'photo')}.")
        return lines

    def into(self, reviews: Reviews, choice: Choice, *, overwrite: bool = False) -> Iterator[Imported]:
        classes = take_area_classes(reviews.project, choice.titles, self.matches.exported)
        for photo, photo_id in zip(self.photos, reviews.project.add_photos(self.photos), strict=True):
            try:
                if photo.name in self.matches.by_photo:
                    labels = self.matches.labels(photo.name, choice)
                    yield _label(reviews, reviews.project.photo(photo_id), labels, classes, overwrite)
                else:
                    read_header(photo.path)
                    yield Imported(photo.name)
            except PhotoError as error:
                yield Imported(photo.name, error=str(error))


def _label(
    reviews: Reviews, record: PhotoRecord, labels: PhotoLabels, classes: Mapping[str, DefectClass], overwrite: bool
) -> Imported:
    if record.worked_on and labels.knows_cracks and not (overwrite or (record.inspected and not record.source)):
        return Imported(record.name, kept=record)  # without reading the photo
    photo = open_linked_photo(record)
    drawn = labels.drawn((photo.width, photo.height), classes)
    if not (drawn.mask or drawn.area_classes):
        return Imported(record.name)
    document = reviews.open(record.id, photo)
    try:
        document.take_labels(drawn, photo, overwrite=overwrite)
        reviews.save(document)
    except ReviewChanged:  # they would replace somebody's work
        return Imported(record.name, kept=document.record)
    return Imported(record.name, labelled=True)


def outcome(done: Sequence[Imported]) -> str:
    labelled, kept = sum(photo.labelled for photo in done), [photo.kept for photo in done if photo.kept]
    earlier = sum(record.source == IMPORTED and not (record.corrected or record.signed) for record in kept)
    text = f"Imported {counted(sum(not photo.error for photo in done), 'photo')} ({labelled:,} with labels)."
    text += f" Kept your own review of {counted(len(kept) - earlier, 'photo')} in place of the labels." * (
        len(kept) > earlier
    )
    return text + f" Kept the earlier labels of {counted(earlier, 'photo')}." * bool(earlier)
