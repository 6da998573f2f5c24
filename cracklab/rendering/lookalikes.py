"""Things on concrete that are not cracks, drawn with the same ink as cracks so that the ink is no clue."""

import math
import string
from collections.abc import Callable

import cv2
import numpy as np
from numpy.random import Generator
from scipy.interpolate import BSpline

from cracklab.arrays import Array
from cracklab.rendering.joints import open_joint, pipe
from cracklab.rendering.noise import (
    Ink,
    blurred,
    coat,
    field,
    log_uniform,
    random_point,
    shade,
    shifted,
    walk_through,
    wave,
)
from cracklab.rendering.paint import flakes, spray

RUST = np.array([1.3, 0, -1.3])


def seams(rng: Generator, image: Array) -> Array:
    """Formwork lines and joints: straight over their length, however ragged their edges."""
    ink, panel = Ink(image.shape), Ink(image.shape)
    steps = int(max(image.shape) * 2.5)
    heading = rng.uniform(0, math.pi) if rng.random() < 0.4 else rng.integers(2) * math.pi / 2 + rng.normal(0, 0.04)
    width_px, raggedness = log_uniform(rng, 0.6, 10), rng.uniform(0, 0.5)
    for _ in range(rng.choice([1, 1, 2, 3, 5])):
        turn = math.pi / 2 * (rng.random() < 0.25)
        angles = heading + turn + wave(rng, steps, 5) * rng.uniform(0, 0.07)
        path = walk_through(random_point(rng, image.shape), angles)[: steps if rng.random() < 0.7 else steps // 2]
        ink.ribbon(path, *(width_px / 2 * np.exp(raggedness * wave(rng, len(path), 6)) for _ in range(2)))
    panel.polygon(np.concatenate([path[::8], path[[-1, 0]] + (path[-1] - path[0])[::-1] * (1, -1)]))
    line = ink.coverage() * (1 + field(rng, image.shape, log_uniform(rng, 4, 50)) * rng.uniform(0, 0.6)).clip(0, 1.15)
    gain = 1 - line * (rng.uniform(0.1, 0.8) if rng.random() < 0.85 else -0.25)
    gain *= 1 + shifted(line, rng.uniform(0, 7), width_px + 1) * rng.uniform(-0.05, 0.25)
    return shade(image, gain * (1 + panel.coverage() * rng.normal(0, 0.07)))


def boards(rng: Generator, image: Array) -> Array:
    """Board-formed concrete: parallel ridges and grain, and deep joints that mortar has filled in places."""
    rows, columns = image.shape[:2]
    side = int(math.hypot(rows, columns)) + 2
    across = np.arange(side)
    tone = 1 + wave(rng, side, log_uniform(rng, 25, 110), kinked=True) * rng.uniform(0.01, 0.06)
    grain = field(rng, (side, side), rng.uniform(1.5, 4), stretch=rng.uniform(10, 50)) * rng.uniform(0, 0.04)
    gain = (tone + grain).astype(np.float32)
    for _ in range(rng.integers(1, 6)):
        deep = rng.random() < 0.45
        width_px, middle = log_uniform(rng, 1.5, 22) if deep else log_uniform(rng, 0.6, 3), rng.uniform(0, side)
        near = slice(max(0, int(middle - 2 * width_px - 6)), int(middle + 2 * width_px + 6))
        open_px = width_px * (1 + wave(rng, side, log_uniform(rng, 10, 90)) * rng.uniform(0, 0.7)).clip(0, 2)
        ragged = rng.uniform(0.1, 0.5) * width_px**0.5
        left, right = (
            (middle + sign * open_px / 2 + wave(rng, side, rng.uniform(3, 12)) * ragged * (open_px > 0))[:, None]
            for sign in (-1, 1)
        )
        inside = (np.minimum(across[near] + 0.5, right) - np.maximum(across[near] - 0.5, left)).clip(0, 1)
        lit = np.exp(-(((across[near] - right - 1.5) / 2) ** 2)) * rng.uniform(-0.1, 0.2)
        gain[:, near] *= 1 + lit - inside * (rng.uniform(0.5, 0.92) if deep else rng.uniform(0.1, 0.6))
    angle = rng.uniform(0, 180) if rng.random() < 0.25 else 90 * rng.integers(2) + rng.normal(0, 2)
    matrix = cv2.getRotationMatrix2D((side / 2, side / 2), angle, 1)
    matrix[:, 2] -= (side - columns) / 2, (side - rows) / 2
    return shade(image, cv2.warpAffine(gain, matrix, (columns, rows)))


def ledges(rng: Generator, image: Array) -> Array:
    """Corners, drips and casting joints: a straight edge along which dirt has gathered."""
    angle = rng.uniform(0, 7) if rng.random() < 0.5 else rng.integers(4) * math.pi / 2 + rng.normal(0, 0.06)
    (x, y), (ys, xs) = random_point(rng, image.shape), np.ogrid[: image.shape[0], : image.shape[1]]
    past = ((xs - x) * math.cos(angle)).astype(np.float32) + ((ys - y) * math.sin(angle)).astype(np.float32)
    width_px = log_uniform(rng, 1.5, 20)
    past += field(rng, image.shape, log_uniform(rng, 2, 10)) * rng.uniform(0, 0.8)
    ragged = cv2.exp(field(rng, image.shape, 2 + width_px * rng.uniform(0.3, 1.5)) * rng.uniform(0.1, 0.6))
    beyond = (past * log_uniform(rng, 0.2, 1) + 0.5).clip(0, 1)
    dirt = beyond * ((1 - past * ragged / width_px) * log_uniform(rng, 1, 4)).clip(0, 1)
    dirt *= (1 + field(rng, image.shape, log_uniform(rng, 3, 40)) * rng.uniform(0, 0.5)).clip(0, 1.1)
    return shade(image, (1 - dirt * rng.uniform(0.2, 0.8)) * (1 + beyond * rng.uniform(-0.4, 0.2)))


def tool_marks(rng: Generator, image: Array) -> Array:
    """Ridges and scratches from a trowel or a brush, which are as bright on one side as dark on the other."""
    ink, heading, width_px = Ink(image.shape), rng.uniform(0, 7), log_uniform(rng, 1, 7)
    for _ in range(rng.choice([1, 2, 4, 8])):
        steps = int(max(image.shape) * log_uniform(rng, 0.15, 1.2))
        angles = heading + rng.normal(0, 0.3) + np.arange(steps) * rng.normal(0, 0.003)
        ink.line(walk_through(random_point(rng, image.shape), angles)[::4], width_px)
    ridge = blurred(ink.coverage(), 0.4 + width_px / 3) * (1 + field(rng, image.shape, 12) * 0.4).clip(0, 1.5)
    relief = ridge - shifted(ridge, rng.uniform(0, 7), 1 + width_px / 2) * rng.uniform(0.5, 1.2)
    return shade(image, 1 + relief * log_uniform(rng, 0.08, 0.4))


def blotches(rng: Generator, image: Array) -> Array:
    """Flecks of oil, rust and lichen, which line up by chance."""
    size = log_uniform(rng, 3, 14)
    level = field(rng, image.shape, size, rng.uniform(1, 2.5)) + 0.5 * field(rng, image.shape, size / 2.5)
    level += 0.5 * field(rng, image.shape, 40, rng.uniform(1, 6))
    colour = image[::8, ::8].mean(axis=(0, 1)) * rng.uniform(0.4, 0.9) * (1 + rng.uniform(0, 0.5) ** 2 * RUST)
    return coat(image, colour, ((level - rng.uniform(1.2, 2.3)) * log_uniform(rng, 1, 6)).clip(0, 0.8))


def holes(rng: Generator, image: Array, centre: Array | None = None) -> Array:
    """Tie holes and spalls."""
    ink, radius_px = Ink(image.shape), log_uniform(rng, 4, 55)
    centre = random_point(rng, image.shape) if centre is None else centre
    if rng.random() < 0.55:
        for _ in range(rng.integers(1, 4)):
            ink.blob(rng, centre + rng.normal(0, radius_px / 3, 2), radius_px * rng.uniform(0.5, 0.9), 0.3)
    else:
        turn = np.linspace(0, 2 * math.pi, 48)
        ink.polygon(centre + radius_px * np.stack([np.cos(turn), np.sin(turn) * rng.uniform(0.7, 1)], axis=1))
    hole = ink.coverage()
    shadow = np.maximum(hole - shifted(hole, rng.uniform(0, 7), radius_px * log_uniform(rng, 0.1, 2)), 0)
    shadow = blurred(blurred(shadow, 0.3 + radius_px * rng.uniform(0, 0.5) ** 2) * hole, 0.7)
    floor = rng.uniform(-0.1, 0.4) + field(rng, image.shape, log_uniform(rng, 2, 6)) * rng.uniform(0, 0.2)
    return shade(image, (1 - hole * floor.clip(-1, 0.9)) * (1 - shadow * rng.uniform(0.2, 0.95)))


def strokes(rng: Generator, image: Array) -> Array:
    """Pen, chalk, spray and cables: smooth curves of even width."""
    ink = Ink(image.shape)
    width_px = log_uniform(rng, 1, 10)
    curliness = log_uniform(rng, 0.002, 0.07)
    for _ in range(rng.integers(1, 4)):
        steps = int(max(image.shape) * rng.uniform(0.2, 2))
        angles = rng.uniform(0, 7) + np.cumsum(wave(rng, steps, rng.uniform(15, 80)) * curliness)
        ink.line(walk_through(random_point(rng, image.shape), angles)[::2], width_px)
    line = ink.coverage()
    if rng.random() < 0.3:  # a cable casts a shadow
        image = shade(image, 1 - blurred(shifted(line, rng.uniform(0, 7), width_px * 1.5), 1 + width_px / 3) * 0.4)
    return _paint(rng, image, line)


def pen_line_beside(rng: Generator, image: Array, centreline: Array) -> Array:
    """Inspectors follow a crack with a pen or with chalk, a little to one side."""
    knots = centreline[:: int(log_uniform(rng, 12, 50))]
    if len(knots) < 4:
        return image
    along = knots[-1] - knots[0]
    knots = knots + along[::-1] * (1, -1) / (np.hypot(*along) + 1) * rng.choice([-1, 1]) * log_uniform(rng, 8, 35)
    ink = Ink(image.shape)
    ink.line(BSpline(np.arange(len(knots) + 4), knots, 3)(np.arange(3, len(knots), 0.1)), log_uniform(rng, 1.2, 7))
    return _paint(rng, image, ink.coverage())


def graffiti(rng: Generator, image: Array) -> Array:
    """Fields of colour with a dark outline."""
    level = field(rng, image.shape, size := log_uniform(rng, 30, 120)) - rng.uniform(-0.3, 0.8)
    inside = (level * size).clip(0, 1)
    rim = cv2.morphologyEx(inside, cv2.MORPH_GRADIENT, np.ones((int(log_uniform(rng, 2, 9)),) * 2, np.uint8))
    return _paint(rng, coat(image, rng.uniform(30, 240, 3), inside * rng.uniform(0, 0.85)), rim)


def writing(rng: Generator, image: Array) -> Array:
    """Inspectors' notes and graffiti, bent as a hand would bend them."""
    rows, columns = image.shape[:2]
    sheet = np.zeros((rows, columns), np.uint8)
    for _ in range(rng.integers(1, 4)):
        text = "".join(rng.choice(list(string.ascii_letters + string.digits * 4 + "./-<>"), rng.integers(2, 8)))
        x, y = (random_point(rng, image.shape) - (columns / 6, 0)).astype(int).tolist()
        font = int(rng.choice([cv2.FONT_HERSHEY_SIMPLEX, cv2.FONT_HERSHEY_SCRIPT_SIMPLEX]))
        cv2.putText(sheet, text, (x, y), font, log_uniform(rng, 0.6, 3), 255, 1, cv2.LINE_AA)
    x_map, y_map = np.meshgrid(np.arange(columns, dtype=np.float32), np.arange(rows, dtype=np.float32))
    x_map, y_map = (axis + 4 * field(rng, image.shape, 35) for axis in (x_map, y_map))
    bent = cv2.remap(sheet, x_map, y_map, cv2.INTER_LINEAR)
    if rng.random() < 0.4:
        bent = cv2.morphologyEx(bent, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8))
    return _paint(rng, image, bent * np.float32(1 / 255))


