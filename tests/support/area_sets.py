"""A small project with areas of every standing, for the tests of labels and reports."""

from pathlib import Path

import cv2
import numpy as np

from cracklab.labels.sparse import SparseMask
from cracklab.project.classes import change_classes, load_classes
from cracklab.project.store import Project
from cracklab.review import area_edits, edits
from cracklab.review.judgement import Severity
from cracklab.review.predictions import ImportedLabels, replace_with_labels
from label_sets import CRACK, MASK, SHAPE, SPALL, write_files
from pictures import surface
from projects import editing, stored

OWN = '=2, "#x" <b>/塗装: ja'
ACTION, NOTE = "=patch *it*", "#panic() %%d"
HOLED = SPALL & ~cv2.circle(np.zeros(SHAPE, np.uint8), (90, 98), 6, 1, -1).astype(bool)
PATCH, NONE = np.pad(np.ones((10, 20), bool), ((5, 105), (10, 130))), np.zeros(SHAPE, bool)


def make_project(cracklab):
    """Of its photos, a has a crack and a spall, b only areas, and c a crack and areas that nobody has approved."""
    areas = {"spalling/a.png": HOLED, "spalling/b.png": SPALL, "rust/a.png": NONE}
    walls = {name: surface(seed, SHAPE) - 90 * CRACK[..., None] for seed, name in enumerate("abc")}  # none overlap
    files = {f"images/{name}.png": cv2.convertScaleAbs(rgb) for name, rgb in walls.items()} | {
        "masks/a.png": MASK,
        "masks/c.png": MASK,
    }
    write_files(Path("data"), files | {f"areas/{name}": mask for name, mask in areas.items()})
    assert cracklab("import", "p", "data", "--labels", "data").status == 0
    with Project(Path("p")) as project:
        classes = change_classes(project, lambda classes: classes.with_new(OWN, "#123456")[0])
    with editing("p", 1) as a:
        a.edit("severity", lambda review: edits.judge(review, ["S1"], severity=Severity.SEVERE))
        a.edit("action", lambda review: edits.judge(review, ["S1"], action=ACTION))
        a.edit("note", lambda review: edits.judge(review, ["S1"], note=NOTE))
    with editing("p", 3) as c:
        own, spalling, patch = classes.titled(OWN), classes["spalling"], SparseMask.from_dense(PATCH.view(np.uint8))
        c.reopen()
        c.edit("paint", lambda review: edits.paint(review, patch, own))
        c.edit("marker", lambda review: area_edits.add_marker(review, (140.5, 20.5), own))
        guess = ImportedLabels(None, areas={spalling: patch}, suggested=[spalling])
        c.edit("analysis", lambda review: replace_with_labels(review, guess))


def areas_of(folder, photo_id=1):
    """The masks by title, the markers, and the titles that it was inspected for."""
    with Project(Path(folder)) as project:
        classes, review = load_classes(project), stored(folder, photo_id)
    masks = {classes[name].title: np.argwhere(mask.to_dense()).tolist() for name, mask in review.area_masks.items()}
    markers = [(classes[each.class_name].title, each.point) for each in review.areas.values() if each.point]
    return masks, markers, {classes[name].title for name in review.state.inspected}


def pixels(mask):
    return np.argwhere(mask).tolist()
