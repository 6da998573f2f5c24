"""Crops of what a model takes for cracks in a whole photo, at the scale at which it does so."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np
from numpy.random import Generator

from cracklab.imaging.pyramid import Photo
from cracklab.inference.predictor import Predictor
from cracklab.inference.sighting import Sighting
from cracklab.labels.boxes import Box
from cracklab.rendering.surfaces import render_surface
from cracklab.training.crops import render_example
from cracklab.training.examples import SOUND, UNKNOWN, Example, grown
from cracklab.training.truth import Truth
from cracklab.training.whole_scenes import SceneMaker

SIDE_PX = 256
MOST_CROPS = 40  # of each scale, in a photo
CLEAR_SLACKS = 2.5  # nearer to a label, it may be that crack
SCENES, SCENE_PX = 3, 2000


def false_alarms(rng: Generator, photo: Photo, sighting: Sighting, truth: Truth) -> Iterator[Example]:
    """Labelled cracks in them are unknown: whether a hairline shows at a coarse scale, nobody has said."""
    if not (found := sighting.candidates):
        return
    points = found.points * (1 << found.level)
    is_false = truth.is_known(points) & ~truth.is_on_a_crack(points, CLEAR_SLACKS)
    for level, name in enumerate(("fine", "middle", "coarse"), found.level):
        weights = is_false * sighting.features[f"short {name}"].astype(float)
        count = min(MOST_CROPS, int(weights.sum() ** 0.7))
        for point in points[rng.choice(len(points), count, p=weights / weights.sum())] if count else ():
            left, top, *_ = crop = Box.window(tuple(point / (1 << level)), SIDE_PX, photo.size_at(level))
            rgb, window = photo.read(*crop, level).copy(), Box(*(edge << level for edge in crop))
            is_marked = (truth.label.read(window) != SOUND) * np.uint8(255)
            near = grown(cv2.resize(is_marked, rgb.shape[1::-1], interpolation=cv2.INTER_AREA) > 0, 4)
            alarm = np.zeros(near.shape, bool)
            alarm[*(point[::-1].astype(int) // (1 << level) - (top, left)).clip(0, np.subtract(near.shape, 1))] = True
            yield Example(rgb, near * np.uint8(UNKNOWN), complete=False, false_alarms=alarm)


def rendered_false_alarms(rng: Generator, predictor: Predictor, surfaces: Sequence[Example]) -> Iterator[Example]:
    """In whole scenes with joints, board marks and paint, which the engineer's few photos may happen to lack."""
    rendered = [render_example(rng, SIDE_PX) for _ in range(8)]
    bare = Example(cv2.convertScaleAbs(render_surface(rng, (SIDE_PX,) * 2)), np.zeros((SIDE_PX,) * 2, np.uint8))
    sound = [bare, *(each for each in surfaces if each.is_sound)]
    maker = SceneMaker(rendered, sound, sound)
    for scene in (maker.make(rng, SCENE_PX) for _ in range(SCENES)):
        yield from false_alarms(rng, photo := Photo(scene.rgb), predictor.sight(photo, describe=True), Truth.of(scene))
