"""The labelled photos behind a DATA argument."""

from functools import partial
from pathlib import Path

from cracklab.errors import CrackLabError
from cracklab.exchange.label_folder import LabelFiles, labelled_photos
from cracklab.imaging.discovery import find_photos
from cracklab.imaging.photo import Photo, open_photo
from cracklab.training.examples import LabelledPhoto, Labels


def open_data(path: Path) -> list[LabelledPhoto]:
    return [LabelledPhoto(photo.name, partial(_load_files, photo.path, files)) for photo, files in labelled_photos(path)]


def open_crack_free(path: Path) -> list[LabelledPhoto]:
    photos = find_photos([path])
    if not photos:
        raise CrackLabError(f"there are no photos in {path}")
    return [LabelledPhoto(photo.name, partial(_load_files, photo.path, LabelFiles())) for photo in photos]


def _load_files(path: Path, files: LabelFiles) -> tuple[Photo, Labels]:
    photo = open_photo(path)
    return photo, Labels(*files.read(photo.width, photo.height))
