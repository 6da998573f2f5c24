"""The labelled photos behind a DATA argument."""

from functools import partial
from pathlib import Path

from cracklab.errors import CrackLabError
from cracklab.exchange.label_folder import LabelFiles, labelled_photos
from cracklab.imaging.discovery import find_photos
from cracklab.imaging.photo import Photo, open_photo
from cracklab.labels.marks import Verdict
from cracklab.labels.review import Correction
from cracklab.project.records import PhotoRecord
from cracklab.project.reviewing import open_document, open_linked_photo
from cracklab.project.store import Project, is_project
from cracklab.training.examples import LabelledPhoto, Labels


def open_data(path: Path) -> list[LabelledPhoto]:
    """A project's approved and corrected photos as they are now, or a folder with images/ and masks/ or labels/."""
    if is_project(path):
        project = Project(path)
        project.database.freeze()
        records = [record for record in project.photos() if record.teaches]
        if not records:
            raise CrackLabError(f"the project {project.name} has no approved or corrected photo yet")
        return [LabelledPhoto(r.name, partial(_load_review, project, r), r.corrected) for r in records]
    return [
        LabelledPhoto(photo.name, partial(_load_files, photo.path, files)) for photo, files in labelled_photos(path)
    ]


def open_crack_free(path: Path) -> list[LabelledPhoto]:
    photos = find_photos([path])
    if not photos:
        raise CrackLabError(f"there are no photos in {path}")
    return [LabelledPhoto(photo.name, partial(_load_files, photo.path, LabelFiles())) for photo in photos]


def _load_files(path: Path, files: LabelFiles) -> tuple[Photo, Labels]:
    photo = open_photo(path)
    return photo, Labels(*files.read(photo.width, photo.height))


def _load_review(project: Project, record: PhotoRecord) -> tuple[Photo, Labels]:
    photo = open_linked_photo(record)
    review = open_document(project, record, photo).review
    approved = review.marks.verdict == Verdict.APPROVED
    boxes = [c.box for c in review.cracks.values() if c.tag.box or c.tag.confirmed or (approved and not c.region)]
    ignored = review.left_out.copy()
    ignored.update({k: ignored.tile(k) | (tile == int(Correction.CUT)) for k, tile in review.corrections.tiles.items()})
    return photo, Labels(review.mask, tuple(boxes), review.corrections, approved, ignored)