def pores(rng: Generator, image: Array) -> Array:
    ink = Ink(image.shape)
    largest = log_uniform(rng, 1.5, 12)
    for _ in range(int(log_uniform(rng, 3, 50) * image[..., 0].size / 256**2 / largest**0.5) + 1):
        ink.blob(rng, rng.random(2) * image.shape[1::-1], log_uniform(rng, 0.6, largest))
    pits = ink.coverage()
    lit = np.maximum(shifted(pits, rng.uniform(0, 7), 1.5) - pits, 0)
    return shade(image, 1 - pits * rng.uniform(0.25, 0.8) + lit * 0.12)


def stains(rng: Generator, image: Array) -> Array:
    """Damp, shadows and peeled paint: an edge as ragged as a crack, but dark on one side only."""
    size = log_uniform(rng, 25, 150)
    level = sum(field(rng, image.shape, max(size / 3**octave, 2)) / 3**octave for octave in range(4))
    patch = ((np.asarray(level) - rng.uniform(0, 1.2)) * log_uniform(rng, 2, 60)).clip(0, 1)
    return shade(image, 1 - patch * rng.uniform(-0.25, 0.55))


def streaks(rng: Generator, image: Array) -> Array:
    """Run-off and board grain."""
    runs = field(rng, image.shape, log_uniform(rng, 2, 14), stretch=rng.uniform(12, 60))
    runs = np.maximum(runs + 0.6 * field(rng, image.shape, 70) - rng.uniform(0, 1.2), 0)
    return shade(image, (1 - runs * rng.uniform(0.04, 0.25)).clip(0.2))


