"""Pictures and reviews for the tests, all drawn by our own code."""

from datetime import date
from functools import cache

import cv2
import numpy as np
import rasterio

from cracklab.labels.prediction import ConfidenceFit, Prediction, cracks_at
from cracklab.labels.shapes import fill_patches, stroke
from cracklab.labels.sparse import SparseMask
from cracklab.measure.marks import GaugeReading
from cracklab.rendering.cracks import CrackPath, draw_crack
from cracklab.rendering.noise import Ink, blurred, field, wave
from cracklab.review import edits
from cracklab.review.layers import Correction
from cracklab.review.predictions import adopt
from cracklab.review.review import Review
from cracklab.review.width_marks import add_mark, widest_place
from cracklab.samples import with_target
from cracklab.training.examples import Example
from cracklab.training.metrics import Tally
from cracklab.training.truth import Truth

SHAPE = (400, 600)


def surface(seed=0, shape=SHAPE):
    rng = np.random.default_rng(seed)
    grey = 160 + 4 * field(rng, shape, 2) + 4 * field(rng, shape, 30)
    return np.dstack([grey] * 3).astype(np.float32)


def wandering(seed=0, y=200, x0=40, x1=560):
    """A jagged centreline from left to right."""
    rng, count = np.random.default_rng(seed), x1 - x0
    return np.stack([np.arange(x0, x1), y + 18 * wave(rng, count, 70) + 2 * wave(rng, count, 7)], axis=1)


@cache
def cracked(seed=0):
    """RGB with one clear crack, and its mask."""
    line = wandering(seed)
    image, mask = draw_crack(np.random.default_rng(seed), surface(seed), [CrackPath(line, np.full(len(line), 3.0))])
    return cv2.convertScaleAbs(blurred(image, 0.6)), mask


@cache
def trickled_wall(seed, shape=(1300, 1600)):
    """A crack, and under it two rusty trickles that the model takes for cracks."""
    rng, lines = np.random.default_rng(seed), [wandering(seed + y, y, 200, 1400) for y in (250, 650, 1050)]
    paths = [CrackPath(line, np.full(len(line), 3.0)) for line in lines]
    rgb, mask = draw_crack(rng, surface(seed, shape), paths[:1], faintest=0.7)
    rust = blurred(line_mask(*lines[1:], thickness=2, shape=shape).astype(np.float32), 0.7)[..., None]
    return cv2.convertScaleAbs(blurred(rgb * (1 - rust * np.float32([0.3, 0.5, 0.65])), 0.6)), mask


def stained(seed, colour=(150, 80, 40), shape=SHAPE):
    """RGB with one rough, coloured patch, and its mask."""
    rng, mask = np.random.default_rng(seed), np.zeros(shape, np.uint8)
    centre, axes = rng.uniform(0.35, 0.65, 2) * shape[::-1], rng.uniform(0.25, 0.45, 2) * shape[0]
    cv2.ellipse(mask, (centre.tolist(), axes.tolist(), rng.uniform(0, 180)), 1, -1)
    patch = np.float32(colour) * (1 + 0.15 * field(rng, shape, 3))[..., None]
    return cv2.convertScaleAbs(np.where(mask[..., None], patch, surface(seed, shape))), mask


def stained_folder(folder, seeds, title="rust", colour=(150, 80, 40)):
    for seed in seeds:
        rgb, mask = stained(seed, colour)
        save(folder / "images" / f"{seed}.jpg", rgb)
        save(folder / "areas" / title / f"{seed}.png", mask)
    return folder


def iou(found, true):
    return np.count_nonzero((found > 0) & (true > 0)) / np.count_nonzero((found > 0) | (true > 0))


def with_line(points, width_px, shape=SHAPE, blur=0.7, seed=1):
    """RGB with a line of exactly this width, whose floor is the grey level 20."""
    ink, side = Ink(shape), np.full(len(points), width_px / 2)
    ink.ribbon(points, side, side)
    opening = ink.coverage()[..., None]
    return cv2.convertScaleAbs(blurred(surface(seed, shape) * (1 - opening) + 20 * opening, blur))


