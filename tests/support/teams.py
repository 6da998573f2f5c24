"""A small job that several people work on, each in a copy."""

import shutil
from contextlib import contextmanager

from cracklab.imaging.discovery import find_photos
from cracklab.project.reviews import Reviews
from cracklab.project.store import Project
from cracklab.review import edits
from cracklab.team.copies import open_other
from cracklab.team.merging import Merge
from pictures import line_mask, prediction, save, surface
from projects import analysed, editing

SHAPE = (96, 128)


def add_photo(project, path, seed):
    """With the cracks C1 and C2. Returns its id."""
    (photo_id,) = project.add_photos(find_photos([save(path, surface(seed, SHAPE))]))
    mask = line_mask([(10, 20), (110, 20)], [(10, 50), (110, 50)], shape=SHAPE)
    analysed(Reviews(project), prediction(mask), photo_id)
    return photo_id


def new_job(folder):
    """Returns its project, which lies beside its three photos."""
    with Project(folder / "project", create=True) as project:
        for seed, name in enumerate("abc"):
            add_photo(project, folder / "photos" / f"{name}.png", seed)
    return project.folder


def copy_of(project, name):
    """Of the whole job, photos and all."""
    return shutil.copytree(project.parent, project.parent.with_name(name)) / project.name


def note(folder, photo_id, text):
    with editing(folder, photo_id) as document:
        document.edit("note", lambda review: edits.judge(review, ["C1"], note=text))


@contextmanager
def merging(folder, other):
    with Project(folder) as project, open_other(other, project) as theirs:
        yield Merge(project, theirs)


def merged(folder, other, side=None):
    with merging(folder, other) as merge:
        return merge.store(lambda conflict: side)