def trickles(rng: Generator, image: Array) -> Array:
    """The dirt that water leaves as it runs down: side by side, and meandering without a kink."""
    ink, width_px, steps = Ink(image.shape), log_uniform(rng, 1.5, 9), int(max(image.shape) * 2.2)
    start = random_point(rng, image.shape)
    for _ in range(rng.integers(2, 6)):
        bends = blurred(wave(rng, steps, rng.uniform(12, 50))[:, None], 3)[:, 0] * rng.uniform(0.03, 0.2)
        path = walk_through(start + rng.normal(0, 10 * width_px, 2), math.pi / 2 + bends)
        ink.line(path[: int(steps * rng.uniform(0.5, 1)) : 3], width_px * rng.uniform(0.5, 1.2))
    dirt = blurred(ink.coverage(), 0.5 + width_px * rng.uniform(0, 0.2)) * (1 + 0.3 * field(rng, image.shape, 15, 3))
    return shade(image, 1 - dirt * log_uniform(rng, 0.06, 0.35))


LOOKALIKES: tuple[Callable[[Generator, Array], Array], ...] = (
    seams, seams, seams, seams, seams, ledges, ledges, tool_marks, tool_marks, strokes, strokes, writing, writing,
    graffiti, pores, pores, holes, blotches, blotches, stains, stains, streaks, trickles, trickles,
    spray, spray, spray, open_joint, pipe, flakes, pores,
)  # fmt: skip


def add_lookalikes(rng: Generator, image: Array, count: int) -> Array:
    for index in rng.choice(len(LOOKALIKES), count, replace=False):
        image = LOOKALIKES[index](rng, image)
    return image


def _paint(rng: Generator, image: Array, coverage: Array) -> Array:
    colour = np.full(3, rng.uniform(10, 70)) if rng.random() < 0.5 else rng.uniform(0, 235, 3)
    worn = (1 + field(rng, image.shape, 2.5) * rng.uniform(0, 0.3)).clip(0, 1)
    return coat(image, colour, blurred(coverage, log_uniform(rng, 0.3, 1.2)) * worn * rng.uniform(0.4, 1))
