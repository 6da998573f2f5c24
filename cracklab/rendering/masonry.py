"""Brickwork, whose joints are not cracks, and the stepped cracks that follow those joints."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from cracklab.arrays import Array
from cracklab.rendering.cracks import CrackPath
from cracklab.rendering.noise import blurred, field, log_uniform, random_point, shade, shifted, wave

BRICK_COLOURS = ((150, 75, 55), (175, 100, 65), (90, 58, 52), (195, 165, 130), (160, 135, 125), (205, 105, 60))


@dataclass(frozen=True)
class Bond:
    """Courses of bricks, each shifted by half a brick. One unit is half a brick long and one course high."""

    to_pixels: Array  # (2, 3)
    joint_px: float

    @classmethod
    def random(cls, rng: Generator, shape: tuple[int, ...]) -> "Bond":
        course_px = log_uniform(rng, 20, 280)
        linear = np.diag([rng.uniform(0.9, 1.9), 1]) * course_px
        linear += rng.normal(0, 0.06, (2, 2)) * course_px
        return cls(np.column_stack([linear, random_point(rng, shape)]), course_px * rng.uniform(0.08, 0.25))


def lay_bricks(rng: Generator, surface: Array, bond: Bond) -> Array:
    """The float RGB `surface` lends its grain to bricks and mortar."""
    chipped = bond.joint_px * log_uniform(rng, 0.02, 0.18)
    x, y = (
        axis + field(rng, surface.shape, 3 + bond.joint_px) * np.float32(chipped)
        for axis in np.indices(surface.shape[:2], np.float32)[::-1]
    )
    along, up = cv2.split(cv2.transform(cv2.merge([x, y]), cv2.invertAffineTransform(bond.to_pixels)))
    course = np.floor(up)
    along = (along + course) / 2
    half_brick_px, course_px = np.diag(bond.to_pixels).tolist()
    to_joint = np.minimum(np.abs(along - along.round()) * 2 * half_brick_px, np.abs(up - up.round()) * course_px)
    brick = (to_joint + 0.5 - bond.joint_px / 2).clip(0, 1)

    colour = np.array(BRICK_COLOURS[rng.integers(len(BRICK_COLOURS))]) * rng.normal(1, 0.06, 3)
    palette = colour * rng.normal(1, rng.uniform(0.03, 0.18), (64, 1)) * rng.normal(1, 0.03, (64, 3))
    bricks = palette.astype(np.float32)[(np.floor(along) + 11 * course).astype(np.intp) % 64]
    mortar = np.full_like(bricks, rng.uniform(85, 225) * np.array([1.03, 1, rng.uniform(0.75, 1)]))
    if is_painted := rng.random() < 0.12:
        bricks = mortar = np.full_like(bricks, rng.uniform(110, 220) * rng.normal(1, 0.06, 3))
    grain = ((surface + 10) / (blurred(surface, 12) + 10)).clip(0.7, 1.3)
    sand = 1 + field(rng, surface.shape, 1.5 + bond.joint_px / 10) * rng.uniform(0, 0.12)
    rounded = 1 - (1 - to_joint / bond.joint_px / rng.uniform(0.7, 2)).clip(0) * rng.uniform(-0.6, 0.5)
    smeared = 1 - (field(rng, surface.shape, bond.joint_px * 2) - 0.5).clip(0, 1) * rng.uniform(0, 0.8) ** 2
    brick = blurred(brick, 0.3 + bond.joint_px * rng.uniform(0, 0.05))
    wall = shade(bricks * grain, brick * smeared * rounded) + shade(mortar * grain[::-1], (1 - brick * smeared) * sand)
    recess = np.maximum(shifted(brick, rng.uniform(0, 7), bond.joint_px * rng.uniform(0.1, 0.5)) - brick, 0)
    shadow = blurred(recess, 0.8 + bond.joint_px * rng.uniform(0, 0.1))
    return shade(wall.astype(np.float32), 1 - shadow * rng.uniform(0, 0.3 if is_painted else 0.55))


def stepped_crack(rng: Generator, shape: tuple[int, ...], bond: Bond) -> list[CrackPath]:
    """From joint to joint, now and then straight through a brick, and mostly where mortar and brick part."""
    courses = int(max(shape[:2]) / bond.to_pixels[1, 1] * 0.7) + 1
    drift, column, corners = rng.choice([-1, 1]), 0.0, []
    moves = [drift, drift, drift, -drift, 0, 3 * drift] if rng.random() < 0.65 else [0]
    for course in range(-courses, courses):
        corners += [(column, course), (column + rng.normal(0, 0.05), course + 1)]
        column += rng.choice(moves)
    points = np.array(corners)
    points[:, 0] -= points[len(points) // 2 - rng.integers(2), 0]
    points = points @ bond.to_pixels[:, :2].T + bond.to_pixels[:, 2]
    width_px = max(1.5, bond.joint_px * log_uniform(rng, 0.15, 1.9))
    sides = rng.choice([-1, 1, 0], points.shape) * max(bond.joint_px - width_px, 0) / 2
    sides[1::2, 0], sides[2::2, 1] = sides[::2, 0], sides[1:-1:2, 1]  # one side for the length of each joint
    points += sides + rng.normal(0, bond.joint_px / 10, points.shape)
    travelled = np.concatenate([[0], np.hypot(*np.diff(points, axis=0).T).cumsum()])
    steps = np.arange(int(travelled[-1]))
    roughness, period = log_uniform(rng, 0.01, 0.15) * bond.joint_px + 0.2, 3 + bond.joint_px
    line = [np.interp(steps, travelled, axis) + wave(rng, len(steps), period) * roughness for axis in points.T]
    # A wall that is pulled apart opens its upright joints, and only slides along the level ones.
    is_level = np.searchsorted(travelled, steps, "right") % 2 == 0
    widths = width_px * np.where(is_level, rng.uniform(0.25, 1), 1) * np.exp(wave(rng, len(steps), period * 5) * 0.25)
    return [CrackPath(np.stack(line, axis=1), np.maximum(widths, 1.2))]
