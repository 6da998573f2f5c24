"""Two rendered walls that meet at an upright edge, and photos of them from a pinhole camera."""

import cv2
import numpy as np

from cracklab.project.location import open_paths
from cracklab.project.reviews import Reviews
from cracklab.surfaces.plane import scaling, steps_at
from pictures import prediction, save
from projects import analysed
from walls import SIZE, wall

FACE_PX, STARTS = 1000, (500, 300)  # of each face, in its `wall`


def faces(layer):
    """RGB for 0, and the mask for 1."""
    return [wall(seed)[layer][:, start : start + FACE_PX] for seed, start in enumerate(STARTS)]


def crack_length_px():
    lines = (line - (start, 0) for seed, start in enumerate(STARTS) for line in wall(seed)[2])
    return sum(np.hypot(*np.diff(e[(e[:, 0] > 0) & (e[:, 0] < FACE_PX)], axis=0).T).sum() for e in lines)


def shot(pictures, view, bend_deg):
    """A view is aimed at a distance from the edge, turned from the first face by some degrees. Inside corners bend
    by less than 0."""
    (along, turn_deg), focal_px, bend = view, 0.9 * max(SIZE), np.radians(bend_deg)
    directions = np.array([(1, 0, 0), (np.cos(bend), 0, np.sin(bend))])
    rotation = cv2.Rodrigues(np.radians([0.0, turn_deg, 0.0]))[0]
    shift = np.array([0, 0, focal_px]) - rotation @ (along * directions[int(along > 0)] + (0, 450, 0))
    photo = 0
    for picture, direction, left in zip(pictures, directions, (-FACE_PX, 0), strict=True):
        matrix = scaling(focal_px, SIZE[0] / 2, SIZE[1] / 2) @ np.column_stack(
            [rotation @ direction, rotation[:, 1], shift]
        )
        if np.linalg.det(steps_at(matrix, np.array([(0.0, 450.0)]))[0]) > 0.02:  # else it faces away
            matrix = scaling(1, -0.5, -0.5) @ matrix @ scaling(1, left + 0.5, 0.5)
            photo = photo + cv2.warpPerspective(picture.astype(np.float32), matrix, SIZE)
    return photo


def corner_project(folder, views, bend_deg):
    """The `Reviews` of a project of these views, each analysed as if a model had found the true mask."""
    for number, view in enumerate(views, 1):
        save(folder / f"{number}.png", cv2.convertScaleAbs(shot(faces(0), view, bend_deg)))
    reviews = Reviews(open_paths([folder]))
    for record, view in zip(reviews.project.photos(), views, strict=True):
        analysed(reviews, prediction((shot(faces(1), view, bend_deg) > 0.5).view(np.uint8)), record.id)
    return reviews
