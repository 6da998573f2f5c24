"""The labelled photos behind a DATA argument."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from cracklab.errors import CrackLabError
from cracklab.exchange import yolo
from cracklab.exchange.annotations import Entry, draw
from cracklab.exchange.importing import Import
from cracklab.imaging.discovery import search
from cracklab.imaging.photo import open_photo
from cracklab.imaging.pyramid import Photo
from cracklab.labels.boxes import Polygon
from cracklab.labels.shapes import fill_polygons
from cracklab.project.records import PhotoRecord
from cracklab.project.reviews import Reviews, open_linked_photo
from cracklab.project.sightings import kept_sighting
from cracklab.project.store import Project, is_project
from cracklab.review.layers import Correction
from cracklab.review.state import Verdict
from cracklab.training.examples import LabelledPhoto, Labels


def open_data(
    path: Path, classes: str | None = None, tell: Callable[[str], None] = lambda text: None
) -> list[LabelledPhoto]:
    """A project's approved and corrected photos as they are now, or any folder that holds photos with their labels."""
    if is_project(path):
        project = Project(path)
        project.database.freeze()
        records = [record for record in project.photos() if record.teaches]
        if not records:
            raise CrackLabError(f"the project {project.name} has no approved or corrected photo yet")
        return [_reviewed(Reviews(project), record) for record in records]
    return _open_folder(path, classes, tell)


def open_unreviewed(path: Path) -> list[LabelledPhoto]:
    """A project's other photos. Their labels say nothing."""
    if not is_project(path):
        return []
    with Project(path) as project:
        records = [each for each in project.photos() if each.verdict == Verdict.OPEN and not each.teaches]
    return [
        LabelledPhoto(
            r.name, partial(_load_files, r.path, [], [], ()), kept_sighting=partial(kept_sighting, project, r)
        )
        for r in records
    ]


def _reviewed(reviews: Reviews, record: PhotoRecord) -> LabelledPhoto:
    load, kept = partial(load_review, reviews, record), partial(kept_sighting, reviews.project, record)
    return LabelledPhoto(record.name, load, record.corrected, record.turn or 0, kept)


def open_crack_free(path: Path) -> list[LabelledPhoto]:
    photos = search([path]).require_photos(path)
    return [LabelledPhoto(photo.name, partial(_load_files, photo.path, [], [], ())) for photo in photos]


def _open_folder(folder: Path, wanted: str | None, tell: Callable[[str], None]) -> list[LabelledPhoto]:
    photos = search([folder]).require_photos(folder, tell, label_pictures=False)
    if all(photo.name.startswith("images/") for photo in photos):
        photos = [replace(photo, name=photo.name.removeprefix("images/")) for photo in photos]
    labelled = Import.find(photos, folder)
    classes, matches = labelled.counted_classes(wanted, tell), labelled.matches
    labels = matches.by_photo
    # In YOLO a photo without objects may have no file. Else it is just not labelled, nor is a split with no labels.
    is_yolo = all(entry.format == yolo.FORMAT for entries in labels.values() for entry in entries)
    complete = {photo.path.parent for photo in photos if is_yolo and photo.name in labels}
    photos = [photo for photo in photos if photo.name in labels or photo.path.parent in complete]
    if not (photos := [photo for photo in photos if matches.note(photo.name).approved]):
        raise CrackLabError(f"none of the labels in {folder} had been approved when they were exported")
    return [
        LabelledPhoto(
            photo.name,
            partial(_load_files, photo.path, labels.get(photo.name, []), classes, matches.note(photo.name).left_out),
            turn=turn,
        )
        for turn, photo in enumerate(photos, 1)
    ]


def _load_files(
    path: Path, entries: list[Entry], classes: list[str], left_out: tuple[Polygon, ...]
) -> tuple[Photo, Labels]:
    photo = open_photo(path)
    ignored = fill_polygons(left_out, photo.width, photo.height) if left_out else None
    return photo, Labels(*draw(entries, (photo.width, photo.height), classes), ignored=ignored)


def load_review(reviews: Reviews, record: PhotoRecord) -> tuple[Photo, Labels]:
    photo = open_linked_photo(record)
    review = reviews.open(record.id, photo).review
    approved, corrections = review.state.approval is not None, review.layers().corrections
    boxes = [c.box for c in review.cracks.values() if c.set_box or c.is_confirmed or (approved and not c.pieces)]
    ignored = review.left_out.copy()
    ignored.update({key: ignored.tile(key) | (tile == int(Correction.CUT)) for key, tile in corrections.tiles.items()})
    return photo, Labels(review.mask, tuple(boxes), corrections, approved, ignored)
