"""Adding photos, and their labels, to a project."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from cracklab.errors import CrackLabError, PhotoError
from cracklab.exchange.label_folder import LabelFiles, match_labels
from cracklab.imaging.discovery import PhotoFile, find_photos
from cracklab.imaging.photo import check_header
from cracklab.labels.marks import Marks, Tag, Verdict
from cracklab.labels.prediction import IMPORTED, Prediction
from cracklab.project.records import PhotoRecord
from cracklab.project.reviewing import adopt_prediction, open_document, open_linked_photo
from cracklab.project.store import Project


@dataclass(frozen=True)
class Imported:
    name: str
    labelled: bool = False
    kept: bool = False  # it had labels, but the engineer's review stays
    error: str = ""


@dataclass(frozen=True)
class Import:
    """Finding the files comes first, so that a wrong call leaves no empty project behind."""

    photos: list[PhotoFile]
    labels: dict[str, LabelFiles]

    @classmethod
    def find(cls, paths: Sequence[Path], label_folder: Path | None) -> "Import":
        photos = find_photos(paths, skip=label_folder)
        if not photos:
            raise CrackLabError(f"there are no photos in {paths[0]}")
        labels = match_labels(label_folder, [photo.name for photo in photos]) if label_folder else {}
        if label_folder and not labels:
            raise CrackLabError(f"no PNG mask or YOLO file in {label_folder} has the stem of one of the photos")
        return cls(photos, labels)

    def into(self, project: Project, mm_per_px: float | None) -> Iterator[Imported]:
        ids = project.add_photos(self.photos)
        if mm_per_px:
            project.update_photos(ids, mm_per_px=mm_per_px)
        for photo, photo_id in zip(self.photos, ids, strict=True):
            try:
                yield _import_one(project, project.photo(photo_id), self.labels.get(photo.name))
            except PhotoError as error:
                yield Imported(photo.name, error=str(error))


def _import_one(project: Project, record: PhotoRecord, files: LabelFiles | None) -> Imported:
    if files is None:
        check_header(record.path)
        return Imported(record.name)
    photo = open_linked_photo(record)
    document = open_document(project, record, photo)
    review = document.review
    is_imported = review.prediction.source == IMPORTED
    if review.is_corrected or (review.marks.verdict != Verdict.OPEN and not is_imported):
        return Imported(record.name, kept=True)
    mask, boxes = files.read(photo.width, photo.height)
    review.marks = Marks(tuple(Tag(number, box=box) for number, box in enumerate(boxes, 1)), len(boxes) + 1)
    adopt_prediction(document, photo, Prediction.given(mask))
    review.mark(verdict=Verdict.APPROVED)
    project.save(document)
    return Imported(record.name, labelled=True)