def line_mask(*polylines, thickness=3, shape=SHAPE):
    mask = np.zeros(shape, np.uint8)
    cv2.polylines(mask, [np.round(points).astype(np.int32) for points in polylines], False, 1, thickness)
    return mask


def prediction(values, source="model", detections=(), link_px=0):
    """From a 0/1 mask, or from probabilities up to 255. Each piece is a crack, unless `link_px` is given."""
    probability = SparseMask.from_dense(values * np.uint8(230) if values.max() == 1 else values)
    fit = ConfidenceFit(-5.12, 1.12, 3.09, minimum=0.5, bridge_px=32, link_px=link_px)
    cracks = cracks_at(probability, 0.5, fit)
    return Prediction(source, cracks.mask, probability, cracks.doubted, cracks.links, tuple(detections), 0.5, fit)


def review_with(found):
    adopt(review := Review.empty(found.mask.width, found.mask.height), found)
    return review


def review_of(*polylines, detections=()):
    return review_with(prediction(line_mask(*polylines), detections=detections))


def brush(review, start, end, size, correction=Correction.PAINTED):
    edits.correct(review, fill_patches(stroke(start, end, size), review.bounds.width, review.bounds.height), correction)


def gauge(review, item, width_mm, place=None):
    """At its widest point, unless a place is given. The crack then has to be measured again."""
    add_mark(review, item, GaugeReading(width_mm, place or widest_place(review.state, item), date(2027, 1, 8)))


def save(path, picture):
    path.parent.mkdir(parents=True, exist_ok=True)
    picture = np.asarray(picture)
    pixels = picture[..., ::-1] if picture.ndim == 3 else picture.astype(np.uint8) * 255
    path.write_bytes(cv2.imencode(path.suffix, pixels.astype(np.uint8))[1].tobytes())
    return path


def load_mask(path):
    return cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_UNCHANGED)


def labelled_folder(folder, count):
    for seed in range(count):
        rgb, mask = cracked(seed)
        save(folder / "images" / f"{seed}.jpg", rgb)
        save(folder / "masks" / f"{seed}.png", mask)
    return folder


def wall_with_target(rgb, target, mm_per_px):
    """With a printed target whose first marker starts at (80, 80)."""
    printed = with_target(rgb.astype(np.float32), target, mm_per_px, np.array([80, 80]))
    return cv2.convertScaleAbs(blurred(printed, 0.6))


def tilted(rgb, tilt_deg, turn_deg):
    """The picture as a camera sees it from aside, and the function that moves points there."""
    (rows, columns), side = rgb.shape[:2], 1700
    tilt, turn = (cv2.Rodrigues(np.radians(angles))[0] for angles in ((0.0, tilt_deg, 0.0), (0.0, 0.0, turn_deg)))
    camera = np.array([[1800, 0, side / 2], [0, 1800, side / 2], [0, 0, 1]])
    centred = np.array([[1, 0, -columns / 2], [0, 1, -rows / 2], [0, 0, 1]])
    matrix = camera @ np.column_stack([(turn @ tilt)[:, :2], (0, 0, 1800)]) @ centred
    seen = cv2.warpPerspective(rgb, matrix, (side, side), borderValue=(160, 160, 160))
    return seen, lambda points: cv2.perspectiveTransform(points[None].astype(float), matrix)[0]


def geotiff(path, rgb, crs="EPSG:32632", origin=(500000, 5500000), step=(0.001, 0.001), **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    transform, (rows, columns, bands) = rasterio.transform.from_origin(*origin, *step), rgb.shape
    with rasterio.open(path, "w", "GTiff", columns, rows, bands, crs, transform, rgb.dtype, **options) as file:
        file.write(rgb.transpose(2, 0, 1))
    return path


def truth_of(label):
    return Truth.of(Example(np.zeros((*label.shape, 3), np.uint8), label.astype(np.uint8)))


def line_f1(found, true):
    tally = Tally()
    tally.add_mask(SparseMask.from_dense((found > 0).view(np.uint8)), truth_of(true))
    return tally.scores()["line_f1"]
