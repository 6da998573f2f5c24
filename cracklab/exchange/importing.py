"""Adding photos, and their labels, to a project. First a preview, and only then any change."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from cracklab.errors import PhotoError
from cracklab.exchange.annotations import LINE_WIDTH_PX, Entry, Kind, draw
from cracklab.exchange.matching import Matches, match
from cracklab.exchange.reading import read_labels
from cracklab.imaging.discovery import PhotoFile
from cracklab.imaging.photo import read_header
from cracklab.labels.marks import Marks, Tag, Verdict
from cracklab.labels.prediction import IMPORTED, Prediction
from cracklab.labels.review import Review
from cracklab.project.records import PhotoRecord
from cracklab.project.reviewing import adopt_prediction, open_document, open_linked_photo
from cracklab.project.store import Project
from cracklab.wording import counted


@dataclass(frozen=True)
class Imported:
    name: str
    labelled: bool = False
    kept: bool = False  # it had labels, but the engineer's review stays
    error: str = ""


@dataclass(frozen=True)
class Import:
    photos: Sequence[PhotoFile]
    matches: Matches
    unusable: dict[str, str]  # photos whose labels cannot be used, with the cause

    @classmethod
    def find(cls, photos: Sequence[PhotoFile], labels: Path | None) -> "Import":
        matches = match(read_labels(labels, [photo.path for photo in photos]), photos) if labels else Matches()
        unusable = {}
        for photo in photos:
            try:
                for entry in matches.by_photo.get(photo.name, ()):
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
        return "\n".join(lines)

    def into(self, project: Project, classes: Collection[str], *, overwrite: bool = False) -> Iterator[Imported]:
        for photo, photo_id in zip(self.photos, project.add_photos(self.photos), strict=True):
            try:
                if entries := self.matches.by_photo.get(photo.name):
                    yield _label(project, project.photo(photo_id), entries, classes, overwrite)
                else:
                    read_header(photo.path)
                    yield Imported(photo.name)
            except PhotoError as error:
                yield Imported(photo.name, error=str(error))


def is_engineers(record: PhotoRecord) -> bool:
    """Whether importing labels would replace the engineer's own work."""
    return (
        record.corrected
        or record.verdict == Verdict.NOT_ASSESSABLE
        or (bool(record.verdict) and record.source != IMPORTED)
    )


def outcome(done: Sequence[Imported]) -> str:
    labelled, kept = sum(photo.labelled for photo in done), sum(photo.kept for photo in done)
    text = f"Imported {counted(sum(not photo.error for photo in done), 'photo')} ({labelled:,} with labels)."
    return text + f" Kept your own review of {counted(kept, 'photo')} in place of the labels." * bool(kept)


def _label(
    project: Project, record: PhotoRecord, entries: list[Entry], classes: Collection[str], overwrite: bool
) -> Imported:
    if is_engineers(record) and not overwrite:
        return Imported(record.name, kept=True)
    photo = open_linked_photo(record)
    mask, boxes = draw(entries, (photo.width, photo.height), classes)
    document = open_document(project, record, photo)
    tags, targets = tuple(Tag(number, box=box) for number, box in enumerate(boxes, 1)), document.review.marks.targets
    document.review = Review(
        Prediction.none(photo.width, photo.height), marks=Marks(tags, len(tags) + 1, targets, targets)
    )
    adopt_prediction(document, record, photo, Prediction.given(mask))
    document.review.mark(verdict=Verdict.APPROVED)
    project.save(document)
    return Imported(record.name, labelled=True)
