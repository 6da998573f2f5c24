"""The labelled photos behind a DATA argument."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from cracklab.errors import CrackLabError
from cracklab.exchange import yolo
from cracklab.exchange.importing import Import
from cracklab.exchange.photo_labels import PhotoLabels
from cracklab.imaging.discovery import search
from cracklab.imaging.photo import open_photo
from cracklab.imaging.pyramid import Photo
from cracklab.labels.classes import AreaClasses
from cracklab.labels.shapes import fill_polygons
from cracklab.labels.sparse import SparseMask
from cracklab.project.classes import load_classes
from cracklab.project.records import PhotoRecord
from cracklab.project.reviews import Reviews, open_linked_photo
from cracklab.project.sightings import kept_sighting
from cracklab.project.store import Project, is_project
from cracklab.review.layers import Correction
from cracklab.review.state import Verdict
from cracklab.surfaces.layout import load_layout
from cracklab.training.examples import LabelledPhoto, Labels


def open_data(
    path: Path, classes: str | None = None, tell: Callable[[str], None] = lambda text: None, *, areas: str | None = None
) -> list[LabelledPhoto]:
    """A project's approved and corrected photos as they are now, or any folder that holds photos with their labels."""
    if is_project(path):
        project = Project(path)
        project.database.freeze()
        records = [record for record in project.photos() if record.teaches or record.teaches_areas]
        if not records:
            raise CrackLabError(f"the project {project.name} has no approved or corrected photo yet")
        area_classes, layout = load_classes(project), load_layout(project)
        return [
            replace(_reviewed(Reviews(project), each, area_classes), surface=layout.surface_of(each.id))
            for each in records
        ]
    return _open_folder(path, classes, areas, tell)


def open_unreviewed(path: Path) -> list[LabelledPhoto]:
    """A project's other photos. Their labels say nothing."""
    if not is_project(path):
        return []
    with Project(path) as project:
        records = [each for each in project.photos() if each.verdict == Verdict.OPEN and not each.teaches]
    return [
        LabelledPhoto(r.name, partial(_load_unlabelled, r.path), kept_sighting=partial(kept_sighting, project, r))
        for r in records
    ]


def _reviewed(reviews: Reviews, record: PhotoRecord, classes: AreaClasses) -> LabelledPhoto:
    load, kept = partial(load_review, reviews, record), partial(kept_sighting, reviews.project, record)
    titles, folder = tuple(classes[name].title for name in record.inspected), reviews.project.views_folder(record.id)
    return LabelledPhoto(record.name, load, record.corrected, record.turn or 0, kept, record.teaches, titles, folder)


def open_crack_free(path: Path) -> list[LabelledPhoto]:
    photos = search([path]).require_photos(path)
    return [LabelledPhoto(photo.name, partial(_load_unlabelled, photo.path)) for photo in photos]


def _open_folder(
    folder: Path, cracks: str | None, areas: str | None, tell: Callable[[str], None]
) -> list[LabelledPhoto]:
    photos = search([folder]).require_photos(folder, tell, label_pictures=False)
    if all(photo.name.startswith("images/") for photo in photos):
        photos = [replace(photo, name=photo.name.removeprefix("images/")) for photo in photos]
    found = Import.find(photos, folder)
    choice, matches = found.counted_classes(cracks, areas, tell), found.matches
    yolo.add_missing_files(matches.by_photo, photos)
    labelled = [(photo, matches.labels(photo.name, choice)) for photo in photos if photo.name in matches.by_photo]
    if not (usable := [(photo, own) for photo, own in labelled if _teaches_cracks(own) or own.complete_areas]):
        if any(own.note.approved for _, own in labelled):
            raise CrackLabError(f"the labels in {folder} have neither cracks nor outlines of areas")
        raise CrackLabError(f"none of the labels in {folder} had been approved when they were exported")
    return [
        LabelledPhoto(
            photo.name,
            partial(_load_files, photo.path, own),
            turn=turn,
            knows_cracks=_teaches_cracks(own),
            areas=own.complete_areas,
        )
        for turn, (photo, own) in enumerate(usable, 1)
    ]


def _teaches_cracks(labels: PhotoLabels) -> bool:
    return labels.knows_cracks and labels.note.approved


def _load_files(path: Path, labels: PhotoLabels) -> tuple[Photo, Labels]:
    photo = open_photo(path)
    size, left_out, complete = (photo.width, photo.height), labels.note.left_out, _teaches_cracks(labels)
    mask, boxes = labels.draw_cracks(size) if complete else (SparseMask(*size), ())
    areas = {title: labels.draw_area(title, size) for title in labels.complete_areas}
    ignored = fill_polygons(left_out, *size) if left_out else None
    return photo, Labels(mask, boxes, None, complete, ignored, areas, ignored)


def _load_unlabelled(path: Path) -> tuple[Photo, Labels]:
    photo = open_photo(path)
    return photo, Labels(SparseMask(photo.width, photo.height))


def load_review(reviews: Reviews, record: PhotoRecord) -> tuple[Photo, Labels]:
    photo = open_linked_photo(record)
    review = reviews.open(record.id, photo).review
    approved, corrections = review.state.approval is not None, review.layers().corrections
    boxes = [c.box for c in review.cracks.values() if c.set_box or c.is_confirmed or (approved and not c.pieces)]
    ignored = review.left_out.copy()
    ignored.update({key: ignored.tile(key) | (tile == int(Correction.CUT)) for key, tile in corrections.tiles.items()})
    classes = load_classes(reviews.project)
    areas = {classes[name].title: mask for name, mask in review.complete_area_masks.items()}
    return photo, Labels(review.mask, tuple(boxes), corrections, approved, ignored, areas, review.left_out)
