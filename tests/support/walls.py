"""A rendered wall, and overlapping photos of it from a pinhole camera."""

from functools import cache

import cv2
import numpy as np

from cracklab.defects.counting import take_inventory
from cracklab.imaging.discovery import find_photos
from cracklab.project.location import open_paths
from cracklab.project.reviews import Reviews
from cracklab.rendering.cracks import CrackPath, draw_crack
from cracklab.rendering.noise import blurred, field
from cracklab.surfaces.plane import scaling
from pictures import prediction, save, wandering
from projects import analysed, editing

SHAPE, SIZE = (900, 1800), (800, 600)
# The middle of each photo on the wall, its zoom, and its tilt to the side, upwards and about its axis, in degrees.
THREE_VIEWS = ((500, 450, 1, 8, 0, 3), (900, 430, 1, -6, 5, -2), (1300, 460, 1, 0, -7, 0))


def texture(seed, shape=SHAPE):
    """Float RGB of concrete with pores."""
    rng = np.random.default_rng(seed)
    grey = 160 + 5 * field(rng, shape, 3) + 5 * field(rng, shape, 9) + 5 * field(rng, shape, 40)
    return np.dstack([grey - 25 * (field(rng, shape, 7) - 2).clip(0, 1)] * 3).astype(np.float32)


@cache
def wall(seed=0):
    """RGB, its mask, and the centrelines of its two cracks: one through all `THREE_VIEWS`, and one in the first two."""
    lines = wandering(seed, 380, 250, 1550), wandering(seed + 1, 600, 580, 820)
    paths = [CrackPath(line, np.full(len(line), 4.0)) for line in lines]
    rgb, mask = draw_crack(np.random.default_rng(seed), texture(seed), paths, faintest=0.7)
    return cv2.convertScaleAbs(blurred(rgb, 0.6)), mask, lines


def camera(view, size=SIZE):
    """From the wall to the photo. Whole numbers are pixel corners."""
    (x, y, zoom, aside, up, turn), focal_px = view, 0.9 * max(size)
    rotation = cv2.Rodrigues(np.radians([up, aside, turn]).astype(float))[0]
    pose = np.column_stack([rotation[:, :2], (0, 0, focal_px / zoom)])
    return scaling(focal_px, size[0] / 2, size[1] / 2) @ pose @ scaling(1, -x, -y)


def shot(picture, view, size=SIZE):
    """Of RGB, or of a boolean mask."""
    matrix = scaling(1, -0.5, -0.5) @ camera(view, size) @ scaling(1, 0.5, 0.5)
    if picture.dtype == bool:
        return cv2.warpPerspective(picture.view(np.uint8) * np.uint8(255), matrix, size) > 127
    return cv2.warpPerspective(picture, matrix, size, flags=cv2.INTER_CUBIC, borderValue=(128, 128, 128))


def wall_project(folder, views=THREE_VIEWS, seed=0, masks=None):
    """The `Reviews` of a project of these views, each analysed as if a model had found the true mask, or its own."""
    rgb, mask, _ = wall(seed)
    for number, view in enumerate(views, 1):
        save(folder / f"{number}.png", shot(rgb, view))
    reviews = Reviews(open_paths([folder]))
    for record, view, own in zip(reviews.project.photos(), views, masks or [mask] * len(views), strict=True):
        analysed(reviews, prediction(shot(own, view).view(np.uint8)), record.id)
    return reviews


LATER_VIEWS = ((560, 470, 1.05, -5, 4, -3), (1200, 440, 0.95, 7, -3, 2))
EARLIER, LATER = "2026-05-04", "2027-05-11"


@cache
def changed_wall():
    """RGB and mask of `wall` a year on: the short crack is longer, the long one has opened 2 px, and a third is new."""
    (rgb, mask, (long, short)), rng = wall(), np.random.default_rng(9)
    onward = wandering(5, 600, 819, 1000)
    lines = onward + short[-1] - onward[0], wandering(6, 230, 1100, 1400)
    rgb, new = draw_crack(
        rng, rgb.astype(np.float32), [CrackPath(e, np.full(len(e), 3.0)) for e in lines], faintest=0.7
    )
    ys, xs = np.indices(SHAPE, np.float32)
    below = (ys - np.interp(xs, *long.T).astype(np.float32)).clip(0, 2)
    rgb, mask = (cv2.remap(e, xs, ys - below, cv2.INTER_LINEAR) for e in (rgb, np.float32(mask | new)))
    return cv2.convertScaleAbs(blurred(rgb, 0.4), alpha=0.85), mask > 0.5


def revisit(reviews, folder, views=LATER_VIEWS, changed=None):
    """Dates the photos so far `EARLIER`, and adds analysed views of the `changed_wall` as the visit `LATER`."""
    (rgb, mask), project = changed or changed_wall(), reviews.project
    project.set_visit([record.id for record in project.photos()], EARLIER)
    for number, view in enumerate(views, 1):
        save(folder / f"later {number}.png", shot(rgb, view))
    project.set_visit(ids := project.add_photos(find_photos([folder])), LATER)
    for photo_id, view in zip(ids, views, strict=True):
        analysed(reviews, prediction(shot(mask, view).view(np.uint8)), photo_id)
    return reviews


def inventory(reviews):
    return take_inventory(reviews, reviews.project.photos())


def change(reviews, photo_id, gesture):
    with editing(reviews.project.folder, photo_id) as document:
        document.edit("change", gesture)
