"""Adding photos, and their labels, to a project. First a preview, and only then any change."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from cracklab.errors import CrackLabError, PhotoError, ReviewChanged
from cracklab.exchange.annotations import LINE_WIDTH_PX, Kind, draw
from cracklab.exchange.matching import Matches
from cracklab.exchange.reading import find_labels
from cracklab.imaging.discovery import PhotoFile
from cracklab.imaging.photo import read_header
from cracklab.labels.prediction import IMPORTED
from cracklab.project.records import PhotoRecord
from cracklab.project.reviews import Reviews, open_linked_photo
from cracklab.review.predictions import ImportedLabels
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
        kinds = [shape.kind for entry in entries for shape in entry.shapes]
        share = f"{len(self.matched):,} of {counted(len(self.photos), 'photo')}"
        lines = [f"Labels{f' ({formats})' * bool(formats)} match {share}."]
        if count := kinds.count(Kind.LINE):
            lines.append(f"A line has no width, so {counted(count, 'line')} will be drawn {LINE_WIDTH_PX} px wide.")
        if count := kinds.count(Kind.OTHER):
            lines.append(f"Points and the like have no extent, so {counted(count, 'shape')} will be passed over.")
        if count := sum(not self.matches.note(name).approved for name in self.matched):
            lines.append(f"The labels of {counted(count, 'photo')} were exported unapproved, and stay so.")
        return "\n".join(lines)

    def problems(self) -> list[str]:
        """Why labels are not used, a sentence for each file."""
        return [*(f"{name}: {cause}" for name, cause in self.unusable.items()), *self.matches.unmatched.values()]

    def counted_classes(self, wanted: str | None, tell: Callable[[str], None]) -> list[str]:
        """For a command, which cannot ask. It tells what matched and which classes count, or raises."""
        tell(self.summary())
        unmatched = list(self.matches.unmatched.values())
        for problem in unmatched[:MAX_LISTED]:
            tell(f"Not used: {problem}")
        if rest := unmatched[MAX_LISTED:]:
            tell(f"Not used: {len(rest):,} more")
        if not self.matches.by_photo:
            raise CrackLabError(f"none of the labels can be put on one of the photos. {unmatched[0]}")
        chosen = (classes := self.matches.classes()).choose(wanted)
        tell("\n".join(classes.describe(chosen)))
        return chosen

    def into(self, reviews: Reviews, classes: Collection[str], *, overwrite: bool = False) -> Iterator[Imported]:
        for photo, photo_id in zip(self.photos, reviews.project.add_photos(self.photos), strict=True):
            try:
                if photo.name in self.matches.by_photo:
                    yield self._label(reviews, photo.name, reviews.project.photo(photo_id), classes, overwrite)
                else:
                    read_header(photo.path)
                    yield Imported(photo.name)
            except PhotoError as error:
                yield Imported(photo.name, error=str(error))

    def _label(
        self, reviews: Reviews, name: str, record: PhotoRecord, classes: Collection[str], overwrite: bool
    ) -> Imported:
        if record.worked_on and not overwrite:
            return Imported(record.name, kept=record)
        photo, note = open_linked_photo(record), self.matches.note(name)
        mask, boxes = draw(self.matches.by_photo[name], (photo.width, photo.height), classes)
        document = reviews.open(record.id, photo)
        try:
            document.take_labels(ImportedLabels(mask, boxes, note.left_out, note.approved), photo, overwrite=overwrite)
            reviews.save(document)
        except ReviewChanged:  # somebody has worked on it in the meantime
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
